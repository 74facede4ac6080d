package schema_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

func (p *game) line(stake schema.Source, line string) *game {
	p.Helper()
	return p.do(schema.SetLine(p.g, stake, line))
}

func (p *game) write(holder engine.ID, line string) *game {
	p.Helper()
	return p.do(schema.WriteLine(p.g, holder, line))
}

func (p *game) injure(levels int, line string) *game {
	p.Helper()
	return p.lay(strings.Repeat("injury ", levels)).line("injury", line).finish()
}

func (p *game) person(name string) engine.ID {
	p.Helper()
	for _, foe := range p.g.Table.Foes {
		if foe.Name == name {
			return foe.ID
		}
	}
	p.Fatalf("%s is not among %+v", name, p.g.Table.Foes)
	return ""
}

func TestALineIsReadAsPeopleTypeIt(t *testing.T) {
	for line, held := range map[string]string{
		"High ground":                         "High ground 1",
		"  “high   ground 1”. ":               "High ground 1",
		"“Bruised 2” and “Burned 3”":          "Bruised 2, Burned 3",
		"Rapier and Dagger 1":                 "Rapier and Dagger 1",
		"Stuffed with food at one":            "Stuffed with food 1",
		"Set on fire":                         "Set on fire 1",
		"Key to room 101":                     "Key to room 101 1",
		"Fatigued ３":                          "Fatigued 3",
		"Slander (sold maps, and lied) 2":     "Slander 2",
		"Slander (a) 2; slander (b) 1":        "Slander 2, Slander 1",
		"Dazed, dazed":                        "Dazed 2",
		"Dazed 3, Dazed 1, Wet, Wet 0":        "Dazed 1",
		"Injured 1":                           "Injured 1",
		"Hurt 5":                              "Hurt 3, Injured 2",
		"Firebird is tired 2, Fog 1 on scene": "Firebird is tired 2",
	} {
		t.Run(line, func(t *testing.T) { bearing(t).write("0", line).has(held) })
	}
	p := bearing(t, rated("Dazed", 3))
	for _, line := range []string{"", " , ", "Wet 4", "Dazed"} {
		p.refused(schema.WriteLine(p.g, "0", line))
	}
	p.refused(schema.WriteLine(p.g, schema.SceneID, "Slander"))
}

func TestNamesComplete(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Harbour fog 2, Proud 1 on Lord Amar")
	for typed, whole := range map[string]string{
		"harb": "Harbour fog", "Wet 1, sla": "Wet 1, Slander", "Wet on lo": "Wet on Lord Amar", "Harb 1": "Harb 1", "H": "H",
		"fog": "Harbour fog", "the harbour": "Harbour fog", "Wet on amar": "Wet on Lord Amar", "bour": "bour",
	} {
		want(t, typed, schema.CompleteLine(p.g, typed), whole)
	}
}

func TestAnAutomaticStakeCompletesAndSharesTheRollersLine(t *testing.T) {
	p := bearing(t)
	p.do(schema.AddAutomatic(p.g, "Stuffed with food 1")).lay("affliction affliction injury").cancel("affliction")
	want(t, "as it stands", strings.Join(schema.Publish(p.g).AsItStands, "; "), "Stuffed with food 1; Affliction; Hurt 1")
	p.do(schema.SetAttempt(p.g, "dinner")).line("affliction", schema.CompleteLine(p.g, "stuffed")).finish()
	name := p.me().Title()
	want(t, "the changes", strings.Join(p.g.Table.Last.Changes, "; "), name+": Stuffed with food 2, Hurt 1")
	want(t, "half avoided", strings.Contains(p.g.Table.Last.Story, "avoids"), false)
	recap := engine.Where(p.g.Log.Lines(), func(l campaign.Line) bool { return l.Kind == campaign.Story })
	want(t, "the recap", recap[0].Text, name+" tries “dinner”, and it goes badly. It leaves "+name+" with Stuffed with food 2 and Hurt 1.")
}

func TestWhatIsKeptIsToldAndComesBackWithAnArticle(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Tired 2 on Firebird")
	p.do(schema.EndScene(p.g, schema.SceneEnd{}))
	want(t, "the end", p.g.Log.Latest(), "The scene ends. Kept for later: Firebird.")
	p.write(schema.SceneID, "the firebird").holds(p.person("Firebird"), "Tired 2")
	p.refused(schema.WriteLine(p.g, schema.SceneID, "a firebird"))
}

func TestTheLastNamedWoundShowsThePenalty(t *testing.T) {
	held := bearing(t).injure(5, "Burned 3, Bruised 2").me().PersonalConditions()
	want(t, "dice", fmt.Sprint(basic.PenaltyAmong(held, held[0]), basic.PenaltyAmong(held, held[1])), "0 1")
}

