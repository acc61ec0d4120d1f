// Package github connects to GitHub: its addresses, credentials, rate limits, paging and downloads.
package github

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	gogithub "github.com/google/go-github/v60/github"
)

// Site is github.com or an Enterprise Server.
type Site struct {
	web, api *url.URL
	// Transport carries every request, those to the storage behind a download too.
	Transport http.RoundTripper
}

// ParseSite takes the address that a browser would use.
func ParseSite(address string) (*Site, error) {
	web, err := url.Parse(strings.TrimRight(address, "/") + "/")
	if err != nil || web.Host == "" || web.Scheme != "https" && web.Scheme != "http" {
		return nil, errors.New("it is not an address like https://github.example.com")
	}
	web.Path = strings.TrimSuffix(web.Path, "api/v3/")
	api := web.JoinPath("api/v3/")
	if host := strings.ToLower(web.Host); host == "github.com" || host == "api.github.com" {
		web = &url.URL{Scheme: "https", Host: "github.com", Path: "/"}
		api = &url.URL{Scheme: "https", Host: "api.github.com", Path: "/"}
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = 30 * time.Second
	transport.MaxIdleConnsPerHost = 32
	return &Site{web: web, api: api, Transport: transport}, nil
}

// URL returns the address of a page of the site.
func (s *Site) URL(path ...string) string { return s.web.JoinPath(path...).String() }

// Anonymous returns a client without credentials.
func (s *Site) Anonymous() *gogithub.Client { return s.client(&http.Client{Transport: s.Transport}) }

// Repo returns the repository "owner/name" as the holder of a fixed token sees it.
func (s *Site) Repo(fullName, token string) *Repo {
	return s.repo(fullName, &gate{next: &bearer{site: s, source: fixedToken(token)}, limit: &limit{}})
}

func (s *Site) client(httpClient *http.Client) *gogithub.Client {
	client := gogithub.NewClient(httpClient)
	client.BaseURL, client.UserAgent = s.api, "replan"
	return client
}

// serves reports whether u is part of the API, and so may be sent credentials.
func (s *Site) serves(u *url.URL) bool {
	return u.Scheme == s.api.Scheme && u.Host == s.api.Host && strings.HasPrefix(u.Path, s.api.Path)
}
