local shell = dofile('../support/shell.lua')
test_options({ headless = true })

-- Runs `look` in each update from now on, and gives a function that steps and returns what it saw.
local function watch(t, look)
  local seen
  function update() seen = look() end
  return function()
    t.step()
    return seen
  end
end

local function finger(id, x, y, pressed, released)
  return { id = id, x = x, y = y, pressed = pressed, released = released }
end

test(
  'each finger is listed from the update in which it lands to that in which it lifts',
  function(t)
    local step = watch(t, touch_list)
    t.touch(7, 10.5, 20)
    t.touch(0, -30, 400)
    t.equal(step(), { finger(7, 10.5, 20, true, false), finger(0, -30, 400, true, false) })
    t.touch(0, 31, 41)
    t.lift(7)
    t.lift(99)
    t.equal(step(), { finger(7, 10.5, 20, false, true), finger(0, 31, 41, false, false) })
    t.touch(3, 1, 2)
    t.lift(3)
    t.equal(step(), { finger(0, 31, 41, false, false), finger(3, 1, 2, true, true) })
    t.focus(false)
    t.equal(step(), { finger(0, 31, 41, false, true) })
    t.equal(step(), {})
    for id = 1, 40 do
      t.touch(id, id, id)
    end
    t.equal(#step(), 32)
  end
)

test('the first finger is the mouse, and the next does not take over', function(t)
  local step = watch(
    t,
    function() return { mouse_is_pressed(1), mouse_is_down(1), input_last_type(), mouse_position() } end
  )
  t.touch(1, 10, 20)
  t.touch(2, 50, 60)
  t.equal(step(), { true, true, 'touch', 10, 20 })
  t.touch(1, 11, 21)
  t.touch(2, 51, 61)
  t.equal(step(), { false, true, 'touch', 11, 21 })
  t.lift(1)
  t.touch(2, 52, 62)
  t.equal(step(), { false, false, 'touch', 11, 21 })
  t.touch(3, 5, 6)
  t.equal(step(), { true, true, 'touch', 5, 6 })
  t.mouse(7, 8)
  t.equal(step()[3], 'mouse')
end)

local function pad()
  for _, action in ipairs({ 'left', 'right', 'up', 'down', 'jump', 'fire' }) do
    bind(action, 'key:f1')
  end
  return touch_controls_new({
    { x = 50, y = 200, radius = 20, stick = { 'left', 'right', 'up', 'down' } },
    { x = 400, y = 200, radius = 10, button = 'jump', label = 'Hop' },
    { x = 430, y = 200, radius = 10, button = 'fire' },
  })
end

-- The same with the controls updated after the look, which makes no difference.
local function watch_with(t, controls, look)
  local step = watch(t, function()
    local seen = look()
    touch_controls_update(controls)
    return seen
  end)
  step()
  return step
end

test(
  'a stick gives its tilt to the actions, from its centre or from where a finger lands',
  function(t)
    input_deadzone(0)
    local c = pad()
    local step = watch_with(
      t,
      c,
      function() return { input_analog_vector('left', 'right', 'up', 'down') } end
    )
    t.touch(1, 60, 200)
    t.near(step(), { 0.5, 0 })
    t.equal({ input_down('right'), input_down('up'), mouse_is_down(1) }, { true, false, false })
    t.touch(1, 20, 160)
    t.near(step(), { -0.6, -0.8 })
    t.near({ c.controls[1].tilt_x, c.controls[1].tilt_y }, { -0.6, -0.8 })
    t.touch(2, 60, 200) -- A second finger does not get it.
    t.near(step(), { -0.6, -0.8 })
    t.lift(1)
    t.near(step(), { 0, 0 })

    t.touch(3, 80, 200)
    t.near(step(), { 0, 0 })
    t.touch(3, 200, 200)
    t.near(step(), { 1, 0 })
    t.touch(3, 170, 200) -- The origin has trailed after it, to 180.
    t.near(step(), { -0.5, 0 })
  end
)

test('a button is pressed and released as a key is, and a thumb rolls on to the next', function(t)
  local step = watch_with(
    t,
    pad(),
    function()
      return {
        input_pressed('jump'),
        input_down('jump'),
        input_released('jump'),
        input_down('fire'),
      }
    end
  )
  t.touch(1, 412, 200)
  t.equal(step(), { true, true, false, false })
  t.equal(touch_list()[1].on_control, true)
  t.touch(1, 300, 100)
  t.equal(step(), { false, true, false, false })
  t.touch(1, 418, 200)
  t.equal(step(), { false, false, true, true })
  t.lift(1)
  t.touch(2, 400, 200)
  t.lift(2)
  t.equal(step(), { true, false, true, false })
end)

test('holds and sequences see the controls, and a free finger is the mouse meanwhile', function(t)
  local c = pad()
  bind_hold('charged', 0.1, 'fire')
  bind_sequence('twice', { 'jump', 0.5, 'jump' })
  local step = watch_with(t, c, function() return input_pressed('twice') end)
  t.touch(1, 430, 200)
  t.touch(2, 200, 100)
  for _, is_second in ipairs({ false, true }) do
    t.touch(3, 400, 200)
    t.equal(step(), is_second)
    t.lift(3)
    t.step(8)
  end
  t.equal({ input_down('charged'), mouse_is_down(1), mouse_position() }, { true, true, 200, 100 })
end)

test('the bars around the picture belong to the nearest control', function(t)
  local step = watch_with(
    t,
    pad(),
    function() return { input_down('left'), input_down('fire') } end
  )
  t.touch(1, 150, 500)
  t.touch(2, 600, 100)
  t.equal(step(), { false, true })
  t.touch(1, 130, 500)
  t.equal(step(), { true, true })
end)

test(
  'controls that are hidden or not updated let go, and leave new fingers to the mouse',
  function(t)
    local c = pad()
    local function look()
      return { input_released('jump'), input_released('fire'), mouse_is_down(1) }
    end
    local step = watch_with(t, c, look)
    t.touch(1, 400, 200)
    t.touch(2, 430, 200)
    c.controls[2].hidden = true
    step()
    t.equal(step(), { true, false, false })
    step = watch(t, look)
    step()
    t.equal(step(), { false, true, false })
    t.touch(3, 430, 200)
    t.equal(step(), { false, false, true })
    watch_with(t, c, look)()
    t.equal(input_down('fire'), false)
  end
)

test('controls show only to a player who touches', { headless = false }, function(t)
  local c, layer = pad(), layer_new('pad')
  function draw()
    layer_touch_controls(layer, c)
    layer_render(layer)
    layer_draw(layer)
  end
  c.controls[1].image = texture_create(2, 2, ('\0\255\0\255'):rep(4))
  watch_with(t, c, function() end)
  t.equal(t.texts(), {})
  t.touch(1, 430, 200)
  t.step(2)
  t.equal(t.texts(), { 'Hop' })
  assert(t.pixel(430, 200) > t.pixel(50, 215) + 40, 'the held button is not lit')
  t.equal({ t.pixel(50, 200) }, { 0, 255, 0, 255 })
  t.tap('key:a')
  t.equal(t.texts(), {})
end)

test('a finger works a menu, and calls a rebinding off', function(t)
  bind('jump', 'key:space')
  local menu = menu_new(
    { 'Play', { label = 'Jump', action = 'jump' } },
    { y = 10, row_height = 20 }
  )
  local step = watch(t, function() return (menu_update(menu, 1 / 120)) end)
  local function tap(y)
    t.step(2)
    t.touch(1, menu.x, y)
    t.lift(1)
    return step()
  end
  t.equal(tap(15), 'chosen')
  tap(35)
  t.equal(menu.rebinding, menu.items[2])
  tap(35)
  t.equal({ input_get_controls('jump'), menu.rebinding }, { { 'key:space' } })
end)

test('mistakes in controls are named', function(t)
  t.raises(function() touch_controls_new({ { x = 1, y = 1 } }) end, 'either stick')
  t.raises(function() touch_controls_new({ { y = 1, button = 'a' } }) end, "'x' must be a number")
  t.raises(function() touch_controls_new({ x = 1, y = 1, button = 'a' }) end, 'a list of controls')
  local named = { x = 1, y = 1, stick = { left = 'left', right = 'right' } }
  t.raises(function() touch_controls_new({ named }) end, 'a stick is a list of four')
  local unseen = touch_controls_new({})
  t.raises(function() layer_touch_controls(ui_new(), unseen) end, "'layer' must be a layer")
  t.raises(function() t.touch(1) end, 't.touch(id, x, y)')
  local many = {}
  for i = 1, 65 do
    many[i] = { x = i, y = 1, button = 'jump' }
  end
  pad()
  touch_controls_update(touch_controls_new({ { x = 1, y = 1, button = 'jmup', raduis = 3 } }))
  t.contains(t.warnings(), "'raduis' (did you mean 'radius'?)")
  t.contains(t.warnings(), "unknown action 'jmup' (did you mean 'jump'?)")
  t.raises(function() touch_controls_update(touch_controls_new(many)) end, 'over 64 controls')
end)

local PINCH = [[
require('anchor')({})
function update()
  local fingers = touch_list()
  local a, b = fingers[1], fingers[2]
  if not b then
    first_gap = nil
    return
  end
  local gap = math.distance(a.x, a.y, b.x, b.y)
  first_gap = first_gap or gap
  if gap < first_gap / 2 then error('pinched') end
end
function draw() end
]]

test('the monkey and the search use fingers, and their replays have them', function(t)
  local game = shell.game({ ['main.lua'] = PINCH })
  local replay = game .. '/run.replay'
  local live = shell.anchor(game, '--headless', '--monkey', '--seed=1', '--record=' .. replay)
  t.contains(live.err, 'pinched')
  t.contains(shell.anchor(game, '--headless', '--replay=' .. replay).err, 'pinched')

  shell.write(game .. '/main.lua', (PINCH:gsub("error%('pinched'%)", 'pinched = true')))
  local found =
    shell.anchor('explore', game, '--jobs=1', '--seed=1', '--until=pinched', '--record=' .. replay)
  t.equal(found.status, 0, found.out .. found.err)
  t.equal(shell.anchor(game, '--headless', '--replay=' .. replay, '--eval=pinched').out, 'true\n')
end)
