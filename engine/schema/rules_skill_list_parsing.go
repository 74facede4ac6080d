package schema

import (
	"encoding/csv"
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

func parseSkillList(text string, known engine.Catalogue[Field]) (lines []skillLine, err error) {
	count, open := 0, -1
	for i, typed := range strings.Split(text, "\n") {
		typed = strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(typed), "-*•"))
		if typed == "" {
			continue
		}
		field, rest, headed := cutField(typed, known)
		switch {
		case !headed && open < 0, headed && field == "":
			return nil, engine.Refuse("Line %d needs a field and a colon before its skills, as in “Lore: History, Law”.", i+1)
		case headed:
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
		// A line that ends in a comma or a colon goes on in the next.
		if !strings.HasSuffix(typed, ",") && !strings.HasSuffix(typed, ":") {
			open = -1
		}
	}
	if count == 0 {
		return nil, engine.Refuse("List at least one skill, as in “Lore: History, Law”.")
	}
	return lines, nil
}

// cutField splits a line at its colon. A heading in capitals gets the case of the book's fields.
func cutField(line string, known engine.Catalogue[Field]) (field, rest string, headed bool) {
	for _, own := range known {
		if rest, ok := strings.CutPrefix(line, own.Name+":"); ok && strings.Contains(own.Name, ":") {
			return own.Name, rest, true
		}
	}
	field, rest, headed = strings.Cut(line, ":")
	if !headed {
		return "", line, false
	}
	const longestInitials = 3
	field = strings.Trim(strings.TrimSpace(field), "*")
	if field == strings.ToUpper(field) && len(field) > longestInitials {
		field = cases.Title(language.Und).String(field)
	}
	return field, strings.TrimLeft(rest, "*"), true
}

func splitNames(list string) []string {
	reader := csv.NewReader(strings.NewReader(list))
	reader.TrimLeadingSpace, reader.LazyQuotes = true, true
	names, _ := reader.Read() // with lazy quotes, only an empty line fails
	return written(engine.Map(names, strings.TrimSpace))
}
