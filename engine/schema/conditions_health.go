package schema

import "github.com/tentfold/tentfold/engine"

// Health is how a delver is holding up.
type Health struct {
	Left, Most int
	// Dead comes of any damage past the last point.
	Dead bool
}

// HealthOf returns a delver's health; for anyone else it is zero.
func HealthOf(r Rules, c Character) Health {
	most := MaxHealth(r, c)
	return Health{Left: remaining(most, c.Damage), Most: most.Sum(), Dead: r.Delvers && c.Damage > most.Sum()}
}

// Remark is "dead", "unconscious" or "".
func (h Health) Remark() string {
	switch {
	case h.Dead:
		return "dead"
	case h.Most > 0 && h.Left == 0:
		return "unconscious"
	}
	return ""
}

// damaged deals a delver damage, or heals for a negative amount. Nothing heals the dead.
func damaged(r Rules, c Character, amount int) (Character, string) {
	before := HealthOf(r, c)
	if !before.Dead {
		c.Damage = clamp(max(c.Damage, 0)+amount, 0, before.Most+1)
	}
	after := HealthOf(r, c)
	return c, engine.Join(", ", changeText("Health", before.Left, after.Left), after.Remark())
}

// SetHealth sets a delver's health directly, which also brings one back from death.
func SetHealth(g Group, who engine.ID, health int) (Group, error) {
	c, ok := g.Character(who)
	if !ok {
		return g, errGone
	}
	if !g.Rules.Delvers {
		return g, engine.Refuse("Only delvers have health. Others take harm as conditions.")
	}
	before := HealthOf(g.Rules, c).Left
	c.Damage = remaining(MaxHealth(g.Rules, c), health)
	return logDecision(recordLasting(g, g.Putting(c), true), c.Title()+", "+changeText("Health", before, HealthOf(g.Rules, c).Left)), nil
}

func rested(r Rules, c Character, rests int) (Character, string) {
	if r.Cinematic {
		rests = max(c.Damage, 0)
	}
	return damaged(r, c, -rests)
}
