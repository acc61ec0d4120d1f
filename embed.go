// Package replan holds the files of the repository that the program carries with it.
//
// To explain plans, use package analyzers. To mount the GitHub App, use package bot.
package replan

import (
	"embed"
	"io/fs"
)

//go:embed app.yml
//go:embed testdata/cases/core-expressroute-sku-through-modules
//go:embed testdata/cases/core-lb-frontend-removed
//go:embed testdata/cases/core-gcp-network-mode
//go:embed testdata/cases/core-subnet-associations-detached
//go:embed testdata/cases/core-vpn-gateway-zone
//go:embed testdata/everyday testdata/promotion
var files embed.FS

// Files holds app.yml, the GitHub App's manifest, under that name.
// Its other files serve the demo, and may change.
func Files() fs.FS { return files }
