package app

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// delivery is a batch of files on their way in. Questions wait until all else
// is in, and are then asked one at a time.
type delivery struct {
	app       *app
	id        engine.ID
	added     []string
	unchanged int
	notes     []string
	questions []func(next func())
	trouble   error

	// updated and ignored are those who were here already, and differed.
	updated, ignored []string
	// forAll, once given, answers for every character who is left.
	forAll blanket
}

// blanket is one answer to many questions.
type blanket int

const (
	askEach blanket = iota
	ignoreAll
	suggestedForAll
)

func (a *app) askForFile() {
	a.browse(browsing{
		title: "Open files", endings: tentfoldEndings, many: true, chosen: a.openFiles,
		about: "A character is copied into a group that plays by its rules, and the file stays as it is. You can also drop files on this window.",
	}, a.folder())
}

func (a *app) askForImport() {
	a.browse(browsing{
		title: "Import into this group", endings: tentfoldEndings, many: true, chosen: a.importFiles,
		about: "Characters join this group, whose rules win, and the files stay as they are. You can also drop files on the Group tab.",
	}, a.folder())
}

// dropFiles imports while the Group tab is in view, and otherwise opens.
func (a *app) dropFiles(_ fyne.Position, files []fyne.URI) {
	deliver := a.openFiles
	if a.shell != nil {
		if tab, _ := a.shell.table.place(); *tab == ui.GroupTab {
			deliver = a.importFiles
		}
	}
	a.Handle(func() { deliver(engine.Map(files, fyne.URI.Path)) })
}

// openFiles shows each file: a group where it lies, a character in a group that suits it.
func (a *app) openFiles(paths []string) {
	a.deliver(paths, func(d *delivery, path string, file game.File) error {
		if file.Kind() != game.GroupFile {
			a.playableFor(file).welcome(d, file)
			return ignoredIn(path, file.Ignored())
		}
		t, err := a.load(path)
		if err == nil {
			a.show(t)
		}
		return err
	})
}

// importFiles adds each file's characters, or its house rules, to the open group.
func (a *app) importFiles(paths []string) {
	t := a.shell.table
	a.deliver(paths, func(d *delivery, path string, file game.File) error {
		if ours := t.playable().rulebook(); file.Game().Name() != ours.Name() {
			return fmt.Errorf("%s: this is a %s file, but this group plays %s", path, file.Game().Title(), ours.Title())
		}
		t.receive(d, file)
		return ignoredIn(path, file.Ignored())
	})
}

func (a *app) deliver(paths []string, take func(d *delivery, path string, file game.File) error) {
	d := &delivery{app: a, id: a.newID()}
	for _, path := range paths {
		path, _ = filepath.Abs(path) // fails only without a working folder, and then reading says so
		file, _, err := game.Open(path)
		if err == nil {
			err = take(d, path, file)
		}
		d.trouble = errors.Join(d.trouble, err)
	}
	d.next()
}

func ignoredIn(path string, faults []jsonfile.Fault) (err error) {
	for _, fault := range faults {
		err = errors.Join(err, fmt.Errorf("%s: %w", path, fault))
	}
	return err
}

func (d *delivery) next() {
	if len(d.questions) > 0 {
		ask := d.questions[0]
		d.questions = d.questions[1:]
		ask(d.next)
		return
	}
	var unchanged string
	if d.unchanged > 0 {
		unchanged = fmt.Sprintf("Already here and unchanged: %d.", d.unchanged)
	}
	switch summary := page.Join(" ", tally("Added %s.", d.added), tally("Updated %s.", d.updated), tally("Left %s unchanged.", d.ignored), unchanged, strings.Join(d.notes, " ")); {
	case d.trouble != nil && summary == "":
		d.app.Tell("That could not be opened", d.trouble.Error())
	case d.trouble != nil:
		d.app.Tell("Not everything could be read", d.trouble.Error()+"\n\n"+summary)
	case summary != "":
		d.app.Say(summary)
	}
}

