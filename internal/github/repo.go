package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	gogithub "github.com/google/go-github/v60/github"
)

// Repo is a client for one repository.
type Repo struct {
	*gogithub.Client
	Owner, Name string

	site *Site
	http *http.Client
}

func (s *Site) repo(fullName string, transport http.RoundTripper) *Repo {
	owner, name, _ := strings.Cut(fullName, "/")
	httpClient := &http.Client{Transport: transport}
	return &Repo{Client: s.client(httpClient), Owner: owner, Name: name, site: s, http: httpClient}
}

// URL returns the address of the repository's page, or of one below it.
func (r *Repo) URL(path ...string) string {
	return r.site.URL(append([]string{r.Owner, r.Name}, path...)...)
}

// Download follows the redirect of an endpoint below the repository, such as "tarball/main".
// The storage behind it gets no token, and its signed address stands in no error.
func (r *Repo) Download(ctx context.Context, endpoint string) (*http.Response, error) {
	request, err := r.request(endpoint)
	if err != nil {
		return nil, err
	}
	response, err := r.http.Do(request.WithContext(ctx))
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return nil, fmt.Errorf("download %s: %w", endpoint, failure.Err)
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		response.Request = request
		return nil, &gogithub.ErrorResponse{Response: response, Message: http.StatusText(response.StatusCode)}
	}
	return response, nil
}

// File returns a file of up to 1 MB. For a missing one the error's [Status] is 404.
func (r *Repo) File(ctx context.Context, path, ref string) (string, error) {
	file, _, _, err := r.Repositories.GetContents(ctx, r.Owner, r.Name, path, &gogithub.RepositoryContentGetOptions{Ref: ref})
	if err != nil {
		return "", err
	}
	if file == nil || file.GetEncoding() != "base64" {
		return "", ErrNotSmallFile
	}
	return file.GetContent()
}

// ErrNotSmallFile is the error for a folder, a link or a large file where a small file should be.
var ErrNotSmallFile = errors.New("it is not a plain file of up to 1 MB")

func (r *Repo) get(ctx context.Context, endpoint string, answer any) (*gogithub.Response, error) {
	request, err := r.request(endpoint)
	if err != nil {
		return nil, err
	}
	return r.Do(ctx, request, answer)
}

func (r *Repo) request(endpoint string) (*http.Request, error) {
	return r.NewRequest(http.MethodGet, fmt.Sprintf("repos/%s/%s/%s", r.Owner, r.Name, endpoint), nil)
}
