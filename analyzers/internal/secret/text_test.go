package secret

import (
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/schema"
)

// shownAs returns what is shown of a variable of an environment.
func shownAs(name, value string) string {
	k := NewKeeper()
	return k.Show(k.HideNamed(name, plan.StringOf(value)))
}

func pairs(table string) func(func(string, string) bool) {
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(strings.TrimSpace(table)) {
			if name, value, _ := strings.Cut(strings.TrimSpace(line), " "); name != "" && !yield(name, strings.TrimSpace(value)) {
				return
			}
		}
	}
}

func TestHarmlessValuesAreShown(t *testing.T) {
	for name, value := range pairs(`
		LOG_LEVEL            debug
		GREETING             Welcome to the ACME staging cluster (v2)!
		POLICY               ELBSecurityPolicy-TLS13-1-2-2021-06
		SIZES                Standard_D2ads_v5,Standard_NC24ads_A100_v4,x2iedn.32xlarge,VpnGw2AZ,GP_Gen5_2
		AMI_TYPE             AL2023_x86_64_STANDARD
		ACCOUNT              stprdweulogs001
		STATE                tfstate123456789012
		BUCKET               shop-logs-x7f3k2m9
		BUILT                2026-11-03T09:15:00Z
		RELEASE              1.29.15-20250620
		CHART                v1.2.3-rc.1+3f9a1c2b7e4d8f60
		SCHEDULE             cron(0 12 * * ? *)
		MATCH                ^[A-Za-z0-9_-]{3,16}$
		JAVA_OPTS            -Xmx512m -XX:+UseG1GC -XX:MaxRAMPercentage=75.0 -Dlog4j2.formatMsgNoLookups=true
		DB_HOST              shop.c9akciq32xqz.eu-west-1.rds.amazonaws.com:5432
		CLUSTER              https://5A1B9C3D7E2F4A6B8C0D1E3F5A7B9C2D.gr7.eu-west-1.eks.amazonaws.com
		API                  https://x7f3k2m9qz.execute-api.eu-west-1.amazonaws.com/prod?version=2&format=json
		ISSUER               https://oidc.eks.eu-west-1.amazonaws.com/id/5A1B9C3D7E2F4A6B8C0D1E3F5A7B9C2D
		AUTHORITY            https://login.microsoftonline.com/72f988bf-86f1-41af-91ab-2d7cd011db47/v2.0
		TOKEN_URL            https://auth.example.com/oauth2/token
		REGISTRY             https://registry.example.com:8443/npm/@acme/ui
		DATABASE_URL         postgres://app:${DB_PASSWORD}@db.example.com/app
		CONNECTION_STRING    Server=db.example.com;Database=shop;Authentication=ActiveDirectoryMsi
		IMAGE                ghcr.io/acme/shop@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
		APP                  acme/shop:4b825dc642cb6eb9a060e54bf8d69288fbee4904
		FORMAT               %Y-%m-%dT%H:%M:%S%z yyyy-MM-dd'T'HH:mm:ss.SSSXXX
		GIT_SHA              4b825dc642cb6eb9a060e54bf8d69288fbee4904
		checksum/config      9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
		COMPARTMENT          ocid1.compartment.oc1..aaaaaaaak3j9x2mq7pzq81kdm2xw77vb9wj4ty3mq8hn5rd6cw1px7lk8fg2
		BUILD                3f9a1c2b
		NETWORK              subnet-0a1b2c3d4e5f67890,sg-0f9e8d7c6b5a43210
		AZURE_TENANT_ID      72f988bf-86f1-41af-91ab-2d7cd011db47
		POOL                 eu-west-1_Zq81kdmXw
		ZONE                 Z1D633PJN98FT9
		KMS_KEY              arn:aws:kms:eu-west-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab
		DB_PASSWORD          arn:aws:secretsmanager:eu-west-1:123456789012:secret:prod/db-Zq81kd
		API_TOKEN            @Microsoft.KeyVault(SecretUri=https://shop.vault.azure.net/secrets/api/ec96f02080254f109c51a1f14cdb1931)
		CERTIFICATE          https://shop.vault.azure.net/secrets/tls/ec96f02080254f109c51a1f14cdb1931
		API_KEY              projects/shop/secrets/api-key/versions/3
		DB_PASSWORD_SECRET   prod/db/password
		DB_SECRET            shop-prod-db-credentials
		SECRET_NAME          Prod_Db2026
		existingSecret       postgres
		PASSWORD_FILE        /run/secrets/db
		TOKEN_VERSION        2.1
		REQUIRE_TOKEN        true
		PARTITION_KEY        tenant123
		AUTH                 oauth2
		SSH_KEY              ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl me@example.com
		RUN                  mkdir -p /data && docker run -p 8080:80 nginx && mysql -u root -p -h db
		CHECKOUT             git checkout 4b825dc642cb6eb9a060e54bf8d69288fbee4904
		LOGIN                docker login -u AWS -p $PASSWORD r.example.com
		token.example.com:sub  repo:acme/shop:ref:refs/heads/main`) {
		if got := shownAs(name, value); strings.Contains(got, Mask) {
			t.Errorf("%s = %s is shown as %s", name, value, got)
		}
	}
}

