package sheet

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Filled applies what was changed on a sheet to the character that it was made from.
func Filled(rules schema.Rules, c schema.Character, f *form.Form) schema.Character {
	c.Profile = f.Profile(c.Profile)
	if f.Take(cuesField) {
		cues := engine.Map(strings.Split(f.Value(cuesField), "\n"), func(cue string) string {
			return strings.TrimSpace(withoutBullet(cue))
		})
		c.Cues = engine.Where(cues, func(cue string) bool { return cue != "" })
	}
	if f.Take(languagesField) {
		c.Languages = form.List(f.Value(languagesField))
	}
	if f.Take(descentField) {
		c.Descent = form.ParsePick(rules.AllBackgrounds(), f.Value(descentField))
	}
	f.Text(coinField, &c.Coin)
	f.Ticks(luckList, &c.LuckSpent)
	f.Ticks(featPointList, &c.FeatPointsSpent)
	f.Ticks(damageList, &c.Damage)
	c.Backgrounds = readBackgrounds(rules, c.Backgrounds, f)
	c.Fields = readFields(rules, c.Fields, f)
	c.Conditions = readWounds(rules, c.Conditions, readConditions(rules, c.Conditions, f), f)
	c.Notes = f.Notes(c.Notes)
	return schema.Resolve(rules, c)
}

func withoutBullet(line string) string {
	for _, bullet := range []string{"•", "- ", "* ", "– "} {
		line = strings.TrimPrefix(strings.TrimSpace(line), bullet)
	}
	return line
}

func readBackgrounds(rules schema.Rules, sent []schema.BackgroundPick, f *form.Form) []schema.BackgroundPick {
	// Those on offer come first, since a withdrawn one may share a name with one of them.
	catalogue := slices.Concat(engine.Catalogue[schema.Background](offeredBackgrounds(rules)), rules.AllBackgrounds())
	picks := form.Padded(f, backgroundList, sent)
	for i := range picks {
		if typed, changed := f.PickText(backgroundList.Row(i)); changed {
			picks[i].Pick = form.ParsePick(catalogue, typed)
		}
	}
	return form.Trimmed(picks, sent, func(b schema.BackgroundPick) bool { return b.Pick == engine.Pick{} })
}

// cutRating takes a rating off the end of a name: "Hurt 2".
func cutRating(typed string) (name string, rating int) {
	plain := engine.Narrow(typed)
	at := strings.LastIndexAny(strings.TrimSuffix(plain, ")"), " :(")
	last := strings.Trim(plain[at+1:], "()")
	if at <= 0 || len(last) != 1 || last[0] < '1' || last[0] > '0'+schema.MaxRating {
		return typed, 0
	}
	return strings.TrimRight(plain[:at], " :"), int(last[0] - '0')
}

// readName takes a block's name, with the rating after it unless the box gives another.
func readName(f *form.Form, row page.FieldName, rating *int) (name string, changed bool) {
	f.Number(row.Part(ratingPart), rating)
	if !f.Take(row) {
		return "", false
	}
	name, after := cutRating(f.Value(row))
	if after == 0 || *rating != 0 && *rating != after && f.Take(row.Part(ratingPart)) {
		return f.Value(row), true
	}
	*rating = after
	return name, true
}

var plainBrackets = strings.NewReplacer(" （", " (", "（", " (", "）", ")")

func readConditions(rules schema.Rules, sent []schema.Condition, f *form.Form) []schema.Condition {
	// Empty gear lines and empty blocks are numbered alike, so each kind adds to its own list.
	gear := form.Padded(f, gearList, sent)
	for i := range gear {
		if row := gearList.Row(i); f.Take(row) {
			label, noted := f.Value(row), ""
			if name, rest, found := strings.Cut(plainBrackets.Replace(label), " ("); found && strings.HasSuffix(rest, ")") {
				label, noted = name, strings.TrimSuffix(rest, ")")
			}
			item := renamed(gear[i], label)
			if name, rating := cutRating(label); gear[i].Rating > 0 && rating > 0 {
				item = renamed(gear[i], name)
				item.Rating = rating
			}
			item.Gear = true
			gear[i] = withNote(item, noted)
		}
	}
	conditions := form.Padded(f, conditionList, gear[:len(sent)])
	for i := range conditions {
		conditions[i] = readCondition(rules, conditions[i], conditionList.Row(i), f)
	}
	return form.Trimmed(append(conditions, gear[len(sent):]...), sent, func(c schema.Condition) bool { return engine.Blank(c.Name) })
}

func readCondition(rules schema.Rules, c schema.Condition, row page.FieldName, f *form.Form) schema.Condition {
	rating, before := c.Rating, c
	if name, changed := readName(f, row, &rating); changed {
		c = renamed(c, name)
		if !engine.SameName(name, before.Name) {
			c.Gear = !rules.UnratedGear() && !isCondition(rules, name) && (before.Gear || before.Name == "")
		}
	}
	c.Rating = rating
	noteChanged := f.Take(row.Part(notePart))
	if noteChanged || c.Name != before.Name {
		c = withNote(c, f.Value(row.Part(notePart)))
	}
	if noteChanged && engine.Blank(c.Name) && note(c) != "" {
		f.Keep("A condition's note", note(c), "has no name above it")
	}
	return c
}

// renamed keeps what a sheet does not show of a condition only while it is the same one.
func renamed(c schema.Condition, name string) schema.Condition {
	if !engine.SameName(c.Name, name) {
		c = schema.Condition{}
	}
	c.Name = name
	return c
}

// isCondition tells a state from gear where the two share their blocks: it is one if the rules know its name.
func isCondition(rules schema.Rules, name string) bool {
	_, _, staged := rules.StageOf(schema.Condition{Name: name})
	return staged || slices.ContainsFunc(rules.AllStakes(), func(stake schema.Stake) bool {
		return stake.Condition != "" && engine.SameName(stake.Condition, name)
	})
}

// withNote reads what [note] writes.
func withNote(c schema.Condition, typed string) schema.Condition {
	c.Quality, c.Note = schema.Ordinary, typed
	first, rest, _ := strings.Cut(strings.Replace(typed, "；", ";", 1), ";")
	for _, quality := range []schema.Quality{schema.Shoddy, schema.Fine} {
		if c.Gear && engine.SameName(first, quality.Title()) {
			c.Quality, c.Note = quality, strings.TrimSpace(rest)
		}
	}
	return c
}
