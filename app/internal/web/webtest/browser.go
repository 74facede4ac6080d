package webtest

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Browser is a running Chromium, which can reach loopback and nothing else.
type Browser struct {
	testing.TB
	ctx context.Context
}

// NewBrowser starts one, found where chromedp usually looks. With -short it skips the test.
func NewBrowser(tb testing.TB) *Browser {
	if testing.Short() {
		tb.Skip("it needs a browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+pretendAddress+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root with one
	}
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, quit := chromedp.NewContext(allocator)
	tb.Cleanup(func() {
		quit()
		free()
	})
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("Chromium did not start (make test installs it): %v", err)
	}
	return &Browser{tb, ctx}
}

// Phone is one player's browser, with a touch screen and cookies of its own. Its methods may be called on any goroutine.
type Phone struct {
	testing.TB
	ctx context.Context
}

// Phone opens a link.
func (b *Browser) Phone(link string) *Phone {
	b.Helper()
	ctx, shut := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	b.Cleanup(shut)
	p := &Phone{b.TB, ctx}
	p.Do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch), p.awake(), chromedp.Navigate(link))
	return p
}

// awake keeps the page from counting as hidden behind the others.
func (p *Phone) awake() chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
		return err
	})
}

// Do runs some of chromedp's steps.
func (p *Phone) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// Evaluate returns the value of an expression, or the zero value while the page is changing to another.
func Evaluate[T any](p *Phone, expression string) T {
	value, _ := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	return value
}

// Text is what can be read on the page.
func (p *Phone) Text() string {
	return strings.Join(strings.Fields(Evaluate[string](p, "document.body.innerText")), " ")
}

func (p *Phone) await(what string, isTrue func() bool) {
	p.Helper()
	for deadline := time.Now().Add(patience); !isTrue(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("%s, in:\n%s", what, p.Text())
		}
	}
}

// See waits for each text to show.
func (p *Phone) See(texts ...string) {
	p.Helper()
	for _, text := range texts {
		p.await(fmt.Sprintf("%q never showed", text), func() bool { return strings.Contains(p.Text(), text) })
	}
}

// SeeNo waits for a text to go.
func (p *Phone) SeeNo(text string) {
	p.Helper()
	p.await(fmt.Sprintf("%q never went", text), func() bool { return p.Text() != "" && !strings.Contains(p.Text(), text) })
}

// named is an expression for the first enabled control in sight that has a name, or else whose words start with it.
func named(name string) string {
	return `(name => {
		const words = e => (e.getAttribute('aria-label') || (e.labels?.[0] ?? e).textContent).trim().replace(/\s+/g, ' ');
		const all = [...document.querySelectorAll('button, a, summary, input:not([type=hidden]), textarea')]
			.filter(e => e.checkVisibility() && !e.ariaDisabled);
		return all.find(e => words(e) === name || e.querySelector('.label, h3, h4, h5')?.firstChild.textContent.trim() === name)
			?? all.find(e => words(e).startsWith(name + ' '));
	})(` + strconv.Quote(name) + ")"
}

// Place waits for a control to show and hold still, and returns its middle.
func (p *Phone) Place(name string) (x, y float64) {
	p.Helper()
	var at []float64
	p.await(fmt.Sprintf("nothing to tap is called %q", name), func() bool {
		// The page ignores a touch on a control that has just moved, as no person could have aimed it.
		at = Evaluate[[]float64](p, `(async () => {
			const control = `+named(name)+`;
			control.scrollIntoView({block: 'center'});
			const middle = () => { const r = control.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2]; };
			const before = middle();
			await new Promise(done => setTimeout(done, 520));
			return control.isConnected && String(before) === String(middle()) ? before : null;
		})()`)
		return at != nil
	})
	return at[0], at[1]
}

// Tap touches each control in turn, and waits for the laptop's answer.
func (p *Phone) Tap(names ...string) {
	p.Helper()
	for _, name := range names {
		p.Do(chromedp.TapXY(p.Place(name)))
		p.await("the tap was never answered", func() bool {
			return Evaluate[bool](p, `new Promise(done => setTimeout(() => done(!document.querySelector('[aria-busy]')), 50))`)
		})
	}
}

// Type taps a field, and types in it.
func (p *Phone) Type(field, text string) {
	p.Helper()
	p.Do(chromedp.TapXY(p.Place(field)), chromedp.KeyEvent(text))
}

// Value is what a field holds.
func (p *Phone) Value(field string) string { return Evaluate[string](p, named(field)+".value") }

// Freeze puts the page to sleep while something happens, as a phone does in a pocket.
func (p *Phone) Freeze(meanwhile func()) {
	p.Helper()
	become := func(state page.SetWebLifecycleStateState) chromedp.Action[chromedp.Void] {
		return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{})
			if err == nil {
				_, err = chromedp.Call(ctx, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: state})
			}
			return err
		})
	}
	p.Do(become(page.SetWebLifecycleStateStateFrozen))
	meanwhile()
	p.Do(become(page.SetWebLifecycleStateStateActive), p.awake())
}

// Screen is what the phone shows at the top of its page.
func (p *Phone) Screen() image.Image {
	p.Helper()
	Evaluate[bool](p, "scrollTo(0, 0), true")
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		p.Fatal(err)
	}
	screen, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		p.Fatal(err)
	}
	return screen
}
