package browser

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

func (v *visit[R, C, T]) spending() Leaf[R, C, T] {
	caution := v.Spending.Caution(v.game.Check(v.Editor.Now()))
	warning := Section[R, C, T]{ID: "caution", Tone: view.Warning, Lines: engine.NonBlank([]string{caution})}
	sections := view.Filled(v.requests(), warning)
	for _, card := range v.described.Spending(v.Spending) {
		section := Section[R, C, T]{ID: view.ID(card.Heading), Title: card.Heading, Lines: []string{card.About}}
		for i, row := range card.Rows {
			part := Section[R, C, T]{ID: view.ID(strconv.Itoa(i)), Title: row.Name, Lines: []string{row.About}, Layout: view.Card}
			if row.Refusal != nil {
				part.Lines = []string{row.Refusal.Error()}
			}
			for j, button := range row.Buttons {
				button.Name = row.Name + ": " + button.Label
				part.Controls = append(part.Controls, v.pressing(card.ButtonID(i, j), "", button))
			}
			section.Parts = append(section.Parts, part)
		}
		sections = append(sections, section)
	}
	return Leaf[R, C, T]{
		Title:    v.Spending.Balance(),
		Sections: append(sections, v.ledger()),
		Jumps: []Control[R, C, T]{
			v.link("jump/back", "Character", view.Spot{}),
			v.link("jump/ledger", "Ledger", view.Spot{Open: builder.SpendingID, At: "ledger"}),
		},
	}
}

// ledger lists the character's XP, newest first. Only the guide can strike out a line that bought nothing.
func (v *visit[R, C, T]) ledger() Section[R, C, T] {
	section := Section[R, C, T]{ID: "ledger", Title: "Ledger"}
	if len(v.me.XP) == 0 {
		section.Lines = []string{"Nothing yet. XP comes at the end of a session."}
	}
	// The reason for a correction is the guide's own wording.
	unworded := v.me.XP.Unworded()
	for i, line := range slices.Backward(v.me.XP) {
		id, words := view.ID("ledger").And(strconv.Itoa(i)), cmp.Or(unworded[i].For, "Entered by hand")
		takeBack := v.button(id.And(line.For), "Take back", func() { v.Spending.TakeBack("Take back", i, line) }).If(line.Itemised())
		if line.Itemised() {
			words, takeBack.Name = line.For, "Take back "+line.For
		}
		points := strings.Replace(fmt.Sprintf("%+d XP", line.Points), "-", "−", 1)
		row := Section[R, C, T]{ID: id, Layout: view.Beside, Lines: []string{points + ": " + words}, Controls: []Control[R, C, T]{takeBack}}
		section.Parts = append(section.Parts, row)
	}
	return section
}

func (v *visit[R, C, T]) confirmation(asked builder.Confirmation) Leaf[R, C, T] {
	confirm := Control[R, C, T]{ID: "confirm", Label: asked.Label, Tone: view.Loud}
	for _, score := range asked.Scores {
		question := view.Question{Label: score.Name, Options: numbers(score.Most), Answer: strconv.Itoa(score.Value)}
		confirm.Questions = append(confirm.Questions, question)
	}
	if asked.Name != "" {
		confirm.Questions = append(confirm.Questions, view.Question{Label: asked.Name, Hint: asked.Hint})
	}
	confirm = v.answering(confirm, func(answers []string) {
		var given builder.Given
		for i, score := range asked.Scores {
			given.Scores = append(given.Scores, slices.Index(numbers(score.Most), answers[i])+1)
		}
		if asked.Name != "" {
			given.Text = answers[len(answers)-1]
		}
		v.telling(func() { asked.Do(given) }, "")()
		v.next = view.GoTo{Spot: v.origin()}
	})
	return Leaf[R, C, T]{
		Title:    asked.Title,
		Sections: []Section[R, C, T]{{ID: "confirm", Lines: []string{v.Spending.Balance() + "."}, Controls: []Control[R, C, T]{confirm}}},
		Jumps:    []Control[R, C, T]{v.link("jump/back", "Cancel", v.origin())},
	}
}
