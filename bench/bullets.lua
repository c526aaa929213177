-- Bullets as plain tables, moved by the same Lua in both engines.
local scatter = require('scatter')

---@param count integer
---@return {x: number, y: number}[] bullets
---@return fun(dt: number) update
return function(count)
  local bullets, player = {}, { x = 240, y = 135, hits = 0 }
  for i, spot in ipairs(scatter(count)) do
    bullets[i] = { x = spot.x, y = spot.y, r = spot.r, turn = i % 7 / 3 - 1, speed = 40 + i % 60 }
  end
  return bullets,
    function(dt)
      for _, bullet in ipairs(bullets) do
        bullet.r = bullet.r + bullet.turn * dt
        bullet.x = (bullet.x + math.cos(bullet.r) * bullet.speed * dt) % 480
        bullet.y = (bullet.y + math.sin(bullet.r) * bullet.speed * dt) % 270
        local dx, dy = bullet.x - player.x, bullet.y - player.y
        if math.sqrt(dx * dx + dy * dy) < 8 then player.hits = player.hits + 1 end
      end
    end
end
