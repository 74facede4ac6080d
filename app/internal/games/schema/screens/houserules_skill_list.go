package screens

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

const skillListDraft kit.DraftName = "skill list"

func skillListEditor(o *ui.Options[rules]) ui.Editor {
	about := func() string { return "Science fiction, the modern world, or a list that you type or paste" }
	if o.Value.Get().Delvers {
		about = func() string { return "Type or paste the whole list" }
	}
	return ui.Editor{Title: "Skill list as text", About: about, Open: func() { editSkillList(o) }}
}

// editSkillList changes nothing until the list is used, and meanwhile says what it would change.
func editSkillList(o *ui.Options[rules]) {
	now := o.Value.Get()
	// A draft is kept only for as long as the list that it began from.
	draft := skillListDraft + kit.DraftName(now.SkillListText())
	text := bind.KeptDraft(o.Window, draft, now.SkillListText())
	starts := []schema.SkillList{{Name: "The book's", Text: rules{Delvers: now.Delvers}.SkillListText()}}
	if !now.Delvers {
		starts = append(starts, schema.SkillLists()...)
	}
	choices := engine.Map(starts, func(list schema.SkillList) bind.Choice[string] { return bind.ChoiceOf(list.Name, list.Text) })
	box := bind.Notes(text, "Skill list", "Lore: History, Law").Lines(21)
	box.Tidy = schema.UntabbedSkillList
	preview, refusal := kit.NewRows(kit.Column().Gap(10), changeRow), kit.Body.In(kit.Caution).Wrapped("")

	use := kit.Primary.Button("Use this list", func() {
		amended, _, err := o.Value.Get().WithSkillList(text.Get(), func() engine.Key { return engine.Key(o.NewID()) })
		if err == nil {
			o.CloseDialog()
			o.DropDraft(draft)
			o.Value.Put("Change the skill list", amended)
		}
	})
	cancel := kit.Plain.Button("Cancel", func() {
		o.CloseDialog()
		o.DropDraft(draft)
	})
	text.Watch(func(typed string) {
		changes, err := previewSkillList(now, typed)
		preview.Set(changes)
		use.SetRefusal(err)
		refusal.SetOrHide("")
		if err != nil {
			refusal.SetOrHide(err.Error())
		}
	})
	about := kit.Small.Wrapped("One field to a line, then a colon, then its skills between commas. Brackets mark a skill that each " +
		"player names, as (Weapon). Whatever you leave out is hidden, and stays with any character who has it.")
	// Undo brings back whatever a starting list has replaced.
	start := text
	start.Set = func(_ engine.Step, list string) {
		box.Overwrite(list)
		o.Focus(box)
	}
	starting := kit.Row(kit.Label.Line("Start from"), kit.Grow(bind.OneOf(start, "Start from", bind.Fixed(choices...)))).Gap(10)
	changes := kit.NewScroll(kit.Column(kit.Heading.Line("What changes"), refusal, preview.Box).Gap(8).Pad(12, 16))
	editing := kit.NewScroll(kit.Column(starting, box).Gap(8).Pad(10, 20))
	dialog := o.Framed(fyne.NewSize(1080, 632),
		kit.Column(kit.Title.Line("Skill list as text"), about).Inset(14, 20, 10, 20),
		kit.Panes(kit.Grow(editing), kit.Fixed(340, kit.Stack(changes).On(kit.Paper))),
		kit.Row(kit.Spacer(), cancel, use).Gap(8).Pad(12, 20),
	)
	dialog.OnCancel = func() {
		if use.Enabled() {
			o.Say("The skills are unchanged. Your edited list is kept as a draft.")
		}
	}
	o.Focus(box)
}

// listChange is one kind of change, with what it touches.
type listChange struct {
	heading string
	names   []string
}

func previewSkillList(r rules, text string) ([]listChange, error) {
	made := 0
	amended, changes, err := r.WithSkillList(text, func() engine.Key {
		made++
		return engine.Key(fmt.Sprint("preview-", made))
	})
	if err != nil {
		return nil, err
	}
	listed := engine.Where([]listChange{
		{"New fields", changes.AddedFields}, {"Fields no longer offered", changes.DroppedFields},
		{"Added", changes.Added}, {"Moved", changes.Moved}, {"No longer offered", changes.Dropped},
	}, func(change listChange) bool { return len(change.names) > 0 })
	if changes.Reordered {
		listed = append(listed, listChange{"Fields in a new order", engine.Map(amended.Fields.Offered(amended.AllFields()),
			func(f schema.Field) string { return f.Name })})
	}
	if len(listed) == 0 {
		return nil, engine.Refuse("Nothing yet: this is the list that the group has.")
	}
	return listed, nil
}

func changeRow(int) (fyne.CanvasObject, func(listChange)) {
	heading, names := kit.Strong.Line(""), kit.Small.In(kit.Ink).Wrapped("")
	return kit.Column(heading, names).Gap(2), func(change listChange) {
		heading.SetText(fmt.Sprintf("%s: %d", change.heading, len(change.names)))
		names.SetText(strings.Join(change.names, ", "))
	}
}
