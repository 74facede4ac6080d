package desktop

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	portalName      = "org.freedesktop.portal.Desktop"
	portalPath      = "/org/freedesktop/portal/desktop"
	portalRequest   = "org.freedesktop.portal.Request"
	portalFiles     = "org.freedesktop.portal.FileChooser"
	portalPrint     = "org.freedesktop.portal.Print"
	responseSuccess = 0
	responseOther   = 2
	// quickestAnswer is less than anyone takes to see a dialog and close it.
	quickestAnswer = 250 * time.Millisecond
)

var errNotDone = errors.New("the desktop could not do it")

// portal is the desktop portal, through which every Linux desktop lends its dialogs.
type portal struct{ bus *dbus.Conn }

// dictionary is the options of a call, or its results.
type dictionary = map[string]dbus.Variant

// FindDialogs asks the desktop portal which dialogs it has. That may start the portal, and so be slow.
func FindDialogs() Dialogs {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return Dialogs{}
	}
	if bus.Auth(nil) != nil || bus.Hello() != nil {
		_ = bus.Close() // nothing was sent
		return Dialogs{}
	}
	return portal{bus}.dialogs()
}

func (p portal) dialogs() Dialogs {
	var found Dialogs
	if p.bus.AddMatchSignal(dbus.WithMatchInterface(portalRequest), dbus.WithMatchMember("Response")) != nil {
		return found
	}
	if p.offers(portalFiles) {
		found.Open, found.Save = p.open, p.save
	}
	if p.offers(portalPrint) {
		found.Print = p.print
	}
	return found
}

func (p portal) offers(service string) bool {
	_, err := p.bus.Object(portalName, portalPath).GetProperty(service + ".version")
	return err == nil
}

// ask calls a method that shows a dialog, and waits for its results. Ending ctx closes the dialog.
func (p portal) ask(ctx context.Context, method string, parent Window, title string, more ...any) (dictionary, error) {
	// The answer may come before the call returns, so listening starts first.
	signals := make(chan *dbus.Signal, 16)
	p.bus.Signal(signals)
	defer p.bus.RemoveSignal(signals)

	owner := ""
	if parent != 0 {
		owner = fmt.Sprintf("x11:%x", parent)
	}
	asked := time.Now()
	var handle dbus.ObjectPath
	if err := p.bus.Object(portalName, portalPath).Call(method, 0, append([]any{owner, title}, more...)...).Store(&handle); err != nil {
		return nil, fmt.Errorf("the desktop refused: %w", err)
	}
	for {
		select {
		case <-ctx.Done():
			p.bus.Object(portalName, handle).Go(portalRequest+".Close", dbus.FlagNoReplyExpected, nil)
			return nil, ErrCancelled
		case signal, connected := <-signals:
			if !connected {
				return nil, errors.New("the desktop stopped answering")
			}
			if signal.Path == handle {
				return readResponse(signal, time.Since(asked))
			}
		}
	}
}

func readResponse(signal *dbus.Signal, waited time.Duration) (dictionary, error) {
	var response uint32
	var results dictionary
	switch err := dbus.Store(signal.Body, &response, &results); {
	case err != nil:
		return nil, fmt.Errorf("the desktop's answer could not be read: %w", err)
	case response == responseSuccess:
		return results, nil
	// Escape gives the same response as a dialog that never opened. Only the time tells them apart.
	case response == responseOther && waited < quickestAnswer:
		return nil, errNotDone
	}
	return nil, ErrCancelled
}

// lookUp returns an entry, or the zero value if it is absent or of another type.
func lookUp[T any](entries dictionary, key string) T {
	value, _ := entries[key].Value().(T)
	return value
}
