// Generate writes rules from the history of a provider's source. See README.md.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

// provider says where a provider keeps its resources, and from which major version on its releases are read.
type provider struct {
	name, folder string
	firstMajor   int
	// filePattern matches the file of a resource, and captures the type's name without the provider's.
	filePattern string
}

var providers = map[string]provider{
	"azurerm": {"azurerm", "azure", 3, `^internal/services/\w+/(\w+)_resource\.go$`},
	"google":  {"google", "google", 4, `^google/(?:services/\w+/)?resource_(?:google_)?(\w+)\.go$`},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 || providers[os.Args[1]].name == "" {
		log.Fatal("usage: generate azurerm|google CLONE KNOWLEDGE_DIR")
	}
	if err := generate(context.Background(), providers[os.Args[1]], os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func generate(ctx context.Context, p provider, clone, knowledgeDir string) error {
	releases, err := readReleases(ctx, p, clone)
	if err != nil {
		return fmt.Errorf("read %s: %w", clone, err)
	}
	text, err := render(p, releases)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(knowledgeDir, p.folder, generatedFile), text, 0o644)
}
