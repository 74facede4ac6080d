package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Room is what the whole table looks at.
type Room struct {
	// Headline says whose moment it is. Round and Next are "" between Conflicts.
	Headline, Round, Next string
	// Moment is the Attack that is Announced, or else the latest result, or else the Conflict's name.
	Moment    string
	Announced bool
	// Intents has a Goal and a Consequence as the facts of each side that has either.
	Intents []Section
	// Figures are the turn order, or else the party. With neither, Steps tells how an Attack goes.
	Figures []Figure
	Steps   Section
}

// Figure is one actor, or the Extras of one name, as the room sees them.
type Figure struct {
	ID                   view.ID
	Name                 string
	Player, HasTurn, Out bool
	// For Extras, a box stands for each.
	Stress, Boxes int
	// Only a PC has Defenses. One that is attacked is Loud, and one with Wear is otherwise a Warning.
	Defenses []view.Fact
	// Defends is how they meet the announced Attack, and Answer is that without the Defense's name.
	Defends, Answer string
	// Marks words their state, Afflictions and Wear.
	Marks string
	// Only a PC of the group has Skills to count and, between Conflicts, Focus and the questions of Secrets.
	Skills, Secrets string
	Focus           view.Fact
}

// RoomOf builds the room's view.
func RoomOf(public scene.Public) Room {
	room := Room{
		Headline: cmp.Or(public.Attempt, headline(public)), Announced: public.Aloud != "",
		Moment: cmp.Or(engine.Capitalised(public.Aloud), public.Result, public.Name), Figures: figures(public),
	}
	if public.Round > 0 {
		room.Round = fmt.Sprint("Round ", public.Round)
		if !public.Decided && public.Next >= 0 && public.Next != public.Turn {
			room.Next = "Next: " + view.Brief(public.Order[public.Next].Name)
		}
	}
	for side, intent := range public.Intents {
		if !engine.Blank(intent.Goal + intent.Consequence) {
			room.Intents = append(room.Intents, Section{
				ID: view.ID("side").And(fmt.Sprint(side)), Title: intent.Name,
				Facts: []view.Fact{{Label: "Goal", Value: intent.Goal}, {Label: "Consequence", Value: intent.Consequence}},
			})
		}
	}
	if len(room.Figures) == 0 && public.Round == 0 {
		room.Steps = Section{ID: "steps", Title: "How an Attack goes", Lines: []string{
			"Name an Attribute, a target and a Defense. Call any Edge now, and any Bold boost.",
			"The defender may boost, or block the Edge.",
			"An Attack that is not yet boosted may still be made Sure.",
			"Meeting the Defense deals 1 Stress, or 2 with an Edge. A Bold miss leaves Wear.",
		}}
	}
	return room
}

func headline(public scene.Public) string {
	switch {
	case public.Round == 0:
		return public.Title
	case public.Decided:
		return "Still standing: " + public.Standing
	case public.Turn < 0:
		return "Nobody is left to act"
	}
	return view.Brief(public.Order[public.Turn].Name) + "’s turn"
}

func figures(public scene.Public) (all []Figure) {
	rows := map[string]int{}
	for i, a := range slices.Concat(public.Order, public.Party) {
		f := figure(a)
		f.HasTurn = public.Round > 0 && !public.Decided && i == public.Turn
		if public.Round == 0 && public.Aloud == "" && a.Role == rosette.PC {
			f.Focus, f.Secrets = focusLeft(a.Focus), page.Prefixed("Secret: ", strings.Join(a.Questions, "  "))
		}
		fellow := func(other scene.PublicActor) bool { return other.Fellowship == a.Fellowship && other.ID != a.ID }
		if a.Fellowship == "" || !slices.ContainsFunc(public.Order, fellow) {
			all = append(all, f)
			continue
		}
		if _, begun := rows[a.Fellowship]; !begun {
			rows[a.Fellowship], all = len(all), append(all, Figure{ID: f.ID})
		}
		all[rows[a.Fellowship]].add(f, a)
	}
	for _, i := range rows {
		all[i].Marks = engine.Join(" · ", fmt.Sprintf("%d of %d left", all[i].Boxes-all[i].Stress, all[i].Boxes), all[i].Marks)
	}
	return all
}

