package event

import (
	"reflect"
	"testing"
)

// These are shapes that GitHub is known to send.
func TestParse(t *testing.T) {
	for _, c := range []struct {
		what, name, fields string
		want               *Event
	}{
		{
			"null and foreign pull requests, and no branch", "workflow_run",
			`"action": "completed", "workflow_run": {"id": 7, "event": "pull_request", "head_sha": "abc", "head_branch": null, "head_repository": null,
				"pull_requests": [null, {"number": 1, "base": {"repo": {"id": 99}}}, {"number": 2, "base": {"repo": {"id": 5}}}]}`,
			&Event{Type: RunChanged, Commit: "abc", Pulls: []int{2}, Run: &Run{ID: 7, Completed: true, Trigger: "pull_request"}},
		},
		{
			"pull_request_target on the pull request's head", "workflow_run",
			`"action": "completed", "workflow_run": {"id": 7, "event": "pull_request_target", "head_sha": "abc", "head_branch": "fix",
				"head_commit": {"id": "abc"}, "head_repository": {"owner": {"login": "fork"}}}`,
			&Event{Type: RunChanged, Commit: "abc", Branch: "fix", Run: &Run{ID: 7, Completed: true, Owner: "fork", Trigger: "pull_request_target"}},
		},
		{
			"a timestamp without a zone", "check_run",
			`"action": "rerequested", "sender": {"login": "someone"}, "check_run": {"head_sha": "abc", "app": {"created_at": "2018-04-25 20:42:10"}}`,
			&Event{Type: Rerequested, Commit: "abc", Sender: "someone"},
		},
		{"a new base", "pull_request", `"action": "edited", "number": 3, "changes": {"base": {"ref": {"from": "main"}}}`, &Event{Type: PullChanged, Pulls: []int{3}}},
		{"a new title", "pull_request", `"action": "edited", "number": 3, "changes": {"title": {"from": "x"}}`, nil},
		{"a scheduled run", "workflow_run", `"action": "completed", "workflow_run": {"event": "schedule"}`, nil},
		{"a comment on an issue", "issue_comment", `"action": "created", "issue": {"number": 3}, "comment": {"body": "/replan-help"}`, nil},
		{"the bot's own check", "check_run", `"action": "completed", "check_run": {"head_sha": "abc"}`, nil},
		{"a deleted repository", "repository", `"action": "deleted"`, &Event{Type: Removed, Repos: []int64{5}}},
		{"an archived repository", "repository", `"action": "archived"`, nil},
		{"an event of the future", "hologram", `"action": 1`, nil},
	} {
		got, err := Parse(c.name, "d", []byte(`{"installation": {"id": 4}, "repository": {"id": 5, "full_name": "a/b"}, `+c.fields+`}`))
		if c.want != nil {
			c.want.Delivery, c.want.Installation, c.want.RepoID, c.want.Repo = "d", 4, 5, "a/b"
		}
		if err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v; want %+v", c.what, got, err, c.want)
		}
	}
}
