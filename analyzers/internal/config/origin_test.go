package config_test

import (
	"fmt"
	"testing"
)

func TestJSONPlanTellsProvidersAndRemoteModules(t *testing.T) {
	t.Parallel()
	const module = `"module": {"resources": [{"mode": "managed", "type": "t_a", "name": "x", "provider_config_key": %q}]}`
	c, err := fromJSON(fmt.Appendf(nil, `{"root_module": {"module_calls": {
		"far": {"source": "acme/m/t", `+module+`}, "near": {"source": "./m", `+module+`}}}}`, "t.west", "near:t"))
	if err != nil {
		t.Fatal(err)
	}
	for asked, want := range map[string]string{"module.far.t_a.x": "t.west true", "module.near.t_a.x": " false"} {
		a := address(asked)
		if got := fmt.Sprintf("%s %t", c.Provider(a).Name, c.IsRemote(a)); got != want || c.ShowsLifecycle(a) {
			t.Errorf("%s: got %q, want %q and no lifecycle", asked, got, want)
		}
	}
}

func TestProviderSettingsOfAJSONPlan(t *testing.T) {
	t.Parallel()
	c, err := fromJSON([]byte(`{"provider_config": {"t.west": {"name": "t", "expressions": {"region": {"constant_value": "west"}}}},
		"root_module": {"resources": [{"mode": "managed", "type": "t_a", "name": "x", "provider_config_key": "t.west"}]}}`))
	settings := c.Provider(address("t_a.x[0]")).Settings
	if err != nil || settings.Get("region").Text() != "west" || !settings.IsPartial() {
		t.Errorf("got %v, or not the region alone", err)
	}
}
