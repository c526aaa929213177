-- The level owns all that is on one floor. It is never saved: `level_enter` makes it from a plan.

---@class Level
---@field floor Floor
---@field map Tilemap
---@field nav Nav Where monsters can walk and see.
---@field walls Collider[]
---@field outlines number[][] The walls that cast shadows.
---@field minimap Minimap
---@field timer Timer
---@field hero Hero
---@field focus {x: number, y: number} What the camera follows.
---@field boss? Monster From her entrance until her fall.
---@field monsters Monster[]
---@field props Prop[]
---@field braziers Prop[]
---@field shots Shot[]
---@field pickups Pickup[]
---@field ambient Color

local function level_leave()
  for _, list in ipairs({ level.monsters, level.props, level.shots, level.pickups, { level.hero } }) do
    for _, each in ipairs(list) do
      each:kill()
    end
  end
  process_destroy_queue()
  for _, wall in ipairs(level.walls) do
    wall:destroy()
  end
  tilemap_destroy(level.map)
  tilemap_destroy(level.minimap.map)
  effects_clear()
end

---@param floor Floor
---@param plan Plan
function level_enter(floor, plan)
  if level then level_leave() end
  local map = tiles_new(plan.rows, spritesheets[floor.name])
  ---@type Level
  level = { ---@diagnostic disable-line: missing-fields
    floor = floor,
    map = map,
    nav = nav_from_map(map, 'tiles', { cost = tile_cost }),
    walls = tilemap_colliders(map, 'tiles', 'wall', { filter = tile_is_solid }),
    outlines = tilemap_outlines(map, 'tiles', tile_is_top),
    timer = timer_new(),
    monsters = {},
    props = {},
    braziers = {},
    shots = {},
    pickups = {},
    ambient = color_clone(floor.ambient),
  }
  level.minimap = minimap_new()

  for number, spot in ipairs(plan.spots) do
    local x, y = nav_to_world(level.nav, spot.column, spot.row)
    if PROPS[spot.kind] then
      Prop(spot.kind, x, y, number)
    elseif not run.spent[number] then
      Monster(spot.kind, x, y, number)
    end
  end

  local x, y = nav_to_world(level.nav, plan.start.column, plan.start.row)
  level.hero = run.camp and Hero(run.camp.x, run.camp.y) or Hero(x, y)
  camera.x, camera.y = level.hero.x, level.hero.y
  level.focus = { x = camera.x, y = camera.y }
  camera_follow(camera, level.focus, 0.9, 0.4)
  camera_set_bounds(camera, 0, map.width, -TILE, map.height)
  play_music(floor.music)
end

---The camera keeps to the hero, but leans towards a boss, to show them both.
local function aim_camera()
  local hero, boss = level.hero, level.boss
  local x, y = (boss or hero).x, boss and boss.y - boss.kind.height or hero.y
  local dx, dy = math.limit((x - hero.x) / 2, (y - hero.y) / 2, 60)
  level.focus.x, level.focus.y = hero.x + dx, hero.y + dy
end

---@param dt number
function level_update(dt)
  run.seconds = run.seconds + dt
  level.hero:update(dt)
  collection_update(level.monsters, dt)
  collection_update(level.shots, dt)
  collection_update(level.pickups, dt)
  for _, event in ipairs(sensor_entities_begin('trigger', 'hero')) do
    if not run.outcome then event.a:visit() end
  end
  timer_update(level.timer, dt)
  minimap_update(level.minimap)
  aim_camera()
end

---@return integer
function level_dark_braziers()
  return array.count(level.braziers, function(brazier) return not brazier.used end)
end

---@param a {x: number, y: number}
---@param b {x: number, y: number}
---@return number
function distance_between(a, b) return math.distance(a.x, a.y, b.x, b.y) end

---@param from {x: number, y: number}
---@param to {x: number, y: number}
---@return number
function angle_between(from, to) return math.angle_to_point(from.x, from.y, to.x, to.y) end

---@param from {x: number, y: number}
---@param to {x: number, y: number}
---@param angle number The middle of the fan.
---@param half_spread number
---@return boolean
function is_in_fan(from, to, angle, half_spread)
  return math.cos(angle_between(from, to) - angle) > math.cos(half_spread)
end

---Adds to a body's velocity.
---@param actor Hero|Monster
---@param angle number
---@param speed number
function push(actor, angle, speed)
  local vx, vy = actor.collider:get_velocity()
  local dx, dy = math.rotate(speed, 0, angle)
  actor.collider:set_velocity(vx + dx, vy + dy)
end

local TARGETS = { 'walker', 'flyer', 'prop' }

---@param centre {x: number, y: number}
---@param radius number
---@return Entity[] targets The monsters and props there, which all have a `strike` method.
function level_targets(centre, radius)
  return query_entities_circle(centre.x, centre.y, radius, TARGETS)
end

---Strikes all around a point, but for the hero.
---@param centre {x: number, y: number}
---@param radius number
---@param damage integer
function level_blast(centre, radius, damage)
  for _, target in ipairs(level_targets(centre, radius)) do
    target:strike(damage, angle_between(centre, target), 260)
  end
  effect_blast(centre, radius)
end
