package standin

import (
	"slices"

	gogithub "github.com/google/go-github/v60/github"
)

var reactions = []string{"+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes"}

func react(in place) func(*call) reply {
	return func(c *call) reply {
		list, i := c.comment(in)
		if list == nil {
			return notFound
		}
		var request struct{ Content string }
		if err := c.decode(&request); err != nil || !slices.Contains(reactions, request.Content) {
			return invalid("content is not included in the list")
		}
		comment, reaction := (*list)[i], &gogithub.Reaction{Content: &request.Content}
		if slices.Contains(comment.Reactions, request.Content) {
			return ok(reaction)
		}
		comment.Reactions = append(comment.Reactions, request.Content)
		return created(reaction)
	}
}
