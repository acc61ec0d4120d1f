package analysis

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// The paths that usually say which object one is, and what it grants or is made of, the most telling first.
// One that begins with _ is the end of a name.
var (
	namingPaths = []string{
		"name", "identifier", "bucket", "metadata.name", "tags.Name", "display_name", "title", "family", "key", "filename",
		"username", "email", "_identifier", "_name", "name_prefix",
	}
	tellingPaths = []string{
		"policy_arn", "role_definition_name", "role", "member", "members", "principal", "principal_arn", "principal_id", "permission", "repository",
		"policy.Statement.Action", "cidr_blocks", "ipv6_cidr_blocks", "cidr_ipv4", "cidr_ipv6", "cidr_block", "_cidr_block", "ip_cidr_range",
		"source_ranges", "source_address_prefix", "address_prefixes", "address_space", "type", "direction", "from_port", "port",
		"ip_protocol", "destination_port_range", "records", "rrdatas", "engine", "database_version", "instance_class", "instance_type", "instance_types",
		"machine_type", "node_type", "vm_size", "sku_name", "sku", "tier", "settings.tier", "size", "allocated_storage", "disk_size_gb",
		"chart", "image", "runtime", "version",
	}
)

// mainLeaves returns the positions of the few values that tell what an object is.
func mainLeaves(leaves []leaf, r *model.Resource) (main []int) {
	const fewest, most = 2, 4
	var eligible []int
	names := make([]string, len(leaves))
	for i, l := range leaves {
		isShown := l.value.IsKnown() && !l.value.IsSensitive() && l.value.Kind() != plan.Bool && !l.value.IsZero()
		if len(l.path) <= 3 && (isShown || l.source != nil) && !r.Root.Child(l.path.Root()).Schema.IsReadOnly() {
			eligible, names[i] = append(eligible, i), strings.Join(l.path.Names(), ".")
		}
	}
	pick := func(limit int, test func(i int) bool) {
		if len(main) >= limit {
			return
		}
		if at := slices.IndexFunc(eligible, func(i int) bool { return test(i) && !slices.Contains(main, i) }); at >= 0 {
			main = append(main, eligible[at])
		}
	}
	named := func(path string) func(int) bool {
		return func(i int) bool {
			return names[i] == path || path[0] == '_' && len(leaves[i].path) == 1 && strings.HasSuffix(names[i], path)
		}
	}
	for _, path := range namingPaths {
		pick(1, named(path))
	}
	for _, path := range tellingPaths {
		pick(most, named(path))
	}
	for range fewest { // what ties it to others, as with an attachment
		pick(fewest, func(i int) bool {
			node := r.Root.Child(names[i]).Schema
			return len(leaves[i].path) == 1 && names[i] != "id" && (leaves[i].source != nil || node == nil || len(main) == 0 && !node.IsComputed())
		})
	}
	return main
}
