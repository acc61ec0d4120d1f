package github

import (
	"errors"
	"net/http"

	gogithub "github.com/google/go-github/v60/github"
)

// All collects every page of a list.
func All[T any](list func(gogithub.ListOptions) ([]T, *gogithub.Response, error)) ([]T, error) {
	var all []T
	for page := (gogithub.ListOptions{PerPage: 100}); ; {
		items, response, err := list(page)
		if err != nil {
			return nil, err
		}
		all = append(all, items...)
		if page.Page = response.NextPage; page.Page == 0 {
			return all, nil
		}
	}
}

// Status returns the HTTP status with which GitHub refused a request, or 0 for any other error.
func Status(err error) int {
	if refusal, ok := errors.AsType[*gogithub.ErrorResponse](err); ok {
		return refusal.Response.StatusCode
	}
	return 0
}

// IsForbidden reports whether GitHub refused a request itself, and not the token for it.
func IsForbidden(err error) bool { return Status(err) == http.StatusForbidden }
