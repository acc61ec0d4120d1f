package knowledge

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func printed(resourceType, block string) string {
	return `{"format_version":"1.0","provider_schemas":{"example.com/acme/shop":{"resource_schemas":{"` + resourceType + `":{"block":` + block + `}}}}}`
}

var shopSchema = printed("shop_till", `{"attributes":{"pin":{"type":"string","sensitive":true},"lanes":{"type":["set","number"]}}}`)

func packed(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	w.Close()
	return out.String()
}

func TestOwnSchemasDescribeTypes(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(shopSchema)
	for name, content := range map[string]string{"a.schema.json": shopSchema, "a.schema.json.gz": packed(shopSchema), "windows.schema.json": utf16} {
		set, err := Load(fstest.MapFS{name: {Data: []byte(content)}, "other.json": {Data: []byte("no schema")}})
		if err != nil {
			t.Fatal(err)
		}
		root := NewCatalog(set, nil).Of(plan.Address{Type: "shop_till"}).Root
		if !root.Child("pin").Secret || !root.Child("lanes").Schema.IsSet() {
			t.Errorf("%s: the type has the attributes %q", name, root.Schema.Names())
		}
	}
}

func TestOwnSchemasCannotUnmaskAnIndexedSecret(t *testing.T) {
	set, err := Load(fstest.MapFS{"a.schema.json": {Data: []byte(printed("aws_db_instance", `{"attributes":{"password":{"type":"string"}}}`))}})
	if err != nil {
		t.Fatal(err)
	}
	if !NewCatalog(set, nil).Of(plan.Address{Type: "aws_db_instance"}).Root.Child("password").Schema.IsSensitive() {
		t.Error("the password is not sensitive")
	}
}

func TestFaultySchemasAreRefused(t *testing.T) {
	deep := strings.Repeat(`["list",`, 200) + `"string"` + strings.Repeat("]", 200)
	for content, want := range map[string]string{
		"":                       "unexpected end",
		`{"planned_values": {}}`: "no provider_schemas",
		printed("a_b", "null"):   "not described",
		printed("a_b", `{"attributes":{"a":{}}}`):                "not described",
		printed("a_b", `{"block_types":{"a":null}}`):             "not described",
		printed("a_b", `{"attributes":{"a":{"type":"word"}}}`):   `the schema of "a_b"`,
		printed("a_b", `{"attributes":{"a":{"type":`+deep+`}}}`): "levels deep",
		strings.Repeat(" ", maxSchemaSize+1):                     "32 MiB at most",
	} {
		_, err := Load(fstest.MapFS{"a.schema.json": {Data: []byte(content)}})
		if err == nil || !strings.HasPrefix(err.Error(), "a.schema.json:1: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %s", content, err, want)
		}
	}
}

func TestNamesAreCheckedOnlyWhereTheVersionIsCovered(t *testing.T) {
	for resourceType, isChecked := range map[string]bool{"shop_till": true, "github_repository": false} {
		source := strings.Replace(fact("secret = true"), `"*"`, `"`+resourceType+`"`, 1)
		set, err := Load(fstest.MapFS{"a.hcl": {Data: []byte(source)}, "a.schema.json": {Data: []byte(shopSchema)}})
		if err != nil {
			t.Fatal(err)
		}
		if problems := set.Facts[0].Check(SchemasFor(set)); (problems != nil) != isChecked {
			t.Errorf("%s: got %q", resourceType, problems)
		}
	}
}
