// Package view works out what each person sees of a game of Schema, and what they can do, as values with no widget in them.
//
// [GuideOf] builds the board and [PreparationOf] a roll that is being prepared, both from the whole group. [PlayerOf] builds
// My sheet from a [schema.Seat], and [RoomOf] the table window from a [schema.Public], so that neither can hold a secret.
//
// The views share their parts, such as the [Sheet] and the [Roller]. A part reads whichever roll its [Scope] puts in hand,
// and its controls act on that roll. A control that the rules might refuse is tried as it is built, and carries the refusal.
//
// [PagesOf] builds what browsers are shown, from a [schema.Commons] and each player's own seat.
package view
