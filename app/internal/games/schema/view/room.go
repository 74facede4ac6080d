package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Room is what the whole table looks at: the roll as it is laid, then its result, and between rolls the party.
type Room struct {
	Moment Moment
	// Head has a Title, a few words beside it as its Detail, and a line under it. Dice are the faces that are up:
	// Used if they are spent, or are to be thrown again.
	Head Section
	Dice []view.Mark
	// Automatic, Assistants and LuckBuys are sentences about the roll, and AsItStands what finishing it would change.
	Automatic, Assistants, LuckBuys string
	AsItStands                      []view.Fact
	// Dangers and Augments have a fact for each tile in use, with its tokens as marks.
	Dangers, Augments Section
	// Unoffered are the other augments, which a plus can still buy.
	Unoffered []view.Fact
	// Downfalls says who the result put out of the action. Changes and Outcomes are what it moved, and the guide's words for it.
	Downfalls         view.Fact
	Changes, Outcomes []view.Fact
	// Counters are the counters, the foes and the scene's conditions.
	Counters []view.Fact
	// Party has a part for each character: their conditions as its Detail, their luck as a fact, and their cues as lines.
	// The roller's is Loud, and that of one who is out is a Warning. Its own line, if any, stands in for an empty party.
	Party     Section
	GuideCues string
}

// Moment is what the room is looking at.
type Moment uint8

// The moments.
const (
	BetweenRolls Moment = iota
	Rolling
	Finished
)

const sceneEnded, outlookTitle = "The scene has ended", "If the roll ends now"

// RoomOf builds the room's view.
func RoomOf(public schema.Public) Room {
	room := Room{Party: Section{ID: "party", Title: "The party", Layout: view.Tiled}}
	for i, c := range public.Party {
		room.Party.Parts = append(room.Party.Parts, inRoom(room.Party.ID.And(strconv.Itoa(i)), c, public.LuckName))
	}
	for _, counter := range public.Counters {
		fact := view.Fact{Label: counter.Name, Detail: counter.Remark}
		if counter.Rated {
			fact.Value = strconv.Itoa(counter.Value)
		}
		room.Counters = append(room.Counters, fact)
	}
	switch {
	case public.Result.Story != "":
		room.showResult(public.Result)
	case public.Rolling() || public.Attempt != "":
		room.showRoll(public)
	default:
		room.Head = Section{Title: public.Group, Detail: "Between rolls"}
		if public.SceneEnded {
			room.Head.Detail = sceneEnded
		}
		room.GuideCues = introduced("The guide rewards: ", " · ", public.GuideCues)
		if len(public.Party) == 0 {
			room.Party.Lines = []string{"Everyone's " + public.LuckName + ", conditions and cues show here, once they have a character."}
		}
	}
	return room
}

// introduced joins some parts after an introduction, or is "" if there are none.
func introduced(introduction, separator string, parts []string) string {
	if len(parts) == 0 {
		return ""
	}
	return introduction + engine.Join(separator, parts...)
}

func inRoom(id view.ID, c schema.PublicCharacter, luck string) Section {
	section := Section{
		ID: id, Title: c.Name, Detail: cmp.Or(engine.Join(" · ", strings.ToUpper(c.State), c.Conditions), "Unharmed"),
		Lines: engine.Map(c.Cues, func(cue string) string { return "Cue: " + cue }),
	}
	if c.State != "" {
		section.Tone = view.Warning
		return section
	}
	if c.Rolls {
		section.Tone = view.Loud
	}
	section.Facts = []view.Fact{{Label: luck, Value: fmt.Sprintf("%d/%d", c.Luck, c.MostLuck), Marks: CoinMarks(c.Luck, c.MostLuck)}}
	return section
}

// CoinMarks has the coins that are held, and then those that are spent.
func CoinMarks(left, most int) []view.Mark {
	coins := view.Marks(view.Coin, most-left, most)
	slices.Reverse(coins)
	return coins
}

