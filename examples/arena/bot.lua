-- The player of `--demo`. It reads the game's state, but acts only through a stick and a mouse.

local DANGER_RANGE = 70

---@param list {x: number, y: number}[]
---@param hero Player
---@return {x: number, y: number}?
local function nearest(list, hero)
  return array.max(list, function(each) return -math.distance(hero.x, hero.y, each.x, each.y) end)
end

---Circles the middle and goes for loot, but first of all backs away from whatever is close.
---@param hero Player
---@return number x, number y, number closest The way to go, and the distance to the nearest threat.
local function choose_way(hero)
  local x, y = math.normalize(-hero.y, hero.x)
  x, y = 0.5 * x - hero.x / 220, 0.5 * y - hero.y / 130
  local loot = nearest(pickups, hero)
  if loot then
    local dx, dy = math.normalize(loot.x - hero.x, loot.y - hero.y)
    x, y = x + 1.2 * dx, y + 1.2 * dy
  end

  local closest = DANGER_RANGE
  for _, threat in ipairs(query_entities_circle(hero.x, hero.y, DANGER_RANGE, { 'enemy', 'spit' })) do
    local distance = math.max(math.distance(hero.x, hero.y, threat.x, threat.y), 1)
    local fear = 4 * (1 - distance / DANGER_RANGE) ^ 2 / distance
    x, y = x + (hero.x - threat.x) * fear, y + (hero.y - threat.y) * fear
    closest = math.min(closest, distance)
  end
  x, y = math.normalize(x, y)
  return x, y, closest
end

---Decides six times a second, which is about as quick as a good player.
function update_bot()
  if step_num % 20 ~= 0 then return end
  input_inject('key:enter', screen == 'over' and step_num % 360 == 0)
  local hero = entities[hero_id]
  if not hero then
    input_inject('mouse:1', false)
    input_inject('axis:leftx', 0)
    input_inject('axis:lefty', 0)
    return
  end

  local x, y, closest = choose_way(hero)
  input_inject('axis:leftx', x)
  input_inject('axis:lefty', y)
  input_inject('key:space', closest < 18 and hero.can_dash and random_bool(50))
  local target = nearest(enemies, hero)
  if target then input_inject_mouse(camera_to_screen(camera, target.x, target.y)) end
  input_inject(
    'mouse:1',
    target and math.distance(hero.x, hero.y, target.x, target.y) < 100 or false
  )
end
