-- Calls each function of the topics that match --topics with valid arguments, then with one of them
-- spoilt at a time, or destroying the others in mid-call. It prints where it is, so that a crash or
-- a hang leaves the culprit last.
local start = require('anchor')
local flags = engine_get_args()
local topics = dofile(flags.root .. '/scripts/reference/annotations.lua').read(flags.root)
local samples = require('samples')
io.stdout:setvbuf('no')

local NAN = 0 / 0
local NUMBERS = {
  0,
  -1,
  0.5,
  1e-30,
  99999,
  -1e11,
  1 << 31,
  1e300,
  math.maxinteger,
  math.mininteger,
  1 / 0,
  -1 / 0,
  NAN,
}
local OTHERS = {
  false,
  true,
  '',
  'x',
  '%s\0\255',
  ('long'):rep(999),
  print,
  io.stdin,
  {},
  { NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN },
  { {}, 'x', 1e30 },
}

-- These start programs, end the run, or are for before the engine starts or for test files.
local LEFT_OUT = '|os_popen|engine_record_start|engine_quit|test|test_options|'
local REFUSED_BY_NOW =
  '|engine_init|engine_set_game_size|engine_set_scale|engine_set_resizable|engine_set_headless|engine_record_frame|'

local DOES_NOTHING_WITH_TOO_FEW =
  '|array.get_circular_buffer_index|spring_at_rest|timer_cancel|timer_get_time_left|timer_set_multiplier|timer_trigger|'

local named_types, functions = {}, {}
for _, topic in ipairs(topics) do
  for _, declaration in ipairs(topic.declarations) do
    local name = declaration.name
    if not declaration.parameters then
      named_types[name] = declaration
    elseif
      topic.path:find(flags.topics)
      and not name:find('^t%.')
      and not LEFT_OUT:find('|' .. name .. '|', 1, true)
    then
      table.insert(functions, declaration)
    end
  end
end

