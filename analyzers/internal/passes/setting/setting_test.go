package setting

import (
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

// edited is a replacement that the pull request surely asks for, by one argument. Null leaves the argument out.
func edited(kind, name, before, after string, want ...string) at.Case {
	block := func(value string) string {
		if value == "null" {
			return "resource \"" + kind + "\" \"a\" {\n}\n"
		}
		return "resource \"" + kind + "\" \"a\" {\n" + name + " = " + value + "\n}\n"
	}
	c := unplaced(kind, name, before, after, want...)
	c.Base, c.Head = block(before), block(after)
	return c
}

// unplaced is the same replacement without its configuration.
func unplaced(kind, name, before, after string, want ...string) at.Case {
	return at.Case{Plan: at.Plan(at.Replace(kind+".a", name+": "+before, name+": "+after, name)), Want: want}
}

// inNewBlock is a replacement that one value inside a first block forces.
func inNewBlock(value string, want ...string) at.Case {
	c := unplaced("x_node", "disk", "[]", "[{source: a, force: "+value+", key: UNKNOWN}]", want...)
	c.Plan[0].ReplacePaths = []plan.Path{{plan.Attr("disk"), plan.Elem(0), plan.Attr("force")}}
	return c
}

func TestReasons(t *testing.T) {
	const needless, remade = "note needless-replace…", "note hidden-impact…deletes the whole resource"
	at.Check(t, Analyzer, map[string]at.Case{
		"a switch of no known kind":       edited("x_network", "auto_subnets", "false", "true", remade),
		"false is written out":            edited("x_network", "auto_subnets", "null", "false", needless+"unset on one side"),
		"a list is sorted":                edited("x_pool", "hosts", `["a", "b"]`, `["b", "a"]`, needless+"the order of `hosts`"),
		"an argument of the delete":       edited("x_site", "force_destroy", "false", "true", needless+"only steers the provider…ignore_changes = [force_destroy]"),
		"a first commit":                  edited("x_repo", "auto_init", "false", "true", needless+"acts only when the object is created"),
		"a source is taken out":           edited("x_store", "snapshot_id", `"a"`, "null", needless+"what the object was made from"),
		"a restore":                       edited("x_store", "snapshot_id", "null", `"a"`, remade),
		"a password":                      edited("x_store", "admin_password", `"first one"`, `"second one"`, needless+"the credential"),
		"a first password":                edited("x_store", "admin_password", "null", `"first one"`, remade),
		"one more zone":                   edited("x_group", "policy_zones", `["a"]`, `["a", "b"]`, remade),
		"a display name":                  edited("x_site", "display_name", `"a"`, `"b"`, needless+"only describes"),
		"a value":                         edited("x_property", "value", `"a"`, `"b"`, needless+"overwrite"),
		"a first member":                  edited("x_endpoint", "nsg_ids", "null", `["a"]`, needless+"the members of `nsg_ids`"),
		"a list of another kind":          edited("x_table", "primary_keys", `["a"]`, `["a", "b"]`, remade),
		"a size grows":                    edited("x_node", "disk_size", "9", "10", needless+"to raise `disk_size`"),
		"so does one with a unit":         edited("x_node", "memory", `"8Gi"`, `"16Gi"`, needless+"to raise"),
		"a size shrinks":                  edited("x_node", "disk_size", "10", "9", remade),
		"a key's size":                    edited("x_signer", "key_size", "2048", "4096", remade),
		"an upgrade":                      edited("x_store", "version", `"v1.9.2"`, `"v1.10.0"`, needless+"to upgrade"),
		"a downgrade":                     edited("x_store", "version", `"14"`, `"13"`, remade),
		"a period":                        edited("x_log", "retention_days", "30", "7", needless+"a limit or a period"),
		"a priority that is a kind":       edited("x_node", "priority", `"Spot"`, `"Regular"`, remade),
		"a machine's size":                edited("x_node", "instance_type", `"small"`, `"large"`, needless+"another size"),
		"a tier in its series":            edited("x_cache", "sku_name", `"B1"`, `"B3"`, needless+"one series"),
		"another tier":                    edited("x_cache", "sku_name", `"B1"`, `"P3"`, remade),
		"user data":                       edited("x_node", "user_data", `"a"`, `"b"`, needless+"when it first starts"),
		"the author adds a setting":       edited("x_node", "isolation", "null", `"strict"`, remade),
		"or may not have":                 unplaced("x_node", "isolation", "null", "strict", remade+"…If this pull request does not edit it"),
		"a choice goes":                   unplaced("x_grant", "subject_type", "client", "null", needless+"to take `subject_type` away"),
		"a choice comes":                  unplaced("x_grant", "subject_type", "null", "client", remade),
		"a new block is not known whole":  unplaced("x_db", "site", "[{at: a}]", "[{at: a}, {at: b, id: UNKNOWN}]", needless+"to add to `site`"),
		"a zero in a new block":           inNewBlock("false", needless+"a new block of `disk` has an empty, zero or false value"),
		"a value in a new block":          inNewBlock("true", remade),
		"an unknown value in a new block": inNewBlock("UNKNOWN"),
		"every object has a version":      unplaced("x_node", "version", "null", "'8'", needless+"the state has nothing for `version`"),
		"the author removes one":          edited("x_node", "isolation", `"strict"`, "null", remade),
		"and an account":                  unplaced("x_node", "account", "shop", "null", needless+"to take `account` away"),
		"a fact says that it cannot":      edited("x_node_pool", "disk_size", "9", "10", remade+"…exchanged for new ones"),
	})
}

func TestAnalyzer(t *testing.T) {
	replace := func(before, changes string, forcing ...string) []*plan.Resource {
		return at.Plan(at.Replace("x_node.a", before, changes, forcing...))
	}
	first := at.Replace("x_node.a", "size: 1", "size: 2", "size")
	first.CreateFirst = true
	unmarked := func(changes string, want ...string) at.Case {
		r := at.Replace("x_node.a", "id: a, size: 1", changes)
		r.Reason = plan.ReplaceCannotUpdate
		return at.Case{Plan: at.Plan(r), Want: want}
	}
	imported := edited("x_node", "isolation", "null", `"strict"`, "note needless-replace…as after an import")
	imported.Base = "# none"
	at.Check(t, Analyzer, map[string]at.Case{
		"a new name":                 edited("x_node", "name", `"a"`, `"b"`),
		"a new parent":               edited("x_node", "cluster_id", `"a"`, `"b"`),
		"a new image":                edited("x_node", "image", `"a"`, `"b"`),
		"a type that is always made": edited("x_task_definition", "memory", "1", "2"),
		"the data says as much":      edited("x_database", "collation", `"a"`, `"b"`),
		"data is lost for a size":    edited("x_database", "size", "1", "2", "warning needless-replace"),
		"the block is new":           imported,
		"a size and a name":          {Plan: replace("name: a, size: 1", "name: b, size: 2", "name", "size")},
		"a part of the id":           {Plan: replace("id: p/a, title: a", "title: b", "title")},
		"it is created first":        {Plan: at.Plan(first)},
		"the id has the value":       {Plan: replace("id: 'shared:a', pool: null", "pool: shared", "pool"), Want: []string{"note needless-replace…the state has nothing"}},
		"an identity is given":       {Plan: replace("identity: []", "identity: [{type: System}]", "identity"), Want: []string{"note needless-replace…that it acts as"}},
		"a first column":             {Plan: replace("column: []", "column: [{name: a}]", "column"), Want: []string{"note needless-replace…extend a schema"}},
		"one pool":                   {Plan: replace("node_pool: [{fips: false}]", "node_pool: [{fips: true}]", "node_pool"), Want: []string{"note needless-replace…whole cluster"}},
		"a value may stay":           {Plan: replace("nsg_ids: [a]", "nsg_ids: UNKNOWN", "nsg_ids")},
		"a new group is given": {
			Plan: append(replace("nsg_ids: [a]", "nsg_ids: UNKNOWN", "nsg_ids"), at.Create("x_group.g", "id: UNKNOWN")),
			Head: "resource \"x_group\" \"g\" {}\nresource \"x_node\" \"a\" { nsg_ids = [x_group.g.id] }", Want: []string{"note needless-replace…the members of"},
		},
		"nothing changes":        unmarked("id: UNKNOWN", "note needless-replace…no known value changes"),
		"a mark may be missing":  unmarked("id: UNKNOWN, size: 2"),
		"it may be tainted":      {Plan: replace("id: a", "id: UNKNOWN")},
		"a trigger":              {Plan: replace("triggers: {a: b}", "triggers: {a: c}", "triggers")},
		"the author asks for it": {Plan: replace("user_data: a, user_data_replace_on_change: true", "user_data: b", "user_data")},
		"a block is added": {
			Plan: replace("disk: [{name: a, gb: 1}]", "disk: [{name: a, gb: 1}, {name: b, gb: 1}]", "disk"), Want: []string{"note needless-replace…to add to `disk`"},
		},
		"a block that lays it out": {
			Plan: replace("os_features: [{type: a}]", "os_features: [{type: a}, {type: b}]", "os_features"), Want: []string{"note hidden-impact"},
		},
		"two reasons": {
			Plan: replace("size: 1, display_name: a", "size: 2, display_name: b", "size", "display_name"),
			Want: []string{"note needless-replace…only for `display_name` and `size`…only describes…can often grow"},
		},
		"only what cannot be sent is ignored": {
			Plan: replace("size: 1, auto_init: false", "size: 2, auto_init: true", "size", "auto_init"), Want: []string{"note needless-replace…ignore_changes = [auto_init]"},
		},
		"one edit has none": {Plan: replace("size: 1, mode: a", "size: 2, mode: b", "size", "mode"), Want: []string{"note hidden-impact"}},
		"so is a secret, for a size": {
			Plan: replace("password: 7Hq2mZp9LxT4, size: 1", "password: UNKNOWN, size: 2", "size"), Want: []string{"warning needless-replace…may get another `password`"},
		},
		"an address is made anew": {
			Plan: replace("name: web, id: '4711', ip: 192.0.2.1, fqdn: web.example.com, mode: a", "id: UNKNOWN, ip: UNKNOWN, fqdn: UNKNOWN, mode: b", "mode"),
			Want: []string{"note hidden-impact…may get another `id` and `ip`,"},
		},
	})
}
