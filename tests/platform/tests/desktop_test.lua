local shell = dofile('../support/shell.lua')
test_options({ headless = true })

local function asset(name) return shell.read(shell.root .. '/examples/arena/assets/' .. name) end

test('closing gives the game one more update, in which it may save or refuse', function(t)
  local heard, is_dirty = 0, true
  function update()
    if not engine_is_closing() then return end
    heard = heard + 1
    save_write('last', { step = engine_get_step() })
    if is_dirty then engine_refuse_closing() end
  end
  t.equal(t.close(), false)
  t.tap('key:escape')
  t.equal(heard, 2)
  is_dirty = false
  t.equal({ t.close(), heard, save_read('last').step }, { true, 3, 3 })
end)

test('a refusal neither lasts nor undoes engine_quit', function(t)
  engine_refuse_closing()
  t.contains(t.warnings(), 'only in an update in which engine_is_closing()')
  t.equal(t.close(), true)
end)

test('engine_quit wins over a refusal', function(t)
  function update()
    engine_quit()
    engine_refuse_closing()
  end
  t.equal(t.close(), true)
end)

test('one update hears that the game was hidden', function(t)
  local heard = {}
  function update() table.insert(heard, engine_was_hidden()) end
  t.step()
  t.hide()
  t.step()
  t.equal(heard, { false, true, false })
end)

test('check finds a mistake in what a game does on closing', function(t)
  local game = shell.game({
    ['main.lua'] = [[require('anchor')({})
      function update() if engine_is_closing() then error('cannot save') end end
      function draw() end]],
  })
  local found = shell.anchor('check', game, '--steps=5', '--json')
  local finding = json_decode(found.out).findings[1]
  t.contains(finding.message, 'cannot save')
  t.contains(shell.anchor(game, '--headless', '--replay=' .. finding.replay).err, 'cannot save')
end)

