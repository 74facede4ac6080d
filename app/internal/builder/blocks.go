package builder

import (
	"cmp"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Part is one section of the form.
type Part struct {
	Section engine.Section
	// About explains it, and InBrowser takes its place there, if set.
	About, InBrowser string
	// Quota is counted beside the heading, unless it is zero.
	Quota engine.Quota
	// NotInRules is set if the rules reference has nothing on it.
	NotInRules bool
	Blocks     []Block
}

// Counted returns the part with a counter.
func (p Part) Counted(quota engine.Quota) Part {
	p.Quota = quota
	return p
}

// Block is one of the things that a part is made of: those in this file, and a [List].
type Block interface{ block() }

func (Names) block()   {}
func (Text) block()    {}
func (Note) block()    {}
func (Terms) block()   {}
func (Choice) block()  {}
func (Scores) block()  {}
func (Figures) block() {}
func (Picks) block()   {}
func (Slots) block()   {}
func (Fields) block()  {}
func (List) block()    {}

// Names is who the character is, and who plays them.
type Names struct {
	Name, Player Text
	Portrait     []byte
	SetPortrait  func(label string, picture []byte)
}

// Shape is how much room a [Text] has.
type Shape uint8

// The shapes. A Paragraph is one line that wraps, and a Long text has lines of its own.
const (
	Line Shape = iota
	Short
	Paragraph
	Long
)

// Text is something typed.
type Text struct {
	// Name tells it from every other: "Tie 1 bond". Label, if set, stands over it.
	Name, Label string
	Hint, Value string
	Shape       Shape
	Set         func(string)
	// Private, if set, hides the text on the laptop, and is what a browser is told in its place.
	Private string
	// People, unless nil, are those of the group whom it may name.
	People []Person
	// Paste, if set, takes several lines at once.
	Paste func(lines []string)
}

// Labelled returns the text under a label.
func (t Text) Labelled(label string) Text {
	t.Label = label
	return t
}

// Shaped returns the text in another shape.
func (t Text) Shaped(shape Shape) Text {
	t.Shape = shape
	return t
}

// Person is another character, for a [Text] to name.
type Person struct {
	ID     engine.ID
	Name   string
	Chosen bool
	Choose func()
}

// Note is a line to read, unless it is empty. Its tone is Quiet, Plain or Loud.
type Note struct {
	Text string
	Tone view.Tone
}

// Terms explains some words.
type Terms []engine.Entry

// Choice is one of a few options. One with none is absent.
type Choice struct {
	Label   string
	Options []string
	// Chosen is -1 for none.
	Chosen int
	Choose func(option int)
}

// Rating is a number from 1 to Most, or 0 while it is unrated.
type Rating struct {
	Name, About string
	Value, Most int
	Hidden      bool
	Set         func(int)
}

// Scores are ratings that must all be given.
type Scores []Rating

// Figures are numbers that follow from the character's choices.
type Figures []Figure

// Figure is one of them, with its working.
type Figure struct{ Name, About, Value, Working string }

// Button does one of three things: Do, or open a picker, or ask for a confirmation. One with no Label is absent.
type Button struct {
	// Name tells it from others with the same label.
	Label, Name string
	// Refusal greys it out.
	Refusal error
	// Wanted is set while it has work waiting.
	Wanted  bool
	Do      func()
	Picker  func() Picker
	Confirm func() Confirmation
}

// Called is its name, or else its label.
func (b Button) Called() string { return cmp.Or(b.Name, b.Label) }

// Picks is a list of catalogue entries that the character has.
type Picks struct {
	// Heading, Quota and Rule are for one of several lists in a part. Rule is the one that a wrong count breaks.
	Heading string
	Quota   engine.Quota
	Rule    engine.Rule
	Hidden  bool
	Rows    []Pick
	Add     Button
	// Totals are what the picks add up to.
	Totals string
}

// Pick is one of them.
type Pick struct {
	engine.Pick
	Tag, Summary string
	Questions    []engine.Question
	// SetAnswer and Remove are nil for a pick that came with another.
	SetAnswer func(question int, answer string)
	Remove    func()
	// Homemade is the key of an entry that the guide can edit.
	Homemade engine.Key
	// Note is a further line, which Offer may go with.
	Note  string
	Offer Button
}

// Homemade is an entry's key if it is in no book.
func Homemade(entry engine.Entry) engine.Key {
	if entry.Homemade {
		return entry.Key
	}
	return ""
}

// Slots are the starting ratings.
type Slots []Slot

// Slot is one of them.
type Slot struct {
	Rating int
	Used   bool
}

// Left says which are still free.
func (s Slots) Left() string {
	free := engine.Where(s, func(slot Slot) bool { return !slot.Used })
	if len(free) == 0 {
		return "all given out"
	}
	return "still free: " + engine.Series(engine.Map(free, func(slot Slot) string { return strconv.Itoa(slot.Rating) }), "and")
}

// Fields are rated headings with picks under each.
type Fields struct {
	// Fixed is set where everyone has the same fields, each with a count of its own.
	Fixed bool
	Rows  []Field
	Add   Button
}

// Field is one of them.
type Field struct {
	Rating
	Quota  engine.Quota
	Skills []Skill
	Add    Button
}

// Skill is a pick in a [Field].
type Skill struct {
	Title string
	// FillIn is set if its name is typed, in Choice.
	FillIn bool
	Choice Text
	Remove func()
}
