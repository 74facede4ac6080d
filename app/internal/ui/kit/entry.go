package kit

import (
	"slices"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// longestLine keeps a stray paste out of a name.
const longestLine = 500

// Entry is a field of one line, which scrolls sideways with its caret.
type Entry struct {
	editor
	// OnKey may take a key before the field does.
	OnKey func(fyne.KeyName) bool
	// Icon, if set, stands before the text.
	Icon fyne.Resource

	// Optional keeps the keyboard from coming to the field just because a click has revealed it.
	Optional bool

	// first is the first letter in view.
	first int
	// button, if any, stands at the end of the field.
	button *Button
	// typedOver has the whole text selected whenever the field is entered.
	typedOver bool
}

// NewEntry returns a one-line field. name says what it is for, as its label
// does; changed hears of the user's edits.
func NewEntry(name, placeholder string, changed func(string)) *Entry {
	e := &Entry{editor: editor{name: name, placeholder: placeholder, changed: changed, newline: ' ', longest: longestLine}}
	e.self = e
	e.ExtendBaseWidget(e)
	return e
}

// Called renames the field.
func (e *Entry) Called(name string) *Entry {
	e.name = name
	return e
}

// SetHint changes what the field shows while it is empty.
func (e *Entry) SetHint(placeholder string) {
	if placeholder != e.placeholder {
		e.placeholder = placeholder
		e.redraw()
	}
}

// Concealed hides the text from onlookers, until the eye beside it is clicked.
func (e *Entry) Concealed() *Entry {
	e.Password = true
	e.button = IconButton("Show or hide", theme.VisibilityOffIcon(), func() {
		e.Password = !e.Password
		icon := theme.VisibilityIcon()
		if e.Password {
			icon = theme.VisibilityOffIcon()
		}
		e.button.SetIcon(icon)
		e.redraw()
		if !e.button.focused {
			e.takeKeyboard()
		}
	})
	return e
}

func (e *Entry) children() []fyne.CanvasObject {
	if e.button == nil {
		return nil
	}
	return []fyne.CanvasObject{e.button}
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	w, taken := WindowOf(e), false
	w.noteKey(keyName(key))
	repeated := IsEnter(key.Name) && w.repeatsCommand(key.Name)
	if e.OnKey != nil && !repeated {
		w.Handle(func() { taken = e.OnKey(key.Name) })
	}
	onScreen := w.dialog() == nil
	switch name := key.Name; {
	case taken:
	case repeated && e.OnKey != nil:
	case e.searches && onScreen && IsEnter(name):
	case e.searches && onScreen && name == fyne.KeyEscape && e.Text != "":
		e.Overwrite("")
	case IsEnter(name):
		w.enterIn(&e.editor, key)
	case name == fyne.KeyHome:
		e.moveTo(0, e.shifted)
	case name == fyne.KeyEnd:
		e.moveTo(len(e.buffer.Letters()), e.shifted)
	default:
		e.typedKey(key)
	}
}

// FocusLost implements fyne.Focusable. A field at rest shows the start of its text.
func (e *Entry) FocusLost() {
	e.first = 0
	e.editor.FocusLost()
}

func (e *Entry) visibleLetters() []rune {
	if e.Password {
		return slices.Repeat([]rune{'•'}, len(e.buffer.Letters()))
	}
	return e.buffer.Letters()
}

// room is where the letters go.
func (e *Entry) room() Area {
	size := e.Size()
	room := Area{fieldInset, round((size.Height - fieldFont.LineHeight()) / 2), size.Width - 2*fieldInset, fieldFont.LineHeight()}
	if e.Icon != nil {
		room.CutLeft(iconSide, 4)
	}
	if e.button != nil && e.button.Visible() {
		room.CutRight(iconSide, 8)
	}
	return room
}

// firstToShow is the earliest letter from which all up to a place are in view.
func (e *Entry) firstToShow(place int) int {
	letters, width := e.visibleLetters(), e.room().Width
	from := max(place-fieldFont.MostLetters(width), 0)
	return from + sort.Search(place-from, func(i int) bool { return fieldFont.Width(string(letters[from+i:place])) <= width })
}

func (e *Entry) follow() {
	e.first = min(max(e.first, e.firstToShow(e.buffer.Caret())), e.buffer.Caret(), e.firstToShow(len(e.buffer.Letters())))
}

func (e *Entry) placeUnder(at fyne.Position) int {
	// Dragging past the start scrolls back.
	if at.X < 0 {
		return max(e.first-1, 0)
	}
	return e.first + fieldFont.Fitting(e.visibleLetters()[e.first:], at.X-e.room().X+Body.Size/4)
}

// MinSize implements fyne.CanvasObject.
func (e *Entry) MinSize() fyne.Size { return fyne.NewSize(36, controlHeight) }

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	view, icon := &editorView{editor: &e.editor}, NewIcon(e.Icon, Muted)
	e.drawn = &renderer{owner: e, layout: func(size fyne.Size) {
		if e.searches {
			ShowIf(e.Text != "", e.button)
		}
		view.begin(size)
		if e.focused {
			e.follow()
		}
		letters, room := e.visibleLetters(), e.room()
		last := e.first + fieldFont.Fitting(letters[e.first:], room.Width)
		if !e.focused && last < len(letters) {
			letters = []rune(fieldFont.Shorten(string(letters[e.first:last+1]), room.Width))
			view.row(letters, text.Span{End: len(letters)}, room, false)
		} else {
			view.row(letters, text.Span{Start: e.first, End: last}, room, true)
		}
		if e.Icon != nil {
			icon.Set(e.Icon, Muted)
			place(icon, fyne.NewPos(fieldInset, 0), fyne.NewSize(iconSide, size.Height))
			e.drawn.objects = append(e.drawn.objects, icon)
		}
		if e.button != nil {
			place(e.button, fyne.NewPos(size.Width-32, 2), fyne.NewSize(30, size.Height-4))
			e.drawn.objects = append(e.drawn.objects, e.button)
		}
	}}
	return e.drawn.resumed()
}

// Labelled puts a small label over a field.
func Labelled(label string, field fyne.CanvasObject) *Box {
	return Column(Label.Line(label), field).Gap(3)
}
