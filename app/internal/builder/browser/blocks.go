package browser

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// block lays out one block of a part. The IDs of its controls start with id.
func (v *visit[R, C, T]) block(part builder.Part, id view.ID, block builder.Block) (section Section[R, C, T]) {
	switch b := block.(type) {
	case builder.Names:
		section.Controls = []Control[R, C, T]{v.text(id.And("name"), b.Name), v.text(id.And("player"), b.Player)}
	case builder.Text:
		section.Controls = []Control[R, C, T]{v.text(id, b)}
	case builder.Note:
		section.Lines, section.Tone = []string{b.Text}, view.Quiet
	case builder.Terms:
		section.Facts = terms(b)
	case builder.Choice:
		section.Title, section.Controls = b.Label, v.options(id, "", b)
	case builder.Scores:
		for _, score := range b {
			section.Parts = append(section.Parts, v.rating(id.And(score.Name), score))
		}
	case builder.Figures:
		section.Facts = engine.Map(b, func(f builder.Figure) view.Fact {
			return view.Fact{Label: f.Name + ", against " + f.About, Value: f.Value, Detail: f.Working}
		})
	case builder.Slots:
		if len(b) > 0 {
			section.Lines = []string{"Ratings " + b.Left() + "."}
		}
	case builder.Picks:
		return v.picks(part, id, b)
	case builder.Fields:
		return v.fields(part, id, b)
	case builder.List:
		return v.list(id, b)
	}
	return section
}

func terms(entries []engine.Entry) []view.Fact {
	return engine.Map(entries, func(term engine.Entry) view.Fact { return view.Fact{Label: term.Name, Detail: term.Summary} })
}

func (v *visit[R, C, T]) text(id view.ID, text builder.Text) Control[R, C, T] {
	return Control[R, C, T]{
		ID: id, Role: view.Text, Label: cmp.Or(text.Label, text.Name), Text: text.Value, Hint: text.Hint, Long: text.Shape == builder.Long,
		Action: v.act(func(entered view.Entered) { text.Set(entered.Text) }),
	}
}

// options has a control for each. A screen reader has the context before each label.
func (v *visit[R, C, T]) options(id view.ID, context string, choice builder.Choice) (all []Control[R, C, T]) {
	for i, option := range choice.Options {
		control := v.button(id.And(option), option, func() { choice.Choose(i) })
		control.Role, control.On, control.Name = view.Choice, i == choice.Chosen, engine.Join(" ", context, option)
		all = append(all, control)
	}
	return all
}

func numbers(most int) (all []string) {
	for n := range most {
		all = append(all, strconv.Itoa(n+1))
	}
	return all
}

func (v *visit[R, C, T]) rating(id view.ID, rating builder.Rating) Section[R, C, T] {
	choice := builder.Choice{Options: numbers(rating.Most), Chosen: rating.Value - 1, Choose: func(i int) { rating.Set(i + 1) }}
	return Section[R, C, T]{
		ID:       view.ID(rating.Name),
		Title:    rating.Name,
		Detail:   rating.About,
		Controls: v.options(id, rating.Name, choice),
	}
}

// removing is absent if there is nothing to do. Its ID must change with what it would remove, or a late tap would take another.
func (v *visit[R, C, T]) removing(id view.ID, name string, remove func()) Control[R, C, T] {
	control := v.button(id.And("remove"), "Remove", func() {
		remove()
		v.Said = "Removed " + view.Brief(name) + "."
	})
	control.Name, control.Tone = "Remove "+name, view.Quiet
	return control.If(remove != nil)
}

// adding stands out while it has work waiting.
func (v *visit[R, C, T]) adding(part builder.Part, at view.ID, add builder.Button) Section[R, C, T] {
	control := v.pressing(part.ButtonID(add), at, add)
	if add.Wanted {
		control.Tone = view.Good
	}
	return Section[R, C, T]{ID: "add", Controls: []Control[R, C, T]{control}}
}