// tally fills a sentence with a few names, or the count of many. With none it is empty.
func tally(sentence string, names []string) string {
	switch {
	case len(names) == 0:
		return ""
	case len(names) > 3:
		return fmt.Sprintf(sentence, engine.Count(len(names), "character"))
	}
	return fmt.Sprintf(sentence, engine.Series(names, "and"))
}

func (g *gameOf[R, C, T]) welcome(d *delivery, file game.File) {
	contents, _ := file.(game.Contents[R, C, T])
	a, rules := d.app, contents.Group.Rules
	var tables []*tableOf[R, C, T]
	for _, c := range contents.Group.Characters {
		tables = g.suitable(a, rules, c)
	}
	if len(tables) == 0 {
		tables = append(tables, g.foundUnder(a, rules))
		d.notes = append(d.notes, "Started the group “"+kit.Brief(tables[0].title())+"” with the file's rules.")
	}
	t := tables[0]
	t.Screen = ui.CharactersTab
	a.show(t)
	if file.Kind() == game.CharacterFile {
		t.receive(d, file)
	}
}

// suitable lists the groups that a character could join: first those that know it already, then the open one.
func (g *gameOf[R, C, T]) suitable(a *app, rules R, c C) []*tableOf[R, C, T] {
	var knowing, others []*tableOf[R, C, T]
	for _, path := range a.knownGroups(a.settings.Group) {
		loaded, _ := a.load(path) // a damaged group is simply not a candidate
		t, ok := loaded.(*tableOf[R, C, T])
		if !ok {
			continue
		}
		_, match := t.Group().Matching(c)
		switch suits := game.Suits(g.Game, t.Group().Rules, rules, c); {
		case match == campaign.Changed, match == campaign.Identical, match == campaign.Namesake && suits:
			knowing = append(knowing, t)
		case suits:
			others = append(others, t)
		}
	}
	return append(knowing, others...)
}

func (t *tableOf[R, C, T]) receive(d *delivery, file game.File) {
	contents, _ := file.(game.Contents[R, C, T])
	rules := contents.Group.Rules
	if file.Kind() == game.RulesFile {
		d.questions = append(d.questions, func(next func()) { t.askToAdopt(d, rules, next) })
	}
	for _, c := range contents.Group.Characters {
		switch arrival := game.Arrive(t.game.Game, t.Group(), c); arrival.Match {
		case campaign.Stranger:
			t.admit(d, rules, campaign.WithID(c, cmp.Or(c.Who().ID, t.NewID())))
			d.added = append(d.added, kit.Brief(c.Who().Title()))
		case campaign.Identical:
			d.unchanged++
			t.Select(arrival.Resident.Who().ID)
		case campaign.Changed, campaign.Namesake:
			d.questions = append(d.questions, func(next func()) { t.askWhich(d, rules, c, next) })
		}
	}
}

// admit puts a character in the group. A whole delivery is one step to undo.
func (t *tableOf[R, C, T]) admit(d *delivery, rules R, c C) {
	t.Selected = c.Who().ID
	t.Do(engine.Step{Label: "Bring in files", Run: string(d.id), Character: t.Selected}, game.Admit(t.game.Game, t.Group(), rules, c))
}

