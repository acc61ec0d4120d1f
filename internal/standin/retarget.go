package standin

// Retarget changes the pull request's base branch.
func (p *Pull) Retarget(base string) {
	p.repo.server.happen("pull_request", func() any {
		from := p.base
		p.base = base
		return map[string]any{
			"action": "edited", "number": p.Number, "pull_request": p.api(), "repository": p.repo.api(), "installation": p.repo.installation.api(),
			"changes": map[string]any{"base": map[string]any{"ref": map[string]string{"from": from}}},
		}
	})
}
