package config_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
	"github.com/replan-bot/replan/analyzers/internal/read/jsonplan"
)

func TestFiles(t *testing.T) {
	c := parse(t, `
resource "t_a" "replaced_by_tofu" {}
-- main.tofu --
resource "t_a" "x" {
  kept = 1
  size = 1
  lifecycle { ignore_changes = [tags] }
}
module "local" { source = "./m" }
module "installed" { source = "git::https://example.com/m.git?ref=v1" }
module "stale" { source = "git::https://example.com/m.git?ref=v2" }
-- a_override.tf.json --
{"resource": {"t_a": {"x": {"size": "${1 + 1}", "lifecycle": {"create_before_destroy": true}}}}}
-- .hidden.tf --
resource "t_a" "hidden" {}
-- m/main.tf --
data "t_d" "d" {}
-- m/broken.tf --
password = "hunter2-hunter2" oops
-- .terraform/modules/modules.json --
{"Modules": [
  {"Key": "installed", "Source": "git::https://example.com/m.git?ref=v1", "Dir": ".terraform/modules/m"},
  {"Key": "stale", "Source": "git::https://example.com/m.git?ref=v1", "Dir": ".terraform/modules/m"}]}
-- .terraform/modules/m/main.tf --
resource "t_a" "y" {}
`)
	var declared []string
	for _, b := range c.Blocks() {
		declared = append(declared, b.Address.String())
	}
	if want := []string{"t_a.x", "module.installed.t_a.y", "module.local.data.t_d.d"}; !slices.Equal(declared, want) {
		t.Errorf("the blocks are %v", declared)
	}
	b := c.Block(address("t_a.x"))
	if got := config.Literal(b.Value(b.Address, nil)); got != "{ kept = 1, size = 2 }" || !b.Ignores(path("tags")) || !b.CreateBeforeDestroy {
		t.Errorf("the overridden block is %s, %+v", got, b)
	}
	for spelled, want := range map[string]bool{
		"t_a.z": true, "module.installed.t_a.z": true, "module.absent.t_a.z": true, "module.local.t_a.z": false, "module.stale.t_a.y": false,
	} {
		if c.Covers(address(spelled)) != want {
			t.Errorf("covers %s: want %v", spelled, want)
		}
	}
	if want := "`m/broken.tf` has invalid syntax on line 1, so the analysis went without it."; !slices.Equal(c.Notes(), []string{want}) {
		t.Errorf("the notes are %q", c.Notes())
	}
}

func TestNothingToLoad(t *testing.T) {
	for _, dir := range []string{".", "absent", "../outside", "README.md"} {
		if c := load(t, tree("-- README.md --\ntext"), dir); c != nil {
			t.Errorf("%s has a configuration", dir)
		}
	}
}

func TestBrokenOverrideLeavesNothingUnset(t *testing.T) {
	c := parse(t, "resource \"t_a\" \"x\" {}\n-- override.tf --\n{")
	if got := sets(c.Block(address("t_a.x")), "size"); got != "unknown" {
		t.Errorf("size is %s", got)
	}
}

func TestProviderVersion(t *testing.T) {
	c := parse(t, `
terraform {
  required_providers {
    aws     = { version = "4.0.0" }
    cloud   = { source = "hashicorp/google", version = ">= 5, = 6.1.0" }
    azurerm = "~> 3.0"
  }
}
-- .terraform.lock.hcl --
provider "registry.opentofu.org/hashicorp/aws" { version = "5.1.0" }
`)
	for provider, want := range map[string]string{"aws": "5.1.0", "google": "6.1.0", "azurerm": "", "other": ""} {
		if got := c.ProviderVersion(provider); got != want {
			t.Errorf("%s has version %q, want %q", provider, got, want)
		}
	}
}

func TestSecrets(t *testing.T) {
	c := parse(t, `
variable "password" {
  sensitive = true
  default   = "in-default"
}
variable "plain" { default = "public" }
variable "passed" { default = "in-passed-variable" }
locals {
  keys = { prod = "in-local" }
}
module "m" {
  source = "./m"
  token  = var.passed
  map    = { key = "in-argument", other = t_a.x.id }
}
resource "t_a" "x" {
  a = sensitive("in-call")
  b = sensitive(var.plain == "condition" ? local.keys["prod"] : "in-branch")
  c = sensitive("in-${"template"}")
  d = sensitive(file("key.txt"))
}
-- key.txt --
in-file
-- terraform.tfvars --
password = "in-tfvars"
plain    = "public"
-- envs/prod.tfvars.json --
{"password": "in-other-tfvars"}
-- terragrunt.hcl --
inputs = { password = get_env("NAME", "in-inputs") }
-- m/main.tf --
variable "token" { sensitive = true }
variable "map" { sensitive = true }
`)
	var found []string
	for _, secret := range c.Secrets() {
		if !secret.IsSensitive() {
			t.Errorf("%s is not marked", secret.Text())
		}
		found = append(found, strings.TrimSpace(secret.Text()))
	}
	slices.Sort(found)
	want := "in-argument in-branch in-call in-default in-file in-inputs in-local in-other-tfvars in-passed-variable in-template in-tfvars"
	if got := strings.Join(slices.Compact(found), " "); got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
	if got := c.SensitiveVariables(); !slices.Equal(got, []string{"password"}) {
		t.Errorf("the sensitive variables are %v", got)
	}
}

