-- Builds small worlds, and runs a mover of 10 by 20 pixels in them.
local scene = {}

function scene.box(tag, left, top, width, height, body_type)
  local box = collider(make_entity({}), tag, body_type or 'static', 'box', width, height)
  box:set_position(left + width / 2, top + height / 2)
  return box
end

-- Solid ground under a line that runs from left to right.
function scene.terrain(points, tag)
  table.move({ points[#points - 1], 5000, points[1], 5000 }, 1, 4, #points + 1, points)
  return collider(nil, tag or 'ground', 'static', 'chain', points, true)
end

-- Its feet are at x, y. It falls, and tries to walk at `walk` if that is set.
function scene.hero(x, y, options)
  options = options or {}
  options.solid, options.one_way = { 'ground' }, { 'ledge' }
  local hero = mover_new(x, y - 10, 10, 20, options)
  hero.gravity = 900
  function update(dt)
    hero.vx, hero.vy = hero.walk or hero.vx, hero.vy + hero.gravity * dt
    mover_update(hero, dt)
  end
  return hero
end

function scene.feet(hero) return hero.y + 10 end

function scene.stays_grounded(t, hero, steps)
  for step = 1, steps do
    t.step()
    assert(hero.grounded, ('in the air after %d steps, at %g, %g'):format(step, hero.x, hero.y))
    assert(not hero.squeezed)
  end
end

return scene
