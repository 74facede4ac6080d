package dialogs

import (
	"net/url"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/assets"
)

// About shows the version and the credits.
func About(window *kit.Window, toolkit fyne.App) {
	credit := func(game, makers, site string) fyne.CanvasObject {
		visit := kit.Link.Button(site, func() { visit(window, toolkit, site) }).Tip("Open in your browser")
		return kit.Row(kit.Grow(kit.Column(kit.Heading.Line(game), kit.Small.Wrapped(makers)).Gap(2)), visit).Gap(8).Inset(10, 8, 10, 14)
	}
	dialog := window.Ask("About Tentfold", 580, kit.Column(
		kit.Row(Logo(64), kit.Grow(kit.Column(
			kit.Strong.Line("Version "+assets.Version),
			kit.Body.Wrapped("Free software under the MIT licence.\nIt never uses the internet, and reaches only the players you invite."),
		).Gap(2))).Gap(14),
		kit.Body.Wrapped("Tentfold is an unofficial companion to two games, not endorsed by their makers. "+
			"Its summaries are our own, and you will want the books."),
		kit.Column(
			credit("Rosette Diceless", "By Gregory and Melissa Avery-Weir, © Future Proof Games", "rosetterpg.com"),
			kit.Divider(),
			credit("Schema", "By Levi Kornelsen", "levikornelsen.itch.io"),
		).On(kit.Paper).Edged(kit.Line).Rounded(8),
		kit.Small.Wrapped("Set in Lato, by Łukasz Dziedzic, and Gentium Book Plus, by SIL International."),
	).Gap(14), kit.Action{Label: "Third-party licences", Do: func() { showLicences(window) }}, kit.Action{Label: "Close"})
	// Enter should close the box, and not open the first site.
	window.Focus(dialog.Main)
}

func visit(window *kit.Window, toolkit fyne.App, site string) {
	address := &url.URL{Scheme: "https", Host: site}
	if err := toolkit.OpenURL(address); err != nil {
		window.Say("No browser would open "+address.String(),
			kit.Action{Label: "Copy address", Do: func() { toolkit.Clipboard().SetContent(address.String()) }})
	}
}

var icon = fyne.NewStaticResource("icon.svg", assets.Icon)

// Logo is the app's icon, at a size.
func Logo(side float32) fyne.CanvasObject {
	picture := canvas.NewImageFromResource(icon)
	picture.SetMinSize(fyne.NewSquareSize(side))
	return picture
}
