-- Times the frames of either engine, on the processor clock of the whole process.
local WARM_UP_FRAMES = 40

local times, frames, total, last = {}, 0, 0, 0

---Call once a frame. When it has seen enough it prints the mean, 99th percentile and worst frame.
---@param wanted integer How many frames to time.
---@return boolean done
return function(wanted)
  local now = os.clock()
  frames = frames + 1
  if frames > WARM_UP_FRAMES then
    times[#times + 1] = now - last
    total = total + now - last
  end
  last = now
  if #times < wanted then return false end
  table.sort(times)
  print('result', total / #times, times[math.ceil(#times * 0.99)], times[#times])
  return true
end
