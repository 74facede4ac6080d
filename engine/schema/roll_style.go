package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// StyleLock returns the only style allowed, if there is just one, and why.
func StyleLock(g Group) (Style, error) {
	roll := g.Table.Roll
	if roll.hasTeam() {
		return Cautious, engine.Refuse("The leader of a team rolls cautiously.")
	} else if roll.Lock != "" {
		return roll.Lock, engine.Refuse("The guide has locked this roll as %s.", roll.Lock)
	}
	c, _ := RollerOf(g)
	for _, invoked := range slices.Concat(c.Invoked, roll.Invoked) {
		if background, invocation := invoked.find(g.Rules); invocation.LockStyle != "" {
			return invocation.LockStyle, engine.Refuse("%s allows only %s rolls.", background.Name, invocation.LockStyle)
		}
	}
	return "", nil
}

// StyleOf is the roll's style, or "" until one is stated.
func StyleOf(g Group) Style {
	if locked, why := StyleLock(g); why != nil {
		return locked
	}
	return g.Table.Roll.Style
}

// StyleSeen reports whether stakes have been seen with the style, after which changing it takes [SwitchStyle].
func StyleSeen(g Group) bool { return g.Table.Roll.Style != "" && g.Table.Roll.Laid() }

// StateStyle says how the character goes about it, which is free. Once [StyleSeen], it is the guide's correction.
func StateStyle(g Group, style Style) (Group, error) {
	if err := readWord(&style); err != nil {
		return g, err
	}
	if style == StyleOf(g) {
		return g, nil
	}
	if err := refuseIfStyleFixed(g); err != nil {
		return g, err
	}
	g.Table.Roll.Style = style
	return g, nil
}

// SwitchStyle pays a point of luck to change the style after seeing the stakes.
func SwitchStyle(g Group) (Group, error) {
	if err := refuseIfStyleFixed(g); err != nil {
		return g, err
	} else if g.Table.Roll.Style == "" {
		return g, errNoStyle
	} else if len(g.Table.Roll.Dice.Faces) > 0 {
		return g, engine.Refuse("The style can be switched only before the dice.")
	}
	g, err := charge(g, rollerID(g), "switching style")
	if err == nil {
		g.Table.Roll.Style, g.Table.Roll.Switched = g.Table.Roll.Style.Other(), true
	}
	return g, err
}

const errNoStyle = engine.Refusal("Say first whether the roll is bold or cautious.")

func refuseIfStyleFixed(g Group) error {
	if _, why := StyleLock(g); why != nil {
		return why
	} else if g.Table.Roll.Switched {
		return engine.Refuse("The style can be switched only once.")
	}
	return refuseIfThrown(g)
}

// LockStyle has the guide hold the roll to its present style, or let it go again.
func LockStyle(g Group, locked bool) (Group, error) {
	switch {
	case !locked:
		g.Table.Roll.Lock = ""
	case StyleOf(g) == "":
		return g, errNoStyle
	default:
		g.Table.Roll.Lock = StyleOf(g)
	}
	return g, nil
}

// Style is how a character goes about a roll.
type Style string

// The styles.
const (
	Bold     Style = "bold"
	Cautious Style = "cautious"
)

// Keeps is the face that the style leaves on the table; the other two are rerolled.
func (s Style) Keeps() Face {
	if s == Bold {
		return Plus
	}
	return Minus
}

// Other is the opposite style.
func (s Style) Other() Style {
	if s == Bold {
		return Cautious
	}
	return Bold
}

// adverb is "boldly", or "" for no style.
func (s Style) adverb() string { return words.Around("", string(s), "ly") }

// Title is the style as a label: "Bold".
func (s Style) Title() string { return engine.Capitalised(s) }

// UnmarshalText reads a style's name.
func (s *Style) UnmarshalText(text []byte) error {
	return words.Read(s, text, "a style", Bold, Cautious)
}
