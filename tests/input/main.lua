-- Edges last for one update, so tests say what to read there and then look at what was seen.
require('anchor')({ quit_on_escape = false })

local probe, seen = function() end, nil

function update(dt) seen = { probe(dt) } end

function draw() end

-- Runs one step, and returns what `read` returned inside it.
function during_step(t, read)
  probe = read
  t.step()
  return table.unpack(seen)
end

-- Runs one step, and spells a name's state in it with d(own), p(ressed) and r(eleased).
function state_of(t, name, down, pressed, released)
  return during_step(
    t,
    function()
      return ((down or is_down)(name) and 'd' or '')
        .. ((pressed or is_pressed)(name) and 'p' or '')
        .. ((released or is_released)(name) and 'r' or '')
    end
  )
end
