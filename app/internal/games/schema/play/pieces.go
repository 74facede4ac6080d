package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

var faceMarks = map[schema.Face]kit.Mark{schema.Minus: kit.MinusMark, schema.Plus: kit.PlusMark}

func dieLook(face schema.Face, kept bool) kit.PieceLook {
	look := kit.PieceLook{Square: true, Mark: faceMarks[face], Fill: kit.Surface, Edge: kit.Ink, Ink: kit.Ink}
	if kept {
		look.Fill, look.Ink = kit.Ink, kit.Surface
	}
	return look
}

// inkOf is the colour of a face, and of the side of the sheet that it is spent on.
func inkOf(face schema.Face) kit.Colour { return either(face == schema.Minus, kit.Bad, kit.Accent) }

// spendingLook draws a die solid while it can be spent, and as an outline once it is used up.
func spendingLook(face schema.Face, unspent bool) kit.PieceLook {
	if !unspent {
		return kit.PieceLook{Square: true, Mark: faceMarks[face], Edge: kit.Border, Ink: kit.Border}
	}
	return kit.PieceLook{Square: true, Mark: faceMarks[face], Fill: inkOf(face), Ink: kit.OnAccent}
}

func coinLook(held bool) kit.PieceLook {
	return either(held, kit.PieceLook{Fill: kit.Caution, Ink: kit.CautionWash, Mark: kit.RingMark}, kit.PieceLook{Edge: kit.Border})
}

// tokenLook draws a token as the whole table may see it: a feint shows only once revealed.
func tokenLook(roll schema.Roll, danger bool, token schema.Token) kit.PieceLook {
	look := kit.PieceLook{Fill: kit.Bad, Edge: kit.BadWash, Ink: kit.OnAccent}
	switch {
	case !danger && (token.Invoked || token.Assisted):
		return kit.PieceLook{Fill: kit.Surface, Edge: kit.Accent, Ink: kit.Accent, Mark: kit.PlusMark}
	case !danger:
		return kit.PieceLook{Fill: kit.Accent, Edge: kit.AccentWash, Ink: kit.OnAccent, Mark: kit.PlusMark}
	case roll.Revealed && token.Feint:
		return kit.PieceLook{Fill: kit.Surface, Edge: kit.Border, Ink: kit.Muted, Letter: "F"}
	case token.Cancelled:
		return kit.PieceLook{Fill: kit.Surface, Edge: kit.Border, Ink: kit.Muted, Mark: kit.CrossMark}
	case roll.FaceDown():
		look.Letter = "?"
	default:
		look.Mark = kit.RingMark
	}
	return look
}

// piece is something drawn, with what it is called and what clicking it does.
type piece struct {
	look           kit.PieceLook
	name, tip      string
	tapped, second func()
	// once has it ignore the second click of a double click.
	once bool
}

// pieces lays drawn things in a row, closer together as they grow in number.
func pieces(side float32) *kit.Rows[piece] {
	return kit.NewRows(kit.Row(), func(int) (fyne.CanvasObject, func(piece)) {
		drawn := kit.NewPiece(side, kit.PieceLook{})
		button := kit.Quiet.Around(drawn, nil).Rounded(side)
		return kit.UpTo(side+side/8, button), func(p piece) {
			drawn.Set(p.look)
			button.OnTapped, button.OnSecondary = p.tapped, p.second
			button.Called(p.name).Tip(p.tip).SetCounting(!p.once)
		}
	})
}
