package app

import "testing"

func TestALineTypedInTheLogIsInTheRecapThatEndingOffers(t *testing.T) {
	u := organising(t, 3)
	u.Click("Play", "Start session", "Log")
	u.Write("The ferry burns")
	u.Press(escape)
	u.Click("Log")
	u.Write(" at dawn")
	u.Press(enter)
	u.Write("A mistake")
	u.Press(enter)
	u.undo()
	u.See("The ferry burns at dawn")
	u.SeeNo("A mistake")
	u.Write("Nobody swims")
	u.Click("Close", "End session…", "End session")
	u.See("The ferry burns at dawn. Nobody swims.", "3 XP for PC 3.", "Where everyone stands", "3 XP to spend")
	u.SeeNo("Session 1 starts", "A mistake", plantedAnswer)
}

func TestALogFromTheLastReleaseStillGivesARecap(t *testing.T) {
	u := inFolder(t, storedBy020, "The Lamplighters of Low Harrow")
	u.Click("Group", "Sessions", "Recap…")
	u.See("The Conflict begins: The Drowned Archive.", "Ilse Navarro outwits The Flood with Law.", "Where everyone stands")
	u.SeeNo("Turn order")
}
