package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// WriteLine puts the conditions of a typed line on a character or the scene, outside any roll, and logs what became of them.
// A name alone adds a level, a number sets the rating, and the name of something that was kept brings it back.
func WriteLine(g Group, holder engine.ID, line string) (Group, error) {
	return writePhrases(g, holder, readLine(g, line))
}

// WriteOwnLine is [WriteLine] for a player, whose line reaches only their own character.
func WriteOwnLine(g Group, who engine.ID, line string) (Group, error) {
	c, _ := g.Character(who)
	phrases := readLine(Group{Rules: g.Rules, Characters: []Character{c}}, line)
	return writePhrases(g, who, engine.AllEdited(phrases, func(p *phrase) {
		if p.on != "" && !answersTo(c.Title(), p.on) {
			p.name += " on " + p.on
		}
		p.on = onUsualHolder
	}))
}

// onUsualHolder keeps a phrase from raising its namesake anywhere else. No line can hold it.
const onUsualHolder = "\n"

func writePhrases(g Group, usual engine.ID, phrases []phrase) (Group, error) {
	if HolderName(g, usual) == "" {
		return g, errGone
	} else if len(phrases) == 0 {
		return g, engine.Refuse("Type a condition, such as “High ground” or “Fatigued 3”.")
	}
	w := &writing{g: g, change: &Change{}}
	var told []string
	var last phrase
	for _, p := range phrases {
		if i := w.g.Table.keptIndex(p.name); i >= 0 && p.on == "" {
			told = append(told, w.g.Table.Kept[i].Name+" is back.")
			if w.g = bringBack(w.g, i); !p.rated {
				continue
			}
		} else if present := holderNamed(w.g, p.name); p.on == "" && samePerson(HolderName(w.g, present), p.name) {
			return g, engine.Refuse("%s is here already. To give them a condition, type “Tired 1 on %[1]s”.", HolderName(w.g, present))
		}
		if someone, found := newcomerIn(w.g, p); found && usual == SceneID {
			entered, err := w.enter(someone)
			if told = append(told, entered); err != nil {
				return g, err
			}
			continue
		}
		var holder engine.ID
		last, holder = w.place(p, usual, Landing{})
		if err := w.write(last, holder); err != nil {
			return g, err
		}
	}
	told = append(told, sentence(w.describe("")))
	if typed := phrases[len(phrases)-1].name; engine.Join("", told...) == "" {
		return g, engine.Refuse("That changes nothing: %s is there already.%s", last.name,
			words.If(typed != last.name, " For a new condition, put “"+typed+"” in quotes."))
	}
	return recordLasting(g, w.g, false).Logging(engine.Join(" ",
		append(told, engine.Map(newDownfalls(g, w.g), Downfall.Sentence)...)...)), nil
}

// enter brings in someone whom the line names, and words that.
func (w *writing) enter(someone Foe) (string, error) {
	if someone.Bystander {
		entered, err := AddPerson(w.g, someone.Name)
		w.g.Table = entered.Table
		return entered.Log.Latest(), err
	}
	entered, err := PutFoe(w.g, someone)
	w.g.Table = entered.Table
	return fmt.Sprintf("%s enters the scene, as a foe with health %d.", someone.Name, someone.Pool), err
}

// write sets one phrase down as the table says it.
func (w *writing) write(p phrase, holder engine.ID) error {
	if holder == "" {
		return engine.Refuse("%s", w.change.Wants)
	}
	now, rules := w.rating(p, holder), w.g.Rules
	conditions := ConditionsOf(w.g, holder)
	at := Ref{Name: p.name, Note: p.note}.index(conditions)
	named := Condition{Name: p.name}
	if at >= 0 {
		named = conditions[at]
	}
	_, stage, _ := rules.StageOf(named)
	_, isCharacter := w.g.Character(holder)
	switch {
	case !p.rated:
		w.land(p, holder, Landing{Does: Raise}, 1)
	case p.moves != "":
		w.land(p, holder, Landing{Does: p.moves}, p.rating)
	case p.more && p.rating <= now:
		w.land(p, holder, Landing{Does: Raise}, p.rating)
	case p.rating < now:
		w.land(p, holder, Landing{Does: Lower}, now-p.rating)
	case p.rating > MaxRating && !stage.onLadder() && !rules.NamedWound(named) && w.counter(p, holder) < 0:
		return engine.Refuse("A condition is rated from 1 to %d.", MaxRating)
	case stage.onLadder() && at < 0 && p.rating > 0 && p.rating <= MaxRating && isCharacter && !rules.Delvers:
		// A step that is named with its rating is that step, whatever comes before it.
		w.touch(holder)
		w.g = withConditions(w.g, holder, engine.With(conditions, stage.At(p.rating)))
	default:
		w.land(p, holder, Landing{Does: Raise}, p.rating-now)
	}
	return nil
}

// AddAutomatic adds an automatic stake from a typed line. It lands if it has a rating or names
// a condition that the table knows; any other line is only told.
func AddAutomatic(g Group, line string) (Group, error) {
	line = strings.TrimSpace(line)
	known := slices.Concat(namesInPlay(g), CommonHarms(g.Rules))
	lands := slices.ContainsFunc(readLine(g, line), func(p phrase) bool {
		_, _, clustered := g.Rules.StageOf(Condition{Name: p.name})
		return p.rated && !strings.HasSuffix(p.name, " by") || clustered || engine.HasName(known, p.name)
	})
	if lands {
		return PutAutomatic(g, -1, Automatic{Name: line, Lands: Landing{Line: line}})
	}
	return PutAutomatic(g, -1, Automatic{Wording: line, Lands: Landing{Does: Narrate}})
}
