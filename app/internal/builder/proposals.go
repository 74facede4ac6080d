package builder

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Sitting edits one character in a copy of a group, and keeps what came of it.
type Sitting[R any, C campaign.Character[C], T any] struct {
	Editor   Editor[R, C]
	Spending *Spending[R, C, T]
	NewID    func() engine.ID

	Group campaign.Group[R, C, T]
	// Step names the last change.
	Step    engine.Step
	Said    string
	Refused error

	game Game[R, C, T]
}

// Sit begins a sitting.
func (g Game[R, C, T]) Sit(group campaign.Group[R, C, T], id engine.ID) *Sitting[R, C, T] {
	s := &Sitting[R, C, T]{game: g, Group: group}
	newID := func() engine.ID { return s.NewID() }
	s.Spending = &Spending[R, C, T]{
		ID: id, NewID: newID, Counting: g.Counting, Refuse: func(err error) { s.Refused = err },
		Group: func() campaign.Group[R, C, T] { return s.Group },
		Do:    func(step engine.Step, group campaign.Group[R, C, T]) { s.Step, s.Group = step, group },
	}
	s.Editor = Editor[R, C]{
		NewID: newID, Say: func(text string) { s.Said = engine.Join(" ", s.Said, text) },
		Now: func() (R, C) { return s.Group.Rules, s.Spending.Character() },
		Set: func(step engine.Step, rules R, c C) {
			step.Character = id
			s.Step, s.Group = step, s.Group.Putting(c)
			s.Group.Rules = rules
		},
		Others: func() []campaign.Profile {
			return engine.Where(engine.Map(s.Group.Active(), C.Who), func(p campaign.Profile) bool { return p.ID != id })
		},
	}
	return s
}

// SpendingID starts the ID of every button that spends XP.
const SpendingID view.ID = "xp"

// ButtonID tells a button of the part from all others.
func (p Part) ButtonID(b Button) view.ID { return view.ID(p.Section).And(b.Called()) }

// ButtonID tells a button of the card from all others.
func (c SpendingCard) ButtonID(row, button int) view.ID {
	return SpendingID.And(c.Heading, strconv.Itoa(row), c.Rows[row].Name, c.Rows[row].Buttons[button].Label)
}

// Opener finds a button that opens a picker or a confirmation.
func (s *Sitting[R, C, T]) Opener(id view.ID) (Button, bool) {
	all := map[view.ID]Button{}
	for _, card := range s.game.Spending(s.Spending) {
		for i, row := range card.Rows {
			for j, button := range row.Buttons {
				all[card.ButtonID(i, j)] = button
			}
		}
	}
	for _, part := range s.game.Form(s.Editor) {
		for _, block := range part.Blocks {
			switch b := block.(type) {
			case Picks:
				all[part.ButtonID(b.Add)] = b.Add
			case Fields:
				all[part.ButtonID(b.Add)] = b.Add
				for _, field := range b.Rows {
					all[part.ButtonID(field.Add)] = field.Add
				}
			}
		}
	}
	found := all[id]
	return found, found.Refusal == nil && (found.Picker != nil || found.Confirm != nil)
}

const errOutdated = engine.Refusal("That no longer fits the character as they now are. Decline it, and the player can ask again.")

// Grant does what a proposal asks, and counts any rule that this breaks as agreed. It returns the key of a home-made entry.
func (s *Sitting[R, C, T]) Grant(p campaign.Proposal) (made engine.Key, err error) {
	newID, check := s.NewID, s.game.Counting.Check
	s.NewID = func() engine.ID {
		id := newID()
		made = engine.Key(id) // an entry's key is made after that of any new kind
		return id
	}
	s.Group = s.Group.Withdrawing(p)
	if p.From == "" {
		s.Editor.Agree(engine.Problem{Rule: p.Rule}, true)
		return "", nil
	}
	before := check(s.Editor.Now())
	if err := cmp.Or(s.take(p), s.Refused); err != nil {
		return "", err
	}
	step := s.Step
	for _, problem := range check(s.Editor.Now()) {
		same := func(old engine.Problem) bool { return old.Rule == problem.Rule && old.Severity == engine.Broken }
		if problem.Severity == engine.Broken && !slices.ContainsFunc(before, same) && !p.Homemade() {
			s.Editor.Agree(problem, true)
		}
	}
	s.Step = step
	return made, nil
}

func (s *Sitting[R, C, T]) take(p campaign.Proposal) error {
	opener, found := s.Opener(view.ID(p.From))
	if !found || opener.Picker == nil {
		return errOutdated
	}
	picker := opener.Picker()
	if p.Homemade() {
		return picker.Invent(OwnEntry{Name: p.Pick.Name, Summary: p.Summary, Kind: Kind{Key: p.Kind.Key, Label: p.Kind.Name}})
	}
	offer, found := Offered(picker.Offers(), p.Pick.Key)
	if !found {
		return errOutdated
	}
	offer.Take(p.Pick)
	return nil
}
