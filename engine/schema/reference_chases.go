package schema

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

const (
	// newLead is how far back fresh pursuers start.
	newLead = 2
	// stallRolls is how many automatic shifts a tricked pursuer misses.
	stallRolls = 2
)

// Chases reports whether the roll moves a lead.
func (b Board) Chases() bool {
	_, gains := b.Does(GainLead)
	return gains || slices.ContainsFunc(b.Automatic, func(a Automatic) bool { return a.Lands.Does == ShiftLead })
}

// flees reports whether a lead is the roller's over pursuers, rather than a quarry's over the roller.
func (b Board) flees(lead Counter) bool { return !b.Pursuing || lead.Behind }

// pursuers lists the leads that the roller holds over others, nearest first.
func (t Table) pursuers() []Counter {
	return slices.SortedStableFunc(slices.Values(engine.Where(t.counters(Lead), t.Roll.flees)),
		func(a, b Counter) int { return cmp.Compare(a.Value, b.Value) })
}

// NewLead returns a lead for fresh pursuers, ready for [PutCounter].
func NewLead(g Group) Counter {
	return Counter{Kind: Lead, Name: g.Table.freeLeadName(), Value: newLead, Behind: g.Table.Roll.Pursuing}
}

// freeLeadName takes a letter, since a number would run into the counter's value.
func (t Table) freeLeadName() string {
	name := "Lead"
	for letter := 'B'; slices.ContainsFunc(t.Counters, func(c Counter) bool { return engine.SameName(c.Name, name) }); letter++ {
		name = fmt.Sprintf("Lead %c", letter)
	}
	return name
}

func chaseChoices(t Table, tile Tile) []Choice {
	counters := t.pursuers()
	if tile.Lands.Does == GainLead && t.Roll.Pursuing {
		if len(counters) < 2 {
			counters = t.counters(Lead)
			counters = counters[:min(len(counters), 1)]
		}
		counters = slices.Concat(counters, t.counters(Countdown))
	}
	if len(counters) < 2 {
		return nil
	}
	return engine.Map(counters, func(c Counter) Choice {
		summary := "Spend it on this lead."
		if c.Kind == Countdown {
			summary = "If the guide agrees, force the pursued off course: the countdown rises by 1."
		}
		return Choice{Key: engine.Key(c.ID), Name: c.Name, Summary: summary}
	})
}

// aimedAt is the pursuer that a token works on: the one chosen, or else the nearest.
func (t Table) aimedAt(token Token) engine.ID {
	pursuers := t.pursuers()
	if len(pursuers) == 0 {
		return ""
	}
	return pursuers[max(slices.IndexFunc(pursuers, func(c Counter) bool { return c.ID == engine.ID(token.Choice) }), 0)].ID
}

// chaseShift nets what a roll does to a lead or a countdown.
func (o *resolution) chaseShift(counter Counter) (by int) {
	t := o.before.Table
	speed := o.tokens(GainLead)
	offCourse := func(token Token) bool {
		i := t.counterIndex(engine.ID(token.Choice))
		return i >= 0 && t.Counters[i].Kind == Countdown
	}
	if counter.Kind == Countdown {
		ticks, _ := o.total(CountDown)
		return engine.CountOf(speed, func(token Token) bool { return engine.ID(token.Choice) == counter.ID }) - ticks
	}
	if counter.Kind != Lead {
		return 0
	}
	if counter.Stalled == 0 {
		slips, _ := o.total(ShiftLead)
		by -= slips
	}
	by += engine.CountOf(speed, func(token Token) bool {
		return !offCourse(token) && (!o.roll.flees(counter) || t.aimedAt(token) == counter.ID)
	})
	if !o.roll.flees(counter) {
		return -by
	}
	return by
}

// leadCause names the stakes that move a lead.
func (o *resolution) leadCause(counter Counter) string {
	_, slips := o.total(ShiftLead)
	if gains, speed := o.total(GainLead); counter.Kind == Lead && gains > 0 {
		return engine.Join(" against ", speed, slips)
	}
	return ""
}

