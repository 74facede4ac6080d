package app

import (
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
)

// inviting is a guide with Isolde Prewitt in the window, who has asked for her player on loopback.
func inviting(t *testing.T) (u *user, link string) {
	u = firstRun(t, fixture("rosette"))
	u.Click("Menu", "Open in my browser")
	return u, u.viewed[0]
}

// meanwhile keeps the window answering while a player does something.
func (u *user) meanwhile(act func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		act()
	}()
	webtest.Await(u, "the player is answered", func() bool {
		u.Settle()
		select {
		case <-done:
			return true
		default:
			return false
		}
	})
	u.Settle()
}

func (u *user) seatIsolde(link string) *webtest.Visitor {
	v := webtest.NewVisitor(u, nil)
	v.Get(link)
	v.Press("Isolde Prewitt")
	u.Settle()
	return v
}

func TestAPlayersStepLeavesTheGuideTypingAndIsUndoneByName(t *testing.T) {
	u, link := inviting(t)
	v := u.seatIsolde(link)
	u.Fill("Player", "Sa")
	u.meanwhile(func() { v.Press("Raise Isolde Prewitt Stress") })
	if u.rosette().Characters[0].Marks.Stress != 1 {
		t.Fatal("the tap was not saved")
	}
	u.See("Undo: Sa: ")
	u.Type("m")
	if got := u.rosette().Characters[0]; got.Player != "Sam" || u.app.shell.place.Tab != "Characters" {
		t.Errorf("the guide typed %q, and is on %s", got.Player, u.app.shell.place.Tab)
	}
	u.Click("Undo", "Undo")
	v.Reload()
	v.See("undid your step")
}

func TestARequestForACharacterIsGrantedWithOneClickAndTakesNoKeys(t *testing.T) {
	u, link := inviting(t)
	u.seatIsolde(link)
	u.Fill("Player", "Sa")
	other := webtest.NewVisitor(t, nil)
	other.Get(link)
	other.Press("Ask for Isolde Prewitt")
	u.See("Another phone asks to play Isolde Prewitt.")
	u.Type("m")
	u.Click("Hand over")
	if page := other.Get("/"); page.URL.Path != "/play" || u.Field("Player").Value() != "Sam" {
		t.Errorf("the player is at %s, and the guide typed %q", page.URL, u.Field("Player").Value())
	}
}

func TestARestartListensOnlyOnceTheGuideLetsThePlayersBackIn(t *testing.T) {
	u, link := inviting(t)
	v := u.seatIsolde(link)
	u.restart()
	v.Client.CloseIdleConnections()
	if response, err := v.Client.Get(link); err == nil {
		t.Fatalf("something listens unasked: %s", response.Status)
	}
	u.Click("Let them back in")
	v.Reload()
	v.See("My sheet")

	u.Click("Menu", "New group…")
	u.app.groups.Open([]string{fixture("schema")})
	v.Client.CloseIdleConnections()
	if response, err := v.Client.Get(link); err == nil {
		t.Errorf("a group that was closed is still served: %s", response.Status)
	}
}

func TestLeavingAGroupWithPlayersAtItSaysThatTheyAreCutOff(t *testing.T) {
	u := firstRun(t, fixture("schema"))
	other := u.app.shown()
	u.restart(fixture("rosette"))
	u.Click("Menu", "Open in my browser")
	u.seatIsolde(u.viewed[0])
	u.app.groups.Open([]string{other.Path()})
	u.See("The phones are cut off")
}

func TestWithNoNetworkTheGuideIsToldWhatToDo(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Play", "Invite players")
	if u.See("on no network", "hotspot"); u.app.phones != nil {
		t.Error("a server was made")
	}
}

