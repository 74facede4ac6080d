package page_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
)

func pagesOf(blocks ...page.Block) []page.Page {
	return page.Sheet{Title: "Title", Columns: []page.Cell{{Block: page.Stack(blocks...)}}}.Pages(page.Options{})
}

func TestTheCheckerSeesFaults(t *testing.T) {
	pages := pagesOf(page.Drawing(20, func(c *page.Canvas, _ float64) {
		c.Text(page.Point{Y: 12}, page.Left, page.Body, "over")
		c.Text(page.Point{X: 4, Y: 14}, page.Left, page.Body.Sized(6), "under")
		c.Box(page.Point{X: -5}, 10)
	}))
	if faults := pagetest.Faults(pages); len(faults) != 3 {
		t.Errorf("want an overlap, small text and ink in the margin; got %q", faults)
	}
}

func TestLongContentContinuesUnderItsHeading(t *testing.T) {
	prose := pagetest.Prose("word", 3000)
	pages := pagesOf(page.Section("Notes", "", page.Written(page.Body.Block(prose))))
	pagetest.Check(t, pages)
	pagetest.Says(t, pages, strings.Fields(prose)...)
	pagetest.Says(t, pages[1:2], "Notes, continued", "Title", "Page 2 of")
}

func TestSpareLinesFillAPageButNeverAddOne(t *testing.T) {
	for _, words := range []int{10, 400, 800} {
		text := page.Body.Block(pagetest.Prose("word", words))
		bare, padded := pagesOf(text), pagesOf(text, page.Spare(200, page.Written()))
		if len(padded) != len(bare) || len(padded[len(padded)-1].Ops) <= len(bare[len(bare)-1].Ops) {
			t.Errorf("%d words: %d pages bare, %d with spares", words, len(bare), len(padded))
		}
	}
}

func TestSpareLinesPushNothingWrittenOffTheFirstPage(t *testing.T) {
	text := page.Body.Block(pagetest.Prose("word", 1500))
	bare, padded := pagesOf(text), pagesOf(page.Spare(5, page.Written()), text)
	if len(bare) < 2 || pagetest.Text(bare[:1]) != pagetest.Text(padded[:1]) {
		t.Errorf("the first of %d pages loses words to spare lines", len(bare))
	}
}

func TestAFullFirstPageLeavesTheSecondItsSpareLines(t *testing.T) {
	filler := page.Drawing(660, func(*page.Canvas, float64) {})
	text := page.Section("Notes", "", page.Written(page.Body.Block(pagetest.Prose("word", 80))), page.Spare(20, page.Written()))
	bare, padded := pagesOf(filler, page.NextPage, text), pagesOf(filler, page.Spare(5, page.Written()), page.NextPage, text)
	if len(padded) != 2 || len(padded[1].Ops) != len(bare[1].Ops) {
		t.Errorf("%d pages, the second with %d operations in place of %d", len(padded), len(padded[1].Ops), len(bare[1].Ops))
	}
}

func TestNoPageHoldsOnlyAFewWords(t *testing.T) {
	for words := 700; words < 1500; words += 17 {
		pages := pagesOf(page.Section("Notes", "", page.Body.Block(pagetest.Prose("word", words))))
		if last := pagetest.Text(pages[len(pages)-1:]); strings.Count(last, "word") < 60 {
			t.Errorf("%d words leave the last page with only %q", words, last)
		}
	}
}

func TestOnlyAFillablePageHasFieldsAndItLooksTheSame(t *testing.T) {
	notes := pagetest.Prose("note", 2000)
	sheet := page.Sheet{Head: page.Stack(page.NameLine("Ana", "Bo", ""), page.NoteLines(notes, page.Options{}))}
	plain, fillable := sheet.Pages(page.Options{}), sheet.Pages(page.Options{Fillable: true})
	if len(plain) != len(fillable) || len(plain) < 2 {
		t.Fatalf("%d pages become %d", len(plain), len(fillable))
	}
	values := map[page.FieldName][]string{}
	for i := range plain {
		// The footer, which differs, is drawn last.
		body := len(plain[i].Texts()) - 1
		if len(plain[i].Fields()) > 0 || !slices.Equal(plain[i].Texts()[:body], fillable[i].Texts()[:body]) {
			t.Errorf("page %d has fields unasked, or other text once it has them", i+1)
		}
		for _, field := range fillable[i].Fields() {
			values[field.Name] = append(values[field.Name], field.Value)
		}
	}
	if diff := cmp.Diff(map[page.FieldName][]string{"name": {"Ana"}, "player": {"Bo"}, "xp": {""}, "notes": {notes}}, values); diff != "" {
		t.Error(diff)
	}
}

func TestNoHeadingIsLeftAtTheFootOfAPage(t *testing.T) {
	for filler := 640.0; filler < 705; filler += 3 {
		pages := pagesOf(page.Drawing(filler, func(*page.Canvas, float64) {}),
			page.Section("Heading", "", page.Written(page.Body.Block("first"))))
		pagetest.Says(t, pages[len(pages)-1:], "Heading first")
	}
}

func TestRandomLayoutsKeepAllTheirText(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		var words []string
		text := func() page.Block {
			prose := pagetest.Prose("w"+strings.Repeat("x", random.IntN(8))+string(rune('a'+len(words)%26)),
				random.IntN(1<<random.IntN(10)))
			words = append(words, strings.Fields(prose)...)
			return page.Body.Sized(8 + 6*random.Float64()).Block(prose)
		}
		column := func() page.Cell {
			return page.Cell{Block: page.Section("Part", "hint", page.Ticked(2, text()), page.Grid(2, 8, page.Written(text()), text()),
				page.Lines(1, 0, 5, func(int) page.Block { return page.Written() }, text()))}
		}
		pages := page.Sheet{Head: text(), Columns: []page.Cell{column(), column()}}.Pages(page.Options{Paper: pagetest.Papers[seed%2]})
		pagetest.Check(t, pages)
		pagetest.Says(t, pages, words...)
	}
}

func TestLettersThatNoFontHasAreNamed(t *testing.T) {
	if warning := page.Warning(pagesOf(page.Body.Block("Łucja Мирослава Ελένη Nguyễn 林美 שלום 🎲"))); warning != "" {
		t.Error(warning)
	}
	// An unassigned code point, which no font can have.
	if warning := page.Warning(pagesOf(page.Body.Block("a\U000DFFF0b"))); !strings.Contains(warning, "U+DFFF0") {
		t.Errorf("the warning is %q", warning)
	}
}

func FuzzAnyTextStaysOnThePage(f *testing.F) {
	for _, seed := range []string{
		"plain", "\xff\xfe bad \xe2", "tab\there\r\nand\x1b[31m", "\U00010000", "e\u0301\u0301\u0301\u0301\u0301\u0301", "مرحبا 12 abc",
		"👩‍👩‍👧",
		strings.Repeat("W", 300), strings.Repeat("林", 200), strings.Repeat("\n", 200),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pagetest.Check(t, page.Sheet{Title: text, Head: page.NameLine(text, text, ""),
			Columns: []page.Cell{{Block: page.Section(text, "", page.Written(page.Body.Block(text)))}}}.Pages(page.Options{}))
	})
}
