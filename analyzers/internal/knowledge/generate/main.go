// Generate writes rules from the history of a provider's source. See README.md.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 5 {
		log.Fatal("usage: generate PROVIDER OWNER/REPOSITORY CLONE FOLDER")
	}
	if err := generate(context.Background(), os.Args[1], os.Args[2], os.Args[3], os.Args[4]); err != nil {
		log.Fatal(err)
	}
}

// generate takes the provider by the name with which its types begin.
func generate(ctx context.Context, provider, repository, clone, folder string) error {
	releases, err := readReleases(ctx, provider, clone)
	if err != nil {
		return fmt.Errorf("read %s: %w", clone, err)
	}
	newest := releases[len(releases)-1]
	log.Printf("%s: %d releases; %s documents %d types, and %d were read", provider, len(releases), newest.tag, len(newest.pages), len(newest.types))
	filter, err := newFilter(provider)
	if err != nil {
		return err
	}
	text, err := render(repository, releases, filter)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, generatedFile), text, 0o644)
}
