package github

import (
	"context"
	"net/http"
)

// tokenSource gives out access tokens.
type tokenSource interface {
	token(ctx context.Context) (string, error)
	// reject says that GitHub no longer takes the token, and reports whether another can be had.
	reject(token string) bool
}

type fixedToken string

func (t fixedToken) token(context.Context) (string, error) { return string(t), nil }
func (fixedToken) reject(string) bool                      { return false }

// bearer adds a token to requests for the API, and to no others.
type bearer struct {
	site   *Site
	source tokenSource
}

func (b *bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	if !b.site.serves(request.URL) {
		return b.site.Transport.RoundTrip(request)
	}
	response, token, err := b.send(request)
	if err != nil || response.StatusCode != http.StatusUnauthorized || !b.source.reject(token) {
		return response, err
	}
	// A refused request had no effect, so even a write can be repeated.
	response.Body.Close()
	response, _, err = b.send(request)
	return response, err
}

func (b *bearer) send(request *http.Request) (response *http.Response, token string, err error) {
	if token, err = b.source.token(request.Context()); err != nil {
		return nil, "", err
	}
	signed := request.Clone(request.Context())
	signed.Header.Set("Authorization", "Bearer "+token)
	if request.GetBody != nil {
		if signed.Body, err = request.GetBody(); err != nil {
			return nil, "", err
		}
	}
	response, err = b.site.Transport.RoundTrip(signed)
	return response, token, err
}