func TestWoundsCountTogetherUnderAnyName(t *testing.T) {
	bearing(t).injure(5, "Burned").has("Burned 3, Injured 2").skill().dice(2)
	bearing(t).injure(5, "Burned, Bruised").has("Burned 3, Bruised 2")
	bearing(t).injure(5, "Burned 2").has("Burned 2, Hurt 1, Injured 2")
	bearing(t).injure(3, "Burned").skill().dice(3).injure(1, "Cut").skill().dice(2)
	bearing(t).lay("injury injury injury").line("injury", "Burned 3").cancel("injury injury").finish().has("Burned 1")
	p := bearing(t).injure(5, "Burned 3, Bruised 2").skill().dice(2).injure(1, "").has("Burned 3, Bruised 2, Injured 1").skill().dice(2)
	want(t, "after six", schema.StateOf(p.g, "0"), "")
	want(t, "after seven", schema.StateOf(p.injure(1, "Singed").g, "0"), "dead")

	p = bearing(t).lay(strings.Repeat("injury ", 6)).line("injury", "Burned 3, Bruised 2, Cut 1")
	p.edit(schema.Edit{Source: "injury", Offer: "unconscious"}).finish().has("Burned 3, Unconscious")

	p = bearing(t).injure(4, "Burned")
	ailments := schema.Ailments(basic, p.me())
	p.is("ailments", len(ailments), 1).do(schema.Recover(p.g, []schema.Treatment{{At: ailments[0].At, Levels: 2}}, 0)).has("Burned 2")

	sit(t, delvers, hero("Constitution", 2, "Running")).injure(8, "Burned 3, Bruised").health(0, "unconscious").has("")
}

func TestALineRaisesWhatIsInPlay(t *testing.T) {
	for _, line := range []string{"the toll", "The toll 3"} {
		p := bearing(t)
		p.do(schema.PutCounter(p.g, schema.Counter{Kind: schema.IssueCondition, Name: "The toll", Value: 1}))
		p.buy("efficacy efficacy").line("efficacy", line).finish().counters(3).holds(schema.SceneID, "")
	}
	p := bearing(t).write(schema.SceneID, "Fog 1").lay("affliction").line("affliction", "fog").finish()
	p.holds(schema.SceneID, "Fog 2").has("")
	p.lay("affliction affliction affliction").line("affliction", "Fog")
	p.is("left over", schema.Preview(p.g)[0].Excess, 2)
}

func TestSlanderLandsOnAPerson(t *testing.T) {
	p := bearing(t).setUp("Barbed Socialization").buy("vexation").line("vexation", "Slander")
	want(t, "asked on whom", slices.ContainsFunc(schema.Preview(p.g), func(c schema.Change) bool { return c.Wants != "" }), true)
	p.line("vexation", "Slander 1 on Lord Amar").finish().holds(schema.SceneID, "").holds(p.person("Lord Amar"), "Slander 1")
	p.write(schema.SceneID, "Slander on amar").holds(p.person("Lord Amar"), "Slander 2").is("people", len(p.g.Table.Foes), 1)
	want(t, "whom a fight is with", schema.HolderName(p.g, schema.TargetOf(p.setUp("Fighting").g)), "Foe")
}

func TestAnAutomaticLineLandsOrIsTold(t *testing.T) {
	p := bearing(t)
	for _, line := range []string{"Fatigued 3", "You get by, only just.", "The countdown falls by 1"} {
		p.do(schema.AddAutomatic(p.g, line))
	}
	p.finish().has("Fatigued 3")
}

func TestAPlayersLineReachesNobodyElse(t *testing.T) {
	p := sit(t, basic, schema.Character{}, schema.Character{Profile: campaign.Profile{Name: "Bo"}}).write(schema.SceneID, "Fog 1")
	p.do(schema.WriteOwnLine(p.g, "0", "Fog, Hurt 2 on Bo")).holds("1", "").holds(schema.SceneID, "Fog 1")
}

func TestASplitStoredBy020BecomesALine(t *testing.T) {
	p := bearing(t).lay(strings.Repeat("injury ", 5)).onto("injury", "Burned")
	p.g.Table.Roll.Edits = decode[[]schema.Edit](t, `[{"source": "injury", "split": 2, "split_name": "Bruised"}]`)
	p.do(schema.Mend(p.g), nil).finish().has("Burned 3, Bruised 2")
}

