package main

import (
	"maps"
	"strings"
	"testing"
)

const till = `package shop

import "example.com/shop/names"

var resources = map[string]*schema.Resource{"shop_till": traced(resourceTill()), "shop_tills": {Read: read}}

func traced(r *schema.Resource) *schema.Resource { return r }

func resourceTill() *schema.Resource {
	r := &schema.Resource{
		Create: create, Read: read, UpdateContext: update, Delete: remove,
		CustomizeDiff: customdiff.ForceNewIfChange("size", shrinks),
		Schema: mergeSchemas(common(true), map[string]*schema.Schema{
			"size":       {Type: schema.TypeInt, Optional: true},
			names.Colour: {Type: schema.TypeString, Optional: true},
			"model":      {Type: schema.TypeString, Optional: true},
			"wait":       {Type: schema.TypeBool, Optional: true},
			"purge":      {Type: schema.TypeBool, Optional: true},
			"serial":     {Type: schema.TypeString, Computed: true},
			"key":        {Type: schema.TypeString, Optional: true, WriteOnly: true},
			"drawer": {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"slots": {Type: schema.TypeInt, Optional: true},
			}}},
			"lock": {Type: schema.TypeList, Optional: true, ForceNew: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"code": {Type: schema.TypeInt, Optional: true},
			}}},
		}),
	}
	r.Schema["floor"] = &schema.Schema{Type: schema.TypeInt, Optional: true}
	return r
}

func common(isFixed bool) map[string]*schema.Schema {
	return map[string]*schema.Schema{"name": {Type: schema.TypeString, Required: true, ForceNew: isFixed}}
}

func create(d *schema.ResourceData) { send(names.Colour, "model", "wait", "purge", "lock.0.code"); read(d) }
func read(d *schema.ResourceData)   { d.Set("model", 1); d.Set("purge", 1); d.Set("lock", map[string]int{"code": 1}); d.Set("wait", d.Get("wait")) }
func remove(d *schema.ResourceData) { d.Get("purge") }

func update(d *schema.ResourceData) error {
	if d.HasChange("floor") {
		return fmt.Errorf("a till stays where it is")
	}
	resourceTill()
	apply(&painter{d})
	d.Get("drawer.0.slots")
	return read(d)
}

type painter struct{ D *schema.ResourceData }

func (p *painter) Paint()       { p.D.Get(names.Colour) }
func (p *painter) Build()       { p.D.Get("model") }
func apply(p interface{ Paint() }) { p.Paint() }
`

const frameworkTill = `package shop

type model struct {
	Colour string "tfsdk:\"colour\""
	Kind   string "tfsdk:\"model\""
	Floor  string "tfsdk:\"floor\""
}

type till struct{}

func (r *till) Metadata() { resp.TypeName = req.ProviderTypeName + "_till" }

func (r *till) Schema() {
	resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
		"colour": schema.StringAttribute{Optional: true},
		"model":  schema.StringAttribute{Optional: true},
		"floor":  schema.StringAttribute{Optional: true},
		"size":   schema.StringAttribute{Optional: true, PlanModifiers: []planmodifier.String{ifItShrinks()}},
		"stand": schema.SingleNestedAttribute{
			Optional:      true,
			PlanModifiers: []planmodifier.Object{objectplanmodifier.RequiresReplace()},
			Attributes:    map[string]schema.Attribute{"height": schema.Int64Attribute{Optional: true}},
		},
	}}
}

func (r *till) Create() { var plan model; r.client.Create(plan.Colour, plan.Kind) }
func (r *till) Read()   { state.Kind = "" }

func (r *till) Update() {
	var plan, state model
	if !plan.Floor.Equal(state.Floor) {
		resp.Diagnostics.AddError("A till stays where it is", "")
		return
	}
	r.client.Create(plan.Colour)
}
`

const typedTill = `package shop

type Model struct {
	Colour string "tfschema:\"colour\""
}

func (Till) ResourceType() string                 { return "shop_till" }
func (Till) Arguments() map[string]*schema.Schema { return map[string]*schema.Schema{"colour": {Optional: true}} }
func (Till) Create()                              {}

func (Till) Update() sdk.ResourceFunc {
	return sdk.ResourceFunc{Func: func() error {
		if err := client.Paint(till.Colour); err != nil {
			return fmt.Errorf("paint: %w", err)
		}
		return nil
	}}
}
`

func handlingsIn(source string) map[string]handling {
	files := []*file{parseFile("shop/till.go", []byte(source)), parseFile("names/names.go", []byte(`package names; const Colour = "colour"`))}
	all := map[string]handling{}
	for path, a := range newProgram("shop", "example.com/shop", files).resourceTypes()["shop_till"].arguments {
		all[path] = a.handling
	}
	return all
}

