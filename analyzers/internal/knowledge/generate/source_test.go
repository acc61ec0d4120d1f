package main

import (
	"maps"
	"slices"
	"testing"
)

const till = `package shop

func resourceTill() *schema.Resource {
	return &schema.Resource{
		Create: create, Read: read, Update: update,
		CustomizeDiff: customdiff.ForceNewIfChange("size", shrinks),
		Schema: map[string]*schema.Schema{
			"name":   {Type: schema.TypeString, Required: true, ForceNew: true},
			"size":   {Type: schema.TypeInt, Optional: true},
			"colour": {Type: schema.TypeString, Optional: true},
			"model":  {Type: schema.TypeString, Optional: true},
			"force":  {Type: schema.TypeBool, Optional: true},
			"serial": {Type: schema.TypeString, Computed: true},
			"drawer": {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"slots": {Type: schema.TypeInt, Optional: true},
			}}},
			"stand": {Type: schema.TypeList, Optional: true, ForceNew: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"height": {Type: schema.TypeInt, Optional: true},
			}}},
		},
	}
}

func create(d *schema.ResourceData) { d.Get("colour"); d.Get("model"); d.Get("force"); read(d) }
func read(d *schema.ResourceData)   { d.Set("colour", 0); d.Set("model", 0) }
func update(d *schema.ResourceData) { paint(d); d.Get("drawer.0.slots"); d.Get("stand"); read(d) }
func paint(d *schema.ResourceData)  { d.Get("colour") }
`

func TestArgumentsAreToldOnlyWhereTheSourceIsClear(t *testing.T) {
	got, err := argumentsIn([]byte(till))
	want := map[string]handling{"name": replaces, "colour": updates, "model": ignores, "drawer.slots": updates}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestMendsLastUntilTheNewestRelease(t *testing.T) {
	histories := map[string][]handling{
		"always":   {updates, updates, updates, updates},
		"dropped":  {replaces, replaces, unclear, updates},
		"returned": {replaces, updates, updates, replaces},
		"sent":     {updates, ignores, ignores, updates},
		"unsure":   {ignores, ignores, unclear, updates},
	}
	releases := make([]release, 4)
	for i := range releases {
		arguments := map[string]handling{}
		for path, history := range histories {
			arguments[path] = history[i]
		}
		releases[i].resources = map[string]resource{"till": {arguments: arguments}}
	}
	want := []mend{{"till", "dropped", replaces, 0, 3}, {"till", "sent", ignores, 1, 3}, {"till", "unsure", ignores, 0, 2}}
	if got := mends(releases); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
