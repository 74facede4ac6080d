package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Sort is a kind of thing that XP buys and that is counted, such as "skill". Files store it, so it must stay stable.
type Sort string

// Item is one thing that a ledger line gained or lost.
type Item struct {
	Sort Sort `json:"sort"`
	engine.Pick
	// Within is what holds the item, if anything does, and Rating is that holder's.
	Within engine.Pick `json:"within,omitzero"`
	Rating int         `json:"rating,omitempty"`
	// Place is where an item that was lost stood in its list, counting from 1.
	Place int `json:"place,omitempty"`
}

// Label names the item. One whose name is only a blank in brackets goes by what fills the blank.
func (i Item) Label() string {
	if strings.HasPrefix(i.Name, "(") && !engine.Blank(i.Choice) {
		return strings.TrimSpace(i.Choice)
	}
	return i.Pick.Label()
}

// Same reports whether two items are one thing, whatever has since happened to a rating or a printed name.
func (i Item) Same(other Item) bool {
	named := i.Key != "" && i.Key == other.Key || engine.SameName(i.Name, other.Name)
	return i.Sort == other.Sort && named && engine.SameName(i.Choice, other.Choice)
}

// Baseline is what an advanced character's ledger is counted from.
type Baseline struct {
	// Set is false for a character who is not counted at all.
	Set bool `json:"set,omitempty"`
	// Beyond is how many more of each sort it has than the starting counts and its ledger give.
	Beyond map[Sort]int `json:"beyond,omitempty"`
}

// Count is what a character has of one sort.
type Count struct {
	Sort  Sort
	Where engine.Section
	// Noun names one of them, and Nouns several, if that takes more than an ending.
	Noun, Nouns string
	// Start is how many come without XP.
	Start int
	Held  []Item
	// InOrder is set if the last of Held were the last to be added.
	InOrder bool
	// Price is the XP for the nth, or 0 if XP does not buy one.
	Price func(nth int) int
}

func (c Count) words(n int) string {
	if n != 1 && c.Nouns != "" {
		return fmt.Sprintf("%d %s", n, c.Nouns)
	}
	return engine.Count(n, c.Noun)
}

// Counting is how one game counts, removes and restores what XP buys.
type Counting[R, C any] struct {
	Counts func(R, C) []Count
	// Remove leaves a character who lacks the item as it is.
	Remove, Restore func(R, C, Item) C
	Check           func(R, C) engine.Problems
}

// due is how many of a sort the baseline and the ledger account for.
func (p Profile) due(count Count) int {
	due := count.Start + p.Baseline.Beyond[count.Sort]
	for _, line := range p.XP {
		if line.Gained.Sort == count.Sort {
			due++
		}
		if line.Lost.Sort == count.Sort {
			due--
		}
	}
	return due
}

// AsItStands returns the profile of an advanced character whose baseline is just what it has now.
func (p Profile) AsItStands(counts []Count) Profile {
	p.Advanced, p.Baseline = true, Baseline{Set: true}
	var beyond map[Sort]int
	for _, count := range counts {
		if more := len(count.Held) - p.due(count); more != 0 {
			if beyond == nil {
				beyond = map[Sort]int{}
			}
			beyond[count.Sort] = more
		}
	}
	p.Baseline.Beyond = beyond
	return p
}

// Counted gives an advanced character who has no baseline the one that it stands at. Any other is returned as it is.
func Counted[R any, C Character[C]](counting Counting[R, C], rules R, c C) C {
	if profile := c.Who(); profile.Advanced && !profile.Baseline.Set {
		return c.WithProfile(profile.AsItStands(counting.Counts(rules, c)))
	}
	return c
}

// Advancing returns a character who is held to the starting counts and the ledger from now on.
func Advancing[R any, C Character[C]](counting Counting[R, C], rules R, c C) C {
	profile := Counted(counting, rules, c).Who()
	profile.Advanced, profile.Baseline.Set = true, true
	return c.WithProfile(profile)
}

// Unpaid is more of one sort than an advanced character's baseline and ledger account for.
type Unpaid struct {
	engine.Problem
	// Items are those that may be the unpaid ones, the likeliest first.
	Items []Item
	// Price is the XP for one of them, or 0 if XP does not buy one.
	Price int
	noun  string
}

// Unpaid lists what a character with a baseline has not paid for.
func (p Profile) Unpaid(counts []Count) (all []Unpaid) {
	for _, count := range counts {
		// A ledger can have lost more than there was, but nobody owes for having none.
		due := max(p.due(count), 0)
		over := len(count.Held) - due
		if !p.Advanced || !p.Baseline.Set || over <= 0 {
			continue
		}
		u := Unpaid{Items: p.neverBought(count), Price: count.Price(due + 1), noun: count.Noun}
		which := count.words(over)
		if count.InOrder && over <= len(u.Items) {
			u.Items = u.Items[:over]
			which = engine.Series(engine.Map(u.Items[:min(over, 5)], Item.Label), "and")
		}
		u.Problem = engine.Problem{
			Severity: engine.Broken, Where: count.Where, Rule: engine.Rule(fmt.Sprintf("unpaid:%s:%d", count.Sort, over)),
			Why: fmt.Sprintf("Not paid for: %s. The sheet has %s, and the starting counts and the ledger give %d.",
				which, count.words(len(count.Held)), due),
			Mend: fmt.Sprintf("Pay for %s, or remove that many.", count.words(over)),
		}
		if u.Price == 0 {
			u.Mend = fmt.Sprintf("Remove %s.", count.words(over))
		}
		all = append(all, u)
	}
	return all
}

