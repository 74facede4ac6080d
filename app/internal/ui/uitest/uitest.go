// Package uitest works a window's widgets as a user would, for screen tests.
// Controls are found by the names that the user sees, and only if they are
// showing in the top layer.
package uitest

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// Tests press the same keys and turn the same wheel on every system. One that is about another system's ways asks for them.
func init() { kit.Linux.Use() }

// User is someone at a window.
type User struct {
	testing.TB
	Window *kit.Window
	// Inputs counts clicks and key presses, for holding a task to its budget.
	Inputs int

	mu      sync.Mutex
	waiting []func()
	// held is the background work that has not started, while there is a hold.
	held *[]func()
	// clock is the time of the latest input. It moves on a long way for each, unless the user is hurried.
	clock   time.Duration
	hurried bool
	// brisk has a second pass between inputs.
	brisk bool
}

// NewUser returns a user who has no window yet.
func NewUser(tb testing.TB) *User { return &User{TB: tb} }

// Threads runs background work at once, and holds what it hands back until [User.Settle].
func (u *User) Threads() kit.Threads {
	return kit.Threads{InputTime: u.inputTime, Background: u.background, OnUI: func(work func()) {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.waiting = append(u.waiting, work)
	}}
}

func (u *User) background(work func()) {
	if u.held == nil {
		work()
	} else {
		*u.held = append(*u.held, work)
	}
}

// While keeps background work from starting until the user has done something.
func (u *User) While(act func()) {
	var held []func()
	u.held = &held
	act()
	u.held = nil
	for _, work := range held {
		work()
	}
	u.Settle()
}

// Settle lets the window catch up, as it would between two things that a user does.
func (u *User) Settle() {
	for {
		// Walking the tree makes the widgets' renderers, as painting would.
		u.objects()
		u.Window.Handle(func() {})
		u.mu.Lock()
		waiting := u.waiting
		u.waiting = nil
		u.mu.Unlock()
		if len(waiting) == 0 {
			return
		}
		for _, work := range waiting {
			work()
		}
	}
}

// objects lists what is showing in the top layer.
func (u *User) objects() []fyne.CanvasObject { return showingIn(u.top()) }

func (u *User) top() fyne.CanvasObject {
	if overlay := u.Window.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return u.Window.Content()
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch parent := object.(type) {
	case *fyne.Container:
		return parent.Objects
	case fyne.Widget:
		return test.WidgetRenderer(parent).Objects()
	}
	return nil
}

func showingIn(root fyne.CanvasObject) (found []fyne.CanvasObject) {
	var visit func(fyne.CanvasObject)
	visit = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		found = append(found, object)
		for _, child := range childrenOf(object) {
			visit(child)
		}
	}
	visit(root)
	return found
}

// All returns the objects of a type that are showing.
func All[T fyne.CanvasObject](u *User) []T {
	u.Settle()
	var all []T
	for _, object := range u.objects() {
		if wanted, ok := object.(T); ok {
			all = append(all, wanted)
		}
	}
	return all
}

type named interface {
	fyne.CanvasObject
	Name() string
}

func find[T named](u *User, name string) T {
	u.Helper()
	all := All[T](u)
	i := slices.IndexFunc(all, func(object T) bool { return object.Name() == name })
	if i < 0 {
		names := make([]string, len(all))
		for i, object := range all {
			names[i] = object.Name()
		}
		u.Fatalf("nothing is called %q; there are %q", name, names)
	}
	return all[i]
}

// Button returns the first button with a name.
func (u *User) Button(name string) *kit.Button {
	u.Helper()
	return find[*kit.Button](u, name)
}

// HasButton reports whether a button with a name is showing.
func (u *User) HasButton(name string) bool {
	return slices.ContainsFunc(All[*kit.Button](u), func(b *kit.Button) bool { return b.Name() == name })
}

// Field returns the first field with a name, of one line or many.
func (u *User) Field(name string) kit.Field {
	u.Helper()
	return find[kit.Field](u, name)
}

// Entry returns the first one-line field with a name.
func (u *User) Entry(name string) *kit.Entry {
	u.Helper()
	return find[*kit.Entry](u, name)
}

// Click clicks each button in turn. It fails on one that is greyed out.
func (u *User) Click(names ...string) {
	u.Helper()
	for _, name := range names {
		button := u.Button(name)
		if !button.Enabled() {
			u.Fatalf("%q is greyed out", name)
		}
		u.Inputs++
		button.Tapped(u.Middle(button))
		u.Settle()
	}
}

