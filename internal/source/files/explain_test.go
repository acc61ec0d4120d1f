package files

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func planOf(changes, more string) string {
	return `{"format_version": "1.2", "terraform_version": "1.9.8", "planned_values": {}, "resource_changes": [` + changes + `]` + more + `}`
}

func TestAFileDoesNotShowWhatALaterOneHides(t *testing.T) {
	inFolder(t, map[string]string{
		"app.json": planOf(`{"address": "acme_queue.jobs", "mode": "managed", "type": "acme_queue", "name": "jobs",
			"change": {"actions": ["update"], "before": {"tier": "basic"}, "after": {"tier": "orchid-meadow"}, "before_sensitive": {}, "after_sensitive": {}}}`, ""),
		"vault.json": planOf("", `, "output_changes": {"tier": {"actions": ["create"], "after": "orchid-meadow", "after_sensitive": true}}`),
		"job.log": `Terraform will perform the following actions:

  # acme_queue.jobs will be updated in-place
  ~ resource "acme_queue" "jobs" {
      ~ tier = "basic" -> "***"
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`,
	})
	for names, shown := range map[string]bool{"app.json": true, "app.json vault.json": false, "app.json job.log": false} {
		explained, err := Explain(t.Context(), Options{Names: strings.Fields(names)})
		if err != nil {
			t.Fatal(err)
		}
		if data, _ := json.Marshal(explained); strings.Contains(string(data), "orchid-meadow") != shown || len(explained.Failures) > 0 {
			t.Errorf("%s gave %s", names, data)
		}
	}
}

func TestALineInALinkedFileIsTheRealFiles(t *testing.T) {
	volume := func(size string) string { return "resource \"aws_ebs_volume\" \"a\" {\n  size = " + size + "\n}\n" }
	inFolder(t, map[string]string{
		".git/HEAD": "ref: refs/heads/main", "shared/volume.tf": volume("100"), "prod/backend.tf": "",
		"plan.json": planOf(`{"address": "aws_ebs_volume.a", "mode": "managed", "type": "aws_ebs_volume", "name": "a",
			"change": {"actions": ["update"], "before": {"size": 200}, "after": {"size": 100}}}`, ""),
	})
	if err := os.Symlink("../shared/volume.tf", "prod/main.tf"); err != nil {
		t.Skip(err)
	}
	explained, err := Explain(t.Context(), Options{Names: []string{"plan.json"}, Dir: "prod"})
	if err != nil {
		t.Fatal(err)
	}
	if findings := explained.Plans[0].Report.Findings; len(findings) != 1 || findings[0].Location.Path != "../shared/volume.tf" {
		t.Errorf("got %+v", findings)
	}
}
