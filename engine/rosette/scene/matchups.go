package scene

import "github.com/tentfold/tentfold/engine/rosette"

// Reach is what it takes for one actor's best Attribute to hit a Defense.
type Reach int

// The reaches, from worst to best.
const (
	// OutOfReach needs Wear or an automatic success.
	OutOfReach Reach = iota
	// IfBoosted hits when only the attacker boosts.
	IfBoosted
	// UnlessBoosted hits with no boost, but a boosted Defense stops even a boosted Attack.
	UnlessBoosted
	// BoostForBoost misses unboosted, but a boost beats even the boosted Defense.
	BoostForBoost
	// Either hits with no boost, and with one beats the boosted Defense.
	Either
)

// Matchup compares an attacker's best Attribute with a Defense, plain and boosted.
func Matchup(attacker, defender *Actor, d rosette.Defense) Reach {
	score := attacker.score(attacker.Best())
	plain, boosted := defender.Defense(d, "").Sum(), defender.Defense(d, defender.BestBoost(d)).Sum()
	switch {
	case score >= plain && 2*score >= boosted:
		return Either
	case score >= plain:
		return UnlessBoosted
	case 2*score >= boosted:
		return BoostForBoost
	case 2*score >= plain:
		return IfBoosted
	}
	return OutOfReach
}
