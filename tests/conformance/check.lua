-- What the cases report through. A case is either a trace of values or a picture.
local check = { lines = {}, FONT = '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf' }

local function words_for(value)
  if math.type(value) == 'float' then return ('%.13g'):format(value + 0.0) end
  if type(value) ~= 'table' then return tostring(value) end
  local words = {}
  for i, item in ipairs(value) do
    words[i] = words_for(item)
  end
  return '[' .. table.concat(words, ' ') .. ']'
end

function check.show(label, ...)
  local line, values = label .. ':', table.pack(...)
  for i = 1, values.n do
    line = line .. ' ' .. words_for(values[i])
  end
  table.insert(check.lines, line)
end

-- Runs the script inside update, where check.steps lets time pass.
function check.trace(script)
  local routine = coroutine.create(script)
  function update(dt)
    assert(coroutine.resume(routine, dt))
    check.done = coroutine.status(routine) == 'dead'
  end
  draw = draw or function() end
end

function check.steps(count, after_each)
  for step = 1, count do
    coroutine.yield()
    if after_each then after_each(step) end
  end
end

function check.picture(frames) check.frames = frames end

return check
