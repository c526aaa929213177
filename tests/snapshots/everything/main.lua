-- A game that keeps making, changing and freeing every kind of state that the engine has. All that
-- it reads back goes into one entity, and so into the state hash; the rest shows in the picture.
require('anchor')({ width = 160, height = 120, title = 'everything' })
bind('left', 'key:a')
bind('right', 'key:d')
physics_init()
physics_set_gravity(0, 300)
physics_register_tag('thing')
physics_enable_collision('thing', 'thing')

local seen = make_entity({ sum = 0 })
local world, stains = layer_new('world'), layer_new('stains')
local map = tilemap_new({ '#........#', '#........#', '##########' }, { ['#'] = 1 }, 16)
local sparks = particles_new({ life = { 0.3, 0.9 }, speed = { 20, 90 }, sizes = { 3, 0 } })
local links, pictures, voices, crowd = {}, {}, {}, {}
local sound, music, shader, log

local function note(...)
  for index = 1, select('#', ...) do
    for _, byte in utf8.codes(tostring((select(index, ...)))) do
      seen.sum = (seen.sum * 31 + byte) % 1000000007
    end
  end
end

local function replace(list, most, new, free)
  table.insert(list, new)
  if #list > most then free(table.remove(list, random_int(1, most))) end
end

local function add_link()
  local link = make_entity({ x = random_float(30, 130), y = 10 })
  link.collider = collider(link, 'thing', links[1] and 'dynamic' or 'static', 'circle', 4)
  link.collider:set_position(link.x, link.y)
  if links[1] then link.joint = joint_distance(links[#links].collider, link.collider) end
  function link:destroy() self.collider:destroy() end
  replace(links, 6, link, link.kill)
end

local function change_picture()
  local size, shade = random_int(1, 300), string.char(random_int(0, 255), 90, 200, 255)
  local picture = random_bool(50) and texture_load('seeker.png')
    or texture_create(size, 3, shade:rep(size * 3))
  replace(pictures, 3, picture, texture_unload)
end

local function change_shader()
  if shader then shader_destroy(shader) end
  shader = shader_load_string(([[
    in vec2 TexCoord; out vec4 color; uniform sampler2D u_texture; uniform float u_blue;
    void main() { color = texture(u_texture, TexCoord) * vec4(1.0, %.2f, u_blue, 1.0); }
  ]]):format(random_float(0.5, 1)))
  shader_set_float_immediate(shader, 'u_blue', random_float(0.5, 1))
end

local function change_sounds()
  if sound and random_bool(30) then
    sound_unload(sound)
    music_unload(music)
    sound = nil
  end
  if not sound then
    sound, music = sound_load('boom.ogg'), music_load('boom.ogg')
    music_play(music, true)
  end
  replace(voices, 4, sound_play_handle(sound, 1, random_float(0.5, 3)), sound_handle_stop)
end

local function change_save()
  local name = 'slot' .. random_int(1, 3)
  note(save_read(name, { sum = -1 }).sum, table.concat(save_list()))
  note(random_bool(70) and save_write(name, { sum = seen.sum }) or save_delete(name))
end

local function change_file()
  local path = save_dir() .. '/log.txt'
  log = log or assert(io.open(path, 'w+'))
  log:write(seen.sum, '\n'):flush()
  note(log:seek(), file_read_string(path))
  if random_bool(20) then
    log:close()
    log = nil
    note(os.remove(path))
  end
end

local function change_crowd()
  crowd[random_bool(50) and {} or function() end] = random_int(1, 99)
  for member, number in pairs(crowd) do
    note(member, number)
    if random_bool(10) then crowd[member] = nil end
  end
end

local function change_map() tilemap_set(map, 'tiles', random_int(0, 9), 1, random_int(0, 1)) end

local nav = nav_from_map(tilemap_new({ ('.'):rep(9), '.', '.', '.', '.', '.' }, {}, 16), 'tiles')

local function change_nav()
  nav_set_cost(nav, random_int(3, 5), random_int(0, 5), random_choice({ false, 1, 1, 4 }))
  for radius = 4, 12, 8 do
    note(table.unpack(nav_path(nav, 16, 16, 128, 80, radius) or {}))
    note(nav_flow_at(nav_flow_field(nav, 16, 16, radius), 128, 40))
  end
  note(nav_field_of_view(nav, 16, 16)[44])
end

local flock = crowd_new({ goal_x = 80, goal_y = 40, wander = 1, align = 0.5, cohesion = 0.5 })
local birds = {}

local function add_bird() replace(birds, 20, { x = 80, y = random_int(1, 2), r = 1 }, tostring) end

local function spray() particles_emit(sparks, random_float(0, 160), 60, random_int(1, 400)) end

local function stain() layer_circle(stains, random_float(0, 160), 100, 6, 0xC0303080) end

local CHANGES = {
  add_link,
  change_picture,
  change_shader,
  change_sounds,
  change_save,
  change_file,
  change_crowd,
  change_map,
  change_nav,
  add_bird,
  spray,
  stain,
}

local script = coroutine.wrap(function()
  for turn = 1, math.maxinteger do
    CHANGES[turn <= #CHANGES and turn or random_int(1, #CHANGES)]()
    for _ = 1, math.random(0, 3) do
      coroutine.yield()
    end
  end
end)

local timer = timer_new()
timer_script(timer, function(wait)
  for turn = 1, math.maxinteger do
    note(turn, wait(0.03), wait(function() return input_down('left') end, 0.05))
  end
end)

local ui, volume = ui_new(), 0.5

local function declare_widgets(dt)
  ui_begin(ui, dt)
  volume = ui_slider(ui, nil, volume)
  local first, last = ui_list(ui, 99, { height = 40, show = seen.sum % 7 == 0 and 50 or nil })
  for row = first, last do
    note(ui_button(ui, row), ui_last(ui).y, ui_last(ui).focused)
  end
  ui_close(ui)
  ui_end(ui)
  note(volume, ui.has_pointer)
end

function update(dt)
  declare_widgets(dt)
  script()
  timer_update(timer, dt)
  particles_update(sparks, dt)
  crowd_update(flock, birds, dt)
  note(birds[1] and birds[1].x)
  process_destroy_queue()
  note(input_down('left'), input_down('right'), mouse_position())
  note(#collision_entities_begin('thing', 'thing'), sparks.count, music_get_position(), os.clock())
  for _, voice in ipairs(voices) do
    note(sound_handle_is_playing(voice))
  end
  for _, link in ipairs(links) do
    note(joint_is_valid(link.joint) and joint_get_force(link.joint))
  end
end

function draw()
  layer_tilemap(world, map)
  layer_particles(world, sparks)
  physics_debug_draw(world)
  for index, picture in ipairs(pictures) do
    layer_texture(world, picture, 80, 60 + index * 10)
  end
  layer_ui(world, ui)
  if pictures[1] then layer_sprites(world, pictures[1], birds) end
  if shader then layer_apply_shader(world, shader) end
  layer_render(stains, false)
  layer_render(world)
  layer_draw(stains)
  layer_draw(world)
end
