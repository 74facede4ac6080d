package dialogs

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

// mention is for what happens unasked: it takes neither the keyboard nor the screen until the user wants the details.
func (g *Groups) mention(title, details string, actions ...kit.Action) {
	g.Say(title+".", kit.Action{Label: "Details", Do: func() { g.Tell(title, details, actions...) }})
}

// TellOfSave says that a save had to move another version of a group's file out of the way, if it had.
func (g *Groups) TellOfSave(path string, status store.Status) {
	beside := filepath.Base(status.SetAside)
	switch {
	case status.SetAside == "":
	case status.Unreadable:
		g.mention("This group's file was damaged, and is saved again", fmt.Sprintf("Something left %s in a state that Tentfold "+
			"cannot read. What was there is now beside it, as %s.", path, beside))
	default:
		g.mention("Something that you changed was changed elsewhere too", fmt.Sprintf("Another program, or another Tentfold, "+
			"changed %s while it was open here. Where you both changed the same thing, yours stands. "+
			"Nothing is lost: that version is now beside it, as %s.", path, beside),
			kit.Action{Label: "Open that version", Do: func() { g.Open([]string{status.SetAside}) }}, kit.Action{Label: "Carry on here"})
	}
}

// TellOfChange says what came of another program's writing to a group's file.
func (g *Groups) TellOfChange(group library.Group, change library.Change) {
	switch change {
	case library.Taken:
		if warnings := group.TakeNotices().Warnings; len(warnings) > 0 {
			g.mention("This group was changed elsewhere, and part of it was not understood", wordWarnings(group, warnings))
			return
		}
		g.Remark("This group was changed elsewhere, and now has that change too.")
	case library.Newer:
		g.mention("This group's file is now from a newer Tentfold", group.Path()+" has been saved in a format that this version "+
			"cannot read, so it is left alone. Update Tentfold to open it.\n\nWhat you see is the group as it was. "+
			"To go on changing that, save it somewhere else.",
			kit.Action{Label: "Save somewhere else…", Do: func() { g.SaveElsewhere(group) }}, kit.Action{Label: "Close"})
	}
}

// TellOfNotices passes on what was found in reading a group's file, once.
func (g *Groups) TellOfNotices(group library.Group) {
	notices := group.TakeNotices()
	switch {
	case notices.LostHistory != nil:
		g.Say("The group is whole, but its history starts afresh: " + notices.LostHistory.Error() + ".")
	case notices.ChangedElsewhere:
		g.Say("This group was changed elsewhere. Undo brings back your version.",
			kit.Action{Label: "Backups", Do: func() { g.ShowBackups(group) }})
	}
	if len(notices.Warnings) > 0 {
		g.Tell("Part of this group was not understood", wordWarnings(group, notices.Warnings))
	}
}

func wordWarnings(group library.Group, warnings []file.Fault) string {
	lines := engine.Map(warnings, func(warning file.Fault) string { return group.Path() + ": " + warning.Error() })
	return strings.Join(lines, "\n") + "\n\nThe file as it is now goes to the backups before it is rewritten."
}

// ShowRescued opens what an earlier run had to rescue, and says so once.
func (g *Groups) ShowRescued() {
	rescued := g.Library.TakeRescued()
	if len(rescued) == 0 {
		return
	}
	g.Open(rescued)
	g.Tell("Your last changes were rescued", "When Tentfold closed, it could not write to the usual file. "+
		"The whole group, with those changes, is open now. "+
		"The older one is still in the list of your groups, if its file can be reached.\n\n"+
		strings.Join(rescued, "\n"))
}

// SaveElsewhere moves a group to a new file, for when its own cannot be written.
func (g *Groups) SaveElsewhere(group library.Group) {
	g.Files.askWhere("Save this group somewhere else", group.Title(), store.Ending, func(folder, name string) {
		if err := g.Library.SaveElsewhere(group, folder, name); err != nil {
			g.Tell("The group could not be saved there", err.Error())
			return
		}
		g.Show(group, ui.Place{})
		g.Say("This group is now kept in " + group.Path())
	})
}