// The secret stands between « and ». Most are words, so that their place must give them away.
func TestSecretsAreHidden(t *testing.T) {
	for name, value := range pairs(`
		DB_PW          «tunafish»
		DBPASS         «tunafish»
		PASSWORD_PROD  «tunafish»
		Jwt:Secret     «my-long-phrase»
		PRIVATE_KEY_PEM «tunafish»
		GITHUB_TOKEN   «tunafish»
		REDIS_AUTH     «hunter22»
		A              «P@ssw0rd2026»
		A              «c3dvcmRmaXNoMjI=»
		A              «9f86d081884c7d659a2feaa0c55ad015»
		A              «72f988bf-86f1-41af-91ab-2d7cd011db47»
		A              «14261868586268525673775428967022»
		A              team/bot:«9f86d081884c7d659a2feaa0c55ad015»
		RUN            openssl enc -pass pass:«tunafish»
		A              {partner = "«9f86d081884c7d659a2feaa0c55ad015»"}
		A              {«Zq81kdm2Xw77»: null}
		SESSION_ID     «9f86d081884c7d659a2feaa0c55ad015»
		VAULT_SECRET_ID «72f988bf-86f1-41af-91ab-2d7cd011db47»
		APP_VERSION    «Zq81kdm2Xw77»
		A              ghp_«aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa»
		A              postgres://app@server:«tuna/fish»@db.example.com/app
		A              redis://:«tuna@fish»@cache:6379
		A              app:«tunafish»@tcp(db.example.com:3306)/app
		A              jdbc:oracle:thin:app/«tunafish»@db.example.com:1521/app
		A              https://«9f86d081884c7d659a2feaa0c55ad015»@o1.ingest.example.com/2
		A              https://«Zq81kdm2Xw77»:x-oauth-basic@git.example.com/a.git
		A              https://hc-ping.com/«72f988bf-86f1-41af-91ab-2d7cd011db47»
		A              https://events.example.com/integration/«9f86d081884c7d659a2feaa0c55ad015»/enqueue
		A              https://f.example.net/api/x?v=2&code=«Zq81kdm2Xw77»
		A              https://a.example.com/?user=me&password=«tunafish»
		A              Server=db;User Id=app;Password=«tunafish»;Encrypt=true
		A              host=db user=app password=«tunafish» sslmode=require
		RUN            mysql -u root -p«tunafish» shop
		RUN            docker login -u bot -p «tunafish» r.example.com
		RUN            sshpass -p '«tuna fish»' ssh host
		RUN            curl -s -u admin:«tunafish» https://a.example.com
		RUN            echo 'root:«tunafish»' | chpasswd
		RUN            redis-server --requirepass «tunafish»
		RUN            CREATE USER app IDENTIFIED BY '«tunafish»'
		RUN            export API_TOKEN=«tunafish»`) {
		before, rest, _ := strings.Cut(value, "«")
		secret, after, _ := strings.Cut(rest, "»")
		if got := shownAs(name, before+secret+after); strings.Contains(got, secret[:5]) || strings.Contains(got, secret[len(secret)-4:]) {
			t.Errorf("%s = %s is shown as %s", name, value, got)
		}
	}
}