test('the window takes a scale that fits its display', function(t)
  engine_set_fullscreen(true)
  t.equal({ tostring(engine_set_window_scale(3)), engine_get_window_size() }, { '3', 600, 300 })
  t.equal({ engine_is_fullscreen(), engine_set_window_scale(1.5) }, { false, 1.5 })
  t.equal(engine_set_window_scale(1000), 9)
  t.displays({ { width = 1280, height = 720 }, { width = 700, height = 700 } })
  t.equal(
    { engine_set_display(3), engine_set_display(0), engine_set_display(2) },
    { false, false, true }
  )
  local displays, current = engine_get_displays()
  t.equal({ #displays, displays[1], current }, { 2, { name = '', width = 1280, height = 720 }, 2 })
  t.equal(engine_set_window_scale(4), 3)
  t.raises(function() engine_set_window_scale(0) end, 'argument 1 (scale)')
end)

test(
  'a test chooses the languages',
  { languages = 'pt_BR, en,en' },
  function(t) t.equal(engine_get_languages(), { 'pt-BR', 'en' }) end
)

test("the languages are the system's only with a window, and a replay keeps them", function(t)
  local game = shell.game({
    ['main.lua'] = [[print(table.concat(engine_get_languages(), ' '))
      engine_init() engine_quit() function draw() end]],
  })
  local function run(variables, ...) return shell.run(variables .. shell.line(game, ...)).out end
  local german, replay = 'DISPLAY= LANG=de_AT.UTF-8 LANGUAGE=de_AT:en ', game .. '/r'
  t.equal(run(german, '--record=' .. replay), 'de-AT en\n')
  t.equal(run(german, '--headless'), '\n')
  t.equal(run('LANG=C ', '--headless', '--replay=' .. replay), 'de-AT en\n')
end)

test('keys are labelled as the layout has them', function(t)
  t.layout({ w = 'z', semicolon = 'ö', ['1'] = '&' })
  local labels = {}
  for key in ('w A ; slash 1 esc kp1'):gmatch('%S+') do
    table.insert(labels, key_get_label(key))
  end
  t.equal(labels, { 'z', 'a', 'ö', '/', '1', 'escape', 'kp1' })
  t.equal(key_get_label('spcae'), 'spcae')
  t.contains(t.warnings(), "did you mean 'space'")
  t.raises(function() t.layout({ space = 'x' }) end, 'same in every layout')
end)

test(
  "menus and rich text name keys as the player's keyboard does",
  { headless = false },
  function(t)
    for _, key in ipairs({ 'w', 'm', 'slash', 'space' }) do
      bind('jump', 'key:' .. key)
    end
    local menu, layer = menu_new({ { label = 'Jump', action = 'jump' } }), layer_new('main')
    t.equal(menu_value_text(menu, menu.items[1]), 'w, m, slash, space')
    t.layout({ w = 'z', m = ',', slash = '!' })
    t.equal(menu_value_text(menu, menu.items[1]), 'z, comma, !, space')
    local prompt = text_new('Press [control=jump]', font_default())
    function draw() layer_rich_text(layer, prompt, 0, 0) end
    t.step(2)
    t.equal(t.texts(), { 'Press Z' })
  end
)

test('a stand-in that is called wrongly shows how to call it', function(t)
  t.raises(function() t.layout('azerty') end, "t.layout({ w = 'z' })")
  t.raises(function() t.drop('level.json') end, "t.drop('file', path)")
  t.raises(function() t.displays(2) end, 't.displays({ {')
  t.raises(function() t.displays({ 1280, 720 }) end, 't.displays({ {')
end)

test('each gamepad has its kind', function(t)
  t.plug(2, 'switch')
  t.plug(3)
  t.tap('button:a', 2)
  t.equal({ gamepad_get_kind(), gamepad_get_kind(3), gamepad_get_kind(1) }, { 'switch', 'generic' })
  t.unplug(2)
  t.step()
  t.equal({ gamepad_get_kind(), gamepad_get_kind(2) }, { 'generic' })
end)

test('typed text and drops wait until they are taken', function(t)
  t.type('né')
  t.drop('file', '/tmp/a b\xff.png')
  t.step(3)
  t.type('語')
  t.drop('text', '')
  t.step()
  t.equal({ engine_get_typed_text(), engine_get_typed_text() }, { 'né語', '' })
  t.equal(engine_get_drops(), {
    { kind = 'file', value = '/tmp/a b\xff.png' },
    { kind = 'text', value = '' },
  })
  t.equal(engine_get_drops(), {})
  t.type(('a'):rep(5000) .. 'z')
  t.step()
  t.equal(engine_get_typed_text(), ('a'):rep(4095) .. 'z')
  t.raises(function() t.drop('text', ('x'):rep(65537)) end, 'at most 65536 bytes')
end)

test('unfinished text stays until it changes, or the focus goes', function(t)
  t.compose('にほん', 1)
  t.step(5)
  t.equal({ input_composition(10, 20) }, { 'にほん', 3 })
  t.compose('日本')
  t.step()
  t.equal({ input_composition() }, { '日本', 6 })
  t.focus(false)
  t.step()
  t.equal({ engine_window_focused(), input_composition() }, { false, '', 0 })
end)

test('a cursor is an image or one of the system', function(t)
  local folder = shell.game({ ['a b.png'] = asset('cursor.png'), ['sky.png'] = asset('sky.png') })
  mouse_set_cursor(folder .. '/a b.png', 2, 2)
  t.equal(t.cursor(), folder .. '/a b.png')
  mouse_set_cursor('hand')
  t.raises(function() mouse_set_cursor('hnad') end, "an image's path, or 'arrow', 'hand'")
  t.raises(function() mouse_set_cursor(folder .. '/sky.png') end, '128 pixels a side')
  t.raises(function() mouse_set_cursor(folder .. '/a b.png', 99, 0) end, 'hot spot must lie within')
  t.equal(t.cursor(), 'hand')
  mouse_set_cursor(nil)
  t.equal(t.cursor(), nil)
end)

test('open_url takes only addresses of the web, and a test sees them', function(t)
  for _, url in ipairs({
    'file:///x',
    'javascript:1',
    '--help',
    'https://',
    'http:///x',
    ' http://a',
  }) do
    t.raises(function() open_url(url) end, 'an http:// or https:// address')
  end
  t.equal(
    { open_url('HTTPS://example.invalid/a'), t.urls() },
    { false, { 'HTTPS://example.invalid/a' } }
  )
end)

test('a snapshot is the last frame, or says why there is none', { headless = false }, function(t)
  local folder, layer = shell.game(), layer_new('main')
  function draw()
    layer_rectangle(layer, 0, 0, 100, 100, 0xFF0000FF)
    layer_render(layer)
    layer_draw(layer)
    t.equal(engine_snapshot(folder .. '/drawing.png'), true)
  end
  t.step(3)
  t.equal(engine_snapshot(folder .. '/between.png'), true)
  for _, name in ipairs({ 'drawing', 'between' }) do
    local pixels =
      shell.run(('ffmpeg -i %s/%s.png -f rawvideo -pix_fmt rgb24 -'):format(folder, name)).out
    t.equal({ #pixels, pixels:sub(1, 3), pixels:sub(-3) }, { 60000, '\255\0\0', '\0\0\0' }, name)
  end
  local saved, problem = engine_snapshot(folder .. '/no/folder.png')
  t.equal(saved, false)
  t.contains(problem, 'no/folder.png')
end)

test(
  'a headless run has no snapshot',
  function(t) t.equal({ engine_snapshot('never.png') }, { false, 'this run has no picture' }) end
)

-- The only program on its PATH is a stand-in for xdg-open, which notes its arguments.
local SHIPPED = [[
require('anchor')({ width = 200, height = 100, scale = 2, title = 'Shipped' })
io.stdout:setvbuf('no')
mouse_set_cursor('cursor.png', 2, 2)
local displays, current = engine_get_displays()
print(displays[current].width, engine_set_window_scale(99), key_get_label('w'))
print(open_url('https://example.invalid/a b?c=$(d)&e="é"'))
function update()
  if engine_get_step() == 20 then print('ready', engine_get_window_size()) end
  if not engine_is_closing() then return end
  closings = (closings or 0) + 1
  print('closing', closings)
  if closings == 1 then engine_refuse_closing() end
end
function draw() end
]]

test(
  'a real window is resized, labelled and closed, and that replays',
  { timeout = 90 },
  function(t)
    local game = shell.game({
      ['main.lua'] = SHIPPED,
      ['cursor.png'] = asset('cursor.png'),
      ['bin/xdg-open'] = '#!/bin/sh\nprintf "%s\\n" "$@" >> "${0%/*}/opened"\n',
    })
    local script = [[
    cd %s; chmod +x bin/xdg-open; cc -o close %s -lX11 || exit
    setxkbmap fr
    PATH=$PWD/bin %s > out & game=$!
    await ready out; focus Shipped; await example bin/opened
    ./close $window; await closing out
    ./close $window; wait $game
  ]]
    local source = shell.quote(shell.root .. '/tests/platform/close_window.c')
    local live =
      shell.on_display(script:format(shell.quote(game), source, shell.line('.', '--record=r')))
    t.equal(live.status, 0, live.err)
    local said = '1280\t6\tz\ntrue\nready\t1200\t600\nclosing\t1\nclosing\t2\n'
    t.equal(shell.read(game .. '/out'), said)
    local replayed =
      shell.run('PATH=/nowhere ' .. shell.line(game, '--headless', '--replay=' .. game .. '/r'))
    t.equal({ replayed.status, replayed.out }, { 0, said })
    t.equal(
      shell.read(game .. '/bin/opened'),
      'https://example.invalid/a%20b?c=$(d)&e=%22%C3%A9%22\n'
    )
  end
)
