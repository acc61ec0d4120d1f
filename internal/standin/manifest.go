package standin

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/url"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("POST /app-manifests/{code}/conversions", anyone, convertManifest)
	handle("PATCH /app/hook/config", appOnly, configureHook)
}

// Registration is a manifest that a user has submitted.
type Registration struct {
	// Organization is empty for the user's own account.
	Organization string `json:"-"`

	Name, URL   string
	Description string
	Public      bool
	RedirectURL string `json:"redirect_url"`
	Hook        struct {
		URL    string
		Active bool
	} `json:"hook_attributes"`
	Permissions map[string]string `json:"default_permissions"`
	Events      []string          `json:"default_events"`
}

// registry is the state of the manifest flow. Every registration becomes the server's one App.
type registry struct {
	last           Registration
	code           string
	withholdSecret bool
	secret         string
}

// Registration returns the latest manifest, and the webhook secret that its App has now.
func (s *Server) Registration() (_ Registration, secret string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.registry.last, s.registry.secret
}

// WithholdSecret makes Apps start without a webhook secret, as GitHub's API allows.
func (s *Server) WithholdSecret() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.registry.withholdSecret = true
}

func (s *Server) routePages(mux *http.ServeMux) {
	mux.HandleFunc("POST /settings/apps/new", s.register)
	mux.HandleFunc("POST /organizations/{org}/settings/apps/new", s.register)
}

// register stands for GitHub's form, and the user who confirms it.
func (s *Server) register(w http.ResponseWriter, r *http.Request) {
	registration := Registration{Organization: r.PathValue("org")}
	err := json.Unmarshal([]byte(r.PostFormValue("manifest")), &registration)
	if err != nil || registration.URL == "" || registration.Hook.URL == "" || registration.RedirectURL == "" {
		http.Error(w, "Invalid GitHub App configuration", http.StatusUnprocessableEntity)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.registry.last, s.registry.code = registration, rand.Text()
	query := url.Values{"code": {s.registry.code}, "state": {r.URL.Query().Get("state")}}
	http.Redirect(w, r, registration.RedirectURL+"?"+query.Encode(), http.StatusFound)
}

func convertManifest(c *call) reply {
	r := &c.server.registry
	if c.PathValue("code") != r.code {
		return notFound
	}
	r.code = ""
	app := &gogithub.AppConfig{
		ID: gogithub.Int64(AppID), Slug: gogithub.String(AppSlug), Name: &r.last.Name,
		HTMLURL: gogithub.String(c.server.URL + "/github-apps/" + AppSlug), PEM: gogithub.String(string(c.server.PrivateKey())),
	}
	if !r.withholdSecret {
		r.secret = c.server.WebhookSecret
		app.WebhookSecret = &r.secret
	}
	return created(app)
}

func configureHook(c *call) reply {
	var config struct{ Secret string }
	if err := c.decode(&config); err != nil {
		return invalid(err.Error())
	}
	c.server.registry.secret = config.Secret
	return ok(&gogithub.HookConfig{Secret: gogithub.String("********")})
}