func (v *visit[R, C, T]) picks(part builder.Part, id view.ID, picks builder.Picks) Section[R, C, T] {
	if picks.Hidden {
		return Section[R, C, T]{}
	}
	section := Section[R, C, T]{ID: view.ID(picks.Heading), Title: picks.Heading, Detail: builder.Counter(picks.Quota)}
	at := view.ID(part.Section)
	if picks.Heading != "" {
		at = at.And(picks.Heading)
	}
	copies := map[string]int{}
	for _, pick := range picks.Rows {
		copies[pick.Name]++
		section.Parts = append(section.Parts, v.pick(id.And(pick.Name, strconv.Itoa(copies[pick.Name])), len(picks.Rows), pick))
	}
	picks.Add.Label = picks.Add.Called()
	section.Parts = append(section.Parts, v.adding(part, at, picks.Add), Section[R, C, T]{ID: "totals", Lines: []string{picks.Totals}})
	return section
}

func (v *visit[R, C, T]) pick(id view.ID, of int, pick builder.Pick) Section[R, C, T] {
	section := Section[R, C, T]{ID: id, Title: pick.Name, Detail: pick.Tag, Lines: []string{pick.Summary, pick.Note}, Layout: view.Card}
	for i, question := range pick.Questions {
		asked, answer := Section[R, C, T]{ID: id.And("question", strconv.Itoa(i))}, func(text string) { pick.SetAnswer(i, text) }
		if len(question.Options) > 0 {
			asked.Title, asked.Controls = prompt(question), v.options(asked.ID, "", builder.Choice{
				Options: question.Options, Chosen: slices.Index(question.Options, pick.Answer(i)),
				Choose: func(option int) { answer(question.Options[option]) },
			})
		} else {
			typed := builder.Text{Label: prompt(question), Hint: view.ForExample(question.Examples...), Value: pick.Answer(i), Set: answer}
			asked.Controls = []Control[R, C, T]{v.text(asked.ID, typed)}
		}
		section.Parts = append(section.Parts, asked)
	}
	section.Parts = append(section.Parts, Section[R, C, T]{ID: "last", Controls: []Control[R, C, T]{
		v.button(id.And("offer"), pick.Offer.Label, pick.Offer.Do), v.removing(id.And(strconv.Itoa(of)), pick.Name, pick.Remove),
	}})
	return section
}

func prompt(question engine.Question) string {
	if question.Optional {
		return question.Prompt + " (optional)"
	}
	return question.Prompt
}

func (v *visit[R, C, T]) fields(part builder.Part, id view.ID, fields builder.Fields) Section[R, C, T] {
	section := Section[R, C, T]{ID: "fields"}
	for _, field := range fields.Rows {
		own := id.And(field.Name)
		card := v.rating(own, field.Rating)
		card.Layout, card.Detail = view.Card, builder.Counter(field.Quota)
		if fields.Fixed {
			card.Lines = []string{field.About}
		}
		for i, skill := range field.Skills {
			at := own.And("skill", strconv.Itoa(i))
			held := Section[R, C, T]{ID: at, Layout: view.Beside, Lines: []string{skill.Title}}
			if skill.FillIn {
				held.Lines, held.Controls = nil, []Control[R, C, T]{v.text(at, skill.Choice)}
			}
			remove := v.removing(at.And(skill.Choice.Name, strconv.Itoa(len(field.Skills))), skill.Title, skill.Remove)
			held.Controls = append(held.Controls, remove)
			card.Parts = append(card.Parts, held)
		}
		field.Add.Label = field.Add.Name
		card.Parts = append(card.Parts, v.adding(part, view.ID(part.Section).And("fields", field.Name), field.Add))
		section.Parts = append(section.Parts, card)
	}
	section.Parts = append(section.Parts, v.adding(part, view.ID(part.Section), fields.Add))
	return section
}

