package schema

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/tentfold/tentfold/engine"
)

// mostListedSkills keeps a stray paste from becoming a list that nobody could pick from.
const mostListedSkills = 400

// skillLine is one field of a list that was typed.
type skillLine struct {
	number int
	field  string
	skills []string
}

const (
	colons = ":："
	commas = ",;，；、"
)

// UntabbedSkillList writes out the lines that were copied from a table: the first cell is the field, and the rest are its skills.
func UntabbedSkillList(text string) string {
	return strings.Join(engine.Map(strings.Split(text, "\n"), func(line string) string {
		if !strings.Contains(line, "\t") {
			return line
		}
		cells := engine.NonBlank(engine.Map(strings.Split(engine.Unbulleted(line), "\t"), strings.TrimSpace))
		if len(cells) > 1 && (!strings.ContainsAny(cells[0], colons+commas) || endsIn(cells[0], colons)) {
			return strings.TrimRight(cells[0], colons) + ": " + strings.Join(cells[1:], ", ")
		}
		return strings.Join(cells, ", ")
	}), "\n")
}

func endsIn(text, marks string) bool { return strings.TrimRight(text, marks) != text }

func parseSkillList(text string, known engine.Catalogue[Field]) (lines []skillLine, err error) {
	// open is the field that a line without one belongs to, and underHeading is set while that field's own line had no skills.
	count, open, underHeading := 0, -1, false
	for i, typed := range untitled(withColons(strings.Split(UntabbedSkillList(engine.PlainBreaks(text)), "\n")), known) {
		typed = strings.TrimSpace(strings.TrimLeft(engine.Unbulleted(typed), "-*"))
		if typed == "" {
			continue
		}
		field, rest, headed := cutField(typed, known)
		switch {
		case !headed && open < 0, headed && field == "":
			return nil, engine.Refuse("Line %d needs a field and a colon before its skills, as in “Lore: History, Law”.", i+1)
		case headed:
			underHeading = engine.Blank(rest)
			open = slices.IndexFunc(lines, func(line skillLine) bool { return engine.SameName(line.field, field) })
			if open < 0 {
				open, lines = len(lines), append(lines, skillLine{number: i + 1, field: field})
			}
		}
		for _, name := range splitNames(rest) {
			count++
			if count > mostListedSkills {
				return nil, engine.Refuse("A list holds %d skills at most.", mostListedSkills)
			}
			if !engine.HasName(lines[open].skills, name) {
				lines[open].skills = append(lines[open].skills, name)
			}
		}
		if !underHeading && !endsIn(typed, commas) {
			open = -1
		}
	}
	if count == 0 {
		return nil, engine.Refuse("List at least one skill, as in “Lore: History, Law”.")
	}
	return lines, nil
}

var (
	columnNames = regexp.MustCompile(`(?i)^\s*fields?: skills?(?: \d+)?(?:, skills?(?: \d+)?)*\s*$`)
	dashedField = regexp.MustCompile(` [-–—] `)
)

// withColons blanks a table's row of column names. In a list with no colon, it puts one after each
// heading: a line that starts with #, a plain one above a bullet, or whatever comes before a dash.
func withColons(lines []string) []string {
	lines = engine.Map(lines, func(line string) string { return columnNames.ReplaceAllString(line, "") })
	if strings.ContainsAny(strings.Join(lines, ""), colons) {
		return lines
	}
	bulleted := func(line string) bool { return engine.Unbulleted(line) != strings.TrimSpace(line) }
	for i, line := range lines {
		heading, bare := strings.TrimSpace(strings.TrimLeft(line, "# ")), engine.Unbulleted(line)
		if dash := dashedField.FindStringIndex(bare); dash != nil {
			lines[i] = bare[:dash[0]] + ": " + bare[dash[1]:]
		} else if strings.HasPrefix(line, "#") || heading != "" && !bulleted(line) && i+1 < len(lines) && bulleted(lines[i+1]) {
			lines[i] = heading + ":"
		}
	}
	return lines
}

// untitled blanks a title: a first line that names no skill, with a gap between it and the first field.
func untitled(lines []string, known engine.Catalogue[Field]) []string {
	var filled []int
	for i, line := range lines {
		if !engine.Blank(line) {
			filled = append(filled, i)
		}
	}
	if len(filled) < 2 || filled[1] == filled[0]+1 {
		return lines
	}
	_, rest, headed := cutField(lines[filled[0]], known)
	_, _, fieldFollows := cutField(lines[filled[1]], known)
	if fieldFollows && (headed && engine.Blank(rest) || !headed && !strings.ContainsAny(rest, commas)) {
		return engine.Replaced(lines, filled[0], "")
	}
	return lines
}

// cutField splits a line at its colon. A heading in capitals gets the case of the book's fields.
func cutField(line string, known engine.Catalogue[Field]) (field, rest string, headed bool) {
	for _, own := range known {
		if rest, ok := strings.CutPrefix(line, own.Name+":"); ok && strings.ContainsAny(own.Name, colons) {
			return own.Name, rest, true
		}
	}
	at := strings.IndexAny(line, colons)
	if at < 0 {
		return "", line, false
	}
	const longestInitials = 3
	field = strings.Trim(strings.TrimSpace(line[:at]), "*")
	if field == strings.ToUpper(field) && len(field) > longestInitials {
		field = cases.Title(language.Und).String(field)
	}
	return field, strings.TrimLeft(line[at:], colons+"*"), true
}

// listedName matches a name in quotation marks, or else all up to a comma that is not between brackets.
var listedName = regexp.MustCompile(
	`[\s\p{Zs}]*(?:"((?:[^"]|"")*)"|“([^”]*)”)\s*(?:[` + commas + `]|$)|((?:\([^()]*\)|（[^（）]*）|[^` + commas + `])+)`)

// splitNames reads the skills of one line. Only in a sentence, which ends in a full stop, does a bare
// "and" part the last two: elsewhere it may be in a name, as in Sword and Buckler.
func splitNames(list string) (names []string) {
	list = strings.TrimSpace(list)
	unstopped := strings.TrimRight(list, ".。")
	// The last point of initials, as in E.V.A., is no full stop.
	sentence := unstopped != list && !strings.Contains(unstopped[strings.LastIndexAny(unstopped, " ,")+1:], ".")
	if sentence {
		list = unstopped
	}
	matches := listedName.FindAllStringSubmatch(list, -1)
	for i, match := range matches {
		bare, last := strings.TrimSpace(match[3]), i == len(matches)-1
		and := strings.LastIndex(bare, " and ")
		switch {
		case bare == "":
			names = append(names, strings.ReplaceAll(match[1], `""`, `"`)+match[2])
		case last && i > 0 && strings.HasPrefix(bare, "and "):
			names = append(names, strings.TrimPrefix(bare, "and "))
		case last && sentence && and > 0 && !strings.ContainsAny(bare, "()"):
			names = append(names, bare[:and], bare[and+len(" and "):])
		default:
			names = append(names, bare)
		}
	}
	return engine.NonBlank(engine.Map(names, strings.TrimSpace))
}

// quoted puts a name in quotation marks if it would otherwise be read as something else.
func quoted(name string) string {
	if !strings.Contains(name, `"`) && slices.Equal(splitNames("A, "+name), []string{"A", name}) {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}
