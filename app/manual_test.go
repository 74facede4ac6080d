package app

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	markdownLink    = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchors    = regexp.MustCompile(`[^\pL\pN -]`)
)

var readme = filepath.Join("..", "README.md")

func inDocs(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join("..", "docs", pattern))
	if len(paths) == 0 {
		t.Fatalf("docs has no %s: %v", pattern, err)
	}
	return paths
}

// link leads from a page of the manual to a file, and perhaps to a heading in it.
type link struct{ file, anchor string }

func linksIn(t *testing.T, page string) (links []link) {
	for _, match := range markdownLink.FindAllStringSubmatch(contents(t, page), -1) {
		switch file, anchor, _ := strings.Cut(match[1], "#"); {
		case file == "":
			links = append(links, link{page, anchor})
		case !strings.Contains(file, "://"):
			links = append(links, link{filepath.Join(filepath.Dir(page), file), anchor})
		}
	}
	return links
}

func hasAnchor(page, anchor string) bool {
	return slices.ContainsFunc(markdownHeading.FindAllStringSubmatch(page, -1), func(heading []string) bool {
		return strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-") == anchor
	})
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	for _, page := range append(inDocs(t, "*.md"), readme) {
		for _, to := range linksIn(t, page) {
			if _, err := os.Stat(to.file); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if to.anchor != "" && !hasAnchor(contents(t, to.file), to.anchor) {
				t.Errorf("%s: %s has no heading #%s", page, to.file, to.anchor)
			}
		}
	}
}

func TestEveryPageAndPictureOfTheManualIsReached(t *testing.T) {
	among := func(links []link, file string) bool {
		return slices.ContainsFunc(links, func(to link) bool { return to.file == file })
	}
	listed := linksIn(t, readme)
	all := slices.Clone(listed)
	for _, page := range inDocs(t, "*.md") {
		all = append(all, linksIn(t, page)...)
		if !among(listed, page) {
			t.Errorf("the README does not link %s", page)
		}
	}
	for _, picture := range inDocs(t, filepath.Join("images", "*")) {
		if !among(all, picture) {
			t.Errorf("no page shows %s", picture)
		}
	}
}
