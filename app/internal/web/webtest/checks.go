package webtest

import (
	"context"
	"os"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// CheckFit fails if the page scrolls sideways on a small phone, even with text twice the size,
// has a target smaller than a fingertip, or breaks one of axe-core's rules.
func (p *Phone) CheckFit() {
	p.Helper()
	p.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	defer p.Do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	if width := Evaluate[int](p, "document.documentElement.scrollWidth"); width != 360 {
		p.Errorf("the page is %d px wide on a screen of 360", width)
	}
	small := Evaluate[[]string](p, `[...document.querySelectorAll('button, summary, input, nav a, header a')].filter(e => {
		const r = (e.closest('label') ?? e).getBoundingClientRect();
		return e.checkVisibility() && Math.min(r.width, r.height) < 44;
	}).map(e => e.outerHTML)`)
	if len(small) > 0 {
		p.Errorf("these are under 44 px: %q", small)
	}
	enlarged := Evaluate[int](p, `(root => {
		root.style.fontSize = '200%';
		const width = root.scrollWidth;
		root.style.fontSize = '';
		return width;
	})(document.documentElement)`)
	if enlarged != 360 {
		p.Errorf("with text twice the size, the page is %d px wide on a screen of 360", enlarged)
	}
	p.checkAccess()
}

// checkAccess runs axe-core in both themes, with every fold open. make test fetches it, and says where it is.
func (p *Phone) checkAccess() {
	p.Helper()
	path := os.Getenv("AXE_CORE")
	if path == "" {
		p.Log("AXE_CORE is not set, so axe-core was not run")
		return
	}
	axe, err := os.ReadFile(path)
	if err != nil {
		p.Fatal(err)
	}
	Evaluate[bool](p, "if (!window.axe) {"+string(axe)+"\n}; true")
	for _, theme := range []string{"dark", "light"} {
		p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
			_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
			return err
		}))
		report := Evaluate[struct {
			Passed     int
			Violations []string
		}](p, `(async () => {
			const shut = [...document.querySelectorAll('details:not([open])')];
			shut.forEach(fold => fold.open = true);
			const { passes, violations } = await axe.run({ preload: false, rules: { 'target-size': { enabled: true } } });
			shut.forEach(fold => fold.open = false);
			const told = ({ id, nodes: [first] }) => id + ': ' + first.html + ' ' + first.failureSummary;
			return { Passed: passes.length, Violations: violations.map(told) };
		})()`)
		if report.Passed == 0 || len(report.Violations) > 0 {
			p.Errorf("in the %s theme, %d of axe-core's rules pass, and these do not: %q", theme, report.Passed, report.Violations)
		}
	}
}
