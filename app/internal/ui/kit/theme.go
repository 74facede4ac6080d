// Package kit is Tentfold's look and its basic widgets. They know no game:
// values go in through Set methods, which never fire callbacks, and what the
// user does comes out through callbacks.
//
// Layout is by [Box], which asks its children for their height at a given
// width, so that wrapped text needs no second pass. After every callback the
// [Window] lays itself out again, so screens only change widgets in place.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
)

// Colour is a role in the theme.
type Colour = fyne.ThemeColorName

// Grounds, from the furthest back.
const (
	Sidebar Colour = "sidebar"
	Paper   Colour = theme.ColorNameBackground
	Surface Colour = "surface"
	Line    Colour = theme.ColorNameSeparator
	Border  Colour = theme.ColorNameInputBorder
)

// Inks. Each reads on every ground, and on its own wash.
const (
	Ink        Colour = theme.ColorNameForeground
	Muted      Colour = "muted"
	Accent     Colour = theme.ColorNamePrimary
	AccentWash Colour = "accentWash"
	OnAccent   Colour = theme.ColorNameForegroundOnPrimary
	Good       Colour = theme.ColorNameSuccess
	GoodWash   Colour = "goodWash"
	Caution    Colour = theme.ColorNameWarning
	// CautionWash and the other washes are pale grounds for their ink.
	CautionWash Colour = "cautionWash"
	Bad         Colour = theme.ColorNameError
	BadWash     Colour = "badWash"
)

// Mode chooses between the light and dark themes.
type Mode string

// The modes.
const (
	Light        Mode = ""
	Dark         Mode = "dark"
	FollowSystem Mode = "system"
)

var hues = map[Colour]palette.Hue{
	Sidebar: palette.Sidebar, Paper: palette.Paper, Surface: palette.Surface, Line: palette.Line, Border: palette.Border,
	Ink: palette.Ink, Muted: palette.Muted, OnAccent: palette.OnAccent,
	Good: palette.Good, Caution: palette.Caution, Bad: palette.Bad,
	GoodWash: palette.Good.Wash(), CautionWash: palette.Caution.Wash(), BadWash: palette.Bad.Wash(),

	theme.ColorNameInputBackground:     {Light: 0xFFFFFF, Dark: 0x1F1C19},
	theme.ColorNamePlaceHolder:         {Light: 0x7A7064, Dark: 0x968B7D},
	theme.ColorNameDisabled:            {Light: 0x948979, Dark: 0x7F7568},
	theme.ColorNameDisabledButton:      {Light: 0xEBE4D6, Dark: 0x332E29},
	theme.ColorNameButton:              {Light: 0xEBE4D6, Dark: 0x3D3731},
	theme.ColorNameMenuBackground:      {Light: 0xFFFDF8, Dark: 0x332E29},
	theme.ColorNameOverlayBackground:   palette.Surface,
	theme.ColorNameHeaderBackground:    palette.Sidebar,
	theme.ColorNameForegroundOnError:   palette.OnAccent,
	theme.ColorNameForegroundOnSuccess: palette.OnAccent,
}

// Theme is the warm paper look, in one game's accent.
type Theme struct {
	Hue  palette.Hue
	Mode Mode
}

// Color implements fyne.Theme.
func (t Theme) Color(name Colour, variant fyne.ThemeVariant) color.Color {
	dark := t.Mode == Dark || t.Mode == FollowSystem && variant == theme.VariantDark
	shade := func(hue palette.Hue, alpha uint8) color.NRGBA {
		rgb := hue.Light
		if dark {
			rgb = hue.Dark
		}
		return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: alpha}
	}
	switch name {
	case Accent, theme.ColorNameHyperlink:
		return shade(t.Hue, 255)
	case AccentWash:
		return shade(t.Hue.Wash(), 255)
	case theme.ColorNameSelection, theme.ColorNameFocus:
		return shade(t.Hue, 60)
	case theme.ColorNameHover:
		return shade(palette.Ink, 18)
	case theme.ColorNamePressed:
		return shade(palette.Ink, 40)
	case theme.ColorNameScrollBar:
		return shade(palette.Ink, 80)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	case theme.ColorNameShadow:
		return color.NRGBA{R: 30, G: 20, B: 10, A: 36}
	}
	if hue, ok := hues[name]; ok {
		return shade(hue, 255)
	}
	variant = theme.VariantLight
	if dark {
		variant = theme.VariantDark
	}
	return theme.DefaultTheme().Color(name, variant)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Symbol {
		return theme.DefaultTheme().Font(style)
	}
	return text.File(style)
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

const (
	textSize = 14
	// controlHeight is that of a button or a one-line entry.
	controlHeight = 33
	controlRadius = 6
	cardRadius    = 10
)

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return textSize
	case theme.SizeNameInnerPadding:
		return 8
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return controlRadius
	case theme.SizeNameInlineIcon:
		return 18
	case theme.SizeNameScrollBar:
		return 10
	}
	return theme.DefaultTheme().Size(name)
}

// Paint returns what a role is in the present theme; the empty role is transparent.
func Paint(role Colour) color.Color {
	if role == "" {
		return color.Transparent
	}
	return theme.Color(role)
}
