package workflow

import (
	"testing"
	"testing/fstest"
)

func TestAJobsRoleComesFromWhatItRuns(t *testing.T) {
	files := fstest.MapFS{
		"ci/infra.sh":                      {Data: []byte("set -e\ntofu plan")},
		".github/actions/infra/action.yml": {Data: []byte("runs: {steps: [{run: terraform plan}]}")},
		".github/actions/loop/action.yml":  {Data: []byte("runs: {steps: [{uses: ./.github/actions/loop}]}")},
	}
	const setUp = "{uses: hashicorp/setup-terraform@v3}, "
	for steps, want := range map[string]Role{
		`{run: "terraform -chdir=${{ matrix.dir }} plan -out=tfplan | tee out"}`: Plans,
		`{run: "TF_LOG=info timeout 600 /usr/bin/tofu plan"}`:                    Plans,
		`{run: "terragrunt run --all -- plan"}`:                                  Plans,
		`{run: "terramate run -- terraform \\\n plan"}`:                          Plans,
		`{uses: dflook/terraform-plan@v2}`:                                       Plans,
		`{uses: op5dev/tf-via-pr@v13, with: {command: plan}}`:                    Plans,
		`{uses: ./.github/actions/infra}`:                                        Plans,
		setUp + `{run: make plan}`:                                               Plans,
		setUp + `{run: $TOOL plan}`:                                              Plans,

		`{run: terraform fmt -check && terraform validate}`: Mentions,
		`{run: terraform show -json plan}`:                  Mentions,
		`{run: terraform apply plan}`:                       Mentions,
		`{run: "echo terraform plan\n# terraform plan"}`:    Mentions,
		`{run: make plan}`:                                  Mentions,
		`{run: ./ci/infra.sh}`:                              Mentions,
		`{uses: diggerhq/digger@vLatest}`:                   Mentions,

		`{run: go test ./...}`:           Unrelated,
		`{uses: ./.github/actions/loop}`: Unrelated,
	} {
		if got := Parse("jobs: {a: {steps: ["+steps+"]}}", files).Job("a").Role(); got != want {
			t.Errorf("%s has the role %d, want %d", steps, got, want)
		}
	}
}

func TestAStepsNameMaySayThatItPlans(t *testing.T) {
	for name, want := range map[string]bool{
		"Plan": true, "Terraform Plan (prod)": true, "plan (report-service)": true, "Run terraform plan -no-color -out=output.bin": true,
		"Run terraform plan -json": true, "Plan and comment": true, "Init, validate and plan": true, "Replan": false,
		"Upload plan": false, "Post Terraform Plan": false, "Show the plan": false, "Plan summary": false, "Terraform plan status": false,
		"Run cat plan.txt": false, "Run infracost breakdown --path plan.json": false, "Run conftest test plan.json": false, "Explain": false,
	} {
		if got := SaysPlan(name); got != want {
			t.Errorf("%q gives %t", name, got)
		}
	}
}

func TestAConditionMayRuleOutPullRequests(t *testing.T) {
	for condition, want := range map[string]bool{
		"": true, "needs.changes.outputs.prod == 'true'": true, "github.event_name == 'pull_request' || github.ref == 'refs/heads/main'": true,
		"github.ref != 'refs/heads/main'": true, "github.ref == 'refs/heads/main'": false, "github.event_name == 'push'": false,
		"github.event.pull_request.merged == true": false,
	} {
		if got := Parse("jobs:\n  a:\n    if: "+condition, nil).Job("a").MayRunForPull(); got != want {
			t.Errorf("%q gives %t", condition, got)
		}
	}
}
