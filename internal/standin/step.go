package standin

import (
	"encoding/json"

	gogithub "github.com/google/go-github/v60/github"
)

// The payloads that a workflow's step finds at GITHUB_EVENT_PATH.

// Payload is that of the event pull_request.
func (p *Pull) Payload() []byte {
	return p.repo.server.payload(func() any { return &gogithub.PullRequestEvent{Number: &p.Number, PullRequest: p.api()} })
}

// PushPayload is that of the event push, for the head commit.
func (p *Pull) PushPayload() []byte {
	return p.repo.server.payload(func() any {
		return &gogithub.PushEvent{Ref: gogithub.String("refs/heads/" + p.branch), After: &p.head.sha}
	})
}

// Payload is that of the event merge_group.
func (g *Group) Payload() []byte {
	return g.repo.server.payload(func() any {
		return &gogithub.MergeGroupEvent{MergeGroup: &gogithub.MergeGroup{HeadSHA: &g.head.sha, BaseRef: gogithub.String("refs/heads/main")}}
	})
}

// Payload is that of the event workflow_run.
func (r *Run) Payload() []byte {
	return r.repo.server.payload(func() any { return map[string]any{"workflow_run": r.api()} })
}

func (s *Server) payload(event func() any) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, err := json.Marshal(event())
	must(err)
	return data
}
