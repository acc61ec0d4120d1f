package github

import (
	"net/http"
	"testing"
	"time"
)

func TestParseSite(t *testing.T) {
	for address, want := range map[string][2]string{
		"https://github.com":               {"https://github.com/", "https://api.github.com/"},
		"https://api.github.com/":          {"https://github.com/", "https://api.github.com/"},
		"https://www.github.com/acme":      {"https://github.com/", "https://api.github.com/"},
		"https://acme.ghe.com":             {"https://acme.ghe.com/", "https://api.acme.ghe.com/"},
		"https://API.acme.ghe.com/":        {"https://acme.ghe.com/", "https://api.acme.ghe.com/"},
		"https://git.example.com/api":      {"https://git.example.com/", "https://git.example.com/api/v3/"},
		"https://git.example.com":          {"https://git.example.com/", "https://git.example.com/api/v3/"},
		"https://api.example.com/api/v3/":  {"https://api.example.com/", "https://api.example.com/api/v3/"},
		"http://git.example.com:8080/code": {"http://git.example.com:8080/code/", "http://git.example.com:8080/code/api/v3/"},
	} {
		site, err := ParseSite(address)
		if err != nil {
			t.Errorf("%s: %v", address, err)
		} else if got := [2]string{site.web.String(), site.api.String()}; got != want {
			t.Errorf("%s gives %q, want %q", address, got, want)
		}
	}
}

func TestALimitLastsAsGitHubSays(t *testing.T) {
	var l limit
	now := time.Unix(1000, 0)
	for _, c := range []struct {
		header http.Header
		want   time.Duration
	}{
		{http.Header{"Retry-After": {"7"}, "X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset": {"9000"}}, 7 * time.Second},
		{http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset": {"1100"}}, 93 * time.Second},
		{http.Header{"X-Ratelimit-Remaining": {"12"}, "X-Ratelimit-Reset": {"9000"}}, time.Minute},
		{nil, 2 * time.Minute},
		{nil, 4 * time.Minute},
	} {
		until, _ := LimitedUntil(l.impose(c.header, now))
		if got := until.Sub(now); got != c.want {
			t.Errorf("%v: waits %v, want %v", c.header, got, c.want)
		}
		now = until
	}
}
