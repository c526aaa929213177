-- Times the frames of either engine, on the processor clock of the whole process.
local WARM_UP_FRAMES, FEWEST_FRAMES, MOST_FRAMES, SECONDS = 60, 100, 1000, 2

local times, frames, total, last = {}, 0, 0, 0

---Call once a frame. When it has seen enough it prints the mean, 99th percentile and worst frame.
---@return boolean done
return function()
  local now = os.clock()
  frames = frames + 1
  if frames > WARM_UP_FRAMES then
    times[#times + 1] = now - last
    total = total + now - last
  end
  last = now
  if #times < FEWEST_FRAMES or (#times < MOST_FRAMES and total < SECONDS) then return false end
  table.sort(times)
  print('result', total / #times, times[math.ceil(#times * 0.99)], times[#times])
  return true
end
