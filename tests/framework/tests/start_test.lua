test_options({ headless = true })

local shell = dofile('../support/shell.lua')

local function run(source)
  local game = shell.game({ ['main.lua'] = source .. '\nfunction draw() end' })
  local result = shell.anchor(game, '--steps=1', '--headless')
  assert(result.status == 0, result.err)
  return result
end

test('starting sets the globals', function(t)
  t.equal({ width, height, headless, render_mode }, { 480, 270, true, false })
  t.equal({ time, frame_num, step_num, time_scale, unscaled_dt }, { 0, 0, 0, 1, DT })
  t.equal({ platform, engine_args }, { engine_get_platform(), engine_get_args() })
  t.equal({ layers, images, fonts, shaders }, { {}, {}, {}, {} })
  t.equal({ sounds, sound_paths, music_tracks, spritesheets }, { {}, {}, {}, {} })
end)

test('sync_engine_globals mirrors the engine', function(t)
  t.step(12)
  width = nil
  sync_engine_globals()
  t.near({ time, step_num, frame_num, width }, { 0.1, 12, engine_get_frame(), 480 })
  t.equal({ window_width, window_height }, { engine_get_window_size() })
  t.equal({ scale, fullscreen, fps, draw_calls }, { engine_get_scale(), false, 0, 0 })
end)

test("the time scale reaches the engine, but not update's dt", function(t)
  local seen
  function update(dt) seen = dt end
  set_time_scale(0.5)
  t.step()
  t.equal({ time_scale, engine_get_dt(), seen }, { 0.5, DT / 2, DT })
end)

test('each config key reaches its engine function before the start', function(t)
  local result = run([[
    for _, name in ipairs({ 'identity', 'title', 'icon', 'scale', 'vsync', 'fullscreen',
      'resizable', 'quit_on_escape', 'integer_scale', 'render_uncapped' }) do
      assert(_G['engine_set_' .. name])
      _G['engine_set_' .. name] = function(value) io.write(name, '=', tostring(value), ' ') end
    end
    require('anchor')({ width = 64, height = 32, filter = 'smooth', identity = 'a', title = 'b',
      icon = 'c', scale = 2, vsync = false, fullscreen = false, resizable = false,
      quit_on_escape = false, integer_scale = true, render_uncapped = true })
    io.write(width, 'x', height, ' ', get_filter_mode())]])
  t.equal(
    result.out,
    'identity=a title=b icon=c scale=2 vsync=false fullscreen=false resizable=false '
      .. 'quit_on_escape=false integer_scale=true render_uncapped=true 64x32 smooth'
  )
end)

test('the first config is kept, its boot files are not run, and a second is ignored', function(t)
  local result = run([[
    local start, config = require('anchor'), { boot = { 'missing.lua' }, record = true }
    print(next((require('anchor.config'))))
    start(config)
    start({ width = 1, height = 1 })
    print(require('anchor.config') == config, width)]])
  t.equal({ result.out, result.err }, { 'nil\ntrue\t480\n', '' })
end)

test('a misspelt key or half a size gets a warning', function(t)
  local result = run("require('anchor')({ width = 100, heigth = 100 }) print(width)")
  t.equal(result.out, '480\n')
  t.contains(result.err, "main.lua:1: unknown config key 'heigth' (did you mean 'height'?)")
  t.contains(result.err, 'only as a pair')
end)

test(
  'the config is optional, and registries that exist are kept',
  function(t) t.equal(run("sounds = { 'mine' } require('anchor')() print(sounds[1])").out, 'mine\n') end
)

test('the plain framework loads nothing of the tree', function(t)
  for name in pairs(package.loaded) do
    assert(not name:find('^anchor%.v1'), name)
  end
  t.equal({ object, an, timer, spring, layer }, {})
end)

test('a module may be required by itself, before the rest', function(t)
  local uses = {
    math = 'print(math.lerp(math.quad_in(0.5), 0, 4))',
    array = 'print(#array.join(table.copy({ 7 })) * 1.0)',
    color = 'print(color_darken(color(2, 2, 2), 0.5).r)',
    timer = [[local t, box = timer_new(), { x = 0 }
      timer_tween(t, 2, box, { x = 2 }) timer_update(t, 1) print(box.x)]],
    camera = [[local c = camera_new(2, 2)
      camera_set_bounds(c, 0, 9, 0, 9) shake_push(c.shake, 0, 1) print((camera_get_effects(c)))]],
    animation = [[spritesheets = { two = { frames = 2 } }
      local a = animation_new('two') animation_set_frame(a, -5) print(a.frame * 1.0)]],
  }
  for name, use in pairs(uses) do
    t.equal(run(("require('anchor.%s') %s engine_init()"):format(name, use)).out, '1.0\n', name)
  end
  for _, name in ipairs({ 'font', 'image', 'spritesheet', 'collider' }) do
    local source = "require('anchor.%s') print(type(%s.new)) require('anchor')()"
    t.equal(run(source:format(name, name)).out, 'function\n', name)
  end
end)

-- first_globals.txt has the globals of the first release. Games have been free to take any other name.
local function newer_globals()
  local is_old, newer = {}, {}
  for name in file_read_string('first_globals.txt'):gmatch('%S+') do
    is_old[name] = true
  end
  local listing =
    run("require('anchor')({}) for name in pairs(_G) do print(name) end function update() end")
  for name in listing.out:gmatch('%S+') do
    if not is_old[name] then table.insert(newer, name) end
    is_old[name] = nil
  end
  assert(not next(is_old), ('the global %s is gone'):format(next(is_old)))
  return newer
end

test('a newer name that the game has defined before the framework stays its own', function(t)
  local source = [[
    local own = {}
    for name in ('NAMES'):gmatch('%S+') do
      own[name] = function() error("the framework called the game's " .. name) end
      _G[name] = own[name]
    end
    timer_new = 'older'
    require('anchor')({})
    for name, value in pairs(own) do assert(_G[name] == value, name .. ' is not in IS_NEWER') end
    bind('jump', 'key:w')
    local menu = menu_new({ { label = 'Jump', action = 'jump' } })
    function update() end
    print(type(timer_new), type(own.layer_ui), menu_value_text(menu, menu.items[1]))]]
  local result = run((source:gsub('NAMES', table.concat(newer_globals(), ' '))))
  t.equal(result.out, 'function\tfunction\tw\n')
end)

test('a game that takes one newer name still gets the others', function(t)
  local result =
    run("nav_path = 1 require('anchor')({}) function update() end print(nav_path, type(nav_new))")
  t.equal(result.out, '1\tfunction\n')
end)
