package schema

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tentfold/tentfold/engine"
)

// phrase is one condition of a typed line, such as "Slander (sold secrets) 1 on Lord Amar".
type phrase struct {
	name, note string
	// on names whoever is to hold it, if the line says.
	on     string
	rating int
	rated  bool
	// moves is set if the rating has a sign, and so counts the levels to add or take away.
	moves Effect
	// more marks one that asks for more of a known condition, and so never lowers it.
	more bool
	// quoted marks a name that is meant as it stands, and not as a part of another.
	quoted bool
}

var (
	quotes           = strings.NewReplacer("“", "", "”", "", `"`, "")
	quotedText       = regexp.MustCompile(`["“][^"“”]+["”]`)
	andAfterOne      = regexp.MustCompile(`(\d),?\s+and\s+`)
	phraseInLine     = regexp.MustCompile(`(?:\([^)]*\)|[^,;\n])+`)
	noteInPhrase     = regexp.MustCompile(`\(([^)]*)\)`)
	ratedPhrase      = regexp.MustCompile(`(?i)^(.+?):? (?:at (one|two|three)|(?:at |x|×|([-+−]))?(1?\d))(?: (?:on|against)(?: (.+))?)?$`)
	ratingInBrackets = regexp.MustCompile(`\((\d)\)`)
	announcement     = regexp.MustCompile(`(?i)^.* the condition `)
	saidPhrase       = regexp.MustCompile(`(?i)^(?:you(?:['’]re| are| get| take| gain| become) )?(.+?) (\d)( .+)?$`)
	onWhom           = regexp.MustCompile(`(?i)^ (?:on|against)\b`)
	heldPhrase       = regexp.MustCompile(`^(.+) (?:on|against) (.+)$`)
	signs            = map[string]Effect{"+": Raise, "-": Lower, "−": Lower}
	moreOf           = regexp.MustCompile(`(?i)^(?:(?:even|still|yet|much|far|some|a bit|a little|a lot) )?(?:more|further|greater) (.+)$`)
	ratingWords      = map[string]int{"one": 1, "two": 2, "three": 3}
)

// readLine splits a typed line into its conditions.
func readLine(g Group, line string) (phrases []phrase) {
	line = engine.Narrow(line)
	quoted := quotedText.FindAllString(line, mostPhrases)
	line = andAfterOne.ReplaceAllString(quotes.Replace(line), "$1, ")
	for _, text := range atMost(phraseInLine.FindAllString(line, -1), mostPhrases) {
		p := notedPhrase(text)
		if !engine.HasName(namesInPlay(g), p.name) {
			p = p.withRating(g).withHolder(g)
		}
		p.quoted = slices.ContainsFunc(quoted, func(text string) bool { return strings.Contains(text, p.name) })
		if known := raisedBy(g, p.name); known != "" {
			p.name, p.more = known, true
		}
		if p.name != "" {
			p.name = engine.Capitalised(p.name)
			phrases = append(phrases, p)
		}
	}
	return phrases
}

// notedPhrase takes what is in brackets for a note, unless it is a rating.
func notedPhrase(text string) (p phrase) {
	text = ratingInBrackets.ReplaceAllString(text, " $1 ")
	if note := noteInPhrase.FindStringSubmatch(text); note != nil {
		p.note, text = strings.TrimSpace(note[1]), strings.Replace(text, note[0], " ", 1)
	}
	p.name = strings.TrimRight(strings.Join(strings.Fields(text), " "), ". ")
	p.name = announcement.ReplaceAllString(p.name, "")
	return p
}

// withRating takes the number off the name. Only a condition that the table knows is picked out of a longer sentence.
func (p phrase) withRating(g Group) phrase {
	said := saidPhrase.FindStringSubmatch(p.name)
	if said != nil && engine.HasName(knownNames(g), said[1]) && !onWhom.MatchString(said[3]) {
		p.name, p.note = said[1]+" "+said[2], engine.Join(" ", p.note, strings.TrimSpace(said[3]))
	}
	parts := ratedPhrase.FindStringSubmatch(p.name)
	if parts == nil {
		return p
	}
	number, _ := engine.WholeNumber(parts[4])
	p.name, p.rating, p.rated, p.on = parts[1], number+ratingWords[strings.ToLower(parts[2])], true, parts[5]
	p.moves = signs[parts[3]]
	return p
}

