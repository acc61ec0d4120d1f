package secret

import (
	"slices"
	"strings"
	"unicode"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// hint is what a name says of its value.
type hint uint8

const (
	noHint     hint = iota
	ownID           // the object's own id, in whatever shape its provider likes
	otherID         // the id of something
	digest          // a hash or a revision
	reference       // a block that says where a secret is kept
	maybeKey        // a secret or a plain word, as under "key" or "auth"
	secretName      // a secret or its name, as under "secret"
	token
	password
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	passwordWords = wordSet("password passwords passwd pwd pw pass passphrase psk dbpass")
	// tokenWords count as one word or as two together.
	tokenWords = wordSet("secret secrets token credential credentials creds apikey privatekey accesskey secretkey sharedkey " +
		"presharedkey signingkey masterkey accountkey authkey licensekey encryptionkey authorization")
	keyWords = wordSet("key keys auth pat salt pepper signature sig cookie")
	// plainKeys come before a "key" that opens nothing.
	plainKeys = wordSet("public pub s object partition sort hash range kms tag label cache topology state ssh host map")
	// secretUses come before a "secret" that is the value itself.
	secretUses = wordSet("jwt client webhook session app application signing shared api cookie auth nextauth hmac consumer " +
		"token encryption")
	idWords     = wordSet("id ids uuid guid oid tenant subscription audience principal zone trace")
	digestWords = wordSet("sha md commit checksum digest hash etag revision rev ref fingerprint thumbprint version tag release " +
		"build image checkout integrity triggers keepers redeployment")
	// aboutWords end a name that only tells something about a secret, such as where it is kept.
	aboutWords = wordSet("arn arns name names versions type types uri url endpoint path file policy enabled length ttl " +
		"expiration expiry validity units status mode method provider permissions scope scopes algorithm format behavior " +
		"behaviour days date time age lifetime duration issuer manager store spec strategy rotation selection header " +
		"prefix param parameter env var field location region regex pattern required dir server host backend")
	referenceWords = wordSet("ref refs source from volume volumes")
	// idleWords end a name without changing what it is the name of.
	idleWords = wordSet("list value values data string wo pem der pkcs openssh")
)

func hintOf(name string) hint {
	// The domain in a key such as "token.example.com:sub" only says who defined it.
	if i := strings.LastIndexAny(name, ":/"); i >= 0 && strings.Contains(name[:i], ".") {
		name = name[i+1:]
	}
	words := wordsOf(name)
	for len(words) > 1 && idleWords[words[len(words)-1]] {
		words = words[:len(words)-1]
	}
	// In small letters and alone, "authorization" is a kind of login rather than the header.
	if len(words) == 0 || name == "authorization" {
		return noHint
	}
	last, sounds := words[len(words)-1], soundOf(words)
	switch {
	case name == "id" || name == "uid":
		return ownID
	case words[0] == "existing" || referenceWords[last] && len(words) > 1 && (last != "ref" || sounds != noHint):
		return reference
	case idWords[last] && sounds < secretName: // Vault's "secret id" is the secret
		return otherID
	case last == "hash" && sounds == password:
		return password
	case digestWords[last] || sounds == noHint && slices.Contains([]string{"triggers", "checksum", "commit"}, words[0]):
		return digest
	case aboutWords[last] || idWords[last]:
		return noHint
	}
	return sounds
}

// soundOf looks only for the words that name a secret.
func soundOf(words []string) hint {
	last, before := words[len(words)-1], ""
	if len(words) > 1 {
		before = words[len(words)-2]
	}
	isToken := func(word string) bool {
		return tokenWords[word] || strings.HasSuffix(word, "secret") || strings.HasSuffix(word, "token")
	}
	switch {
	case (last == "secret" || last == "secrets") && !secretUses[before]:
		return secretName
	case slices.ContainsFunc(words, func(word string) bool { return passwordWords[word] || strings.HasSuffix(word, "password") }):
		return password
	case isToken(last) || tokenWords[before+last]:
		return token
	case slices.ContainsFunc(words, isToken):
		if idWords[last] {
			return secretName
		}
		return maybeKey
	case keyWords[last] && !plainKeys[before] && (before != "" || last != "key" && last != "keys"):
		return maybeKey
	}
	return noHint
}

// wordsOf splits snake_case, kebab-case and camelCase.
func wordsOf(name string) []string {
	var b strings.Builder
	previous := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			b.WriteByte(' ')
		}
		if previous = r; unicode.IsLetter(r) {
			b.WriteRune(unicode.ToLower(r))
		}
	}
	return strings.Fields(b.String())
}

// keyOf returns the name in a pair like {name = "DB_PASSWORD", value = …}, or "" for any other object.
func keyOf(object plan.Value) string {
	if !slices.ContainsFunc(object.Names(), isValueName) {
		return ""
	}
	key := ""
	for name, v := range object.Fields() {
		if v.Kind() == plan.String && isKeyName(name) && (key == "" || hintOf(v.Text()) >= maybeKey) {
			key = v.Text()
		}
	}
	return key
}

func isValueName(name string) bool {
	return name == "value" || name == "values" || strings.HasSuffix(name, "_value") || strings.HasSuffix(name, "Value")
}

func isKeyName(name string) bool {
	return name == "name" || name == "key" || name == "Key" || name == "ParameterKey" ||
		strings.HasSuffix(name, "_name") || strings.HasSuffix(name, "Name")
}
