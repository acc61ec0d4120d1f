package readback

import (
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

const head = `resource "x_app" "a" {
  password = "Zq81kdm2Zq81"
  size     = 2
  labels   = { team = "a" }
  hosts    = ["a"]
  body     = jsonencode({ a = 1 })
}`

func unedited(r *plan.Resource, want ...string) at.Case {
	return at.Case{Plan: at.Plan(r), Head: head, Base: head, Want: want}
}

func TestLookups(t *testing.T) {
	const lookup = "data \"x_image\" \"i\" {}\nresource \"x_vm\" \"a\" { image = data.x_image.i.id }"
	replaced := func(before, after string, want string) at.Case {
		return at.Case{Plan: at.Plan(at.Replace("x_vm.a", "image: "+before, "image: "+after, "image")), Head: lookup, Base: lookup, Want: []string{want}}
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"a new image":      replaced("img-1", "img-2", "warning pre-existing x_vm.a: Apply replaces the resource because a data source has a new answer for `image`"),
		"another spelling": replaced("images/img-1", "latest-img", "warning needless-replace x_vm.a"),
	})
}

func TestUpdates(t *testing.T) {
	update := func(before, changes string) *plan.Resource { return at.Update("x_app.a", before, changes) }
	const waiting = head + "\nresource \"x_db\" \"d\" {}"
	at.Check(t, Analyzer, map[string]at.Case{
		"a mask needs no base": {
			Plan: at.Plan(update("pin: '****30'", "pin: '4730'")),
			Want: []string{"note no-op x_app.a: The plan has an edit because the cloud returns a mask for `pin`…ignore_changes = [pin]"},
		},
		"a pattern is no mask":  {Plan: at.Plan(update("path: 'a/**'", "path: a"))},
		"a default":             unedited(update("mode: null", "mode: FAST"), "note no-op…the state lacks the provider's default for `mode`"),
		"a value is not read":   unedited(update("size: null", "size: 2"), "note no-op…nothing, zero or false for `size`…nothing proves that harmless…ignore_changes = [size]"),
		"zero may be the truth": unedited(update("size: 0", "size: 2"), "note pre-existing…nothing, zero or false for `size`"),
		"so may off":            unedited(update("fast: false", "fast: true"), "note pre-existing…default for `fast`"),
		"a printed plan hides drift": unedited(update("size: 0, HIDDEN", "size: 2"),
			"note pre-existing…for `size`…does not show whether it was changed outside Terraform"),
		"the refresh loses a secret": {
			Plan: at.Plan(at.Drifted(update("password: ''", "password: Zq81kdm2Zq81"), "password: Zq81kdm2Zq81")), Want: []string{"note no-op…for `password`"},
		},
		"a label is missing":        unedited(update("labels: {}", "labels: {team: a}")),
		"an element is missing":     unedited(update("hosts: [b]", "hosts: [b, a]"), "note pre-existing…the cloud has less in `hosts`…why the cloud does not keep them.  "),
		"so too beside hidden ones": unedited(update("hosts: [HIDDEN]", "hosts: [a, HIDDEN]"), "note pre-existing…the cloud has less in `hosts`"),
		"an element is another":     unedited(update("hosts: [b, c]", "hosts: [b, a]")),
		"a label is added":          unedited(update("labels: {team: a, by: cloud}", "labels: {team: a}"), "note no-op…the cloud reports `labels.by`, which the configuration leaves out"),
		"a block is filled in":      unedited(update("log: [{days: 7}]", "log: []"), "note no-op…the cloud reports `log"),
		"emptying a list may fail":  unedited(update("zones: [a, b]", "zones: []"), "note pre-existing…the cloud reports `zones`"),
		"a key of a document":       unedited(update(`body: '{"a":1,"id":7}'`, `body: '{"a":1}'`), "note no-op…the cloud reports `body.id`"),
		"the same, printed":         unedited(update("body: {id: 7, HIDDEN}", "body: {id: null, HIDDEN}"), "note no-op…the cloud reports `body.id`"),
		"clearing may fail":         unedited(update("zone: '1'", "zone: null"), "note pre-existing…the cloud reports `zone`…zone = \"1\""),
		"one element goes":          unedited(update("hosts: [a, b]", "hosts: [a]"), "note pre-existing…the cloud has more in `hosts`…which value is right"),
		"one block goes":            unedited(update("hosts: [{name: a}, {name: b}]", "hosts: [{name: a}]"), "note pre-existing…more in `hosts` than…Make `hosts` say"),
		"the default is another":    unedited(update("rate: 300", "rate: 60"), "note pre-existing…a value of its own for `rate`…rate = 300"),
		"a value differs too":       unedited(update("size: 1, zones: [a]", "size: 2, zones: []")),
		"there is no base":          {Plan: at.Plan(update("size: 0", "size: 2")), Head: head},
		"the author sets it":        {Plan: at.Plan(update("size: 0", "size: 2")), Head: head, Base: `resource "x_app" "a" {}`},
		"the base waits to be applied": {
			Plan: at.Plan(update("size: 0", "size: 2"), at.Create("x_db.d", "id: UNKNOWN")), Head: waiting, Base: waiting,
		},
	})
}

