package dialogs

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// report says what came of an import: in passing if all is well, and otherwise in a dialog.
func (im *importing) report() {
	summary, failures := summarise(im.batch, im.opening), paragraphs(im.batch.Err, im.batch.Paths)
	notes := paragraphs(im.untold(), im.batch.Paths)
	mends := stillToMend(im.batch)
	var viewing []kit.Action
	unread := engine.Where(im.batch.Outcomes, func(o library.Outcome) bool { return o.Unread })
	if len(unread) == 1 {
		viewing = append(viewing, im.viewPDF(unread[0].Path))
	}
	closing := append(slices.Clone(viewing), kit.Action{Label: "Close"})
	switch details := engine.Join("\n\n", summary, mends, notes); {
	case failures != "" && details == "":
		im.Tell("That could not be opened", failures)
	case failures != "":
		im.Tell("Not everything could be read", failures+"\n\n"+details, closing...)
	case notes != "" && len(unread) > 0:
		im.Tell("Not everything could be read", engine.Join("\n\n", notes, summary, mends), closing...)
	case notes != "":
		im.Tell("Brought in, with notes", details)
	case len(unread) > 0:
		im.Say(engine.Join("\n", summary, mends, "What could not be read is still to be entered by hand."), viewing...)
	case im.from != nil && im.from != im.Shown() && len(im.batch.Copied)+len(im.batch.CopiedBefore) > 0:
		// A guide opens a players' file to check it, and would otherwise carry on preparing there.
		im.Say(details, kit.Action{Label: "Back to my group", Do: func() { im.Show(im.from, ui.Place{}) }})
	case details != "":
		im.Say(engine.Join("\n", summary, mends))
	}
}

func (im *importing) viewPDF(path string) kit.Action {
	return kit.Action{Label: "Open the PDF", Do: func() { im.Files.view(path) }}
}

// untold is the warnings that no question has shown.
func (im *importing) untold() error {
	if im.batch.Warnings == nil {
		return nil
	}
	lines := engine.Where(strings.Split(im.batch.Warnings.Error(), "\n"), func(line string) bool {
		return !slices.ContainsFunc(im.told, func(path string) bool { return strings.HasPrefix(line, path+": warning:") })
	})
	return errors.Join(engine.Map(lines, errors.New)...)
}

// paragraphs sets each line of an error apart, and shortens the files' paths to their names.
func paragraphs(err error, paths []string) string {
	if err == nil {
		return ""
	}
	var shorter []string
	for _, path := range paths {
		shorter = append(shorter, path+": warning:", filepath.Base(path)+":", path, filepath.Base(path))
	}
	return strings.ReplaceAll(strings.NewReplacer(shorter...).Replace(err.Error()), "\n", "\n\n")
}

// stillToMend names what the first few who came in break or leave doubtful.
func stillToMend(batch *library.Import) string {
	const mostCharacters, mostProblems = 3, 2
	var lines []string
	for _, outcome := range batch.Outcomes {
		if !slices.Contains([]library.Result{library.Added, library.AddedAgain, library.Updated}, outcome.Result) {
			continue
		}
		open := engine.Where(outcome.Check(), func(p engine.Problem) bool { return p.Severity > engine.Reminder && !p.Agreed })
		if len(open) == 0 {
			continue
		}
		if len(lines) == mostCharacters {
			return strings.Join(append(lines, "The roster shows who else has something to mend."), "\n")
		}
		first := engine.Map(open[:min(len(open), mostProblems)], func(p engine.Problem) string { return p.Mend })
		thing := "thing"
		if outcome.Result == library.Updated {
			thing = "new thing"
		}
		lines = append(lines, fmt.Sprintf("%s has %s to mend. %s",
			kit.Brief(outcome.Name), engine.Count(len(open), thing), strings.Join(first, " ")))
	}
	return strings.Join(lines, "\n")
}

func summarise(batch *library.Import, opening bool) string {
	names := map[library.Result][]string{}
	var entries []string
	elsewhere := false
	for _, outcome := range batch.Outcomes {
		result, name := outcome.Result, kit.Brief(outcome.Name)
		switch {
		case result == library.AddedAgain:
			result, name = library.Added, name+" as another character"
		case result == library.Declined, result == library.NothingNew && outcome.Merge.Unsure:
			result = library.Skipped
		case result == library.AlreadyThere && len(outcome.Merge.Changes) > 0:
			result = library.NothingNew
		}
		if outcome.Unread && result != library.Added && result != library.Updated {
			continue // it may well have changed, and a warning says where
		}
		if outcome.Group != batch.Last.Title() {
			name, elsewhere = name+" (in “"+kit.Brief(outcome.Group)+"”)", true
		}
		names[result] = append(names[result], name)
		entries = append(entries, engine.Map(outcome.NewEntries, kit.Brief)...)
	}
	sentences := []string{
		tally("Added %s.", names[library.Added]), tally("Updated %s.", names[library.Updated]),
		tally("Left %s unchanged.", names[library.Skipped]), tally("Nothing new for %s.", names[library.NothingNew]),
	}
	if unchanged := len(names[library.AlreadyThere]); unchanged > 0 {
		sentences = append(sentences, fmt.Sprintf("Already here and unchanged: %d.", unchanged))
	}
	if len(entries) > 0 {
		sentences = append(sentences, "Now in the house rules: "+firstFew(entries)+".")
	}
	for _, title := range batch.Started {
		sentences = append(sentences, "Started the group “"+kit.Brief(title)+"” with the file's rules.")
	}
	for _, title := range batch.Copied {
		sentences = append(sentences, "That file is for players, so it stays as it is. What you change goes into a new group, “"+
			excerpt(title)+"”.")
	}
	for _, title := range batch.CopiedBefore {
		sentences = append(sentences, "You have opened that file before. This is your copy, “"+excerpt(title)+
			"”, with any changes since. The file has none of them.")
	}
	if len(batch.Prepared) > 0 {
		sentences = append(sentences, "Now among the Conflicts on the Play tab: "+firstFew(engine.Map(batch.Prepared, kit.Brief))+".")
	}
	if elsewhere {
		sentences = append(sentences, "Each set of rules has its own group: the button at the top left switches.")
	}
	sentences = append(sentences, batch.RulesSummary...)
	if len(batch.RulesInUse) > 0 && opening {
		sentences = append(sentences, "This group has those house rules already, so no new group was started.")
	} else if len(batch.RulesInUse) > 0 {
		sentences = append(sentences, "This group has those house rules already.")
	}
	if batch.Adopted > 0 {
		sentences = append(sentences, "Took the file's house rules.")
	}
	return engine.Join(" ", sentences...)
}

func firstFew(names []string) string {
	const most = 4
	if len(names) > most {
		names = append(slices.Clone(names[:most]), fmt.Sprintf("%d more", len(names)-most))
	}
	return strings.Join(names, ", ")
}

// tally fills a sentence with a few names, or the count of many. With none it is empty.
func tally(sentence string, names []string) string {
	switch {
	case len(names) == 0:
		return ""
	case len(names) > 3:
		return fmt.Sprintf(sentence, engine.Count(len(names), "character"))
	}
	return fmt.Sprintf(sentence, engine.Series(names, "and"))
}
