package desktop

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"github.com/godbus/dbus/v5"
)

// portalFilter and portalPattern are laid out as the portal wants them.
type portalFilter struct {
	Name     string
	Patterns []portalPattern
}

type portalPattern struct {
	// Type is 0 for a glob.
	Type uint32
	Glob string
}

func (p portal) open(ctx context.Context, request FileRequest) ([]string, error) {
	return p.chooseFiles(ctx, "OpenFile", request, dictionary{
		"multiple": dbus.MakeVariant(request.Many),
		"filters":  dbus.MakeVariant([]portalFilter{filterFor(request.Kind), {allFiles, []portalPattern{{Glob: "*"}}}}),
	})
}

func (p portal) save(ctx context.Context, request FileRequest) (string, error) {
	paths, err := p.chooseFiles(ctx, "SaveFile", request, dictionary{
		"current_name": dbus.MakeVariant(request.Name),
		"filters":      dbus.MakeVariant([]portalFilter{filterFor(request.Kind)}),
	})
	if err != nil {
		return "", err
	}
	return paths[0], nil
}

// chooseFiles returns at least one path, or an error.
func (p portal) chooseFiles(ctx context.Context, method string, request FileRequest, options dictionary) ([]string, error) {
	options["current_folder"] = dbus.MakeVariant(append([]byte(request.Folder), 0))
	results, err := p.ask(ctx, portalFiles+"."+method, request.Parent, request.Title, options)
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, uri := range lookUp[[]string](results, "uris") {
		address, err := url.Parse(uri)
		if err != nil || address.Scheme != "file" {
			return nil, fmt.Errorf("%s is not a file on this computer", uri)
		}
		paths = append(paths, address.Path)
	}
	if len(paths) == 0 {
		return nil, errors.New("the desktop named no file")
	}
	return paths, nil
}

// filterFor spells out both cases of each letter, since globs tell them apart and cameras write ".JPG".
func filterFor(kind FileKind) portalFilter {
	filter := portalFilter{Name: kind.Name}
	for _, ending := range kind.Endings {
		var glob strings.Builder
		for _, letter := range strings.TrimPrefix(ending, ".") {
			fmt.Fprintf(&glob, "[%c%c]", letter, unicode.ToUpper(letter))
		}
		filter.Patterns = append(filter.Patterns, portalPattern{Glob: "*." + glob.String()})
	}
	return filter
}
