package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
	"github.com/tentfold/tentfold/engine/internal/words"
)

var actionsFile = shipped.List[struct {
	Actions engine.Catalogue[Action] `toml:"actions"`
}]("schema/actions.toml")

// Actions lists the ready-made stakes for what characters often try. They are Tentfold's own, not the book's.
func Actions() engine.Catalogue[Action] { return actionsFile().Actions }

// Action is ready-made stakes for one thing that a character might try.
type Action struct {
	engine.Entry
	// Skills are those of the basic list that suit it. Knack is the background that it needs, if any.
	Skills []engine.Key `toml:"skills"`
	Knack  engine.Key   `toml:"knack"`
	// Named are skills of a table's own that suit it, by their names in small letters.
	Named []engine.Key `toml:"named"`
	// Automatic is the barest success.
	Automatic string `toml:"automatic"`
	// OutdoneBy are the augments, besides Efficacy, that better it, and are told so lest they seem to contradict it.
	OutdoneBy []engine.Key `toml:"outdone_by"`
	// Dangers run from the lightest to the gravest.
	Dangers  []Tile `toml:"dangers"`
	Augments []Tile `toml:"augments"`
}

// Risk is how much danger an [Action] is laid with.
type Risk string

// The risks.
const (
	Mild  Risk = "mild"
	Risky Risk = "risky"
	Dire  Risk = "dire"
)

// Risks lists the risks, the least first.
func Risks() []Risk { return []Risk{Mild, Risky, Dire} }

// UnmarshalText reads a risk's name.
func (r *Risk) UnmarshalText(text []byte) error { return words.Read(r, text, "a risk", Risks()...) }

// riskTokens is how many tokens each of an action's dangers gets. Even dire stays under
// six, where the book says that caution is demanded.
var riskTokens = map[Risk][]int{Mild: {1, 1}, Risky: {1, 1, 1}, Dire: {1, 1, 1, 2}}

// At returns the action as a prepared roll, without a key.
func (a Action) At(risk Risk) Reference {
	ref := Reference{Entry: engine.Entry{Name: a.Name}, Once: true}
	ref.Action, ref.Automatic = a.Key, []Automatic{{Wording: a.Automatic}}
	for i, tile := range atMost(a.Dangers, len(riskTokens[risk])) {
		tile.Tokens = make([]Token, riskTokens[risk][i])
		ref.Dangers = append(ref.Dangers, tile)
	}
	for _, tile := range a.Augments {
		tile.Offered = true
		if tile.Lands.Name == "" {
			tile.Lands.Does = Narrate
		}
		ref.Augments = append(ref.Augments, tile)
	}
	return ref
}

// LayAction puts an action's stakes on the board. It names the roll if that has no name, and
// picks the roller's best skill for it unless they have just picked one. A knack's skill comes with invoking it.
func LayAction(g Group, action Action, risk Risk) (Group, error) {
	if err := readWord(&risk); err != nil {
		return g, err
	} else if risk == "" {
		return g, engine.Refuse("Say whether it is mild, risky or dire.")
	}
	return SetUpRoll(g, action.At(risk))
}

// SetUpRoll is [SetUp] that also does for a prepared roll what [LayAction] does for an action.
func SetUpRoll(g Group, ref Reference) (Group, error) {
	before := g
	g, err := SetUp(g, ref)
	if err != nil {
		return g, err
	}
	roll := &g.Table.Roll
	if !namedByTheTable(before) {
		roll.Attempt = words.If(ref.Once && (ref.Homemade || ref.Action != ""), ref.Name)
	}
	if action, ok := Actions().Keyed(ref.Action); ok && roll.Pool.title() == "" && action.Knack == "" {
		c, _ := RollerOf(g)
		roll.Pool.Skill = action.SkillOf(g.Rules, c)
	}
	return g, nil
}

// namedByTheTable reports whether the attempt is more than the name of the stakes that are laid.
func namedByTheTable(g Group) bool {
	roll := g.Table.Roll
	ref, _ := ReferenceInPlay(g)
	action, _ := Actions().Keyed(roll.Action)
	// A roll that is being prepared has its own name for an attempt.
	return !engine.Blank(roll.Attempt) && roll.Attempt != action.Name && (roll.Attempt != ref.Name || roll.Guest == preparedFor)
}

// outdoes reports whether an augment betters the barest success of the action on the board.
func (b Board) outdoes(augment engine.Key) bool {
	action, ok := Actions().Keyed(b.Action)
	laid := slices.Contains(b.Automatic, Automatic{Wording: action.Automatic})
	return ok && laid && (augment == "efficacy" || slices.Contains(action.OutdoneBy, augment))
}

// SkillOf is a character's best skill for the action, or no pick if they have none.
func (a Action) SkillOf(r Rules, c Character) engine.Pick {
	best, _ := read(r, c).bestSkill(a)
	return best
}