// add counts one more Extra into a shared figure.
func (f *Figure) add(extra Figure, a scene.PublicActor) {
	number := fmt.Sprintf("No. %d: ", a.Number)
	f.Boxes++
	if a.Out {
		f.Stress++
	} else {
		f.Marks = engine.Join(" · ", f.Marks, page.Prefixed(number, extra.Marks))
	}
	f.Name, f.HasTurn, f.Out = a.Fellowship, f.HasTurn || extra.HasTurn, f.Stress == f.Boxes
	if a.Attacked == "" {
		return
	}
	attacked, one := a.Attacked.Title()+" attacked: ", fmt.Sprint("no. ", a.Number)
	if a.Answer != "" {
		one += " (" + a.Answer + ")"
	}
	if last := strings.LastIndex(f.Defends, " · "); strings.Contains(f.Defends[max(last, 0):], attacked) {
		f.Defends += ", " + one
	} else {
		f.Defends = engine.Join(" · ", f.Defends, attacked+one)
	}
}

func figure(a scene.PublicActor) Figure {
	f := Figure{ID: view.ID(a.ID), Name: a.Name, Player: a.Role.Player(), Out: a.Out, Stress: a.Stress, Boxes: a.Boxes}
	var marks []string
	if a.Out {
		marks = append(marks, "Incapacitated")
	} else if a.Immune {
		marks = append(marks, "Immune")
	}
	for _, affliction := range a.Afflictions {
		if affliction.Crossed {
			affliction.Name += " (used)"
		}
		marks = append(marks, affliction.Name)
	}
	for _, d := range rosette.AllDefenses() {
		marks = append(marks, page.Prefixed(d.Title()+" Wear ", page.Number(a.Wear.Of(d))))
		fact := view.Fact{Label: d.Title(), Value: strconv.Itoa(a.Defenses.Of(d))}
		if d == a.Attacked {
			fact.Tone = view.Loud
		} else if a.Wear.Of(d) > 0 {
			fact.Tone = view.Warning
		}
		if f.Player {
			f.Defenses = append(f.Defenses, fact)
		}
	}
	if a.Picking {
		a.Answer = "Which Defense?"
	}
	f.Marks, f.Answer, f.Defends = engine.Join(" · ", marks...), a.Answer, a.Answer
	if a.Attacked != "" {
		f.Defends = engine.Join(", ", a.Attacked.Title()+" attacked", a.Answer)
	}
	if a.Role == rosette.PC {
		f.Skills = engine.Count(a.Skills, "Skill")
		if a.FewestSkills < a.Skills {
			f.Skills = fmt.Sprintf("%d–%d Skills", a.FewestSkills, a.Skills)
		}
	}
	return f
}

// Numbers words a PC's Defenses and the Skills that they have left.
func (f Figure) Numbers() string {
	defenses := engine.Map(f.Defenses, func(d view.Fact) string { return d.Label + " " + d.Value })
	return engine.Join(" · ", append(defenses, f.Skills)...)
}

// Sections is the whole view for a page that knows no game.
func (r Room) Sections() []Section {
	now := Section{ID: "now", Title: r.Headline, Detail: engine.Join(" · ", r.Round, r.Next), Lines: []string{r.Moment}}
	if r.Announced {
		now.Tone = view.Loud
	}
	figures := Section{ID: "figures", Layout: view.Tiled, Parts: engine.Map(r.Figures, Figure.section)}
	return append([]Section{now}, view.Filled(append([]Section{figures, r.Steps}, r.Intents...)...)...)
}

func (f Figure) section() Section {
	stress := view.Fact{Label: "Stress", Marks: view.Marks(view.Box, f.Stress, f.Boxes)}
	if f.Boxes >= LongTrack {
		stress = view.Fact{Label: "Stress", Value: fmt.Sprintf("%d / %d", f.Stress, f.Boxes)}
	}
	section := Section{
		ID: f.ID, Title: f.Name, Detail: engine.Join(" · ", f.Skills, f.Focus.Value), Lines: []string{f.Secrets},
		Facts: engine.With(f.Defenses, stress),
	}
	for _, note := range []view.Fact{{Label: f.Marks, Tone: view.Warning}, {Label: f.Defends, Tone: view.Loud}} {
		if note.Label != "" {
			section.Facts = append(section.Facts, note)
		}
	}
	if f.HasTurn {
		section.Tone = view.Loud
	} else if f.Out {
		section.Tone = view.Quiet
	}
	return section
}

// Last is what just happened, or else the correction that was made.
func Last(g group) string { return cmp.Or(scene.LatestResult(g), g.Log.Latest()) }
