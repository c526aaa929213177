-- The kinds of monster. Each has a sheet of its own name.

---@class Species
---@field health integer
---@field radius number
---@field height number Of its picture.
---@field weight number Divides the force of a blow. It takes more than 100 to break off an attack.
---@field speed number
---@field coins integer
---@field blood string A key of `colors`.
---@field range? number From how far it attacks.
---@field attack? Script
---@field altitude? number If it flies.
---@field brood? string[] What it splits into.
---@field mind? Script In place of lurking and hunting.
---@field death? Script

-- stylua: ignore
---@type table<string, Species>
BESTIARY = {
  rat = {
    health = 4, radius = 5, height = 9, weight = 0.8, speed = 66, coins = 1, blood = 'wood',
    range = 46, attack = attacks.lunge,
  },
  moth = {
    health = 2, radius = 4, height = 8, weight = 0.7, speed = 58, coins = 0, blood = 'violet',
    range = 44, attack = attacks.lunge, altitude = 7,
  },
  skeleton = {
    health = 10, radius = 5, height = 17, weight = 1.4, speed = 48, coins = 3, blood = 'wax',
    range = 30, attack = attacks.chop,
  },
  monk = {
    health = 8, radius = 5, height = 18, weight = 1, speed = 42, coins = 4, blood = 'cold',
    range = 115, attack = attacks.volley,
  },
  ooze = {
    health = 8, radius = 7, height = 14, weight = 1.6, speed = 30, coins = 2, blood = 'green',
    range = 70, attack = attacks.leap, brood = { 'oozeling', 'oozeling' },
  },
  oozeling = {
    health = 2, radius = 4, height = 9, weight = 0.8, speed = 44, coins = 1, blood = 'green',
    range = 46, attack = attacks.leap,
  },
  knight = {
    health = 22, radius = 7, height = 22, weight = 4, speed = 34, coins = 7, blood = 'gold',
    range = 110, attack = attacks.charge,
  },
  queen = {
    health = 420, radius = 17, height = 56, weight = 12, speed = 80, coins = 0, blood = 'violet',
    altitude = 4, mind = queen.reign, death = queen.fall,
  },
}
