package schema_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestTheBooksRolls(t *testing.T) {
	runAll(t, map[string]func(*testing.T){
		"S02 a pool is the skill and one condition, less a die if only familiar": func(t *testing.T) {
			sit(t, basic, toscaerwyn()).invoke(0, 1).call("0", "Keepsake pouches").luck(4).dice(4)
			sit(t, basic, toscaerwyn()).using("Search", true).dice(2).using("Surgery", true).dice(0).using("Sneak", true).dice(0)
		},
		"S03 uncancelled Injury lands, and can be split between conditions": func(t *testing.T) {
			p := sit(t, basic, hero("Athletics", 3, "Running")).skill().style(schema.Cautious).
				scenery(rated("Tired", 2)).call(schema.SceneID, "Tired").dice(5)
			p.lay(strings.Repeat("injury ", 7)+"displacement expense indiscretion").is("tokens", p.g.Table.Roll.Standing(), 10)
			p.throw("--00+", "-00", "-+").cancel("injury injury expense indiscretion").buy("Clarity")
			p.line("injury", "Burned 3, Bruised 2").finish().luck(4).has("Burned 3, Bruised 2")
			p.logged("gains Observation; suffers Displacement, Injury ×5")
		},
		"S04 switching style costs luck, and only one condition is called": func(t *testing.T) {
			p := bearing(t, schema.NewGear(basic, "Axe")).style(schema.Cautious).lay("injury injury affliction").call("0", "Axe")
			p.do(schema.SwitchStyle(p.g)).dice(4).throw("++00", "+0").buy("efficacy Preparation Clarity")
			p.onto("injury", "Gnawed Upon").onto("affliction", "Red Fever").onto("advantage", "High Ground").finish().luck(4)
			p.has("Axe 1, Red Fever 1, Gnawed Upon 2, High Ground 1").skill().call("0", "Axe").dice(4).call("0", "High Ground").dice(4)
		},
		"S05 skipping the reroll costs luck, and automatic stakes always land": func(t *testing.T) {
			p := sit(t, basic, hero("Socialize", 2, "Etiquette", rated("Dawn", 3))).skill().call("0", "Dawn").
				style(schema.Bold).scenery(rated("Approval", 1))
			p.automatic(1, schema.Landing{Name: "Stuffed"}).lay("affliction affliction menace mayhem").
				dice(5).throw("++--0").is("rethrown", schema.ToThrow(p.g), 3)
			p.do(schema.SkipReroll(p.g)).buy("efficacy efficacy").cancel("affliction mayhem").
				onto("efficacy", "Approval").onto("affliction", "Stuffed")
			want(t, "prompt", slices.ContainsFunc(schema.Preview(p.g),
				func(c schema.Change) bool { return c.Troubled == "Approval" }), true)
			p.finish().luck(4).has("Dawn 3, Stuffed 2").holds(schema.SceneID, "Approval 3").logged("suffers Affliction, Menace")
		},
		"S06 an invoked Knack's roll lands its automatic and standing dangers": func(t *testing.T) {
			p := sit(t, basic, withBackgrounds(hero("Naturalist", 3, "Weather Sense"), "Windcaller")).
				scenery(rated("Hill", 1)).call(schema.SceneID, "Hill").invoke(0, 1).dice(4)
			p.harm(schema.SortFatigue, 3).lay("injury injury injury injury alteration alteration alteration")
			want(t, "warning", strings.HasPrefix(schema.Outnumbered(p.g), "7 dangers against 4 dice"), true)
			p.enter("++-0").buy("scope efficacy").cancel("alteration").finish().luck(4).
				has("Fatigued 3, Hurt 3, Injured 1").logged("Scope; suffers Alteration ×2")
		},
		"S07 a second condition cannot be called into one pool": func(t *testing.T) {
			p := sit(t, basic, hero("Socialize", 3, "Oratory", rated("Hero", 2))).skill().
				scenery(rated("Nostalgia", 3)).call(schema.SceneID, "Nostalgia").dice(6)
			p.refused(schema.Call(p.g, schema.Ref{Holder: "0", Name: "Hero"}))
		},
	})
}

