package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

const pdfStart = "%PDF"

// output is the flags of a command that writes a PDF.
type output struct {
	path, paper              string
	secrets, marks, fillable bool
}

func (o *output) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "the PDF to write (required)")
	cmd.Flags().StringVar(&o.paper, "paper", string(page.Letter), "letter or a4")
	completeFlag(cmd, "output", filesEnding(".pdf"))
	completeFlag(cmd, "paper", words(page.Letter, page.A4))
}

func (o *output) addMarksFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.marks, "marks", false, "show Stress, Afflictions, damage and what is spent, as they stand")
}

func (o *output) addFillableFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.fillable, "fillable", false, "make a character sheet that can be filled in with a browser, and read back")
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
	if old, err := store.ReadStart(o.path, int64(len(pdfStart))); err == nil && len(old) > 0 && !bytes.HasPrefix(old, []byte(pdfStart)) {
		return fmt.Errorf("%s exists and is not a PDF, so it is left alone; choose another name", o.path)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	options := page.Options{Paper: paper, Date: date, Repeatable: true, Secrets: o.secrets, Marks: o.marks, Fillable: o.fillable}
	document, err := pdf.Write(cmd.Context(), printable, options, nil)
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
