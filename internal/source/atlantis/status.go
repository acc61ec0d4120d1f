package atlantis

import (
	"regexp"
	"slices"
	"strings"
	"time"

	gogithub "github.com/google/go-github/v60/github"
)

var (
	combined = regexp.MustCompile(`^(.+)/(plan|apply)$`)
	wording  = regexp.MustCompile(`^((Plan|Apply) (in progress\.\.\.|failed\.|succeeded\.)|\d+/\d+ projects )`)
)

// IsStatus reports whether a commit status is the one that Atlantis sets for a whole command. Its prefix can be changed.
func IsStatus(context, description string) bool {
	return combined.MatchString(context) && (strings.HasPrefix(context, "atlantis/") || wording.MatchString(description))
}

// server is one Atlantis. Its account is the first that set one of its statuses on the commit.
type server struct {
	prefix, login string
	// statuses holds them by command, oldest first.
	statuses map[string][]*gogithub.RepoStatus
}

// serversOf takes a commit's statuses as GitHub lists them, newest first.
func serversOf(statuses []*gogithub.RepoStatus) (servers []*server) {
	for _, status := range slices.Backward(statuses) {
		login := status.GetCreator().GetLogin()
		if !IsStatus(status.GetContext(), status.GetDescription()) || login == "" {
			continue
		}
		parts := combined.FindStringSubmatch(status.GetContext())
		i := slices.IndexFunc(servers, func(s *server) bool { return s.prefix == parts[1] })
		if i < 0 {
			i, servers = len(servers), append(servers, &server{prefix: parts[1], login: login, statuses: map[string][]*gogithub.RepoStatus{}})
		}
		if s := servers[i]; s.login == login {
			s.statuses[parts[2]] = append(s.statuses[parts[2]], status)
		}
	}
	return servers
}

// outcome is how a command ended on the commit. message is nil if none belongs to it.
type outcome struct {
	status  *gogithub.RepoStatus
	message *message
}

// outcomes ties messages to the commit, which they do not name.
//
// Atlantis sets a pending status, comments, and then sets the final status. A late comment on an older commit
// can fall between the two as well, so a final status takes only the last one before it.
func (s *server) outcomes(command string, messages []*message) (outcomes []outcome) {
	var since time.Time
	open, taken := 0, map[*message]bool{}
	for _, status := range s.statuses[command] {
		at := status.GetCreatedAt().Time
		if status.GetState() == "pending" {
			if open++; open == 1 {
				since = at
			}
			continue
		}
		o := outcome{status: status}
		for _, m := range messages {
			isOfCommand := m.command == command || m.command == "" && command == "plan"
			if open > 0 && isOfCommand && !taken[m] && !m.first.GetCreatedAt().Before(since) && !m.time().After(at) {
				o.message = m
			}
		}
		if hadProjects := !strings.HasPrefix(status.GetDescription(), "0/0 "); hadProjects && (open > 0 || status.GetState() != "success") {
			taken[o.message], outcomes = true, append(outcomes, o)
		}
		open = max(open-1, 0)
	}
	return outcomes
}
