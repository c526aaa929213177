-- The hero's sword: two slashes and then a whirl, each with a trail of fire.

local SWEEP_TIME, TRAIL_TIME, COMBO_GRACE = 0.11, 0.2, 0.35
local ASSIST_RANGE, TRAIL_POINTS = 64, 20

---@class Swing
---@field arc number Its whole angle. A negative one runs anticlockwise.
---@field seconds number Until the next may begin.
---@field power integer Multiplies the damage.
---@field force number
---@field sound string

---@type Swing[]
local COMBO = {
  { arc = 2.8, seconds = 0.26, power = 1, force = 130, sound = 'swing' },
  { arc = -2.8, seconds = 0.26, power = 1, force = 130, sound = 'swing' },
  { arc = 6.2, seconds = 0.5, power = 2, force = 300, sound = 'cleave' },
}

---@class Sword
---@overload fun(hero: Hero): Sword
Sword = class()

---@param hero Hero
function Sword:new(hero)
  self.hero, self.angle, self.count = hero, 0, #COMBO
  self.age, self.wanted, self.by_mouse = 1, false, false
end

---@return boolean
function Sword:is_swinging() return self.age < TRAIL_TIME end

---@param dt number
function Sword:update(dt)
  self.age = math.min(self.age + dt * stats.haste, 1)
  -- A press in mid-swing is kept for when the sword is ready.
  if input_pressed('attack') then
    self.wanted, self.by_mouse = true, input_last_type() == 'mouse'
  end
  local overdue = self.age - COMBO[self.count].seconds
  if overdue < 0 or not (self.wanted or input_down('attack')) then return end
  self.count = overdue < COMBO_GRACE and self.count % #COMBO + 1 or 1
  self.age, self.wanted, self.angle = 0, false, self:aim()
  self:cut(COMBO[self.count])
end

---The mouse and the right stick point. Other controls get the nearest monster, or else the way ahead.
---@return number angle
function Sword:aim()
  local hero = self.hero
  if self.by_mouse then
    local x, y = mouse_position()
    return math.angle_to_point(hero.x, hero.y - 6, camera_to_world(camera, x / ZOOM, y / ZOOM))
  end
  local x, y = gamepad_get_stick('right')
  if x ~= 0 or y ~= 0 then return math.angle(x, y) end
  local nearest = query_entity_nearest(hero.x, hero.y, ASSIST_RANGE, { 'walker', 'flyer' })
  return nearest and angle_between(hero, nearest) or hero.heading
end

---@param swing Swing
function Sword:cut(swing)
  local hero, half_arc = self.hero, math.abs(swing.arc) / 2
  for _, target in ipairs(level_targets(hero, stats.reach)) do
    if is_in_fan(hero, target, self.angle, half_arc) or distance_between(hero, target) < 12 then
      target:strike(stats.damage * swing.power, angle_between(hero, target), swing.force)
      if target.ignite then
        target:ignite(stats.burn)
        effect_jolt(0.2 * swing.power, 0.035 * swing.power)
      end
    end
  end
  for _, shot in ipairs(level.shots) do
    local near = distance_between(hero, shot) < stats.reach + 6
    if near and is_in_fan(hero, shot, self.angle, half_arc) then shot:parry(self.angle) end
  end
  if swing.power > 1 and stats.comet > 0 then Shot('comet', hero, self.angle, 190, stats.comet) end
  if not hero.dashing then push(hero, self.angle, 70) end
  play_at(swing.sound, hero)
end

---At rest, it is held upright in front.
---@param layer Layer
function Sword:draw(layer)
  local hero = self.hero
  local x, y = math.snap(hero.x, 1) + 6 * hero.facing, math.snap(hero.y, 1) - 3
  y = y + hero.animation.frame % 2
  layer_sprite(layer, images.sword, x, y, -math.pi / 2 + 0.35 * hero.facing, 1, 1, 3, 3.5)
end

-- Each frame fills these lists again, so the trail makes no garbage.
local points, widths, core_widths, tints = {}, {}, {}, {}

---The trail runs from where the tip was a moment ago to where it is, and grows towards the tip.
---@param layer Layer
function Sword:draw_swing(layer)
  local arc, x, y = COMBO[self.count].arc, self.hero.x, self.hero.y - 5
  local head = math.cubic_out(math.min(self.age / SWEEP_TIME, 1))
  local tail = math.cubic_in(self.age / TRAIL_TIME)
  local girth = stats.reach * 0.42 * (1 - tail)
  for i = 1, TRAIL_POINTS do
    local along = (i - 1) / (TRAIL_POINTS - 1)
    local angle = self.angle + arc * (math.lerp(along, tail, head) - 0.5)
    widths[i] = girth * math.sin(math.pi * along ^ 2.5) + 1
    core_widths[i] = widths[i] * along * 0.6
    tints[i] = along < 0.35 and colors.red or along < 0.65 and colors.fire or colors.gold
    local dx, dy = math.rotate(stats.reach + 2 - widths[i] / 2, 0, angle)
    points[2 * i - 1], points[2 * i] = x + dx, y + dy * 0.85
  end
  layer_polyline(layer, points, widths, tints)
  layer_polyline(layer, points, core_widths, colors.white)
  layer_sprite(layer, images.sword, x, y, self.angle + arc * (head - 0.5), 1, 1, -4, 3.5)
end
