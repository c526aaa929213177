require('anchor')({})

DT = 1 / 120

function draw() end

-- Returns a list, and a function that makes callbacks which add their label to it.
function recorder()
  local log = {}
  return log, function(label)
    return function() log[#log + 1] = label end
  end
end

-- How many Lua instructions an action takes, in hundreds: a measure of work that needs no clock.
function work_of(action)
  local work, thread = 0, coroutine.create(action)
  debug.sethook(thread, function() work = work + 1 end, '', 100)
  assert(coroutine.resume(thread))
  return work
end

-- Registers a sheet of this many 1x1 frames as 'strip'.
function register_strip(frames)
  local path = dofile('../support/shell.lua').game() .. '/strip.pgm'
  local file <close> = assert(io.open(path, 'wb'))
  file:write(('P5 %d 1 255\n'):format(frames), ('\255'):rep(frames)):flush()
  return spritesheet_register('strip', path, 1, 1)
end
