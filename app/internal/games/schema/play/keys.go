package play

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) typed(key fyne.KeyName) {
	faces := map[fyne.KeyName]schema.Face{fyne.KeyMinus: schema.Minus, fyne.Key0: schema.Blank, fyne.KeyPlus: schema.Plus, fyne.KeyEqual: schema.Plus}
	pips, _ := strconv.Atoi(string(key))
	if face, err := schema.FaceOf(pips); err == nil {
		faces[key] = face
	}
	switch {
	case faces[key] != "":
		s.enterDie(faces[key])
	case kit.IsEnter(key):
		s.play(next(s.Group(), s.Random))
	case key == fyne.KeyEscape:
		s.Canvas().Unfocus()
	case key == fyne.KeyBackspace:
		s.play("Take back a die", with(schema.RemoveDie, len(s.Group().Table.Roll.Dice.Faces)-1))
	case key == fyne.KeyB:
		s.choose(with(schema.StateStyle, schema.Bold))
	case key == fyne.KeyC:
		s.choose(with(schema.StateStyle, schema.Cautious))
	case key == fyne.KeyT && !s.Group().Table.Roll.Dice.Thrown():
		s.play("Throw the dice", throw(s.Random))
	default:
		s.typedOnBoard(key)
	}
}

// placedTile is a tile with its place on the sheet, counted across both halves.
type placedTile struct {
	stake       schema.Stake
	button      *kit.Button
	row, column int
}

// typedOnBoard moves the keyboard among the tiles, and acts on the one that has it.
func (s *screen) typedOnBoard(key fyne.KeyName) {
	down := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
	across := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]
	i := slices.IndexFunc(s.tiles, func(t placedTile) bool { return s.Canvas().Focused() == t.button })
	if i < 0 {
		if down != 0 || across != 0 {
			s.Focus(s.tiles[0].button)
		}
		return
	}
	here := s.tiles[i]
	tokens := s.Group().Table.Roll.Tile(here.stake.Key).Tokens
	standing := slices.IndexFunc(tokens, func(t schema.Token) bool { return !t.Cancelled })
	switch {
	case key == fyne.KeyDelete:
		s.lift(here.stake, len(tokens)-1)
	case key == fyne.KeyF2: // a letter would go on to be typed in the dialog
		s.editTile(here.stake)
	case key == fyne.KeyO && !here.stake.Danger():
		s.offer(here.stake)
	case key == fyne.KeyX && here.stake.Danger() && standing >= 0:
		s.play("Cancel "+here.stake.Name, with2(schema.Cancel, here.stake.Key, standing))
	case down != 0 || across != 0:
		if j := slices.IndexFunc(s.tiles, func(t placedTile) bool { return t.row == here.row+down && t.column == here.column+across }); j >= 0 {
			s.Focus(s.tiles[j].button)
		}
	}
}
