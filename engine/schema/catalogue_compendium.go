package schema

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var articles = shipped.Articles("schema/reference.toml", terms)

// The shelves for Schema's catalogues.
const (
	stakesShelf      engine.Shelf = "Stakes"
	backgroundsShelf engine.Shelf = "Backgrounds"
	skillsShelf      engine.Shelf = "Skills"
	conditionsShelf  engine.Shelf = "Conditions"
	referencesShelf  engine.Shelf = "References"
	optionsShelf     engine.Shelf = "Options"
)

// Compendium is the rules reference for a group.
func Compendium(g Group) engine.Compendium {
	r, written := g.Rules, slices.Clone(articles())
	written = engine.Map(written, r.renames().inArticle)
	for _, kind := range BackgroundKinds() {
		if i := written.Find(engine.Topic{Name: kind.Title()}); i >= 0 && written[i].Name == kind.Title() {
			written[i] = written[i].Renamed(r.KindTitle(kind))
		}
	}
	luck := written.Find(engine.Topic{Name: Rules{}.Luck()})
	written[luck] = written[luck].Renamed(r.Luck())
	if !r.Delvers {
		for _, name := range []string{"Making a delver", "Ability", "Proficiency", "Health"} {
			article := &written[written.Find(engine.Topic{Name: name})]
			article.Note, article.Unused = engine.NotInUse, true
		}
	}
	return slices.Concat(written, r.listed(g.Table.Prepared).Noting(Rules{Delvers: r.Delvers}.listed(nil)), r.switchArticles()).
		Knowing(Everyday())
}

func (r Rules) listed(prepared engine.Catalogue[Reference]) engine.Compendium {
	return slices.Concat(
		engine.Map(r.AllStakes(), stakeArticle), r.backgroundArticles(), r.skillArticles(), r.clusterArticles(),
		engine.Map(slices.Concat(References(), prepared), r.referenceArticle), r.choiceArticles(),
	)
}

// item is a bullet that opens with a link to an entry.
func item(entry engine.Entry, text string) engine.Passage {
	return engine.Plain(engine.Bullet, engine.Phrase{Text: entry.Name, Link: entry.Topic()}, text)
}

func headed(heading string, passages []engine.Passage) []engine.Passage {
	if len(passages) == 0 {
		return nil
	}
	return engine.With([]engine.Passage{engine.Heading(heading)}, passages...)
}

func stakeArticle(s Stake) engine.Article {
	kind, rule := "Augment", "Each plus that you spend on it buys one copy."
	if s.Danger() {
		kind, rule = "Danger", "Each token happens unless you spend a minus to cancel it."
	}
	a := terms().Article(s.Entry, stakesShelf, kind, true, kind, "Setting stakes")
	if s.Formerly != "" {
		rule += " The book's examples call it " + s.Formerly + "."
	}
	a.Body = append(a.Body, engine.Plain(engine.Paragraph, engine.Phrase{}, rule))
	uses := engine.FlatMap(References(), func(ref Reference) []engine.Passage {
		laid := engine.Where(ref.tiles(), func(tile Tile) bool { return tile.Stake == s.Key })
		return engine.Map(laid, func(tile Tile) engine.Passage { return item(ref.Entry, tile.Wording) })
	})
	a.Body = append(a.Body, headed("In the references", uses)...)
	return a
}

func (r Rules) backgroundArticles() engine.Compendium {
	all := r.AllBackgrounds()
	offers := BackgroundOffers(r, Character{})
	offered := func(b Background) bool {
		return slices.ContainsFunc(offers, func(o engine.Offer[Background]) bool { return o.Entry.Key == b.Key })
	}
	glossary := r.Glossary()
	return engine.Map(all, func(b Background) engine.Article {
		a := glossary.Article(b.Entry, backgroundsShelf, r.CategoryOf(b).Name, offered(b), b.Kind.Title())
		if linked, ok := all.Keyed(b.Link); ok {
			a.See = append(a.See, linked.Topic())
		}
		return a
	})
}

// skillArticles has this table's fields and skills, and then the fields alone of the set-up that it does not use.
func (r Rules) skillArticles() (list engine.Compendium) {
	for _, rules := range []Rules{r, {Delvers: !r.Delvers}} {
		used, all := rules.Delvers == r.Delvers, rules.AllSkills()
		fieldTag, skillTag, plural := "Field", "Skill", "Skills"
		if rules.Delvers {
			fieldTag, skillTag, plural = "Ability", "Proficiency", "Proficiencies"
		}
		for _, field := range rules.AllFields() {
			offered, skills := used && !rules.Fields.Hides(field.Key), skillsIn(all, field.Key)
			a := terms().Article(field.Entry, skillsShelf, fieldTag, offered, fieldTag)
			a.Body = append(a.Body, headed(plural, engine.Map(skills, func(s Skill) engine.Passage {
				passage := item(s.Entry, s.Summary)
				if !used {
					passage.Lead.Link = engine.Topic{}
				}
				return passage
			}))...)
			list = append(list, a)
			for _, skill := range engine.Where(skills, func(Skill) bool { return used }) {
				a := terms().Article(skill.Entry, skillsShelf, skillTag+", "+field.Name, offered &&
					!rules.Skills.Hides(skill.Key), skillTag)
				a.See = append(a.See, field.Topic())
				list = append(list, a)
			}
		}
	}
	return list
}

