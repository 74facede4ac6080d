package dialogs

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/printing"
	"github.com/tentfold/tentfold/engine"
)

const fullTime = "Mon 2 Jan 2006, 15:04:05"

// version is an earlier state of a group, or something that was removed.
type version struct {
	name, detail string
	read         func() (game.File, error)
	// character is whose sheet to show first. inPlay shows the table in place of the sheets.
	character engine.ID
	inPlay    bool
	// isPresent marks the state that the group is in, to which there is no going back.
	isPresent bool
}

// versionList is a dialog for looking at versions, and bringing one back.
type versionList struct {
	title, about, none string
	versions           []version
	// first is the one to start at.
	first int
	// present, if set, is what each is compared with, and what the main button replaces.
	present game.File
	// restorers are the buttons; the last is the main one.
	restorers []restorer
}

type restorer struct {
	label   string
	restore func(version int, read game.File)
}

// versionView shows one version.
type versionView struct {
	*kit.Box
	groups                 *Groups
	differs, holds, latest *kit.Text
	preview                *printing.Preview
	table                  *kit.Slide
}

func (g *Groups) newVersionView() *versionView {
	v := &versionView{
		groups: g, differs: kit.Strong.Wrapped(""), holds: kit.Small.In(kit.Ink).Wrapped(""), latest: kit.Small.In(kit.Ink).Line(""),
		preview: printing.NewPreview(g.Host).ForLooking(), table: kit.NewSlide(func() {}),
	}
	words := kit.Column(v.differs, v.holds, v.latest).Inset(8, 14, 6, 14)
	v.Box = kit.Column(words, kit.Grow(kit.Stack(v.preview.Box, v.table))).On(kit.Sidebar)
	return v
}

func (v *versionView) showFailure(err error) {
	kit.ShowIf(false, v.differs, v.latest, v.preview.Box, v.table)
	v.holds.SetText(err.Error())
}

func (v *versionView) show(of version, read, present game.File) {
	characters := read.Characters()
	names := engine.Map(characters[:min(len(characters), 30)], func(c game.Character) string { return kit.Brief(c.Name) })
	size := fmt.Sprintf("%s, %s", read.Game().Title(), engine.Count(len(characters), "character"))
	v.holds.SetText(engine.Join(": ", size, strings.Join(names, ", ")))
	v.latest.SetOrHide(page.Prefixed("Last in the log: ", read.Log().Latest()))
	kit.ShowIf(present != nil, v.differs)
	switch {
	case of.isPresent:
		v.differs.SetText("This is the group as it is now.")
	case present != nil:
		v.differs.SetText(differences(read, present))
	}

	var draw func(*kit.Drawing)
	if of.inPlay {
		draw = v.groups.TableView(read)
	}
	kit.ShowIf(draw != nil, v.table)
	kit.ShowIf(draw == nil, v.preview.Box)
	if draw != nil {
		v.table.Set(draw)
		return
	}
	if i := slices.IndexFunc(characters, func(c game.Character) bool { return c.ID == of.character }); i > 0 {
		characters = slices.Concat(characters[i:i+1], engine.Without(characters, i))
	}
	v.preview.Reset()
	v.preview.Show(page.Joined(read.Title(), engine.Map(characters, func(c game.Character) page.Printable { return c.Sheet })))
}

func (g *Groups) showVersions(l versionList) {
	if len(l.versions) == 0 {
		g.Tell(l.title, l.none)
		return
	}
	var chosen int
	var read game.File
	var buttons []*kit.Button
	leave := kit.Plain.Button("Close", g.CloseDialog)
	foot := kit.Row(kit.Spacer(), leave).Gap(8).Pad(12, 20)
	for i, r := range l.restorers {
		weight := kit.Plain
		if i == len(l.restorers)-1 {
			weight = kit.Primary
		}
		buttons = append(buttons, weight.Button(r.label, func() {
			g.CloseDialog()
			r.restore(chosen, read)
		}))
		foot.Add(buttons[i])
	}
	main, view := buttons[len(buttons)-1], g.newVersionView()
	list := kit.NewTitledList(10, func(v version) (string, string) { return v.name, v.detail })
	list.OnChosen = func(i int) {
		var err error
		chosen = i
		read, err = l.versions[i].read()
		g.Then(func() { list.Set(l.versions, i) })
		for _, button := range buttons {
			button.SetEnabled(err == nil)
		}
		if err != nil {
			view.showFailure(err)
			return
		}
		main.SetEnabled(!l.versions[i].isPresent)
		view.show(l.versions[i], read, l.present)
	}
	dialog := g.Framed(fyne.NewSize(1000, 632),
		kit.Column(kit.Title.Line(l.title), kit.Small.Wrapped(l.about)).Inset(14, 20, 10, 20),
		kit.Panes(kit.Fixed(350, kit.Stack(list).Pad(6, 10)), kit.Grow(view.Box)),
		foot,
	)
	dialog.OnKey = func(key fyne.KeyName) { list.Step(key) }
	list.OnChosen(l.first)
	// Enter alone must not replace the open group.
	if l.present != nil {
		dialog.OnEnter = dialog.Close
		g.Focus(leave)
		return
	}
	dialog.OnEnter = func() {
		if !main.Disabled() {
			main.OnTapped()
		}
	}
	g.Focus(main)
}
