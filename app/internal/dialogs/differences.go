package dialogs

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// differences names the characters whose sheets are not as they are at present.
func differences(backup, present game.File) string {
	type sheet struct{ name, text string }
	sheets := func(file game.File) map[engine.ID]sheet {
		all := map[engine.ID]sheet{}
		for _, c := range file.Characters() {
			id := cmp.Or(c.ID, engine.ID(c.Name))
			all[id] = sheet{kit.Brief(c.Name), all[id].text + c.Text()}
		}
		return all
	}
	then, now := sheets(backup), sheets(present)
	var renamed, changed, onlyThen, onlyNow []string
	for id, old := range then {
		switch today, ok := now[id]; {
		case !ok:
			onlyThen = append(onlyThen, old.name)
		case today.name != old.name:
			renamed = append(renamed, old.name+" to "+today.name)
		case today.text != old.text:
			changed = append(changed, old.name)
		}
	}
	for id, today := range now {
		if _, ok := then[id]; !ok {
			onlyNow = append(onlyNow, today.name)
		}
	}
	say := func(lead string, names []string) string {
		if len(names) == 0 {
			return ""
		}
		return lead + firstFew(search.Sorted(names, func(name string) string { return name })) + "."
	}
	told := engine.Join(" ", say("Renamed since: ", renamed), say("Changed since: ", changed),
		say("Gone since: ", onlyThen), say("Added since: ", onlyNow))
	return cmp.Or(told, "Every sheet is as it is now.")
}
