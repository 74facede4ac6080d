package web_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tentfold/tentfold/app/internal/web/webtest"
)

// seated is Ada's player, on a real browser.
func seated(t *testing.T) (*laptop, *webtest.Phone) {
	t.Parallel()
	l := serve(t, 0)
	phone := webtest.NewBrowser(t).Phone(l.Link)
	phone.Tap("Ada")
	phone.See("This round")
	webtest.Await(t, "the stream opens", func() bool { return l.Server.Seats().Taken[0].Connected })
	return l, phone
}

func TestAPageFollowsTheTableAndKeepsWhatIsBeingTyped(t *testing.T) {
	l, phone := seated(t)
	if webtest.Evaluate[string](phone, "String(isSecureContext)") != "false" {
		t.Fatal("the origin is trusted, which hides what plain HTTP takes away")
	}
	phone.CheckFit()
	phone.Type("Say", "Hel")
	edit(l, func(g *group) { g.Table.Banner, g.Table.Number = []string{"A storm is coming"}, 1 })
	phone.See("A storm is coming")
	phone.Do(chromedp.KeyEvent("lo" + kb.Enter))
	webtest.Await(t, "the line is said once, and the field emptied",
		func() bool { return who(l, "ada").Said == "Hello" && phone.Value("Say") == "" })
	if spoken := webtest.Evaluate[string](phone, "document.getElementById('spoken').textContent"); spoken != "Round 1" {
		t.Errorf("a screen reader heard %q", spoken)
	}
}

func TestADoubleTapActsOnce(t *testing.T) {
	l, phone := seated(t)
	phone.Place("Score")
	webtest.Evaluate[bool](phone, "(b => (b.click(), b.click(), true))(document.querySelector('#now button'))")
	phone.Tap("Ready")
	if got := who(l, "ada"); got.Score != 1 || !got.Ready {
		t.Errorf("got %+v", got)
	}
}

func TestTheSecondHalfOfADoubleTapFollowsNoLink(t *testing.T) {
	_, phone := seated(t)
	phone.Place("Score")
	// The events are made in the page, since a busy machine could not time two touches.
	followed := webtest.Evaluate[[]bool](phone, `[document.querySelector('#now button'), document.querySelector('nav a')].map(control => {
		control.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
		return control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX: 50, clientY: 50 }));
	})`)
	if !slices.Equal(followed, []bool{true, false}) {
		t.Errorf("of two taps on one spot, these were let through: %v", followed)
	}
}

func TestNothingMovesUnderAFinger(t *testing.T) {
	l, phone := seated(t)
	x, y := phone.Place("Score")
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		phone.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			_, err := chromedp.Call(ctx, input.DispatchTouchEvent,
				input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
			return err
		}))
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	sent := l.Sent()
	edit(l, func(g *group) { g.Table.Banner = slices.Repeat([]string{"Thunder"}, 3) })
	webtest.Await(t, "the change is sent", func() bool { return l.Sent() > sent+500 })
	text := webtest.Evaluate[string](phone, "new Promise(done => setTimeout(() => done(document.body.innerText), 150))")
	if strings.Contains(text, "Thunder") {
		t.Error("the page changed under a finger")
	}
	touch(input.DispatchTouchEventTypeTouchEnd)
	phone.See("Thunder")
}

func TestASilentCutIsNoticedAndMendedAndALateTapDoesNothing(t *testing.T) {
	l, phone := seated(t)
	x, y := phone.Place("Score")
	l.Cut(true)
	phone.Do(chromedp.TapXY(x, y))
	phone.Type("Motto", "Half a th")
	phone.See("Out of touch", "did not answer")
	edit(l, func(g *group) { g.Table.Banner = []string{"Meanwhile"} })
	l.Cut(false)
	phone.See("Meanwhile")
	phone.SeeNo("Out of touch")
	webtest.Await(t, "the motto arrives", func() bool { return who(l, "ada").Motto == "Half a th" })
	if score := who(l, "ada").Score; score != 0 {
		t.Errorf("a tap that the phone had given up on scored %d", score)
	}
}

func TestAFrozenPageAReloadAndARestartedLaptopCostNothing(t *testing.T) {
	l, phone := seated(t)
	phone.Type("Say", "Half a th")
	phone.Freeze(func() { edit(l, func(g *group) { g.Table.Banner = []string{"While asleep"} }) })
	phone.See("While asleep")

	l.Server.Close()
	phone.See("Out of touch")
	edit(l, func(g *group) { g.Table.Banner = []string{"After the restart"} })
	l.Start()
	phone.See("After the restart")
	phone.Do(chromedp.Reload())
	phone.Tap("Score")
	if typed := phone.Value("Say"); typed != "Half a th" || who(l, "ada").Score != 1 {
		t.Errorf("the field holds %q, and the score is %d", typed, who(l, "ada").Score)
	}
}

func TestAPhoneFollowsItsCharacterBeingHandedOver(t *testing.T) {
	l, old := seated(t)
	replacement := webtest.NewBrowser(t).Phone(l.Link)
	replacement.Tap("Ask for Ada")
	replacement.See("Asked for")
	replacement.CheckFit()
	l.Server.HandOver("ada")
	replacement.See("This round")
	old.See("Who do you play?", "taken a character back")
}

func TestThePagesBesidesAPlayersFitAndCanBeRead(t *testing.T) {
	l, phone := seated(t)
	phone.Type("Look up a word, or ask in your own", "score"+kb.Enter)
	phone.See("One for each tap.")
	phone.CheckFit()
	phone.Tap("Characters", "Just watch")
	phone.See("Scores")
	phone.CheckFit()
	stranger := webtest.NewBrowser(t).Phone(l.URL("/0000-0000"))
	stranger.See("not this table's code")
	stranger.CheckFit()
}

func TestAPlayerWhoseMoveComesIsShownIt(t *testing.T) {
	l, phone := seated(t)
	phone.Tap("Ready", "Rules")
	webtest.Await(t, "the page is at its foot", func() bool { return webtest.Evaluate[float64](phone, "scrollY") > 300 })
	edit(l, func(g *group) {
		ada := g.Characters[0]
		ada.Ready = false
		*g = g.Putting(ada)
	})
	webtest.Await(t, "the page is at its top", func() bool { return webtest.Evaluate[bool](phone, "scrollY === 0") })
}

func TestAControlIsNotSentAgainWhileItsTapIsOnTheWay(t *testing.T) {
	l, phone := seated(t)
	phone.Type("Say", "Hello")
	l.Cut(true)
	webtest.Evaluate[bool](phone, `(async () => {
		for (const form of [document.querySelector('#now form'), document.activeElement.form].flatMap(form => [form, form])) {
			form.requestSubmit();
			await new Promise(done => setTimeout(done, 550));
		}
		return true;
	})()`)
	l.Cut(false)
	phone.Tap("Ready")
	webtest.Await(t, "the taps arrive", func() bool { return who(l, "ada").Ready })
	if got := who(l, "ada"); got.Score != 1 || got.Said != "Hello" {
		t.Errorf("got %+v", got)
	}
}