// RightClick clicks a button with the other mouse button.
func (u *User) RightClick(name string) {
	u.Helper()
	u.Inputs++
	button := u.Button(name)
	button.TappedSecondary(u.Middle(button))
	u.Settle()
}

// Choose clicks an item of the open menu.
func (u *User) Choose(label string) {
	u.Helper()
	if u.Window.Canvas().Overlays().Top() == nil {
		u.Fatalf("no menu is open to choose %q from", label)
	}
	u.Click(label)
}

// Fill clicks in a field and types over what it holds.
func (u *User) Fill(name, text string) {
	u.Helper()
	entry := u.Field(name)
	u.Inputs++
	u.Window.Canvas().Focus(entry)
	if entry.Value() != "" {
		entry.SelectAll()
		entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
	u.Type(text)
}

// Type types letters wherever the keyboard is. They are not counted as inputs.
func (u *User) Type(text string) {
	u.Helper()
	u.Settle()
	focused := u.Window.Canvas().Focused()
	if focused == nil {
		u.Fatalf("nothing has the keyboard to type %q in", text)
	}
	for _, letter := range text {
		focused.TypedRune(letter)
	}
	u.Settle()
}

// Press presses each key in turn, wherever the keyboard is.
func (u *User) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		u.Settle()
		u.Inputs++
		if key == fyne.KeyTab {
			u.Window.Canvas().FocusNext()
		} else {
			u.typeKey(&fyne.KeyEvent{Name: key})
		}
	}
	u.Settle()
}

// Shortcut presses a shortcut, which goes to the focused field if there is one.
func (u *User) Shortcut(shortcut fyne.Shortcut) {
	u.Inputs++
	if focused, ok := u.Window.Canvas().Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	} else if canvas, ok := u.Window.Canvas().(fyne.Shortcutable); ok {
		canvas.TypedShortcut(shortcut)
	}
	u.Settle()
}

// Text is everything that can be read in the top layer, a line for each widget.
func (u *User) Text() string {
	var lines []string
	for _, object := range All[fyne.CanvasObject](u) {
		switch object := object.(type) {
		case *kit.Text:
			lines = append(lines, object.Text())
		case *kit.Prose:
			lines = append(lines, object.Text())
		case *kit.Notes:
			lines = append(lines, object.Value())
		case *kit.Entry:
			if !object.Password {
				lines = append(lines, object.Text)
			}
		}
	}
	return strings.Join(lines, "\n")
}

// See fails unless each text is showing.
func (u *User) See(texts ...string) {
	u.Helper()
	shown := u.Text()
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			u.Fatalf("%q is not showing in:\n%s", text, shown)
		}
	}
}

// SeeNo fails if any of the texts is showing.
func (u *User) SeeNo(texts ...string) {
	u.Helper()
	shown := u.Text()
	for _, text := range texts {
		if strings.Contains(shown, text) {
			u.Fatalf("%q is showing in:\n%s", text, shown)
		}
	}
}

// InView reports whether the whole of an object lies within the window.
func (u *User) InView(object fyne.CanvasObject) bool {
	u.Settle()
	return u.Within(object)
}

// Within is [User.InView] for a window that has already settled.
func (u *User) Within(object fyne.CanvasObject) bool {
	at, size, room := u.corner(object), object.Size(), u.Window.Canvas().Size()
	return size.Width > 0 && size.Height > 0 && at.X >= 0 && at.Y >= 0 && at.X+size.Width <= room.Width && at.Y+size.Height <= room.Height
}

// Preview returns the page in the preview, or nil.
func (u *User) Preview() image.Image {
	for _, picture := range All[*kit.Picture](u) {
		return picture.Image()
	}
	return nil
}

// Screenshot paints the window.
func (u *User) Screenshot() image.Image {
	// Fyne's software painter trips on a text cursor that has not blinked yet.
	u.Settle()
	for _, layer := range slices.Concat([]fyne.CanvasObject{u.Window.Content()}, u.Window.Canvas().Overlays().List()) {
		for _, object := range showingIn(layer) {
			if r, ok := object.(*canvas.Rectangle); ok && r.FillColor == nil {
				r.FillColor = color.Transparent
			}
		}
	}
	return u.Window.Canvas().Capture()
}
