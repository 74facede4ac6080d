package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Board is the stakes of one roll. It lists only the tiles that are in use.
type Board struct {
	Automatic []Automatic `json:"automatic,omitempty" toml:"automatic"`
	Dangers   []Tile      `json:"dangers,omitempty" toml:"dangers"`
	Augments  []Tile      `json:"augments,omitempty" toml:"augments"`
	// Feints lays the dangers face down, since some may be empty.
	Feints bool `json:"feints,omitempty" toml:"feints"`
	// Lock is the only style that the guide allows.
	Lock Style `json:"lock,omitempty" toml:"lock"`
	// Teamwork lets others assist, as in a sweep.
	Teamwork bool `json:"teamwork,omitempty" toml:"teamwork"`
	// Pursuing is the roller's side in a chase; otherwise the roller is pursued.
	Pursuing bool `json:"pursuing,omitempty" toml:"pursuing"`
	// Action is the ready-made one that the stakes began as, if any.
	Action engine.Key `json:"action,omitempty" toml:"-"`
	// Item is what a crafting roll makes.
	Item Item `json:"item,omitzero" toml:"-"`
}

// Automatic is a stake that happens whatever the dice say.
type Automatic struct {
	// Stake is a danger or augment. An automatic stake that is neither has a Name instead.
	Stake   engine.Key `json:"stake,omitempty" toml:"stake"`
	Name    string     `json:"name,omitempty" toml:"name"`
	Wording string     `json:"wording,omitempty" toml:"wording"`
	// Levels is how far it moves what it lands on; 0 means 1.
	Levels int     `json:"levels,omitempty" toml:"levels"`
	Lands  Landing `json:"lands,omitzero" toml:"lands"`
}

// Named reports whether the stake has a name apart from its wording.
func (a Automatic) Named() bool { return !engine.Blank(a.Name + string(a.Stake) + a.Lands.Name) }

func (a Automatic) levels() int { return clamp(a.Levels, 1, MostPoints) }

// Tile is one cell of the stakes sheet as this roll uses it.
type Tile struct {
	Stake engine.Key `json:"stake" toml:"stake"`
	// Wording says what the stake means in this scene.
	Wording string `json:"wording,omitempty" toml:"wording"`
	// Tokens are a danger's threats, or the copies of an augment that have been gained.
	Tokens []Token `json:"tokens,omitempty" toml:"tokens"`
	// Offered marks an augment that the guide has pointed out, and Cap limits its copies; 0 is no limit.
	Offered bool    `json:"offered,omitempty" toml:"offered"`
	Cap     int     `json:"cap,omitempty" toml:"cap"`
	Lands   Landing `json:"lands,omitzero" toml:"lands"`
}

// Token is one copy of a stake.
type Token struct {
	// Choice is the key of the [Choice] that it stands for, where the tile has any.
	Choice engine.Key `json:"choice,omitempty"`
	// Feint marks a danger that is secretly empty.
	Feint     bool `json:"feint,omitempty"`
	Cancelled bool `json:"cancelled,omitempty"`
	// Invoked and Assisted mark one that was cancelled or gained without the roller's dice.
	Invoked  bool `json:"invoked,omitempty"`
	Assisted bool `json:"assisted,omitempty"`
	// From names the condition that laid a danger: by being called if Carried, or else by hindering.
	From    string `json:"from,omitempty"`
	Carried bool   `json:"carried,omitempty"`
}

// InUse reports whether the tile differs from the empty cell.
func (t Tile) InUse() bool {
	return len(t.Tokens) > 0 || t.Wording != "" || t.Offered || t.Cap != 0 || t.Lands != Landing{}
}

// Laid reports whether the board has any stake on it.
func (b Board) Laid() bool { return len(b.Automatic)+len(b.Dangers)+len(b.Augments) > 0 }

func (b Board) tiles() []Tile { return slices.Concat(b.Dangers, b.Augments) }

// Tile returns a stake's cell, which may be empty.
func (b Board) Tile(stake engine.Key) Tile {
	if tile, ok := b.firstTile(func(t Tile) bool { return t.Stake == stake }); ok {
		return tile
	}
	return Tile{Stake: stake}
}

