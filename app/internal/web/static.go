package web

import (
	"bytes"
	_ "embed" // for the stylesheet and the script
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/NYTimes/gziphandler"

	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/fonts"
)

var (
	//go:embed static/tentfold.css
	stylesheet []byte
	//go:embed static/tentfold.js
	script []byte
)

type staticFile struct {
	kind string
	data []byte
}

var staticFiles = map[string]staticFile{
	"tentfold.css": {"text/css; charset=utf-8", stylesheet},
	"tentfold.js":  {"text/javascript; charset=utf-8", script},
	"icon.svg":     {"image/svg+xml", assets.Icon},
	"regular.ttf":  {"font/ttf", fonts.Regular},
	"bold.ttf":     {"font/ttf", fonts.Bold},
	"title.ttf":    {"font/ttf", fonts.Title},
}

// staticVersion changes with the stylesheet and the script, so that a browser may keep each for good.
var staticVersion = sync.OnceValue(func() string { return key(string(bytes.Join([][]byte{stylesheet, script}, nil))) })

func staticPath(name string) string { return "/static/" + name + "?v=" + staticVersion() }

const coloursFile = "colours.css"

// plainColours are for a visitor, who is not told even which game is played.
var plainColours = coloursPath(palette.Ink)

func coloursPath(accent palette.Hue) string {
	return fmt.Sprintf("/static/%s?accent=%06x-%06x&v=%s", coloursFile, accent.Light, accent.Dark, assets.Version)
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	file, known := staticFiles[r.PathValue("name")]
	if r.PathValue("name") == coloursFile {
		var accent palette.Hue
		_, err := fmt.Sscanf(r.FormValue("accent"), "%6x-%6x", &accent.Light, &accent.Dark)
		file, known = staticFile{"text/css; charset=utf-8", colours(accent)}, err == nil
	}
	if !known {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", file.kind)
	w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	_, _ = w.Write(file.data) // a phone that has gone will ask again
}

// colours gives the window's palette to the stylesheet, in both themes.
func colours(accent palette.Hue) []byte {
	var light, dark strings.Builder
	for _, c := range []struct {
		name string
		hue  palette.Hue
	}{
		{"sidebar", palette.Sidebar}, {"paper", palette.Paper}, {"surface", palette.Surface}, {"line", palette.Line},
		{"border", palette.Border}, {"ink", palette.Ink}, {"muted", palette.Muted}, {"on-accent", palette.OnAccent},
		{"accent", accent}, {"accent-wash", accent.Wash()}, {"good", palette.Good}, {"good-wash", palette.Good.Wash()},
		{"caution", palette.Caution}, {"caution-wash", palette.Caution.Wash()}, {"bad", palette.Bad}, {"bad-wash", palette.Bad.Wash()},
	} {
		fmt.Fprintf(&light, "--%s:#%06x;", c.name, c.hue.Light)
		fmt.Fprintf(&dark, "--%s:#%06x;", c.name, c.hue.Dark)
	}
	return fmt.Appendf(nil, ":root{%s}@media (prefers-color-scheme:dark){:root{%s}}", &light, &dark)
}

// compressed packs the pages. The typefaces go as they are, since packing them for each phone would keep a core from the window.
func compressed(next http.Handler) http.Handler {
	kinds := gziphandler.ContentTypes([]string{"text/html", "text/css", "text/javascript"})
	wrap, _ := gziphandler.GzipHandlerWithOpts(kinds) // only a wrong size or level is refused
	return wrap(next)
}
