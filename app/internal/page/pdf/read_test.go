package pdf_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
)

const awkward = "Łucja (a) \\b) 林美 🎲"

var carried = page.Carried{Character: []byte(`{"a": "character"}`)}

func sheet(options page.Options) []page.Page {
	return page.Sheet{Title: "T", Head: page.Stack(
		page.WithTicks(page.Ticks("box", "A box", 2, 1),
			page.Body.Block("Axe").Field(page.Input{Name: "pick", Value: "Axe", Choices: []string{"Bow"}})),
		page.NameLine(awkward, "", ""), page.NoteLines("One\nTwo", options),
	)}.Pages(options)
}

func sheetFile(t *testing.T, options page.Options) string {
	t.Helper()
	printable := page.Printable{Fillable: true, Pages: sheet, Carries: func(page.Options) (page.Carried, error) { return carried, nil }}
	document, err := pdf.Write(t.Context(), printable, options, nil)
	path := filepath.Join(t.TempDir(), "sheet.pdf")
	if err := errors.Join(err, os.WriteFile(path, document.Bytes, 0o600)); err != nil {
		t.Fatal(err)
	}
	run(t, "qpdf", "--check", path)
	return path
}

func TestAFormIsReadBackHoweverItWasSaved(t *testing.T) {
	path := sheetFile(t, page.Options{Fillable: true})
	want := pdf.Returned{Carried: carried, Pages: 1, Values: map[page.FieldName]string{
		"name": awkward, "player": "", "xp": "", "notes": "One\nTwo", "pick": "Axe", "box 1": page.On, "box 2": "",
	}}
	want.Sent = want.Values
	footer := filepath.Join(t.TempDir(), "footer")
	if err := os.WriteFile(footer, []byte(strings.Repeat("Scanned by your mail program.\n", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range [][]string{
		{"cat", path, footer}, {"cat", path},
		{"qpdf", "--object-streams=generate", path, "-"}, {"qpdf", "--linearize", path, "-"}, {"qpdf", "--qdf", path, "-"},
		{"qpdf", "--encrypt", "", "owner", "256", "--", path, "-"},
	} {
		got, err := pdf.Read(run(t, command...))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%v: %v\n%s", command, err, diff)
		}
	}
	text := string(run(t, "pdftotext", path, "-"))
	for _, words := range []string{"Łucja", "林美", "Axe", "Two"} {
		if strings.Count(text, words) != 1 {
			t.Errorf("poppler does not show %q once in %q", words, text)
		}
	}
}

// MuPDF, like pdf.js, takes the letters of an appearance as they stand.
func TestAnAppearanceHasAllOfAValuesLettersOrNone(t *testing.T) {
	for name, want := range map[string]string{"Łucja Vane": "ŁucjaVane", "Lin 林": ""} {
		printable := page.Printable{Fillable: true, Pages: page.Sheet{Head: page.Display.Block(name).Field(page.NameInput(name))}.Pages}
		document, err := pdf.Write(t.Context(), printable, page.Options{Fillable: true}, nil)
		path := filepath.Join(t.TempDir(), "name.pdf")
		if err := errors.Join(err, os.WriteFile(path, document.Bytes, 0o600)); err != nil {
			t.Fatal(err)
		}
		letters := strings.Join(strings.Fields(string(run(t, "mutool", "draw", "-F", "text", "-o", "-", path))), "")
		const footer = "Tosenditback:SaveorDownload,notPrint·Page1of1"
		if got := strings.Replace(letters, footer, "", 1); got != want && got != strings.ReplaceAll(name, " ", "") {
			t.Errorf("%q shows as %q", name, got)
		}
	}
}

func TestWritingComesBeforeTickingInTheTabOrder(t *testing.T) {
	path := sheetFile(t, page.Options{Fillable: true})
	if !strings.Contains(string(run(t, "qpdf", "--json", path)), `"/Tabs": "/W"`) {
		t.Error("the page states no order")
	}
	listed, last := string(run(t, "qpdf", "--json", "--json-key=acroform", path)), 0
	for _, name := range []string{"name", "player", "xp", "pick", "notes", "box 1", "box 2"} {
		at := strings.Index(listed, fmt.Sprintf(`"fullname": %q`, name))
		if at < last {
			t.Errorf("%s is missing or out of order", name)
		}
		last = at
	}
}

func TestEveryPDFAsksNotToBeScaledAndKeepsItsBookmark(t *testing.T) {
	plain, _ := write(t, "T", page.Body.Block("words"))
	for _, path := range []string{plain, sheetFile(t, page.Options{}), sheetFile(t, page.Options{Fillable: true})} {
		objects := string(run(t, "qpdf", "--json", path))
		if !strings.Contains(objects, `"/PrintScaling": "/None"`) || !strings.Contains(objects, `"destpageposfrom1": 1`) {
			t.Errorf("%s lacks one of them", path)
		}
	}
}

// handMade is a PDF whose objects a reader must find for itself. The first is the catalogue.
func handMade(objects ...string) []byte {
	out := []byte("%PDF-1.7\n")
	table := fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(out))
		out = fmt.Appendf(out, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(out, "%strailer\n<</Size %d /Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", table, len(objects)+1, len(out))
}

// oddForm has its values in the other forms that viewers save, notes and marks on the page, and loops in its trees.
// Its list of fields has a stale copy of one widget and lacks another, which has a broken letter.
var oddForm = handMade(
	`<</Type /Catalog /Pages 2 0 R /AcroForm <</Fields [4 0 R <</T (e) /V (old)>> <</T (b) /V [(one)]>>
	<</T (c) /FT /Btn /V (On)>> <</T (d) /V 5 0 R>>]>>
	/Names <</EmbeddedFiles <</Names [(x) <</F (house-rules.tentfold) /EF <</F 5 0 R>>>>]>>>>>>`,
	"<</Type /Pages /Count 1 /Kids [3 0 R 2 0 R]>>",
	"<</Type /Page /Parent 2 0 R /Annots [<</Subtype /FreeText /Contents (Typed over it)>> "+
		"<</Subtype /Widget /T (e) /V (new) /DV (old) /Rect [0 0 9 9]>> <</Subtype /Widget /T (f) /V <FEFF0061D83C0062>>> "+
		"<</Subtype /Ink /Rect [5 5 20 20]>>] /MediaBox [0 0 99 99]>>",
	`<</T (a) /V (it\220s \215so\216) /Kids [4 0 R]>>`,
	"<</Length 4>>\nstream\ntext\nendstream",
)

func TestValuesAreReadInAnyFormThatViewersSave(t *testing.T) {
	want := pdf.Returned{
		Carried: page.Carried{Rules: []byte("text")}, Comments: []string{"Typed over it"}, Pages: 1,
		Sent: map[page.FieldName]string{"e": "old"}, Drawings: []pdf.Drawing{{Page: 1, Low: true, Over: "e"}},
		Values: map[page.FieldName]string{"a": "it’s “so”", "b": "one", "c": page.On, "d": "text", "e": "new", "f": "a\uFFFDb"},
	}
	got, err := pdf.Read(oddForm)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestAPDFThatGivesNoCharacterSaysWhy(t *testing.T) {
	path := sheetFile(t, page.Options{Fillable: true})
	plain, _ := write(t, "T", page.Body.Block("words"))
	whole, another := run(t, "cat", path), sheetFile(t, page.Options{Fillable: true})
	wordy := handMade("<</Type /Catalog /Pages 2 0 R /AcroForm <</Fields [<</T (a) /V 3 0 R>> <</T (b) /V 3 0 R>>]>>>>",
		"<</Type /Pages /Count 0 /Kids []>>", "("+strings.Repeat("word ", 30_000)+")")
	for name, test := range map[string]struct {
		data []byte
		want error
	}{
		"flattened":        {run(t, "qpdf", "--flatten-annotations=all", path, "-"), pdf.ErrFlattened},
		"printed to PDF":   {run(t, "pdftocairo", "-pdf", path, "-"), pdf.ErrForeign},
		"cut short":        {whole[:len(whole)*2/3], pdf.ErrCutShort},
		"a save cut short": {append(bytes.Clone(whole), "99 0 obj\n<</V (new"...), pdf.ErrCutShort},
		"encrypted":        {run(t, "qpdf", "--encrypt", "user", "owner", "256", "--", path, "-"), pdf.ErrEncrypted},
		"two sheets":       {run(t, "qpdf", path, "--pages", ".", another, "--", "-"), pdf.ErrSeveral},
		"too much text":    {wordy, pdf.ErrTooWordy},
		"a handout":        {run(t, "cat", plain), pdf.ErrNoCharacter},
		"foreign":          {handMade("<</Type /Catalog /Pages 2 0 R>>", "<</Type /Pages /Count 0 /Kids []>>"), pdf.ErrForeign},
		"damaged":          {[]byte("%PDF-1.7\nnothing\n%%EOF\n"), pdf.ErrDamaged},
		"too large":        {append(bytes.Clone(whole), make([]byte, pdf.MostBytes)...), pdf.ErrTooLarge},
	} {
		if _, err := pdf.Read(test.data); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzAnyPDFIsReadOrRefused(f *testing.F) {
	f.Add(oddForm)
	f.Fuzz(func(t *testing.T, data []byte) {
		returned, err := pdf.Read(data)
		if err == nil && returned.Character == nil && returned.Rules == nil && len(returned.Values) == 0 {
			t.Error("it was read, but carries nothing")
		}
	})
}
