package web

import (
	"crypto/rand"
	"encoding/base32"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

// Code admits a player. It is 40 random bits, as eight letters and digits.
type Code string

const codeLength = 8

// codeLetters leaves out i, l, o and u, which are mistaken for others.
var codeLetters = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz")

func newCode() Code {
	bits := make([]byte, 5)
	_, _ = rand.Read(bits) // it never fails
	return Code(codeLetters.EncodeToString(bits))
}

// String parts the code in two, to be read aloud or typed.
func (c Code) String() string { return string(c[:codeLength/2] + "-" + c[codeLength/2:]) }

var mistypings = strings.NewReplacer("-", "", " ", "", "o", "0", "i", "1", "l", "1")

// typedCode reads a code as people type it.
func typedCode(text string) Code { return Code(mistypings.Replace(strings.ToLower(text))) }

// invitation is what lets a table's players carry on after a restart.
type invitation struct {
	Code Code `json:"code,omitempty"`
	// Address is where the table was last served.
	Address netip.AddrPort `json:"address,omitzero"`
	// Used is when someone last joined or was let back in.
	Used time.Time `json:"used,omitzero"`
	// Players holds the characters of each player who has joined.
	Players map[playerID][]engine.ID `json:"players,omitempty"`
}

// Invitations remembers each group's invitation in the data folder. A group's own file travels, so it holds none of this.
type Invitations struct {
	mu       sync.Mutex
	settings *library.Settings[storedInvitations]
}

type storedInvitations struct {
	// ByGroup goes by the path of the group's file.
	ByGroup map[string]invitation `json:"invitations,omitempty"`
}

// LoadInvitations reads those of a data folder.
func LoadInvitations(home store.Home) *Invitations {
	return &Invitations{settings: library.LoadSettings[storedInvitations](home)}
}

// Unfinished returns where a group was last served. It reports whether that may be the same evening's play:
// players had joined, not long ago, and nobody stopped it.
func (all *Invitations) Unfinished(groupPath string) (netip.Addr, bool) {
	last := all.of(groupPath)
	return last.Address.Addr(), last.Address.IsValid() && len(last.Players) > 0 && time.Since(last.Used) < 16*time.Hour
}

func (all *Invitations) of(groupPath string) invitation {
	all.mu.Lock()
	defer all.mu.Unlock()
	stored := all.settings.Value.ByGroup[groupPath]
	if bits, err := codeLetters.DecodeString(string(stored.Code)); err != nil || len(bits) != 5 {
		return invitation{Address: stored.Address}
	}
	return stored
}

func (all *Invitations) keep(groupPath string, latest invitation) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.settings.Change(func(stored *storedInvitations) {
		stored.ByGroup = maps.Collect(maps.All(stored.ByGroup))
		stored.ByGroup[groupPath] = latest
	})
}

// Close makes a last attempt to write them.
func (all *Invitations) Close() { all.settings.Close() }

// remember stores the invitation as it stands. The caller holds the lock.
func (s *Server) remember() {
	players := map[playerID][]engine.ID{}
	for id, p := range s.players {
		players[id] = slices.Clone(p.holds)
	}
	s.Invitations.keep(s.groupPath, invitation{Code: s.code, Address: s.address, Used: s.Now(), Players: players})
}
