package respelled

import (
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

import at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"

func TestAnalyzer(t *testing.T) {
	const head = `resource "x_role" "r" { ttl = "72h" }`
	edited := func(before, after string) []*plan.Resource {
		return at.Plan(at.Update("x_role.r", "ttl: "+before, "ttl: "+after))
	}
	alike := edited("a", "a")
	alike[0].Before = alike[0].Before.With("ttl", plan.AlikeValue())
	alike[0].After = alike[0].Before
	at.Check(t, Analyzer, map[string]at.Case{
		"an update":                            {Plan: edited("'259200'", "72h"), Head: head, Base: head, Want: []string{"note no-op x_role.r: `ttl` differs only in the unit of a duration…ttl = \"259200\""}},
		"the pull request makes it":            {Plan: edited("'259200'", "72h"), Head: head, Base: `resource "x_role" "r" { ttl = "259200" }`},
		"nobody has changed the case":          {Plan: edited("72H", "72h"), Head: head, Base: head, Want: []string{"note no-op…only in letter case"}},
		"the author may have changed the case": {Plan: edited("Prod", "prod")},
		"nobody changes that of a keyword":     {Plan: at.Plan(at.Update("x_role.r", "protocol: TCP", "protocol: tcp")), Want: []string{"note no-op…only in letter case"}},
		"unless it is a tag":                   {Plan: at.Plan(at.Update("x_role.r", "tags: {type: WEB}", "tags: {type: web}"))},
		"nor that of an address":               {Plan: edited("'aa:bb:cc:dd:ee:ff'", "'AA:BB:CC:DD:EE:FF'"), Want: []string{"note no-op…only in letter case"}},
		"a zero goes":                          {Plan: edited("'0'", "null"), Want: []string{"note no-op…whether an empty value is written"}},
		"a zero may be meant":                  {Plan: edited("null", "false")},
		"a document is indented":               {Plan: edited(`'{"a":1}'`, `'{ "a": 1 }'`), Want: []string{"note no-op…the white space of a document"}},
		"someone has changed the order":        {Plan: edited("[b, a]", "[a, b]"), Want: []string{"note list-shift…The order of `ttl` changes…may matter"}},
		"the author has":                       {Plan: edited("[b, a]", "[a, b]"), Head: `resource "x_role" "r" { ttl = ["a", "b"] }`, Base: `resource "x_role" "r" { ttl = ["b", "a"] }`},
		"a blank line":                         {Plan: edited(`"a\nb\nc\n"`, `"a\nb\n\nc\n"`), Want: []string{"note no-op…only in blank lines"}},
		"the sides print alike":                {Plan: alike, Want: []string{"note no-op…what Terraform does not print…`chomp()`"}},
		"an empty block":                       {Plan: edited("[]", "[{}]"), Want: []string{"note no-op…whether an empty value is written…Leave `ttl` out"}},
		"in a remote module": {
			Plan: at.Plan(at.Update("module.m.x_role.r", "ttl: []", "ttl: [{}]")), Head: `module "m" { source = "example/m/x" }`,
			Want: []string{"note no-op…| If the module has a variable for `ttl`"},
		},
		"an empty document":      {Plan: edited("null", "'{}'"), Head: head, Base: head, Want: []string{"note no-op…whether an empty value is written"}},
		"a blank for nothing":    {Plan: edited("' '", "null"), Head: head, Base: head, Want: []string{"note no-op…whether an empty value is written"}},
		"a document reformatted": {Plan: edited(`'{"b":1,"a":2}'`, `'{ "a": 2, "b": 1 }'`), Head: head, Base: head, Want: []string{"note no-op…the format of a document"}},
		"a query on other lines": {Plan: edited(`"select a\nfrom b\n"`, `"select a from b\n"`), Head: head, Base: head, Want: []string{"note no-op…only in white space"}},
		"one value or a list":    {Plan: edited(`'{"a":["x"]}'`, `'{"a":"x"}'`), Head: head, Base: head, Want: []string{"note no-op…written as a list"}},
		"texts that are sorted anew and quoted": {
			Plan: edited(`['"a"', '"b"', c]`, "[c, b, a]"), Head: head, Base: head, Want: []string{"note no-op…quotation marks"},
		},
		"one of them is another":          {Plan: at.Plan(at.Update("x_role.r", `ttl: ['"a"', '"b"']`, "ttl: [b, z]")), Head: head, Base: head},
		"the refresh finds another order": {Plan: at.Plan(at.Drifted(edited("[b, a]", "[a, b]")[0], "ttl: [a, b]")), Want: []string{"note no-op…only in order"}},
		"someone has respelled a tag":     {Plan: at.Plan(at.Drifted(at.Update("aws_vpc.v", "tags: {a: Prod}", "tags: {a: prod}"), "tags: {a: prod}"))},
		"a project's number": {
			Plan: at.Plan(at.Update("x_role.r", "project: '4711'", "project: shop")), Head: head, Base: head, Want: []string{"note no-op…by its number"},
		},
		"a secret": {
			Plan: at.Plan(at.Update("x_role.r", `password: "Zq81kdm2Zq81"`, `password: "Zq81kdm2Zq81\n"`)), Head: head, Base: head,
			Want: []string{"note no-op x_role.r: `password` differs only in how the secret is written"},
		},
		"one empty block for another": {Plan: at.Plan(at.Update("x_rule.r", "allow: [{}], block: []", "allow: [], block: [{}]"))},
		"a name and its id": {
			Plan: append(edited("'4821'", "platform"), at.Keep("x_team.t", "id: '4821', slug: platform")),
			Want: []string{"note no-op…by its name or by its id"},
		},
		"an object whose id is its name gets another": {Plan: at.Plan(at.Update("x_team.t", "id: a, name: a", "name: b"))},
		"a replacement for a path needs no base": {
			Plan: at.Plan(at.Replace("x_role.r", "network: projects/p/networks/main", "network: main", "network")), Want: []string{"warning needless-replace…how much of one path"},
		},
		"one for a file's does":   {Plan: at.Plan(at.Replace("x_role.r", "file: conf/main", "file: main", "file"))},
		"the cloud escapes":       {Plan: edited("'R&amp;D &#40;EU&#41;'", "'R&D (EU)'"), Want: []string{"note no-op…how characters are escaped…may escape them again"}},
		"bytes for gigabytes":     {Plan: edited("21474836480", "20"), Head: head, Base: head, Want: []string{"note no-op…the unit of a number…Look up the argument's unit"}},
		"the author may":          {Plan: edited("'R&D'", "'R&amp;D'")},
		"a record's zone":         {Plan: at.Plan(at.Update("x_record.r", "name: www.example.com", "name: www")), Want: []string{"note no-op…the name of the zone"}},
		"its apex":                {Plan: at.Plan(at.Update("x_record.r", "name: example.com", "name: '@'")), Want: []string{"note no-op…the name of the zone"}},
		"another host":            {Plan: at.Plan(at.Update("x_record.r", "name: www.example.com", "name: '@'"))},
		"another level":           {Plan: at.Plan(at.Update("x_record.r", "name: www.eu", "name: www"))},
		"a list with commas":      {Plan: edited("'eth2,eth1'", "'eth1,eth2'"), Want: []string{"note list-shift…The order of `ttl` changes"}},
		"coordinates":             {Plan: edited("'48.1,11.5'", "'11.5,48.1'")},
		"arguments are reordered": {Plan: at.Plan(at.Update("x_role.r", "args: [b, a]", "args: [a, b]"))},
		"a replacement": {
			Plan: at.Plan(at.Replace("x_role.r", "ttl: 'projects/p/72h'", "ttl: 72h", "ttl")), Head: head, Base: head,
			Want: []string{"warning needless-replace x_role.r: Apply replaces the resource although `ttl` differs only in how much"},
		},
	})
}

func TestSpellings(t *testing.T) {
	for want, pairs := range map[bool][][2]string{
		true: {
			{"1", "true"}, {"OFF", "0"}, {"2", "2.0"}, {"1000m", "1"}, {"1Gi", "1024Mi"}, {"90s", "1m30s"}, {"PT1H", "PT60M"}, {"2d", "48h"},
			{"2026-01-05T10:00:00+02:00", "2026-01-05T08:00:00Z"}, {"10.0.0.1", "10.0.0.1/32"}, {"2001:db8:0::1", "2001:db8::1"},
			{"a.example.", "a.example"}, {"text\n", "text"}, {"West Europe", "westeurope"}, {"arn:aws:ec2:r:1:instance/i-1", "i-1"}, {"8.0.35", "8.0"},
			{"1GB", "1024 MB"}, {"1w", "168h"}, {"3:00", "03:00:00"}, {"2026-01-05", "2026-01-05T00:00:00.000Z"}, {"0.1", "0.10000000149"}, {"80", "80-80"},
			{"10 mx.example.", "10 mx.example"}, {"a\r\nb", "a\nb"}, {`"v=1 a" "b"`, "v=1 ab"}, {"a: 1 # one\nb: 2", `{"a":1,"b":2}`}, {"<a  b='1'/>", `<a b="1"></a>`},
			{"https://A.example:443/a%20b/", "a.example/a b"}, {"b, a", "a,b"}, {"b##a", "a##b"}, {"aGVsbG8=", "hello"}, {"projects/4711/keys/k", "projects/shop/keys/k"},
			{"https://x.example/v1/projects/p/n", "https://x.example/beta/projects/p/n"}, {"arn:aws:logs:r:1:g:*", "arn:aws:logs:r:1:g"}, {"1.29.3-gke.1", "1.29.3"},
			{"v1.2", "1.2"}, {"VARCHAR(16777216)", "varchar"}, {"DB.SCHEMA.T", "t"}, {"Enabled", "true"},
			{"21474836480", "20"}, {"300", "300000"}, {"10.0.0.0/24", "10.0.0.5/24"}, {"-1", "ALL"}, {"1-3,5", "1, 2, 3, 5"}, {"docker.io/library/nginx:latest", "nginx"},
			{"a > b", `a \u003e b`}, {"R&D", "R&amp;D"}, {`\052.example.com`, "*.example.com"},
			{"ssh-ed25519 AAAAC3Nz", "ssh-ed25519 AAAAC3Nz ann@laptop\n"},
		},
		false: {
			{"1", "false"}, {"2", "true"}, {"1.10", "1.1"}, {"1G", "1Mi"}, {"60", "60m"}, {"P1M", "PT1M"}, {"10.0.0.0/8", "10.0.0.0/16"}, {"1-12", "11-2"},
			{"db-1", "db-11"}, {"a/bc", "c"}, {"8.0.35", "8.0.3"}, {"9007199254740993", "9007199254740992"},
			{"1.2.3", "2.3"}, {"0 5 * * *", "5 0 * * *"}, {"1 12", "11 2"}, {"http://a.example", "https://a.example"}, {"projects/1/k", "projects/2/k"},
			{"1", "1000"}, {"10.0.0.5/24", "10.0.0.0/24"}, {"10.0.0.4/24", "10.0.0.5/24"}, {"1-3,5", "1-5"}, {"6", "udp"}, {"10.0.0.0 255.0.255.0", "10.0.0.0/0"},
			{"web", "web-2"}, {"16777217", "16777216"}, {"500m", "500M1"}, {"/", "a"}, {"ssh-rsa AAAA ann", "ssh-rsa BBBB ann"}, {"ssh-rsa AAAA ann", "ssh-rsa AAAA ann\nssh-rsa BBBB bob"},
		},
	} {
		for _, pair := range pairs {
			if _, got := spellingOf(pair[0], pair[1], true); got != want {
				t.Errorf("%q look like one value: got %t", pair, got)
			}
		}
	}
}

func TestSpellingsThatNeedNoBase(t *testing.T) {
	fifty := strings.Repeat("é", 50)
	const pem = "-----BEGIN CERTIFICATE-----\r\nMIIB\r\nszCC\r\n-----END CERTIFICATE-----\r\n"
	const id = "6f1c2b0e-8d3a-4c55-9a7e-1b2c3d4e5f60"
	for pair, want := range map[[2]string]bool{
		{"https://a.example/", "https://a.example"}: true, {"https://a.example/b/", "https://a.example/b"}: false,
		{"6", "TCP"}: true, {"10.0.0.0 255.255.255.0", "10.0.0.0/24"}: true, {"aabb.ccdd.eeff", "AA:BB:CC:DD:EE:FF"}: true, {"0.30000001192", "0.3"}: true,
		{fifty, fifty + " more"}: true, {fifty + "a", fifty + "a more"}: false, {fifty + " more", fifty}: false, {"any", "0.0.0.0/0"}: false,
		{"MIIBszCC", pem}: true, {"MIIBszCD", pem}: false, {pem, pem + pem}: false,
		{"zone-1/" + id, id}: true, {"zone-1/web", "web"}: false,
		{"b: x\na: [1]\n", "\"a\":\n- 1\n\"b\": \"x\"\n"}: true, {"a: 1\nb: 2\n", "a: 2\nb: 1\n"}: false, {"a: 1\nb: 2\n", "a: '1'\nb: 2\n"}: false,
		{"a: no\nb: 2\n", "a: 'no'\nb: 2\n"}: false, {"a: 22:22\nb: 2\n", "a: '22:22'\nb: 2\n"}: false, {"a: 1 # 1\nb: 2\n", "a: 1 # 2\nb: 2\n"}: false,
		{"a: 1\n---\nb: 2\n", "a: 1\n---\nb: 3\n"}: false, {`"v=spf1 -all"`, "v=spf1 -all"}: true, {`echo "a b"`, "echo a b"}: false,
	} {
		if _, got := spellingOf(pair[0], pair[1], false); got != want {
			t.Errorf("%q look like one value: got %t", pair, got)
		}
	}
}

func TestRenamedArguments(t *testing.T) {
	const head = `resource "x_role" "r" { token_users = ["a", "b"] }`
	update := func(before, changes string) []*plan.Resource { return at.Plan(at.Update("x_role.r", before, changes)) }
	users := update("users: [a, b], token_users: []", "users: [], token_users: [a, b]")
	at.Check(t, Analyzer, map[string]at.Case{
		"a number": {Plan: update("ttl: 60, token_ttl: 0", "ttl: null, token_ttl: 60"), Want: []string{"note no-op x_role.r: One value passes from `ttl` to `token_ttl`"}},
		"one for a list of it": {
			Plan: update("token_user: a, token_users: []", "token_user: null, token_users: [a]"), Head: head, Base: head,
			Want: []string{"note no-op x_role.r: One value passes from `token_user` to `token_users`"},
		},
		"it becomes a bound":       {Plan: update("ttl: 60, max_ttl: 0", "ttl: null, max_ttl: 60")},
		"it changes on the way":    {Plan: update("ttl: 60, token_ttl: 0", "ttl: null, token_ttl: 90")},
		"something else changes":   {Plan: update("ttl: 60, token_ttl: 0, n: 1", "ttl: null, token_ttl: 60, n: 2")},
		"the names are not alike":  {Plan: update("ttl: 60, port: 0", "ttl: null, port: 60")},
		"a list that nobody moved": {Plan: users, Head: head, Base: head, Want: []string{"note no-op…write `users` in the place of `token_users`"}},
		"the author may have":      {Plan: users},
		"the author has":           {Plan: users, Head: head, Base: `resource "x_role" "r" { users = ["a", "b"] }`},
		"a replacement": {
			Plan: at.Plan(at.Replace("x_role.r", "enable_log: true", "enable_log: null, log_enabled: true", "enable_log", "log_enabled")), Head: head, Base: head,
			Want: []string{"warning needless-replace…from `enable_log` to `log_enabled`"},
		},
	})
}
