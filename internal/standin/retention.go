package standin

import "slices"

// Delete removes the run with all that it has, as retention does.
func (r *Run) Delete() {
	r.repo.server.mu.Lock()
	defer r.repo.server.mu.Unlock()
	r.repo.runs = slices.DeleteFunc(r.repo.runs, func(other *Run) bool { return other == r })
}

// DeleteArtifacts removes the run's artifacts, as anyone with write access may.
func (r *Run) DeleteArtifacts() {
	r.repo.server.mu.Lock()
	defer r.repo.server.mu.Unlock()
	r.artifacts = nil
}
