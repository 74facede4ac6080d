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

// newlyWithheld reports whether a line has a withheld text that the base did not.
func newlyWithheld(base *fingerprint, l *line) bool {
	return l != nil && l.withheld != "" && (base == nil || base.Withheld != l.print.Withheld)
}

func text(l *line) string {
	if l == nil {
		return ""
	}
	return l.Text
}

// judge says who has changed a row. earlier has the lines of the file that was merged before this one, if that bears on it.
// complete is set if the file was sent with the part's withheld texts.
func (part Part[C]) judge(r *row, earlier []fingerprint, complete bool) {
	two, secret := r.ours != nil && r.theirs != nil, part.withholds == Secrets
	if two {
		alike := r.ours.print.sameAs(r.theirs.print)
		// A detail belongs to its entry, and never passes to another.
		r.replaced = !alike && part.withholds == Details && !engine.SameName(r.ours.Wording, r.theirs.Wording)
		if !r.replaced {
			part.judgeWithheld(r, earlier, complete)
		}
		if alike {
			return
		}
	}
	// To remove a line is to remove its secret, which must not go unasked if the side that did so never saw it.
	here := differs(r.base, r.ours) && (r.ours == nil || !r.ours.taken) || secret && r.theirs == nil && newlyWithheld(r.base, r.ours)
	there := differs(r.base, r.theirs) && (r.theirs == nil || !r.theirs.taken) ||
		r.ours == nil && r.base != nil && newlyWithheld(r.base, r.theirs)
	// Nor may a secret pass unasked to a line that has nothing in common with its own.
	const leastLikeness = 0.25
	if secret && two && there && r.ours.withheld != "" && r.theirs.withheld == "" && r.ours.Key != r.theirs.Key &&
		likeness(r.ours.Wording, r.theirs.Wording) < leastLikeness {
		here, r.replaced, r.withheld = true, true, nil
	}
	r.change = newChange(part.name, here, there, text(r.ours), text(r.theirs))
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
	case !secret || r.ours == nil || r.ours.withheld == "":
	case r.theirs == nil || r.replaced:
		r.change.Ours += " (with its answer)"
	case r.change.By == File && r.withheld == nil && r.theirs.withheld == "":
		r.change.Theirs += " (keeps its answer)"
	}
}

// judgeWithheld takes a missing text for a cleared one only if the file is complete, and the version that it started from had the text.
func (part Part[C]) judgeWithheld(r *row, earlier []fingerprint, complete bool) {
	if r.theirs.withheld == r.ours.withheld || r.theirs.withheld == "" && !complete {
		return
	}
	changed := func(l *line) bool {
		if l.withheld == "" {
			return r.base != nil && r.base.Withheld != 0
		}
		return newlyWithheld(r.base, l) && engine.CountOf(earlier, func(f fingerprint) bool { return f.Withheld == l.print.Withheld }) == 0
	}
	says := func(whose string, l *line) string {
		switch {
		case l.withheld == "":
			return ""
		case part.withholds == Secrets:
			return whose + " answer to “" + l.Text + "”"
		}
		return l.Wording + ": " + l.withheld
	}
	r.withheld = newChange(part.name, changed(r.ours), changed(r.theirs), says("This group's", r.ours), says("The file's", r.theirs))
}

func (r *row) converged() bool {
	return r.change == nil && (differs(r.base, r.theirs) || r.withheld == nil && newlyWithheld(r.base, r.theirs))
}

// items are what stays of a row, as chosen.
func (r *row) items() (items []item) {
	choice := Ours
	if r.change != nil {
		choice = r.change.Choice
	}
	var ours, theirs item
	if r.ours != nil {
		ours = whollyAt(place{at: r.ours.at})
	}
	if r.theirs != nil {
		theirs = whollyAt(place{theirs: true, at: r.theirs.at})
	}
	// While the two are one line, one side's withheld texts go with whichever wording stays.
	if r.ours != nil && r.theirs != nil && choice != OursAndTheirs && !r.replaced {
		if r.withheld != nil && r.withheld.Choice == Theirs {
			ours.withheld = theirs.own
		}
		theirs.withheld = ours.withheld
	}
	if r.ours != nil && choice != Theirs {
		items = append(items, ours)
	}
	if r.theirs != nil && choice != Ours {
		items = append(items, theirs)
	}
	return items
}

func whollyAt(p place) item { return item{p, p} }
