package app

import (
	"bytes"
	"errors"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/bench"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
)

// The sizes of the usual group and of the very large one.
const (
	usualCharacters, usualLines = 40, 500
	largeCharacters, largeLines = 400, 50_000
)

// rig is a screen and the two programs that are compared on it.
type rig struct {
	*testing.B
	*bench.Screen
	tentfold, floor, user string
	random                *rand.Rand
}

func newRig(b *testing.B) *rig {
	return &rig{
		B: b, Screen: bench.NewScreen(b), user: b.TempDir(), random: rand.New(rand.NewPCG(1, 1)),
		tentfold: bench.Build(b, "../cmd/tentfold"), floor: bench.Build(b, "./internal/bench/floor"),
	}
}

// subject is a program to measure, with what to click to reach its field, the field, and what is clicked in play.
type subject struct {
	launch           func() *bench.Program
	way, field, mark image.Rectangle
	clicks           [2]bench.Button
}

func (r *rig) theFloor() subject {
	field := image.Rect(10, 10, 300, 34)
	return subject{launch: func() *bench.Program { return r.Launch(r.floor, r.user) }, way: field, field: field}
}

// theApp is Tentfold as it was left in a character's form. The test driver lays the same window out, to find the places.
func (r *rig) theApp(w workload, characters, lines int) subject {
	u := &user{home: store.HomeIn(r.TempDir()), User: uitest.NewUser(r.B)}
	group := filepath.Join(u.home.Folder, "group.tentfold")
	writeFile(r.B, group, w.group(r.B, characters, lines))
	u.launch()
	s := subject{clicks: w.clicks}
	u.Click(string(ui.PlayTab))
	s.mark = areaOf(u, u.Button(w.mark))
	u.app.shell.place.Selected = unnamed
	u.Click(string(ui.CharactersTab))
	// The list of what is still to do leads to the field, wherever a game puts it.
	i := slices.IndexFunc(u.buttons(), func(b *kit.Button) bool {
		return b.OnSecondary != nil && strings.Contains(strings.ToLower(b.Name()), "name")
	})
	s.way = areaOf(u, u.buttons()[i])
	u.Click(u.buttons()[i].Name())
	s.field = areaOf(u, u.Field("Name")).Inset(5)
	u.quit()
	s.launch = r.launcher(u.home)
	return s
}

func areaOf(u *user, object fyne.CanvasObject) image.Rectangle {
	inset, _ := u.Window.Canvas().InteractiveArea()
	at, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Add(inset), object.Size()
	return image.Rect(int(at.X), int(at.Y), int(at.X+size.Width), int(at.Y+size.Height))
}

// launcher starts Tentfold each time on a data folder as it is now.
func (r *rig) launcher(home store.Home) func() *bench.Program {
	left := r.TempDir()
	if err := os.CopyFS(left, os.DirFS(home.Folder)); err != nil {
		r.Fatal(err)
	}
	return func() *bench.Program {
		if err := errors.Join(os.RemoveAll(home.Folder), os.CopyFS(home.Folder, os.DirFS(left))); err != nil {
			r.Fatal(err)
		}
		return r.Launch(r.tentfold, r.user, "TENTFOLD_HOME="+home.Folder)
	}
}

// slowest is the 95th percentile, in milliseconds.
func slowest(waits []time.Duration) float64 { return bench.Milliseconds(bench.Percentile(waits, 95)) }

