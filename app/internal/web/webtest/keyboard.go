package webtest

import (
	"context"
	"fmt"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// WithoutScript turns the page's script off, from the next page on.
func (p *Phone) WithoutScript() {
	p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		return err
	}))
}

// TabTo presses Tab until a control has the focus. In a group of radio buttons, it goes on with the arrow key.
func (p *Phone) TabTo(name string) {
	p.Helper()
	p.await(fmt.Sprintf("nothing is called %q", name), func() bool { return Evaluate[bool](p, "!!"+named(name)) })
	const mostKeys = 400
	for range mostKeys {
		key := Evaluate[string](p, `((wanted, at) => at === wanted ? 'there'
			: at.type === 'radio' && at.name === wanted.name ? 'arrow' : 'tab')(`+
			named(name)+`, document.activeElement)`)
		if key == "there" {
			return
		}
		p.Do(chromedp.KeyEvent(map[string]string{"arrow": kb.ArrowDown, "tab": kb.Tab}[key]))
	}
	p.Fatalf("Tab never reaches %q", name)
}

// Press reaches each control by Tab, and presses Enter on it.
func (p *Phone) Press(names ...string) {
	p.Helper()
	for _, name := range names {
		p.TabTo(name)
		p.enter()
	}
}

// Tick reaches a radio button, and presses the space bar on it.
func (p *Phone) Tick(name string) {
	p.Helper()
	p.TabTo(name)
	p.Do(chromedp.KeyEvent(" "))
}

// Write reaches a field by Tab, types in it, and presses Enter.
func (p *Phone) Write(field, text string) {
	p.Helper()
	p.TabTo(field)
	p.Do(chromedp.KeyEvent(text))
	p.enter()
}

// enter waits for the next page if the key leads to one, and otherwise for the laptop's answer.
func (p *Phone) enter() {
	p.Helper()
	Evaluate[bool](p, `(at => window.leaving = at.href ? at.href.split('#')[0] !== location.href.split('#')[0]
		: !!at.form && !('tap' in at.form.dataset && document.documentElement.classList.contains('scripted')))(document.activeElement)`)
	p.Do(chromedp.KeyEvent(kb.Enter))
	p.await("the key was never answered", func() bool {
		return Evaluate[bool](p, `!window.leaving && document.readyState === 'complete' && !document.querySelector('[aria-busy]')`)
	})
}

// AwaitFocus waits for the focus to be on something whose words start with a text.
func (p *Phone) AwaitFocus(text string) {
	p.Helper()
	p.await(fmt.Sprintf("the focus never came to %q", text), func() bool {
		return Evaluate[bool](p, fmt.Sprintf("(at => at !== document.body && at.textContent.startsWith(%q))(document.activeElement)", text))
	})
}
