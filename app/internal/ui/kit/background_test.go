package kit_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
)

// typist has a field whose text is echoed by work behind the typing.
func typist(t *testing.T, lull time.Duration) (u *uitest.User, echo *kit.Text) {
	u, echo = uitest.NewUser(t), kit.Body.Line("")
	threads := u.Threads()
	threads.Pause = lull
	u.Window = kit.NewWindow(test.NewTempApp(t).NewWindow(""), fyne.NewSize(300, 200), threads)
	t.Cleanup(u.Window.Close)
	u.Window.SetScreen(kit.Column(echo, kit.NewEntry("Name", "", func(text string) {
		u.Window.BehindTyping(func() func() { return func() { echo.SetText(text) } })
	})))
	u.Fill("Name", "a")
	return u, echo
}

func TestWorkBehindTypingShowsWithTheNextLetter(t *testing.T) {
	u, echo := typist(t, time.Hour)
	before := echo.Text()
	u.Type("b")
	if before != "" || echo.Text() != "a" {
		t.Errorf("the echo was %q and then %q", before, echo.Text())
	}
}

func TestWorkBehindTypingShowsOnceTheTypingStops(t *testing.T) {
	u, echo := typist(t, 50*time.Millisecond)
	u.Type("b")
	for deadline := time.Now().Add(time.Minute); echo.Text() != "ab"; u.Settle() {
		time.Sleep(time.Millisecond)
		if time.Now().After(deadline) {
			t.Fatalf("the echo stays %q", echo.Text())
		}
	}
}