func TestArgumentsAreToldOnlyWhereTheSourceIsClear(t *testing.T) {
	for source, want := range map[string]map[string]handling{
		till: {
			"name": replaces, "size": unclear, "colour": updates, "model": ignores, "wait": updates, "purge": plansUpdate,
			"drawer": updates, "drawer.slots": updates, "lock": unclear, "lock.code": ignores, "floor": refuses,
		},
		frameworkTill: {"colour": updates, "model": ignores, "floor": refuses, "size": unclear, "stand": replaces, "stand.height": replaces},
		typedTill:     {"colour": updates},
	} {
		if got := handlingsIn(source); !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAnUpdateUnderANewParentIsMisdirected(t *testing.T) {
	source := strings.NewReplacer(`"purge":      {Type: schema.TypeBool, Optional`, `"shop_id": {Required`, `"purge"`, `"shop_id"`,
		`d.Get("wait")`, `d.Get("shop_id")`).Replace(till)
	if got := handlingsIn(source)["shop_id"]; got != misdirects {
		t.Errorf("got %v", got)
	}
	moving := strings.Replace(source, "\tresourceTill()\n", "move(d.GetChange(\"shop_id\"))\n", 1)
	if got := handlingsIn(moving)["shop_id"]; got != updates {
		t.Errorf("with the old parent at hand: got %v", got)
	}
}

func TestAResourceWithoutAnUpdateRefusesNothingIfTheProviderAddsOne(t *testing.T) {
	source := strings.Replace(till, "UpdateContext: update,", "", 1) + "func wrap(r *schema.Resource) { r.Update = schema.Noop }"
	p := newProgram("shop", "example.com/shop", []*file{parseFile("provider.go", []byte(source))})
	if got := p.resourceTypes()["shop_till"].arguments["model"].handling; got != ignores {
		t.Errorf("got %v", got)
	}
}

func TestHandlingFollowsTheSource(t *testing.T) {
	const guard = `d.HasChange("floor")`
	for name, test := range map[string]struct {
		source, old, new, path string
		want                   handling
	}{
		"no update":                 {till, "UpdateContext: update,", "", "lock.code", refuses},
		"an update that only fails": {till, "UpdateContext: update", `Update: func() error { return errors.New("no") }`, "colour", refuses},
		"all but some are refused":  {till, guard, `d.HasChangesExcept(names.Colour)`, "floor", refuses},
		"the exception":             {till, guard, `d.HasChangesExcept(names.Colour)`, "colour", updates},
		"an unknown exception":      {till, guard, `d.HasChangesExcept(other.Names...)`, "colour", updates},
		"refused for some values":   {till, guard, guard + " && isHigh", "floor", updates},
		"refused after a success":   {till, "if " + guard, "if isSmall { return nil }; if " + guard, "floor", updates},
		"sent only with another":    {till, "apply(&painter{d})", `if d.HasChange("size") { d.Get("model") }`, "model", ignores},
		"sent on its own change":    {till, "apply(&painter{d})", `if d.HasChanges("size", "model") { d.Get("model") }`, "model", updates},
		"its block is passed on":    {till, "apply(&painter{d})", `send(d.Get("lock"))`, "lock.code", plansUpdate},
		"only its sibling is sent": {
			strings.Replace(till, `"code": {Type`, `"brand": {Optional: true}, "code": {Type`, 1),
			"apply(&painter{d})", `d.Get("lock.0.brand")`, "lock.code", ignores,
		},
		"named in a key":               {till, "apply(&painter{d})", `send(map[any]int{d.Get("model"): 1})`, "model", updates},
		"replaced for some values":     {till, `IfChange("size"`, `IfChange(fmt.Sprintf("drawer.%d.slots", i)`, "drawer.slots", unclear},
		"a block that may be empty":    {till, `"slots": {Type: schema.TypeInt, Optional`, `"slots": {ForceNew: true, Optional`, "drawer", unclear},
		"a block that cannot be":       {till, `"slots": {Type: schema.TypeInt, Optional`, `"slots": {ForceNew: true, Required`, "drawer", replaces},
		"what only says where it is":   {till, `d.Get("wait")`, `d.Get("purge")`, "purge", plansUpdate},
		"a schema is patched":          {till, "\treturn r\n", "r.Schema[\"model\"].ForceNew = true; return r\n", "model", unclear},
		"any schema may be patched":    {till, "\treturn r\n", "for _, s := range r.Schema { s.ForceNew = true }; return r\n", "model", absent},
		"the plan passes a value on":   {till, `customdiff.ForceNewIfChange("size", shrinks)`, `copyToHash("model")`, "model", plansUpdate},
		"a model that is sent whole":   {frameworkTill, `tfsdk:\"model\"`, `tfsdk:\"model\" json:\"kind\"`, "model", updates},
		"a model that is reflected on": {frameworkTill, "Create(plan.Colour)\n", "Create(reflect.ValueOf(plan))\n", "model", plansUpdate},
		"named where it is registered": {
			frameworkTill, `func (r *till) Metadata() { resp.TypeName = req.ProviderTypeName + "_till" }`,
			`var all = []Entry{{Factory: build, TypeName: "shop_till"}}; func build() (Resource, error) { r := &counter{}; return r, nil }
			func (r *counter) Create() {}
			func (r *counter) Schema() { resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{"width": schema.Int64Attribute{Required: true}}} }`,
			"width", plansUpdate,
		},
		"a name that means itself": {till, "\treturn r\n", "r := r(); return resourceTill()\n", "model", absent},
		"a list of refused names": {
			till, "\tresourceTill()\n", "for _, k := range []string{\"model\"} { if d.HasChange(k) { return diag.Errorf(k) } }\n", "model", refuses,
		},
	} {
		if !strings.Contains(test.source, test.old) {
			t.Fatalf("%s: the source lacks %q", name, test.old)
		}
		if got := handlingsIn(strings.Replace(test.source, test.old, test.new, 1))[test.path]; got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