func (r *Room) showRoll(public schema.Public) {
	attempt := public.Attempt
	if attempt == public.Title {
		attempt = ""
	}
	line := engine.Join(" · ", engine.Capitalised(attempt), public.Style.Title(), engine.Capitalised(cmp.Or(public.Short, public.Title)))
	r.Moment, r.Dice = Rolling, diceMarks(public.Faces)
	r.Head = Section{Title: view.Brief(public.Roller) + " rolls", Lines: []string{line}}
	if len(public.Faces) == 0 && public.Pool > 0 {
		r.Head.Detail = engine.Count(public.Pool, "die")
	}
	r.Automatic, r.Assistants = introduced("Whatever the dice say: ", " ", public.AutomaticInWords), engine.Join(" ", public.Assistants...)
	r.Dangers = tilesInRoom("Dangers", view.Warning, public.Dangers)
	r.Augments = tilesInRoom("Augments", view.Good, engine.Where(public.Augments, schema.PublicTile.Live))
	r.Dangers.Detail, r.Augments.Detail = "each − cancels one", "each + buys one"
	for _, tile := range engine.Where(public.Augments, func(t schema.PublicTile) bool { return !t.Live() }) {
		r.Unoffered = append(r.Unoffered, view.Fact{Label: tile.Name, Detail: tile.Gist})
	}
	for i := range r.Dice {
		r.Dice[i].Used = public.Spent[i]
	}
	if public.Rerolling {
		r.Head.Lines[0] = engine.Join(" · ", "The faded dice are thrown again", line)
	}
	r.LuckBuys = introduced("For 1 "+public.LuckName+": ", ", or ", public.LuckBuys)
	r.AsItStands = engine.Map(public.AsItStands, func(change string) view.Fact { return view.Fact{Label: change} })
}

func tilesInRoom(title string, tone view.Tone, tiles []schema.PublicTile) Section {
	section := Section{ID: view.ID(title), Title: title, Tone: tone}
	for _, tile := range tiles {
		fact := view.Fact{Label: tile.Name, Detail: cmp.Or(tile.Wording, tile.Gist), Tone: tone}
		fact.Marks = slices.Concat(view.Marks(view.Token, 0, tile.Standing), view.Marks(view.Token, tile.Cancelled, tile.Cancelled),
			view.Marks(view.EmptyToken, 0, tile.Feints))
		if tile.Feints == len(fact.Marks) && tile.Feints > 0 {
			fact.Detail = "Only a feint"
		} else if tile.Feints > 0 {
			fact.Detail = engine.Join(" · ", engine.Count(tile.Feints, "feint"), fact.Detail)
		}
		if tile.Standing == 0 && !tile.Offered {
			fact.Tone = view.Quiet
		}
		section.Facts = append(section.Facts, fact)
	}
	if len(tiles) == 0 && tone == view.Warning {
		section.Lines = []string{"None named"}
	}
	return section
}

func (r *Room) showResult(result schema.Result) {
	r.Moment, r.Head, r.Dice = Finished, Section{Title: "What happened", Lines: []string{result.Story}}, diceMarks(result.Faces)
	r.Downfalls = view.Fact{Label: engine.Join(" ", engine.Map(result.Downfalls, schema.Downfall.Sentence)...), Tone: view.Good}
	if slices.ContainsFunc(result.Downfalls, func(d schema.Downfall) bool { return !d.Foe }) {
		r.Downfalls.Tone = view.Warning
	}
	r.Changes = engine.Map(result.Changes, func(change string) view.Fact { return view.Fact{Label: change} })
	r.Outcomes = engine.Map(result.Outcomes, func(o schema.Outcome) view.Fact {
		return view.Fact{Label: o.Stake, Detail: cmp.Or(o.Wording, o.Gist), Tone: toneOf(o.Face)}
	})
}

// Outlook is [Room.AsItStands] in a sentence, or "".
func (r Room) Outlook() string {
	return introduced(outlookTitle+": ", " · ", engine.Map(r.AsItStands, func(f view.Fact) string { return f.Label }))
}

// Sections is the view from the top, for a page that knows no game. The halves of the sheet stand apart, so that a wide screen has both.
func (r Room) Sections() []Section {
	head, augments := r.Head, r.Augments
	head.ID, head.Parts = "now", view.Filled(Section{ID: "outlook", Title: outlookTitle, Facts: r.AsItStands})
	head.Lines = engine.Where(engine.With(head.Lines, r.Automatic, r.Assistants, r.LuckBuys, r.GuideCues), written)
	head.Facts = engine.Where(slices.Concat([]view.Fact{{Marks: r.Dice}, r.Downfalls}, r.Outcomes, r.Changes), func(f view.Fact) bool {
		return f.Label != "" || f.Detail != "" || len(f.Marks) > 0
	})
	if names := engine.Map(r.Unoffered, func(f view.Fact) string { return f.Label }); len(names) > 0 {
		augments.Facts = engine.With(augments.Facts,
			view.Fact{Label: "A plus can also buy", Detail: strings.Join(names, ", "), Tone: view.Quiet})
	}
	return append([]Section{head}, view.Filled(r.Dangers, augments, Section{ID: "scene", Title: "The scene", Facts: r.Counters},
		r.Party)...)
}

func written(line string) bool { return line != "" }
