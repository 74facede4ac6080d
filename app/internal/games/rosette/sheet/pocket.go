package sheet

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Pockets is a sheet that folds into quarters for each of the characters. It never holds a Secret's answer.
func Pockets(rules rosette.Rules, characters []rosette.Character) page.Printable {
	return page.Printable{
		Name: "Pocket sheets", OneSided: true, Marks: marksOn(characters...), Contents: idsOf(characters),
		About: "A sheet for everyone attending that folds into quarters, for live-action play.",
		Pages: func(options page.Options) (pages []page.Page) {
			for _, c := range characters {
				s := newSheet(rules, c, page.Options{Marks: options.Marks})
				pages = append(pages, s.pocket(c.Title()+", pocket sheet", options)...)
			}
			return pages
		},
	}
}

// BlankPocket is a pocket sheet to fill in by hand.
func BlankPocket(rules rosette.Rules) page.Printable {
	const name = "Blank pocket sheet"
	return page.Printable{
		Name: name, Blank: true, About: "A blank sheet that folds into quarters, for live-action play.",
		Pages: func(options page.Options) []page.Page {
			return blankSheet(rules, page.Options{}).pocket(name, options)
		},
	}
}

func (s sheet) pocket(title string, options page.Options) []page.Page {
	want := s.rules.Allowance()
	var about page.Block
	if s.blank || !engine.Blank(s.Appearance) {
		about = page.Section("Appearance", "", page.Written(page.Body.Block(s.Appearance)))
	}
	caption := func(text string) page.Block { return page.Small.Block(text).Padded(0, 2, 0) }
	nameLine := page.Beside(8,
		page.Cell{Block: page.Captioned("NAME", 24, page.Fitted(page.Display.Sized(18), 9, 23, s.Name))},
		page.Cell{Width: 62, Block: page.Captioned("PLAYER", 24, caption(s.Player))},
		page.Cell{Width: 22, Block: page.Captioned("XP", 24, caption(s.xp()))})
	// The front is what a Conflict marks; inside is what can be spent.
	return page.Sheet{Title: title, Credit: credit}.Quarters(options, [4]page.Block{
		page.Stack(nameLine, triangle(s.Attributes), s.condition()),
		page.Stack(s.skills(want, 4), s.quirks(want, 2), s.ties(), s.secrets()),
		page.Stack(s.traits(), about),
		page.Stack(s.edges(), s.resources(), s.pocketNotes()),
	})
}

// pocketNotes leaves the room to Resources unless something is written.
func (s sheet) pocketNotes() page.Block {
	if engine.Blank(s.Notes) {
		return nil
	}
	return s.notes()
}
