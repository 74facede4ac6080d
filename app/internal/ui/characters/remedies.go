package characters

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// remedies offers to mend a misspelt name, or to pay for or remove what a problem says is unpaid.
func (s *tab[R, C, T]) remedies(problem engine.Problem) (remedies []ui.Remedy) {
	rules, c := s.now()
	counting := s.Screens.Campaign.Counting
	if meant := kit.Brief(problem.Slip.Meant.Name); meant != "" && !problem.Agreed {
		yes := kit.Action{Do: func() { s.respell(problem) }}
		return []ui.Remedy{{Label: "Yes, " + meant, Tip: "Put it in place of what was typed", Actions: []kit.Action{yes}}}
	}
	if problem.Agreed || !c.Who().Baseline.Set {
		return nil
	}
	for _, unpaid := range c.Who().Unpaid(counting.Counts(rules, c)) {
		if unpaid.Rule != problem.Rule {
			continue
		}
		each := func(act func(campaign.Item)) []kit.Action {
			return engine.Map(unpaid.Items, func(item campaign.Item) kit.Action {
				return kit.Action{Label: kit.Brief(item.Label()), Do: func() { act(item) }}
			})
		}
		if unpaid.Price > 0 {
			remedies = append(remedies, ui.Remedy{
				Label: fmt.Sprintf("Pay %d XP", unpaid.Price), Tip: fmt.Sprintf("There is %d XP to spend", c.Who().XP.Unspent()),
				Actions: each(func(item campaign.Item) { s.pay(unpaid, item) }),
			})
		}
		remedies = append(remedies, ui.Remedy{Label: "Remove", Actions: each(func(item campaign.Item) {
			rules, c := s.now()
			s.commit(engine.Step{Label: "Remove " + kit.Brief(item.Label()), Section: problem.Where},
				rules, counting.Remove(rules, c, item))
		})})
	}
	return remedies
}

func (s *tab[R, C, T]) respell(problem engine.Problem) {
	rules, c := s.now()
	step := engine.Step{Label: "Correct to " + kit.Brief(problem.Slip.Meant.Name), Section: problem.Where}
	s.commit(step, rules, s.Book.Respelled(rules, c, problem))
}

func (s *tab[R, C, T]) pay(unpaid campaign.Unpaid, item campaign.Item) {
	_, c := s.now()
	group, err := s.Group().Advancing(campaign.Paying(c, unpaid, item))
	if err != nil {
		s.Say(err.Error())
		return
	}
	s.Do(engine.Step{Label: "Pay for " + kit.Brief(item.Label()), Character: s.Selected, Section: unpaid.Where}, group)
}
