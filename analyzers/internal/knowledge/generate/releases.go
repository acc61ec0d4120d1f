package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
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

type reader struct {
	clone string
	// parsed holds the files of the release before by their hashes and paths, since few change from one to the next.
	parsed map[string]*file
}

var (
	notProgram = regexp.MustCompile(`_test\.go$|(^|/)(vendor|examples?|scripts|tools|test\w*|mocks?)/|data_?source|sweep`)
	modulePath = regexp.MustCompile(`(?m)^module\s+(\S+)`)
)

// programOf reads the files of a listing, whose lines are a hash and a path.
func (r *reader) programOf(ctx context.Context, provider, listing string) (*program, error) {
	var entries, unread []string
	parsed, module := map[string]*file{}, "unknown"
	for entry := range strings.SplitSeq(listing, "\n") {
		_, name, _ := strings.Cut(entry, " ")
		if name == "go.mod" || strings.HasSuffix(name, ".go") && !strings.HasPrefix(name, "vendor/") && !notProgram.MatchString(name) {
			if entries, parsed[entry] = append(entries, entry), r.parsed[entry]; parsed[entry] == nil || name == "go.mod" {
				unread = append(unread, entry)
			}
		}
	}
	err := r.readBlobs(ctx, unread, func(entry string, text []byte) {
		_, name, _ := strings.Cut(entry, " ")
		if parsed[entry] = parseFile(name, text); name == "go.mod" && modulePath.Match(text) {
			module = string(modulePath.FindSubmatch(text)[1])
		}
	})
	files := make([]*file, len(entries))
	for i, entry := range entries {
		files[i] = parsed[entry]
	}
	r.parsed = parsed
	return newProgram(provider, module, files), err
}

// readBlobs takes entries that begin with a hash. A blob that a partial clone lacks reads as empty.
func (r *reader) readBlobs(ctx context.Context, entries []string, use func(entry string, text []byte)) error {
	batch, err := git(ctx, r.clone, strings.Join(entries, "\n"), "cat-file", "--batch=%(objectsize) %(rest)")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		header, rest, _ := bytes.Cut(batch, []byte("\n"))
		var size int
		if bytes.HasSuffix(header, []byte(" missing")) {
			batch = rest
		} else if _, err := fmt.Sscan(string(header), &size); err != nil {
			return fmt.Errorf("%s: %w", entry, err)
		} else {
			batch = rest[size+1:]
		}
		use(entry, rest[:size])
	}
	return nil
}

func git(ctx context.Context, clone, input string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", append([]string{"-C", clone}, args...)...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd, err)
	}
	return out, nil
}
