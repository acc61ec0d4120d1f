package applylog

import (
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/diagnostic"
	"github.com/replan-bot/replan/analyzers/internal/read/streamplan"
	"github.com/replan-bot/replan/analyzers/report"
)

var statuses = map[tfjson.LogMessageType]report.OperationStatus{
	"apply_progress": report.OperationUnfinished, "apply_complete": report.OperationDone, "apply_errored": report.OperationFailed,
}

var actions = map[string]report.Action{
	"create": report.ActionCreate, "update": report.ActionUpdate, "delete": report.ActionDelete, "import": report.ActionImport,
}

func (r *reader) readMessage(line string) {
	if strings.HasSuffix(line, `"type":"planned_change"}`) { // Most are, and they need no decoding.
		return
	}
	m, ok := streamplan.ParseMessage(line)
	if !ok {
		return
	}
	switch m.Type {
	case tfjson.MessageTypeVersion:
		r.next()
	case tfjson.MessageTypeLog:
		r.current.Interrupted = r.current.Interrupted || strings.Contains(line, "Interrupt received.")
	case tfjson.MessageTypeDiagnostic:
		if d := diagnostic.FromJSON(&m.Diagnostic); d.IsError && r.takesErrors() {
			r.current.addError(d)
		}
	case "change_summary":
		if m.Summary.Operation == "apply" || m.Summary.Operation == "destroy" {
			r.succeed()
		}
	default:
		r.readHook(m)
	}
}

func (r *reader) readHook(m *streamplan.Message) {
	spelled, _ := m.Hook.Action.(string)
	address, err := plan.ParseAddress(m.Hook.Resource.Address)
	t := target{address, actions[spelled]}
	if err != nil || t.action == "" || address.Data {
		return
	}
	if status, advances := statuses[m.Type]; advances {
		r.current.advance(t, status, int(m.Hook.Seconds))
	} else if m.Type == "apply_start" {
		r.current.start(t, "", m.Hook.ID)
	}
}
