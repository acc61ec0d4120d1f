package setup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/internal/github"
)

type credentials struct {
	site        *github.Site
	appID       int64
	secret, key string
}

// setSecret gives GitHub the webhook secret, for the case that it made none.
func (c credentials) setSecret(ctx context.Context) error {
	app, err := github.NewApp(c.site, c.appID, []byte(c.key))
	if err == nil {
		_, _, err = app.Client().Apps.UpdateHookConfig(ctx, &gogithub.HookConfig{Secret: &c.secret})
	}
	return err
}

// environment is the credentials as replan serve reads them, a line each.
func (c credentials) environment() string {
	return fmt.Sprintf(`# The credentials of replan's GitHub App. Keep this file out of version control.
REPLAN_GITHUB_URL=%s
REPLAN_APP_ID=%d
REPLAN_WEBHOOK_SECRET=%s
REPLAN_PRIVATE_KEY=%s
`, Quote(strings.TrimSuffix(c.site.URL(), "/")), c.appID, Quote(c.secret), Quote(strings.NewReplacer("\r", "", "\n", `\n`).Replace(c.key)))
}

var isPlain = regexp.MustCompile(`^[\w./:@+-]+$`).MatchString

// Quote makes a text one word of a shell, with quotes only where it needs them.
func Quote(text string) string {
	if isPlain(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// credentialsFile is new, and only its owner can read it.
type credentialsFile struct {
	file    *os.File
	written bool
}

func reserve(name string) (*credentialsFile, error) {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s exists, and may hold the only copy of an App's key; move it, or name another file with --out", name)
	} else if err != nil {
		return nil, fmt.Errorf("cannot create the file for the credentials: %w", err)
	}
	return &credentialsFile{file: file}, nil
}

func (f *credentialsFile) write(c credentials) error {
	if _, err := f.file.WriteString(c.environment()); err != nil {
		return err
	}
	f.written = true
	_ = f.file.Sync() // not every file system can
	return nil
}

// close removes a file that got no credentials.
func (f *credentialsFile) close() {
	f.file.Close()
	if !f.written {
		os.Remove(f.file.Name())
	}
}
