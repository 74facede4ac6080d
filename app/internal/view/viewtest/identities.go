package viewtest

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/view"
)

// identities is how one view tells its controls apart.
type identities struct {
	roles map[view.ID]view.Role
	// named holds the IDs that go by each name.
	named map[string][]view.ID
}

func identify[G any](controls []view.Control[G]) (identities, error) {
	ids := identities{roles: map[view.ID]view.Role{}, named: map[string][]view.ID{}}
	for _, control := range controls {
		if _, taken := ids.roles[control.ID]; taken || control.ID == "" {
			return ids, fmt.Errorf("%q has no ID of its own: %q", control.Called(), control.ID)
		}
		ids.roles[control.ID] = control.Role
		ids.named[control.Name] = append(ids.named[control.Name], control.ID)
	}
	return ids, nil
}

// stableSince checks that an ID has kept its role, and that a control with a name of its own has kept its ID.
func (now identities) stableSince(before identities) error {
	for id, role := range now.roles {
		if was, known := before.roles[id]; known && was != role {
			return fmt.Errorf("%q is now another kind of control", id)
		}
	}
	for name, ids := range now.named {
		if was := before.named[name]; name != "" && len(ids) == 1 && len(was) == 1 && ids[0] != was[0] {
			return fmt.Errorf("%q was %q, and is now %q", name, was[0], ids[0])
		}
	}
	return nil
}