func (r Rules) clusterArticles() engine.Compendium {
	all := amend(clustersFile().Clusters, r.Clusters, func(c *Cluster) *engine.Entry { return &c.Entry })
	return engine.Map(all, func(c Cluster) engine.Article {
		a := terms().Article(c.Entry, conditionsShelf, "Cluster", !r.Clusters.Hides(c.Key), "Cluster", "Using conditions")
		c = c.keyed()
		var ladder, beside []engine.Passage
		for _, stage := range c.Stages {
			a.Aliases = engine.With(a.Aliases, stage.Name)
			passage := engine.Plain(engine.Bullet, engine.Phrase{Text: stage.Name + "."},
				strings.TrimSpace(stage.Summary+" "+c.Explain(stage)))
			if stage.Role == Step || stage.Role == Final {
				passage.Form = engine.NumberedStep
				ladder = append(ladder, passage)
			} else {
				beside = append(beside, passage)
			}
		}
		a.Body = slices.Concat(a.Body, headed("The ladder, three levels to a step", ladder), headed("Beside the ladder", beside))
		return a
	})
}

// referenceArticle lists the stakes, and never says which are feints.
func (r Rules) referenceArticle(ref Reference) engine.Article {
	ref.Questions = nil // they set the board up, and are no part of the rules
	a := terms().Article(ref.Entry, referencesShelf, "Stakes reference", true, "Stakes reference")
	tiles := func(tiles []Tile) []engine.Passage {
		return engine.Map(tiles, func(tile Tile) engine.Passage {
			stake, _ := r.FindStake(tile.Stake)
			return item(stake.Entry, tile.Wording)
		})
	}
	automatic := engine.Map(ref.Automatic, func(a Automatic) engine.Passage {
		return engine.Plain(engine.Bullet, engine.Phrase{Text: r.TitleOf(a) + "."}, a.Wording)
	})
	a.Body = slices.Concat(headed("Automatic", automatic), headed("Dangers", tiles(ref.Dangers)), headed("Augments", tiles(ref.Augments)))
	// A procedure that points to a reference has the rest of its rules.
	for _, procedure := range articles() {
		if !ref.Homemade && procedure.Shelf == engine.Procedures && slices.Contains(procedure.See, engine.Topic{Name: ref.Name}) {
			a.See = append(a.See, procedure.Topic())
		}
	}
	a.Terms = nil
	return a
}

// choiceArticles has what the references offer to choose among: tricks, and flaws with their improvements.
func (r Rules) choiceArticles() engine.Compendium {
	tricks := engine.Map(r.AllTricks(), func(t Trick) engine.Article {
		t.Questions = nil
		return terms().Article(t.Entry, referencesShelf, "Trick", !r.Tricks.Hides(t.Key), "Running a fight", "Advantage")
	})
	pairs := engine.Map(r.AllCraftPairs(), func(p CraftPair) engine.Article {
		a := terms().Article(p.Entry, referencesShelf, "Flaw and improvement", !r.CraftPairs.Hides(p.Key), "Crafting an item")
		for _, feature := range []CraftFeature{p.Flaw, p.Improvement} {
			text := feature.Summary
			if stake, ok := r.FindStake(feature.Carries); ok {
				text += " Calling it in brings " + stake.Name + " to the roll."
			}
			a.Aliases = engine.With(a.Aliases, feature.Name)
			a.Body = append(a.Body, engine.Plain(engine.Bullet, engine.Phrase{Text: feature.Name + "."}, text))
		}
		return a
	})
	return slices.Concat(tricks, pairs)
}

func (r Rules) switchArticles() engine.Compendium {
	return engine.Map(Switches(), func(s Switch) engine.Article {
		entry := engine.Entry{Key: engine.Key("option:" + s.Label), Name: s.Label, Summary: r.Reword(s.Explanation)}
		a := terms().Article(entry, optionsShelf, "Optional rule, "+s.Heading, true)
		a.Note = "Off at this table. The switch is under Group, House rules."
		if s.Get(r) {
			a.Note = "On at this table."
		}
		return a
	})
}

// terms explains the game's own words.
var terms = shipped.Glossary("schema/terms.toml")

var everyday = shipped.List[engine.Everyday]("schema/everyday.toml")

// Everyday is what people call things before they learn the game's words.
func Everyday() engine.Everyday { return everyday() }

// Glossary explains the game's words and its stakes, as this table has them.
func (r Rules) Glossary() engine.Glossary {
	return slices.Concat(engine.Map(terms(), r.renames().inTerm), engine.Map(r.AllStakes(), Stake.Listing))
}
