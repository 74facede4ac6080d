// Package rosette holds the rules of Rosette Diceless.
//
// A [Character] stores only what its player chose. Everything else is worked
// out from it and the table's [Rules]: [Check] lists what is wrong or still to
// do, [Offers] what may be picked next, and [View] what goes on the sheet.
// What a Trait or Resource does is data, a list of [Effect] values, so a
// home-made [Entry] works like a printed one.
package rosette

import "github.com/tentfold/tentfold/engine/campaign"

// Table is what a group keeps for play.
type Table struct{}

// Group is one table's game of Rosette Diceless.
type Group = campaign.Group[Rules, Character, Table]
