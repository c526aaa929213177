-- Things that stand still. They have no `update`, and cost a step nothing until they are struck or
-- the hero comes up to them.

local BARREL_RADIUS, BARREL_FUSE = 44, 0.6

---@class PropKind
---@field clip string Its picture.
---@field radius? number If it is in the way.
---@field fragile? boolean Whether it is gone once it is used.
---@field tall? boolean Whether it casts a shadow, and blocks sight.
---@field flat? boolean Whether it lies on the floor.
---@field glow? number The radius of its light.
---@field reach? number How near the hero comes to visit it.
---@field visit? fun(self: Prop)
---@field strike? fun(self: Prop)

---@param self Prop
local function light_brazier(self)
  self:kindle()
  run.spent[self.spot], run.camp = true, { x = level.hero.x, y = level.hero.y }
  if stats.honey > 0 then run_heal(stats.honey) end
  achieve('first_light')
  run_save()

  timer_every(level.timer, 0.4, function()
    local dx, dy = math.rotate(36, 0, random_angle())
    effect_puff(self.x + dx, self.y + dy)
    Monster('moth', self.x + dx, self.y + dy)
  end, level.floor.moths)
  local left = level_dark_braziers()
  notify('hint', left > 0 and 'hint.braziers' or 'hint.stairs', { count = left })
  if left == 0 then sound_play(sounds.gate) end
end

---@param self Prop
local function smash(self)
  run.spent[self.spot] = true
  effect_remains(self, colors.wood)
  play_at('smash', self)
  self:kill()
end

---@param self Prop
local function spill(self)
  pickups_scatter(self, random_int(0, 1))
  if random_bool(7) then Pickup('heart', self) end
  smash(self)
end

---@param self Prop
local function light_fuse(self)
  self.used, self.threat = true, { x = self.x, y = self.y, size = BARREL_RADIUS, filled = 0 }
  play_at('warn', self)
  timer_tween(level.timer, BARREL_FUSE, self.threat, { filled = 1 })
  timer_after(level.timer, BARREL_FUSE, function()
    level_blast(self, BARREL_RADIUS, 10)
    if distance_between(self, level.hero) < BARREL_RADIUS then level.hero:hurt(self) end
    smash(self)
  end)
end

---@param self Prop
local function open(self)
  self.used = true
  particles_emit(particles.embers, self.x, self.y - 8, 24)
  play_at('chest', self)
  timer_after(level.timer, 0.3, function()
    if run.outcome then return end
    run.spent[self.spot], run.offer = true, cards_deal()
    go_to('treasure')
  end)
end

local function open_shop() go_to('shop') end

local function try_stairs()
  local left = level_dark_braziers()
  if left == 0 then return go_to('descent') end
  notify('hint', 'hint.braziers', { count = left })
  sound_play(sounds.deny)
end

---@type table<string, PropKind>
PROPS = {
  pillar = { clip = 'pillar', radius = 7, tall = true },
  crate = { clip = 'crate', radius = 7 },
  tomb = { clip = 'tomb', radius = 7 },
  saint = { clip = 'saint', radius = 7 },
  cocoon = { clip = 'cocoon', radius = 6 },
  candles = { clip = 'candles', flat = true, glow = 62 },
  brazier = { clip = 'brazier', radius = 6, strike = light_brazier },
  beacon = { clip = 'brazier', radius = 6, strike = function(self) self:kindle() end },
  barrel = { clip = 'barrel', radius = 6, fragile = true, strike = light_fuse },
  urn = { clip = 'urn', radius = 5, fragile = true, strike = spill },
  chest = { clip = 'chest', radius = 7, glow = 50, reach = 11, visit = open, strike = open },
  merchant = { clip = 'merchant', radius = 8, glow = 120, reach = 18, visit = open_shop },
  stairs = { clip = 'gate', flat = true, reach = 7, visit = try_stairs },
}

---@class Prop: Entity
---@field light? LightSettings
---@field threat? Threat
---@overload fun(name: string, x: number, y: number, spot: integer): Prop
Prop = class()

---@param name string A key of PROPS.
---@param x number
---@param y number
---@param spot integer Its number in the plan.
function Prop:new(name, x, y, spot)
  local kind = PROPS[name]
  if kind.fragile and run.spent[spot] then return end
  make_entity(self)
  self.name, self.kind, self.x, self.y, self.spot = name, kind, x, y, spot
  self.radius, self.used = kind.radius, run.spent[spot] or false
  if kind.glow then self:glow(kind.glow) end
  if kind.radius then
    self.collider = collider(self, 'prop', 'static', 'circle', kind.radius)
    self.collider:set_position(x, y)
    self:block(false)
  end
  if kind.reach then
    self.trigger = collider(self, 'trigger', 'static', 'circle', kind.reach, { sensor = true })
    self.trigger:set_position(x, y)
  end
  if kind.clip == 'brazier' then
    level.braziers[#level.braziers + 1] = self
    if self.used then self:glow(190) end
  end
  level.props[#level.props + 1] = self
end

---@param cost number|false What it costs a monster to cross its cell.
function Prop:block(cost)
  local column, row = nav_to_cell(level.nav, self.x, self.y)
  nav_set_cost(level.nav, column, row, cost, self.kind.tall or false)
end

---@param radius number
function Prop:glow(radius)
  self.light = { x = self.x, y = self.y - 2, radius = radius, color = 0xFFA858FF, depth = 7 }
end

function Prop:kindle()
  self.used = true
  self:glow(20)
  timer_tween(level.timer, 0.6, self.light, { radius = 190 }, math.cubic_out)
  particles_emit(particles.embers, self.x, self.y - 12, 30)
  effect_ring(self, 50, colors.gold)
  play_at('kindle', self)
end

function Prop:snuff()
  if not self.used then return end
  self.used, self.light = false, nil
  effect_puff(self.x, self.y - 12)
  play_at('snuff', self)
end

function Prop:strike()
  if self.kind.strike and not self.used and not self._dead then self.kind.strike(self) end
end

function Prop:visit()
  if not self.used then self.kind.visit(self) end
end

---@return boolean?
function Prop:casts_shadow() return self.kind.tall end

---@param layer Layer
function Prop:draw(layer)
  local clip = self.used and self.name == 'chest' and 'chest_open' or self.kind.clip
  if not self.kind.flat then draw_clip(layer, clip, self.x, self.y + 5) end
end

---What lies on the floor, under all who walk there.
---@param layer Layer
function Prop:draw_flat(layer)
  if self.kind.clip == 'brazier' then
    draw_clip(layer, self.used and 'sigil_lit' or 'sigil', self.x, self.y + 24)
  elseif self.name == 'stairs' then
    draw_clip(layer, level_dark_braziers() > 0 and 'gate' or 'stairs', self.x, self.y + 14)
  end
end

---@param layer Layer
function Prop:shine(layer)
  if self.kind.clip == 'brazier' then
    draw_clip(layer, self.used and 'fire' or 'coals', self.x, self.y - 4)
  elseif self.threat then
    draw_clip(layer, 'flame', self.x, self.y - 6)
  end
end

function Prop:destroy()
  if self.collider then
    self.collider:destroy()
    self:block(1)
  end
  if self.trigger then self.trigger:destroy() end
  array.delete(level.props, self)
end