func TestSecrets(t *testing.T) {
	update := func(before, changes string) *plan.Resource { return at.Update("x_app.a", before, changes) }
	users := func(user string) plan.Value {
		return at.Object("id: a").With("user", plan.ListOf(at.Object(user).With("password", plan.NotShownValue().AsSensitive())).AsPrintedSet())
	}
	inSet := func(planned string, want ...string) at.Case {
		const head = "resource \"x_app\" \"a\" {\n  user {\n    name = \"a\"\n    password = \"Zq81kdm2Zq81\"\n  }\n}"
		r := at.Keep("x_app.a", "id: a")
		r.Action, r.Before, r.After = plan.Update, users("name: a"), users(planned)
		return at.Case{Plan: at.Plan(r), Head: head, Base: head, Want: want}
	}
	printed := func(r *plan.Resource, secret string) *plan.Resource {
		hidden := plan.NotShownValue().AsSensitive()
		r.Before, r.After = r.Before.With(secret, hidden), r.After.With(secret, hidden)
		return r
	}
	const sum = "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b"
	at.Check(t, Analyzer, map[string]at.Case{
		"dashes for a mask":           {Plan: at.Plan(update("pin: '--------'", "pin: a")), Want: []string{"note no-op…a mask for `pin`"}},
		"a hash":                      {Plan: at.Plan(update("pin: '$2a$10$N9qo8uLOickgx2ZMRZoMye'", "pin: a")), Want: []string{"note no-op…`pin` hashed or encrypted"}},
		"one hash for another":        {Plan: at.Plan(update("pin: '$2a$10$N9qo8uLOickgx2ZMRZoMye'", "pin: '$2a$10$IjZAgcfl7p92ldGxad68LJ'"))},
		"the value's checksum":        {Plan: at.Plan(update("pin: "+sum, "pin: secret")), Want: []string{"note no-op…`pin` hashed or encrypted"}},
		"another's checksum":          {Plan: at.Plan(update("pin: "+sum, "pin: other"))},
		"printed in a set":            inSet("name: a", "note pre-existing…differ in the secret `user.password`"),
		"along with an unknown value": inSet("name: a, grant: UNKNOWN"),
		"hidden on both sides":        unedited(printed(update("HIDDEN", ""), "password"), "note pre-existing…differ in the secret `password`…ignore changes to it.  "),
		"it may be a rotation":        {Plan: at.Plan(printed(update("HIDDEN", ""), "password"))},
		"the provider makes it":       unedited(printed(update("port: 80, HIDDEN", "port: null"), "state"), "note pre-existing…the cloud reports `port`"),
	})
}

func TestChoices(t *testing.T) {
	const head = `resource "x_app" "a" { release = "latest" }`
	from := func(release string) []*plan.Resource {
		return at.Plan(at.Update("x_app.a", "release: "+release, "release: latest"))
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"a version":         {Plan: from("7.2.4"), Head: head, Base: head, Want: []string{"note pre-existing…leaves the choice of `release` to the cloud"}},
		"another word":      {Plan: from("stable"), Head: head, Base: head},
		"the author may be": {Plan: from("7.2.4")},
	})
}

func TestExpandedLists(t *testing.T) {
	const head = `resource "x_app" "a" { rights = ["ALL"] }`
	from := func(rights string) []*plan.Resource {
		return at.Plan(at.Update("x_app.a", "rights: "+rights, "rights: [ALL]"))
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"spelled out":          {Plan: from("[READ, WRITE]"), Head: head, Base: head, Want: []string{"note pre-existing…one word for all of `rights`"}},
		"one right":            {Plan: from("[READ]"), Head: head, Base: head},
		"the author may widen": {Plan: from("[READ, WRITE]")},
	})
}