// withHolder takes off the name whoever is to hold it: "Tired on Amar", "Amar: Tired", or "Slander Amar".
func (p phrase) withHolder(g Group) phrase {
	if engine.HasName(namesInPlay(g), p.name) {
		return p
	}
	verb, object, _ := strings.Cut(p.name, " ")
	who, what, labelled := strings.Cut(p.name, ": ")
	switch at := heldPhrase.FindStringSubmatch(p.name); {
	case p.on != "":
	case at != nil && namesSomeone(g, at[2]):
		p.name, p.on = at[1], at[2]
	case labelled && (holderNamed(g, who) != "" || g.Table.keptIndex(who) >= 0 || g.Rules.slur(what) != ""):
		p.name, p.on = what, who
	case object != "" && g.Rules.slur(verb) != "" && namesSomeone(g, object):
		p.name, p.on = verb, object
	}
	p.name = cmp.Or(g.Rules.slur(p.name), p.name)
	return p
}

// slur is the name of the condition, such as Slander, that a word says is done to someone. It is "" for any other word.
func (r Rules) slur(word string) string {
	for _, name := range []string{word, strings.TrimSuffix(word, "ed")} {
		if _, stage, _ := r.StageOf(Condition{Name: name}); stage.Role == Apart {
			return stage.Name
		}
	}
	return ""
}

func knownNames(g Group) []string { return slices.Concat(namesInPlay(g), namesInRules(g.Rules)) }

// raisedBy is the name that "more approval" or "even more stuffed" asks for more of. It is "" if none fits, or several do.
func raisedBy(g Group, text string) string {
	parts := moreOf.FindStringSubmatch(text)
	if parts == nil {
		return ""
	}
	inPlay, wanted := namesInPlay(g), bareName(parts[1])
	if engine.HasName(inPlay, text) {
		return ""
	}
	known := knownNames(g)
	if i := slices.IndexFunc(known, func(name string) bool { return bareName(name) == wanted }); i >= 0 {
		return known[i]
	}
	fitting := engine.Where(inPlay, func(name string) bool { return hasWords(name, wanted) })
	if fitting = slices.CompactFunc(fitting, engine.SameName); len(fitting) == 1 {
		return fitting[0]
	}
	return ""
}

func namesInRules(r Rules) []string {
	return slices.Concat(CommonHarms(r), engine.Map(r.Starters(), func(s Stage) string { return s.Name }))
}

// namesSomeone tells "Slander on Lord Amar" from "Set on fire".
func namesSomeone(g Group, name string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(name, "the "))
	return unicode.IsUpper(first) || holderNamed(g, name) != "" || g.Table.keptIndex(name) >= 0
}

// namesInPlay lists the conditions, issues and counters on the table, and what is kept.
func namesInPlay(g Group) []string {
	names := engine.Map(g.Table.Counters, func(c Counter) string { return c.Name })
	for _, holder := range slices.Backward(conditionHolders(g)) {
		names = append(names, engine.Map(ConditionsOf(g, holder), func(c Condition) string { return c.Name })...)
	}
	return append(names, engine.Map(g.Table.Kept, func(f Foe) string { return f.Name })...)
}

// CompleteLine finishes the name that a line ends in, from any word of one that is in play, at stake or in the rules.
func CompleteLine(g Group, line string) string {
	const fewestLetters = 2
	start := strings.LastIndexAny(line, ",;") + 1
	known := namesInPlay(g)
	for _, a := range g.Table.Roll.Automatic {
		known = append(known, engine.Map(readLine(g, a.Lands.Line), func(p phrase) string { return p.name })...)
	}
	known = append(known, namesInRules(g.Rules)...)
	if on := strings.LastIndex(line, " on "); on >= start {
		start = on + len(" on ")
		known = engine.Map(conditionHolders(g), func(holder engine.ID) string { return HolderName(g, holder) })
		known = append(known, engine.Map(g.Table.Kept, func(f Foe) string { return f.Name })...)
	}
	begun := strings.TrimLeft(line[start:], " ")
	typed := bareName(begun)
	if utf8.RuneCountInString(typed) < fewestLetters || engine.HasName(known, begun) || quotes.Replace(begun) != begun {
		return line
	}
	// Short names are often a letter apart, and so are numbered ones.
	const fewestForSlip = 8
	mayBeSlip := len(typed) >= fewestForSlip && len(typed)-strings.LastIndex(typed, " ") > len(" 10")
	for _, fits := range []func(name string) bool{
		func(name string) bool { return bareName(name) == typed },
		func(name string) bool { return strings.HasPrefix(bareName(name), typed) },
		func(name string) bool { return strings.Contains(bareName(name), " "+typed) },
		func(name string) bool { return mayBeSlip && engine.OneSlipApart(typed, bareName(name)) },
	} {
		if i := slices.IndexFunc(known, fits); i >= 0 {
			return strings.TrimSuffix(line, begun) + known[i]
		}
	}
	return line
}