func TestAProvidersOwnArgumentsAreNoFreeText(t *testing.T) {
	const id, token = "7c1e5a90-3b2d-4f68-9a47-d5e6f7a8b9c0", "Zq81kdm2Xw77/Lk8fG2"
	for _, test := range []struct {
		resource, value string
		isHidden        bool
	}{
		{"aws_lambda_function", `{"source_code_hash":"` + token + `","function_name":"` + id + `"}`, false},
		{"aws_lambda_function", `{"environment":[{"variables":{"source":"` + token + `"}}]}`, true},
		{"aws_instance", `{"user_data":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"}`, false},
		{"azurerm_express_route_connection", `{"authorization_key":"` + id + `"}`, true},
		{"google_cloud_run_v2_service", `{"template":[{"volumes":[{"secret":[{"secret":"db"}]}]}]}`, false},
		{"null_resource", `{"triggers":{"script":"4b825dc642cb6eb9a060e54bf8d69288fbee4904"}}`, false},
		{"acme_thing", `{"zone_id":"` + token + `","account":"` + id + `"}`, false},
		{"acme_thing", `{"login":"` + token + `"}`, true},
		{"acme_thing", `{"env":{"partner":"` + id + `"}}`, true},
		{"acme_thing", `{"policy":"{\"Statement\":[{\"Condition\":{\"StringLike\":{\"secret\":\"a*\",\"o\":\"` + id + `\"}}}]}"}`, false},
	} {
		k := NewKeeper()
		found := k.Find(parse(t, test.value), &knowledge.Attribute{Schema: schema.Lookup(test.resource, false)})
		if found.Any(plan.Value.IsSensitive) != test.isHidden {
			t.Errorf("%s %s is shown as %s", test.resource, test.value, k.Show(found))
		}
	}
}

func TestOnlyThePasswordOfAnAddressIsHidden(t *testing.T) {
	for value, want := range map[string]string{
		"postgres://app:tunafish@db.example.com/app": `"postgres://app:(sensitive)@db.example.com/app"`,
		"Server=db;Password=tuna fish;Encrypt=true":  `"Server=db;Password=(sensitive)"`,
	} {
		if got := shownAs("A", value); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if k := NewKeeper(); k.Show(k.HideNamed("A", plan.StringOf(value).AsSensitive())) != Mask {
			t.Errorf("a part of %s is shown, though the plan marks all of it", value)
		}
	}
}

func TestMaskedKeysCanBeToldApart(t *testing.T) {
	k := NewKeeper()
	for _, test := range [][2]string{
		{`a.b["redis://:one@c"]`, `a.b["redis://:(sensitive)@c"]`},
		{`a.b["redis://:two@c"]`, `a.b["redis://:(sensitive 2)@c"]`},
		{`module.m["redis://:one@c"].a.b`, `module.m["redis://:(sensitive)@c"].a.b`},
		{`a.b["redis://:(sensitive 2)@c"]`, `a.b["redis://:(sensitive 2)@c"]`},
		{`a.b["kind: Secret\nname: a\ndata:\n  x: word"]`, `a.b["kind: Secret\nname: a\ndata:\n  x: (sensitive)"]`},
		{`a.b["kind: Secret\nname: a\ndata:\n  x: (sensitive)"]`, `a.b["kind: Secret\nname: a\ndata:\n  x: (sensitive)"]`},
		{`a.b["Zq81kdm2Xw77"]`, `a.b["(sensitive)"]`},
		{`a.b["72f988bf-86f1-41af-91ab-2d7cd011db47"]`, `a.b["72f988bf-86f1-41af-91ab-2d7cd011db47"]`},
		{`a.b["shop-prod-api-key"]`, `a.b["shop-prod-api-key"]`},
	} {
		if got := k.Scrub(test[0]); got != test[1] {
			t.Errorf("got %s, want %s", got, test[1])
		}
	}
}

func TestLinesAndErrorsKeepWhatIsNoSecret(t *testing.T) {
	k := NewKeeper()
	k.HideNamed("DB_PW", plan.StringOf("marlin"))
	for _, test := range []struct {
		mask       func(string) string
		text, want string
	}{
		{k.Line, `password = "tunafish" # old`, `password = (sensitive)`},
		{k.Line, `value = "marlin"`, `value = (sensitive)`},
		{k.Prose, `The value marlin is weak.`, `The value (sensitive) is weak.`},
		{k.Line, `password = var.db_password`, `password = var.db_password`},
		{k.Line, `password = random_password.db.result`, `password = random_password.db.result`},
		{k.Line, `PARTNER = "Zq81kdm2Xw77"`, `PARTNER = "(sensitive)"`},
		{k.Line, `ami = "ami-0a1b2c3d4e5f67890"`, `ami = "ami-0a1b2c3d4e5f67890"`},
		{k.Prose, `invalid token: expired, RequestID: 72f988bf-86f1-41af-91ab-2d7cd011db47`, ``},
		{k.Prose, "dial postgres://app:tunafish@db: refused", "dial postgres://app:(sensitive)@db: refused"},
	} {
		if test.want == "" {
			test.want = test.text
		}
		if got := test.mask(test.text); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}
