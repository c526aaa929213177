local shell = dofile('../support/shell.lua')
test_options({ headless = true })

local TIPPED, LIST, VALUES =
  { tooltip = 'A [wave]tip[/wave]' }, { height = 50 }, { values = { n = 1 } }
local NAMES = { 'one', 'two' }
local function nothing() end

local function everything()
  ui_panel(ui)
  ui_tabs(ui, 1, NAMES)
  ui_button(ui, 'a', TIPPED)
  ui_label(ui, '[color=red]{n}[/color] [control=menu_back]', VALUES)
  ui_grid(ui, 2)
  ui_bar(ui, 'bar', 0.5)
  ui_switch(ui, 'switch', true)
  ui_slider(ui, 'slider', 0.5)
  ui_choice(ui, 'choice', 1, NAMES)
  ui_field(ui, 'field', 'text')
  ui_binding(ui, 'binding', 'menu_accept')
  ui_widget(ui, 'own', 1, nothing)
  ui_drag(ui, 1)
  ui_drop(ui)
  ui_close(ui)
  local first, last = ui_list(ui, 10000, LIST)
  for _ = first, last do
    ui_button(ui, 'row')
  end
  ui_close(ui)
  ui_close(ui)
end

test('a steady screen makes no garbage', { headless = false }, function(t)
  show(t, everything)
  local declare, paint, made = update, draw, 0
  local function measured(action)
    return function(dt)
      local before = collectgarbage('count')
      action(dt)
      made = made + collectgarbage('count') - before
    end
  end
  update, draw = measured(declare), measured(paint)
  collectgarbage('stop')
  for name, act in pairs({
    tooltip = function() t.mouse(middle(t, 'a')) end,
    typing = function() t.click('field') end,
    keys = function() taps(t, 'button:dpdown') end,
    dragging = function()
      taps(t, 'escape')
      t.click('own')
      taps(t, 'x')
    end,
  }) do
    act()
    t.step(120)
    made = 0
    t.step(30)
    t.equal(made, 0, name)
  end
end)

test('mistakes are named, at the line that made them', function(t)
  ui = ui_new()
  local function refuses(part, action, ...)
    local arguments = table.pack(...)
    t.contains(
      t.raises(function() action(table.unpack(arguments, 1, arguments.n)) end, part),
      'promises_test.lua:'
    )
  end
  refuses('ui_button: call it between ui_begin and ui_end', ui_button, ui, 'a')
  refuses("'ui' must be an interface from ui_new, got 'a'", ui_button, 'a')
  refuses("'theme.gap' must be a number", ui_new, { gap = 'wide' })
  refuses("'theme.colors.accent' must be a colour", ui_new, { colors = { accent = '#FF0000' } })
  refuses("'theme.button.fill' must be a colour", ui_new, { button = { fill = { 1, 0, 0 } } })
  refuses("'theme.sounds.move' must be a sound", ui_new, { sounds = { move = 'tick' } })
  ui_begin(ui, 0)
  refuses('ui_close: no container is open', ui_close, ui)
  refuses('ui_drag: call it after the widget', ui_drag, ui, 1)
  refuses("unknown anchor 'topleft' (did you mean 'top_left'?)", ui_row, ui, { anchor = 'topleft' })
  refuses("unknown style 'titel' (did you mean 'title'?)", ui_label, ui, 'a', { style = 'titel' })
  refuses("ui_label: argument 'color' must be a colour", ui_label, ui, 'a', { color = true })
  refuses('ui_label: this tag is never closed', ui_label, ui, '[wave]a')
  refuses("'index' must be from 1 to the number of names, 2", ui_tabs, ui, 3, NAMES)
  ui_button(ui, 'a', { widht = 3 })
  ui_panel(ui)
  refuses('ui_end: a ui_panel has no ui_close', ui_end, ui)
  ui_begin(ui, 0)
  ui_new({ colour = 1, button = { fil = 1 } })
  for _, part in ipairs({ "did you mean 'width'?", 'had no ui_end', "key 'colour'", "mean 'fill'?" }) do
    t.contains(t.warnings(), part)
  end
end)

test("it is not loaded until it is used, and uses one of the game's numbers", function(t)
  local run = shell.anchor(
    shell.game({
      ['main.lua'] = [[
require('anchor')({})
local function number() return tonumber(('%p'):format({})) // 4 end
local before, loaded = number(), package.loaded['anchor.ui.node']
local ui, names, wide = ui_new(), { 'a' }, { width = 30, anchor = 'top', style = { radius = 1 } }
function update(dt)
  before = engine_get_step() == 0 and number() or before
  ui_begin(ui, dt)
  ui_label(ui, 'some words that wrap', wide)
  ui_choice(ui, 'b', 1, names)
  ui_binding(ui, 'c', 'menu_up')
  ui_field(ui, 'd', 'e')
  ui_end(ui)
end
function draw() end
print(loaded, number() - before - 6)
function used() return number() - before - 1 end]],
    }),
    '--steps=3',
    '--headless',
    '--eval=print(package.loaded["anchor.ui.paint"])'
  )
  t.contains(run.out, 'nil\t1\nnil\n')
end)

