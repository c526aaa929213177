-- What `--run=NAME` does before the first step. It may return a function for every step.
local cases = {}

function cases.echo(args) print(engine_get_platform(), args.word) end

function cases.saves()
  local bytes = '\0\r\n\x80\xff'
  local slot = save_read('été', { runs = 0, bytes = bytes })
  slot.runs = slot.runs + 1
  assert(save_write('été', slot) and save_write('gone', {}) and save_delete('gone'))
  print(slot.runs, slot.bytes == bytes, table.concat(save_list(), ' '))
end

function cases.huge() print(save_write('été', { ('x'):rep(12 << 20) })) end

function cases.numbers()
  local sum = 0
  for i = 1, 2000 do
    local x = i / 7
    local results = { math.sin(x), math.tan(x), math.log(x, 2), math.exp(x / 9), x ^ 0.3, x % 0.7 }
    for _, result in ipairs(results) do
      sum = sum * 31 + string.unpack('j', string.pack('n', result))
    end
  end
  print(sum, 1e20, 1e-7, 2 ^ 63, math.mininteger, ('%5.1f %a %g'):format(0.25, 0.1, 1e5))
end

function cases.paths()
  local nav, rng, sum, found = nav_new(40, 30, 11.3, 7.7), random_create(1), 0, 0
  local function add(number) sum = sum * 31 + string.unpack('j', string.pack('n', number or -1)) end
  local function point() return random_float(0, 452, rng), random_float(0, 231, rng) end
  for round = 1, 200 do
    local cost = random_choice({ false, 0.7, 3.1 }, rng)
    nav_set_cost(nav, random_int(0, 39, rng), random_int(0, 29, rng), cost)
    local radius, x, y = round % 4 * 3.3, point()
    local to_x, to_y = point()
    local path, length = nav_path(nav, x, y, to_x, to_y, radius)
    found = found + (path and 1 or 0)
    for _, number in ipairs(path or {}) do
      add(number)
    end
    add(length)
    add((nav_flow_at(nav_flow_field(nav, x, y, radius), to_x, to_y)))
    for cell in pairs(nav_field_of_view(nav, x, y, 90)) do
      add(cell)
    end
  end
  print(found, sum, random_get_state(rng))
end

function cases.recursion()
  local function dive() return ('x'):gsub('x', dive) end
  print((select(2, pcall(dive)):match('stack overflow')))
end

function cases.sound()
  local samples = {}
  for i = 1, 4410 do
    samples[i] = string.pack('<i2', i % 100 < 50 and 8000 or -8000)
  end
  local data = table.concat(samples)
  local header = string.pack('<c4I4c8I4I2I2', 'RIFF', 36 + #data, 'WAVEfmt ', 16, 1, 1)
  local file <close> = assert(io.open('tone.wav', 'wb'))
  file:write(header, string.pack('<I4I4I2I2c4s4', 44100, 88200, 2, 16, 'data', data)):flush()
  music_play(music_load('tone.wav'), true)
end

function cases.forget() print(save_delete('été')) end

function cases.asset(args) print(pcall(image_load, 'icon', args.path)) end

function cases.resave() print(save_write('été', { runs = 99 })) end

function cases.noisy()
  for i = 1, 90 do
    io.stderr:write('warning: number ', i, '\n')
  end
end

function cases.controls(args)
  local controls = { 'key:pagedown', 'key:end', 'key:r', 'key:f2', 'mouse:4' }
  controls[#controls + 1] = args.also
  for _, control in ipairs(controls) do
    bind(control, control)
  end
  return function()
    for _, control in ipairs(controls) do
      if input_pressed(control) then print(control) end
    end
    if key_is_pressed('home') then print('home') end
    if input_text() ~= '' then print('typed ' .. input_text()) end
    if args.also and select(2, mouse_wheel()) ~= 0 then print('wheel') end
  end
end

function cases.fullscreen(args)
  local before
  if args.at_once then engine_set_fullscreen(true) end
  return function()
    if key_is_pressed('f') then engine_set_fullscreen(not engine_is_fullscreen()) end
    if key_is_pressed('v') then engine_set_vsync(true) end
    if engine_is_fullscreen() ~= before then print('full screen', engine_is_fullscreen()) end
    before = engine_is_fullscreen()
  end
end

function cases.clipboard()
  bind('ctrl', 'key:lctrl')
  print('copied', clipboard_set('unasked'))
  return function()
    if key_is_pressed('c') then print('copied', clipboard_set('é遊 <b>')) end
    if key_is_pressed('v') then print('pasted', clipboard_get()) end
  end
end

-- Gives a function that prints its arguments whenever they have changed.
local function reporter()
  local before
  return function(...)
    local line = table.concat({ ... }, ' ')
    if line ~= before then print(line) end
    before = line
  end
end

function cases.touch()
  bind('right', 'key:d')
  bind('jump', 'key:z')
  local pad = touch_controls_new({
    { x = 8, y = 28, radius = 6, stick = { false, 'right', false, false } },
    { x = 56, y = 28, radius = 6, button = 'jump' },
  })
  local report, report_window = reporter(), reporter()
  return function()
    touch_controls_update(pad)
    local words = { input_last_type() }
    for _, finger in ipairs(touch_list()) do
      if not finger.released then words[#words + 1] = ('%.0f,%.0f'):format(finger.x, finger.y) end
    end
    for _, action in ipairs({ 'right', 'jump' }) do
      if input_down(action) then words[#words + 1] = action end
    end
    if mouse_is_down(1) then words[#words + 1] = ('mouse %.0f,%.0f'):format(mouse_position()) end
    report(table.unpack(words))
    report_window('window', engine_get_window_size())
  end
end

function cases.system()
  print(table.concat(engine_get_languages(), ' '), save_read('left', { by = 'nothing' }).by)
  mouse_set_cursor('crosshair')
  local report_text, report_pad, typed = reporter(), reporter(), ''
  return function()
    if engine_was_hidden() then print('hidden') end
    if engine_is_closing() then save_write('left', { by = 'closing' }) end
    if engine_is_closing() and key_is_down('lshift') then engine_refuse_closing() end
    for _, drop in ipairs(engine_get_drops()) do
      print(drop.kind, drop.kind == 'file' and file_read_string(drop.value) or drop.value)
    end
    typed = typed .. engine_get_typed_text()
    report_text('text', typed .. '|' .. input_composition(1, 1))
    report_pad('gamepad', gamepad_get_kind() or 'none')
    if key_is_pressed('f2') then print('opened', open_url(engine_get_args().url)) end
  end
end

function cases.frames(args)
  engine_set_render_uncapped(args.uncapped)
  local first
  return function()
    if engine_get_step() == 30 then first = engine_get_frame() end
    if engine_get_step() == 90 then print('frames', engine_get_frame() - first) end
  end
end

-- Keys of every kind that has no value of its own decide who moves first, and who dies.
function cases.sets()
  make_entity({ ratio = 0 / 0 }) -- Processors disagree on its sign.
  local set = {}
  for i = 1, 40 do
    local key = ({ {}, function() return i end, coroutine.create(print), make_entity({}) })[i % 4 + 1]
    set[key] = make_entity({ x = i, y = 0 })
  end
  return function()
    for key, entity in pairs(set) do
      entity.x = entity.x + random_float(0, 1)
      if random_bool(1) then set[key] = nil end
    end
    set[{}] = engine_get_step() % 4 == 0 and make_entity({ x = 0, y = 0 }) or nil
    if engine_get_step() < 239 then return end
    for _, entity in pairs(set) do
      io.write(entity.id, ' ')
    end
    print()
  end
end

return cases
