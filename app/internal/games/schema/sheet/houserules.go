package sheet

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// HasHouseRules reports whether a table departs from the basic game, or from plain Delvers.
func HasHouseRules(rules schema.Rules) bool { return !reflect.DeepEqual(rules, plain(rules)) }

func plain(rules schema.Rules) schema.Rules { return schema.Rules{Delvers: rules.Delvers} }

// HouseRules has all that it takes to make a character at this table: the steps, the options, the skills and the backgrounds.
func HouseRules(g schema.Group) page.Printable {
	name := "Skills and boons"
	if HasHouseRules(g.Rules) {
		name = "House rules"
	}
	return page.Printable{
		Name: name, About: "How to make a character at this table, with the options in force and every skill and background.",
		Pages: func(options page.Options) []page.Page {
			rules := g.Rules
			return page.Sheet{Title: name, Credit: credit, Head: page.Stack(
				page.Headline(g.Title(), name), makingACharacter(rules), optionsInForce(rules), ownStakes(rules),
				skillSection(rules), backgroundSections(rules),
			).Close().Padded(0, footerClearance, 0)}.Pages(options)
		},
	}
}

// footerClearance keeps small type, which could be taken for part of it, away from the footer.
const footerClearance = 10

func optionsInForce(rules schema.Rules) page.Block {
	var options []page.Block
	book := plain(rules)
	if rules.Luck() != book.Luck() {
		options = append(options, smallTerm(rules.Luck(), "is our word for luck."))
	}
	for _, kind := range schema.BackgroundKinds() {
		if own := rules.KindTitle(kind); own != kind.Title() {
			options = append(options, smallTerm(own, "is our word for "+kind.Title()+"."))
		}
	}
	for _, option := range schema.Switches() {
		if option.Get(rules) {
			options = append(options, smallTerm(option.Label+".", option.Explanation))
		}
	}
	if len(options) == 0 {
		return nil
	}
	return page.Section("Options in force", "", twoColumns(options))
}

func ownStakes(rules schema.Rules) page.Block {
	var terms []page.Block
	for _, stake := range rules.AllStakes() {
		name := stake.Name
		printed, _ := schema.Rules{}.FindStake(stake.Key)
		if !stake.Homemade && name != printed.Name {
			name += " (for " + printed.Name + ")"
		}
		if stake.Homemade || name != printed.Name || stake.Summary != printed.Summary {
			terms = append(terms, smallTerm(name+".", stake.Summary))
		}
	}
	if len(terms) == 0 {
		return nil
	}
	return page.Section("Our own stakes", "", twoColumns(terms))
}

// smallTerm is set small, so that all the lists share one page.
func smallTerm(name, text string) page.Block {
	return page.Paragraph(page.Strong.Sized(8.5).Span(name), page.Small.Span(" "+text)).Padded(3, 0, 0)
}

// twoColumns reads down the left and then down the right. Entries too long for that are set in pairs.
func twoColumns(items []page.Block) page.Block {
	return func(width float64) []page.Strip {
		const tallest = 180
		column, cut := (width-page.Gutter)/2, (len(items)+1)/2
		height := func(cut int) float64 {
			return max(page.Stack(items[:cut]...).Height(column), page.Stack(items[cut:]...).Height(column))
		}
		if cut > 1 && height(cut-1) < height(cut) {
			cut--
		}
		if height(cut) > tallest {
			return page.Grid(2, page.Gutter, items...)(width)
		}
		return page.Grid(2, page.Gutter, page.Stack(items[:cut]...), page.Stack(items[cut:]...))(width)
	}
}

func entries[E engine.Listed](offers []engine.Offer[E]) []E {
	return engine.Map(offers, func(offer engine.Offer[E]) E { return offer.Entry })
}

func offeredSkills(rules schema.Rules) []schema.Skill {
	return entries(schema.SkillOffers(rules, schema.Character{}))
}

func offeredBackgrounds(rules schema.Rules) []schema.Background {
	return entries(schema.BackgroundOffers(rules, schema.Character{}))
}

// printedSkill reports whether the book has a skill under that name, in that field.
func printedSkill(rules schema.Rules, skill schema.Skill) bool {
	printed, ok := plain(rules).AllSkills().Keyed(skill.Key)
	return ok && printed.Name == skill.Name && printed.Field == skill.Field
}

// printedBackground reports whether the plain game has a background just as it stands.
func printedBackground(rules schema.Rules, b schema.Background) bool {
	// A table's own words for things make no background its own.
	worded := schema.Rules{LuckName: rules.LuckName, Categories: rules.Categories, Stakes: rules.Stakes}
	printed, ok := worded.AllBackgrounds().Keyed(b.Key)
	return ok && printed.Name == b.Name && printed.Summary == b.Summary && b.Supplement != schema.CourtSupplement
}

func skillSection(rules schema.Rules) page.Block {
	offered := offeredSkills(rules)
	var own []schema.Skill
	lines := page.Each(rules.AllFields(), func(field schema.Field) page.Block {
		var spans []page.Span
		for _, skill := range engine.Where(offered, func(s schema.Skill) bool { return s.Field == field.Key }) {
			style := page.Body.Sized(8.5)
			if !printedSkill(rules, skill) {
				style.Face = page.Bold
			}
			spans = append(spans, style.Span(skill.Name))
			if skill.Homemade && !engine.Blank(skill.Summary) {
				own = append(own, skill)
			}
		}
		return page.NameList(field.Name, spans, 0.75)
	})
	title, hint := "Skills by field", "name your own where there are brackets"
	if rules.Delvers {
		title = "Proficiencies by ability"
	}
	if len(rules.Skills.Entries) > 0 {
		hint += "; those in bold are new, renamed or moved"
	}
	if len(own) == 0 {
		return page.Section(title, hint, lines)
	}
	slices.SortFunc(own, func(a, b schema.Skill) int { return cmp.Compare(engine.Fold(a.Name), engine.Fold(b.Name)) })
	explained := engine.Map(own, func(skill schema.Skill) page.Block { return smallTerm(skill.Name+".", skill.Summary) })
	return page.Stack(page.Section(title, hint, lines), page.Section("What the new ones cover", "from A to Z", twoColumns(explained)))
}

func backgroundSections(rules schema.Rules) page.Block {
	offered := offeredBackgrounds(rules)
	return page.Each(rules.AllCategories(), func(category schema.Category) page.Block {
		all := engine.Where(offered, func(b schema.Background) bool { return rules.CategoryOf(b).Key == category.Key })
		if len(all) == 0 {
			return nil
		}
		return page.Section(category.Plural(), "backgrounds, for step 1", twoColumns(engine.Map(all, func(b schema.Background) page.Block {
			tag, summary := "", page.BookText(b.Entry)
			if !rules.Delvers && !b.Homemade {
				summary = strings.Replace(summary, " A delver takes any two proficiencies.", "", 1)
			}
			if !printedBackground(rules, b) {
				tag = " (this table)"
			}
			return page.Paragraph(page.Strong.Sized(8.5).Span(b.Name+tag+"."), page.Small.Span(" "+summary),
				page.Hint.Span(page.Prefixed(" ", backgroundNeeds(rules, b)))).Padded(3, 0, 0)
		})))
	})
}
