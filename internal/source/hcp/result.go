package hcp

import (
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/source"
	"github.com/replan-bot/replan/templates"
)

// data is a JSON:API document or relationship.
type data[T any] struct {
	Data T `json:"data"`
}

type result struct {
	Type       string `json:"type"`
	Attributes struct {
		Status  string `json:"status"`
		Message string `json:"message"`
		URL     string `json:"url,omitempty"`
	} `json:"attributes"`
	Relationships map[string]data[[]outcome] `json:"relationships,omitempty"`
}

type outcome struct {
	Type       string `json:"type"`
	Attributes struct {
		ID          string           `json:"outcome-id"`
		Description string           `json:"description"`
		Body        string           `json:"body"`
		URL         string           `json:"url,omitempty"`
		Tags        map[string][]tag `json:"tags"`
	} `json:"attributes"`
}

type tag struct {
	Label string `json:"label"`
	Level string `json:"level"`
}

const (
	maxOutcomes   = 100
	outcomeBudget = 10_000 // bytes, so that all stay within the 1 MB that is advised
)

var levels = map[report.Severity]string{report.SeverityError: "error", report.SeverityWarning: "warning", report.SeverityNote: "info"}

func resultOf(v source.Verdict, withOutcomes bool) data[result] {
	r := result{Type: "task-results"}
	r.Attributes.Status, r.Attributes.Message, r.Attributes.URL = "passed", v.Title, v.URL
	if v.Fails {
		r.Attributes.Status = "failed"
	}
	var outcomes []outcome
	for _, plan := range v.Reports {
		for i := 0; i < len(plan.Findings) && len(outcomes) < maxOutcomes; i++ {
			outcomes = append(outcomes, outcomeOf(&plan.Findings[i], v.URL))
		}
	}
	if withOutcomes && len(outcomes) > 0 {
		r.Relationships = map[string]data[[]outcome]{"outcomes": {outcomes}}
	}
	return data[result]{r}
}

func outcomeOf(f *report.Finding, url string) outcome {
	o := outcome{Type: "task-result-outcomes"}
	o.Attributes.Description, _ = templates.Annotation(f)
	o.Attributes.ID, o.Attributes.URL, o.Attributes.Body = f.ID, url, templates.Comment(f, templates.CommentOptions{Budget: outcomeBudget})
	o.Attributes.Tags = map[string][]tag{"Severity": {{string(f.Severity), levels[f.Severity]}}, "Kind": {{string(f.Kind), "none"}}}
	return o
}