func (v *visit[R, C, T]) list(id view.ID, list builder.List) (section Section[R, C, T]) {
	for _, row := range list.Rows {
		section.Parts = append(section.Parts, v.row(id.And(row.Name), len(list.Rows), row))
	}
	room := list.Open < mostRows
	ideas := Control[R, C, T]{ID: id.And("ideas"), Label: "Ideas", Name: list.Noun + " ideas"}
	for _, kind := range list.Ideas {
		for _, idea := range kind.List {
			tick := v.button(ideas.ID.And(idea), idea, func() { list.ToggleIdea(idea) })
			tick.Role, tick.On, tick.Tip = view.Tick, list.HasIdea(idea), kind.Kind
			ideas.Menu = append(ideas.Menu, tick.If(room || tick.On))
		}
	}
	// While a row is empty there is somewhere to type already.
	add := v.button(id.And("add"), "Add "+list.Noun, list.Add).If(room && list.Open == len(list.Rows))
	section.Parts = append(section.Parts, Section[R, C, T]{ID: "more", Controls: []Control[R, C, T]{ideas.If(len(ideas.Menu) > 0), add}})
	return section
}

func (v *visit[R, C, T]) row(id view.ID, of int, row builder.Row) Section[R, C, T] {
	remove := v.removing(id.And(strconv.Itoa(of)), row.Name, row.Remove)
	if len(row.Texts) == 1 {
		// Emptying the line removes it. A button beside it would catch the Tab and the space that were meant for the next line.
		typed := Section[R, C, T]{ID: "name", Controls: []Control[R, C, T]{v.text(id, row.Texts[0])}}
		if row.Note.Name == "" || row.Blank {
			return Section[R, C, T]{ID: id, Parts: []Section[R, C, T]{typed}}
		}
		details := v.details(id, row)
		details.Parts = append(details.Parts, Section[R, C, T]{ID: "last", Controls: []Control[R, C, T]{remove}})
		return Section[R, C, T]{ID: id, Parts: []Section[R, C, T]{typed, details}}
	}
	section := Section[R, C, T]{ID: id, Title: row.Name, Layout: view.Card}
	for _, text := range row.Texts {
		field := Section[R, C, T]{ID: id.And(text.Name)}
		switch {
		case text.Private != "":
			field.Tone, field.Lines = view.Quiet, []string{text.Private}
		case len(text.People) > 0:
			field.Title, field.Controls = text.Label, v.people(field.ID, text)
			field.Controls = append(field.Controls, v.text(field.ID, text.Labelled("Or type any name")))
		default:
			field.Controls = []Control[R, C, T]{v.text(field.ID, text)}
		}
		section.Parts = append(section.Parts, field)
	}
	section.Parts = append(section.Parts, Section[R, C, T]{ID: "last", Controls: []Control[R, C, T]{remove}})
	return section
}

func (v *visit[R, C, T]) people(id view.ID, text builder.Text) []Control[R, C, T] {
	return engine.Map(text.People, func(other builder.Person) Control[R, C, T] {
		control := v.button(id.And(string(other.ID)), view.Brief(other.Name), other.Choose)
		control.Role, control.On, control.Name = view.Choice, other.Chosen, text.Name+" "+control.Label
		return control
	})
}

// details folds away an item's rating, quality and note, and sums them up.
func (v *visit[R, C, T]) details(id view.ID, row builder.Row) Section[R, C, T] {
	section := Section[R, C, T]{ID: "details", Title: "More about " + row.Name, Folded: true, Tone: view.Quiet}
	if !row.Rating.Hidden {
		section.Parts = []Section[R, C, T]{v.rating(id.And("rating"), row.Rating)}
	}
	if row.Rating.Value > 0 {
		section.Detail = fmt.Sprint("Rated ", row.Rating.Value)
	}
	if quality := row.Quality; len(quality.Options) > 0 {
		options := v.options(id.And("quality"), "", quality)
		section.Parts = append(section.Parts, Section[R, C, T]{ID: "quality", Title: quality.Label, Controls: options})
	}
	section.Parts = append(section.Parts, Section[R, C, T]{ID: "note", Controls: []Control[R, C, T]{v.text(id.And("note"), row.Note)}})
	return section
}
