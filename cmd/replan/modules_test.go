package main

import (
	"fmt"
	"testing"

	"github.com/replan-bot/replan/internal/standin"
)

func TestCommentComparesAnInstalledModuleWithItsEarlierVersionOnGitHub(t *testing.T) {
	const (
		call   = "module \"jobs\" {\n  source = \"github.com/other/queue?ref=%s\"\n}\n"
		module = "resource \"acme_queue\" \"this\" {\n  delay = %d\n}\n"
		plan   = "Terraform will perform the following actions:\n\n  # module.jobs.acme_queue.this will be updated in-place\n" +
			"  ~ resource \"acme_queue\" \"this\" {\n      ~ delay = 1 -> 5\n    }\n\nPlan: 0 to add, 1 to change, 0 to destroy.\n"
	)
	j := newJob(t, false)
	queue := j.github.Install("other").Repo("queue", standin.Files{"main.tf": fmt.Sprintf(module, 1)})
	queue.SetVisibility("public")
	queue.Tag("v1")
	j.repo.Commit("main", standin.Files{"jobs/main.tf": fmt.Sprintf(call, "v1")})
	j.pull = j.repo.Open(standin.Proposal{Changes: standin.Files{"jobs/main.tf": fmt.Sprintf(call, "v2")}})
	j.on("pull_request", j.pull.Payload())
	inFolder(t, standin.Files{
		".git/HEAD": j.pull.Head() + "\n", "plan.txt": plan, "jobs/main.tf": fmt.Sprintf(call, "v2"),
		"jobs/.terraform/modules/modules.json": `{"Modules": [{"Key": "jobs", "Dir": ".terraform/modules/jobs"}]}`,
		"jobs/.terraform/modules/jobs/main.tf": fmt.Sprintf(module, 5),
	})
	j.step("comment --dir jobs plan.txt", 0)
	j.wantSummary("from the module's `main.tf:2`: `delay = 1` → `delay = 5`")
}
