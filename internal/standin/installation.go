package standin

import (
	"slices"

	gogithub "github.com/google/go-github/v60/github"
)

// Installation is the App on one account.
type Installation struct {
	server    *Server
	id        int64
	account   string
	repos     []*Repo
	suspended bool
}

// Install installs the App on an account.
func (s *Server) Install(account string) *Installation {
	i := &Installation{server: s, account: account}
	s.mu.Lock()
	defer s.mu.Unlock()
	i.id = s.nextID()
	s.installations[i.id] = i
	return i
}

// ID returns the number by which GitHub knows the installation.
func (i *Installation) ID() int64 { return i.id }

// Uninstall removes the App from the account.
func (i *Installation) Uninstall() {
	i.announce("deleted", func() { delete(i.server.installations, i.id) })
}

// Suspend stops the installation from getting tokens.
func (i *Installation) Suspend() { i.announce("suspend", func() { i.suspended = true }) }

// Unsuspend undoes Suspend.
func (i *Installation) Unsuspend() { i.announce("unsuspend", func() { i.suspended = false }) }

func (i *Installation) announce(action string, change func()) {
	i.server.happen("installation", func() any {
		change()
		i.revokeTokens(i.repos...)
		return &gogithub.InstallationEvent{Action: &action, Installation: i.api()}
	})
}

// Deselect takes a repository away from the App.
func (i *Installation) Deselect(r *Repo) {
	i.server.happen("installation_repositories", func() any {
		i.repos = slices.DeleteFunc(i.repos, func(other *Repo) bool { return other == r })
		i.revokeTokens(r)
		return &gogithub.InstallationRepositoriesEvent{
			Action: gogithub.String("removed"), Installation: i.api(),
			RepositoriesRemoved: []*gogithub.Repository{{ID: &r.id, Name: &r.name, FullName: gogithub.String(r.FullName())}},
		}
	})
}

func (i *Installation) revokeTokens(repos ...*Repo) {
	for text, t := range i.server.tokens {
		if slices.ContainsFunc(t.repos, func(r *Repo) bool { return slices.Contains(repos, r) }) {
			delete(i.server.tokens, text)
		}
	}
}

func (i *Installation) api() *gogithub.Installation { return &gogithub.Installation{ID: &i.id} }
