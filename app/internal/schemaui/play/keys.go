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

func (s *screen) explain() {
	body := kit.Column().Gap(12)
	for _, part := range [][2]string{
		{"Lay the stakes", "Pick who rolls, along the top. Click a danger for each token that it deserves, and star the augments on offer. " +
			"A right-click takes a token off, or words an empty tile for this scene."},
		{"Roll", "The player goes bold (B) or cautious (C). Pick a skill and one condition to count the dice, then throw (T). " +
			"For real dice, type each one's pips, or enter nothing and go straight to the board."},
		{"Spend the dice", "Each minus cancels one danger token: click the token. Each plus buys one augment: click its tile. " +
			"Enter takes the free reroll, reveals feints or finishes the roll, whichever is next."},
		{"The board by keyboard", "The arrow keys go from tile to tile. Space lays or buys, X cancels a token, Delete takes one off, " +
			"O offers an augment and F2 edits the tile. Escape leaves the board, so that Enter moves the roll on. Ctrl+Z undoes anything."},
	} {
		body.Add(kit.Column(kit.Strong.Line(part[0]), kit.Small.Wrapped(part[1])).Gap(3))
	}
	s.Ask("How a roll works", 680, body)
}
