package desktop

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"

	"github.com/tentfold/tentfold/app/internal/page"
)

// privateBus starts a bus that can start no service, and makes it the session's.
func privateBus(t *testing.T) string {
	config := filepath.Join(t.TempDir(), "bus.conf")
	err := os.WriteFile(config, []byte(`<busconfig><listen>unix:tmpdir=/tmp</listen>
		<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	daemon := exec.Command("dbus-daemon", "--config-file", config, "--print-address")
	announced, err := daemon.StdoutPipe()
	if err != nil || daemon.Start() != nil {
		t.Fatal("dbus-daemon did not start; make test installs it")
	}
	t.Cleanup(func() {
		_ = daemon.Process.Signal(os.Interrupt)
		_ = daemon.Wait()
	})
	address, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatal("dbus-daemon gave no address: ", err)
	}
	address = strings.TrimSpace(address)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	return address
}

// fakePortal gives every dialog one answer, and reports what it was asked.
type fakePortal struct {
	bus    *dbus.Conn
	answer answer
	calls  chan call
}

type answer struct {
	response uint32
	results  dictionary
	// after is how long the user takes. With none, the answer comes before the call has returned.
	after time.Duration
	// job, if set, is the answer to the pages that follow a print dialog.
	job *answer
}

type call struct {
	parent   string
	options  dictionary
	document []byte
	closed   bool
}

const fakeHandle = portalPath + "/request/ours"

func newFakePortal(t *testing.T, a answer) (Dialogs, chan call) {
	bus, err := dbus.Connect(privateBus(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bus.Close() })
	fake := &fakePortal{bus, a, make(chan call, 4)}
	version := map[string]*prop.Prop{"version": {Value: uint32(1)}}
	_, err = prop.Export(bus, portalPath, prop.Map{portalFiles: version, portalPrint: version})
	err = errors.Join(err,
		bus.Export(fake, portalPath, portalFiles), bus.Export(fake, portalPath, portalPrint), bus.Export(fake, fakeHandle, portalRequest))
	if _, naming := bus.RequestName(portalName, 0); err != nil || naming != nil {
		t.Fatal(err, naming)
	}
	return FindDialogs(), fake.calls
}

func (f *fakePortal) respond(a answer, c call) (dbus.ObjectPath, *dbus.Error) {
	f.calls <- c
	_ = f.bus.Emit(portalPath+"/request/another", portalRequest+".Response", uint32(1), dictionary{})
	emit := func() { _ = f.bus.Emit(fakeHandle, portalRequest+".Response", a.response, a.results) }
	if a.after == 0 {
		emit()
	} else {
		time.AfterFunc(a.after, emit)
	}
	return fakeHandle, nil
}

func (f *fakePortal) OpenFile(parent, _ string, options dictionary) (dbus.ObjectPath, *dbus.Error) {
	return f.respond(f.answer, call{parent: parent, options: options})
}

func (f *fakePortal) PreparePrint(_, _ string, _, setup, _ dictionary) (dbus.ObjectPath, *dbus.Error) {
	return f.respond(f.answer, call{options: setup})
}

func (f *fakePortal) Print(_, _ string, fd dbus.UnixFD, options dictionary) (dbus.ObjectPath, *dbus.Error) {
	document, _ := io.ReadAll(os.NewFile(uintptr(fd), ""))
	return f.respond(*cmp.Or(f.answer.job, &f.answer), call{options: options, document: document})
}

func (f *fakePortal) Close() *dbus.Error {
	f.calls <- call{closed: true}
	return nil
}

func TestWithNoPortalThereAreNoDialogs(t *testing.T) {
	for _, address := range []string{privateBus(t), "unix:path=" + filepath.Join(t.TempDir(), "no-bus")} {
		t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
		if found := FindDialogs(); found.Open != nil || found.Save != nil || found.Print != nil {
			t.Errorf("%s has dialogs", address)
		}
	}
}

func TestNamesComeThroughThePortalWhole(t *testing.T) {
	uris := dbus.MakeVariant([]string{"file:///tmp/Body+Mind%20%231.pdf", "file:///tmp/%C5%81ucja.JPG"})
	dialogs, calls := newFakePortal(t, answer{results: dictionary{"uris": uris}})
	paths, err := dialogs.Open(t.Context(), FileRequest{Parent: 0x2a00007, Many: true, Kind: FileKind{"Photos", []string{".jpg"}}})
	if want := []string{"/tmp/Body+Mind #1.pdf", "/tmp/Łucja.JPG"}; err != nil || !slices.Equal(paths, want) {
		t.Errorf("got %q, %v", paths, err)
	}
	asked := <-calls
	filters := fmt.Sprint(asked.options["filters"].Value())
	if asked.parent != "x11:2a00007" || !lookUp[bool](asked.options, "multiple") || !strings.Contains(filters, "*.[jJ][pP][gG]") {
		t.Errorf("the portal was asked %+v", asked)
	}
}

func TestCancelAndEscapeAreNotFailures(t *testing.T) {
	for name, a := range map[string]answer{"Cancel": {response: 1}, "Escape": {response: 2, after: 2 * quickestAnswer}} {
		dialogs, _ := newFakePortal(t, a)
		if _, err := dialogs.Print(t.Context(), PrintRequest{}); !errors.Is(err, ErrCancelled) {
			t.Errorf("%s gives %v", name, err)
		}
	}
	neverShown := &dbus.Signal{Body: []any{uint32(2), dictionary{}}}
	if _, err := readResponse(neverShown, time.Millisecond); err == nil || errors.Is(err, ErrCancelled) {
		t.Errorf("a dialog that never opened gives %v", err)
	}
}

func TestGivingUpClosesThePortalsDialog(t *testing.T) {
	dialogs, calls := newFakePortal(t, answer{after: time.Hour})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := dialogs.Open(ctx, FileRequest{})
	if opened, then := <-calls, <-calls; !errors.Is(err, ErrCancelled) || opened.closed || !then.closed {
		t.Errorf("%v, after %+v and %+v", err, opened, then)
	}
}

func TestAJobTakesItsPaperPagesAndTokenFromTheDialog(t *testing.T) {
	dialogs, calls := newFakePortal(t, answer{results: dictionary{
		"token":      dbus.MakeVariant(uint32(77)),
		"page-setup": dbus.MakeVariant(dictionary{"Width": dbus.MakeVariant(209.9), "Height": dbus.MakeVariant(297.04)}),
		"settings": dbus.MakeVariant(dictionary{
			"print-pages": dbus.MakeVariant("ranges"), "page-ranges": dbus.MakeVariant("0,2-3,6--1"),
		}),
	}})
	job, err := dialogs.Print(t.Context(), PrintRequest{Paper: page.Letter})
	if want := []PageRange{{1, 1}, {3, 4}, {7, lastPage}}; err != nil || job.Paper != page.A4 || !slices.Equal(job.Ranges, want) {
		t.Fatalf("%+v, %v", job, err)
	}
	if offered := (<-calls).options; lookUp[string](offered, "PPDName") != "Letter" {
		t.Errorf("the dialog started on %v", offered)
	}
	eight := page.Printable{Pages: func(page.Options) []page.Page { return slices.Repeat([]page.Page{{Width: 595, Height: 842}}, 8) }}
	if _, err := job.Send(t.Context(), job.Wanted(eight), page.Options{}, nil); err != nil {
		t.Fatal(err)
	}
	sent := <-calls
	if lookUp[uint32](sent.options, "token") != 77 || !bytes.HasPrefix(sent.document, []byte("%PDF")) {
		t.Errorf("%.20q was sent with %v", sent.document, sent.options)
	}
	if !bytes.Contains(sent.document, []byte("/Count 5")) {
		t.Error("the job is not the five pages that were asked for")
	}
}

var onePage = page.Printable{Pages: func(page.Options) []page.Page { return []page.Page{{Width: 595, Height: 842}} }}

// KDE answers a job that lpr has taken with 1, and from Plasma 6.4 with 2.
func TestAJobThatWasHandedOverIsNeitherCancelledNorFailed(t *testing.T) {
	for _, a := range []answer{{response: 0}, {response: 1}, {response: 2}, {response: 2, after: 2 * quickestAnswer}} {
		dialogs, _ := newFakePortal(t, answer{job: &a})
		job, err := dialogs.Print(t.Context(), PrintRequest{})
		if err != nil {
			t.Fatal(err)
		}
		want := ErrUnconfirmed
		if a.response == 0 {
			want = nil
		}
		if _, err := job.Send(t.Context(), onePage, page.Options{}, nil); !errors.Is(err, want) {
			t.Errorf("%+v gives %v", a, err)
		}
	}
}

func TestGivingUpOnAJobCancelsIt(t *testing.T) {
	dialogs, calls := newFakePortal(t, answer{job: &answer{after: time.Hour}})
	job, err := dialogs.Print(t.Context(), PrintRequest{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		<-calls // the dialog
		<-calls // the pages
	}()
	if _, err := job.Send(ctx, onePage, page.Options{}, nil); !errors.Is(err, ErrCancelled) {
		t.Errorf("got %v", err)
	}
}
