-- Makers of valid arguments. A parameter takes them from its "name:type", or else from its type;
-- where there are several, the first combination that the function accepts is used.
local samples = {}

local function is(...)
  local makers = {}
  for i, value in ipairs({ ... }) do
    makers[i] = function() return table.copy(value) end
  end
  return makers
end

local function made_by(...) return { ... } end

-- In a row, each overlapping its neighbours. A pile would make millions of contacts.
local function entity()
  local e = make_entity({ x = 8 * physics_get_body_count(), y = 15 })
  e.collider = collider(e, 'thing', 'dynamic', 'circle', 6)
  e.collider:set_position(e.x, e.y)
  return e
end

local function new_collider() return entity().collider end
local function body() return new_collider().body end
local function shape() return new_collider().shape end
local function layer() return layers.main or layer_new('main') end
local function sheet() return spritesheet_register('sheet', 'hero.png', 8, 8) end
local function picture() return image_load('picture', 'hero.png') end
local function sound() return sound_load('sound.ogg') end
local function callback() return 1 end
local function map() return tilemap_new({ '##', '#e' }, { ['#'] = 1, e = 'enemy' }, sheet()) end

local function timer()
  local t = timer_new()
  timer_every(t, 0.01, 'main', callback)
  return t
end

-- In mid-update, within a panel or not. What the last call left in it is laid out and drawn first.
local ui
local function interface(open)
  if ui then
    pcall(function()
      repeat
      until not pcall(ui_close, ui)
      ui_end(ui)
      layer_ui(layer(), ui)
    end)
  end
  ui = ui_new()
  ui_begin(ui, 0.01)
  if open then ui_panel(ui) end
  ui_button(ui, 'main')
  return ui
end

local function shader()
  return shader_load_string('out vec4 c; uniform float main_; void main() { c = vec4(main_); }')
end

samples.makers = {
  number = is(2, 0.5),
  integer = is(1, 2, 65),
  boolean = is(true),
  any = is(1, 'main'),
  T = is(1, { 1, 2 }),
  string = is('main', 'thing', 'a', 'key:a', 'leftx', 'left'),
  table = made_by(function() return { x = 1 } end, entity),
  ['function'] = made_by(function() return callback end),
  ['path:string'] = is('hero.png', 'sound.ogg', 'effect.frag', 'font.ttf', 'hero.json', 'map.tmj'),
  ['source:string'] = is('out vec4 c; void main() { c = vec4(1); }'),
  ['bytes:string'] = is(('x'):rep(16), ('x'):rep(9999)),
  ['markup:string'] = is('[shadow][outline][wave]a b[/wave][/outline][/shadow] שלום'),
  ['state:string'] = made_by(random_get_state),
  ['folder:string'] = is('.'),
  ['codes:string[]'] = is({ 'en' }),
  ['url:string'] = is('https://example.invalid/'),
  ['sheet:string'] = is('sheet'),
  ['filter:Filter|LayerOptions'] = is({}),
  ['text:string'] = is('main', '[1, {"a": 2}]'),
  ['field:any'] = is('x'),
  ['shader:integer'] = made_by(shader),
  ['voice:integer'] = made_by(function() return sound_play_handle(sound()) end),
  ['...:any'] = is(4),
  ['layer:any'] = made_by(layer),
  ['tag:string'] = is('thing', 'run'),
  ['method:string'] = is('update'),
  ['list:table[]'] = is({ {} }),
  ['string[]'] = is({ 'thing', 'wall' }),
  ['number[]'] = is({ 0, 0, 20, 0, 20, 20, 0, 20 }),
  ['matrix:number[]'] = is({ 1, 0, 0, 1 }),
  ['vertices:number[]'] = is(
    { 0, 0, 20, 0, 20, 20, 0, 20 },
    { 0, 0, 9, 0, 9, 9, 0, 9, 4, 4, 1, 1 }
  ),
  ['table[]'] = made_by(function() return { entity(), entity() } end),
  ['(string|number)[]'] = is({ 'main', 0.2, 'main' }),
  ['(MenuItem|string)[]'] = is({ 'Play', { label = 'Volume', value = 1, min = 0, max = 2 } }),
  ['{x: number, y: number}[]|number[]'] = is({ { x = 30, y = 0 } }, { 30, 0 }),
  ['legend:table<string, integer|string>'] = is({
    t = 1,
    h = 1,
    i = 1,
    n = 1,
    g = 1,
    w = 1,
    a = 1,
    l = 1,
  }),
  list = is({ 3, 1, 2 }),

  Animation = made_by(function() return animation_new('sheet') end),
  AnyColor = made_by(color),
  ['AnyColor[]'] = is({ 0xFF0000FF }),
  ['LightSettings[]'] = is({ { x = 9, y = 9, radius = 30 } }),
  ['SpriteSettings[]'] = is({ { x = 9, y = 9, r = 1, frame = 2 }, { x = 0, y = 0 } }),
  ['CrowdMember[]'] = made_by(function() return { { x = 9, y = 9 }, entity(), entity() } end),
  Casters = made_by(function() return { entity(), { 0, 0, 20, 0, 20, 20 } } end),
  AnyFont = made_by(font_default, function() return font_register('spare', 'font.ttf', 9) end),
  AnyLayer = made_by(layer, function() return layer_new('world', { subpixel = true }) end),
  AnySheet = made_by(sheet),
  AnyTexture = made_by(picture),
  AsepriteSheet = made_by(function()
    local hero = aseprite_load('hero', 'hero.json')
    hero.slices.main = { { frame = 1, x = 0, y = 0, width = 8, height = 8 } }
    return hero
  end),
  AsepriteSlice = made_by(
    function() return { sheet = sheet(), frame = 1, width = 8, height = 8 } end
  ),
  Body = made_by(body),
  Camera = made_by(camera_new),
  Collider = made_by(new_collider),
  Color = made_by(color),
  Crowd = made_by(
    function() return crowd_new({ goal_x = 9, goal_y = 0, wander = 1, align = 1, cohesion = 1 }) end
  ),
  Easing = made_by(function() return math.quad_in end),
  FlowField = is({
    origin_x = 0,
    origin_y = 0,
    cell_w = 50,
    cell_h = 50,
    cols = 1,
    rows = 1,
    angles = { [0] = 1 },
  }),
  Font = made_by(font_default),
  Generator = made_by(function() return random_create(1) end),
  TouchControls = made_by(function()
    local c = touch_controls_new({ { x = 9, y = 9, stick = { 'main' }, label = 'a' } })
    c.touch_shown, c.controls[1]._zone = true, 1 -- No step passes in which to free the zones.
    return c
  end),
  ['TouchControl[]'] = is({ { x = 9, y = 9, button = 'main' } }),
  HitStop = made_by(hit_stop_new),
  Image = made_by(picture),
  Layer = made_by(layer),
  Menu = made_by(function() return menu_new({ 'Play' }) end),
  MenuItem = is({ label = 'Play' }),
  Mover = made_by(function() return mover_new(0, 0, 8, 8, { solid = { 'wall' } }) end),
  Music = made_by(function() return music_load('sound.ogg') end),
  Nav = made_by(function()
    local nav = nav_new(9, 9, 0.5)
    nav_set_cost(nav, 2, 3, false)
    nav_set_cost(nav, 3, 2, 5)
    return nav
  end),
  NeighborGrid = made_by(function() return { cell_size = 64, cells = { [0] = { entity() } } } end),
  RichText = made_by(function()
    local markup = '[outline][wave]a[/wave] [tag=b][icon=b][/tag][/outline] سلام'
    return text_new(markup, font_default(), { icons = { b = picture() }, speed = 900 })
  end),
  Shake = made_by(shake_new),
  Shape = made_by(shape),
  SheetHandle = made_by(function() return sheet().handle end),
  Sound = made_by(sound),
  TextureHandle = made_by(function() return picture().handle end),
  Springs = made_by(spring_new),
  Spritesheet = made_by(sheet),
  Strings = made_by(function() return strings_load('.', { 'en' }) end),
  Tilemap = made_by(map),
  TilemapLayer = is('tiles'),
  Timer = made_by(timer),
  Ui = made_by(interface, function() return interface(true) end),
  UiTheme = is({ gap = 2, button = { radius = 1 } }),
  Particles = made_by(function()
    local particles = particles_new({})
    particles_emit(particles, 5, 5, 3)
    return particles
  end),
  Joint = made_by(
    function() return joint_distance(new_collider(), new_collider()) end,
    function() return joint_revolute(new_collider(), new_collider(), 0, 0) end,
    function() return joint_prismatic(new_collider(), new_collider(), 0, 0, 1, 0) end,
    function() return joint_mouse(new_collider(), 0, 0) end
  ),
}

