package github

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func repoAt(t *testing.T, api http.HandlerFunc) *Repo {
	t.Helper()
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)
	site, err := ParseSite("https://acme.ghe.com")
	if err := cmp.Or(err, site.SetAPI(server.URL)); err != nil {
		t.Fatal(err)
	}
	return site.Repo("acme/infra", "token")
}

func TestAnAPIOnAnotherHostWithAMultiSelectProperty(t *testing.T) {
	repo := repoAt(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/repos/acme/infra/pulls/1" || r.Header.Get("Authorization") != "Bearer token" {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json; charset=utf-8")
		fmt.Fprint(w, `{"body": "\"custom_properties\":", "base": {"repo": {"custom_properties": {"teams": ["a", "b"]}, "id": 7}}}`)
	})
	pull, _, err := repo.PullRequests.Get(t.Context(), repo.Owner, repo.Name, 1)
	if err != nil || pull.GetBase().GetRepo().GetID() != 7 || pull.GetBody() != `"custom_properties":` {
		t.Errorf("got %v, %v", pull, err)
	}
	if got := repo.URL("pull", "1"); got != "https://acme.ghe.com/acme/infra/pull/1" {
		t.Errorf("the page is %s", got)
	}
}

func TestADownloadIsTakenUpAgain(t *testing.T) {
	content := strings.Repeat("0123456789", 10_000)
	begin := func(w http.ResponseWriter) {
		w.Header().Set("Content-Length", fmt.Sprint(len(content)))
		fmt.Fprint(w, content[:55])
		w.(http.Flusher).Flush()
	}
	for name, fault := range map[string]http.HandlerFunc{
		"refused": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
		"cut":     func(w http.ResponseWriter, _ *http.Request) { begin(w) },
		"stalled": func(w http.ResponseWriter, r *http.Request) { begin(w); <-r.Context().Done() },
		"trickling": func(w http.ResponseWriter, r *http.Request) {
			begin(w)
			for i := 55; r.Context().Err() == nil; i++ {
				time.Sleep(10 * time.Millisecond)
				fmt.Fprint(w, content[i:i+1])
				w.(http.Flusher).Flush()
			}
		},
	} {
		for _, faults := range []int32{1, downloadTries} {
			t.Run(fmt.Sprint(name, faults), func(t *testing.T) {
				t.Parallel()
				var tries atomic.Int32
				repo := repoAt(t, func(w http.ResponseWriter, r *http.Request) {
					if tries.Add(1) <= faults {
						fault(w, r)
						return
					}
					w.Header().Set("Content-Length", fmt.Sprint(len(content)))
					fmt.Fprint(w, content)
				})
				repo.site.Patience = 300 * time.Millisecond
				var got []byte
				response, err := repo.Download(t.Context(), "tarball/main")
				if err == nil {
					got, err = io.ReadAll(response.Body)
					response.Body.Close()
				}
				if whole := faults < downloadTries; (err == nil) != whole || (string(got) == content) != whole {
					t.Errorf("got %d bytes and %v after %d tries", len(got), err, tries.Load())
				}
			})
		}
	}
}
