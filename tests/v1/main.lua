require('anchor.v1')({})

DT = 1 / 120
log = {}

function draw() end

-- Makes a callback that adds its label to the log.
function say(label)
  return function() log[#log + 1] = label end
end

-- Returns what has been logged, and starts afresh.
function said()
  local text = table.concat(log, ' ')
  log = {}
  return text
end

-- A named object with children, which logs its destruction.
function node(name, ...)
  local made = object(name):set({ destroy = say(name) })
  for _, child in ipairs({ ... }) do
    made:add(child)
  end
  return made
end

function names_of(objects)
  local names = {}
  for i, each in ipairs(objects) do
    names[i] = each.name or '?'
  end
  return table.concat(names, ' ')
end
