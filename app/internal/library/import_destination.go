package library

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

// ErrForPlayers refuses to edit a file that may be about to be mailed.
var ErrForPlayers = engine.Refusal("this file was made to be sent to players, so it is never changed. " +
	"Open it in the window, which makes a copy to work in.")

// playersCopy comes first in such a copy's name, where no lack of room hides it.
const playersCopy = "Players' copy of "

func (g gameOf[R, C, T]) groupFor(im *Import, read game.File) Group {
	source := g.groupIn(read)
	var found Group
	fresh := campaign.Group[R, C, T]{Rules: source.Rules}
	switch read.Kind() {
	case file.Group:
		return g.copyOf(im, source)
	case file.Character:
		found = g.suitable(im, source.Rules, source.Characters[0], game.Detached(g.typed, read))
	case file.Conflict:
		for group := range g.groups(im.library, im.preferred) {
			return group
		}
	case file.Rules:
		found, fresh = g.playingBy(im, source), source
	}
	if found != nil {
		return found
	}
	if read.Kind() == file.Rules {
		im.RulesSummary = append(im.RulesSummary, g.typed.DescribeRules(source)...)
	}
	group := Create(im.library, g.typed, fresh)
	im.Started = append(im.Started, group.Title())
	return group
}

// groups lists the library's groups of this game, the preferred one first.
func (g gameOf[R, C, T]) groups(l *Library, preferred string) iter.Seq[*GroupOf[R, C, T]] {
	return func(yield func(*GroupOf[R, C, T]) bool) {
		for _, path := range l.Paths(preferred) {
			loaded, _ := l.Load(path) // a damaged group is simply not a candidate
			if group, ok := loaded.(*GroupOf[R, C, T]); ok && !yield(group) {
				return
			}
		}
	}
}

// copyOf copies a group that was sent to players, unless this very file has been copied before.
func (g gameOf[R, C, T]) copyOf(im *Import, source campaign.Group[R, C, T]) Group {
	for group := range g.groups(im.library, im.preferred) {
		if strings.HasPrefix(group.Title(), playersCopy) && sharesAStamp(group.Now(), source) {
			im.CopiedBefore = append(im.CopiedBefore, group.Title())
			return group
		}
	}
	source.Name = playersCopy + strings.TrimPrefix(source.Title(), playersCopy)
	source.ID = im.library.NewID()
	merger := merge.For(source, g.typed.Parts())
	source.Characters = engine.Map(source.Characters, func(c C) C { return merger.Received(merge.Arrival[C]{Character: c}) })
	group := createWithID(im.library, g.typed, source)
	im.Copied = append(im.Copied, group.Title())
	return group
}

// sharesAStamp reports whether a group has any of a file's characters from that same sending.
func sharesAStamp[R any, C campaign.Character[C], T any](group, source campaign.Group[R, C, T]) bool {
	return slices.ContainsFunc(source.Characters, func(c C) bool {
		ours, _ := group.Character(c.Who().ID)
		sent := c.Who().Lineage.Sent
		return len(sent) > 0 && slices.ContainsFunc(ours.Who().Lineage.Sent, func(stamp campaign.Stamp) bool {
			return stamp.Group == sent[len(sent)-1].Group && stamp.At == sent[len(sent)-1].At
		})
	})
}

// playingBy finds a group that has a file's house rules already, and for choice the one that sent them or its copy.
func (g gameOf[R, C, T]) playingBy(im *Import, source campaign.Group[R, C, T]) (found Group) {
	for group := range g.groups(im.library, im.preferred) {
		switch newRules, newTable := game.NewIn(g.typed, source, group.Now()); {
		case newRules:
		case strings.TrimPrefix(group.Title(), playersCopy) == source.Title():
			return group
		case !newTable && found == nil:
			found = group
		}
	}
	return found
}

// suitable finds a group for a character to join: the one that sent it, or one that knows it, or else the first that plays by its rules.
// Any rules suit a sheet that has lost its own.
func (g gameOf[R, C, T]) suitable(im *Import, rules R, c C, anyRules bool) Group {
	var knowing, suiting Group
	for group := range g.groups(im.library, im.preferred) {
		_, match := group.Now().Matching(c)
		suits := anyRules || game.Suits(g.typed, group.Now().Rules, rules, c)
		knows := match == campaign.Changed || match == campaign.Identical || match == campaign.Namesake && suits
		switch {
		case knows && merge.For(group.Now(), g.typed.Parts()).HasSent(c):
			return group
		case knows && knowing == nil:
			knowing = group
		case suits && suiting == nil:
			suiting = group
		}
	}
	return cmp.Or(knowing, suiting)
}
