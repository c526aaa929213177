-- The way down. A floor's name is also that of its tiles and of its strings.

---@class Floor
---@field name string
---@field ambient Color Of its darkness.
---@field music? string
---@field columns? integer Of rooms, in two rows. A floor without is the queen's one chamber.
---@field clutter? string[] What lines the walls of a room.
---@field packs? string[][] The monsters of one room.
---@field moths? integer How many come to a brazier that is lit.

---@type Floor[]
FLOORS = {
  {
    name = 'cellar',
    ambient = color(52, 66, 134),
    music = 'descent',
    columns = 3,
    clutter = { 'candles', 'candles', 'urn', 'urn', 'urn', 'crate', 'crate', 'crate' },
    moths = 2,
    packs = {
      { 'rat', 'rat', 'rat' },
      { 'skeleton', 'rat', 'rat' },
      { 'ooze', 'rat' },
      { 'skeleton', 'ooze' },
    },
  },
  {
    name = 'ossuary',
    ambient = color(50, 58, 136),
    music = 'descent',
    columns = 3,
    clutter = { 'candles', 'candles', 'urn', 'urn', 'urn', 'urn', 'tomb', 'tomb' },
    moths = 3,
    packs = {
      { 'skeleton', 'skeleton', 'monk' },
      { 'monk', 'rat', 'rat', 'rat', 'rat' },
      { 'knight', 'rat', 'rat' },
      { 'skeleton', 'skeleton', 'ooze', 'monk' },
    },
  },
  {
    name = 'chapel',
    ambient = color(46, 62, 132),
    music = 'descent',
    columns = 4,
    clutter = { 'candles', 'candles', 'candles', 'urn', 'urn', 'urn', 'saint', 'saint' },
    moths = 4,
    packs = {
      { 'knight', 'monk', 'monk' },
      { 'ooze', 'ooze', 'monk' },
      { 'knight', 'skeleton', 'skeleton' },
      { 'skeleton', 'monk', 'rat', 'rat', 'rat' },
      { 'knight', 'ooze', 'moth', 'moth' },
    },
  },
  { name = 'nest', ambient = color(66, 70, 140) },
}
