package play

import (
	"cmp"
	"slices"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) typedKey(key fyne.KeyName) {
	_, onTile := s.focusedTile()
	switch {
	case s.noCharacters && s.onSheet:
	case key == fyne.KeyEscape && s.tab.viewer.Naming != "":
		s.NameStake("")
	case s.preparing != "":
		s.typedOnTile(key)
	case kit.IsEnter(key):
		if roller := s.roller(); roller.EnterPresses {
			s.Use(roller.Next.Main)
		}
	case key == fyne.KeyEscape:
		s.Canvas().Unfocus()
		s.lookAt("")
	case s.onSheet:
	case kit.IsDelete(key) && onTile:
		s.typedOnTile(key)
	case key == fyne.KeyBackspace:
		s.Use(s.guide.Panel.TakeBack)
	default:
		s.typedOnTile(key)
	}
}

func (s *screen) roller() *schemaview.Roller {
	if s.onSheet {
		return &s.player.Roller
	}
	return &s.guide.Roller
}

var signs = map[rune]schema.Face{'-': schema.Minus, '−': schema.Minus, '0': schema.Blank, '+': schema.Plus}

// faceTyped reads a sign, or the pips of an ordinary die.
func faceTyped(letter rune) (schema.Face, bool) {
	if face, ok := signs[letter]; ok {
		return face, true
	}
	face, err := schema.FaceOf(int(letter - '0'))
	return face, err == nil
}

// typedLetters tells a word that is typed at the screen from the letters that are commands.
type typedLetters struct {
	at time.Time
	// command is the latest letter, if it was one, and takeBack undoes it.
	command  rune
	takeBack func()
	inWord   bool
	// tile had just been clicked when the first letter came.
	tile engine.Key
}

func (s *screen) typedRune(letter rune) {
	const pauseInWord = time.Second
	recent := s.letters
	if s.Now().Sub(recent.at) > pauseInWord {
		recent = typedLetters{}
	}
	recent.tile = cmp.Or(recent.tile, s.justClicked())
	command, isCommand := s.commandFor(unicode.ToLower(s.Latin(letter)))
	switch face, isFace := faceTyped(letter); {
	case s.noCharacters && s.onSheet:
	case s.preparing != "":
		if unicode.IsLetter(letter) {
			s.startWord(typedLetters{tile: recent.tile}, letter)
		}
	case recent.inWord:
		s.letters.at = s.Now()
	case isFace && !s.onSheet:
		s.Use(s.guide.Panel.RealDice[slices.Index(schema.Faces(), face)])
	case isCommand:
		takeBack := s.obey(command)
		s.letters = typedLetters{at: s.Now(), command: letter, takeBack: takeBack, tile: recent.tile}
	case unicode.IsLetter(letter):
		s.startWord(recent, letter)
	}
}

// commandFor returns the control that a letter stands for, if any.
func (s *screen) commandFor(letter rune) (_ control, found bool) {
	styles := s.roller().Style.Controls
	switch tile, onTile := s.focusedTile(); {
	case letter == 'b':
		return styles[slices.Index(schemaview.Styles, schema.Bold)], true
	case letter == 'c':
		return styles[slices.Index(schemaview.Styles, schema.Cautious)], true
	case letter == 't':
		return s.roller().Throw, true
	case letter == 'x' && onTile && tile.Stake.Danger():
		return tile.Spend, true
	}
	return control{}, false
}

// obey uses a command, and returns the way to take it back.
func (s *screen) obey(command control) (takeBack func()) {
	before := s.openGroup.Group()
	if s.Use(command) && command.Action.Step.Label != "" {
		return s.Undo
	}
	// What was no step, Undo cannot take back.
	return func() { s.Run(view.Draft(func(schema.Group) (schema.Group, error) { return before, nil })) }
}

// startWord undoes a first letter that was taken for a command, and sends the word to the line of the tile
// that has just been clicked, or else to "What does … try?".
func (s *screen) startWord(recent typedLetters, letter rune) {
	word := string(letter)
	if recent.takeBack != nil {
		recent.takeBack()
		word = string(recent.command) + word
	}
	s.DismissMessage()
	if s.onSheet {
		s.letters = typedLetters{at: s.Now(), inWord: true}
		return
	}
	entry := s.attempt
	if recent.tile != "" {
		s.NameStake(recent.tile)
		entry = s.namingEntry
	}
	s.Focus(entry)
	s.Then(func() {
		if entry.Value() != "" {
			word = " " + word
		}
		for _, typed := range word {
			entry.TypedRune(typed)
		}
	})
}

// justClicked is the tile whose click was the last thing done to the roll, if it takes a line.
func (s *screen) justClicked() engine.Key {
	if slices.ContainsFunc(s.tiles, func(t placedTile) bool { return t.Stake.Key == s.lastTile && t.Live && t.Nameable }) {
		return s.lastTile
	}
	return ""
}

// placedTile is a tile with its place on the sheet, counted across both halves.
type placedTile struct {
	*schemaview.Tile
	button      *kit.Button
	row, column int
}

func (s *screen) focusedTile() (placedTile, bool) {
	i := slices.IndexFunc(s.tiles, func(t placedTile) bool { return s.Canvas().Focused() == t.button })
	if i < 0 {
		return placedTile{}, false
	}
	return s.tiles[i], true
}

var arrows = map[fyne.KeyName]struct{ down, across int }{
	fyne.KeyUp: {-1, 0}, fyne.KeyDown: {1, 0}, fyne.KeyLeft: {0, -1}, fyne.KeyRight: {0, 1},
}

// typedOnTile moves the keyboard among the tiles, and acts on the one that has it.
func (s *screen) typedOnTile(key fyne.KeyName) {
	here, onTile := s.focusedTile()
	switch by, isArrow := arrows[key]; {
	case isArrow && !onTile:
		s.Focus(s.tiles[0].button)
	case isArrow:
		next := slices.IndexFunc(s.tiles, func(t placedTile) bool { return t.row == here.row+by.down && t.column == here.column+by.across })
		if next >= 0 {
			s.Focus(s.tiles[next].button)
		}
	case onTile && kit.IsDelete(key):
		s.Use(here.TakeOff)
	case onTile && key == fyne.KeyF2:
		s.Use(here.Edit)
	}
}
