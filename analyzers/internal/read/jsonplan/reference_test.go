package jsonplan

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

func recordedPlans(tb testing.TB) []string {
	tb.Helper()
	files, err := filepath.Glob("../../../../testdata/cases/*/plan.json")
	if err != nil || len(files) == 0 {
		tb.Fatalf("no recorded plans: %v", err)
	}
	return files
}

func TestAgreesWithTerraformJSON(t *testing.T) {
	for _, file := range recordedPlans(t) {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			var want tfjson.Plan
			want.UseJSONNumber(true)
			if err := json.Unmarshal(data, &want); err != nil {
				t.Fatal(err)
			}
			plans, _, err := Read(bytes.NewReader(data), new(quota.Quota))
			if err != nil {
				t.Fatal(err)
			}
			got := plans[0].Resources
			if len(got) < len(want.ResourceChanges) {
				t.Fatalf("%d resources, want %d", len(got), len(want.ResourceChanges))
			}
			for i, change := range want.ResourceChanges {
				checkChange(t, got[i], change)
			}
			checkDrift(t, got, want.ResourceDrift)
		})
	}
}

func checkChange(t *testing.T, got *plan.Resource, want *tfjson.ResourceChange) {
	t.Helper()
	actions := want.Change.Actions
	action := plan.Action(actions[0])
	if actions.Replace() {
		action = plan.Replace
	}
	if got.Address.String() != want.Address || got.Action != action || got.CreateFirst != actions.CreateBeforeDestroy() ||
		got.Deposed != want.DeposedKey || got.Importing != (want.Change.Importing != nil) ||
		(got.MovedFrom == nil) != (want.PreviousAddress == "") || len(got.ReplacePaths) != len(want.Change.ReplacePaths) {
		t.Errorf("%s %v was read as %s %s", want.Address, actions, got.Address, got.Action)
	}
	checkValues(t, got.Before, got.After, want)
}

func checkDrift(t *testing.T, got []*plan.Resource, want []*tfjson.ResourceChange) {
	t.Helper()
	drift := map[string]*plan.Drift{}
	for _, r := range got {
		drift[r.Address.String()] = r.Drift
	}
	for _, change := range want {
		if found := drift[change.Address]; found != nil {
			checkValues(t, found.Recorded, found.Found, change)
		} else if !cmp.Equal(change.Change.Before, change.Change.After) {
			t.Errorf("%s lacks its drift", change.Address)
		}
	}
}

func checkValues(t *testing.T, before, after plan.Value, want *tfjson.ResourceChange) {
	t.Helper()
	c := want.Change
	if diff := cmp.Diff(fold(c.Before, nil, c.BeforeSensitive), plain(before)); diff != "" {
		t.Errorf("%s before (-want +got):\n%s", want.Address, diff)
	}
	if diff := cmp.Diff(fold(c.After, c.AfterUnknown, c.AfterSensitive), plain(after)); diff != "" {
		t.Errorf("%s after (-want +got):\n%s", want.Address, diff)
	}
}

type (
	unknown struct{}
	secret  struct{ Value any }
)

// fold walks the three trees of the format side by side.
func fold(value, unknowns, secrets any) any {
	if secrets == true {
		return secret{fold(value, unknowns, nil)}
	}
	if unknowns == true {
		return unknown{}
	}
	switch value := value.(type) {
	case map[string]any:
		unknowns, _ := unknowns.(map[string]any)
		secrets, _ := secrets.(map[string]any)
		folded := map[string]any{}
		for name, isUnknown := range unknowns {
			if isUnknown == true {
				value[name] = nil
			}
		}
		for name, member := range value {
			folded[name] = fold(member, unknowns[name], secrets[name])
		}
		return folded
	case []any:
		folded := []any{}
		for i, element := range value {
			folded = append(folded, fold(element, at(unknowns, i), at(secrets, i)))
		}
		return folded
	}
	return value
}

func at(list any, i int) any {
	if list, _ := list.([]any); i < len(list) {
		return list[i]
	}
	return nil
}

func plain(v plan.Value) any { return plainInside(v, false) }

func plainInside(v plan.Value, inSecret bool) any {
	if v.IsSensitive() && !inSecret {
		return secret{plainInside(v, true)}
	}
	switch v.Kind() {
	case plan.Object:
		object := map[string]any{}
		for name, member := range v.Fields() {
			object[name] = plainInside(member, inSecret)
		}
		return object
	case plan.List:
		list := []any{}
		for _, element := range v.Elements() {
			list = append(list, plainInside(element, inSecret))
		}
		return list
	case plan.String:
		return v.Text()
	case plan.Number:
		return json.Number(v.Text())
	case plan.Bool:
		return v.IsTrue()
	case plan.Null:
		return nil
	default:
		return unknown{}
	}
}
