package analyzers_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers"
)

// freeTexts put a named value wherever authors write their own.
var freeTexts = []struct {
	resource string
	values   func(name, value string) object
}{
	{"aws_lambda_function", func(n, v string) object { return object{"environment": list{object{"variables": object{n: v}}}} }},
	{"azurerm_linux_web_app", func(n, v string) object { return object{"app_settings": object{n: v}} }},
	{"kubernetes_config_map", func(n, v string) object { return object{"data": object{n: v}} }},
	{"kubernetes_config_map", func(n, v string) object { return object{"data": object{"app.ini": "[app]\n" + n + " = " + v + "\n"}} }},
	{"helm_release", func(n, v string) object { return object{"values": list{toYAML(object{"app": object{n: v}})}} }},
	{"helm_release", func(n, v string) object { return object{"set": list{object{"name": "app." + n, "value": v}}} }},
	{"aws_ecs_task_definition", func(n, v string) object {
		return object{"container_definitions": toJSON(list{object{"name": "app", "environment": list{object{"name": n, "value": v}}}})}
	}},
	{"aws_instance", func(n, v string) object { return object{"user_data": "#!/bin/sh\nexport " + n + "='" + v + "'\n"} }},
	{"aws_launch_template", func(_, v string) object { return object{"user_data": toBase64("#!/bin/sh\nregister " + v + "\n")} }},
	{"aws_sns_topic_subscription", func(_, v string) object { return object{"endpoint": "https://example.com/in/" + v} }},
	{"terraform_data", func(n, v string) object { return object{"input": object{n: v}} }},
	{"acme_app", func(n, v string) object { return object{"env": list{n + "=" + v}} }},
	{"acme_app", func(n, v string) object { return object{"args": list{"--" + n, v}} }},
	{"acme_app", func(n, v string) object { return object{"request_headers": object{n: v}} }},
	{"acme_app", func(n, v string) object { return object{"target": "https://example.com/a?" + n + "=" + v} }},
	{"acme_app", func(n, v string) object { return object{"target": "Server=db;" + n + "=" + v + ";Port=1"} }},
	{"acme_app", func(n, v string) object {
		return object{"policy": `<set><add key="` + n + `" value="` + v + `"/></set>`}
	}},
}

func TestRandomTokensAreHiddenUnderAnyName(t *testing.T) {
	t.Parallel()
	const digits, small, capitals = "0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	alphabets := []string{digits + "abcdef", digits + small, digits + capitals, digits + small + capitals, digits + small + capitals + "-_+/"}
	words := strings.Fields("app partner main backend host name url mode endpoint path region user level session primary")
	random := rand.New(rand.NewPCG(1, 2))
	token := func(alphabet string, length int) string {
		b := make([]byte, length)
		for i := range b {
			b[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(b)
	}
	for _, free := range freeTexts {
		var entries []entry
		var tokens []string
		for i := range 60 {
			name := words[random.IntN(len(words))] + "_" + []string{words[random.IntN(len(words))], token(small, 4)}[i%2]
			if i%3 > 0 {
				name = strings.ToUpper(name)
			}
			alphabet, length := alphabets[random.IntN(len(alphabets))], 20+random.IntN(45)
			old, now := token(alphabet, length), token(alphabet, length)
			address, before, after := fmt.Sprintf("%s.r%d", free.resource, i), free.values(name, old), free.values(name, now)
			entries = append(entries, planned(address, before, after), planned(address+"new", nil, after))
			tokens = append(tokens, old, now)
		}
		r := explainJSON(t, planOf(entries...), analyzers.Options{})
		shown := everyFormat(t, r)
		for _, token := range tokens {
			if strings.Contains(shown, token[:10]) || strings.Contains(shown, token[len(token)-10:]) {
				t.Errorf("%s is shown in %s", token, toJSON(free.values("NAME", "VALUE")))
			}
		}
		for _, c := range r.Changes {
			if c.Action == "update" && (len(c.Differences) == 0 || c.Effect != "real") {
				t.Errorf("%s does not say that its secret changes", c.Address)
			}
		}
	}
}

func TestHarmlessFreeTextIsShown(t *testing.T) {
	t.Parallel()
	const value = "shop.c9akciq32xqz.example.com"
	for _, free := range freeTexts {
		edit := planned(free.resource+".a", free.values("DB_HOST", "localhost"), free.values("DB_HOST", value))
		if shown := toJSON(explainJSON(t, planOf(edit), analyzers.Options{})); !strings.Contains(shown, value) {
			t.Errorf("%s is hidden in %s", value, shown)
		}
	}
}