func TestTheInvitationScansAsItsLinkInTheDarkThemeToo(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.adapters = []web.Adapter{{Name: "Wi-Fi", Address: web.Loopback}}
	u.Click("Menu", "Settings…", "Dark")
	u.Press(escape)
	u.Click("Play", "Invite players")
	link, _ := u.app.phones.Link()
	u.See(strings.TrimPrefix(link, "http://"))
	path := filepath.Join(t.TempDir(), "invitation.png")
	file, _ := os.Create(path)
	if err := png.Encode(file, u.Screenshot()); err != nil || file.Close() != nil {
		t.Fatal(err)
	}
	if scanned, err := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", path).Output(); strings.TrimSpace(string(scanned)) != link {
		t.Errorf("%s scans as %q, %v", link, scanned, err)
	}
	// zbarimg reads a code with no border, which a phone may not.
	code := kit.NewQR(1)
	code.Set(link)
	for i := range 5 {
		if white := color.GrayModel.Convert(code.Image().At(i, i)) == (color.Gray{Y: 255}); white != (i < 4) {
			t.Errorf("module %d of the diagonal is white: %t", i, white)
		}
	}

	u.seatIsolde(link)
	u.See("Isolde Prewitt")
	u.Click("Stop")
	if u.app.phones != nil {
		t.Error("Stop left the server")
	}
}

func TestTheGuideFollowsABuilderAndAnswersItsRequests(t *testing.T) {
	u, link := inviting(t)
	v := u.seatIsolde(link)
	u.Fill("Player", "Sa")
	propose := func(name string) {
		v.Follow("Choose Resource", "Make up your own")
		v.Answer("Ask to take your own", name, "It hums near gold.", "Common")
	}
	u.meanwhile(func() {
		v.Follow("Edit, spend XP")
		v.Press("Keep Quirk 1", "Whistles")
		propose("Dowsing Rod")
		propose("Magic Ring")
		v.Follow("Choose Superlative", "Silver Tongue")
		v.Press("Ask to take it anyway")
	})
	u.Type("m")
	if c := u.rosette().Characters[0]; c.Player != "Sam" || u.Entry("Quirk 1").Text != "Whistles" || len(u.rosette().Rules.Entries) > 0 {
		t.Fatalf("before any answer: %+v", c)
	}
	u.See("Dowsing Rod", "It hums near gold.", "1 of 3")
	u.Click("Agree, and give it effects…")
	if name := u.Entry("Name").Text; name != "Dowsing Rod" {
		t.Errorf("the editor is on %q", name)
	}
	u.Press(escape)
	u.Click("Decline", "Agree")
	v.Reload()
	v.See("Declined: to take a home-made Resource, Magic Ring", "Dowsing Rod", "Silver Tongue", "Agreed at the table")
	if group := u.rosette(); len(group.Waiting()) > 0 || len(group.Rules.Entries) != 1 {
		t.Errorf("these wait: %v, and these were made: %v", group.Waiting(), group.Rules.Entries)
	}
}

func TestTheTableWindowSaysWhoIsReadyWhileAPartyIsMade(t *testing.T) {
	u, link := inviting(t)
	u.app.openTV()
	v := webtest.NewVisitor(t, nil)
	u.meanwhile(func() {
		v.Get(link)
		v.Press("New character")
		v.Press("Keep Name", "Bo")
		v.Press("Keep Your bond,", "rivals")
		v.Press("Tie 1 with Isolde Prewitt")
	})
	u.seesOnTV("Who is ready: 1 of 2", "waits for Isolde Prewitt")
	if name := u.Entry("Name").Text; name != "Isolde Prewitt" {
		t.Errorf("the guide's form has turned to %q", name)
	}
}

func TestUndoInAPickerLeavesAPlayersStepAlone(t *testing.T) {
	u, link := inviting(t)
	v := u.seatIsolde(link)
	u.Click("New character", "Choose Superlative")
	u.Type("Silver Tongue")
	u.Click("Take")
	u.meanwhile(func() { v.Press("Raise Isolde Prewitt Stress") })
	u.undo()
	u.See("A player has changed something since")
	if all := u.rosette().Characters; all[0].Marks.Stress != 1 || len(all[1].Traits) != 1 {
		t.Errorf("the characters are %+v", all)
	}
}