test('a game keeps its own functions of our names, and may use the rest', function(t)
  local run = shell.anchor(
    shell.game({
      ['main.lua'] = [[
function ui_button() return 'early' end
require('anchor')({})
function ui_close() return 'late' end
ui_label, ui_dialog, ui_grid, text_new, layer_rich_text, layer_clip_push = 1, 2, 3, 4, 5, 6
layer_get_size = 7
local ui, screen = ui_new(), layer_new('screen')
function update(dt)
  ui_begin(ui, dt)
  ui_field(ui, 'name', 'text', { tooltip = 'tip' })
  ui_end(ui)
  input_inject('button:a', engine_get_step() == 50)
end
function draw() layer_ui(screen, ui) end
print(ui_button(), ui_close())]],
    }),
    '--steps=60'
  )
  t.equal({ run.status, run.out }, { 0, 'early\tlate\n' }, run.err)
end)

-- Whatever is declared and pressed, the focus is on something that shows, a step chooses one thing
-- at most, and boxes are whole pixels.
test(
  'random screens under random input keep their invariants',
  { headless = false, strict = true },
  function(t)
    local CONTROLS = {
      'key:up',
      'key:down',
      'key:down',
      'key:left',
      'key:right',
      'key:enter',
      'key:x',
      'key:escape',
      'key:pagedown',
      'key:e',
      'key:backspace',
      'button:a',
      'mouse:1',
      'mouse:1',
    }
    local ANCHORS, dice, seed, chosen = { 'top', 'left', 'bottom_right' }, random_create(1), 0, 0
    local function declare(rng, depth)
      local roll = random_int(1, depth > 2 and 6 or 13, rng)
      local label = ('ab '):rep(random_int(1, 5, rng))
      local options = {
        width = random_bool(10, rng) and random_int(0, 200, rng) or nil,
        height = random_bool(15, rng) and random_int(0, 90, rng) or nil,
        anchor = random_bool(5, rng) and random_choice(ANCHORS, rng) or nil,
        grow = random_bool(20, rng),
        disabled = random_bool(5, rng),
        tooltip = random_bool(20, rng) and label or nil,
      }
      if roll <= 2 then chosen = chosen + (ui_button(ui, label, options) and 1 or 0) end
      if roll == 3 then ui_label(ui, label:rep(3), options) end
      local setting = roll == 4 and random_int(1, 4, rng)
      if setting == 1 then ui_slider(ui, label, 0.5, options) end
      if setting == 2 then ui_choice(ui, label, 1, NAMES, options) end
      if setting == 3 then ui_switch(ui, label, true, options) end
      if setting == 4 then ui_binding(ui, label, 'menu_page_up', options) end
      if roll == 5 then ui_field(ui, label, label, options) end
      if roll == 6 then ui_tabs(ui, 1, NAMES, options) end
      if roll == 7 then
        local first, last = ui_list(ui, random_int(0, 99, rng), options)
        for i = first, last do
          declare(random_create(i), 3)
        end
      elseif roll > 7 then
        if roll == 8 then ui_grid(ui, 2, options) end
        if roll == 9 then ui_row(ui, options) end
        if roll == 10 then ui_card(ui, label, options) end
        if roll == 11 and random_bool(20, rng) then
          ui_dialog(ui, label, options)
        elseif roll >= 11 then
          ui_panel(ui, options)
        end
        for _ = 1, random_int(0, 4, rng) do
          declare(rng, depth + 1)
        end
      end
      if roll >= 7 then ui_close(ui) end
      if roll % 2 == 0 then
        ui_drag(ui, roll)
      else
        ui_drop(ui)
      end
    end
    local function any_screen()
      local rng = random_create(seed)
      for _ = 1, seed % 6 do
        declare(rng, 1)
      end
    end
    show(t, any_screen)
    for step = 1, 1500 do
      seed, ui.theme.rtl = step // 30, step % 200 > 150
      local control = random_choice(CONTROLS, dice)
      t[random_bool(50, dice) and 'press' or 'release'](control)
      if random_bool(20, dice) then
        t.mouse(random_int(100, 380, dice), random_int(0, 270, dice))
      end
      if random_bool(5, dice) then t.wheel(0, random_int(-3, 3, dice)) end
      if random_bool(2, dice) then t.compose(random_choice({ '', '', 'ni' }, dice)) end
      if step % 300 > 200 and random_bool(50, dice) then
        t.touch(1, random_int(200, 280, dice), random_int(90, 180, dice))
        if random_bool(20, dice) then t.lift(1) end
      end
      chosen = 0
      show(t, random_bool(99, dice) and any_screen or nil)
      local focuses = 0
      for _, w in ipairs(t.widgets()) do
        assert(
          w.w >= 0 and w.h > 0 and (w.x + w.y) % 1 == 0 and (w.w + w.h) % 1 == 0,
          table.tostring(w)
        )
        assert(not (w.focused and w.covered), step)
        focuses = focuses + (w.focused and 1 or 0)
      end
      assert(chosen <= 1 and focuses <= 1, step)
    end
  end
)

test("bad markup in a tooltip names the widget's call", function(t)
  show(t, function()
    local ok, problem = pcall(ui_button, ui, 'a', { tooltip = '[A]' })
    if not ok then
      say(problem)
      ui_close(ui)
    end
  end, { tooltip_delay = 0 })
  t.step()
  t.contains(heard(), "ui_button: tooltip: unknown tag 'A'")
end)

test('while it is empty it asks for no input, and a click from then is not its own', function(t)
  show(t, function() button('a') end)
  local x, y = middle(t, 'a')
  t.click(x, y)
  show(t, nothing)
  t.equal({ heard(), ui.has_pointer, t.widgets() }, { 'a', false, {} })
  local position = mouse_position
  mouse_position = error
  t.press('mouse:1')
  t.step(2)
  mouse_position = position
  show(t, function() button('a') end)
  t.release('mouse:1')
  t.step(2)
  t.equal(heard(), '')
end)