func TestWhatASceneLeavesBehind(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Slander 2 on Lord Amar, Fog 2, Approval 3")
	p.do(schema.PutFoe(p.g, schema.Foe{Name: "Wolf", Pool: 4, Damage: 1})).buy("advantage").line("advantage", "High ground")
	p.refused(schema.EndScene(p.g, schema.SceneEnd{}))
	p.lay("menace").finish().do(schema.KeepAftermath(p.g, p.g.Table.Last.Aftermath[0]))
	end := schema.SceneEnd{Leftovers: schema.Leftovers(p.g)}
	p.is("leftovers", len(end.Leftovers), 6)
	end.Leftovers[4].Keep = true
	p.do(schema.EndScene(p.g, end)).has("").holds(schema.SceneID, "").is("kept", len(p.g.Table.Kept), 4)
	p.refused(schema.EndScene(p.g, schema.SceneEnd{}))
	p.wait(1).write(schema.SceneID, "lord amar, wolf, approval").holds(p.person("Lord Amar"), "Slander 1").
		holds(schema.SceneID, "Approval 3")
	wolf, _ := p.g.Table.Foe(p.person("Wolf"))
	p.is("the wolf's health", wolf.Health(), 3).is("still kept", len(p.g.Table.Kept), 1)
}

func TestScopeReachesAnotherFoe(t *testing.T) {
	p := bearing(t)
	for _, name := range []string{"Ash", "Bo", "Cy"} {
		p.do(schema.PutFoe(p.g, schema.Foe{Name: name, Pool: 5}))
	}
	p.setUp("Fighting").buy("efficacy scope").finish()
	want(t, "health", fmt.Sprint(engine.Map(p.g.Table.Foes, schema.Foe.Health)), "[3 3 5]")
}

func TestPayingForARerollKeepsRealDice(t *testing.T) {
	p := bearing(t).style(schema.Bold).lay("delay").enter("+0-")
	p.do(schema.PayForReroll(p.g)).shows("+0-").luck(4)
}

func TestARecapHasWhatLasts(t *testing.T) {
	p := bearing(t, schema.NewGear(basic, "Rope")).lay("expense").line("expense", "Rope").injure(7, "")
	kinds := engine.Map(p.g.Log.Lines(), func(line campaign.Line) campaign.Kind { return line.Kind })
	want(t, "a fall and a loss", slices.Contains(kinds, campaign.Fell) && slices.Contains(kinds, campaign.Lost), true)
}

func TestMoreOfWhatIsInPlayRaisesIt(t *testing.T) {
	for line, held := range map[string]string{
		"even more stuffed with food": "Stuffed with food 2, Wet boots 1, Wet hair 1",
		"Further Stuffed":             "Stuffed with food 2, Wet boots 1, Wet hair 1",
		"more stuffed 1":              "Stuffed with food 2, Wet boots 1, Wet hair 1",
		"a bit more hurt":             "Stuffed with food 1, Wet boots 1, Wet hair 1, Hurt 1",
		"more stuff":                  "Stuffed with food 1, Wet boots 1, Wet hair 1, More stuff 1",
		"more wet":                    "Stuffed with food 1, Wet boots 1, Wet hair 1, More wet 1",
	} {
		t.Run(line, func(t *testing.T) {
			bearing(t).write("0", "Stuffed with food, Wet boots, Wet hair").write("0", line).has(held)
		})
	}
	p := bearing(t).write(schema.SceneID, "Matriarchal Approval")
	p.do(schema.AddAutomatic(p.g, "Stuffed with food at one")).lay("affliction mayhem")
	p.line("affliction", "even more stuffed with food").line("mayhem", "more approval").finish()
	p.has("Stuffed with food 2").holds(schema.SceneID, "Matriarchal Approval 2")
}

func TestAWordOfANameInPlayMakesNoTwin(t *testing.T) {
	for line, held := range map[string]string{
		"approval 2":              "Matriarchal Approval 2",
		"approval":                "Matriarchal Approval 2",
		"the approval at three":   "Matriarchal Approval 3",
		"Matriachal approval 2":   "Matriarchal Approval 2",
		"“Approval” 2":            "Matriarchal Approval 1, Approval 2",
		"Approval 2 on the scene": "Matriarchal Approval 2",
		"Approval 2 on Amar":      "Matriarchal Approval 1",
	} {
		t.Run(line, func(t *testing.T) {
			bearing(t).write(schema.SceneID, "Matriarchal Approval").write(schema.SceneID, line).holds(schema.SceneID, held)
		})
	}
	// Nobody presses Enter in a result's line, so nothing completes it.
	p := bearing(t).write(schema.SceneID, "Matriarchal Approval").buy("efficacy efficacy").line("efficacy", "approval").finish()
	p.holds(schema.SceneID, "Matriarchal Approval 3")
	p.do(schema.PutCounter(p.g, schema.Counter{Kind: schema.IssueCondition, Name: "The bridge toll", Value: 1}))
	p.write(schema.SceneID, "toll 2").counters(2)
}

