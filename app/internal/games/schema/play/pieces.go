package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine/schema"
)

var (
	toneInks = map[view.Tone]kit.Colour{view.Plain: kit.Ink, view.Quiet: kit.Muted, view.Warning: kit.Bad, view.Good: kit.Accent}
	dieMarks = map[view.Shape]kit.Mark{view.MinusDie: kit.MinusMark, view.PlusDie: kit.PlusMark}
)

// inkOf is the colour of a face, and of the half of the sheet that it is spent on.
func inkOf(face schema.Face) kit.Colour {
	if face == schema.Minus {
		return kit.Bad
	}
	return kit.Accent
}

// dieLook draws a die as it lies, and dark if it is kept.
func dieLook(die view.Mark, kept bool) kit.PieceLook {
	look := kit.PieceLook{Square: true, Mark: dieMarks[die.Shape], Fill: kit.Surface, Edge: kit.Ink, Ink: kit.Ink}
	if kept {
		look.Fill, look.Ink = kit.Ink, kit.Surface
	}
	return look
}

// spendingLook draws a die solid while it can be spent, and as an outline once it is used up.
func spendingLook(die view.Mark) kit.PieceLook {
	look := kit.PieceLook{Square: true, Mark: dieMarks[die.Shape], Fill: kit.Accent, Ink: kit.OnAccent}
	if die.Used {
		look.Fill, look.Edge, look.Ink = "", kit.Border, kit.Border
	} else if die.Shape == view.MinusDie {
		look.Fill = kit.Bad
	}
	return look
}

func plainDieLook(die control) kit.PieceLook { return dieLook(die.Marks[0], die.On) }

func coinLook(coin view.Mark) kit.PieceLook {
	if coin.Used {
		return kit.PieceLook{Edge: kit.Border}
	}
	return kit.PieceLook{Fill: kit.Caution, Ink: kit.CautionWash, Mark: kit.RingMark}
}

func tokenLook(token control) kit.PieceLook {
	switch mark := token.Marks[0]; {
	case token.Tone == view.Quiet:
		return kit.PieceLook{Fill: kit.Line, Edge: kit.Border}
	case token.On:
		return kit.PieceLook{Fill: kit.Surface, Edge: kit.Accent, Ink: kit.Accent, Mark: kit.PlusMark}
	case token.Tone == view.Good:
		return kit.PieceLook{Fill: kit.Accent, Edge: kit.AccentWash, Ink: kit.OnAccent, Mark: kit.PlusMark}
	case mark.Shape == view.EmptyToken:
		return kit.PieceLook{Fill: kit.Surface, Edge: kit.Border, Ink: kit.Muted, Letter: "F"}
	case mark.Used:
		return kit.PieceLook{Fill: kit.Surface, Edge: kit.Border, Ink: kit.Muted, Mark: kit.CrossMark}
	case mark.Shape == view.HiddenToken:
		return kit.PieceLook{Fill: kit.Bad, Edge: kit.BadWash, Ink: kit.OnAccent, Letter: "?"}
	}
	return kit.PieceLook{Fill: kit.Bad, Edge: kit.BadWash, Ink: kit.OnAccent, Mark: kit.RingMark}
}

// piece draws some part of the view as a die, a token or a coin.
func piece[T any](s *screen, side float32, v *T, look func(T) kit.PieceLook) fyne.CanvasObject {
	drawn := kit.NewPiece(side, kit.PieceLook{})
	s.Watch(func() { drawn.Set(look(*v)) })
	return drawn
}

// marks draws a row of pieces that are not clicked one by one.
func (s *screen) marks(row *kit.Box, side float32, marks *[]view.Mark, look func(view.Mark) kit.PieceLook) *kit.Box {
	return bind.Rows(s, row, marks, func(mark *view.Mark) fyne.CanvasObject { return piece(s, side, mark, look) })
}

// pieceButton is a piece to click, whose look alone shows its state. In a row, pieces close up as they grow in number.
func (s *screen) pieceButton(side float32, c *control, look func(control) kit.PieceLook) (fyne.CanvasObject, *kit.Button) {
	button := s.Acts(kit.Quiet.Around(piece(s, side, c, look), nil).Rounded(side), c, bind.Unlit)
	return kit.UpTo(side+side/8, button), button
}

// pieces are dice, which wrap so that every face can be read.
func (s *screen) pieces(side float32, controls *[]control, look func(control) kit.PieceLook) *kit.Box {
	return bind.Rows(s, kit.Flow().Gap(2), controls, func(c *control) fyne.CanvasObject {
		_, die := s.pieceButton(side, c, look)
		return die
	})
}
