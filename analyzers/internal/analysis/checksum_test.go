package analysis_test

import (
	"fmt"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
)

func TestAPairOfChecksumsIsContentChanged(t *testing.T) {
	md5 := [2]string{"0cc175b9c0f1b6a831c399e269772661", "92eb5ffee6ae2fec3ad71c777531578f"}
	sha1 := [2]string{"86f7e437faa5a7fce15d1ddcb9eaeaea377667b8", "e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98"}
	base64 := [2]string{"ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=", "PiPoFgA5WUoziU9lZOGxNIu9egCI1CxKy3PurtWcAJ0="}
	for _, test := range []struct {
		state  string
		values [2]string
		want   bool
	}{
		{"source_code_hash: %q", base64, true},
		{"etag: %q", md5, true},
		{"triggers: {redeployment: %q}", sha1, true},
		{"triggers: {zone_id: %q}", md5, false},
		{"zone_id: %q", md5, false},
		{"commit_hash: %q", sha1, false},
		{"hash_key: %q", [2]string{"user", "team"}, false},
	} {
		update := at.Update("acme_app.a", fmt.Sprintf(test.state, test.values[0]), fmt.Sprintf(test.state, test.values[1]))
		r, err := analysis.NewDriver(at.Case{Plan: at.Plan(update)}.Model(t)).Report(t.Context(), "", nil)
		if err != nil {
			t.Fatal(err)
		}
		if d := r.Changes[0].Differences[0]; (d.Summary == "content changed") != test.want {
			t.Errorf("%s: got %+v", test.state, d)
		}
	}
}
