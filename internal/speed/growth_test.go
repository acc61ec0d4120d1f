//go:build linux

package speed

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// shape is an input that grows in one dimension.
type shape struct {
	name string
	size int
	plan func(w *bufio.Writer, size int)
	// files returns the base for the revision 0, and the head for 1. It may be nil.
	files func(size, revision int) map[string]string
}

var shapes = []shape{
	{"addresses", 3000, replaceAddresses, nil},
	{"priorities", 500, shiftPriorities, nil},
	{"for_each", 300, delayQueues, flattenedQueues},
	{"units", 30, shrinkVolumes, func(size, revision int) map[string]string { return units(size, 200-100*revision) }},
	{"unedited-units", 30, shrinkVolumes, func(size, _ int) map[string]string { return units(size, 100) }},
}

// BenchmarkGrowth runs each shape at a large but usual size, and at ten times that.
func BenchmarkGrowth(b *testing.B) {
	replan := build(b, "../../cmd/replan")
	for _, s := range shapes {
		for _, size := range []int{s.size, 10 * s.size} {
			b.Run(fmt.Sprint(s.name, "/", size), func(b *testing.B) {
				args := []string{"explain", "--format", "json", write(b, func(w *bufio.Writer) { s.plan(w, size) })}
				if s.files != nil {
					args = append(args, "--base", folder(b, "base", s.files(size, 0)), "--dir", folder(b, "head", s.files(size, 1)))
				}
				var c cost
				for b.Loop() {
					c.run(b, replan, args...)
				}
				c.report(b)
			})
		}
	}
}

func folder(b *testing.B, name string, files map[string]string) string {
	b.Helper()
	root := filepath.Join(b.TempDir(), name)
	for name, content := range files {
		name = filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			b.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	return root
}

func repeated(size int, separator string, item func(i int) string) string {
	items := make([]string, size)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, separator)
}

func replaceAddresses(w *bufio.Writer, size int) {
	set := func(network int) string {
		return `{"addresses":[` + repeated(size, ",", func(i int) string { return fmt.Sprintf(`"%d.0.%d.%d/32"`, network, i/256, i%256) }) + `]}`
	}
	writeChanges(w, change("aws_wafv2_ip_set", "this", `"update"`, set(10), set(11), ""))
}

func shiftPriorities(w *bufio.Writer, size int) {
	acl := func(first int) string {
		return `{"rule":[` + repeated(size, ",", func(i int) string { return fmt.Sprintf(`{"name":"r%d","priority":%d}`, i, first+i) }) + `]}`
	}
	writeChanges(w, change("aws_wafv2_web_acl", "this", `"update"`, acl(0), acl(1), ""))
}

func delayQueues(w *bufio.Writer, size int) {
	writeChanges(w, repeated(size, ",", func(i int) string {
		return change("aws_sqs_queue", fmt.Sprintf(`this[\"q%d\"]`, i), `"update"`, `{"delay_seconds":0}`, `{"delay_seconds":1}`, "")
	}))
}

func flattenedQueues(size, revision int) map[string]string {
	return map[string]string{"main.tf": fmt.Sprintf(`locals {
  names  = toset([%s])
  queues = flatten([for name in local.names : [{ name = name, delay = %d }]])
}
resource "aws_sqs_queue" "this" {
  for_each      = { for queue in local.queues : queue.name => queue }
  delay_seconds = each.value.delay
}`, repeated(size, ", ", func(i int) string { return fmt.Sprintf(`"q%d"`, i) }), revision)}
}

// shrinkVolumes writes the log of a Terragrunt run.
func shrinkVolumes(w *bufio.Writer, size int) {
	const plan = `Terraform will perform the following actions:
  # aws_ebs_volume.this will be updated in-place
  ~ resource "aws_ebs_volume" "this" {
      ~ size = 200 -> 100
    }
Plan: 0 to add, 1 to change, 0 to destroy.
`
	for unit := range size {
		for line := range strings.Lines(plan) {
			fmt.Fprintf(w, "10:00:00.000 STDOUT [live/u%d] terraform: %s", unit, line)
		}
	}
}

// units share a module of 600 blocks.
func units(size, gigabytes int) map[string]string {
	files := map[string]string{"module/main.tf": "variable \"size\" {}\nresource \"aws_ebs_volume\" \"this\" { size = var.size }\n" +
		repeated(300, "\n", func(i int) string {
			return fmt.Sprintf("variable \"v%d\" { default = \"x\" }\nresource \"aws_sqs_queue\" \"q%[1]d\" { count = var.v%[1]d == \"on\" ? 1 : 0 }", i)
		})}
	for unit := range size {
		files[fmt.Sprintf("live/u%d/terragrunt.hcl", unit)] = fmt.Sprintf("terraform { source = \"../../module\" }\ninputs = { size = %d }\n", gigabytes)
	}
	return files
}
