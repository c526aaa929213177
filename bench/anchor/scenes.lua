-- Each scene takes a layer and a count, and returns its update and its draw.
-- bench/love/scenes.lua has the same ones.

---@type table<string, fun(layer: Layer, count: integer): fun(dt: number)?, fun()?>
local scenes = {}

local scatter = require('scatter')

function scenes.empty() end

function scenes.shapes(layer, count)
  local spots = scatter(count)
  return nil,
    function()
      for i = 1, count do
        local spot = spots[i]
        layer_push(layer, spot.x, spot.y, spot.r + time)
        if i % 2 == 0 then
          layer_circle(layer, 0, 0, 5, 0xE8504AFF)
        else
          layer_rounded_rectangle(layer, -6, -4, 12, 8, 2, 0x4C8CF0FF)
        end
        layer_pop(layer)
      end
    end
end

function scenes.sprites(layer, count)
  local spots, picture = scatter(count), image_load('1', '1.png')
  return nil,
    function()
      for i = 1, count do
        local spot = spots[i]
        layer_image(layer, picture, spot.x, spot.y)
      end
    end
end

function scenes.list(layer, count)
  local spots, picture = scatter(count), image_load('1', '1.png')
  return nil, function() layer_sprites(layer, picture, spots) end
end

function scenes.mixed(layer, count)
  local spots, pictures = scatter(count), {}
  for i = 1, 4 do
    pictures[i] = image_load(tostring(i), i .. '.png')
  end
  return nil,
    function()
      for i = 1, count do
        local spot = spots[i]
        layer_image(layer, pictures[i % 4 + 1], spot.x, spot.y)
        if i % 4 == 0 then layer_circle(layer, spot.x, spot.y, 5, 0xE8504AFF) end
      end
    end
end

