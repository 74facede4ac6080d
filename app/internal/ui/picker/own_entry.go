package picker

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// ownEntry is the pane in which a player types an entry of their own.
type ownEntry struct {
	box                    *kit.Box
	name, summary, newKind *kit.Entry
	refusal                *kit.Text
	chips                  *kit.Chips
	kinds                  []string
	chosen                 int
}

func newOwnEntry(noun, kindNoun string, kinds []string, newKinds string) *ownEntry {
	v := &ownEntry{kinds: kinds, refusal: kit.Body.In(kit.Bad).Wrapped("")}
	v.name = kit.NewEntry("Own name", "", nil)
	v.summary = kit.NewEntry("Own summary", "This is printed on the sheet", nil)
	v.newKind = kit.NewEntry("Own kind", "", nil)
	v.chips = kit.NewChips(kinds, v.choose)
	kind, other := kit.Labelled(kindNoun, v.chips.Box), kit.Labelled(newKinds, v.newKind)
	kit.ShowIf(len(kinds) > 1, kind)
	kit.ShowIf(newKinds != "", other)
	v.box = kit.Column(
		kit.Column(kit.Title.Line("Your own "+noun), kit.Small.Wrapped("Agree it with your table. It joins this group's list, so others can take it too.")),
		kit.Labelled("Name", v.name), kit.Labelled("What it does", v.summary), v.refusal, kind, other,
	).Gap(10)
	return v
}

func (v *ownEntry) start(name, kind string) {
	v.name.SetValue(name)
	v.summary.SetValue("")
	v.newKind.SetValue("")
	v.refusal.SetOrHide("")
	v.choose(max(slices.Index(v.kinds, kind), 0))
}

func (v *ownEntry) choose(i int) {
	v.chosen = i
	v.chips.Select(i)
}

func (v *ownEntry) kind() string {
	if !engine.Blank(v.newKind.Text) || len(v.kinds) == 0 {
		return v.newKind.Text
	}
	return v.kinds[v.chosen]
}
