package file

import "github.com/tentfold/tentfold/engine/rosette"

// WriteConflict returns a file of one prepared Rosette Conflict, the Narrator's notes included, with the
// home-made entries that it depends on. [Format.Group] gives it back as the only plan of a group.
func WriteConflict(rules rosette.Rules, plan rosette.Plan) ([]byte, error) {
	plan = plan.Portable()
	return Rosette.write(layout[rosette.Rules, rosette.Character, rosette.Table]{
		Rules: rules.NeededFor(plan), prepared: prepared{Conflict: &plan},
	})
}
