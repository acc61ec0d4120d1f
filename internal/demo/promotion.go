package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/replan-bot/replan"
	"github.com/replan-bot/replan/internal/standin"
)

// showPromotion tells of an edit that no rule knows: it fails in dev, and is then proposed for prod.
func showPromotion(ctx context.Context, account *standin.Installation, out io.Writer, numbered func(title string) string) error {
	const dir = "testdata/promotion"
	files, err := standin.FilesIn(replan.Files(), dir)
	before, beforeErr := standin.FilesIn(replan.Files(), dir+"/before")
	if err := errors.Join(err, beforeErr); err != nil {
		return err
	}
	repo := account.Repo("promotion", before)
	finish := func(run *standin.Run, command, env, conclusion string) {
		log := standin.StepLog("terraform -chdir=envs/"+env+" "+command, files[command+"-"+env+".txt"])
		run.AddJob(standin.Job{Name: command + " (" + env + ")", Conclusion: conclusion, Steps: []string{"terraform " + command}, Log: log}).Finish(conclusion)
	}
	propose := func(env string) (*standin.Pull, standin.Files, error) {
		changes := standin.Files{"envs/" + env + "/main.tf": files["after/envs/"+env+"/main.tf"]}
		pull := repo.Open(standin.Proposal{Changes: changes})
		finish(pull.StartRun("terraform"), "plan", env, "success")
		return pull, changes, await(ctx, func() bool { return pull.Check().Conclusion != "" })
	}

	dev, _, err := propose("dev")
	if err != nil {
		return err
	}
	reviewed := len(dev.Comments())
	dev.Merge()
	finish(repo.StartRun("push", "main", "deploy"), "apply", "dev", "failure")
	if err := await(ctx, func() bool { return len(dev.Comments()) > reviewed }); err != nil {
		return err
	}
	var b strings.Builder
	heading(&b, numbered("Move dev's settings to /etc"), "No rule objects to the plan, so it is merged and applied.")
	quote(&b, "Comment after the merge", dev.Comments()[reviewed].Body)
	if _, err := fmt.Fprint(out, b.String()); err != nil {
		return err
	}

	prod, changes, err := propose("prod")
	if err != nil {
		return err
	}
	return printPull(out, numbered("Move prod's settings to /etc"), "Someone else makes the same edit for prod.", changes, prod)
}
