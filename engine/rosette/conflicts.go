package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Plan is a prepared Conflict. Running one leaves it as it was, so it can be kept.
type Plan struct {
	ID   engine.ID `json:"id,omitempty"`
	Name string    `json:"name,omitempty"`
	// Intents has one item for each side of PCs.
	Intents []Intent `json:"intents,omitempty"`
	// Placements lists exceptions: any other PC who attends is on the first side.
	Placements []Placement `json:"parts,omitempty"`
	Stakes     []Stake     `json:"stakes,omitempty"`
	// NoAdversary makes it a Conflict among the sides alone.
	NoAdversary bool      `json:"no_adversary,omitempty"`
	Adversary   Adversary `json:"adversary,omitzero"`
	Helpers     []Helper  `json:"helpers,omitempty"`
	// Guests have only a paper sheet.
	Guests []Guest `json:"guests,omitempty"`
	// Notes are the Narrator's own.
	Notes string `json:"notes,omitempty"`
}

// Side is a place among [Plan.Intents], or one of the constants.
type Side int

// The sides that have no Intent.
const (
	AdversarySide Side = -1
	NoSide        Side = -2
)

// Intent is what one side stands to win and to suffer.
type Intent struct {
	Name        string `json:"name,omitempty"`
	Goal        string `json:"goal,omitempty"`
	Consequence string `json:"consequence,omitempty"`
}

// Placement puts a PC on a side, or with [NoSide] leaves them out.
type Placement struct {
	Character engine.ID `json:"character"`
	Side      Side      `json:"side,omitempty"`
}

// Guest is a PC known only by a name and three numbers.
type Guest struct {
	Name       string     `json:"name,omitempty"`
	Attributes Attributes `json:"attributes,omitzero"`
	Side       Side       `json:"side,omitempty"`
}

// Stake is a Resource or Setback that is gained or lost with a side's Goal or Consequence.
type Stake struct {
	engine.Pick
	Setback bool `json:"setback,omitempty"`
	Lost    bool `json:"lost,omitempty"`
	Side    Side `json:"side,omitempty"`
	// OnDefeat makes it part of the Consequence rather than the Goal.
	OnDefeat bool `json:"on_defeat,omitempty"`
	// Character is whom it befalls. Without one it befalls every PC of the side or, with One, whoever is chosen at the end.
	Character engine.ID `json:"character,omitempty"`
	One       bool      `json:"one,omitempty"`
}

// Conflict is the one being played. Round is 0 while there is none.
type Conflict struct {
	Plan  Plan        `json:"plan,omitzero"`
	Round int         `json:"round,omitempty"`
	Order []Combatant `json:"order,omitempty"`
	Turn  engine.ID   `json:"turn,omitempty"`
	// Left holds PCs who have stepped out, so that coming back gains them nothing.
	Left []Combatant `json:"left,omitempty"`
	// PCs is the number that the Adversary was sized for.
	PCs int `json:"pcs,omitempty"`
	// Pool is Condition levels that the Adversary has paid for and not yet used.
	Pool int `json:"pool,omitempty"`
	// FormerNames were those of NPCs since removed or renamed, and are not given out again.
	FormerNames []string `json:"former_names,omitempty"`
}

// Running reports whether there is a Conflict.
func (c Conflict) Running() bool { return c.Round > 0 }

func (c Conflict) includes(id engine.ID) bool {
	return slices.ContainsFunc(c.Order, func(card Combatant) bool { return card.ID == id })
}

// Role is what sort of actor a [Combatant] is.
type Role string

// The roles. PC is a character of the group.
const (
	PC            Role = ""
	GuestRole     Role = "guest"
	AdversaryRole Role = "adversary"
	ExpertRole    Role = "expert"
	ExtraRole     Role = "extra"
)

// UnmarshalText reads a role, however it is capitalised.
func (r *Role) UnmarshalText(text []byte) error {
	return words.Read(r, text, "a role in a Conflict", GuestRole, AdversaryRole, ExpertRole, ExtraRole)
}

// Title is the role as a label: "Expert".
func (r Role) Title() string {
	if r.Player() {
		return "PC"
	}
	return engine.Capitalised(r)
}

// Player reports whether the role is a PC's, with or without a sheet in the group.
func (r Role) Player() bool { return r == PC || r == GuestRole }

// Helper reports whether the role is made from the Adversary's Stress.
func (r Role) Helper() bool { return r == ExpertRole || r == ExtraRole }

// Combatant is one card of the turn order, with all that lasts only for the Conflict.
type Combatant struct {
	ID   engine.ID `json:"id"`
	Role Role      `json:"role,omitempty"`
	Side Side      `json:"side,omitempty"`
	// Own is the sheet of anyone but a PC of the group.
	Own Character `json:"sheet,omitzero"`
	// Boxes is the length of the condition track before Traits, or 0 for the usual.
	Boxes int `json:"boxes,omitempty"`
	// Skills is how many an NPC has, named or not.
	Skills int `json:"skills,omitempty"`
	// Set holds hand-set Defenses; 0 is worked out as usual.
	Set    Defenses `json:"defenses,omitzero"`
	Wear   Defenses `json:"wear,omitzero"`
	Acted  bool     `json:"acted,omitempty"`
	GaveUp bool     `json:"gave_up,omitempty"`
	Immune bool     `json:"immune,omitempty"`
	// Unseen marks an Extra or Expert who waits in the order, unknown to the room, and neither acts nor can be attacked.
	Unseen bool `json:"unseen,omitempty"`
	// Arriving marks someone who came in this round and has had no turn. Placed behind play, they wait for the next.
	Arriving bool `json:"arriving,omitempty"`
	// Gaining and Blocking name the Resources that are locked to one use of the two.
	Gaining  []string `json:"gaining,omitempty"`
	Blocking []string `json:"blocking,omitempty"`
	// Armor is the one kind that counts.
	Armor      string   `json:"armor,omitempty"`
	Sacrificed []string `json:"sacrificed,omitempty"`
}
