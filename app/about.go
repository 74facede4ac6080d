package app

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/assets"
)

func (a *app) showAbout() {
	a.Ask("About Tentfold", 540, kit.Column(
		kit.Row(logo(56), kit.Grow(kit.Body.Wrapped(fmt.Sprintf("Version %s. Free software under the MIT licence. It works offline and sends nothing anywhere.", assets.Version)))).Gap(14),
		kit.Body.Wrapped("An unofficial companion to two games. Rosette Diceless is by Gregory and Melissa Avery-Weir of Future Proof Games. Schema is by Levi Kornelsen. The summaries here are our own, and no substitute for the books."),
		kit.Small.Wrapped("Set in Lato, by Łukasz Dziedzic, and Gentium Book Plus, by SIL International, both under the SIL Open Font License."),
	).Gap(12))
}
