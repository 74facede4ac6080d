package kit

import "fmt"

// Progress is a dialog with a bar, for a long job that can be cancelled.
type Progress struct {
	*Dialog
	total int
	bar   *Box
	done  *Box
	count *Text
}

// ShowProgress opens the dialog for a job of so many parts. Its button, and Escape, call cancel.
func (w *Window) ShowProgress(title string, total int, cancel func()) *Progress {
	const thickness = 10
	p := &Progress{
		total: total, bar: Row().Stretch().On(Line).Rounded(thickness / 2),
		done: Stack().On(Accent).Rounded(thickness / 2), count: Small.Line(""),
	}
	p.show(0)
	p.Dialog = w.Ask(title, 460, Column(Fixed(thickness, p.bar), p.count).Gap(8), Action{Label: "Cancel", Do: cancel})
	p.OnCancel = cancel
	return p
}

// Reach says how many parts are done. It may be called from any goroutine.
func (p *Progress) Reach(done int) {
	// Each step is a repaint, which takes time from the job.
	const steps = 25
	if done*steps/p.total != (done-1)*steps/p.total {
		p.window.Later(func() { p.show(done) })
	}
}

func (p *Progress) show(done int) {
	ShowIf(done > 0, p.done)
	p.bar.Set(Share(float32(done), p.done), Share(float32(p.total-done), Stack()))
	p.count.SetText(fmt.Sprintf("%d of %d sheets", done, p.total))
	if done == p.total {
		p.count.SetText("Finishing…")
	}
}