// askWhich sets two versions of a character side by side, to choose between part by part.
func (t *tableOf[R, C, T]) askWhich(d *delivery, rules R, c C, next func()) {
	// An earlier answer in this delivery may have settled it.
	arrival := game.Arrive(t.game.Game, t.Group(), c)
	if arrival.Match == campaign.Identical {
		next()
		return
	}
	t.app.show(t)
	name, differences := kit.Brief(arrival.Resident.Who().Title()), game.Differences(t.game.Game, arrival.Resident, arrival.Character)
	ignore := func() {
		d.ignored = append(d.ignored, name)
		next()
	}
	combine := func() {
		if !slices.ContainsFunc(differences, func(part game.Difference) bool { return !part.KeepOurs }) {
			ignore()
			return
		}
		t.admit(d, rules, game.Combine(t.game.Game, arrival.Resident, arrival.Character, differences))
		d.updated = append(d.updated, name)
		next()
	}
	answers := map[blanket]func(){ignoreAll: ignore, suggestedForAll: combine}
	// A namesake may be someone else altogether, so is never merged unseen.
	if d.forAll == ignoreAll || d.forAll == suggestedForAll && arrival.Match != campaign.Namesake {
		answers[d.forAll]()
		return
	}

	var dialog *kit.Dialog
	forAll := func(label string, answer blanket) *kit.Button {
		return kit.Link.Button(label, func() {
			dialog.Close()
			d.forAll = answer
			answers[answer]()
		})
	}
	body := kit.Column().Gap(8)
	if waiting := len(d.questions); waiting > 0 {
		body.Add(kit.Row(
			kit.Grow(kit.Strong.Line(fmt.Sprintf("%d more to compare after this one", waiting))), forAll("Ignore them all", ignoreAll),
			forAll("Use the suggested choices for all", suggestedForAll).Tip("Takes each file's changes, and keeps what it merely lacks. One Undo takes it back"),
		).Gap(8))
	}
	body.Add(kit.Body.Wrapped("The file's version differs. Click the side to keep for each part; lines that only one side has are in bold."))
	body.Add(kit.Row(kit.Fixed(110, kit.Stack()), kit.Grow(kit.Label.Line("In this group")), kit.Grow(kit.Label.Line("In the file"))).Gap(8))
	for i := range differences {
		body.Add(differenceRow(&differences[i]))
	}
	dialog = t.Ask(name+" is already here", 860, body,
		kit.Action{Label: "Ignore the file", Do: ignore},
		kit.Action{Label: "Keep both, as two characters", Do: func() {
			t.admit(d, rules, campaign.WithID(c, t.NewID()))
			d.added = append(d.added, "a second "+name)
			next()
		}},
		kit.Action{Label: "Use these choices", Do: combine},
	)
	dialog.OnCancel = ignore
}

func differenceRow(difference *game.Difference) fyne.CanvasObject {
	var ours, theirs *kit.Button
	var marks [2]*kit.Text
	choose := func(keepOurs bool) {
		difference.KeepOurs = keepOurs
		ours.SetSelected(keepOurs)
		theirs.SetSelected(!keepOurs)
		kit.ShowIf(keepOurs, marks[0])
		kit.ShowIf(!keepOurs, marks[1])
	}
	side := func(i int, lines, others []string) *kit.Button {
		words := kit.Column()
		for _, line := range lines {
			if slices.Contains(others, line) {
				words.Add(kit.Small.Wrapped(line))
			} else {
				words.Add(kit.Strong.Wrapped(line))
			}
		}
		if len(lines) == 0 {
			words.Add(kit.Small.Line("Nothing"))
		}
		marks[i] = kit.Label.In(kit.Accent).Line("Keep")
		return kit.Plain.Around(kit.Row(kit.Grow(words), kit.Fixed(34, kit.Column(marks[i]))).Start().Pad(6, 10), func() { choose(i == 0) })
	}
	ours = side(0, difference.Ours, difference.Theirs).Called(difference.Name + " in this group")
	theirs = side(1, difference.Theirs, difference.Ours).Called(difference.Name + " in the file")
	choose(difference.KeepOurs)
	return kit.Row(kit.Fixed(110, kit.Column(kit.Strong.Wrapped(difference.Name)).Pad(6, 0)), kit.Grow(ours), kit.Grow(theirs)).Gap(8).Stretch()
}

func (t *tableOf[R, C, T]) askToAdopt(d *delivery, rules R, next func()) {
	group := t.Group()
	// The group's own entries stay, since its characters may have them.
	if group.Rules = t.game.Adopting(rules, group.Rules); reflect.DeepEqual(group.Rules, t.Group().Rules) {
		d.notes = append(d.notes, "This group has those house rules already.")
		next()
		return
	}
	t.Tell("Use these house rules?", "They replace this group's options and its changes to the book. Its home-made entries stay, and no character loses anything.",
		kit.Action{Label: "Cancel", Do: next},
		kit.Action{Label: "Use them", Do: func() {
			t.Do(engine.Step{Label: "Use house rules from a file"}, t.game.Resolved(group))
			d.notes = append(d.notes, "Took the file's house rules.")
			next()
		}},
	).OnCancel = next
}
