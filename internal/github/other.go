package github

// Other returns a client for another repository, with the same token. Every token opens the public ones.
func (r *Repo) Other(owner, name string) *Repo { return r.site.repo(owner+"/"+name, r.http.Transport) }

// Sibling returns a client for another repository of the same owner. An App's can only read its files,
// and its errors wrap [ErrNoAccess] unless the installation has that repository.
func (r *Repo) Sibling(name string) *Repo {
	if r.sibling == nil {
		return r.Other(r.Owner, name)
	}
	return r.sibling(name)
}
