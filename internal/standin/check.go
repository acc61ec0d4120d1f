package standin

import (
	"cmp"
	"slices"
	"unicode/utf8"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", "checks=read", listChecks)
	handle("POST /repos/{owner}/{repo}/check-runs", "checks=write", createCheck)
	handle("PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}", "checks=write", updateCheck)
}

const (
	maxOutputBytes     = 65535
	maxAnnotations     = 50
	maxAnnotationTitle = 255
)

// Check is a check run.
type Check struct {
	ID                 int64
	Name, Commit       string
	Status, Conclusion string
	Title, Summary     string
	Annotations        []Annotation

	DetailsURL string

	app, externalID, text string
}

// Annotation is a check run's remark on a line.
type Annotation struct {
	Path      string
	StartLine int    `json:"start_line"`
	EndLine   int    `json:"end_line"`
	Level     string `json:"annotation_level"`
	Title     string
	Message   string
}

// Checks returns the check runs of a commit, oldest first.
func (r *Repo) Checks(commit string) []Check {
	return slices.DeleteFunc(snapshot(r.server, &r.checks), func(k Check) bool { return k.Commit != commit })
}

// Check returns the newest check run of the head commit, which is the one that counts, or the zero Check.
func (p *Pull) Check() Check {
	if all := p.repo.Checks(p.Head()); len(all) > 0 {
		return all[len(all)-1]
	}
	return Check{}
}

// Rerequest presses a check run's Re-run button. As for a fork, the event names no pull request.
func (r *Repo) Rerequest(k Check, login string) *Delivery {
	return r.server.happen("check_run", func() any {
		return &gogithub.CheckRunEvent{
			Action: gogithub.String("rerequested"), CheckRun: k.api(),
			Repo: r.api(), Installation: r.installation.api(), Sender: user(login),
		}
	})
}

// RerequestAll presses "Re-run all checks" on a commit.
func (r *Repo) RerequestAll(commit, login string) {
	r.server.happen("check_suite", func() any {
		return &gogithub.CheckSuiteEvent{
			Action: gogithub.String("rerequested"), CheckSuite: &gogithub.CheckSuite{HeadSHA: &commit},
			Repo: r.api(), Installation: r.installation.api(), Sender: user(login),
		}
	})
}

func (k *Check) api() *gogithub.CheckRun {
	run := &gogithub.CheckRun{
		ID: &k.ID, Name: &k.Name, HeadSHA: &k.Commit, Status: &k.Status, ExternalID: &k.externalID,
		App:    &gogithub.App{Slug: &k.app},
		Output: &gogithub.CheckRunOutput{Title: &k.Title, Summary: &k.Summary, Text: &k.text, AnnotationsCount: gogithub.Int(len(k.Annotations))},
	}
	if k.Conclusion != "" {
		run.Conclusion = &k.Conclusion
	}
	return run
}

func listChecks(c *call) reply {
	var list []*gogithub.CheckRun
	latest := map[[2]string]bool{}
	for _, k := range slices.Backward(c.repo.checks) {
		if k.Commit != c.PathValue("ref") || k.Name != cmp.Or(c.query("check_name"), k.Name) {
			continue
		}
		if key := [2]string{k.app, k.Name}; c.query("filter") == "all" || !latest[key] {
			latest[key] = true
			list = append(list, k.api())
		}
	}
	return ok(&gogithub.ListCheckRunsResults{Total: gogithub.Int(len(list)), CheckRuns: page(c, list)})
}

type checkRequest struct {
	Name, Status, Conclusion string
	Commit                   string `json:"head_sha"`
	ExternalID               string `json:"external_id"`
	DetailsURL               string `json:"details_url"`
	Output                   *struct {
		Title, Summary, Text string
		Annotations          []Annotation
	}
}

var conclusions = []string{"", "success", "neutral", "skipped", "failure", "cancelled", "timed_out", "action_required"}

func (c *call) checkRequest() (request checkRequest, fault string) {
	if err := c.decode(&request); err != nil {
		return request, err.Error()
	}
	out := request.Output
	switch {
	case !slices.Contains(conclusions, request.Conclusion), request.Status == "completed" && request.Conclusion == "":
		return request, "conclusion is missing or not included in the list"
	case out == nil:
		return request, ""
	case out.Title == "" || out.Summary == "":
		return request, "output needs a title and a summary"
	case max(len(out.Summary), len(out.Text)) > maxOutputBytes:
		return request, "summary exceeds a maximum bytesize of 65535"
	case len(out.Annotations) > maxAnnotations:
		return request, "No more than 50 annotations are allowed"
	case slices.ContainsFunc(out.Annotations, Annotation.invalid):
		return request, "An annotation is invalid"
	}
	return request, ""
}

func (a Annotation) invalid() bool {
	return a.Path == "" || a.StartLine < 1 || a.EndLine < a.StartLine ||
		!slices.Contains([]string{"notice", "warning", "failure"}, a.Level) ||
		utf8.RuneCountInString(a.Title) > maxAnnotationTitle || a.Message == "" || len(a.Message) > maxOutputBytes
}

// apply appends annotations, as GitHub does, and never takes a finished run back into progress.
func (k *Check) apply(request checkRequest) {
	k.externalID, k.DetailsURL = cmp.Or(request.ExternalID, k.externalID), cmp.Or(request.DetailsURL, k.DetailsURL)
	k.Status, k.Conclusion = cmp.Or(request.Status, k.Status), cmp.Or(request.Conclusion, k.Conclusion)
	if k.Conclusion != "" {
		k.Status = "completed"
	}
	if out := request.Output; out != nil {
		k.Title, k.Summary, k.text, k.Annotations = out.Title, out.Summary, out.Text, append(k.Annotations, out.Annotations...)
	}
}

func createCheck(c *call) reply {
	request, fault := c.checkRequest()
	if request.Name == "" || c.repo.commits[request.Commit] == nil {
		fault = cmp.Or(fault, "A check run needs a name and the SHA of a commit")
	}
	if fault != "" {
		return invalid(fault)
	}
	k := &Check{ID: c.server.nextID(), Name: request.Name, Commit: request.Commit, Status: "queued", app: c.token.slug}
	k.apply(request)
	c.repo.checks = append(c.repo.checks, k)
	return created(k.api())
}

func updateCheck(c *call) reply {
	i := slices.IndexFunc(c.repo.checks, func(k *Check) bool { return k.ID == c.id("check_run_id") && k.app == c.token.slug })
	if i < 0 {
		return notFound
	}
	request, fault := c.checkRequest()
	if fault != "" {
		return invalid(fault)
	}
	c.repo.checks[i].apply(request)
	return ok(c.repo.checks[i].api())
}