-- Textured triangles, whose vertices are handed over in every frame.
function scenes.mesh(layer, count)
  local vertices, picture = {}, image_load('1', '1.png')
  for _, spot in ipairs(scatter(count)) do
    local x, y = spot.x, spot.y
    table.move({ x, y, 0, 0, x + 8, y, 1, 0, x, y + 8, 0, 1 }, 1, 12, #vertices + 1, vertices)
  end
  return nil, function() layer_mesh(layer, picture, vertices) end
end

-- Moving lights among ten edges each. LÖVE has nothing to compare them with.
function scenes.lights(layer, count)
  local lights, boxes = scatter(count), {}
  for i, spot in ipairs(scatter(count * 10 // 4)) do
    local x, y = (spot.x * 7 + 11) % 480, (spot.y * 3 + 5) % 270
    boxes[i] = { x, y, x + 6, y, x + 6, y + 6, x, y + 6 }
  end
  return nil,
    function()
      for _, light in
        ipairs(lights --[[@as table[] ]])
      do
        light.x, light.radius, light.intensity = (light.x + 0.5) % 480, 80, 0.3
      end
      layer_rectangle(layer, 0, 0, 480, 270, 0xFFFFFFFF)
      layer_apply_lights(layer, 0x202020FF, lights, boxes)
    end
end

function scenes.paragraphs(layer, count)
  local spots, face, texts = scatter(count), font_register('main', 'font.ttf', 11, 'smooth'), {}
  local markup =
    'Deal [color=red]{n} damage[/color] to [wave]all[/wave] enemies, and gain [icon=1] for each that falls.'
  image_load('1', '1.png')
  for i = 1, count do
    texts[i] = text_new(markup, face, { width = 140, values = { n = i } })
  end
  return nil,
    function()
      for i = 1, count do
        text_update(texts[i], 1 / 60)
        layer_rich_text(layer, texts[i], spots[i].x * 0.7, spots[i].y * 0.8)
      end
    end
end

function scenes.text(layer, count)
  local spots, face, words = scatter(count), font_register('main', 'font.ttf', 11, 'smooth'), {}
  for i = 1, count do
    words[i] = ('score%05d'):format(i)
  end
  return nil,
    function()
      for i = 1, count do
        local spot = spots[i]
        layer_text(layer, words[i], face, spot.x, spot.y, 0xFFFFFFFF)
      end
    end
end

---Each thousand has a goal and a screenful of room of its own, so that more enemies are no denser.
---@param enemy table A class with an update.
---@param layer Layer
---@param count integer
---@return table[] enemies
---@return fun() draw
local function make_enemies(enemy, layer, count)
  physics_init()
  physics_set_gravity(0, 0)
  physics_register_tag('enemy')
  physics_enable_collision('enemy', 'enemy')

  ---@param spot {x: number, y: number}
  ---@param left number
  function enemy:new(spot, left)
    self.x, self.y, self.goal_x, self.goal_y = spot.x + left, spot.y, left + 240, 135
    make_entity(self)
    self.timer, self.spring = timer_new(), spring_new()
    timer_every(
      self.timer,
      0.5 + self.id % 50 / 100,
      function() spring_pull(self.spring, 'main', 0.3) end
    )
    self.collider = collider(self, 'enemy', 'dynamic', 'circle', 4)
    self.collider:set_position(self.x, self.y)
  end

  local enemies, spots = {}, scatter(1000)
  for i = 0, count - 1 do
    enemies[i + 1] = enemy(spots[i % 1000 + 1], i // 1000 * 1000)
  end
  return enemies,
    function()
      for _, e in ipairs(enemies) do
        layer_circle(layer, e.x, e.y, 4 * e.spring.main.x, 0xE8504AFF)
      end
    end
end

function scenes.enemies(layer, count)
  local enemy = class()
  local enemies, draw = make_enemies(enemy, layer, count)

  ---@param dt number
  function enemy:update(dt)
    timer_update(self.timer, dt)
    spring_update(self.spring, dt)
    local body = self.collider
    local seek_x, seek_y = body:steering_seek(self.goal_x, self.goal_y, 50, 200)
    local wander_x, wander_y = body:steering_wander(64, 32, 16, dt, 50, 200)
    local apart_x, apart_y = body:steering_separate(16, enemies, 50, 200)
    body:apply_force(math.limit(seek_x + wander_x + apart_x, seek_y + wander_y + apart_y, 200))
    body:sync()
  end

  return function(dt) collection_update(enemies, dt) end, draw
end

-- The same enemies, with their bodies, timers and springs, and the same forces from a crowd.
function scenes.crowd(layer, count)
  local enemy = class()
  local enemies, draw = make_enemies(enemy, layer, count)
  local crowd =
    crowd_new({ max_speed = 50, max_force = 200, wander = 1, separate = 1, falloff = 0 })

  ---@param dt number
  function enemy:update(dt)
    timer_update(self.timer, dt)
    spring_update(self.spring, dt)
  end

  return function(dt)
    crowd_update(crowd, enemies, dt)
    collection_update(enemies, dt)
  end,
    draw
end

scenes.horde = scenes.crowd

-- A crowd with no bodies, timers or springs, drawn as a list.
function scenes.swarm(layer, count)
  local picture, members, spots = image_load('1', '1.png'), {}, scatter(1000)
  local crowd = crowd_new({ max_speed = 50, max_force = 200, wander = 1, radius = 8 })
  for i = 0, count - 1 do
    local spot, left = spots[i % 1000 + 1], i // 1000 * 1000
    members[i + 1] = { x = spot.x + left, y = spot.y, goal_x = left + 240, goal_y = 135 }
  end
  return function(dt) crowd_update(crowd, members, dt) end, function()
    layer_sprites(layer, picture, members)
  end
end

function scenes.bullets(layer, count)
  local picture = image_load('1', '1.png')
  local bullets, move = require('bullets')(count)
  return move,
    function()
      for _, bullet in ipairs(bullets) do
        layer_image(layer, picture, bullet.x, bullet.y)
      end
    end
end

function scenes.particles(layer, count)
  local LIFE = 0.4
  local sparks = particles_new({
    sprite = image_load('spark', 'spark.png'),
    life = LIFE,
    speed = { 20, 300 },
    spread = 2 * math.pi,
    gravity_y = 60,
    drag = 0.5,
    colors = { 0xFFE060FF, 0xFF402000 },
    sizes = { 1, 0.5 },
  })
  return function(dt)
    particles_emit(sparks, 240, 135, math.ceil(count * dt / LIFE))
    particles_update(sparks, dt)
  end, function() layer_particles(layer, sparks) end
end

-- `count` is the map's side, in tiles.
function scenes.tilemap(layer, count)
  local rows = {}
  for y = 1, count do
    rows[y] = ('abcd'):rep(count // 4 + 1):sub(y % 4 + 1, y % 4 + count)
  end
  local tiles = spritesheet_register('tiles', 'tiles.png', 8, 8)
  local map = tilemap_new(rows, { a = 1, b = 2, c = 3, d = 4 }, tiles)
  return nil,
    function()
      layer_push(layer, -(time * 90 % 300), -(time * 50 % 300))
      layer_tilemap(layer, map)
      layer_pop(layer)
    end
end

-- For choosing the collector's mode: a large, slowly changing world and many short-lived tables.
function scenes.garbage(_, count)
  local world, turn = scatter(count), 0
  for _, spot in ipairs(world) do
    spot.timer, spot.spring = timer_new(), spring_new()
  end
  return function()
    for i = 1, 1000 do
      local spot = world[(turn + i) % count + 1]
      local near = { x = spot.x + 1, y = spot.y, name = 'spot ' .. i }
      if i <= 20 then spot.near = near end
    end
    turn = turn + 20
  end
end

return scenes
