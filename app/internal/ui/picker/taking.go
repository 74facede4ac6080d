package picker

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// advance moves to the next thing that the selected entry asks, or takes it.
func (p *picker) advance() {
	if p.took.Visible() {
		return
	}
	offer, focused := p.shown[p.selected], p.window.Canvas().Focused()
	fromList, byMouse := focused == p.query, focused == nil
	_, typing := focused.(kit.Field)
	switch {
	case offer.Take == nil && (fromList || p.own.unnamed()):
		p.own.begin()
	case offer.Take == nil && typing && p.own.askForTheRest():
	case offer.Take == nil:
		if name, ok := p.own.take(); ok {
			p.taken(name, byMouse)
		}
	case fromList && (offer.Refusal != nil || offer.Taken && len(offer.Entry.Questions) == 0):
		// Bending a rule, or doubling a pick, takes a second, deliberate key press.
		p.window.Focus(p.anyway)
	case !p.detail.ask():
		offer.Take(p.detail.pick)
		p.taken(offer.NameOf(p.detail.pick), byMouse)
	}
}

func (p *picker) taken(name string, byMouse bool) {
	counters, more, next := p.Progress()
	if !more {
		p.dialog.Close()
		return
	}
	p.picked = append(p.picked, name)
	p.tookName.SetText("You took " + kit.Brief(name) + ".")
	p.counters.SetText(fmt.Sprintf("Took %s.   %s", kit.Brief(name), counters))
	browsing, place := engine.Blank(p.query.Text), p.shown[p.selected].Entry.Key
	p.offers = p.Offers()
	kind, clash := p.Kind, p.shown[p.selected].Clash
	if p.Kind = builder.NextKind(p.offers, kind, next); !browsing {
		p.Kind = next
	}
	p.query.SetValue("")
	p.refilter()
	p.tookNext.SetText("Choose another from the list to read it.")
	if i := p.kindIndex(p.Kind); p.Kind != kind && i >= 0 {
		p.tookNext.SetText(fmt.Sprintf("Next: %s. Choose one from the list to read it.", p.kinds[i].Label))
	}
	if clash != "" {
		p.tookNext.SetText(clash + " Ctrl+Z puts it back.")
	}
	if p.Kind != kind || !browsing {
		p.window.Then(p.list.ScrollToTop)
	}
	i := slices.IndexFunc(p.shown, func(o builder.Offer) bool { return o.Entry.Key == place })
	if byMouse || !browsing || place == "" || i < 0 {
		// Another click or Enter must not take whatever would now be first.
		p.choose(-1)
	} else {
		// The arrows go on from here. Why it cannot be taken twice would read as a failure.
		p.choose(i)
		kit.ShowIf(true, p.took)
		kit.ShowIf(false, p.detail.box, p.anyway, p.drop)
		p.take.SetLabel("Take")
		p.take.SetEnabled(false)
	}
	p.window.Focus(p.query)
}

// dropSelected takes the entry in view off the character.
func (p *picker) dropSelected() {
	offer := p.shown[p.selected]
	offer.Drop()
	counters, _, _ := p.Progress()
	p.counters.SetText(fmt.Sprintf("Put back %s.   %s", kit.Brief(offer.Entry.Name), counters))
	p.picked, p.offers = nil, p.Offers()
	p.refilter()
	p.choose(slices.IndexFunc(p.shown, func(o builder.Offer) bool { return o.Entry.Key == offer.Entry.Key }))
	p.window.Focus(p.query)
}

// putBack undoes the latest pick made here.
func (p *picker) putBack() {
	last := len(p.picked) - 1
	if last < 0 || !p.window.MayUndo() {
		return
	}
	p.window.Undo()
	counters, _, next := p.Progress()
	p.counters.SetText(fmt.Sprintf("Put back %s.   %s", kit.Brief(p.picked[last]), counters))
	p.picked, p.offers, p.Kind = p.picked[:last], p.Offers(), cmp.Or(next, p.Kind)
	p.refilter()
	p.window.Focus(p.query)
}

func (p *picker) mentionDraft() {
	if p.own.wasLeftOpen() {
		p.window.Say("Your draft is kept for when you choose a " + p.Noun + " again.")
	}
}
