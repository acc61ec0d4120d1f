package analyzers_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/replan-bot/replan/analyzers"
)

func ExampleRead() {
	for _, input := range []string{
		"No changes. Your infrastructure matches the configuration.",
		`{"format_version": "1.2", "resource_changes": []}`,
		"Compiled 12 files.",
	} {
		switch plans, err := analyzers.Read(strings.NewReader(input)); {
		case errors.Is(err, analyzers.ErrNoPlan):
			fmt.Println("no plan")
		case err != nil:
			fmt.Println("unreadable:", err)
		default:
			fmt.Println(plans[0].Form())
		}
	}
	// Output:
	// text
	// json
	// no plan
}

func TestPrintingAPlanShowsNoValue(t *testing.T) {
	plans, err := analyzers.Read(strings.NewReader(`{"format_version":"1.2","variables":{"v":{"value":"hunter22"}},"planned_values":{}}`))
	if err != nil {
		t.Fatal(err)
	}
	if printed := fmt.Sprintf("%v %+v %#v", plans[0], *plans[0], plans[0]); strings.Contains(printed, "hunter22") {
		t.Error(printed)
	}
}

func TestConfigurationPastALimitCostsOnlyDetail(t *testing.T) {
	plans, err := analyzers.Read(strings.NewReader("No changes. Your infrastructure matches the configuration."))
	if err != nil {
		t.Fatal(err)
	}
	opts := analyzers.Options{Head: fstest.MapFS{"main.tf": {Data: []byte(`module "m" { source = "./" }`)}}}
	r, err := analyzers.Explain(t.Context(), plans[0], opts)
	if err != nil || r.Errored || !strings.Contains(fmt.Sprint(r.Notes), "calls itself") {
		t.Errorf("got %+v and %v", r, err)
	}
	opts.RequireConfiguration = true
	if _, err := analyzers.Explain(t.Context(), plans[0], opts); err == nil {
		t.Error("a required configuration is left out")
	}
}