func TestMocksAreNotValues(t *testing.T) {
	c := parse(t, `
variable "id" {}
resource "t_a" "x" { id = var.id }
-- terragrunt.hcl --
dependency "network" {
  mock_outputs = { id = "vpc-mock", subnets = ["subnet-mock"], count = 2 }
}
inputs = { id = dependency.network.outputs.id }
`)
	if got := c.Mocks(); !slices.Equal(got, []string{"subnet-mock", "vpc-mock"}) {
		t.Errorf("the mocks are %v", got)
	}
	a, p := question("t_a.x id")
	if b := c.Block(a); b.Value(a, p).IsKnown() || b.Inputs(a, p).Complete {
		t.Error("a mock passes for the value")
	}
}

const recorded = `{
  "provider_config": {"aws": {"name": "aws", "version_constraint": "5.1.0"}},
  "root_module": {
    "variables": {"password": {"default": "in-default", "sensitive": true}},
    "resources": [{"mode": "managed", "type": "aws_vpc", "name": "main", "count_expression": {"constant_value": 1}}],
    "module_calls": {"m": {
      "expressions": {"vpc": {"references": ["aws_vpc.main[0].id", "aws_vpc.main[0]", "aws_vpc.main"]}},
      "module": {"variables": {"vpc": {}}, "resources": [{
        "mode": "managed", "type": "aws_security_group", "name": "x",
        "expressions": {"name": {"constant_value": "web"}, "vpc_id": {"references": ["var.vpc"]}}}]}}}}}`

func TestFromJSON(t *testing.T) {
	c, err := fromJSON([]byte(recorded))
	if err != nil {
		t.Fatal(err)
	}
	a := address("module.m.aws_security_group.x")
	b := c.Block(a)
	if in := b.Inputs(a, path("vpc_id")); spellReferences(in.References) != "aws_vpc.main[0]:id" || in.Complete {
		t.Errorf("vpc_id has the inputs %+v", in)
	}
	// The plan would not show a dynamic block that makes ingress.
	for p, want := range map[string]string{"name": "set", "description": "unset", "ingress": "unknown", "not_in_schema": "unknown"} {
		if got := sets(b, p); got != want {
			t.Errorf("%s is %s, want %s", p, got, want)
		}
	}
	if c.ProviderVersion("aws") != "5.1.0" || c.Block(address("aws_vpc.main")).Repeat != config.Count {
		t.Error("the version or the count is lost")
	}
	if secrets := c.Secrets(); len(secrets) != 1 || secrets[0].Text() != "in-default" {
		t.Errorf("there are %d secrets", len(secrets))
	}
}

func TestAConfigurationOfAnotherShapeDoesNotCostThePlan(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                                 "damaged",
		`{"root_module": {"resources": {}}}`: "damaged",
		`{"root_module": {"module_calls": {"m": 1}}}`:                                                                            "damaged",
		`{"root_module": {"resources": [{"type": "t_a", "name": ["x"]}]}}`:                                                       "partial",
		`{"root_module": {"resources": null}}`:                                                                                   "whole",
		`{"root_module": ` + strings.Repeat(`{"module_calls": {"m": {"module": `, 100) + "{}" + strings.Repeat("}}}", 100) + "}": "whole",
	} {
		got := "partial"
		if c, err := fromJSON([]byte(text)); err != nil {
			got = strings.TrimPrefix(err.Error(), "the plan's configuration is ")
		} else if c.Covers(address("t_a.x")) {
			got = "whole"
		}
		if got != want {
			t.Errorf("%.60s is %s, want %s", text, got, want)
		}
	}
}

// fromJSON reads the configuration of a JSON plan that has no more.
func fromJSON(text []byte) (*config.Config, error) {
	plans, _, err := jsonplan.Read(strings.NewReader(`{"format_version": "1.2", "configuration": `+string(text)+"}"), new(quota.Quota))
	if err != nil {
		return nil, err
	}
	return config.FromJSON(plans[0].Configuration)
}

func TestOrFillsInRegistryModules(t *testing.T) {
	fallback, _ := fromJSON([]byte(recorded))
	own := parse(t, `
locals { vpc = aws_vpc.other.id }
resource "aws_vpc" "other" {}
module "m" {
  source = "example/m/aws"
  vpc    = local.vpc
}`)
	c, a := own.Or(fallback), address("module.m.aws_security_group.x")
	if got := spellReferences(c.Block(a).Inputs(a, path("vpc_id")).References); got != "aws_vpc.other:id" {
		t.Errorf("vpc_id refers to %s", got)
	}
	if own.Block(a) != nil || c.Block(address("aws_vpc.main")) != nil || c.ProviderVersion("aws") != "5.1.0" {
		t.Error("the fallback gave too much or too little")
	}
}

func TestLiteral(t *testing.T) {
	for want, v := range map[string]plan.Value{
		`"a\n\"$${b}\" %%{c}"`:        plan.StringOf("a\n\"${b}\" %{c}"),
		`[1.50, true, null, {}]`:      plan.ListOf(plan.NumberOf("1.50"), plan.BoolOf(true), plan.Value{}, plan.ObjectOf()),
		`{ "a.b" = [], "for" = "x" }`: plan.ObjectOf(plan.Field{Name: "a.b", Value: plan.ListOf()}, plan.Field{Name: "for", Value: plan.StringOf("x")}),
		"":                            plan.ListOf(plan.StringOf("secret").AsSensitive()),
	} {
		if got := config.Literal(v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBlocksLeavesOutWhatHasNoAddress(t *testing.T) {
	for _, name := range []string{"", "a.b", "a[0]", "a b"} {
		if blocks := parse(t, `module "`+name+`" { source = "./m" }`+"\n"+sizedModule).Blocks(); blocks != nil {
			t.Errorf("module %q has the blocks %v", name, blocks)
		}
	}
}
