package merge

import "github.com/tentfold/tentfold/engine"

// Side is who made a change.
type Side int

// The sides. A change by Both is a clash.
const (
	Group Side = iota
	File
	Both
)

// Choice is which version of a line stays.
type Choice int

// The choices.
const (
	Ours Choice = iota
	Theirs
	OursAndTheirs
)

// Change is a line in which the two copies differ.
type Change struct {
	// Part names what the line is in: "Skills".
	Part string
	By   Side
	// Ours and Theirs are the line in the group and in the file, or "" where it is missing. They quote no secret.
	Ours, Theirs string
	// Choice starts as the one that loses nothing, as far as any does.
	Choice Choice
	// CanKeepBoth is set if [OursAndTheirs] may be chosen.
	CanKeepBoth bool

	// unseen is set on bookkeeping, which is left as it starts.
	unseen bool
}

func (c *Change) shown() bool { return c != nil && !c.unseen }

// drop takes a change in the file for none.
func (c *Change) drop() { c.By, c.Choice, c.unseen = Group, Ours, true }

// Clash reports whether both sides have changed the line, each in its own way.
func (c *Change) Clash() bool { return c.By == Both }

// Edit is the line before and after the side that changed it did so.
func (c *Change) Edit() (from, to string) {
	if c.By == Group {
		return c.Theirs, c.Ours
	}
	return c.Ours, c.Theirs
}

func newChange(part string, here, there bool, ours, theirs string) *Change {
	change := &Change{Part: part, Ours: ours, Theirs: theirs}
	switch {
	case there && here:
		change.By = Both
		if ours == "" {
			change.Choice = Theirs
		}
	case there:
		change.By, change.Choice = File, Theirs
	}
	return change
}

// differs reports whether one side's line is not as it was in the base.
func differs(base *fingerprint, l *line) bool {
	if base == nil || l == nil {
		return (base == nil) != (l == nil)
	}
	return !base.sameAs(l.print)
}

// newSecret reports whether a line has a secret that the base did not.
func newSecret(base *fingerprint, l *line) bool {
	return l != nil && l.secret != "" && (base == nil || base.Secret != l.print.Secret)
}

func text(l *line) string {
	if l == nil {
		return ""
	}
	return l.Text
}

// judge says who has changed a row. earlier has the lines of the file that was merged before this one, if that bears on it.
func (part Part[C]) judge(r *row, earlier []fingerprint) {
	if r.ours != nil && r.theirs != nil {
		part.judgeSecret(r, earlier)
		if r.ours.print.sameAs(r.theirs.print) {
			return
		}
	}
	// To remove a line is to remove its secret, which must not go unasked if the side that did so never saw it.
	here := differs(r.base, r.ours) && (r.ours == nil || !r.ours.taken) || r.theirs == nil && newSecret(r.base, r.ours)
	there := differs(r.base, r.theirs) && (r.theirs == nil || !r.theirs.taken) ||
		r.ours == nil && r.base != nil && newSecret(r.base, r.theirs)
	two := r.ours != nil && r.theirs != nil
	// Nor may a secret pass unasked to a line that has nothing in common with its own.
	const leastLikeness = 0.25
	replaced := two && there && r.ours.secret != "" && r.theirs.secret == "" && r.ours.Key != r.theirs.Key &&
		likeness(r.ours.Wording, r.theirs.Wording) < leastLikeness
	r.change = newChange(part.name, here || replaced, there, text(r.ours), text(r.theirs))
	r.replaced = replaced
	if r.change.Clash() && two && (!part.single || r.ours.Key != r.theirs.Key) {
		r.change.CanKeepBoth, r.change.Choice = true, OursAndTheirs
	}
	r.change.unseen = part.quiet || r.change.Ours == r.change.Theirs && part.name != portraitPart
	if r.change.unseen && r.change.Clash() {
		r.change.Choice = Ours
	}
	if part.name == portraitPart && two {
		r.change.Ours, r.change.Theirs = "This group's picture", "The file's picture"
	}
	switch {
	case r.ours == nil || r.ours.secret == "":
	case r.theirs == nil || replaced:
		r.change.Ours += " (with its answer)"
	case r.change.By == File && r.theirs.secret == "":
		r.change.Theirs += " (keeps its answer)"
	}
}

// judgeSecret never takes a missing secret for a removed one, since most copies are sent without any.
func (part Part[C]) judgeSecret(r *row, earlier []fingerprint) {
	if r.theirs.secret == "" || r.theirs.secret == r.ours.secret {
		return
	}
	fresh := func(l *line) bool {
		return newSecret(r.base, l) && engine.CountOf(earlier, func(f fingerprint) bool { return f.Secret == l.print.Secret }) == 0
	}
	ours := ""
	if r.ours.secret != "" {
		ours = "This group's answer to “" + r.ours.Text + "”"
	}
	r.secret = newChange(part.name, fresh(r.ours), fresh(r.theirs), ours, "The file's answer to “"+r.theirs.Text+"”")
}

// items are what stays of a row, as chosen.
func (r *row) items() (items []item) {
	choice := Ours
	if r.change != nil {
		choice = r.change.Choice
	}
	ours, theirs := "", ""
	if r.ours != nil {
		ours = r.ours.secret
	}
	if r.theirs != nil {
		theirs = r.theirs.secret
	}
	// While the two are one line, one secret goes with whichever wording stays.
	if r.ours != nil && r.theirs != nil && choice != OursAndTheirs && !r.replaced {
		if r.secret != nil && r.secret.Choice == Theirs {
			ours = theirs
		}
		theirs = ours
	}
	if r.ours != nil && choice != Theirs {
		items = append(items, item{at: r.ours.at, secret: ours})
	}
	if r.theirs != nil && choice != Ours {
		items = append(items, item{theirs: true, at: r.theirs.at, secret: theirs})
	}
	return items
}
