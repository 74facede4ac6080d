package view

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

// Frame is what whoever keeps the group has around both the board and My sheet.
type Frame struct {
	Table, Resume Control
	// Last is the newest line of the story.
	Last string
}

// FrameOf builds the frame.
func FrameOf(g schema.Group) Frame {
	menu := []Control{
		{ID: "table/rest", Label: "Rest, treatment and time…", Action: ask(Window.ShowRecovery)},
		{ID: "table/end-scene", Label: "End the scene…", Action: ask(Window.EndScene)},
		{ID: "table/cues", Label: "Cues…", Action: ask(Window.ShowCues)},
		{ID: "table/clusters", Label: "Condition clusters…", Action: askAbout(Window.ShowClusters, "")},
		{ID: "table/house-rules", Label: "House rules…", Action: ask(Window.GoToHouseRules)},
		divider,
	}
	for i, pace := range []string{"slow", "moderate", "fast"} {
		menu = append(menu, Control{
			ID: "table/pace/" + view.ID(pace), Role: view.Choice, Label: fmt.Sprintf("%d XP a session (%s)", i+1, pace),
			On: g.Rules.SessionXP() == i+1, Action: view.Step("Set the XP pace", view.With(schema.SetPace, i+1)),
		})
	}
	resume := Control{
		ID: "resume", Label: "Resume", Action: dated("Resume the action", schema.ResumeSession),
		Tip: g.Rules.Reword("Start a session in the middle of paused action, without refilling luck"),
	}
	return Frame{
		Table:  Control{ID: "table", Label: "Table", Menu: menu},
		Resume: resume.If(!g.InSession() && len(g.Sessions) > 0), Last: schema.LatestStory(g),
	}
}

const startSessionID = "start-session"

// StartSession starts the session that will have a number.
func StartSession(number int) Control {
	label := fmt.Sprintf("Start session %d", number)
	return Control{ID: startSessionID, Label: label, Action: dated("Start the session", schema.StartSession)}
}

func dated(label string, move func(schema.Group, campaign.Date) (schema.Group, error)) Action {
	return view.StepWith(label, func(g schema.Group, in view.Input) (schema.Group, error) { return move(g, in.Today()) })
}