func TestAWordOfANameLeavesOtherThingsAlone(t *testing.T) {
	p := bearing(t, schema.NewGear(basic, "Sword belt"), rated("Hurt feelings", 1), rated("Wet boots", 1), rated("Wet hair", 1))
	p.write("0", "Sword 1, Hurt 1, Wet 1").has("Sword belt 1, Hurt feelings 1, Wet boots 1, Wet hair 1, Sword 1, Hurt 1, Wet 1")
	bearing(t).write(schema.SceneID, "Firebird is tired 2").write("0", "Tired 1").has("Tired 1").
		holds(schema.SceneID, "Firebird is tired 2")
	bearing(t, schema.NewGear(basic, "Silk rope")).lay("expense").line("expense", "rope").finish().has("")
	bearing(t, rated("Burned", 1), rated("Lead pipe A", 1)).write("0", "Turned, Lead pipe B").
		has("Burned 1, Lead pipe A 1, Turned 1, Lead pipe B 1")
}

func TestANameGivenToAResultIsNotLaidAgain(t *testing.T) {
	p := sit(t, basic, schema.Character{}, schema.Character{Profile: campaign.Profile{Name: "Bo"}}).setUp("Fighting")
	p.do(schema.GoToPhase(p.g, schema.PhaseSpend)).line("injury", "Broken nose 2").finish().has("Broken nose 2")
	p.do(schema.ChooseRoller(p.g, "1")).finish().holds("1", "Hurt 1")

	p = sit(t, basic, schema.Character{}, schema.Character{Profile: campaign.Profile{Name: "Bo"}}).setUp("Fighting")
	p.line("injury", "Bitten").finish().has("Bitten 1")
	p.do(schema.GoToPhase(p.g, schema.PhaseSpend)).line("injury", "Clawed").line("injury", "Clawed face").finish()
	p.do(schema.ChooseRoller(p.g, "1")).finish().holds("1", "Bitten 1")
}

func TestSlanderFindsItsPersonHoweverItIsWorded(t *testing.T) {
	for _, line := range []string{
		"Slander against Lord Amar", "Slander 1 against Lord Amar", "Lord Amar: Slander", "Lord Amar: Slander 1", "Slander Lord Amar",
		"slander amar", "Slandered on Lord Amar",
	} {
		t.Run(line, func(t *testing.T) {
			p := bearing(t).write(schema.SceneID, "Proud on Lord Amar").buy("vexation").line("vexation", line).finish()
			p.holds(schema.SceneID, "").holds(p.person("Lord Amar"), "Proud 1, Slander 1")
		})
	}
	p := bearing(t).buy("vexation").line("vexation", "Slandered")
	p.refused(schema.Finish(p.g))
	p.edit(schema.Edit{Source: "vexation", Skipped: true}).finish().holds(schema.SceneID, "")
	bearing(t).write("0", "Warded against fire, Oath: Never lie").has("Warded against fire 1, Oath: Never lie 1")
}

func TestAnAutomaticLineLandsAsItIsSaid(t *testing.T) {
	for _, line := range []string{
		"Fatigued 3 from the climb", "Fatigued (3)", "You are fatigued 3", "Rup will take the condition “Fatigued 3”.", "Fatigued: 3",
	} {
		t.Run(line, func(t *testing.T) {
			p := bearing(t)
			p.do(schema.AddAutomatic(p.g, line)).finish().has("Fatigued 3")
		})
	}
	p := bearing(t)
	p.do(schema.AddAutomatic(p.g, "You slip past 2 guards")).finish().has("")
}

func TestASignedNumberMovesACondition(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Approval 1, Fog 3").write(schema.SceneID, "Approval +1, Fog -1, Smoke +1")
	p.holds(schema.SceneID, "Approval 2, Fog 2, Smoke 1")
	p.buy("efficacy efficacy").line("efficacy", "Smoke +2").finish().holds(schema.SceneID, "Approval 2, Fog 2, Smoke 3")
	p.buy("efficacy").line("efficacy", "Fog −1").finish().holds(schema.SceneID, "Approval 2, Fog 1, Smoke 3")
}

func TestALossThatIsOnNoSheetIsTold(t *testing.T) {
	p := inSession(t, "Mara").lay("expense").line("expense", "ten crowns").finish()
	want(t, "the changes", strings.Join(p.g.Table.Last.Changes, "; "), "Mara loses ten crowns")
	recap := p.g.Recap(campaign.RecapOptions{First: 1, Last: 1}, nil).String()
	want(t, "in the recap", strings.Contains(recap, "- Mara loses ten crowns."), true)
}

func TestSwappedLettersMakeNoSecondWound(t *testing.T) {
	bearing(t).injure(1, "Cut on the arm").injure(1, "cut on teh arm").injure(1, "Cut on the ear").has("Cut on the arm 2, Cut on the ear 1")
}

func TestAPreviewSaysWhenANamedWoundCostsADie(t *testing.T) {
	p := bearing(t).injure(3, "Cut").lay("injury").line("injury", "Black eye")
	want(t, "the preview", schema.Preview(p.g)[0].Result, "Black eye 1, −1 die")
}