// neverBought lists the items of a sort that no ledger line names, the last first.
func (p Profile) neverBought(count Count) []Item {
	bought := map[string]bool{}
	for _, line := range p.XP {
		if line.Gained.Sort == count.Sort {
			bought[engine.Fold(line.Gained.Label())] = true
		}
	}
	items := engine.Where(count.Held, func(item Item) bool { return !bought[engine.Fold(item.Label())] })
	if len(items) == 0 {
		items = slices.Clone(count.Held)
	}
	slices.Reverse(items)
	return items
}

// CheckCounts reports what a character with a baseline has not paid for, and warns of what has gone without a line in the ledger.
func CheckCounts[R any, C Character[C]](count func(R, C) []Count, rules R, c C) engine.Problems {
	p := c.Who()
	if !p.Advanced || !p.Baseline.Set {
		return nil
	}
	counts := count(rules, c)
	problems := engine.Map(p.Unpaid(counts), func(u Unpaid) engine.Problem { return u.Problem })
	for _, count := range counts {
		if due := p.due(count); due > len(count.Held) {
			short := due - len(count.Held)
			problems = append(problems, engine.Problem{
				Severity: engine.Warning, Where: count.Where, Rule: engine.Rule(fmt.Sprintf("short:%s:%d", count.Sort, short)),
				Why:  fmt.Sprintf("The sheet has %s, and the starting counts and the ledger give %d.", count.words(len(count.Held)), due),
				Mend: fmt.Sprintf("Add %s, at no cost.", count.words(short)),
			})
		}
	}
	return problems
}

// Paying is the advance that pays for one of the unpaid items.
func Paying[C Character[C]](c C, unpaid Unpaid, item Item) Advance[C] {
	a := Advance[C]{Character: c, Cost: unpaid.Price, Gained: item, What: fmt.Sprintf("pays for %s (%s)", item.Label(), unpaid.noun)}
	if !slices.Contains(unpaid.Items, item) || unpaid.Price == 0 {
		a.What, a.Objection = "", engine.Refuse("There is nothing to pay for %s.", item.Label())
	}
	return a
}

// TakingBack undoes one line of a character's ledger: its XP returns, what it gained
// goes, and what it lost comes back. It refuses while a later line depends on it.
func (g Group[R, C, T]) TakingBack(counting Counting[R, C], id engine.ID, place int) (Group[R, C, T], error) {
	before, ok := g.Character(id)
	if !ok || place < 0 || place >= len(before.Who().XP) || !before.Who().XP[place].Itemised() {
		return g.Striking(id, place)
	}
	line, c := before.Who().XP[place], before
	for _, later := range before.Who().XP[place+1:] {
		if line.Gained != (Item{}) && later.Lost.Same(line.Gained) || line.Lost != (Item{}) && later.Gained.Same(line.Lost) {
			return g, engine.Refuse("First take back the later line “%s”.", later.For)
		}
	}
	if line.Gained != (Item{}) {
		c = counting.Remove(g.Rules, c, line.Gained)
	}
	if line.Lost != (Item{}) {
		c = counting.Restore(g.Rules, c, line.Lost)
	}
	profile := c.Who()
	profile.XP = engine.Without(profile.XP, place)
	c = c.WithProfile(profile)
	was := counting.Counts(g.Rules, before)
	for i, now := range counting.Counts(g.Rules, c) {
		// No count may end further from what is due than it was.
		over, wasOver := len(now.Held)-profile.due(now), len(was[i].Held)-before.Who().due(was[i])
		if over > max(wasOver, 0) || over < min(wasOver, 0) {
			return g, engine.Refuse("Something later depends on this, or %s is no longer on the sheet as it was. "+
				"Take back the later lines first.", line.Gained.Label())
		}
	}
	c = backToTheStart(counting, g.Rules, c)
	event := Event{Kind: Lost, Who: profile.ID, What: line.For, Corrects: true}
	return g.Putting(c).Recording(event, fmt.Sprintf("%s takes back “%s”.", profile.Title(), line.For)), nil
}

// backToTheStart holds a character to the starting counts again, if nothing that it has bought or been allowed is left.
func backToTheStart[R any, C Character[C]](counting Counting[R, C], rules R, c C) C {
	profile := c.Who()
	spent := slices.ContainsFunc(profile.XP, func(line XP) bool { return line.Itemised() || line.Points < 0 })
	if spent || !profile.Baseline.Set || len(profile.Baseline.Beyond) > 0 {
		return c
	}
	profile.Advanced, profile.Baseline = false, Baseline{}
	illegal := func(c C) int { return engine.CountOf(counting.Check(rules, c), engine.Problem.Illegal) }
	if plain := c.WithProfile(profile); illegal(plain) <= illegal(c) {
		return plain
	}
	return c
}
