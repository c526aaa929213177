-- The engine_ functions, the clipboard, commands and captures.
local shell = dofile('../support/shell.lua')

test('a headless run has sensible values and never draws', function(t)
  function draw() error('drawn') end
  t.step(3)
  t.equal({ engine_get_step(), engine_get_frame(), engine_get_fps() }, { 3, 0, 0 })
  t.near(engine_get_time(), 3 / 120)
  t.equal({ engine_get_width(), engine_get_height() }, { 480, 270 })
  t.equal({ engine_get_scale(), engine_get_window_size() }, { 3, 1440, 810 })
  t.equal({ engine_get_headless(), engine_get_render_mode() }, { true, false })
  t.equal({ engine_get_platform(), engine_get_draw_calls() }, { 'linux', 0 })
end)

test('time scale changes engine_get_dt alone, and must be sane', function(t)
  local given
  function update(dt) given = dt end
  engine_set_time_scale(0.5)
  t.step()
  t.equal({ given, engine_get_unscaled_dt(), engine_get_time() }, { 1 / 120, 1 / 120, 1 / 120 })
  t.equal({ engine_get_dt(), engine_get_time_scale() }, { 1 / 240, 0.5 })
  t.raises(function() engine_set_time_scale(-1) end, 'argument 1 (scale) must be 0 or more')
  t.raises(function() engine_set_time_scale(0 / 0) end, 'got NaN')
end)

test('some settings are refused after the start, and full screen is not', function(t)
  for _, name in ipairs({ 'init', 'set_game_size', 'set_scale', 'set_resizable', 'set_headless' }) do
    t.raises(function() _G['engine_' .. name](2, 2) end, 'already started')
  end
  engine_set_fullscreen(true)
  t.equal(engine_is_fullscreen(), true)
  t.raises(function() engine_set_icon('main.lua') end, "cannot load 'main.lua'")
  t.raises(function() engine_set_icon('mian.lua') end, "did you mean 'main.lua'")
end)

test('size, scale and integer scale shape the window', function(t)
  local source = [[print(pcall(engine_set_game_size, 0, 10)) engine_set_game_size(100, 50)
    engine_set_scale(2.5) engine_init() print(engine_get_scale(), engine_get_window_size())
    engine_set_integer_scale(true) print(engine_get_scale())]]
  local out = shell.play(source, '--headless', '--steps=0').out
  t.contains(out, 'argument 1 (width) must be from 1 to 8192, got 0')
  t.contains(out, '\n2.5\t250\t125\n2.0\n')
end)

test('Escape quits unless the game opts out or is capturing', function(t)
  input_start_capture()
  t.tap('key:escape')
  input_stop_capture()
  engine_set_quit_on_escape(false)
  t.tap('key:escape')
  engine_set_quit_on_escape(true)
  t.raises(function() t.tap('key:escape') end, 'the game quit at step 5')
end)

test('clocks follow the steps in a test, and a loop that waits for one ends', function(t)
  local start, date = perf_time(), os.time()
  t.step(240)
  t.near(perf_time() - start, 2, 1e-4)
  t.equal(os.time() - date, 2)
  t.equal(os.date('!%Y-%m-%d'), '2000-01-01')
  repeat
  until os.clock() > 2.01
end)

test('the clipboard holds what was put there', function(t)
  t.equal({ clipboard_has_text(), clipboard_get() }, { false })
  t.equal(clipboard_set('héllo'), true)
  t.equal({ clipboard_has_text(), clipboard_get() }, { true, 'héllo' })
end)

test(
  'os_popen gives exact output and the exit code',
  function(t) t.equal({ os_popen([[printf 'a\0b'; exit 3]]) }, { 'a\0b', 3 }) end
)

test('io behaves as stock Lua behind the gate', function(t)
  local path = shell.game() .. '/lines.txt'
  io.output(path)
  io.write('one\n', 2, '\n'):write('three')
  io.close()
  io.output(io.stdout)
  local lines = {}
  for first, rest in io.lines(path, 1, 'l') do
    table.insert(lines, first .. '|' .. rest)
  end
  t.equal(lines, { 'o|ne', '2|', 't|hree' })
  io.input(path)
  t.equal({ io.read('l', 'n') }, { 'one', 2 })
  t.equal(io.input():seek('end'), 11)
  t.equal({ io.open(path .. '2') }, { nil, path .. '2: No such file or directory', 2 })
  t.raises(function() io.lines(path .. '2') end, 'No such file')
  t.raises(function() io.open() end, "bad argument #1 to 'open'")
end)

local RED_SQUARE = [[engine_set_game_size(64, 64) engine_init() local layer = layer_create('a')
  local function paint() layer_rectangle(layer, 0, 0, 64, 64, 0xFF0000FF) layer_render(layer) end ]]

test('render mode saves every frame into a folder that it makes', function(t)
  local run, game = shell.play(RED_SQUARE .. [[
    print(pcall(engine_render_save_frame))
    engine_render_setup('old') engine_render_setup('a/b')
    draw = paint
    function update() if engine_get_step() == 6 then print(engine_render_save_frame()) engine_quit() end end
    ]], '--render')
  t.contains(run.out, 'call engine_render_setup(folder) first\n3\n')
  local listing = shell.run('ls ' .. shell.quote(game .. '/a/b')).out
  t.equal(listing, 'frame_000000.png\nframe_000001.png\nframe_000002.png\nframe_000003.png\n')
  t.contains(
    shell.play(RED_SQUARE .. 'engine_render_setup("main.lua/x")', '--render').err,
    'cannot make'
  )
end)

test('a frame that cannot be written is an error', function(t)
  local game = shell.game({
    ['main.lua'] = RED_SQUARE .. 'engine_render_setup("out") draw = paint',
    ['out/frame_000000.png/in the way'] = '',
  })
  local run = shell.anchor(game, '--render', '--steps=4')
  t.equal(run.status, 1)
  t.contains(run.err, 'frame_000000.png')
end)

test('a video keeps its proportions, takes its path literally and is finished on quit', function(t)
  local name = '-a "$(b)";c.mp4'
  local source = RED_SQUARE
    .. 'engine_record_start(%q) function draw() paint() engine_record_frame() end'
  local run, game = shell.play(source:format(name), '--steps=4')
  t.equal(run.status, 0)
  local decode = 'ffmpeg -v error -i %s -vf scale=16:9 -f rawvideo -pix_fmt rgb24 -'
  local pixels = shell.run(decode:format(shell.quote(game .. '/' .. name))).out
  t.equal(#pixels, 2 * 16 * 9 * 3)
  t.near({ pixels:byte(1), pixels:byte(8 * 3 + 1) }, { 0, 255 }, 12)

  run = shell.run('PATH=/nowhere ' .. shell.line(game, '--steps=4'))
  t.contains(run.err, "cannot start 'ffmpeg'")
  t.raises(engine_record_frame, 'call engine_record_start(path) first')
  engine_record_stop()
end)

test('captures do nothing in a headless run', function(t)
  local folder = shell.game() .. '/frames'
  engine_render_setup(folder)
  t.equal({ engine_render_save_frame(), engine_render_save_frame() }, { 0, 1 })
  engine_record_start(folder .. '.mp4')
  engine_record_frame()
  engine_record_stop()
  t.equal({ shell.read(folder .. '/frame_000000.png'), (shell.read(folder .. '.mp4')) }, {})
end)
