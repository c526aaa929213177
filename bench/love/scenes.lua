-- The scenes of bench/anchor/scenes.lua. Each takes a count and returns its update and its draw.
-- They are written for speed: locals, LÖVE's automatic batching, a ParticleSystem, a SpriteBatch.
local graphics = love.graphics
local draw, circle, rectangle = graphics.draw, graphics.circle, graphics.rectangle
local push, pop, set_color = graphics.push, graphics.pop, graphics.setColor
local translate, rotate = graphics.translate, graphics.rotate

---@type table<string, fun(count: integer): fun(dt: number)?, fun(time: number)?>
local scenes = { enemies = require('enemies') }
scenes.crowd, scenes.horde = scenes.enemies, scenes.enemies

local scatter = require('scatter')

function scenes.empty() end

function scenes.shapes(count)
  local spots = scatter(count)
  return nil,
    function(time)
      for i = 1, count do
        local spot = spots[i]
        push()
        translate(spot.x, spot.y)
        rotate(spot.r + time)
        if i % 2 == 0 then
          set_color(0.91, 0.31, 0.29)
          circle('fill', 0, 0, 5)
        else
          set_color(0.3, 0.55, 0.94)
          rectangle('fill', -6, -4, 12, 8, 2)
        end
        pop()
      end
    end
end

function scenes.sprites(count)
  local spots, picture = scatter(count), graphics.newImage('1.png')
  return nil,
    function()
      for i = 1, count do
        local spot = spots[i]
        draw(picture, spot.x - 8, spot.y - 8)
      end
    end
end

function scenes.list(count)
  local spots = scatter(count)
  local batch = graphics.newSpriteBatch(graphics.newImage('1.png'), count, 'stream')
  local add = batch.add
  return nil,
    function()
      batch:clear()
      for i = 1, count do
        local spot = spots[i]
        add(batch, spot.x, spot.y, spot.r, 1, 1, 8, 8)
      end
      draw(batch)
    end
end

function scenes.mixed(count)
  local spots, pictures = scatter(count), {}
  for i = 1, 4 do
    pictures[i] = graphics.newImage(i .. '.png')
  end
  return nil,
    function()
      for i = 1, count do
        local spot = spots[i]
        draw(pictures[i % 4 + 1], spot.x - 8, spot.y - 8)
        if i % 4 == 0 then
          set_color(0.91, 0.31, 0.29)
          circle('fill', spot.x, spot.y, 5)
          set_color(1, 1, 1)
        end
      end
    end
end

function scenes.mesh(count)
  local vertices = {}
  for i, spot in ipairs(scatter(count)) do
    local x, y = spot.x, spot.y
    vertices[3 * i - 2], vertices[3 * i - 1] = { x, y, 0, 0 }, { x + 8, y, 1, 0 }
    vertices[3 * i] = { x, y + 8, 0, 1 }
  end
  local mesh = graphics.newMesh(vertices, 'triangles', 'stream')
  mesh:setTexture(graphics.newImage('1.png'))
  return nil, function()
    mesh:setVertices(vertices)
    draw(mesh)
  end
end

function scenes.text(count)
  local spots, words, print_text = scatter(count), {}, graphics.print
  graphics.setFont(graphics.newFont('font.ttf', 11))
  for i = 1, count do
    words[i] = ('score%05d'):format(i)
  end
  return nil,
    function()
      for i = 1, count do
        local spot = spots[i]
        print_text(words[i], spot.x, spot.y)
      end
    end
end

function scenes.bullets(count)
  local picture = graphics.newImage('1.png')
  local bullets, move = require('bullets')(count)
  return move,
    function()
      for _, bullet in ipairs(bullets) do
        draw(picture, bullet.x - 8, bullet.y - 8)
      end
    end
end

function scenes.particles(count)
  local LIFE = 0.4
  local sparks = graphics.newParticleSystem(graphics.newImage('spark.png'), count)
  sparks:setPosition(240, 135)
  sparks:setParticleLifetime(LIFE)
  sparks:setSpeed(20, 300)
  sparks:setSpread(2 * math.pi)
  sparks:setLinearAcceleration(0, 60)
  sparks:setLinearDamping(0.5)
  sparks:setColors(1, 0.88, 0.38, 1, 1, 0.25, 0.13, 0)
  sparks:setSizes(1, 0.5)
  return function(dt)
    sparks:emit(math.ceil(count * dt / LIFE))
    sparks:update(dt)
  end, function() draw(sparks) end
end

-- The batch holds the visible tiles, and is filled again only when the view crosses a tile's edge.
function scenes.tilemap(count)
  local tiles, quads, cells = graphics.newImage('tiles.png'), {}, {}
  for i = 0, 3 do
    quads[i] = graphics.newQuad(8 * i, 0, 8, 8, tiles)
  end
  for i = 0, count * count - 1 do
    cells[i] = (i % count + math.floor(i / count) + 1) % 4
  end
  local batch, left, top = graphics.newSpriteBatch(tiles, 61 * 35), nil, nil
  return nil,
    function(time)
      local x, y = time * 90 % 300, time * 50 % 300
      if left ~= math.floor(x / 8) or top ~= math.floor(y / 8) then
        left, top = math.floor(x / 8), math.floor(y / 8)
        batch:clear()
        for row = top, top + 34 do
          for column = left, left + 60 do
            batch:add(quads[cells[row * count + column]], column * 8, row * 8)
          end
        end
      end
      draw(batch, -x, -y)
    end
end

return scenes
