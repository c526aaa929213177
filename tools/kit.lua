-- The `t` that tests and the console get. types/testing.lua describes it for users.
local compare = require('compare')
local drive = require('drive')
local host = require('host')
local pictures = require('pictures')
local widgets = require('shown_widgets')

local raise = host.globals.package.loaded['anchor.native.mistakes'].raise
local warn_of_unknown = host.globals.package.loaded['anchor.native.options'].warn_of_unknown

local DEFAULT_WAIT = 1200

---@param t TestKit
local function add_stepping(t)
  t.step = function(count)
    if count ~= nil and not (math.tointeger(count) and tonumber(count) >= 0) then
      raise(
        't.step: the count must be a whole number, 0 or more; call it with a dot, as t.step(60)'
      )
    end
    if drive.step(count) then return end
    if host.failure() then error(host.failure().message, 0) end
    raise(('the game quit at step %d'):format(engine_get_step()))
  end

  t.wait = function(condition, max_steps)
    max_steps = max_steps or DEFAULT_WAIT
    for waited = 0, max_steps do
      if condition() then return waited end
      if waited < max_steps then t.step() end
    end
    return raise(('t.wait: the condition was still false after %d steps'):format(max_steps))
  end
end

---@param t TestKit
local function add_input(t)
  t.press = function(control, pad) host.inject(control, 1, pad) end
  t.release = function(control, pad) host.inject(control, 0, pad) end
  t.axis = function(name, value, pad) host.inject('axis:' .. name, value, pad) end
  t.wheel = function(x, y) host.inject_event('wheel', x, y) end
  t.focus = function(focused) host.inject_event('focus', focused and 1 or 0) end
  t.unplug = function(pad) host.inject_event('plug', 0, (pad or 1) - 1) end

  t.tap = function(control, pad)
    t.press(control, pad)
    t.step()
    t.release(control, pad)
    t.step()
  end

  local last_step, last_x, last_y
  t.mouse = function(x, y)
    if last_step ~= engine_get_step() then
      last_x, last_y = mouse_position()
    end
    host.inject_event('move', x, y)
    host.inject_event('delta', x - last_x, y - last_y)
    last_step, last_x, last_y = engine_get_step(), x, y
  end

  t.click = function(x, y, button)
    if type(x) == 'string' and not (tonumber(x) and type(y) == 'string') then
      x, y = widgets.approach(t, x, y)
    end
    t.mouse(x --[[@as number]], y)
    t.tap('mouse:' .. (button or 1))
  end

  t.type = function(text)
    for _, codepoint in utf8.codes(text) do
      host.inject_event('text', codepoint)
    end
  end
end

---@param complaint? string
---@param label? string
local function fail_if(complaint, label)
  if complaint then raise(label and ('%s: %s'):format(label, complaint) or complaint) end
end

---@param t TestKit
local function add_assertions(t)
  t.equal = function(actual, expected, label) fail_if(compare.values(actual, expected, 0), label) end

  t.near = function(actual, expected, tolerance, label)
    fail_if(compare.values(actual, expected, tolerance or 1e-6), label)
  end

  t.contains = function(whole, part)
    for _, text in ipairs(type(whole) == 'table' and whole or { whole }) do
      if tostring(text):find(part, 1, true) then return end
    end
    local shown = type(whole) == 'table' and require('json').encode(whole) or tostring(whole)
    raise(("expected to find '%s' in: %s"):format(part, shown))
  end

  t.raises = function(action, part)
    local ok, problem = pcall(action)
    if ok then raise('expected an error, but there was none') end
    t.contains(tostring(problem), part or '')
    return problem
  end
end

---@param t TestKit
---@param update_pictures boolean
local function add_observation(t, update_pictures)
  local function need_frame()
    while engine_get_frame() == 0 and not engine_get_headless() do
      t.step()
    end
  end

  t.warnings = host.warnings
  t.memory = function()
    collectgarbage()
    return host.heap_used()
  end
  t.sounds = function() return select(2, host.observed()) end

  t.texts = function()
    need_frame()
    return (host.observed())
  end

  t.widgets = function()
    if engine_get_step() == 0 then t.step() end
    return widgets.list()
  end

  t.picture = function(name, options)
    warn_of_unknown(options or {}, 't.picture option', { 'tolerance', 'pixels' })
    need_frame()
    fail_if(pictures.compare(name, options or {}, update_pictures))
  end

  local frame, frame_number
  t.resize = function(width, height)
    host.resize_window(width, height)
    frame_number = nil
  end

  t.pixel = function(x, y)
    need_frame()
    if frame_number ~= engine_get_frame() then
      frame, frame_number = host.read_frame(), engine_get_frame()
    end
    if not (x >= 0 and x < frame.width and y >= 0 and y < frame.height) then
      raise(('t.pixel: %s, %s is outside the %dx%d frame'):format(x, y, frame.width, frame.height))
    end
    local at = (math.floor(y) * frame.width + math.floor(x)) * 4
    return frame.pixels:byte(at + 1, at + 4)
  end
end

---@param t TestKit
---@param need_replay fun(path: string) Returns only if the game was started from that replay.
local function add_replay(t, need_replay)
  t.replay = function(path, options)
    warn_of_unknown(options or {}, 't.replay option', { 'exact' })
    if engine_get_step() > 0 then raise('t.replay must come before the first step') end
    need_replay(path)
    return require('replay_test').play(path, options and options.exact)
  end
end

---@param need_replay fun(path: string)
---@param update_pictures boolean
---@return TestKit
return function(need_replay, update_pictures)
  local t = {} --[[@as TestKit]]
  add_stepping(t)
  add_input(t)
  require('kit_player')(t)
  add_assertions(t)
  add_observation(t, update_pictures)
  add_replay(t, need_replay)
  return t
end