// firstTile copies nothing, since a screen asks hundreds of times for each click.
func (b Board) firstTile(match func(Tile) bool) (Tile, bool) {
	if tile, ok := engine.First(b.Dangers, match); ok {
		return tile, true
	}
	return engine.First(b.Augments, match)
}

// withTile returns the board with a tile in its place on the sheet.
func (b Board) withTile(tile Tile) Board {
	arranged := func(face Face) (tiles []Tile) {
		stakes := allStakes()
		for i := range stakes {
			stake, next := &stakes[i], tile
			if stake.Face != face {
				continue
			}
			if stake.Key != tile.Stake {
				next = b.Tile(stake.Key)
			}
			if next.InUse() {
				tiles = append(tiles, next)
			}
		}
		return tiles
	}
	b.Dangers, b.Augments = arranged(Minus), arranged(Plus)
	return b
}

// filterTokens returns the board with every token passed through keep, which may change it or drop it.
func (b Board) filterTokens(keep func(token *Token, danger bool) bool) Board {
	sift := func(tiles []Tile, danger bool) []Tile {
		return engine.Where(engine.AllEdited(tiles, func(tile *Tile) {
			var kept []Token
			for _, token := range tile.Tokens {
				if keep(&token, danger) {
					kept = append(kept, token)
				}
			}
			tile.Tokens = kept
		}), Tile.InUse)
	}
	b.Dangers, b.Augments = sift(b.Dangers, true), sift(b.Augments, false)
	return b
}

// asLaid returns the board as the guide laid it, before anyone called, cancelled, bought or named a result.
func (b Board) asLaid() Board {
	unnamed := func(tile *Tile) { tile.Lands = tile.Lands.asLaid() }
	b.Dangers, b.Augments = engine.AllEdited(b.Dangers, unnamed), engine.AllEdited(b.Augments, unnamed)
	b.Automatic = engine.AllEdited(b.Automatic, func(a *Automatic) { a.Lands = a.Lands.asLaid() })
	return b.filterTokens(func(token *Token, danger bool) bool {
		token.Cancelled, token.Invoked = false, false
		return danger && !token.Carried
	})
}

// Standing counts the danger tokens that are not cancelled.
func (b Board) Standing() (n int) {
	for _, tile := range b.Dangers {
		n += engine.CountOf(tile.Tokens, func(t Token) bool { return !t.Cancelled })
	}
	return n
}

// spent counts the roller's dice of one face that are assigned.
func (b Board) spent(face Face) (n int) {
	side := b.Augments
	if face == Minus {
		side = b.Dangers
	}
	for _, tile := range side {
		n += engine.CountOf(tile.Tokens, func(t Token) bool { return t.Cancelled == (face == Minus) && !t.Invoked && !t.Assisted })
	}
	return n
}

// Does returns the first tile whose stake has an effect.
func (b Board) Does(effect Effect) (Tile, bool) {
	return b.firstTile(func(t Tile) bool { return t.Lands.Does == effect })
}

func findTile(g Group, key engine.Key, danger bool) (Stake, Tile, error) {
	stake, ok := g.Rules.FindStake(key)
	if !ok || stake.Danger() != danger {
		return stake, Tile{}, engine.Refuse("“%s” is not on that side of the stakes sheet.", key)
	}
	return stake, g.Table.Roll.Tile(stake.Key), nil
}

func putTile(g Group, tile Tile) Group {
	g.Table.Roll.Board = g.Table.Roll.withTile(tile)
	return g
}

// withFeintsOf forgets the feints that one roll revealed, and keeps only those that were prepared.
func (b Board) withFeintsOf(prepared Board) Board {
	b.Dangers = engine.AllEdited(b.Dangers, func(tile *Tile) {
		noted := prepared.Tile(tile.Stake).Tokens
		tile.Tokens = slices.Clone(tile.Tokens)
		for i := range tile.Tokens {
			tile.Tokens[i].Feint = i < len(noted) && noted[i].Feint
		}
	})
	return b
}
