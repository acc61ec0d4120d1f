package main

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/replan-bot/replan/bot"
)

// environment holds the server's variables as they were set.
type environment func(name string) string

// get drops what env files and secret stores leave around a value: line ends, spaces and a shell's quotes.
func (env environment) get(name string) string { return unquote(env(name)) }

func unquote(value string) string {
	value = strings.TrimSpace(value)
	if last := len(value) - 1; last > 0 && value[0] == value[last] && (value[0] == '"' || value[0] == '\'') {
		return value[1:last]
	}
	return value
}

// misnomers are names that other programs use. Ignoring one would leave a default in force, such as a database that is lost with its container.
var misnomers = map[string][]string{
	"REPLAN_DATABASE":       {"REPLAN_DATABASE_URL", "REPLAN_DATABASE_URI", "REPLAN_DB", "REPLAN_DB_URL", "REPLAN_DSN"},
	"REPLAN_GITHUB_URL":     {"REPLAN_GITHUB_API_URL", "REPLAN_GITHUB_HOST", "REPLAN_GITHUB_SERVER_URL"},
	"REPLAN_DISABLED_RULES": {"REPLAN_DISABLE_RULES"},
	"REPLAN_RETENTION_DAYS": {"REPLAN_RETENTION"},
	"REPLAN_HISTORY_DAYS":   {"REPLAN_HISTORY_RETENTION", "REPLAN_HISTORY_RETENTION_DAYS"},
}

func (env environment) checkNames() error {
	for name, others := range misnomers {
		for _, other := range others {
			if env.get(name) == "" && env.get(other) != "" {
				return fmt.Errorf("%s is not a setting; set %s", other, name)
			}
		}
	}
	var missing []string
	for _, name := range []string{"REPLAN_APP_ID", "REPLAN_WEBHOOK_SECRET"} {
		if env.get(name) == "" {
			missing = append(missing, name)
		}
	}
	if env.get("REPLAN_PRIVATE_KEY_FILE") == "" && env.get("REPLAN_PRIVATE_KEY") == "" {
		missing = append(missing, "REPLAN_PRIVATE_KEY_FILE (or REPLAN_PRIVATE_KEY)")
	}
	if len(missing) > 0 {
		return fmt.Errorf("set %s; see `replan serve --help`", strings.Join(missing, ", "))
	}
	return nil
}

func (env environment) botConfig() (config bot.Config, err error) {
	if err := env.checkNames(); err != nil {
		return config, err
	}
	config = bot.Config{
		// The quotes may be part of a secret, so it counts either way.
		WebhookSecret: env.get("REPLAN_WEBHOOK_SECRET"), OtherWebhookSecret: env("REPLAN_WEBHOOK_SECRET"),
		GitHubURL: env.get("REPLAN_GITHUB_URL"), Database: env.get("REPLAN_DATABASE"),
		RunTaskKey: env.get("REPLAN_RUN_TASK_KEY"), RunTaskURL: env.get("REPLAN_RUN_TASK_URL"),
		DisabledRules: strings.FieldsFunc(env("REPLAN_DISABLED_RULES"), func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune(`,;[]"'`, r)
		}),
	}
	if config.AppID, err = strconv.ParseInt(env.get("REPLAN_APP_ID"), 10, 64); err != nil || config.AppID < 1 {
		return config, errors.New("REPLAN_APP_ID must be the number that GitHub shows as the App ID")
	}
	if config.Retention, err = env.days("REPLAN_RETENTION_DAYS"); err != nil {
		return config, err
	}
	if config.HistoryRetention, err = env.days("REPLAN_HISTORY_DAYS"); err != nil {
		return config, err
	}
	config.PrivateKey, err = env.privateKey()
	return config, err
}

// days returns 0 for a variable that is not set.
func (env environment) days(name string) (time.Duration, error) {
	if env.get(name) == "" {
		return 0, nil
	}
	days, err := strconv.ParseInt(env.get(name), 10, 16)
	if err != nil || days < 1 {
		return 0, fmt.Errorf("%s must be a whole number from 1 to 32767", name)
	}
	return time.Duration(days) * 24 * time.Hour, nil
}

func (env environment) privateKey() ([]byte, error) {
	if file := env.get("REPLAN_PRIVATE_KEY_FILE"); file != "" {
		key, err := os.ReadFile(file)
		if err != nil {
			// Without the path, which may be the key itself.
			return nil, fmt.Errorf("cannot read the file that REPLAN_PRIVATE_KEY_FILE names: %w", errors.Unwrap(err))
		}
		return key, nil
	}
	// Many places that hold variables take only one line.
	key := env.get("REPLAN_PRIVATE_KEY")
	if decoded, err := base64.StdEncoding.DecodeString(key); err == nil {
		return decoded, nil
	}
	return []byte(strings.NewReplacer(`\r`, "", `\n`, "\n").Replace(key)), nil
}

func (env environment) listen() string { return cmp.Or(env.get("REPLAN_LISTEN"), ":3000") }
