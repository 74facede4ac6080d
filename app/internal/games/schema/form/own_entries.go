package form

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func backgroundKind(r rules, b schema.Background) builder.Kind {
	category := r.CategoryOf(b)
	return builder.Kind{Key: category.Key, Label: category.Name}
}

func fieldKind(field schema.Field) builder.Kind {
	return builder.Kind{Key: field.Key, Label: field.Name}
}

// plainEffect is an effect as the picker offers it. The player's words complete it.
type plainEffect struct {
	builder.Effect
	apply func(b *schema.Background, words string)
}

func plainEffects(r rules) []plainEffect {
	var all []plainEffect
	add := func(label, example string, apply func(*schema.Background, string)) {
		all = append(all, plainEffect{builder.Effect{Label: label, Example: example}, apply})
	}
	invoke := func(does, example string, invocation schema.Invocation) {
		label := fmt.Sprintf("For 1 %s, %s", r.Reword("luck"), does)
		if example != "" {
			label += " when"
		}
		add(label, example, func(b *schema.Background, when string) {
			invocation.Label, invocation.When = engine.Capitalised(does), when
			b.Invocations = engine.With(b.Invocations, invocation)
		})
	}
	add("Always true:", "you never feel the cold", func(b *schema.Background, words string) {
		if words != "" {
			b.Passives = engine.With(b.Passives, words)
		}
	})
	add("1 more maximum "+r.Reword("luck"), "", func(b *schema.Background, _ string) { b.MaxLuck++ })
	add("1 more "+r.SkillNoun(), "", func(b *schema.Background, _ string) { b.ExtraSkills++ })
	invoke("add a die", "strength helps", schema.Invocation{Dice: 1})
	invoke("lower damage by 1", "", schema.Invocation{Reduce: []schema.ConditionSort{schema.SortDamage}, OncePerIncident: true})
	for _, augment := range r.Augments() {
		invoke("play "+augment.Name, "it fits", schema.Invocation{Play: augment.Key})
	}
	for _, danger := range r.Dangers() {
		invoke("cancel "+danger.Name, "it fits", schema.Invocation{Cancel: danger.Key})
	}
	return all
}

func backgroundEffects(r rules) []builder.Effect {
	return engine.Map(plainEffects(r), func(e plainEffect) builder.Effect { return e.Effect })
}

// inventBackground returns the rules with a player's own background added, or says why it cannot be.
func inventBackground(r rules, key engine.Key, own builder.OwnEntry) (rules, schema.Background, error) {
	category, _ := r.AllCategories().Keyed(own.Kind.Key)
	amended, background, err := schema.InventBackground(r, key, category.Kind, own.Name, own.Summary)
	if err != nil {
		return r, background, err
	}
	if model, ok := r.AllBackgrounds().Keyed(own.Like); ok {
		// Its place in the book's lists, and its tie to a Kith or Knack, stay the model's own.
		background.Questions = model.Questions
		model.Entry, model.Supplement, model.Link = background.Entry, background.Supplement, ""
		background = model
	}
	background = background.In(category)
	choices := plainEffects(r)
	added := schema.Background{Entry: engine.Entry{Key: key}}
	for _, chosen := range own.Effects {
		choices[chosen.Index].apply(&background, strings.TrimSpace(chosen.Words))
		choices[chosen.Index].apply(&added, strings.TrimSpace(chosen.Words))
	}
	// The sheet prints only the summary, so it has to tell of the effects. An empty one does by itself.
	if background.Summary != "" {
		amended.Backgrounds = amended.Backgrounds.Putting(added)
		worded, _ := amended.AllBackgrounds().Keyed(key)
		background.Summary = engine.Join(" ", background.Summary, worded.Summary)
	}
	amended.Backgrounds = amended.Backgrounds.Putting(background)
	return amended, background, nil
}

// inventSkill is [inventBackground] for a skill, and for its field if that is new too.
func inventSkill(r rules, newID func() engine.ID, own builder.OwnEntry) (rules, schema.Skill, error) {
	field := engine.Pick{Key: cmp.Or(own.Kind.Key, engine.Key(newID())), Name: own.Kind.Label}
	return schema.InventSkill(r, engine.Key(newID()), field, own.Name, own.Summary)
}
