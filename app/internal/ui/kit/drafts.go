package kit

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/engine"
)

// DraftName tells one dialog's draft from another's.
type DraftName string

// KeptDraft returns what was entered in a dialog when it was last closed, or else fresh.
// It is kept until [Window.DropDraft], or until the window shows another group.
func KeptDraft[T any](w *Window, name DraftName, fresh T) *T {
	if kept, ok := w.drafts[name].(*T); ok {
		return kept
	}
	if w.drafts == nil {
		w.drafts = map[DraftName]any{}
	}
	w.drafts[name] = &fresh
	return &fresh
}

// DropDraft forgets a draft, once it has been used.
func (w *Window) DropDraft(name DraftName) { delete(w.drafts, name) }

// typedText is what a field held when its dialog opened, and when Escape closed it.
type typedText struct{ field, opened, closed string }

// resumeTyping types again what Escape interrupted, if a dialog opens just as it did then. It returns what Escape is to call.
func (w *Window) resumeTyping(title string, body fyne.CanvasObject) (keep func()) {
	name := DraftName("typed in " + title)
	fields := engine.Where(fieldsIn(body), func(field *editor) bool { return !field.searches })
	texts := engine.Map(fields, func(field *editor) typedText { return typedText{field: field.name, opened: field.Text} })
	kept := *KeptDraft[[]typedText](w, name, nil)
	w.DropDraft(name)
	if slices.EqualFunc(kept, texts, func(a, b typedText) bool { return a.field == b.field && a.opened == b.opened }) {
		for i, field := range fields {
			if kept[i].closed != field.Text {
				field.Overwrite(kept[i].closed)
				// Someone who has come to type something else need not rub it out first.
				field.SelectAll()
			}
		}
	}
	return func() {
		for i, field := range fields {
			texts[i].closed = field.Text
		}
		KeptDraft(w, name, texts)
	}
}