// NearSkills has, for each of the roller's fields that holds a skill that suits the ready stakes on the board, that skill.
// It is empty if the roller has such a skill outright. Rolled by familiarity, it gives one die less than the field's rating.
func NearSkills(g Group) map[engine.Pick]engine.Pick {
	action, laid := Actions().Keyed(g.Table.Roll.Action)
	c, _ := RollerOf(g)
	if !laid || action.SkillOf(g.Rules, c).Name != "" {
		return nil
	}
	s, near := read(g.Rules, c), map[engine.Pick]engine.Pick{}
	for _, field := range c.Fields {
		known, _ := s.allFields.Find(field.Pick)
		if suited := engine.Where(skillsIn(s.allSkills, known.Key), action.suits); len(suited) > 0 {
			near[field.Pick] = suited[0].Pick()
		}
	}
	return near
}

// SkillNames names the skills on offer that suit the action: the roller's best for it, one that it is also called by,
// and then the likeliest.
func (a Action) SkillNames(g Group) []string {
	c, _ := RollerOf(g)
	best := a.SkillOf(g.Rules, c)
	wanted := slices.Concat(atMost(a.Skills, 1), a.Named, a.Skills)
	rank := func(s Skill) int {
		if s.Key == best.Key {
			return -2
		} else if engine.HasName(a.Aliases, s.Name) {
			return -1
		}
		return slices.IndexFunc(wanted, func(key engine.Key) bool { return slices.Contains(s.conceptKeys(), key) })
	}
	suited := engine.Where(g.Rules.offeredSkills(), a.suits)
	slices.SortStableFunc(suited, func(x, y Skill) int { return cmp.Compare(rank(x), rank(y)) })
	return names(suited)
}

// MatchedActions returns those that the roller could try, and that answer what they do try, best first.
func MatchedActions(g Group) []Action {
	if engine.Blank(g.Table.Roll.Attempt) {
		return nil
	}
	c, _ := RollerOf(g)
	s := read(g.Rules, c)
	return engine.Where(FindActions(g.Rules, g.Table.Roll.Attempt), func(a Action) bool { return a.openTo(c, s) })
}

func (a Action) openTo(c Character, s sheet) bool {
	return a.Knack == "" || c.ID == "" || s.hasBackground(a.Knack)
}

func (a Action) suits(skill Skill) bool {
	return slices.Contains(a.Skills, skill.Key) || slices.Contains(a.Skills, skill.Core) ||
		skill.Homemade && slices.ContainsFunc(a.Named, func(name engine.Key) bool { return strings.EqualFold(string(name), skill.Name) })
}

// bestSkill returns the best that the character holds for an action, and its rating, or 0.
func (s sheet) bestSkill(action Action) (best engine.Pick, rating int) {
	for _, field := range s.fields {
		for _, skill := range field.skills {
			if field.rating > rating && action.suits(skill.entry) {
				best, rating = skill.pick, field.rating
			}
		}
	}
	return best, rating
}

// FindActions returns the actions that answer a few words, best first. With no words it returns them all.
func FindActions(r Rules, query string) []Action {
	if engine.Blank(query) {
		return Actions()
	}
	skills := r.AllSkills()
	found, _ := engine.Search(Actions(), query, func(a Action) engine.Searchable {
		return engine.Searchable{Name: a.Name, Phrases: a.Aliases, Summary: strings.Join(names(engine.Where(skills, a.suits)), ", ")}
	})
	return found
}

// SuggestActions returns those that fit the roll so far: by what the roller tries, or else by the
// skill that is picked and its field, or else by the roller's knacks and best skills.
func SuggestActions(g Group) []Action {
	if found := MatchedActions(g); len(found) > 0 {
		return found
	}
	c, _ := RollerOf(g)
	s, roll := read(g.Rules, c), g.Table.Roll
	usable := func(a Action) bool { return a.openTo(c, s) }
	picked, _ := s.allSkills.Find(roll.Pool.Skill)
	field, _ := s.allFields.Find(roll.Pool.Field)
	neighbours := skillsIn(s.allSkills, cmp.Or(picked.Field, field.Key))
	fits := map[engine.Key]int{}
	for _, a := range engine.Where(Actions(), usable) {
		_, fits[a.Key] = s.bestSkill(a)
		switch {
		case picked.Key != "" && a.suits(picked):
			fits[a.Key] += 3 * MaxRating
		case slices.ContainsFunc(neighbours, a.suits):
			fits[a.Key] += 2 * MaxRating
		case a.Knack != "" && c.ID != "":
			fits[a.Key] += MaxRating
		}
	}
	fitting := engine.Where(Actions(), func(a Action) bool { return fits[a.Key] > 0 })
	slices.SortStableFunc(fitting, func(a, b Action) int { return cmp.Compare(fits[b.Key], fits[a.Key]) })
	return fitting
}
