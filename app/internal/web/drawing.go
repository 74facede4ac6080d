package web

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
	"reflect"
	"sync"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

//go:embed templates/*.html
var templateFiles embed.FS

// templates are parsed when they are first wanted, so that a launch which invites nobody pays nothing for them.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"static": staticPath}).ParseFS(templateFiles, "templates/*.html"))
})

func render[D any](name string, data D) template.HTML {
	var drawn bytes.Buffer
	if err := templates().ExecuteTemplate(&drawn, name, data); err != nil {
		panic(err) // the templates and their data are both ours
	}
	return template.HTML(drawn.String())
}

func write(w http.ResponseWriter, status int, name string, page document) {
	drawn := render(name, page)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(drawn)) // a phone that has gone will ask again
}

// drawing works each view out once for a state, and draws again only the sections that differ from the last.
// Its lock also keeps all this work to one core, which leaves the window another.
type drawing struct {
	mu      sync.Mutex
	state   state
	players map[view.Seat]playerPage
	table   *template.HTML
	// drawn holds the sections of this state, and earlier those of the one before.
	drawn, earlier map[sectionPlace]drawnSection
}

type sectionPlace struct {
	region    regionName
	character engine.ID
	key       string
}

type drawnSection struct {
	section section
	html    template.HTML
}

func (d *drawing) turnTo(latest state) {
	if latest != d.state {
		d.state, d.players, d.table = latest, map[view.Seat]playerPage{}, nil
		d.drawn, d.earlier = map[sectionPlace]drawnSection{}, d.drawn
	}
}

func (d *drawing) player(seat view.Seat) playerPage {
	if _, known := d.players[seat]; !known {
		d.players[seat] = d.state.player(seat, "")
	}
	return d.players[seat]
}

func (d *drawing) room() template.HTML {
	if d.table == nil {
		d.table = new(d.sections("table", "", d.state.room()))
	}
	return *d.table
}

func (d *drawing) sections(region regionName, character engine.ID, sections []section) (all template.HTML) {
	for _, s := range sections {
		at := sectionPlace{region, character, s.Key}
		last, known := d.drawn[at]
		if !known {
			last = d.earlier[at]
		}
		if !reflect.DeepEqual(last.section, s) {
			last = drawnSection{s, render("section", s)}
		}
		d.drawn[at] = last
		all += last.html
	}
	return all
}
