local watching = dofile('watching.lua')
local shell = watching.shell
test_options({ headless = true })

test('constants change, and state stays', function(t)
  local out = watching.run(
    {
      ['main.lua'] = [[
SPEED = 10
HALF = SPEED // 2
tuning = { jump = 1, waves = { 1, 2, 3 } }
score, list, target = 0, {}, nil
local GRAVITY, ticks = 100, 0
function poke() ticks = ticks + 1 return GRAVITY, ticks end
]],
      ['boot.lua'] = 'score, list[1] = 7, "from boot"',
    },
    [[
  poke()
  score, target, tuning.extra = score + 1, 'enemy', true
  edit('main.lua', 'SPEED = 10', 'SPEED = 20')
  edit('main.lua', '{ jump = 1, waves = { 1, 2, 3 } }', '{ jump = 2, waves = { 1, 5 } }')
  edit('main.lua', '= 100, 0', '= 900, 0')
  print(SPEED, HALF, tuning.jump, table.concat(tuning.waves, ','), tuning.extra)
  print(score, list[1], target, poke())
]]
  )
  t.equal(out, '20 10 2 1,5 true\n8 from boot enemy 900 2\n')
end)

test('live instances get the new methods, of global and of local classes', function(t)
  local out = watching.run(
    {
      ['main.lua'] = "require('wolf') bat = require('bat') require('extras')",
      ['wolf.lua'] = [[
wolf = class()
function wolf:cry() return 'howl' end
function wolf:sit() end
]],
      ['extras.lua'] = "function wolf:run() return 'runs' end",
      ['bat.lua'] = [[
local bat = class()
function bat:cry() return 'squeak' end
function bat:is_kin(other) return getmetatable(other) == bat end
return bat
]],
    },
    [[
  old_wolf, old_bat, kept = wolf(), bat(), { cry = wolf.cry }
  save('wolf.lua', "wolf = class() function wolf:cry() return 'growl' end")
  edit('bat.lua', 'squeak', 'shriek')
  edit('bat.lua', 'shriek', 'scream')
  print(old_wolf:cry(), kept.cry(), old_wolf.sit, old_wolf:run(), getmetatable(old_wolf) == wolf)
  print(old_bat:cry(), old_bat:is_kin(bat()), bat():is_kin(old_bat), require('bat') == bat)
]]
  )
  t.equal(out, 'growl growl nil runs true\nscream true true true\n')
end)

test("old callbacks and new functions share the file's locals", function(t)
  local out = watching.run(
    {
      ['main.lua'] = [[
local count = 0
local function step() return 1 end
function make_callback() return function() count = count + step() end end
function read() return count end
]],
    },
    [[
  local callback = make_callback()
  callback()
  edit('main.lua', 'return 1 end', 'return 10 end')
  callback()
  make_callback()()
  print(read())
]]
  )
  t.equal(out, '21\n')
end)

