package intake

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

func TestBadInputNamesItsCauseAndCure(t *testing.T) {
	json, binary := recorded("changes.json"), recorded("changes.tfplan")
	refused := func(file string) string { return contentOf("testdata/refused/" + file) }
	half := func(s string) string { return s[:len(s)/2] }
	flipped := func(s string) string { return half(s) + "\x00\xff" + s[len(s)/2+2:] }
	locked := []byte(zipped("plan", json))
	locked[strings.LastIndex(string(locked), "PK\x01\x02")+8] |= 1
	for name, c := range map[string]struct {
		input, cause, cure string
		noPlan             bool
	}{
		"empty":               {"", "is empty", "again", true},
		"blank":               {"\ufeff \r\n", "is empty", "again", true},
		"empty gzip":          {gzipped(""), "is empty", "again", true},
		"state":               {refused("state.json"), "a state file", "-out=tfplan", true},
		"shown state":         {refused("shown-state.json"), "this is the state", "show -json tfplan", true},
		"shown empty state":   {refused("shown-empty-state.json"), "this is the state", "show -json tfplan", true},
		"shown state in log":  {logged(refused("shown-state.json")), "this is the state", "show -json tfplan", true},
		"remote plan":         {`{"remote_plan_format":1,"run_id":"` + secret + `"}`, "HCP Terraform", "show -json", true},
		"other JSON":          {`{"name":"` + secret + `"}`, "something else", "show -json", true},
		"prose":               {"The password is " + secret, "no Terraform plan", "terraform plan", true},
		"program":             {"\x7fELF\x00" + secret, "neither a binary plan nor text", "show -json", true},
		"zstd":                {"\x28\xb5\x2f\xfd" + secret, "compressed", "unpack it", true},
		"encrypted by a tool": {"Salted__" + secret, "encrypted", "decrypt it", true},
		"archive of others":   {zipped(secret, "text"), "no file in the archive", "pack the output", true},
		"encrypted":           {refused("encrypted.tfplan"), "encrypted by OpenTofu", "tofu show -json", false},
		"encrypted in a zip":  {zipped("a", "text", secret, refused("encrypted.tfplan")), "encrypted by OpenTofu", "tofu show -json", false},
		"old binary":          {refused("terraform-0.11.tfplan"), "0.11 or older", "terraform show", false},
		"JSON cut off":        {half(json), "cut off", "again", false},
		"JSON cut off in log": {logged(half(json)), "JSON plan is", "show -json", false},
		"JSON damaged":        {strings.Replace(json, `"`+secret+`"`, secret, 1), "damaged after byte", "straight to a file", false},
		"JSON in Latin-1":     {strings.ReplaceAll(json, "ü", "\xfc"), "neither UTF-8", "as UTF-8", false},
		"JSON of the future":  {strings.Replace(json, `"1.2"`, `"2.0"`, 1), "newer", "upgrade", false},
		"binary cut off":      {half(binary), "binary plan is cut off", "byte for byte", false},
		"binary damaged":      {binary[:200] + "\x00\xff" + binary[202:], "damaged", "byte for byte", false},
		"gzip cut off":        {half(gzipped(json)), "archive is cut off", "again", false},
		"gzip damaged":        {flipped(gzipped(json)), "damaged", "", false},
		"zip cut off":         {half(zipped("plan", json)), "archive is cut off", "again", false},
		"tar cut off":         {half(tarred("plan", json)), "archive is cut off", "again", false},
		"zip with a password": {string(locked), "password", "unpack it", false},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read(strings.NewReader(c.input))
			if err == nil {
				t.Fatal("no error")
			}
			if message := err.Error(); !strings.Contains(message, c.cause) || !strings.Contains(message, c.cure) || strings.Contains(message, secret) {
				t.Errorf("got %q, want %q and %q", message, c.cause, c.cure)
			}
			if errors.Is(err, plan.ErrNoPlan) != c.noPlan {
				t.Errorf("%q: want ErrNoPlan to be %t", err, c.noPlan)
			}
		})
	}
}

// A wrong checksum comes after the content, which may well read as a plan.
func TestDamageAfterTheContentIsNoticed(t *testing.T) {
	for _, content := range []string{recorded("changes.json"), recorded("changes.txt"), tarred("plan", recorded("changes.json"))} {
		packed := []byte(gzipped(content))
		packed[len(packed)-5]++
		plans, err := Read(strings.NewReader(string(packed)))
		if err == nil && !slices.ContainsFunc(plans, func(p *plan.Plan) bool { return len(p.Problems) > 0 }) {
			t.Errorf("%.10q passes as sound", content)
		}
	}
}

// endless repeats a text for ever.
func endless(text string) io.Reader {
	return &repeater{block: strings.Repeat(text, 1+4096/len(text))}
}

type repeater struct{ block, rest string }

func (r *repeater) Read(p []byte) (int, error) {
	if r.rest == "" {
		r.rest = r.block
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

func TestLimitsRefuseEarly(t *testing.T) {
	const (
		changes = `{"format_version":"1.2","resource_changes":[`
		value   = changes + `{"address":"a_b.c","change":{"after":`
		// allocationCap bounds all memory that a refusal asks for, whether or not it is freed again.
		allocationCap = 512 << 20
	)
	nested := "plan"
	for range quota.MaxArchiveDepth + 1 {
		nested = gzipped(nested)
	}
	filler := strings.Repeat("a", 1<<20)
	text := strings.NewReader
	for name, c := range map[string]struct {
		input io.Reader
		want  string
	}{
		"zip bomb":            {text(zipped("a", strings.Repeat(filler, 64))), "times its size"},
		"gzip bomb":           {text(gzipped(strings.Repeat(gzipped(filler), 4096))), "times its size"},
		"nested archives":     {text(nested), "archives are nested"},
		"many files":          {text("PK\x03\x04" + strings.Repeat("PK\x01\x02", quota.MaxFiles+1)), "files"},
		"brackets in a value": {io.MultiReader(text(value), endless("[")), "levels deep"},
		"brackets elsewhere":  {io.MultiReader(text(changes+`],"configuration":`), endless("[")), "levels deep"},
		"endless list":        {io.MultiReader(text(value+"["), endless("1,")), "members"},
		"endless changes":     {io.MultiReader(text(changes), endless("{},")), "memory"},
		"endless plans":       {endless(changes + "]}"), "plans"},
		"countless lines":     {text("a" + strings.Repeat("\n", 11<<20)), "memory"},
	} {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := Read(c.input)
			runtime.ReadMemStats(&after)
			if !errors.Is(err, quota.ErrExceeded) || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > allocationCap {
				t.Errorf("it took %d MiB", allocated>>20)
			}
		})
	}
}
