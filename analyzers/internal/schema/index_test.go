package schema

import (
	"slices"
	"strings"
	"testing"
)

func find(path string) *Node {
	path, data := strings.CutPrefix(path, "data.")
	names := strings.Split(path, ".")
	n := Lookup(names[0], data)
	for _, name := range names[1:] {
		n = n.Child(name)
	}
	return n
}

func describe(n *Node) string {
	var words []string
	for word, holds := range map[string]bool{
		"set": n.IsSet(), "list": n.IsList(), "map": n.IsMap(), "block": n.IsBlock(), "single": n.IsSingle(), "number": n.IsNumber(),
		"computed": n.IsComputed(), "read-only": n.IsReadOnly(), "sensitive": n.IsSensitive(),
	} {
		if holds {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func TestTraits(t *testing.T) {
	for path, want := range map[string]string{
		"aws_db_instance":                                      "block single",
		"aws_db_instance.password":                             "sensitive",
		"aws_db_instance.id":                                   "computed read-only",
		"aws_db_instance.port":                                 "computed number",
		"aws_db_instance.tags":                                 "map",
		"aws_db_instance.tags.any key":                         "",
		"aws_db_instance.master_user_secret.secret_arn":        "computed read-only",
		"aws_security_group.ingress":                           "computed list set",
		"aws_security_group.ingress.cidr_blocks":               "list",
		"azurerm_lb.frontend_ip_configuration":                 "block list",
		"azurerm_kubernetes_cluster.kube_config.host":          "computed read-only sensitive",
		"google_sql_database_instance.settings.database_flags": "block list", // a set only in later versions
		"google_compute_instance.boot_disk":                    "block list single",
		"data.aws_ssm_parameter.value":                         "computed read-only sensitive",
		"random_password.result":                               "computed read-only sensitive",
		"helm_release.set":                                     "block list", // a set only in earlier versions
		"terraform_data.output":                                "computed read-only",
	} {
		if n := find(path); n == nil || describe(n) != want {
			t.Errorf("%s: found %t with traits %q, want %q", path, n != nil, describe(n), want)
		}
	}
}

func TestUnknownNodesAreNothing(t *testing.T) {
	for _, path := range []string{"", "a", "zz", "shop_till.pin", "data.terraform_data", "aws_db_instance.port.x"} {
		if n := find(path); n != nil || describe(n) != "" || n.Names() != nil {
			t.Errorf("%s was found", path)
		}
	}
}

func TestConcurrentLookupsLoadEveryType(t *testing.T) {
	types := Types()
	if len(types) < 3000 || !slices.IsSorted(types) {
		t.Fatalf("%d types, sorted: %t", len(types), slices.IsSorted(types))
	}
	for _, half := range [][]string{types, types[len(types)/2:]} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			for _, name := range half {
				if names := Lookup(name, false).Names(); len(names) == 0 || !slices.IsSorted(names) {
					t.Errorf("%s has the names %q", name, names)
				}
				if data := Lookup(name, true); data != nil && len(data.Names()) == 0 {
					t.Errorf("data.%s has no names", name)
				}
			}
		})
	}
}

func BenchmarkFirstLookup(b *testing.B) {
	for _, name := range []string{"aws_db_instance", "aws_wafv2_web_acl", "aws_quicksight_dashboard"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				parsed.Clear()
				Lookup(name, false)
			}
		})
	}
}
