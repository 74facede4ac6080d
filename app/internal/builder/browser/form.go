package browser

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

const (
	toDoID     view.ID = "to-do"
	requestsID view.ID = "requests"
)

func (v *visit[R, C, T]) form() Leaf[R, C, T] {
	problems := v.game.Check(v.Editor.Now())
	asked := v.Asked(v.seat)
	var sections []Section[R, C, T]
	for _, part := range v.described.Form(v.Editor) {
		sections = append(sections, v.part(part, problems))
	}
	toDo, requests, confided := v.toDo(problems), v.requests(), v.confided()
	first := v.link("jump/to-do", "Ready", view.Spot{At: toDoID})
	if !problems.Legal() {
		first.Label = fmt.Sprintf("To do: %d", engine.CountOf(problems, engine.Problem.Illegal))
	}
	news := ""
	if len(asked) > 0 {
		first, news = v.link(first.ID, "You are asked", view.Spot{At: asked[0].ID}), asked[len(asked)-1].Title+"."
		first.Tone = view.Loud
	}
	if slices.ContainsFunc(v.group.ProposalsOf(v.me.ID), func(p campaign.Proposal) bool { return p.Declined }) {
		news = engine.Join(" ", news, "A request of yours was declined.")
	}
	return Leaf[R, C, T]{
		Sections:     slices.Concat(asked, view.Filled(requests, confided), sections, []Section[R, C, T]{toDo, v.downloads()}),
		Jumps:        []Control[R, C, T]{first, v.link("jump/xp", "Spend XP", view.Spot{Open: builder.SpendingID})},
		Announcement: engine.Join(" ", append([]string{news}, confided.Lines...)...),
	}
}

func (v *visit[R, C, T]) part(part builder.Part, problems engine.Problems) Section[R, C, T] {
	id := view.ID(part.Section)
	section := Section[R, C, T]{
		ID:     id,
		Title:  string(part.Section),
		Detail: builder.Counter(part.Quota),
		Lines:  []string{cmp.Or(part.InBrowser, part.About)},
	}
	for i, block := range part.Blocks {
		drawn := v.block(part, id.And(strconv.Itoa(i)), block)
		if drawn.ID == "" {
			drawn.ID = view.ID(strconv.Itoa(i))
		}
		section.Parts = append(section.Parts, drawn)
	}
	for i, problem := range part.Noted(problems) {
		section.Parts = append(section.Parts, v.problem(id.And("problem", strconv.Itoa(i), string(problem.Rule)), problem))
	}
	return section
}

func (v *visit[R, C, T]) problem(id view.ID, problem engine.Problem) Section[R, C, T] {
	note := Section[R, C, T]{ID: id, Tone: view.Warning, Lines: []string{builder.Remark(problem)}}
	if problem.Agreed {
		note.Tone = view.Quiet
		note.Controls = []Control[R, C, T]{v.button(id.And("withdraw"), "Withdraw", func() { v.Editor.Agree(problem, false) })}
		return note
	}
	respelling := builder.Respelling(problem, func(problem engine.Problem) { v.Editor.Respell(problem, v.game.Respelled) })
	for _, remedy := range append(respelling, v.Spending.Remedies(problem)...) {
		for i, way := range remedy.Ways {
			label := engine.Join(": ", remedy.Label, way.Label)
			note.Controls = append(note.Controls, v.button(id.And(remedy.Label, strconv.Itoa(i), way.Label), label, way.Do))
		}
	}
	note.Controls = append(note.Controls, v.bending(id.And("bend"), v.asking("bend this rule"), problem))
	return note
}

func (v *visit[R, C, T]) toDo(problems engine.Problems) Section[R, C, T] {
	tasks, open := Section[R, C, T]{ID: "tasks", Layout: view.Listed}, builder.ToDo(problems)
	bend := Control[R, C, T]{ID: "bend", Label: v.asking("bend a rule")}
	for i, problem := range open {
		id := toDoID.And(strconv.Itoa(i), string(problem.Rule))
		tasks.Controls = append(tasks.Controls, v.link(id, builder.Task(problem), view.Spot{At: view.ID(problem.Where)}))
		if problem.Illegal() {
			bend.Menu = append(bend.Menu, v.bending(id.And("bend"), problem.Why, problem))
		}
	}
	surprise := v.button("surprise", "Surprise me", func() { v.Editor.Surprise(v.described.Surprise, v.world.Random) })
	surprise.Tip = "Fill in what is still to do. Your own choices stay."
	section := Section[R, C, T]{ID: toDoID, Title: "Still to do", Parts: []Section[R, C, T]{
		tasks, {ID: "help", Layout: view.Listed, Controls: []Control[R, C, T]{surprise.If(len(open) > 0)}},
		{ID: "bend", Controls: []Control[R, C, T]{bend.If(len(bend.Menu) > 0)}},
	}}
	if problems.Legal() {
		section.Title, section.Tone, section.Lines = "Ready", view.Good, []string{"This character is legal and ready to play."}
	}
	return section
}

func (v *visit[R, C, T]) downloads() Section[R, C, T] {
	download := func(label string, format view.Format) Control[R, C, T] {
		return Control[R, C, T]{
			ID:     view.ID("download").And(string(format)),
			Label:  label,
			Action: view.Ask[Group[R, C, T]](view.Download{Format: format}),
		}
	}
	return Section[R, C, T]{ID: "download", Title: "Download your sheet", Controls: []Control[R, C, T]{
		download("PDF, Letter", view.LetterPDF), download("PDF, A4", view.A4PDF), download("Tentfold file", view.CharacterFile),
	}}
}
