// Package rosette holds the rules of Rosette Diceless.
//
// A [Character] stores only what its player chose. Everything else is worked
// out from it and the table's [Rules]: [Check] lists what is wrong or still to
// do, [Offers] what may be picked next, and [View] what goes on the sheet.
// What a Trait or Resource does is data, a list of [Effect] values, so a
// home-made [Entry] works like a printed one.
//
// What play leaves behind is stored here too, in a character's [Marks] and the
// group's [Table]. The rules that change them are in package scene.
package rosette
