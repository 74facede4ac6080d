package app

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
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
	app *app
	// step is what the whole delivery is to Undo.
	step      engine.Step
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

const bringIn = "Bring in files"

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
	if a.shell != nil && a.shell.table.place().Tab == ui.GroupTab {
		deliver = a.importFiles
	}
	a.Handle(func() { deliver(engine.Map(files, fyne.URI.Path)) })
}

// openFiles shows each file: a group where it lies, a character in a group that suits it.
func (a *app) openFiles(paths []string) { a.openAs(bringIn, paths) }

// openAs is openFiles with another label for Undo.
func (a *app) openAs(label string, paths []string) {
	a.deliver(label, paths, func(d *delivery, path string, file game.File) error {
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
	a.deliver(bringIn, paths, func(d *delivery, path string, file game.File) error {
		if ours := t.playable().rulebook(); file.Game().Name() != ours.Name() {
			return fmt.Errorf("%s: this is a %s file, but this group plays %s", path, file.Game().Title(), ours.Title())
		}
		t.receive(d, file)
		return ignoredIn(path, file.Ignored())
	})
}

func (a *app) deliver(label string, paths []string, take func(d *delivery, path string, file game.File) error) {
	d := &delivery{app: a, step: engine.Step{Label: label, Run: string(a.newID())}}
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
	t.Tab = ui.CharactersTab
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
	t.Selected, d.step.Character = c.Who().ID, c.Who().ID
	t.Do(d.step, game.Admit(t.game.Game, t.Group(), rules, c))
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
