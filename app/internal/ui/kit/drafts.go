package kit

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
