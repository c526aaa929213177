-- The same even spread of places over the screen, for both engines.

---@param count integer
---@return {x: number, y: number, r: number}[]
return function(count)
  local spots = {}
  for i = 1, count do
    spots[i] = { x = i * 7919 % 4801 / 10, y = i * 104729 % 2707 / 10, r = i }
  end
  return spots
end
