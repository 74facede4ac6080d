package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

// output is the flags of a command that writes a PDF.
type output struct {
	path, paper string
	secrets     bool
}

func (o *output) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "the PDF to write (required)")
	cmd.Flags().StringVar(&o.paper, "paper", string(page.Letter), "letter or a4")
	completeFlag(cmd, "output", filesEnding(".pdf"))
	completeFlag(cmd, "paper", words(page.Letter, page.A4))
}

func (o *output) write(cmd *cobra.Command, printable page.Printable) error {
	if o.path == "" {
		return usageError(cmd, errors.New("say where to write with -o OUT.pdf"))
	}
	paper, err := page.ParsePaper(o.paper)
	if err != nil {
		return err
	}
	date, err := today()
	if err != nil {
		return err
	}
	// A slip of the shell must not turn a character into a PDF.
	if old, err := store.Read(o.path); err == nil && len(old) > 0 && !bytes.HasPrefix(old, []byte("%PDF")) {
		return fmt.Errorf("%s exists and is not a PDF, so it is left alone; choose another name", o.path)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	document, err := pdf.Write(cmd.Context(), printable, page.Options{Paper: paper, Date: date, Secrets: o.secrets}, nil)
	if err != nil {
		return err
	}
	if err := store.Replace(o.path, document.Bytes, store.Shared); err != nil {
		return err
	}
	if document.Warning != "" {
		cmd.PrintErrln("warning: " + document.Warning)
	}
	say(cmd, "%s: %s", o.path, engine.Count(document.Pages, "page"))
	return nil
}

// today honours SOURCE_DATE_EPOCH, the usual way to ask a tool for repeatable output.
func today() (time.Time, error) {
	epoch := os.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		return time.Now(), nil
	}
	seconds, err := strconv.ParseInt(epoch, 10, 64)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH must be a number of seconds, not %q", epoch)
	}
	return time.Unix(seconds, 0).UTC(), nil
}

func printCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:               "print FILE... -o OUT.pdf",
		Short:             "Write the sheets of character or group files as one PDF",
		Example:           "  tentfold-cli print mara.tentfold -o mara.pdf\n  tentfold-cli print *.tentfold --paper a4 -o party.pdf",
		Args:              needs("at least one file", cobra.MinimumNArgs(1)),
		ValidArgsFunction: tentfoldFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			var sheets []page.Printable
			var failures error
			for _, path := range expand(paths) {
				characters, err := charactersIn(cmd, path)
				failures = errors.Join(failures, err)
				for _, c := range characters {
					warn(cmd, path, c)
					sheets = append(sheets, c.Sheet)
				}
			}
			if failures != nil {
				return failures
			}
			if len(sheets) == 1 {
				return out.write(cmd, sheets[0])
			}
			return out.write(cmd, page.Joined("Character sheets", sheets))
		},
	}
	out.addFlags(cmd)
	cmd.Flags().BoolVar(&out.secrets, "secrets", false, "print the answers to Secrets too")
	return cmd
}

func blankCommand() *cobra.Command {
	var out output
	var handouts []game.Handout
	for _, g := range game.All() {
		handouts = append(handouts, g.Handouts()...)
	}
	names := engine.Map(handouts, func(h game.Handout) string { return h.Word })
	cmd := &cobra.Command{
		Use:               "blank NAME -o OUT.pdf",
		Short:             "Write a blank sheet or a handout as a PDF",
		Long:              "Write a blank sheet or a handout as a PDF. NAME is one of:\n\n" + strings.Join(engine.Map(handouts, func(h game.Handout) string { return fmt.Sprintf("  %-18s%s", h.Word, h.Name) }), "\n"),
		Example:           "  tentfold-cli blank stakes -o stakes.pdf\n  tentfold-cli blank rosette --paper a4 -o blank.pdf",
		Args:              needs("one of "+engine.Series(names, "or"), cobra.ExactArgs(1)),
		ValidArgsFunction: first(words(engine.Map(handouts, func(h game.Handout) string { return cobra.CompletionWithDesc(h.Word, h.Name) })...)),
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, handout := range handouts {
				if engine.SameName(handout.Word, args[0]) {
					return out.write(cmd, handout.Printable)
				}
			}
			return fmt.Errorf("there is no blank called %q; choose %s", args[0], engine.Series(names, "or"))
		},
	}
	out.addFlags(cmd)
	return cmd
}