func TestStamps(t *testing.T) {
	update := func(before, changes string) []*plan.Resource { return at.Plan(at.Update("x_app.a", before, changes)) }
	at.Check(t, Analyzer, map[string]at.Case{
		"need no base": {
			Plan: update("body: {id: k7, by: ann, HIDDEN}", "body: {id: null, by: null, HIDDEN}"),
			Want: []string{"note no-op…the state has `body.id`, which the configuration leaves out"},
		},
		"another value changes": {Plan: update("body: {id: k7, size: 1}", "body: {id: null, size: 2}")},
		"a reference goes":      {Plan: update("service: {id: k7}", "service: null")},
		"a tag goes":            {Plan: update("tags: {created_at: now, a: b}", "tags: {a: b}")},
	})
}

func TestAutoscaling(t *testing.T) {
	const pool = `resource "x_pool" "p" {
  node_count = 3
  max_count  = 3
}`
	update := func(before, changes string, want ...string) at.Case {
		return at.Case{Plan: at.Plan(at.Update("x_pool.p", before, changes)), Head: pool, Base: pool, Want: want}
	}
	at.Check(t, Analyzer, map[string]at.Case{
		"is on":          update("node_count: 5, auto_scale: true", "node_count: 3", "note pre-existing…autoscaling is configured…ignore_changes = [node_count]"),
		"is off":         update("node_count: 5, auto_scale: false", "node_count: 3"),
		"sets no bounds": update("max_count: 5, auto_scale: true", "max_count: 3"),
	})
}

func TestReplacements(t *testing.T) {
	imported := at.Replace("x_app.a", "size: null", "size: 2", "size")
	imported.Importing = true
	const trigger = `resource "x_app" "a" { triggers = "b" }`
	at.Check(t, Analyzer, map[string]at.Case{
		"an import reads nothing": {
			Plan: at.Plan(imported), Want: []string{"warning needless-replace x_app.a: Apply replaces the resource because the state has nothing…To keep the object"},
		},
		"a new default needs no base": {
			Plan: at.Plan(at.Replace("x_app.a", "mode: null", "mode: FAST", "mode")), Head: head, Want: []string{"warning needless-replace…default for `mode`"},
		},
		"a mask in a URL": {
			Plan: at.Plan(at.Replace("x_app.a", "url: 'https://bot:xxxxx@example.com/a'", "url: 'https://bot:Zq81kdm2@example.com/a'", "url")),
			Want: []string{"warning needless-replace…a mask for `url`"},
		},
		"an earlier import has left its mark": {
			Plan: at.Plan(at.Replace("x_app.a", "size: null, timeouts: {create: null}", "size: 2, timeouts: null", "size")),
			Want: []string{"warning needless-replace…as after an import"},
		},
		"the author adds the value later": {
			Plan: at.Plan(at.Replace("x_app.a", "size: null, timeouts: {create: null}", "size: 2, timeouts: null", "size")), Head: head, Base: `resource "x_app" "a" {}`,
		},
		"timeouts were set":           {Plan: at.Plan(at.Replace("x_app.a", "size: null, timeouts: {create: 5m}", "size: 2, timeouts: null", "size"))},
		"a secret may be new":         {Plan: at.Plan(at.Replace("x_app.a", "password: null", "password: Zq81kdm2Zq81", "password"))},
		"the cloud has another value": unedited(at.Replace("x_app.a", "size: 3", "size: 2", "size"), "warning needless-replace…differ in `size`…which value is right…size = 3"),
		"edits of two shapes":         unedited(at.Replace("x_app.a", "size: 0, zone: a", "size: 2, zone: null", "size", "zone"), "warning needless-replace…differ in `size` and `zone`"),
		"the provider asks for it":    unedited(at.Replace("x_app.a", "due: soon", "due: now", "due")),
		"a trigger":                   {Plan: at.Plan(at.Replace("x_app.a", "triggers: a", "triggers: b", "triggers")), Head: trigger, Base: trigger},
		"the author forces it too": {
			Plan: at.Plan(at.Replace("x_app.a", "size: 1, pin: '****'", "size: 2, pin: a", "size", "pin")), Head: head, Base: `resource "x_app" "a" { size = 1 }`,
		},
	})
}
