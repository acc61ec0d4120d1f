package setting

import (
	"regexp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// reason is a ground to think that a replacement can be avoided.
type reason struct {
	// paths narrows the reason to the arguments that it goes by the name of. Such a reason yields to a fact, and to the object's id.
	paths func() *regexp.Regexp
	// fits is nil if every edit of those does.
	fits func(edit) bool
	// title follows "only", and has a place for the names of the attributes.
	title       string
	detail, fix report.Text
	// ignores is true if the way out is ignore_changes.
	ignores bool
	// dependsOnCloud is true if the reason is only what most clouds can do.
	dependsOnCloud bool
	// mayBeMeant is true if authors often want the new object.
	mayBeMeant bool
}

// reasonIndex remembers which reasons each path's name allows, since a plan repeats few paths.
type reasonIndex struct{ byPath memo.Map[string, []*reason] }

// find returns the strongest reason that holds of an edit, or nil.
func (x *reasonIndex) find(e edit) *reason {
	allowed := x.byPath.Get(e.path, func() []*reason {
		return slices.DeleteFunc(slices.Clone(reasons), func(why *reason) bool { return why.paths != nil && !why.paths().MatchString(e.path) })
	})
	trustsName := e.immutable == nil && !e.isInID()
	for _, why := range allowed {
		if (why.paths == nil || trustsName) && (why.fits == nil || why.fits(e)) {
			return why
		}
	}
	return nil
}

const changeInCloud = "If the cloud can, make the change there first and plan again. A later version of the provider may also make it in place."

// reasons has the strongest first.
var reasons = []*reason{{
	fits:  edit.spellsOutZero,
	title: "because %s is unset on one side, and empty, zero or false on the other", ignores: true,
	detail: "The provider tells the two apart. Unless the cloud's default is another value, the new object is like the old one.",
}, {
	fits:   edit.bringsZeros,
	title:  "because a new block of %s has an empty, zero or false value",
	detail: "The plan marks nothing else in the block, so the provider would add it in place but for that value, which may be its own default.",
	fix:    "Upgrade the provider. Or add the part in the cloud first, or by a resource type of its own, and plan again.",
}, {
	fits:  func(e edit) bool { return e.isAdopted && !e.hasBothSides() && !e.isPartOfList() },
	title: "because the state and the new configuration do not both have %s", ignores: true,
	detail: "The state has the object although the base branch does not, as after an import. An import misses what the cloud does not return, " +
		"and brings what it has filled in.",
	fix: "Compare the values with what the cloud has.",
}, {
	fits:   func(e edit) bool { return e.Op == diff.Reordered && !e.Parent.HoldsBlocks() },
	title:  "for the order of %s",
	detail: "The elements stay. If the cloud returns them in an order of its own, every apply replaces the resource again.",
	fix:    "Unless the order matters, write them as the state has them.",
}, {
	paths: memo.Regexp(`^(wait_|skip_|force_(destroy|delete)|timeouts\.|(delete|deletion|destroy)_policy)|^\w+_on_(destroy|delete|deletion)$`),
	title: "for %s, which by its name only steers the provider", ignores: true,
	detail: "Such an argument tells the provider how to create or delete the object, and sets nothing in it.",
}, {
	paths: memo.Regexp(`^(auto_init|create_mode|on_failure|disable_rollback|fork|full_clone|(gitignore|license)_template)$|^(initial|initialize|init|seed)_\w+$|(^|\.)bootstrap_\w+$|` +
		`^(initiali[sz]ation|bootstrap|clone\.customize)($|\.)|_(on|at)_creat(e|ion)$|(^|\.)(ssh_key(s|_ids|_names)?|(ssh_)?authorized_keys|admin_ssh_key|key_?pair)($|\.)`),
	fits: func(e edit) bool {
		return !firstBoot().MatchString(e.path) && !strings.HasPrefix(e.path, "init_container")
	},
	title: "for %s, which by its name acts only when the object is created", ignores: true,
	detail: "The provider can apply the edit only by starting over. The object that exists is past that step.",
	fix:    "If the object needs the change, make it there by other means.",
}, {
	paths: memo.Regexp(`(^|[._])(snapshot(_(id|identifier|name|arns?))?|backup_(id|name|arn)|clone|copy_from|import_url|point_in_time(_restore)?)($|\.)|` +
		`^(restore|clone|creation_source|source_(snapshot|backup|database|db|volume|disk|branch|sha|repo|owner))([._]|$)`),
	fits:  func(e edit) bool { return e.After.IsEmpty() || e.Before.IsEmpty() && e.mayBeUnmade() },
	title: "for %s, which by its name says what the object was made from", ignores: true,
	detail: "That counts only at creation, and clouds seldom return it. Unless a restore is meant, the object that exists need not go.",
}, {
	paths: memo.Regexp(`(^|[._])(password|passwd|passphrase|pass|secret|token|credentials?|(api|access|secret)_key|client_id)(_wo(_version)?)?$|^credentials?\.`),
	// One that the author adds or removes changes the way of signing in.
	fits:  func(e edit) bool { return e.isCredential() && (e.hasBothSides() || e.mayBeUnmade()) },
	title: "for the credential %s", ignores: true,
	detail: "Most services can set a new one in place, and few return it, so the state also lacks it after an import.", dependsOnCloud: true,
	fix: "If it is new, set it in the cloud.",
}, {
	paths: memo.Regexp(`(^|[._])(description|desc|comment|memo|notes?|display_name|friendly_name|title)$|(^|[._])(tags|tags_all|labels|annotations)($|\.)`),
	fits:  func(e edit) bool { return !selector().MatchString(e.path) },
	title: "for its %s", fix: changeInCloud,
	detail: "That only describes the object, and most clouds can change it in place.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`^((property|plaintext|encrypted|secret|string|default)_)?value$|\.value$`),
	title: "for its %s", fix: changeInCloud,
	detail: "The name stays, and most services can overwrite the value under it. A replacement leaves it unset for a moment.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`(security_group|nsg|firewall|allow|whitelist|trusted|authorized|principal|member|user|group|role|permission|privilege|polic|` +
		`subnet|address|cidr|resource|topic|event|region|location|capabilit|server)\w*$`),
	fits:  func(e edit) bool { return e.changesMembers() && !layout().MatchString(e.path) },
	title: "to change the members of %s", fix: changeInCloud,
	detail: "Most clouds can add and remove those in place.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`^(kubelet_)?identity(\.|$)|(service|execution)_role(_arn)?$|instance_profile$`),
	fits:  func(e edit) bool { return !e.After.IsEmpty() || e.isPartOfList() },
	title: "for %s", fix: changeInCloud,
	detail: "That is the identity that it acts as, which clouds can often exchange in place.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`^(\w+_)?schema\.|^columns?$`), fits: func(e edit) bool { return e.Before.IsEmpty() && !e.isExchanged() },
	title: "to add to %s", fix: changeInCloud,
	detail: "Nothing is taken away, and most stores can extend a schema in place.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`\w`), fits: func(e edit) bool { return e.addsBlock() && !layout().MatchString(e.path) },
	title: "to add to %s", fix: changeInCloud + " Or see whether a resource type of its own can hold the new part.",
	detail: "The other blocks stay as they are, and clouds can often add one in place.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`(^|[._])(size|gb|gib|gbs|mb|tb|capacity|storage|memory|ram|v?cpus?|cores?|count|nodes|node_number|num_\w+|replicas|instances|workers|shards|` +
		`partitions|iops|throughput|bandwidth)(_\w+)?$`),
	fits:  func(e edit) bool { return isQuantity(e.Before) && e.rises() && !layout().MatchString(e.path) },
	title: "to raise %s", fix: changeInCloud,
	detail: "Clouds can often grow an object in place.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`^((engine|kubernetes|k8s|kube|cluster|database|db|server|\w+sql|postgres|redis|\w+_major)_)?version$`), fits: edit.rises,
	title: "to upgrade its %s", fix: changeInCloud,
	detail: "Most managed services can be upgraded in place, and keep their data.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`(^|[._])(retention|ttl|timeout|interval|delay|priority|weight|limit|quota|threshold|min|max|minimum|maximum)(_\w+)?$`),
	fits: func(e edit) bool {
		return (isQuantity(e.Before) || isQuantity(e.After)) && !layout().MatchString(e.path)
	},
	title: "for %s", fix: changeInCloud,
	detail: "That is a limit or a period, which most clouds can change on a running object.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`(^|[._])(schedule|maintenance_window|backup_window|license_type|charge_type|billing_mode)($|\.)|^(enabled|disabled|active|paused|locked)$|` +
		`(deletion|termination|delete)_protection|(^|\.)public(ly|_network)?_access|` +
		`^(enable_)?(logging|monitoring|backups?|auto_upgrade|auto_renew|auto_?scaling|multi_az)(_enabled)?$`),
	title: "for %s", fix: changeInCloud,
	detail: "That says how the object is run or paid for, which most clouds can change at any time.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`^(size|flavor(_\w+)?|shape|vm_size|instance_class|(instance|machine|node|server|commercial)_type)$`),
	fits:  func(e edit) bool { return e.Before.Kind() == plan.String && e.hasBothSides() && !isQuantity(e.Before) },
	title: "for its %s", fix: changeInCloud,
	detail: "Clouds can often give a machine another size, and need only restart it.", dependsOnCloud: true,
}, {
	paths: memo.Regexp(`^(plan|tier|sku(_name)?)$`), fits: edit.risesInSeries,
	title: "to raise its %s", fix: changeInCloud,
	detail: "The two are of one series, within which clouds can often scale an object in place.", dependsOnCloud: true,
}, {
	fits:   func(e edit) bool { return pool().MatchString(e.path) },
	title:  "for %s, which is about one pool of its nodes",
	detail: "At most that pool needs new nodes, but the provider deletes the whole cluster.",
	fix:    "Add a pool with the new settings, by a resource of its own if the provider has one, and move the workloads to it.",
}, {
	paths: firstBoot, fits: func(e edit) bool { return !e.isAskedToReplace() },
	title: "for %s, which a machine reads when it first starts", ignores: true, mayBeMeant: true,
	detail: "A new machine is how the provider makes the edit count. That is needless if the edit is only for machines that come later.",
}, {
	fits: func(e edit) bool {
		return e.After.IsEmpty() && e.looksUnrecorded()
	},
	title: "to take %s away", mayBeMeant: true,
	detail: "Unless this pull request removes it, the cloud has filled it in or a newer provider has begun to read it, and the new object may get it again.",
	fix:    "If it is not removed on purpose, write the present value into the configuration, or ignore changes to it.",
}, {
	fits: func(e edit) bool {
		return e.Before.IsEmpty() && e.looksUnrecorded()
	},
	title: "because the state has nothing for %s", ignores: true, mayBeMeant: true,
	detail: "Unless this pull request adds it, the object may have that value already: the state lacks one after an import, " +
		"after an upgrade that brings the argument, or if the cloud does not return it.",
	fix: "See whether the cloud has the value.",
}}

var (
	firstBoot = memo.Regexp(`user_?data|custom_data|cloud_?init|cloud_config|startup_script`)
	// layout matches what lays an object out, rather than says how large it is or whom it serves.
	layout   = memo.Regexp(`key|bits|prefix|block_size|sector|page|domain_count|pods|local_ssd|accelerator|gpu|dimension|soft_delete|(_id|features|sizes|zones)$`)
	pool     = memo.Regexp(`^(\w+_)?(node_?pool|worker_pool|node_group)s?(\.|$)`)
	selector = memo.Regexp(`selector|match_|condition`)
)
