package workflow

import (
	"slices"
	"strings"
	"testing"
)

const example = `
env: {ROOT: stacks}
defaults: {run: {working-directory: infra}}
jobs:
  default:
    steps:
      - {run: make lint, working-directory: tools}
      - run: terraform plan
      - {uses: actions/upload-artifact@v4, with: {name: plan, path: out}}
  script:
    steps:
      - run: |
          cd "${GITHUB_WORKSPACE}/$ROOT"
          terraform -chdir=dns plan
  list:
    strategy: {matrix: {env: [prod, prod-eu, dev], version: [1.9, 1.10]}}
    steps: [{run: terraform plan, working-directory: "${{ env.ROOT }}/${{ matrix.env }}"}]
  objects:
    name: Stack ${{ matrix.stack.name }}
    strategy: {matrix: {stack: [{name: Live, dir: a}, {name: Trial, dir: b}]}}
    steps: [{uses: some/terraform-plan@v1, with: {working_directory: "${{ matrix.stack.dir }}", label: c}}]
  computed:
    name: ${{ matrix.dir }}
    strategy: {matrix: "${{ fromJSON(needs.find.outputs.dirs) }}"}
    steps: [{run: "terragrunt plan --working-dir ../live/${{ matrix.dir }}"}]
  call:
    uses: ./.github/workflows/terraform.yml
    with: {tf-dir: ./edge/, dry: true}
  empty:
`

func TestDirectories(t *testing.T) {
	for name, want := range map[string][]string{
		"default":             {"infra"},
		"script":              {"infra/dns", "stacks", "stacks/dns"},
		"list (prod-eu, 1.9)": {"stacks/prod-eu"},
		"list (prod, 1.9)":    {"stacks/prod"},
		"list (other)":        {"stacks/*"},
		"Stack Trial":         {"b"},
		"anything":            {"live/*"},
		"call / plan":         {"edge"},
	} {
		if got := Parse(example, nil).Job(name).Directories(func(s string) bool { return strings.Contains(s, "plan") }); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(example, "list (prod, 1.9)")
	f.Add("jobs: {a: {env: {A: $A$A$A}, steps: [{run: cd $A}]}}", "a")
	f.Add("jobs: [", "")
	f.Fuzz(func(t *testing.T, text, name string) {
		job, always := Parse(text, nil).Job(name), func(string) bool { return true }
		if dirs := job.Directories(always); len(dirs) > 0 && !job.Mentions(always) {
			t.Errorf("a job without steps has the directories %q", dirs)
		}
	})
}
