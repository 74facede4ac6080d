package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

const (
	// mostCards of the party are along the top; the rest are in a menu.
	mostCards = 6
	// mostListed bounds any other list of a user's making.
	mostListed = 30
)

// partyBar shows how everyone stands, and picks who rolls.
func (s *screen) partyBar() fyne.CanvasObject {
	cards := kit.NewRows(kit.Row().Gap(6), func(int) (fyne.CanvasObject, func(schema.Character)) { return s.partyCard() })
	more := s.menu("More", func(g schema.Group) []*fyne.MenuItem {
		return engine.Map(bind.Listed(g.Attending()), func(c schema.Character) *fyne.MenuItem {
			return fyne.NewMenuItem(joinWritten(": ", kit.Brief(c.Title()), standing(g, c)), func() { s.pick(c) })
		})
	})
	guest := kit.Quiet.Button("Guest", s.pickGuest).Tip("An ally or a visitor rolls, with dice that you count yourself")
	s.watch(func(g schema.Group) {
		here := g.Attending()
		shown := bind.AtMost(here, mostCards)
		roller, known := schema.RollerOf(g)
		if known && !slices.ContainsFunc(shown, func(c schema.Character) bool { return c.ID == roller.ID }) {
			shown = engine.With(bind.AtMost(shown, mostCards-1), roller)
		}
		cards.Set(shown)
		guest.SetSelected(!known)
		kit.ShowIf(len(here) > mostCards, more)
	})
	cues := kit.Quiet.Button("Cues", s.showCues).Tip("Everyone's cues, and who has rewarded whom")
	return kit.Row(kit.Grow(cards.Box), more, guest, kit.Share(0.001, kit.Row()), cues, s.menu("Table", s.tableMenu),
		s.views.Switch(&s.controls)).Gap(4).Pad(4, 10)
}

// standing is a character's state and conditions, in a line.
func standing(g schema.Group, c schema.Character) string {
	return joinWritten(" · ", strings.ToUpper(schema.StateOf(g, c.ID)), schema.Summary(g, c))
}

func (s *screen) partyCard() (fyne.CanvasObject, func(schema.Character)) {
	const mostCoins = 7
	name, status, count := kit.Strong.Line("").Fitted(18), kit.Small.Sized(11.5).Wrapped("").Clipped(), kit.Label.Line("")
	coins := kit.NewRows(kit.Row().Gap(2), func(int) (fyne.CanvasObject, func(bool)) {
		coin := kit.NewPiece(9, kit.PieceLook{})
		return coin, func(held bool) {
			coin.Set(kit.PieceLook{Fill: either(held, kit.Caution, ""), Edge: either(held, "", kit.Border)})
		}
	})
	reward := kit.Label.In(kit.Accent).Sized(11.5).Line("").Within(70)
	award := kit.Plain.Around(kit.Row(reward).Pad(0, 5), nil)
	lower := kit.Fixed(either[float32](s.sizes.crowded, 32, 16), status)
	words := kit.Column(kit.Row(kit.Grow(name), coins.Box, count).Gap(3), lower).Inset(2, 8, 2, 9)
	card := kit.Plain.Around(kit.InCorner(words, award), nil)
	return kit.UpTo(250, kit.OnHover(card, award)), func(c schema.Character) {
		g := s.Group()
		roller, _ := schema.RollerOf(g)
		left, most, out := schema.LuckLeft(g.Rules, c), schema.MaxLuck(g.Rules, c).Sum(), schema.StateOf(g, c.ID) != ""
		held := make([]bool, either(out || s.sizes.crowded || most > mostCoins, min(most, either(out, 0, 1)), most))
		for i := range held {
			held[i] = i < left
		}
		coins.Set(held)
		count.SetOrHide(either(!out && len(held) != most, fmt.Sprint(left), ""))
		name.SetText(c.Title())
		name.SetColour(either(out, kit.Bad, kit.Ink))
		status.SetText(cmp.Or(standing(g, c), "Unharmed"))
		status.SetColour(either(out, kit.Bad, either(len(c.PersonalConditions())+c.Damage > 0, kit.Ink, kit.Muted)))
		card.Called(c.Title()).Tip(joinWritten("\n", fmt.Sprintf("%s %d of %d", g.Rules.Luck(), left, most), standing(g, c)))
		card.SetSelected(roller.ID == c.ID)
		card.OnTapped = func() { s.pick(c) }
		reward.SetText("+1 " + g.Rules.Luck())
		kit.ShowIf(left < most && !out, award)
		award.Called("Reward " + c.Title()).Tip("Give 1 " + g.Rules.Luck() + " for playing to someone's cue")
		award.OnTapped = func() { s.Try("Reward "+kit.Brief(c.Title()), with(schema.AwardCue, schema.Award{To: c.ID})) }
	}
}

// pick hands the roll to a character, unless that would lose part of it or they cannot act: then it only shows their sheet.
func (s *screen) pick(c schema.Character) {
	s.views.Choose(c.ID)
	g := s.Group()
	if roller, _ := schema.RollerOf(g); roller.ID == c.ID || schema.RollerHasBegun(g) || schema.StateOf(g, c.ID) != "" {
		s.lookAt(c.ID)
		return
	}
	s.choose(with(schema.ChooseRoller, c.ID))
}

func (s *screen) lookAt(id engine.ID) {
	s.lookingAt = id
	s.OnView()
}

func (s *screen) pickGuest() {
	g, guest := s.Group(), with(schema.ChooseGuest, "")
	switch _, known := schema.RollerOf(g); {
	case !known:
		s.lookAt("")
	case schema.RollerHasBegun(g):
		s.Say(kit.Brief(schema.RollerName(g))+" is in the middle of a roll.",
			kit.Action{Label: "A guest rolls instead", Do: func() { s.handOver(guest) }})
	default:
		s.choose(guest)
	}
}

// handOver takes the roll from someone who has begun it. Their dice are put away, and any costs given back.
func (s *screen) handOver(act action) { s.arrange("Change the roller", act) }

func (s *screen) tableMenu(g schema.Group) []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		item("Rest, treatment and time…", s.showRecovery),
		item("End the scene", s.endScene),
		item("Condition clusters…", func() { s.showClusters("") }),
		item("House rules…", s.GoToHouseRules),
		fyne.NewMenuItemSeparator(),
	}
	for i, pace := range []string{"slow", "moderate", "fast"} {
		entry := item(fmt.Sprintf("%d XP a session (%s)", i+1, pace), func() {
			s.Try("Set the XP pace", func(g schema.Group) (schema.Group, error) {
				g.Rules.Pace = i + 1
				return g, nil
			})
		})
		entry.Checked = g.Rules.SessionXP() == i+1
		items = append(items, entry)
	}
	return items
}

func (s *screen) endScene() { s.openGroup.Try("End the scene", schema.EndScene) }
