-- Plays the game with a gamepad, as well as it can: `dofile('tests/pilot.lua')(t, is_done)`. It
-- sees the whole level, but changes it only by real input. scripts/record-dungeon records it.
local FAVOURITES = { 'whetstone', 'comet', 'quill', 'ember', 'long_wick', 'wisp', 'phoenix' }

local function nearest(list, wanted)
  local best, least = nil, math.huge
  for _, each in ipairs(list) do
    local distance = distance_between(level.hero, each)
    if distance < least and wanted(each, distance) then
      best, least = each, distance
    end
  end
  return best, least
end

-- The way out of a threat that the hero stands in, if any.
local function escape(threat)
  local hero = level.hero
  local along, across = math.rotate(hero.x - threat.x, hero.y - threat.y, -(threat.angle or 0))
  if threat.lane then
    local inside = along > -12
      and along < threat.size + 8
      and math.abs(across) < threat.lane / 2 + 9
    return inside and threat.angle + (across < 0 and -1.7 or 1.7)
  end
  return distance_between(threat, hero) < threat.size + 7 and angle_between(threat, hero)
end

local function danger()
  for _, list in ipairs({ level.monsters, level.props }) do
    for _, each in ipairs(list) do
      local angle = each.threat and escape(each.threat)
      if angle then return angle, each.threat.filled > 0.75 end
    end
  end
  local shot = nearest(level.shots, function(each, far) return not each.damage and far < 15 end)
  if shot then return shot.angle + math.pi, true end
end

local function is_foe(monster, far)
  return monster.health > 0 and (far < (monster.aware and 130 or 70) or monster == level.boss)
end

local function is_loot(it, far) return far < 110 and (it.clip == 'coin' or run.hearts < MAX_HEARTS) end

local function goal(shopped)
  local hunter, distance = nearest(level.monsters, is_foe)
  local needs_light = level.boss and level_dark_braziers() == 4 and level.boss.stance ~= 'dazed'
  if hunter and (distance < 30 or not needs_light) then return hunter, hunter.radius + 16 end
  local loot = nearest(level.pickups, is_loot)
  if loot then return loot, 0 end
  for _, names in ipairs({ 'chest brazier beacon', shopped and '' or 'merchant', 'stairs' }) do
    local prop = nearest(level.props, function(it) return names:find(it.name) and not it.used end)
    if prop then return prop, prop.kind.strike and 24 or 0 end
  end
  return level.hero, 0
end

local function way_to(target)
  local hero = level.hero
  local x, y = target.x, target.y + (target.name == 'merchant' and TILE or 0)
  local path
  for _, dx in ipairs({ 0, TILE, -TILE }) do
    path = path or nav_path(level.nav, hero.x, hero.y, x + dx, y, 6)
  end
  if path and math.distance(hero.x, hero.y, x, y) > 20 then
    x, y = path[3], path[4]
  end
  return math.angle_to_point(hero.x, hero.y, x, y)
end

local function tilt(t, stick, angle)
  local x, y = math.rotate(angle and 1 or 0, 0, math.snap(angle or 0, math.pi / 8))
  t.axis(stick .. 'x', x)
  t.axis(stick .. 'y', y)
end

local function fight(t, shopped)
  local target, range = goal(shopped)
  local away, urgent = danger()
  local in_range = distance_between(level.hero, target) < range
  tilt(t, 'left', away or not in_range and way_to(target))
  tilt(t, 'right', in_range and angle_between(level.hero, target))
  if urgent then
    t.tap('button:a')
  elseif in_range and not away and level.hero.sword.age > 0.2 then
    t.tap('button:x')
  end
  t.step(6)
end

local function choose(t)
  for _, card in ipairs(FAVOURITES) do
    if cards_free_slot() and array.has(run.offer, card) then return t.click(card_name(card)) end
  end
  t.click('Take 8 coins instead')
end

local function buy(t)
  while run.hearts < MAX_HEARTS and run.gold >= 7 do
    t.click('Fresh Wax')
  end
  for _, card in ipairs(FAVOURITES) do
    if array.has(run.stock, card) then t.click(card_name(card)) end
  end
  t.click('Back')
end

return function(t, is_done)
  local shopped_at = 0
  t.plug()
  while scene ~= 'ending' and run.seconds < 900 and not (is_done and is_done()) do
    if scene == 'play' then
      fight(t, shopped_at == run.depth)
    else
      tilt(t, 'left', nil)
      t.step(50)
      if scene == 'title' then
        t.click('New run')
      elseif scene == 'treasure' then
        choose(t)
      elseif scene == 'shop' then
        buy(t)
        shopped_at = run.depth
      end
    end
  end
end
