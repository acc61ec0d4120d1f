package identity

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// Renewal is what a replacement does not bring back, and no finding about lost data tells.
type Renewal struct {
	// Warning names what others know the object by and the cloud makes anew, and what a machine loses. It may be empty.
	Warning report.Text
	// BreaksUsers is true if a secret or an address is among them. Those are kept outside Terraform more often than ids.
	BreaksUsers bool
}

var (
	address = memo.Regexp(`(^|_)(ips?|ipv[46]|(ip|ipv[46])_address(es)?|endpoint|fqdn|dns_name|domain_name|host|hostname|url|name_?servers)$`)
	handle  = memo.Regexp(`^(id|uuid|accessor|(unique|principal|client|object|application)_id)$`)
	// generated matches no path, which is made of the object's arguments as often as not.
	generated = memo.Regexp(`^([\w.-]*[0-9a-f]{8}[\w.-]*|\d+|[A-Z0-9]{10,}|ocid1\..*)$`)
)

// Renew looks at a replacement. It leaves out what is made of the object's name, since that comes back.
func Renew(r *model.Resource) (renewal Renewal) {
	var names []string
	own := r.Before.Get("name").Text()
	for _, name := range r.Recomputed() {
		old := r.Before.Get(name)
		isNamed := own != "" && old.Any(func(v plan.Value) bool { return strings.Contains(v.Text(), own) })
		switch {
		case old.IsSensitive() || address().MatchString(name) && !isNamed:
			names, renewal.BreaksUsers = append(names, name), true
		case handle().MatchString(name) && !isNamed && generated().MatchString(old.Text()):
			names = append(names, name)
		}
	}
	if names != nil {
		renewal.Warning = report.Textf("The new object may get another %s, and what holds the old %s outside this plan must follow.",
			words.Codes(names), words.Pick(len(names), "one", "ones"))
	}
	if r.IsDisposable() && r.LosesData() {
		renewal.Warning = words.Join(" ", r.StatefulBy(r.Before).Why, renewal.Warning)
	}
	return renewal
}
