package github

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	gogithub "github.com/google/go-github/v60/github"
)

// downloadTries is how often one download is begun. More is left to the caller, who can wait without holding memory.
const downloadTries = 3

// Download follows the redirect of an endpoint below the repository, such as "tarball/main".
// The storage behind it gets no token, and its signed address stands in no error.
// A download that fails or stalls is taken up again, so that it does not cost the caller its other work.
func (r *Repo) Download(ctx context.Context, endpoint string) (*http.Response, error) {
	d := &download{begin: func() (*http.Response, error) { return r.download(ctx, endpoint) }}
	response, err := d.open()
	if err != nil {
		return nil, err
	}
	d.length, response.Body = response.ContentLength, d
	return response, nil
}

func (r *Repo) download(ctx context.Context, endpoint string) (*http.Response, error) {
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
	response.Body = watch(response.Body, r.site.Patience)
	return response, nil
}

// download is a body that goes on where a broken one ended.
type download struct {
	io.ReadCloser
	begin        func() (*http.Response, error)
	tries        int
	read, length int64
}

func (d *download) open() (*http.Response, error) {
	for {
		d.tries++
		response, err := d.begin()
		if err == nil {
			d.ReadCloser = response.Body
			return response, nil
		}
		if Status(err) < http.StatusInternalServerError || d.tries == downloadTries {
			return nil, err
		}
	}
}

func (d *download) Read(p []byte) (int, error) {
	n, err := d.ReadCloser.Read(p)
	d.read += int64(n)
	for err != nil && !errors.Is(err, io.EOF) && d.tries < downloadTries {
		d.Close()
		again, failure := d.open() //nolint:bodyclose // it is now d's
		if failure != nil || again.ContentLength != d.length {
			d.tries = downloadTries
			return n, errors.Join(err, failure)
		}
		if _, err = io.CopyN(io.Discard, d.ReadCloser, d.read); errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
	}
	return n, err
}
