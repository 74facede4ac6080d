package builder

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Remedy is a way to mend a problem at one stroke. With several ways, it offers a choice of them.
type Remedy struct {
	Label, Tip string
	Ways       []Button
}

// Remedies offers to pay for, or to remove, what a problem says is unpaid.
func (s *Spending[R, C, T]) Remedies(problem engine.Problem) (remedies []Remedy) {
	c := s.Character()
	if problem.Agreed || !c.Who().Baseline.Set {
		return nil
	}
	for _, unpaid := range c.Who().Unpaid(s.Counting.Counts(s.Group().Rules, c)) {
		if unpaid.Rule != problem.Rule {
			continue
		}
		each := func(verb string, move func(campaign.Group[R, C, T], campaign.Item) (campaign.Group[R, C, T], error)) []Button {
			return engine.Map(unpaid.Items, func(item campaign.Item) Button {
				name := view.Brief(item.Label())
				return Button{Label: name, Do: func() {
					if group, err := move(s.Group(), item); err != nil {
						s.Refuse(err)
					} else {
						s.Do(engine.Step{Label: verb + name, Character: s.ID, Section: unpaid.Where}, group)
					}
				}}
			})
		}
		if unpaid.Price > 0 {
			remedies = append(remedies, Remedy{
				Label: fmt.Sprintf("Pay %d XP", unpaid.Price), Tip: fmt.Sprintf("There is %d XP to spend", c.Who().XP.Unspent()),
				Ways: each("Pay for ", func(g campaign.Group[R, C, T], item campaign.Item) (campaign.Group[R, C, T], error) {
					return g.Advancing(campaign.Paying(s.Character(), unpaid, item))
				}),
			})
		}
		remove := func(g campaign.Group[R, C, T], item campaign.Item) (campaign.Group[R, C, T], error) {
			return g.Putting(s.Counting.Remove(g.Rules, s.Character(), item)), nil
		}
		remedies = append(remedies, Remedy{Label: "Remove", Ways: each("Remove ", remove)})
	}
	return remedies
}

// Respelling offers to mend a misspelt name, if that is the problem.
func Respelling(problem engine.Problem, respell func(engine.Problem)) []Remedy {
	meant := view.Brief(problem.Slip.Meant.Name)
	if meant == "" || problem.Agreed {
		return nil
	}
	return []Remedy{{Label: "Yes, " + meant, Tip: "Put it in place of what was typed", Ways: []Button{{Do: func() { respell(problem) }}}}}
}

// Respell mends a misspelt name by a game's own means.
func (e Editor[R, C]) Respell(problem engine.Problem, respelled func(R, C, engine.Problem) C) {
	label := "Correct to " + view.Brief(problem.Slip.Meant.Name)
	e.In(problem.Where).Edit(label, func(rules R, c C) C { return respelled(rules, c, problem) })
}
