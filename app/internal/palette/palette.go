// Package palette is Tentfold's colours on screen, for the window and the browser alike.
package palette

// Hue is a colour, as 0xRRGGBB for each theme.
type Hue struct{ Light, Dark uint32 }

// The accents, one for each game.
var (
	Rose = Hue{0xA3304F, 0xF296AC}
	Teal = Hue{0x146668, 0x6CCBC8}
)

// Grounds, from the furthest back.
var (
	Sidebar = Hue{0xEBE4D6, 0x171513}
	Paper   = Hue{0xF5F0E6, 0x1F1C19}
	Surface = Hue{0xFFFDF8, 0x2A2622}
	Line    = Hue{0xE0D7C6, 0x3D3731}
	Border  = Hue{0xC4B8A3, 0x5A5148}
)

// Inks. Each reads on every ground, and on its own wash.
var (
	Ink      = Hue{0x2A2520, 0xF0E9DE}
	Muted    = Hue{0x665C50, 0xB3A899}
	OnAccent = Hue{0xFFFFFF, 0x1B1815}
	Good     = Hue{0x2B6636, 0x8CCB93}
	Caution  = Hue{0x825300, 0xE8B65C}
	Bad      = Hue{0xAE2318, 0xFF9A8D}
)

// Wash is a pale ground for an ink.
func (h Hue) Wash() Hue { return Hue{tint(Surface.Light, h.Light), tint(Surface.Dark, h.Dark)} }

func tint(ground, ink uint32) (mixed uint32) {
	for shift := 0; shift < 24; shift += 8 {
		mixed |= (11*(ink>>shift&0xFF) + 89*(ground>>shift&0xFF)) / 100 << shift
	}
	return mixed
}