func middle(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

// open launches a subject, clicks in its field and types a letter as soon as there is a window, and times that until the letter shows.
func (r *rig) open(s subject) (*bench.Program, time.Duration) {
	r.Point(middle(s.way))
	p := s.launch()
	r.Click(bench.Left)
	r.Press('m')
	// A letter is some ink but not much: a window is black before its first frame, and a placeholder is many letters.
	shown := r.Await(s.field, func(now bench.Pixels) bool { return now.Ink() > 8 && now.Ink() < 70 })
	return p, shown.Sub(p.Started)
}

// repeat times inputs at the uneven pace of a quick typist, so that each meets the saving and the preview of those before.
func (r *rig) repeat(times int, timed func(i int) time.Duration) (waits []time.Duration) {
	for i := range times {
		wait := timed(i)
		waits = append(waits, wait)
		time.Sleep(time.Duration(90+r.random.IntN(100))*time.Millisecond - wait)
	}
	return waits
}

// typing types words of random letters and rubs each out, so that Fyne has seldom drawn the text before.
func (r *rig) typing(s subject, times int) []time.Duration {
	const word, letters = 15, "abdeghkmnopqsuw"
	return r.repeat(times, func(i int) time.Duration {
		key := bench.Backspace
		if i/word%2 == 0 {
			key = bench.Key(letters[r.random.IntN(len(letters))])
		}
		return r.Time(func() { r.Press(key) }, s.field, func(before, now bench.Pixels) bool {
			return max(now.Ink()-before.Ink(), before.Ink()-now.Ink()) > 4
		})
	})
}

func differs(before, now bench.Pixels) bool { return !bytes.Equal(before, now) }

// goTo presses a tab's shortcut, and waits until it shows.
func (r *rig) goTo(tab bench.Key) {
	r.Time(func() { r.Press(bench.Control, tab) }, image.Rect(0, 60, 1280, 200), differs)
}

// clicking works a control of the Play tab back and forth.
func (r *rig) clicking(s subject, times int) []time.Duration {
	return r.repeat(times, func(i int) time.Duration { return r.Time(func() { r.Click(s.clicks[i%2]) }, s.mark, differs) })
}

// toPlay goes to the Play tab, and rests the pointer there until nothing more is painted.
func (r *rig) toPlay(s subject) {
	r.goTo('3')
	r.Point(middle(s.mark))
	time.Sleep(time.Second)
}

func eachGame(b *testing.B, measure func(*rig, workload)) {
	for _, w := range workloads() {
		b.Run(w.game, func(b *testing.B) { measure(newRig(b), w) })
	}
}

func BenchmarkTargetLaunch(b *testing.B) {
	eachGame(b, func(r *rig, w workload) {
		const rounds = 7
		subjects := []subject{r.theFloor(), r.theApp(w, usualCharacters, usualLines)}
		var waits, memory [2][]float64
		// The first round only fills the system's font and shader caches.
		for round := range rounds + 1 {
			for i, s := range subjects {
				p, wait := r.open(s)
				time.Sleep(2 * time.Second)
				if round > 0 {
					waits[i], memory[i] = append(waits[i], bench.Milliseconds(wait)), append(memory[i], p.Resident())
				}
				p.Stop()
			}
		}
		bench.Compare(r.B, w.game+": launch to a typed key", "ms", bench.Median(waits[1]), bench.Median(waits[0]), 1.6)
		bench.Compare(r.B, w.game+": memory after launch", "MB", bench.Median(memory[1]), bench.Median(memory[0]), 1.25)

		p, _ := r.open(subjects[1])
		time.Sleep(2 * time.Second)
		written := p.Written()
		frames := r.Frames(10 * time.Second)
		bench.Note(r.B, "%s: idle for 10 s with the caret in a field: %d frames, %g bytes written", w.game, frames, p.Written()-written)
	})
}

func BenchmarkTargetInput(b *testing.B) {
	eachGame(b, func(r *rig, w workload) {
		const rounds, each = 3, 60
		subjects := []subject{r.theFloor(), r.theApp(w, usualCharacters, usualLines), r.theApp(w, largeCharacters, largeLines)}
		var keys, clicks [3][]time.Duration
		for range rounds {
			for i, s := range subjects {
				p, _ := r.open(s)
				time.Sleep(time.Second)
				keys[i] = append(keys[i], r.typing(s, each)...)
				if !s.mark.Empty() {
					r.toPlay(s)
					clicks[i] = append(clicks[i], r.clicking(s, each)...)
				}
				p.Stop()
			}
		}
		bench.Compare(r.B, w.game+": a keystroke in the form", "ms", slowest(keys[1]), slowest(keys[0]), 2.5)
		bench.Compare(r.B, w.game+": a click in play", "ms", slowest(clicks[1]), slowest(keys[0]), 2.5)
		bench.Compare(r.B, w.game+": a keystroke, large group to usual", "ms", slowest(keys[2]), slowest(keys[1]), 1.5)
		bench.Compare(r.B, w.game+": a click, large group to usual", "ms", slowest(clicks[2]), slowest(clicks[1]), 1.5)
	})
}

func BenchmarkTargetHeap(b *testing.B) {
	eachGame(b, func(r *rig, w workload) {
		// Each stretch is as many steps as the undo history holds, with a visit to every tab after each 40.
		const stretches, bouts, actions = 4, 13, 40
		s := r.theApp(w, usualCharacters, usualLines)
		p, _ := r.open(s)
		r.toPlay(s)
		var heaps []float64
		for range stretches {
			before := len(p.LiveHeaps())
			for range bouts {
				r.clicking(s, actions)
				for _, tab := range "1243" {
					r.goTo(bench.Key(tab))
					r.Settle()
				}
			}
			// A collection also counts what is made while it runs, so the lowest is the truest.
			heaps = append(heaps, slices.Min(p.LiveHeaps()[before:][len(p.LiveHeaps()[before:])/2:]))
		}
		bench.Note(r.B, "%s: live heap after each %d actions and %d tab switches: %g MB", w.game, bouts*actions, bouts*4, heaps)
	})
}

func BenchmarkTargetSave(b *testing.B) {
	for _, w := range workloads() {
		for _, size := range [][2]int{{usualCharacters, usualLines}, {largeCharacters, largeLines}} {
			u := &user{home: store.HomeIn(b.TempDir()), User: uitest.NewUser(b)}
			path := filepath.Join(u.home.Folder, "group.tentfold")
			writeFile(b, path, w.group(b, size[0], size[1]))
			u.launch()
			var waits []time.Duration
			for range 11 {
				u.Fill("Name", "Edited")
				start := time.Now()
				if err := u.app.library.Flush(); err != nil {
					b.Fatal(err)
				}
				waits = append(waits, time.Since(start))
			}
			u.quit()
			_, data, err := games.List.Open(path)
			if err != nil {
				b.Fatal(err)
			}
			bench.Note(b, "%s: saving %d characters and %d log lines, synced: %.1f ms, %d kB", w.game, size[0],
				size[1], bench.Milliseconds(bench.Median(waits)), len(data)/1000)
		}
	}
}