local function makers_for(slot)
  local kind = slot.type:gsub('%?$', '')
  local found = samples.makers[slot.name .. ':' .. kind] or samples.makers[kind]
  if found then return found end
  if kind:find("^'") then return { function() return kind:match("'(.-)'") end } end
  if kind:find('^fun%(') then return samples.makers['function'] end
  if kind:find('^%a+%[%]') then return samples.makers.list end
  local first, rest = kind:match('^([%a%[%]]+)|(.*)')
  if first then
    local makers = { table.unpack(makers_for({ name = slot.name, type = first })) }
    local more = makers_for({ name = slot.name, type = rest })
    return table.move(more, 1, #more, #makers + 1, makers)
  end
  local named = named_types[kind]
  if named and named.kind == 'alias' then
    return makers_for({ name = slot.name, type = named.type })
  end
  return { function() return {} end }
end

-- The function, and its parameters with a method's `self` among them.
local function resolve(declaration)
  local owner, mark, name = declaration.name:match('^(%w+)([.:])(.*)')
  local slots = { table.unpack(declaration.slots) }
  if name == 'new' then return _G[owner], slots end
  if mark == ':' then
    table.insert(slots, 1, { name = 'self', type = owner:gsub('^.', string.upper) })
  end
  return owner and _G[owner][name] or _G[declaration.name], slots
end

local function make_all(makers)
  local arguments = {}
  for i, make in ipairs(makers) do
    arguments[i] = select(2, pcall(make))
  end
  return arguments
end

local function call(f, arguments, count)
  return pcall(function() return (f(table.unpack(arguments, 1, count))) end)
end

local function find_valid(f, slots, chosen)
  if #chosen == #slots then return call(f, make_all(chosen), #slots) end
  local ok, problem
  for _, make in ipairs(makers_for(slots[#chosen + 1])) do
    table.insert(chosen, make)
    ok, problem = find_valid(f, slots, chosen)
    if ok then return true end
    table.remove(chosen)
  end
  return false, problem
end

local calls = 0

-- Stands in for a table, and destroys all the call's other arguments whenever it is touched.
local function treacherous(original, arguments)
  local function strike()
    for _, argument in pairs(arguments) do
      samples.destroy(argument)
    end
  end
  return setmetatable({}, {
    __index = function(_, key)
      strike()
      return original[key]
    end,
    __newindex = function(_, key, value)
      strike()
      original[key] = value
    end,
    __len = function()
      strike()
      return #original
    end,
  })
end

local function betray(declaration, f, valid)
  for i = 1, #valid do
    local arguments = make_all(valid)
    if type(arguments[i]) == 'table' or type(arguments[i]) == 'userdata' then
      print(declaration.name, 'betrayed by argument', i)
      local original = type(arguments[i]) == 'table' and arguments[i] or { handle = arguments[i] }
      arguments[i] = treacherous(original, { table.unpack(arguments, 1, #valid) })
      call(f, arguments, #valid)
      calls = calls + 1
    end
  end
end

local signatures = dofile(flags.root .. '/tools/check/signatures.lua').new(topics)

-- A call that `anchor check` takes for too short must be one that the engine refuses.
local function shorten(declaration, f, valid, first)
  for count = first - 1, #valid - 1 do
    local kinds = {}
    for _ = first, count do
      kinds[#kinds + 1] = false
    end
    local complaint = signatures:complain(declaration, kinds)
    local is_silent = DOES_NOTHING_WITH_TOO_FEW:find('|' .. declaration.name .. '|', 1, true)
    if complaint and not is_silent and call(f, make_all(valid), count) then
      print(('complaint: %s works, but check says that %s'):format(declaration.name, complaint))
    end
  end
end

local function spoil(declaration, spoilers)
  local f, slots = resolve(declaration)
  local valid = {}
  print(declaration.name)
  local ok, problem = find_valid(f, slots, valid)
  if
    not ok
    and not flags.unstarted
    and not REFUSED_BY_NOW:find('|' .. declaration.name .. '|', 1, true)
  then
    print('complaint: no valid call: ' .. tostring(problem))
  end
  if ok and not flags.unstarted then
    shorten(declaration, f, valid, #slots - #declaration.slots + 1)
  end
  for i, slot in ipairs(slots) do
    valid[i] = valid[i] or makers_for(slot)[1]
  end
  for i, slot in ipairs(slots) do
    local valid_kind, misplaced = type(make_all(valid)[i]), nil
    local function try(label, spoil_arguments)
      for n = 1, #spoilers + 1 do
        print(declaration.name, label, 'spoiler', n)
        local arguments = make_all(valid)
        spoil_arguments(
          arguments,
          table.copy(n <= #NUMBERS + #OTHERS and spoilers[n] or nil) or spoilers[n]
        )
        local done, message = call(f, arguments, #slots)
        calls = calls + 1
        local wrong_kind = label == slot.name and type(spoilers[n]) ~= valid_kind
        if not done and wrong_kind and not tostring(message):find('^main%.lua:%d+: ') then
          misplaced = message
        end
      end
    end
    try(slot.name, function(arguments, spoiler) arguments[i] = spoiler end)
    local class = slot.type:find('Options$')
      or slot.type:find('Settings$')
      or slot.type == 'Mover'
      or slot.type == 'FlowField'
    for _, field in ipairs(class and named_types[slot.type:match('%a+$')].slots or {}) do
      try(slot.name .. '.' .. field.name, function(arguments, spoiler)
        if type(arguments[i]) == 'table' then arguments[i][field.name] = spoiler end
      end)
    end
    local listed = slot.type:match('^(%a+Settings)%[%]$') or slot.type:match('^(%a+Member)%[%]$')
    for _, field in ipairs(listed and named_types[listed].slots or {}) do
      try(slot.name .. '[1].' .. field.name, function(arguments, spoiler)
        -- A sample that cannot be made before the start is the message of its error.
        if type(arguments[i]) ~= 'table' then arguments[i] = { { x = 0, y = 0 } } end
        arguments[i][1][field.name] = spoiler
      end)
    end
    if misplaced and not flags.unstarted then
      print(
        ('complaint: %s, %s: the error is not at the caller: %s'):format(
          declaration.name,
          slot.name,
          misplaced
        )
      )
    end
  end
  if not flags.unstarted then betray(declaration, f, valid) end
end

local function spoil_all(pause)
  for _, declaration in ipairs(functions) do
    local spoilers = table.move(OTHERS, 1, #OTHERS, #NUMBERS + 1, { table.unpack(NUMBERS) })
    if not flags.unstarted then
      samples.prepare()
      local resources = samples.wrong_resources()
      table.move(resources, 1, #resources, #spoilers + 1, spoilers)
    end
    spoil(declaration, spoilers)
    for _ = 1, 3 do
      pause() -- What was accepted must survive steps and a frame too.
    end
  end
  print(('finished %d calls'):format(calls))
  engine_quit()
end

if flags.unstarted then
  spoil_all(os.time)
  os.exit(0)
end
start({ width = 64, height = 48, quit_on_escape = false })
update = coroutine.wrap(function() spoil_all(coroutine.yield) end)
function draw() layer_render(layer_new('main')) end
