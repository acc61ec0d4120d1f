package demo

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/replan-bot/replan"
	"github.com/replan-bot/replan/internal/standin"
)

// story is a pull request around a recording in testdata. It tells only what its author sees; the truth is the bot's to find.
type story struct{ dir, title, looks string }

var stories = []story{
	{"everyday", "Add an owner tag, and keep logs longer", "Three jobs print 57 updates, in nearly 800 lines."},
	{"cases/core-expressroute-sku-through-modules", "Resize the ExpressRoute gateway", "The plan shows one line updated in place."},
	{"cases/core-lb-frontend-removed", "Remove one frontend from the load balancer", "The plan renames three frontends and deletes another."},
	{"cases/core-gcp-network-mode", "Stop creating subnets automatically", "The plan replaces the network."},
	{"cases/core-subnet-associations-detached", "Edit the README", "The plan empties two attributes of a subnet that nobody touched."},
	{"cases/core-vpn-gateway-zone", "Edit the README", "The plan changes the zone of a VPN gateway that nobody touched."},
}

type recording struct {
	before, after standin.Files
	// all holds the plans too.
	all standin.Files
}

func (s story) load() (r recording, err error) {
	dir := path.Join("testdata", s.dir)
	if r.all, err = standin.FilesIn(replan.Files(), dir); err != nil {
		return r, err
	}
	if r.before, err = standin.FilesIn(replan.Files(), path.Join(dir, "before")); err != nil {
		return r, err
	}
	if r.after, err = standin.FilesIn(replan.Files(), path.Join(dir, "after")); errors.Is(err, fs.ErrNotExist) {
		r.after, err = maps.Clone(r.before), nil
		r.after["README.md"] = "# Network\n"
	}
	return r, err
}

// plan uploads the recording's plan, or else prints each environment's in a job of its own.
func (r recording) plan(run *standin.Run) *standin.Run {
	if plan, ok := r.all["plan.json"]; ok {
		return run.Upload("plan", standin.Files{"plan.json": plan})
	}
	for _, name := range slices.Sorted(maps.Keys(r.all)) {
		if env, ok := strings.CutSuffix(name, ".txt"); ok {
			log := standin.StepLog("terraform -chdir=envs/"+env+" plan", r.all[name])
			run.AddJob(standin.Job{Name: "plan (" + env + ")", Conclusion: "success", Steps: []string{"Run terraform plan"}, Log: log})
		}
	}
	return run
}