// counterText says why a lead moves as it does, since it slips by itself and the net of a roll may be nothing.
func (o *resolution) counterText(counter Counter, to int, edited bool) string {
	text := changeText(counter.Name, counter.Value, to)
	if to == counter.Value {
		text = fmt.Sprintf("%s stays at %d", counter.Name, to)
	}
	slips, _ := o.total(ShiftLead)
	if counter.Kind != Lead || slips == 0 || counter.Stalled > 0 || edited {
		return text
	}
	other, regained := "the pursuers gain", o.chaseShift(counter)+slips
	if !o.roll.flees(counter) {
		other, regained = "the pursued gain", slips-o.chaseShift(counter)
	}
	why := fmt.Sprintf("%s %d", other, slips)
	if tile, _ := o.roll.Does(GainLead); regained > 0 {
		speed, _ := o.g.Rules.FindStake(tile.Stake)
		why += fmt.Sprintf(", and %s wins back %d", cmp.Or(speed.Name, "the roll"), regained)
	}
	return text + " (" + why + ")"
}

// moveCounters moves each counter once, by the net of everything that lands on it.
func (o *resolution) moveCounters() {
	for _, counter := range o.g.Table.Counters {
		by := o.chaseShift(counter)
		for _, stake := range o.stakes {
			if stake.lands.On == OnCounter && engine.SameName(stake.lands.Name, counter.Name) {
				by += stake.lands.Does.direction() * len(stake.tokens)
			}
		}
		inChase := o.roll.Chases() && (counter.Kind == Lead || counter.Kind == Countdown)
		if by == 0 && !inChase {
			continue
		}
		o.addChange(Change{Source: Source(counter.ID), Cause: o.leadCause(counter), Levels: by, Signed: true},
			func(g Group, c *Change) Group {
				next := counter
				next.Value += c.Levels
				if inChase {
					next.Stalled--
				}
				if slices.ContainsFunc(o.tokens(StallPursuer), func(t Token) bool { return o.before.Table.aimedAt(t) == counter.ID }) {
					next.Stalled = stallRolls
				}
				next = next.bounded()
				c.Result = engine.Join(", ", o.counterText(counter, next.Value, c.Edit.Adjust != 0), next.Remark())
				g.Table = g.Table.withCounter(next)
				return g
			})
	}
}

// addAndSplitPursuers brings in new pursuers and splits shared leads, once the leads have moved.
func (o *resolution) addAndSplitPursuers() {
	if n, cause := o.total(AddPursuer); n > 0 {
		o.addChange(Change{Source: "pursuers", Cause: cause, Levels: n}, func(g Group, c *Change) Group {
			if c.Levels == 0 {
				return g
			}
			lead := NewLead(g)
			lead.Joined, c.Result = c.Levels-1, fmt.Sprintf("New pursuers: %s %d", lead.Name, lead.Value)
			if pursuers := g.Table.pursuers(); len(pursuers) > 0 {
				lead = pursuers[0]
				lead.Joined, c.Result = lead.Joined+c.Levels, "New pursuers share "+lead.Name
			}
			g.Table = g.Table.withCounter(lead)
			return g
		})
	}
	if n, cause := o.total(SplitLeads); n > 0 {
		o.addChange(Change{Source: "split", Cause: cause}, func(g Group, c *Change) Group {
			for _, lead := range g.Table.pursuers() {
				others := lead.Joined
				lead.Joined = 0
				g.Table = g.Table.withCounter(lead)
				for range others {
					lead.ID, lead.Name = "", g.Table.freeLeadName()
					g.Table, c.Result = g.Table.withCounter(lead), "The pursuers split up, each with a lead of their own"
				}
			}
			return g
		})
	}
}

// ChaseSetAside reports whether the board has no use for leads or countdowns:
// it has taken a chase's place, or comes from another reference.
func ChaseSetAside(g Group) bool {
	ref, ok := ReferenceInPlay(g)
	return (ok || g.Table.ChasePaused) && !g.Table.Roll.Chases() &&
		!slices.ContainsFunc(ref.Counters, func(c Counter) bool { return c.Kind != Tally })
}

// CountersInPlay leaves out those of a chase that is set aside, which keep their numbers out of sight.
func CountersInPlay(g Group) []Counter {
	return engine.Where(g.Table.Counters, func(c Counter) bool { return c.Kind.Issue() || c.Kind == Tally || !ChaseSetAside(g) })
}

// EndChase takes the leads and countdowns off the table.
func EndChase(g Group) (Group, error) {
	others := engine.Where(g.Table.Counters, func(c Counter) bool { return c.Kind != Lead && c.Kind != Countdown })
	if len(others) == len(g.Table.Counters) {
		return g, engine.Refuse("No chase is under way.")
	}
	g.Table.Counters, g.Table.ChasePaused = others, false
	return g.Recording(chaseEnds, "The chase ends."), nil
}

// SetPursuing says which side of a chase the roller is on.
func SetPursuing(g Group, pursuing bool) (Group, error) {
	g.Table.Roll.Pursuing = pursuing
	return g, nil
}
