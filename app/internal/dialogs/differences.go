package dialogs

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/search"
)

// differences names the characters whose sheets are not as they are at present.
func differences(backup, present game.File) string {
	sheets := func(file game.File) map[string]string {
		texts := map[string]string{}
		for _, c := range file.Characters() {
			texts[kit.Brief(c.Name)] += c.Text()
		}
		return texts
	}
	then, now := sheets(backup), sheets(present)
	var changed, onlyThen, onlyNow []string
	for name, text := range then {
		if today, ok := now[name]; !ok {
			onlyThen = append(onlyThen, name)
		} else if today != text {
			changed = append(changed, name)
		}
	}
	for name := range now {
		if _, ok := then[name]; !ok {
			onlyNow = append(onlyNow, name)
		}
	}
	say := func(lead string, names []string) string {
		if len(names) == 0 {
			return ""
		}
		return lead + firstFew(search.Sorted(names, func(name string) string { return name })) + "."
	}
	told := page.Join(" ", say("Changed since: ", changed), say("Gone since: ", onlyThen), say("Added since: ", onlyNow))
	return cmp.Or(told, "Every sheet is as it is now.")
}
