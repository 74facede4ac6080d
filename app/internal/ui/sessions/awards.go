package sessions

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

const rowHeight = 34

// awarding is the dialog that pays a session's XP, or revises what was paid.
type awarding[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	number  int
	paid    bool
	pay     campaign.Pay
	awards  []campaign.Award
	sharers [][]int
	rows    *kit.ScrollRows[int]
	verdict *kit.Text
	dialog  *kit.Dialog
}

// AwardLatest awards the session under way or, if nobody started one, the one just played.
func AwardLatest[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) {
	group := open.Group()
	number := len(group.Sessions)
	// A session of today, or of last night if it ran late, is most likely the one meant.
	yesterday := campaign.Date(open.Now().AddDate(0, 0, -1).Format(time.DateOnly))
	if !group.InSession() && (number == 0 || group.Sessions[number-1].Date != open.Today() && group.Sessions[number-1].Date != yesterday) {
		number++
	}
	awardXP(open, number)
}

// awardXP asks who took part in a session, pays them and ends it. For one that has ended, it revises the awards.
func awardXP[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], number int) {
	group := open.Group()
	a := &awarding[R, C, T]{OpenGroup: open, number: number, pay: open.Screens.Campaign.Pay(group.Rules), verdict: kit.Strong.Wrapped("")}
	a.paid = number <= len(group.Sessions) && group.Sessions[number-1].Ended
	a.awards, a.rows = group.Awards(number, a.pay), kit.NewScrollRows(rowHeight, a.row)
	title, main, about := fmt.Sprintf("Award XP for session %d", number), "Award XP", "This ends the session. "+a.rule()
	actions := []kit.Action{{Label: "Cancel"}}
	if a.paid {
		title, main = fmt.Sprintf("Session %d is already paid", number), "Save changes"
		about = "A change here replaces the earlier award, so nobody is paid twice. " + a.rule()
		if number == len(group.Sessions) {
			next := kit.Action{Label: fmt.Sprintf("We played session %d…", number+1), Do: func() { awardXP(open, number+1) }}
			actions = append(actions, next)
		}
	} else if _, err := a.ended(group); err != nil && group.InSession() {
		open.Say(err.Error(), kit.Action{Label: "Go to Play", Do: func() {
			open.Tab = ui.PlayTab
			open.Select(open.Selected)
		}})
		return
	} else if number > 1 && !group.InSession() {
		about = fmt.Sprintf("Session %d is already paid, so this records a new one. %s", number-1, about)
	}
	height := float32(min(max(len(a.awards), 1), 11)*rowHeight + 2)
	list := kit.Stack(a.rows).Pad(1, 1).On(kit.Paper).Edged(kit.Line).Rounded(8)
	a.dialog = open.Ask(title, 720, kit.Column(kit.Small.Wrapped(about), kit.Fixed(height, list), a.verdict).Gap(8),
		append(actions, kit.Action{Label: main, Do: a.commit})...)
	a.show()
}

func (a *awarding[R, C, T]) rule() string {
	rule := fmt.Sprintf("Each character who took part earns %d XP.", a.pay.Points)
	if a.pay.PerPlayer {
		rule = fmt.Sprintf("Each player who played or narrated earns %d XP, split among the characters under their name.", a.pay.Points)
	}
	if ending := a.Screens.Campaign.Ending; ending != nil && !a.paid {
		rule = ending(a.Group().Rules)
	}
	if a.pay.Summaries {
		rule += " An absentee who sends a summary, now or later, is paid too."
	}
	return rule
}

func (a *awarding[R, C, T]) show() {
	a.sharers = a.pay.Sharers(a.awards)
	places, total := make([]int, len(a.awards)), 0
	for i, award := range a.awards {
		places[i], total = i, total+award.Points
	}
	a.rows.Set(search.Sorted(places, func(i int) string { return a.awards[i].Who.Name }))
	earners := len(engine.Where(a.awards, campaign.Award.Earns))
	refusal := a.Group().CheckAwards(a.number, a.pay, a.awards)
	if earners == 0 && !a.paid {
		refusal = engine.Refuse("Tick whoever took part.")
	}
	a.dialog.Main.SetRefusal(refusal)
	if refusal != nil {
		a.verdict.Set(refusal.Error(), kit.Bad)
	} else {
		a.verdict.Set(fmt.Sprintf("%d XP in all, for %s.", total, engine.Count(earners, "character")), kit.Ink)
	}
}

func (a *awarding[R, C, T]) row() (fyne.CanvasObject, func(int)) {
	var i int
	put := func(attended, summary bool) {
		a.awards = a.pay.Putting(a.awards, i, attended, summary)
		a.show()
	}
	attended := kit.NewNameCheck(func(on bool) { put(on, false) })
	summary := kit.NewCheck("Sent a summary", "", func(on bool) { put(false, on) })
	share := kit.NewStepper("", func(to int) {
		// Between two characters, what one gives up can only go to the other.
		if sharers := a.sharers[i]; len(sharers) == 2 {
			a.awards[sharers[0]+sharers[1]-i].Points = a.pay.Points - to
		}
		a.awards[i].Points = to
		a.show()
	})
	player, points := kit.Small.Line(""), kit.Strong.Line("").Trailing()
	line := kit.Row(kit.Share(1.6, attended.Button), kit.Grow(player), kit.Fixed(150, kit.Row(summary.Button)),
		kit.Fixed(70, kit.Row(share.Box)), kit.Fixed(56, points)).Gap(8).Inset(0, 16, 0, 4)
	return line, func(place int) {
		i = place
		award := a.awards[i]
		attended.SetLabel(award.Who.Title())
		attended.SetValue(award.Attended)
		player.SetText(award.Who.Player)
		summary.SetValue(award.Summary)
		kit.ShowIf(a.pay.Summaries && !award.Attended, summary.Button.Called("Summary from "+award.Who.Title()))
		share.Called("share of "+award.Who.Title()).SetValue(award.Points, 0, a.pay.Points)
		kit.ShowIf(award.Earns() && len(a.sharers[i]) > 1, share.Box)
		points.SetText("–")
		if award.Earns() {
			points.SetText(fmt.Sprintf("+%d XP", award.Points))
		}
	}
}

// ended pays the awards, first starting the session if nobody did, and ends it if it is under way.
func (a *awarding[R, C, T]) ended(g campaign.Group[R, C, T]) (_ campaign.Group[R, C, T], err error) {
	if a.number > len(g.Sessions) {
		if g, err = a.Screens.Campaign.Start(g, a.Today()); err != nil {
			return g, err
		}
	}
	if g, err = g.Awarding(a.number, a.pay, a.awards); err != nil || a.paid {
		return g, err
	}
	return a.Screens.Campaign.End(g.DatingSession(a.Today()))
}

func (a *awarding[R, C, T]) commit() {
	if a.Try(fmt.Sprintf("Award XP for session %d", a.number), a.ended) {
		recap := kit.Action{Label: "Read the recap…", Do: func() { showRecap(a.OpenGroup, a.number, "") }}
		a.Say(fmt.Sprintf("Session %d is paid: %s", a.number, a.verdict.Text()), recap)
	}
}
