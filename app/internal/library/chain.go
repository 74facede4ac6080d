package library

import (
	"slices"
	"time"

	"github.com/tentfold/tentfold/engine"
)

// mostSteps is how many steps a chain holds, which is as many as engine.History does.
const mostSteps = 500

// link is one step, as the change that it made to the group's file. It is never altered.
type link struct {
	Step  engine.Step `json:"step"`
	Time  time.Time   `json:"time"`
	Patch patch       `json:"patch,omitempty"`
}

func (l *link) size() int {
	const perLink = 160
	return perLink + len(l.Step.Label) + l.Patch.size()
}

// chain is a history as it is stored: the group's file as it is now, and the steps that lead away from it
// both ways. The first done of them can be undone, and the rest redone. Its methods never alter shared slices.
type chain struct {
	text  []byte
	links []*link
	done  int
}

// label names the last step that was taken.
func (c chain) label() string {
	if c.done == 0 {
		return ""
	}
	return c.links[c.done-1].Step.Label
}

// at returns the chain as it is after the first done steps.
func (c chain) at(done int) (chain, error) {
	if done < 0 || done > len(c.links) {
		return c, errPatchDoesNotFit
	}
	var err error
	for ; err == nil && c.done > done; c.done-- {
		c.text, err = c.links[c.done-1].Patch.reversed().apply(c.text)
	}
	for ; err == nil && c.done < done; c.done++ {
		c.text, err = c.links[c.done].Patch.apply(c.text)
	}
	return c, err
}

// stepping returns the chain after one more step, with nothing to redo.
func (c chain) stepping(step engine.Step, when time.Time, text []byte) chain {
	step.Run = ""
	links := engine.With(c.links[:c.done], &link{step, when, diff(c.text, text)})
	links = links[max(len(links)-mostSteps, 0):]
	return chain{text, links, len(links)}
}

// amending returns the chain with another present state, and every other state as it was.
func (c chain) amending(text []byte) (chain, error) {
	if slices.Equal(text, c.text) {
		return c, nil
	}
	links := slices.Clone(c.links)
	if c.done > 0 {
		before, err := c.at(c.done - 1)
		if err != nil {
			return c, err
		}
		old := links[c.done-1]
		links[c.done-1] = &link{old.Step, old.Time, diff(before.text, text)}
	}
	if c.done < len(links) {
		after, err := c.at(c.done + 1)
		if err != nil {
			return c, err
		}
		old := links[c.done]
		links[c.done] = &link{old.Step, old.Time, diff(text, after.text)}
	}
	return chain{text, links, c.done}, nil
}

// within returns the chain with only the steps nearest the present that fit a size. Those to undo come first.
func (c chain) within(size int) chain {
	first, end := c.done, c.done
	for ; first > 0 && c.links[first-1].size() <= size; first-- {
		size -= c.links[first-1].size()
	}
	for ; end < len(c.links) && c.links[end].size() <= size; end++ {
		size -= c.links[end].size()
	}
	return chain{c.text, c.links[first:end], c.done - first}
}

func (c chain) size() int { return engine.Sum(c.links, (*link).size) }