test('config, loader, bind and physics calls can be repeated', function(t)
  local out, said = watching.run(
    {
      ['main.lua'] = [[
VERSION = 1
game, clock = layer_new('game'), timer_new()
shader, dice = shader_load_string('void main() {}'), random_create(5)
font_register('main', 'font.ttf', 10)
bind('jump', 'key:space') bind('jump', 'key:w') bind_hold('charge', 1, 'jump')
physics_init() physics_register_tag('a') physics_enable_collision('a', 'a')
]],
      ['font.ttf'] = shell.read('/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'),
    },
    [[
  local before = { game, shader, dice, fonts.main, fonts.main.height }
  local body = physics_create_body('static', 0, 0)
  timer_after(clock, 99, 'later', print)
  unbind('jump', 'key:w')
  edit('main.lua', 'VERSION = 1', 'VERSION = 2')
  print(VERSION, game == before[1], shader == before[2], dice == before[3], layers.game == game)
  print(physics_body_is_valid(body), timer_get_time_left(clock, 'later'), #input_get_controls('jump'))
  edit('main.lua', "'font.ttf', 10", "'font.ttf', 30")
  print(fonts.main == before[4], fonts.main.height > 2 * before[5])
]]
  )
  t.equal(out, '2 true true true true\ntrue 99.0 1\ntrue true\n')
  assert(not said:find('warning'), said)
end)

test('a save that does not compile, or fails halfway, leaves the old code whole', function(t)
  local out, said = watching.run(
    {
      ['main.lua'] = "require('rules')",
      ['rules.lua'] = 'LIMIT = 1 function rule() return 1 end',
    },
    [[
  save('rules.lua', 'LIMIT = = 2')
  save('rules.lua', 'LIMIT = 3 function rule() return 3 end\nerror("halfway")')
  print(LIMIT, rule())
  save('rules.lua', 'LIMIT = 4 function rule() return 4 end')
  print(LIMIT, rule())
]]
  )
  t.equal(out, '1 1\n4 4\n')
  t.contains(said, "rules.lua:1: unexpected symbol near '='")
  t.contains(said, 'rules.lua:2: halfway')
end)

test('new code that fails in update is taken back', function(t)
  local out, said = watching.run(
    {
      ['main.lua'] = "require('rules')",
      ['rules.lua'] = "local word = 'old' function tick() last = word end",
    },
    [[
  save('rules.lua', "local word = 'bad' function tick() last = word.x.y end")
  last = nil
  coroutine.yield()
  print(last)
  save('rules.lua', "local word = 'new' function tick() last = word end")
  print(last)
]]
  )
  t.equal(out, 'old\nnew\n')
  t.contains(said, 'rules.lua was not taken in: rules.lua:1: attempt to index')
end)

local function bitmap(color)
  return 'BM'
    .. string.pack('<I4I4I4I4I4I4I2I2', 58, 0, 54, 40, 1, 1, 1, 24)
    .. ('\0'):rep(24)
    .. color
    .. '\0'
end

test('a saved image and shader show at once, and a broken one keeps the old', function(t)
  local shader = 'in vec2 TexCoord; uniform sampler2D u_texture; out vec4 c;\n'
    .. 'void main() { c = texture(u_texture, TexCoord) * 1.0; }'
  local folder = watching.game(
    {
      ['dot.bmp'] = bitmap('\0\0\255'),
      ['next.bmp'] = bitmap('\0\255\0'),
      ['dim.frag'] = shader,
      ['main.lua'] = [[
game, dot, dim = layer_new('game'), image_load('dot', 'dot.bmp'), shader_load_file('dim.frag')
function draw()
  layer_push(game, 16, 16, 0, 32, 32) layer_image(game, dot, 0, 0) layer_pop(game)
  layer_apply_shader(game, dim)
  layer_render(game)
end
]],
    },
    [[
  save('dot.bmp', io.open('next.bmp', 'rb'):read('a'))
  edit('dim.frag', '* 1.0', '* 0.2')
  save('dim.frag', 'broken')
  save('dot.bmp', 'broken')
]]
  )
  local picture = folder .. '/shot.png'
  local result = shell.anchor(folder, '--watch', '--steps=1000000000', '--screenshot=' .. picture)
  t.equal(result.status, 0, result.err)
  t.contains(result.err, "cannot reload 'dim.frag'")
  t.contains(result.err, "cannot reload 'dot.bmp'")
  local viewer = shell.game({
    ['shot.png'] = shell.read(picture),
    ['main.lua'] = [[
require('anchor')({ width = 32, height = 32 })
local game, shot = layer_new('game'), image_load('shot', 'shot.png')
function draw() layer_image(game, shot, 16, 16) layer_render(game) end
]],
  })
  t.contains(
    shell.run("echo 't.pixel(9, 9)' | " .. shell.line(viewer, '--console')).out,
    '[0,51,0,255]'
  )
end)

test("a saved export moves its sheet's frames, and a damaged one is refused", function(t)
  local frame = '{"frame": {"x": 0, "y": 0, "w": %d, "h": 1}}'
  local out, err = watching.run(
    {
      ['a.json'] = ('{"frames": [%s], "meta": {"image": "a.png"}}'):format(frame:format(1)),
      ['a.png'] = shell.read('../sprites/assets/colors.png'),
      ['boot.lua'] = "sheet = aseprite_load('a', 'a.json')",
    },
    [[
  edit('a.json', '"w": 1', '"w": 2')
  save('a.json', '{')
  print(spritesheet_get_frame_width(sheet.handle))
]]
  )
  t.equal(out, '2\n')
  t.contains(err, "cannot reload: 'a.json': its JSON is damaged: line 1")
end)

test('a refused save is taken in once another file cures it', function(t)
  local out = watching.run(
    { ['main.lua'] = "require('rules')", ['rules.lua'] = 'LIMIT = 1' },
    [[
  save('limits.lua', 'error("unfinished")')
  save('rules.lua', "LIMIT = require('limits').high")
  print(LIMIT)
  save('limits.lua', 'return { high = 2 }')
  print(LIMIT)
]]
  )
  t.equal(out, '1\n2\n')
end)

test('a saved sound takes the place of the old', function(t)
  local function wave(seconds)
    local size = 8000 * seconds
    local header = '<c4I4c8I4I2I2I4I4I2I2c4I4'
    return header:pack('RIFF', 36 + size, 'WAVEfmt ', 16, 1, 1, 8000, 8000, 1, 8, 'data', size)
      .. ('\128'):rep(size)
  end
  local folder = watching.game(
    {
      ['tune.wav'] = wave(1),
      ['longer.wav'] = wave(3),
      ['main.lua'] = "tune = music_load('tune.wav')",
    },
    [[
  save('tune.wav', io.open('longer.wav', 'rb'):read('a'))
  music_play(tune)
  coroutine.yield()
  print(music_get_duration())
]]
  )
  t.near(tonumber(shell.anchor(folder, '--watch', '--steps=1000000000').out), 3, 0.01)
end)

test('a script keeps its place, and calls the new code', function(t)
  local out = watching.run(
    {
      ['boss.lua'] = "function attack(round) print('old', round) end",
      ['main.lua'] = "require('boss')",
      ['boot.lua'] = [[
      timer = timer_new()
      timer_script(timer, 'boss', function(wait)
        for round = 1, 2 do
          attack(round)
          wait(99)
        end
      end)
    ]],
    },
    [[
  timer_update(timer, 0)
  edit('boss.lua', 'old', 'new')
  timer_trigger(timer, 'boss')
]]
  )
  t.equal(out, 'old 1\nnew 2\n')
end)

test('an edited theme shows at once, and the interface keeps its focus', function(t)
  local out, err = watching.run(
    {
      ['main.lua'] = [[
ui = ui_new({ gap = 2 })
function tick(dt)
  ui_begin(ui, dt)
  ui_button(ui, 'a')
  top = ui_last(ui).y
  ui_button(ui, 'b')
  if engine_get_step() == 0 then ui_focus(ui) end
  second = ui_last(ui)
  ui_end(ui)
end]],
    },
    [[
  coroutine.yield()
  edit('main.lua', 'gap = 2', 'gap = 0')
  print(second.y - top - second.h, second.focused)
]]
  )
  t.equal(out, '0 true\n', err)
end)
