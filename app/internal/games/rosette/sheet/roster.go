package sheet

import (
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Roster lists who is coming, with what everyone may know of their Ties and Secrets.
func Roster(g rosette.Group) page.Printable {
	const name = "Roster"
	return page.Printable{
		Name: name, About: "Who is coming, with their Ties, Secret questions and XP.",
		Pages: func(options page.Options) []page.Page {
			attendee := func(c rosette.Character) page.Attendee {
				s := rosette.View(g.Rules, c)
				return page.Attendee{Name: c.Title(), Player: c.Player, XP: c.XP.Unspent(), Details: page.Row{
					page.Each(s.Ties, func(tie rosette.Tie) page.Block {
						return page.Paragraph(page.Strong.Sized(8).Span(tie.With),
							page.Small.Span(page.Prefixed(" · ", tie.Bond))).Padded(1,
							0, 0)
					}),
					page.Each(s.Secrets, func(secret rosette.SecretQuestion) page.Block {
						return page.Small.Block(secret.Question).Padded(1, 0, 0)
					}),
				}}
			}
			return page.Sheet{Title: name, Credit: credit, Head: page.Stack(
				page.Headline(g.Title(), "Roster · "+engine.Count(g.AttendingCount(), "character")+" expected"),
				page.Roster([]page.Column{{Label: "TIES"}, {Label: "SECRET QUESTIONS"}}, engine.Map(g.Attending(), attendee),
					engine.Map(g.Absentees(), attendee)),
				page.Section("Notes", "decisions, and who runs the next meeting", page.Written(), page.Spare(30, page.Written())),
			)}.Pages(options)
		},
	}
}
