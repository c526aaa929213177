-- A wave is a shuffled list of squads, each of which comes through a portal of its own.

local SAFE_DISTANCE, STRAGGLERS = 110, 3

---@param number integer
---@return {name: string, count: integer}[]
local function plan_wave(number)
  local choices = {
    { name = 'seeker', count = 4 + number // 2 },
    { name = 'bat', count = 5 + number // 3 },
    { name = 'spitter', count = 2 + number // 6 },
  }
  local squads = {}
  for i = 1, 3 + number do
    squads[i] = choices[(i - 1) % math.min(number, #choices) + 1]
  end
  for _ = 1, number // 3 do
    squads[#squads + 1] = { name = 'brute', count = 1 }
  end
  return array.shuffle(squads)
end

---@param hero Player
---@return number x, number y
local function place_away_from(hero)
  while true do
    local x, y = random_float(-190, 190), random_float(-95, 95)
    local distance = math.distance(x, y, hero.x, hero.y)
    if distance > SAFE_DISTANCE and distance < 2.4 * SAFE_DISTANCE then return x, y end
  end
end

local function start_wave()
  wave = wave + 1
  squads = plan_wave(wave)
  local pace = math.max(2.1 - 0.08 * wave, 0.6)
  timer_every_step(game_timer, 0.3, pace, #squads, 'squads', function()
    local squad, hero = table.remove(squads), entities[hero_id]
    if hero then portal(squad.name, squad.count, place_away_from(hero)) end
  end)

  announce('WAVE ' .. wave)
  shock_wave(0, 0, 280)
  shake_sine(camera.shake, math.pi / 2, 3, 6, 0.6)
  play('wave')
  if wave == 1 then play_music('fight') end
  save_profile()
end

---The first wave waits for the monster on the title screen to fall; the rest wait for no straggler.
---@param dt number
function update_waves(dt)
  collection_update(portals, dt)
  local thinned_out = #enemies <= (wave == 0 and 0 or STRAGGLERS)
  if thinned_out and #squads == 0 and #portals == 0 and entities[hero_id] then start_wave() end
end

---@class Portal: Entity
---@overload fun(name: string, count: integer, x: number, y: number): Portal
portal = class()

---@param name string The kind of monster.
---@param count integer
---@param x number
---@param y number
function portal:new(name, count, x, y)
  make_entity(self)
  self.x, self.y, self.size = x, y, 0
  self.swirl = animation_new('portal', 0.05)
  self.timer = timer_new()

  local function release()
    enemy(name, x, y):push(random_angle(), 70)
    particles_emit(dust, x, y, 6, nil, colors.violet)
  end
  local function close()
    timer_tween(self.timer, 0.4, self, { size = 0 }, math.back_in, function() self:kill() end)
  end
  local open = { size = name == 'brute' and 2 or 1.2 }
  timer_tween(
    self.timer,
    0.7,
    self,
    open,
    math.back_out,
    function() timer_every(self.timer, 0.14, release, count, close) end
  )
  play('spawn', x)
  portals[#portals + 1] = self
end

---@param dt number
function portal:update(dt)
  timer_update(self.timer, dt)
  animation_update(self.swirl, dt)
end

function portal:draw()
  layer_sprite(layers.ground, self.swirl, self.x, self.y, 0, self.size, self.size * 0.75)
end
