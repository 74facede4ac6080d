// Package web serves a group's views to players' browsers. It knows no game, and has no Fyne.
//
// A [Server] holds the latest state of one [Table]. Each request draws a player's page from that state, off the
// goroutine that owns the group. A tap goes the other way: on the owner's goroutine it is looked up in the
// player's page as it is then, and handed to the dispatcher. A stream then sends every page the regions that changed.
package web
