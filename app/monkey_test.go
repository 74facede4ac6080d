package app

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// leaves reports whether a button would take a test out of its group, out of its own folders, or through the history.
func leaves(b *kit.Button) bool {
	name := b.Name()
	leaving := []string{"Switch group", "Menu", "Undo", "Redo", "Save", "Browse…", "Portrait", "Import files…", "Open a file", "TV",
		"Another game…"}
	return slices.Contains(leaving, name) || strings.HasPrefix(name, "Print ")
}

var samples = [][]string{
	{"Rosette Diceless", "Try a sample scene"}, {"Schema", "Try a sample scene"}, {"Schema", "Delvers", "Make a character", "Surprise me"},
}

// monkey does things at random, and notes each state that the group passes through.
type monkey struct {
	*user
	random *rand.Rand
	states []string
	steps  []engine.Step
	// screen is the layer under any dialogs.
	screen fyne.CanvasObject
}

func newMonkey(t *testing.T, sample []string, seed uint64) *monkey {
	m := &monkey{user: firstRun(t), random: rand.New(rand.NewPCG(seed, 0))}
	m.Click(sample...)
	m.restart()
	m.screen = m.Window.Top()
	m.noteEarlierStates()
	watch(m, rosettegame.Game)
	watch(m, schemagame.Game)
	return m
}

// changeTab moves on every so many steps. Left alone, a monkey would stay wherever there are the most buttons.
func (m *monkey) changeTab(step, every int) {
	if step%every == 0 {
		tabs := []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key2, fyne.Key3, fyne.Key4}
		m.Window.CloseDialogs()
		m.Shortcut(kit.Command(tabs[step/every%len(tabs)]))
	}
}

func (m *monkey) state() string {
	data, err := m.encoded()
	if err != nil {
		m.Fatal(err)
	}
	return string(data)
}

func (m *monkey) act() {
	pick := m.random.IntN
	buttons := engine.Where(m.buttons(), func(b *kit.Button) bool { return !leaves(b) })
	fields := uitest.All[kit.Field](m.User)
	switch roll := pick(100); {
	case m.HasButton("Save"), roll < 6:
		m.Window.Canvas().Unfocus()
		m.Press(escape)
	case roll < 14:
		// Space and Enter would press whatever has the keyboard, which may be a button that leaves.
		if _, onButton := m.Window.Canvas().Focused().(*kit.Button); onButton {
			m.Window.Canvas().Unfocus()
		}
		m.Press([]fyne.KeyName{enter, fyne.KeySpace, fyne.KeyDown, fyne.KeyRight, fyne.KeyBackspace, fyne.KeyO, fyne.KeyE}[pick(7)])
	case roll < 26 && len(fields) > 0:
		m.Window.Canvas().Focus(fields[pick(len(fields))])
		m.Type([]string{"a", "7", " x", "-", "林", "*\"", "🎲"}[pick(7)])
	case roll < 31 && len(buttons) > 0:
		buttons[pick(len(buttons))].TappedSecondary(&fyne.PointEvent{})
	case len(buttons) > 0:
		buttons[pick(len(buttons))].Tapped(&fyne.PointEvent{})
	}
}

// watch notes the present state of a group of one game, and each that follows.
func watch[R any, C campaign.Character[C], T any](m *monkey, _ game.Game[R, C, T]) {
	if t, ok := m.app.shell.open.(*ui.OpenGroup[R, C, T]); ok {
		t.History = steps[campaign.Group[R, C, T]]{t.History, &m.steps}
		changed := t.OnChange
		t.OnChange = func() {
			changed()
			m.states = append(m.states, m.state())
		}
		m.states = append(m.states, m.state())
	}
}

// noteEarlierStates walks the history that was there at launch, and comes back to the present.
func (m *monkey) noteEarlierStates() {
	for m.Button("Undo").Enabled() {
		m.undo()
	}
	for m.Button("Redo").Enabled() {
		m.states = append(m.states, m.state())
		m.redo()
	}
}

// retrace undoes everything, which must pass back through states that were seen, and redoes it, which must pass through the same.
func (m *monkey) retrace() {
	m.Window.CloseDialogs()
	passed, at := []string{m.state()}, len(m.states)-1
	for m.Button("Undo").Enabled() {
		m.undo()
		for passed = append(passed, m.state()); at >= 0 && m.states[at] != passed[len(passed)-1]; {
			at--
		}
		if at < 0 {
			m.Fatalf("undo %d reached a state that had not come before:\n%s", len(passed)-1, m.state())
		}
	}
	for i := len(passed) - 2; i >= 0; i-- {
		m.redo()
		if m.state() != passed[i] {
			m.Fatalf("redo did not return to the state %d steps from the end", i)
		}
	}
	if len(passed) < 50 {
		m.Errorf("only %d steps were made", len(passed)-1)
	}
}

