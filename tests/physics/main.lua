-- A weightless world in which balls collide with walls and with each other, and zones sense balls.
require('anchor')({})
physics_init()
physics_set_gravity(0, 0)
for _, tag in ipairs({ 'ball', 'wall', 'zone', 'ghost' }) do
  physics_register_tag(tag)
end
physics_enable_collision('ball', 'wall')
physics_enable_collision('ball', 'ball')
physics_enable_sensor('zone', 'ball')

function draw() end

-- Returns the collider of a new entity.
function spawn(tag, body_type, x, y, ...)
  local e = make_entity({ x = x, y = y })
  e.collider = collider(e, tag, body_type, ...)
  e.collider:set_position(x, y)
  return e.collider
end

function ball(x, y, vx, vy)
  local c = spawn('ball', 'dynamic', x, y, 'circle', 8)
  c:set_velocity(vx or 0, vy or 0)
  return c
end

function wall(x, y, w, h) return spawn('wall', 'static', x, y, 'box', w, h) end

function x_of(c) return (c:get_position()) end

function y_of(c) return (select(2, c:get_position())) end

-- Runs the steps, and returns all the events that `getter` gave.
function collect(t, steps, getter, tag_a, tag_b)
  local events = {}
  for _ = 1, steps do
    t.step()
    local latest = getter(tag_a, tag_b)
    table.move(latest, 1, #latest, #events + 1, events)
  end
  return events
end

-- The sorted ids of some entities or colliders.
function ids(list)
  local found = {}
  for i, item in ipairs(list) do
    found[i] = (item.owner or item).id
  end
  table.sort(found)
  return found
end

function map(list, change)
  local changed = {}
  for i, item in ipairs(list) do
    changed[i] = change(item)
  end
  return changed
end
