package characters

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// Ideas are suggestions of one kind.
type Ideas struct {
	Kind, Explanation string
	List              []string
}

func (l *List[R, C, E]) showIdeas() {
	body := kit.Column(kit.Small.Wrapped("Click any that you like, and reword them afterwards if you wish.")).Gap(10)
	var form bind.Form
	for _, ideas := range l.Ideas {
		if ideas.Kind != "" {
			body.Add(kit.Column(kit.Strong.Line(ideas.Kind), kit.Small.Wrapped(ideas.Explanation)).Inset(6, 0, 0, 0))
		}
		chips := kit.Flow().Gap(6)
		for _, idea := range ideas.List {
			index := func() int {
				_, c := l.part.Now()
				return slices.IndexFunc(l.Get(c), func(item E) bool { return *l.Idea(&item) == idea })
			}
			chip := kit.Chip.Button(idea, func() {
				if i := index(); i >= 0 {
					l.remove(i, l.Noun)
				} else {
					l.part.Edit("Add "+l.Noun, l.changing(l.open(), func(item *E) { *l.Idea(item) = idea }))
				}
				form.Show()
			}).Within(700)
			form.Watch(func() { chip.SetSelected(index() >= 0) })
			chips.Add(chip)
		}
		body.Add(chips)
	}
	l.part.Ask(l.Noun+" ideas", 780, body, kit.Action{Label: "Done"})
}
