package library_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

type typed = map[page.FieldName]string

// laptop is one person's group, whose first character travels.
type laptop[R any, C campaign.Character[C], T any] struct {
	*run
	game game.Game[R, C, T]
	open *library.GroupOf[R, C, T]
	// clock is when its last file was sent.
	clock time.Time
}

func newLaptop[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], rules R, characters ...C) *laptop[R, C, T] {
	r := &run{TB: t, Library: newLibrary(t.TempDir())}
	t.Cleanup(func() { _ = r.Close() })
	open := library.Create(r.Library, g, campaign.Group[R, C, T]{Rules: rules, Characters: characters})
	return &laptop[R, C, T]{run: r, game: g, open: open, clock: time.Date(2031, 3, 1, 0, 0, 0, 0, time.UTC)}
}

func (l *laptop[R, C, T]) character() C { return l.open.Now().Characters[0] }

func (l *laptop[R, C, T]) change(edit func(*C)) {
	c := l.character()
	edit(&c)
	l.open.Do(engine.Step{Label: "Edit"}, l.open.Now().Putting(c))
}

func (l *laptop[R, C, T]) do(group campaign.Group[R, C, T], err error) {
	l.Helper()
	l.must(err)
	l.open.Do(engine.Step{Label: "Play"}, group)
}

// send returns the path of the character's file.
func (l *laptop[R, C, T]) send(secrets bool) string {
	l.clock = l.clock.Add(time.Minute)
	data, err := game.SendCharacter(l.game, l.open.Now(), l.character(), secrets, l.clock)
	l.must(err)
	return l.sent(string(data))
}

// print returns the path of the character's PDF.
func (l *laptop[R, C, T]) print(options page.Options) string {
	l.clock = l.clock.Add(time.Minute)
	options.Date = l.clock
	document, err := pdf.Write(l.Context(), l.game.SheetIn(l.open.Now(), l.character()), options, nil)
	l.must(err)
	return l.sent(string(document.Bytes))
}

// take imports a file, and merges it with the choices that it starts with. It returns the question, if there was one.
func (l *laptop[R, C, T]) take(path string) (asked *library.CharacterQuestion, outcome library.Outcome) {
	l.Helper()
	im := l.Import(engine.Step{Label: "Import"}, l.open, []string{path})
	if question, ok := im.Next(); ok {
		asked = question.(*library.CharacterQuestion)
		asked.Merge()
	}
	im.Save()
	l.must(im.Err)
	return asked, im.Outcomes[0]
}

// takeUnasked is take for a file that must give nothing to choose between.
func (l *laptop[R, C, T]) takeUnasked(path string) {
	l.Helper()
	if asked, _ := l.take(path); asked != nil && (asked.Doubtful || len(asked.By(merge.Both)) > 0) {
		l.Fatalf("it is doubted (%v), or clashes in %s", asked.Doubtful, merge.Whole(asked.By(merge.Both)))
	}
}

// typeInto fills in a PDF with MuPDF, and returns the path of the copy that it saves.
func (r *run) typeInto(path string, values typed) string {
	r.Helper()
	const script = `var values = %s, file = new PDFDocument(scriptArgs[0]), fields = file.getTrailer().Root.AcroForm.Fields;
for (var i = 0; i < fields.length; i++) {
	var name = fields[i].T.asString();
	if (name in values) fields[i].V = file.newString(values[name]);
	delete values[name];
}
if (Object.keys(values).length > 0) throw new Error("no such fields: " + Object.keys(values));
file.save(scriptArgs[1]);`
	encoded, _ := json.Marshal(maps.Clone(values))
	folder := r.TempDir()
	program, out := filepath.Join(folder, "fill.js"), filepath.Join(folder, "reply.pdf")
	r.must(os.WriteFile(program, fmt.Appendf(nil, script, encoded), 0o600))
	r.tool("mutool", "run", program, path, out)
	return out
}

func (r *run) tool(command ...string) {
	r.Helper()
	if said, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		r.Fatalf("%v: %v\n%s", command, err, said)
	}
}
