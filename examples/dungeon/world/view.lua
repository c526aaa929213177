-- Draws the level on two layers. The ground is lit with every shadow. What stands on it is lit with
-- only the walls' shadows, so that nothing darkens itself, and then what shines goes on top.

ZOOM = 2

---A sheet's second row has only what shines in the dark.
SHINING_FRAMES = 8

local POSES =
  { rest = { 1, 2 }, walk = { 3, 6 }, warn = { 7, 7 }, blow = { 8, 8 }, dazed = { 1, 2 } }
local CLIP_X, CLIP_Y = 32, 48 -- The point of a clip on which it stands.
local THREAT_EDGE, THREAT_FILL = 0xFF4A5ED0, 0xFF204040
local GLOOM, PAIN = { strength = 0.5, color = 0x0D0B14FF }, { strength = 0.6, color = 0x8F1F3AFF }

---@param actor Hero|Monster
---@param name string A key of POSES.
---@param dt number
function pose(actor, name, dt)
  animation_set_range(actor.animation, POSES[name][1], POSES[name][2])
  animation_update(actor.animation, name == 'rest' and dt / 4 or dt)
end

---@param layer Layer
---@param actor Hero|Monster
---@param frame_offset integer
---@param flash? Color
---@param tint? AnyColor
function draw_actor(layer, actor, frame_offset, flash, tint)
  local sheet, frame = actor.animation.spritesheet, actor.animation.frame + frame_offset
  local x, y = math.snap(actor.x, 1), math.snap(actor.y - (actor.z or 0), 1)
  local squash = math.clamp(actor.spring.main.x, 0.5, 1.5)
  local ox, oy = sheet.frame_width / 2, math.floor(sheet.frame_height * 0.85)
  local sx, sy = actor.facing * squash, 2 - squash
  layer_sprite_frame(layer, sheet, frame, x, y, 0, sx, sy, ox, oy, tint, flash)
end

---Draws a clip of the props' sheet, standing on a point.
---@param layer Layer
---@param name string
---@param x number
---@param y number
---@param angle? number
---@param progress? number From 0 to 1, to play it once. Without, it goes round with the clock.
function draw_clip(layer, name, x, y, angle, progress)
  local sheet = spritesheets.props
  local tag = sheet.tags[name]
  local count = tag.last - tag.first + 1
  local frame =
    math.floor(progress and progress * count or time / sheet.durations[tag.first] % count)
  x, y = math.snap(x, 1), math.snap(y, 1)
  layer_sprite_frame(layer, sheet, tag.first + frame, x, y, angle, 1, 1, CLIP_X, CLIP_Y)
end

---@param layer Layer
---@param threat Threat
local function draw_threat(layer, threat)
  local size, lane, spread = threat.size, threat.lane, threat.spread or math.pi
  layer_push(layer, threat.x, threat.y, threat.angle)
  for _, length in ipairs({ size, math.max(size * threat.filled, 1) }) do
    if lane then
      layer_rectangle(layer, 0, -lane / 2, length, lane, THREAT_FILL)
      layer_rectangle_line(layer, 0, -lane / 2, length, lane, THREAT_EDGE)
    else
      layer_pie(layer, 0, 0, length, -spread, spread, THREAT_FILL)
      layer_arc(layer, 0, 0, length, -spread, spread, THREAT_EDGE)
    end
  end
  layer_pop(layer)
end

---@param a Entity
---@param b Entity
---@return boolean
local function is_behind(a, b) return a.y < b.y or a.y == b.y and a.id < b.id end

---@param thing {x: number, y: number}
---@param margin number
---@return boolean
local function is_near_view(thing, margin)
  return math.abs(thing.x - camera.x) < camera.w / 2 + margin
    and math.abs(thing.y - camera.y) < camera.h / 2 + margin
end

---@return table[] things What is in view, from back to front.
---@return LightSettings[] lights
local function gather()
  local things, lights = { level.hero }, { level.hero.light } ---@type Entity[], LightSettings[]
  for _, list in ipairs({ level.props, level.monsters, level.pickups, level.shots }) do
    for _, thing in ipairs(list) do
      if not thing._dead and is_near_view(thing, 50) then things[#things + 1] = thing end
      local light = thing.light
      if light and is_near_view(light, light.radius) then lights[#lights + 1] = light end
    end
  end
  for _, light in ipairs(lights) do
    light.intensity = 1.1 + 0.05 * math.sin(11 * time + light.radius) + 0.04 * math.sin(17 * time)
  end
  for _, effect in ipairs(effects) do
    if effect.light then
      effect.light.intensity = 2 * (1 - effect.age)
      lights[#lights + 1] = effect.light
    end
  end
  table.sort(things, is_behind)
  return things, lights
end

---@param layer Layer
---@param things table[]
---@param lights LightSettings[]
local function draw_ground(layer, things, lights)
  layer_tilemap(layer, level.map)
  layer_particles(layer, particles.stains)
  local casters = { level.outlines }
  for _, thing in ipairs(things) do
    if thing.draw_flat then thing:draw_flat(layer) end
    if thing.radius then
      layer_ellipse(layer, thing.x, thing.y + 3, thing.radius + 2, thing.radius / 2 + 1, 0x0D0B1470)
    end
    if thing.casts_shadow and thing:casts_shadow() then casters[#casters + 1] = thing end
  end
  layer_apply_lights(layer, level.ambient, lights, casters)

  layer_set_blend_mode(layer, 'additive')
  for _, light in ipairs(lights) do
    local size, strength = light.radius / images.halo.width, math.floor(44 * light.intensity)
    local tint = light.color & ~0xFF | strength
    layer_sprite(layer, images.halo, light.x, light.y - 6, 0, size, size, nil, nil, tint)
  end
  layer_set_blend_mode(layer, 'alpha')
  for _, thing in ipairs(things) do
    if thing.name == 'candles' then draw_clip(layer, 'candles', thing.x, thing.y + 5) end
    if thing.threat then draw_threat(layer, thing.threat) end
  end
end

---@param layer Layer
---@param things table[]
---@param lights LightSettings[]
local function draw_actors(layer, things, lights)
  layer_particles(layer, particles.dust)
  for _, thing in ipairs(things) do
    if thing.draw then thing:draw(layer) end
  end
  local hero, boss = level.hero, level.boss
  if boss and distance_between(hero, boss) < 60 then hero:draw(layer) end -- Her wings hide nothing.
  layer_apply_lights(layer, color_lighten(level.ambient, 1.25), lights, level.outlines)

  for _, thing in ipairs(things) do
    thing:shine(layer)
  end
  for _, effect in ipairs(effects) do
    if effect.draw then effect:draw(layer) end
  end
  layer_particles(layer, particles.chips)
  layer_particles(layer, particles.embers)
  layer_particles(layer, particles.sparks)
end

function view_draw()
  local things, lights = gather()
  layer_rectangle(layers.ground, 0, 0, camera.w + 1, camera.h + 1, colors.ink) -- Beyond the map.
  camera_attach(camera, layers.ground)
  draw_ground(layers.ground, things, lights)
  camera_detach(camera, layers.ground)
  layer_render(layers.ground)

  camera_attach(camera, layers.actors)
  draw_actors(layers.actors, things, lights)
  camera_detach(camera, layers.actors)
  layer_apply_vignette(layers.actors, level.hero.shielded and scene == 'play' and PAIN or GLOOM)
  layer_render(layers.actors)
end