func TestPoolsInPlay(t *testing.T) {
	runAll(t, map[string]func(*testing.T){
		"S11 a familiar skill rolls one die fewer, an unfamiliar one none": func(t *testing.T) {
			p := sit(t, basic, withFields(schema.Character{}, field("Medicine", 2, "Diagnosis"),
				field("Performance", 3, "(Musical Instrument): Violin")))
			p.using("First Aid", true).dice(1).using("Fire Eating", false).dice(0).using("Fire Eating", true).dice(2)
		},
		"S12 a delver rolls one die fewer without the proficiency": func(t *testing.T) {
			sit(t, delvers, hero("Strength", 3, "(Melee Weapon): Sword")).skill().dice(3).using("(Melee Weapon): Mace", false).dice(2)
		},
		"S27 a quick check passes on the pool's size, with luck for the rest": func(t *testing.T) {
			p := sit(t, basic, hero("Melee", 2, "Axe", rated("Axe", 1))).skill().call("0", "Axe")
			ask := func(n int, passes bool) *game {
				g, passed := schema.ShowMe(p.g, n, true)
				want(t, "passed", passed, passes)
				return p.do(g, nil)
			}
			ask(3, true).luck(5)
			ask(5, true).luck(3)
			ask(5, true).luck(1)
			ask(5, false).luck(1)
		},
		"S28 Well-Equipped gear adds one die beside the called condition": func(t *testing.T) {
			for dice, r := range map[int]schema.Rules{7: {WellEquipped: true}, 6: basic} {
				p := sit(t, r, hero("Melee", 3, "Axe", schema.NewGear(r, "Axe"), schema.NewGear(r, "Shield"))).
					skill().scenery(rated("Fog", 3))
				p.call("0", "Axe").call("0", "Shield").call(schema.SceneID, "Fog").dice(dice)
			}
		},
		"S29 a signature condition adds one more die, up to three": func(t *testing.T) {
			for rating, dice := range map[int]int{1: 5, 2: 6, 3: 6} {
				c := withBackgrounds(hero("Melee", 3, "Axe", rated("Dark", rating), rated("Fog", 1)), "Signature Condition: Dark")
				sit(t, basic, c).skill().call("0", "Dark").dice(dice).call("0", "Fog").dice(4)
			}
		},
		"S30 with no dice every danger lands": func(t *testing.T) {
			p := sit(t, basic, hero("Melee", 1, "Axe", rated("Injured", 2), rated("Fog", 2))).skill().dice(0).lay("delay menace")
			p.finish().logged("suffers Delay, Menace").call("0", "Fog").dice(1)
		},
		"S31 an invoked Feat adds dice for as long as it lasts": func(t *testing.T) {
			p := sit(t, basic, withBackgrounds(hero("Melee", 3, "Axe", rated("Axe", 1)), "Battle Fury")).invoke(0, 0)
			for range 2 {
				p.skill().call("0", "Axe").dice(6).refused(schema.SwitchStyle(p.g))
				want(t, "style", schema.StyleOf(p.g), schema.Bold)
				p.lay("delay").finish().luck(4)
			}
			sit(t, basic, withBackgrounds(hero("Athletics", 2, "Acrobatics"), "Branch Walker")).
				skill().invoke(0, 0).dice(3).finish().skill().dice(2)
		},
		"S50 a delver's pool is the ability, equipment and one condition": func(t *testing.T) {
			c := brannoch()
			c.Conditions = []schema.Condition{schema.NewGear(delvers, "Axe"), rated("Rage", 3)}
			sit(t, delvers, c).skill().call("0", "Axe").call("0", "Rage").dice(7)
			sit(t, delvers, c).using("Tracking", true).dice(0).call("0", "Axe").dice(1)
		},
	})
}

func TestLuckInPlay(t *testing.T) {
	runAll(t, map[string]func(*testing.T){
		"S24 luck refills at a session's start, unless action was paused": func(t *testing.T) {
			c := withBackgrounds(schema.Character{LuckSpent: 4}, "Luck")
			sit(t, basic, c).nextSession(schema.StartSession).luck(6)
			sit(t, basic, c).nextSession(schema.ResumeSession).luck(2)
		},
		"a table's word for luck may start with any letter": func(t *testing.T) {
			p := sit(t, schema.Rules{LuckName: "élan"}, hero("Melee", 2, "Brawling"))
			p.do(schema.PutCondition(p.g, schema.Ref{Holder: p.me().ID}, schema.Condition{Name: "Favour", Rating: 1, Spendable: true}))
			p.lay("injury").style(schema.Bold).do(schema.SwitchStyle(p.g))
			p.do(schema.PayWith(p.g, schema.Ref{Holder: p.me().ID, Name: "Favour"}))
			p.do(schema.SkipReroll(p.g)).finish().logged("Élan 5 → 4, a level of Favour spent")
		},
		"S25 a cue is rewarded once a scene, from the bank, never to oneself": func(t *testing.T) {
			p := sit(t, basic, schema.Character{LuckSpent: 2}, schema.Character{LuckSpent: 4}, schema.Character{})
			award := func(from, to engine.ID) (schema.Group, error) {
				return schema.AwardCue(p.g, schema.Award{From: from, To: to})
			}
			p.do(award("0", "1"))
			for _, to := range []engine.ID{"1", "2", "0"} {
				p.refused(award("0", to))
			}
			p.do(award("2", "1")).do(award(schema.GuideID, "1")).luck(3).is("Bo", schema.LuckLeft(basic, p.g.Characters[1]), 4)
			p.do(schema.EndScene(p.g, schema.SceneEnd{Abandon: true})).do(award("0", "1"))
		},
		"S26 with no luck only the free reroll is left": func(t *testing.T) {
			p := sit(t, basic, withBackgrounds(hero("Melee", 1, "Axe"), "Jotunn")).skill().style(schema.Bold)
			p.do(schema.SetLuck(p.g, "0", 0)).refused(schema.Invoke(p.g, p.use(0, 0)))
			p.refused(schema.SwitchStyle(p.g))
			p.throw("-").refused(schema.SkipReroll(p.g))
			p.throw("0").refused(schema.Throw(p.g, faces("+")))
		},
		"S32 a feat point pays for a Feat first, and for nothing else": func(t *testing.T) {
			p := sit(t, basic, withBackgrounds(schema.Character{}, "Fleet-Foot", "Tireless"))
			p.invoke(0, 0).luck(5).do(schema.EndInvocation(p.g, p.use(0, 0))).invoke(0, 0).luck(4)
			p = sit(t, basic, withBackgrounds(schema.Character{LuckSpent: 5}, "Tireless"))
			p.refused(schema.PayForReroll(p.g))
		},
		"a spendable level pays, and clearing gives it back": func(t *testing.T) {
			p := bearing(t, schema.Condition{Name: "Grace", Rating: 1, Spendable: true}).style(schema.Bold)
			p.do(schema.PayWith(p.g, schema.Ref{Holder: "0", Name: "Grace"})).do(schema.SwitchStyle(p.g)).luck(5).has("")
			p.do(schema.SkipReroll(p.g)).luck(4).do(schema.ClearBoard(p.g)).luck(5).has("Grace 1")
		},
	})
}