-- What a game sets up once.
function samples.prepare()
  layer_resize(layer(), 64, 48)
  sheet()
  bind('main', 'key:a')
  audio_bus_create('main')
  engine_render_setup('frames')
  physics_init()
  physics_reset()
  physics_set_meter_scale(64)
  physics_set_gravity(0, 100)
  physics_set_enabled(true)
  engine_set_time_scale(1)
  for _, tag in ipairs({ 'thing', 'wall' }) do
    physics_register_tag(tag)
    physics_enable_collision(tag, 'thing')
  end
  collider(nil, 'wall', 'static', 'box', 200, 10):set_position(0, 24)
end

-- Whichever kind of resource it is.
function samples.destroy(value)
  local destroyers = {
    layer_destroy,
    texture_unload,
    spritesheet_unload,
    sound_unload,
    music_unload,
    particles_destroy,
    tilemap_destroy,
    physics_destroy_body,
    physics_shape_destroy,
    joint_destroy,
    shader_destroy,
  }
  for _, destroy in ipairs(destroyers) do
    pcall(destroy, value)
  end
  if getmetatable(value) == collider then value:destroy() end
  if getmetatable(value) == font then font_unload(value) end
end

local function stale(make, release)
  local value = make()
  release(value)
  return value
end

-- Resources that are gone, and live ones that are of the wrong kind nearly everywhere.
function samples.wrong_resources()
  local gone = stale(new_collider, function(c) physics_destroy_body(c.body) end)
  return {
    gone,
    gone.body,
    gone.shape,
    stale(function() return layer_new('gone') end, layer_destroy),
    stale(picture, texture_unload),
    stale(sheet, spritesheet_unload),
    stale(sound, sound_unload),
    stale(shader, shader_destroy),
    stale(samples.makers.Music[1], music_unload),
    stale(samples.makers.Joint[1], joint_destroy),
    stale(samples.makers.Particles[1], particles_destroy),
    stale(map, tilemap_destroy),
    layer().handle,
    random_create(1),
  }
end

return samples
