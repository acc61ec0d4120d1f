package standin

import (
	"cmp"
	"crypto/sha1"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"time"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("GET /repos/{owner}/{repo}/collaborators/{username}/permission", "metadata=read", getPermission)
}

// Files maps paths to contents.
type Files map[string]string

// FilesIn reads all that is below a directory.
func FilesIn(fsys fs.FS, dir string) (Files, error) {
	files := Files{}
	return files, fs.WalkDir(fsys, dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, path)
		files[strings.TrimPrefix(path, dir+"/")] = string(data)
		return err
	})
}

// Repo is a repository. Its default branch is main.
type Repo struct {
	server       *Server
	installation *Installation
	id           int64
	owner, name  string
	branches     map[string]*commit
	commits      map[string]*commit
	permissions  map[string]string
	pulls        []*Pull
	runs         []*Run
	checks       []*Check
	statuses     []*Status
	mostListed   int

	tags             map[string]*commit
	visibility, host string
	pushed           time.Time
}

type commit struct {
	sha    string
	parent *commit
	files  Files
	made   time.Time
}

// Repo creates a repository that the App can see.
func (i *Installation) Repo(name string, files Files) *Repo {
	s := i.server
	s.mu.Lock()
	defer s.mu.Unlock()
	r := &Repo{
		server: s, installation: i, id: s.nextID(), owner: i.account, name: name,
		branches: map[string]*commit{}, commits: map[string]*commit{}, permissions: map[string]string{}, tags: map[string]*commit{},
	}
	r.branches["main"] = r.commit(&commit{}, files)
	i.repos = append(i.repos, r)
	s.repos[r.FullName()] = r
	return r
}

// ID returns the number by which GitHub knows the repository.
func (r *Repo) ID() int64 { return r.id }

// FullName returns "owner/name".
func (r *Repo) FullName() string { return r.owner + "/" + r.name }

// Commit changes files on a branch, which starts from main if it is new. An empty content deletes its file.
func (r *Repo) Commit(branch string, changes Files) {
	r.server.mu.Lock()
	defer r.server.mu.Unlock()
	r.branches[branch] = r.commit(cmp.Or(r.branches[branch], r.branches["main"]), changes)
}

// Head returns the SHA of a branch's newest commit.
func (r *Repo) Head(branch string) string {
	r.server.mu.Lock()
	defer r.server.mu.Unlock()
	return r.branches[branch].sha
}

// Permit gives a user "write" or "admin". Everybody else can read.
func (r *Repo) Permit(login, permission string) {
	r.server.mu.Lock()
	defer r.server.mu.Unlock()
	r.permissions[login] = permission
}

// ListAtMost cuts trees and a pull request's files short at n entries, as GitHub does at far more.
func (r *Repo) ListAtMost(n int) {
	r.server.mu.Lock()
	defer r.server.mu.Unlock()
	r.mostListed = n
}

func (r *Repo) commit(parent *commit, changes Files) *commit {
	c := &commit{sha: sha(fmt.Sprint(r.server.nextID())), parent: parent, files: Files{}, made: time.Now()}
	r.pushed = c.made
	maps.Copy(c.files, parent.files)
	maps.Copy(c.files, changes)
	maps.DeleteFunc(c.files, func(_, content string) bool { return content == "" })
	r.commits[c.sha] = c
	return c
}

// resolve finds a commit by its SHA or branch, or returns nil.
func (r *Repo) resolve(ref string) *commit {
	return cmp.Or(r.commits[ref], r.branches[cmp.Or(strings.TrimPrefix(ref, "refs/heads/"), "main")])
}

func mergeBase(a, b *commit) *commit {
	for x := a; x != nil; x = x.parent {
		for y := b; y != nil; y = y.parent {
			if x == y {
				return x
			}
		}
	}
	return nil
}

func sha(content string) string { return fmt.Sprintf("%x", sha1.Sum([]byte(content))) }

func (r *Repo) api() *gogithub.Repository {
	return &gogithub.Repository{ID: &r.id, Name: &r.name, FullName: gogithub.String(r.FullName()), Owner: user(r.owner), DefaultBranch: new("main")}
}

func user(login string) *gogithub.User {
	if strings.HasSuffix(login, "[bot]") {
		return &gogithub.User{Login: &login, Type: gogithub.String("Bot")}
	}
	return &gogithub.User{Login: &login, Type: gogithub.String("User")}
}

func getPermission(c *call) reply {
	permission := cmp.Or(c.repo.permissions[c.PathValue("username")], "read")
	return ok(&gogithub.RepositoryPermissionLevel{Permission: &permission})
}