func TestRerollsAndAssignment(t *testing.T) {
	runAll(t, map[string]func(*testing.T){
		"S33 on a d6, 1 and 2 are minus, 3 and 4 blank, 5 and 6 plus": func(t *testing.T) {
			p := bearing(t)
			for pips := 1; pips <= 6; pips++ {
				face, _ := schema.FaceOf(pips)
				p.do(schema.EnterDie(p.g, -1, face))
			}
			p.shows("--00++")
		},
		"S34 the reroll keeps pluses if bold and minuses if cautious": func(t *testing.T) {
			for style, final := range map[schema.Style]string{schema.Bold: "+0+-+", schema.Cautious: "0-+--"} {
				bearing(t, rated("Fog", 2)).call("0", "Fog").style(style).throw("+-0-+", "0+-").shows(final)
			}
		},
		"S35 further rerolls cost luck, while any die is left to throw": func(t *testing.T) {
			p := bearing(t).style(schema.Cautious).throw("0+-", "+0").shows("+0-").throw("-+").shows("-+-").throw("-").shows("---").luck(3)
			p.refused(schema.Throw(p.g, nil))
		},
		"S36 a minus cancels one danger and a plus buys one augment": func(t *testing.T) {
			p := bearing(t).lay("injury").enter("---+0").cancel("injury").buy("speed")
			p.do(schema.PutAutomatic(p.g, -1, schema.Automatic{Stake: "expense"})).refused(schema.Buy(p.g, "style", ""))
			p.refused(schema.Buy(p.g, "injury", ""))
			p.is("minuses lost", p.g.Table.Roll.Unspent(schema.Minus), 2).finish().has("").logged("Expense")
		},
		"S37 an invoked background plays or cancels a stake without a die": func(t *testing.T) {
			struck := func(kith string) *game {
				return sit(t, basic, withBackgrounds(schema.Character{}, kith)).lay("injury injury").
					enter("00").invoke(0, 0).finish().luck(4)
			}
			struck("Jotunn").has("Hurt 2").logged("gains Efficacy;")
			want(t, "the table judges fire", struck("Duergar").has("Hurt 1").use(0, 0).When, "the harm comes from physical force")
		},
		"S38 a feint never lands, and a minus spent on it is lost": func(t *testing.T) {
			p := bearing(t).lay("menace indiscretion affliction")
			p.do(schema.SetFeint(p.g, "menace", 0, true)).do(schema.SetFeint(p.g, "affliction", 0, true)).enter("-").cancel("menace")
			p.is("shown as real", len(schema.Preview(p.g)), 2).do(schema.Reveal(p.g)).refused(schema.Cancel(p.g, "menace", 0))
			p.finish().logged("suffers Indiscretion;")
		},
		"conditions hinder and carry stakes, and caps hold": func(t *testing.T) {
			gun := schema.Condition{Name: "Gun", Rating: 2, Gear: true, Quality: schema.Shoddy,
				Stakes: schema.StakeSet(0).With("scope", true)}
			p := bearing(t, gun, rated("Fog", 3)).call("0", "Gun")
			want(t, "offered", p.g.Table.Roll.Tile("scope").Offered, true)
			p.is("shoddy", p.g.Table.Roll.Standing(), 1).call("0", "Fog").do(schema.Hinder(p.g, schema.Ref{Holder: "0", Name: "Fog"})).
				is("hindered", p.g.Table.Roll.Standing(), 3)
			p.do(schema.Describe(p.g, schema.Tile{Stake: "speed", Cap: 1})).buy("speed").refused(schema.Buy(p.g, "speed", ""))
		},
	})
}