// privateTexts are the starts of a file's notes and Secret answers.
func privateTexts(file string) []string {
	found := regexp.MustCompile(`"(?:answer|notes)": "([^"\\]{16})`).FindAllStringSubmatch(file, -1)
	return engine.Map(found, func(match []string) string { return match[1] })
}

func TestAMonkeyCannotCrashItOrConfuseUndo(t *testing.T) {
	for seed, sample := range samples {
		t.Run(strings.Join(sample, " "), func(t *testing.T) {
			m := newMonkey(t, sample, uint64(seed))
			m.app.Handle(m.app.openTV)
			private := privateTexts(m.state())
			if sample[0] == "Rosette Diceless" && len(private) == 0 {
				t.Fatal("the sample has nothing to keep secret")
			}
			// Play has thousands of random steps through its views, with no window.
			for step := range 600 {
				m.changeTab(step, 50)
				m.act()
				shown := strings.Join(m.app.tv.Slide.Words(), "\n")
				if i := slices.IndexFunc(private, func(text string) bool { return strings.Contains(shown, text) }); i >= 0 {
					t.Fatalf("after step %d the table window shows %q:\n%s", step, private[i], shown)
				}
			}
			m.retrace()
			last, path := m.state(), m.groupPath()
			m.restart()
			if m.app.shell == nil || contents(t, path) != last {
				t.Error("the last state is not what was saved, or does not open")
			}
		})
	}
}

// The displays, in Fyne's units, less a title bar and a taskbar.
var displays = map[string]fyne.Size{
	"1366x768":                {Width: 1366, Height: 698},
	"1920x1080 at 150%":       {Width: 1280, Height: 650},
	"1280x680 with 120% text": {Width: 1066, Height: 566},
	"3840x2160 at 200%":       {Width: 1920, Height: 1010},
}

func TestEveryDialogFitsAndKeepsItsButtonsInReach(t *testing.T) {
	for display, size := range displays {
		for _, sample := range samples[:2] {
			t.Run(display+" "+sample[0], func(t *testing.T) {
				u := firstRun(t)
				u.Click(sample...)
				u.Window.Resize(size)
				opened := 0
				for _, place := range [][]string{
					{"Characters"}, {"Group", "Roster"}, {"Group", "Sessions"},
					{"Group", "House rules"}, {"Group", "Sharing"}, {"Play"}, {"Play", "My sheet"}, {"Print"},
				} {
					u.Click(place...)
					u.checkReach(fmt.Sprint(place))
					for _, name := range slices.Compact(engine.Map(engine.Where(u.buttons(), opensDialog), (*kit.Button).Name)) {
						if !u.HasButton(name) || !u.Button(name).Enabled() {
							continue
						}
						u.Click(name)
						if dialog, ok := u.Window.Canvas().Overlays().Top().(*kit.Dialog); ok {
							opened++
							u.checkReach(name)
							dialog.Close()
						}
					}
				}
				if opened < 12 {
					t.Errorf("only %d dialogs were opened", opened)
				}
			})
		}
	}
}

func opensDialog(b *kit.Button) bool {
	name := b.Name()
	starts := []string{"Choose ", "Edit ", "Send", "Spend", "Log", "Attendance", "Switch group", "Portrait"}
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name, start) }) ||
		strings.HasSuffix(name, "…") || strings.HasSuffix(name, " ideas")
}

// checkReach fails if Tab leads to a control that is not then in view, or if any of our own wording is cut short.
func (u *user) checkReach(where string) {
	u.Helper()
	var seen []fyne.Focusable
	for {
		u.Window.Canvas().FocusNext()
		focused := u.Window.Canvas().Focused()
		if focused == nil || slices.Contains(seen, focused) {
			break
		}
		seen = append(seen, focused)
		if !u.Within(focused.(fyne.CanvasObject)) {
			u.Errorf("%s: %s has the keyboard out of view", where, focused.(interface{ Name() string }).Name())
		}
	}
	u.Window.Canvas().Unfocus()
	u.SeeNothingCut(where)
}
