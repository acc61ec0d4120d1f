package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
)

// release is what one version's source says of its resource types.
type release struct {
	tag   string
	date  time.Time
	types map[string]resourceType
	// pages holds the names of the resources' documentation, which may leave out the provider's.
	pages names
}

func (r release) documents(resourceType string) bool {
	_, short, _ := strings.Cut(resourceType, "_")
	return r.pages[resourceType] || r.pages[short]
}

func (r release) version() string { return strings.TrimPrefix(r.tag, "v") }

// resourceType is what is kept of a resource once its source is read.
type resourceType struct {
	// file holds its schema, and updateFile its update.
	file, updateFile string
	arguments        arguments
}

// oldest is when Terraform 0.12 came out, whose plans are the first that replan reads.
var oldest = time.Date(2019, time.May, 22, 0, 0, 0, 0, time.UTC)

var releaseTag = regexp.MustCompile(`(?m)^(v\d+\.\d+\.\d+) (\S+)$`)

// listReleases returns the last release of each month, the lowest version first.
func listReleases(ctx context.Context, clone string) ([]release, error) {
	tags, err := git(ctx, clone, "", "tag", "--sort=version:refname", "--format=%(refname:strip=2) %(creatordate:short)")
	if err != nil {
		return nil, err
	}
	var releases []release
	for _, match := range releaseTag.FindAllStringSubmatch(string(tags), -1) {
		date, err := time.Parse(time.DateOnly, match[2])
		if err != nil {
			return nil, err
		}
		if n := len(releases); n > 0 && releases[n-1].date.Format("2006-01") == date.Format("2006-01") {
			releases = releases[:n-1]
		}
		if date.After(oldest) {
			releases = append(releases, release{tag: match[1], date: date})
		}
	}
	return releases, nil
}

func readReleases(ctx context.Context, provider, clone string) ([]release, error) {
	releases, err := listReleases(ctx, clone)
	if err != nil {
		return nil, err
	}
	r := reader{clone: clone}
	for i, release := range releases {
		listing, err := git(ctx, clone, "", "ls-tree", "-r", "--format=%(objectname) %(path)", "refs/tags/"+release.tag)
		if err != nil {
			return nil, err
		}
		p, err := r.programOf(ctx, provider, string(listing))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", release.tag, err)
		}
		releases[i].types = p.resourceTypes()
		if i == len(releases)-1 {
			releases[i].pages = pagesIn(string(listing))
		}
	}
	if len(releases) == 0 {
		return nil, errors.New("it has no tag of a release")
	}
	return releases, nil
}

var resourcePage = regexp.MustCompile(`docs/(?:r|resources)/(\w+)\.`)

func pagesIn(listing string) names {
	pages := names{}
	for _, match := range resourcePage.FindAllStringSubmatch(listing, -1) {
		pages.add(match[1])
	}
	return pages
}

func (p *program) resourceTypes() map[string]resourceType {
	all := map[string]resourceType{}
	for name, r := range p.resources() {
		t := resourceType{r.definition.in.file.path, r.definition.in.file.path, r.arguments()}
		if update := r.update.end(); update.node != nil && update.depth == 0 { // not a wrapper
			t.updateFile = update.in.file.path
		}
		all[name] = t
	}
	return all
}
