package intake

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonplan"
	"github.com/replan-bot/replan/analyzers/internal/read/streamplan"
)

var errEmpty = fmt.Errorf("%w: the file is empty; see whether the command that wrote it failed, and run `terraform show -json tfplan` again", plan.ErrNoPlan)

// readText reads a file that is no archive. JSON at its beginning is streamed, since it may be huge.
func (in *intake) readText(src source, file io.Reader) error {
	text, err := asText(file)
	if err != nil {
		return err
	}
	head, err := skipBlank(text)
	switch {
	case err != nil:
		return err
	case len(head) == 0:
		return errEmpty
	case !beginsDocument(head):
		return in.readPrinted(src, text)
	}
	plans, unread, err := jsonplan.Read(text, &in.quota)
	in.add(src, plans...)
	if err != nil && !errors.Is(err, plan.ErrNoPlan) || in.exceeded != nil {
		return err
	}
	in.fail(src, "", err)
	return in.readPrinted(src, io.MultiReader(bytes.NewReader(unread), text))
}

// beginsDocument tells a JSON document from a log that has one JSON record to a line.
func beginsDocument(head []byte) bool {
	terragrunt := bytes.HasPrefix(head, []byte(`{"time":`)) || bytes.HasPrefix(head, []byte(`{"level":`))
	line, _, _ := bytes.Cut(head, []byte("\n"))
	return head[0] == '{' && !streamplan.IsMessage(string(line)) && !terragrunt
}
