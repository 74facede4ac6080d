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
		view.NewButton("table/rest", "Rest, treatment and time…", ask(Window.ShowRecovery)),
		view.NewButton("table/end-scene", "End the scene…", ask(Window.EndScene)),
		view.NewButton("table/cues", "Cues…", ask(Window.ShowCues)),
		view.NewButton("table/clusters", "Condition clusters…", askAbout(Window.ShowClusters, "")),
		view.NewButton("table/house-rules", "House rules…", ask(Window.GoToHouseRules)),
		divider,
	}
	for i, pace := range []string{"slow", "moderate", "fast"} {
		menu = append(menu, Control{
			ID: "table/pace/" + view.ID(pace), Role: view.Choice, Label: fmt.Sprintf("%d XP a session (%s)", i+1, pace),
			On: g.Rules.SessionXP() == i+1, Action: view.Step("Set the XP pace", view.With(schema.SetPace, i+1)),
		})
	}
	resume := view.NewButton("resume", "Resume", dated("Resume the action", schema.ResumeSession)).
		Tipped(g.Rules.Reword("Start a session in the middle of paused action, without refilling luck"))
	return Frame{
		Table:  view.NewMenu("table", "Table", menu),
		Resume: resume.If(!g.InSession() && len(g.Sessions) > 0), Last: schema.LatestStory(g),
	}
}

const startSessionID = "start-session"

// StartSession starts the session that will have a number.
func StartSession(number int) Control {
	label := fmt.Sprintf("Start session %d", number)
	return view.NewButton(startSessionID, label, dated("Start the session", schema.StartSession))
}

func dated(label string, move func(schema.Group, campaign.Date) (schema.Group, error)) Action {
	return view.StepWith(label, func(g schema.Group, in view.Input) (schema.Group, error) { return move(g, in.Today()) })
}
