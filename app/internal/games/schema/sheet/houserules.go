package sheet

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// HasHouseRules reports whether a table departs from the basic game, or from plain Delvers.
func HasHouseRules(rules schema.Rules) bool { return !reflect.DeepEqual(rules, plain(rules)) }

func plain(rules schema.Rules) schema.Rules { return schema.Rules{Delvers: rules.Delvers} }

// HouseRules lists the options in force, and the skills and backgrounds as the table has amended them.
func HouseRules(g schema.Group) page.Printable {
	name := "Skills and boons"
	if HasHouseRules(g.Rules) {
		name = "House rules"
	}
	return page.Printable{
		Name: name, About: "The options in force, and every skill and background on offer at this table.",
		Pages: func(options page.Options) []page.Page {
			layOut := func(explained ...schema.BackgroundKind) []page.Page {
				return page.Sheet{Title: name, Credit: credit, Head: page.Stack(
					page.Headline(g.Title(), name), optionsInForce(g.Rules), ownStakes(g.Rules),
					skillSection(g.Rules), backgroundSections(g.Rules, explained),
				).Padded(0, footerClearance, 0)}.Pages(options)
			}
			// As many kinds are explained as cost no further page.
			shortest := layOut(schema.Boon)
			for _, kinds := range [][]schema.BackgroundKind{schema.BackgroundKinds(), {schema.Boon, schema.Feat, schema.Knack}} {
				if pages := layOut(kinds...); len(pages) == len(shortest) {
					return pages
				}
			}
			return shortest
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
	if rules.StartingLanguages() != book.StartingLanguages() {
		options = append(options, smallTerm(engine.Count(rules.StartingLanguages(), "language"), "come free."))
	}
	if rules.SessionXP() != book.SessionXP() {
		options = append(options, smallTerm(fmt.Sprintf("%d XP", rules.SessionXP()), "for each session."))
	}
	if rules.StartingBackgrounds() != book.StartingBackgrounds() {
		options = append(options, smallTerm(engine.Count(rules.StartingBackgrounds(), "background"), "for a new character."))
	}
	if rules.BaseLuck() != book.BaseLuck() {
		options = append(options, smallTerm(fmt.Sprintf("%d %s", rules.BaseLuck(), rules.Luck()), "before backgrounds."))
	}
	if rules.Delvers && rules.BaseHealth() != book.BaseHealth() {
		options = append(options, smallTerm(fmt.Sprintf("%d health", rules.BaseHealth()), "before Constitution."))
	}
	if !reflect.DeepEqual(rules.StartingRatings(), book.StartingRatings()) {
		ratings := engine.Map(rules.StartingRatings(), page.Number)
		options = append(options, smallTerm("Starting ratings:", engine.Join(", ", ratings...)+"."))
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
		const tallest = 170
		half := (len(items) + 1) / 2
		left, right := page.Stack(items[:half]...), page.Stack(items[half:]...)
		if column := (width - page.Gutter) / 2; max(left.Height(column), right.Height(column)) > tallest {
			return page.Grid(2, page.Gutter, items...)(width)
		}
		return page.Grid(2, page.Gutter, left, right)(width)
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
	var explained []page.Block
	lines := page.Each(rules.AllFields(), func(field schema.Field) page.Block {
		var spans []page.Span
		for _, skill := range engine.Where(offered, func(s schema.Skill) bool { return s.Field == field.Key }) {
			style := page.Body.Sized(8.5)
			if !printedSkill(rules, skill) {
				style.Face = page.Bold
			}
			spans = append(spans, style.Span(skill.Name))
			if skill.Homemade && !engine.Blank(skill.Summary) {
				explained = append(explained, smallTerm(skill.Name+".", skill.Summary))
			}
		}
		return page.NameList(field.Name, spans, 0.75)
	})
	title, hint := "Skills", ""
	if rules.Delvers {
		title = "Proficiencies"
	}
	if len(rules.Skills.Entries) > 0 {
		hint = "those in bold are new, renamed or moved"
	}
	return page.Section(title, hint, lines, page.Grid(2, page.Gutter, explained...))
}

// backgroundSections explains some kinds and whatever else is not as printed, and names the rest.
func backgroundSections(rules schema.Rules, explained []schema.BackgroundKind) page.Block {
	offered := offeredBackgrounds(rules)
	describe := func(b schema.Background) page.Block {
		tag := ""
		if !printedBackground(rules, b) {
			tag = " (this table)"
		}
		return smallTerm(b.Name+tag+".", b.Brief())
	}
	var sections, named []page.Block
	for _, category := range rules.AllCategories() {
		all := engine.Where(offered, func(b schema.Background) bool { return rules.CategoryOf(b).Key == category.Key })
		told := engine.Where(all, func(b schema.Background) bool {
			return slices.Contains(explained, category.Kind) || !printedBackground(rules, b)
		})
		if len(told) > 0 {
			sections = append(sections, page.Section(category.Plural(), "", twoColumns(engine.Map(told, describe))))
		}
		if len(told) < len(all) {
			rest := engine.Where(all, func(b schema.Background) bool { return printedBackground(rules, b) })
			names := engine.Map(rest, func(b schema.Background) page.Span { return page.Body.Sized(8.5).Span(b.Name) })
			named = append(named, page.NameList(category.Plural(), names, 0.75))
		}
	}
	if len(named) > 0 {
		sections = append(sections, page.Section("Other backgrounds on offer", "", named...))
	}
	return page.Stack(sections...)
}
