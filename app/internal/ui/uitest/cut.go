package uitest

import "github.com/tentfold/tentfold/app/internal/ui/kit"

// SeeNothingCut fails for each text that lacks the room to show whole.
func (u *User) SeeNothingCut(where string) {
	u.Helper()
	for _, text := range All[*kit.Text](u) {
		if text.Cut() {
			u.Errorf("%s at %v: %q is cut short", where, u.Window.Canvas().Size(), text.Text())
		}
	}
}
