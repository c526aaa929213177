-- Words the declarations as the two reference pages.
local pages = {}

local NOTICE = 'Generated from the LuaLS annotations by `make docs`; edit those, not this page.'

---@param topic Topic
---@return string
local function title_of(topic)
  local name = topic.path:match('([%w_]+)%.lua$'):gsub('_', ' ')
  return name:gsub('^.', string.upper) .. (topic.path:find('^types') and ' (C)' or '')
end

---@param declaration Declaration
---@return string
local function signature_of(declaration)
  if not declaration.parameters then return declaration.name end
  local optional, parameters, results = {}, {}, {}
  for _, slot in ipairs(declaration.slots) do
    optional[slot.name] = slot.optional
  end
  for i, name in ipairs(declaration.parameters) do
    local overload = declaration.overloads[#declaration.overloads]
    local can_be_left_out = overload and not overload:find('%f[%w_]' .. name .. '%??:')
    parameters[i] = can_be_left_out and '[' .. name .. ']' or name .. (optional[name] and '?' or '')
  end
  for i, result in ipairs(declaration.results) do
    results[i] = #declaration.results > 1 and result.name or result.type
  end
  local arrow = #results > 0 and ' -> ' .. table.concat(results, ', ') or ''
  return ('%s(%s)%s'):format(declaration.name, table.concat(parameters, ', '), arrow)
end

---@param slot Slot
---@param label string
---@return string
local function slot_line(slot, label)
  local name = slot.name and ('`%s%s` '):format(slot.name, slot.optional and '?' or '') or ''
  return ('- %s%s(`%s`)%s'):format(
    label,
    name,
    slot.type,
    slot.about == '' and '' or ': ' .. slot.about
  )
end

---@param topics Topic[]
---@return string
function pages.full(topics)
  local links, lines = {}, {}
  for i, topic in ipairs(topics) do
    local anchor = title_of(topic):lower():gsub('[()]', ''):gsub(' ', '-')
    links[i] = ('[%s](#%s)'):format(title_of(topic), anchor)
    table.insert(lines, ('\n## %s\n\n%s'):format(title_of(topic), topic.about))
    for _, declaration in ipairs(topic.declarations) do
      local heading = signature_of(declaration)
      if declaration.type then heading = heading .. ': ' .. declaration.type end
      table.insert(lines, ('\n### `%s`'):format(heading))
      if declaration.about ~= '' then table.insert(lines, '\n' .. declaration.about) end
      if declaration.preferred then
        table.insert(lines, ('\nPrefer `%s`.'):format(declaration.preferred))
      end
      if #declaration.slots + #declaration.results > 0 then table.insert(lines, '') end
      for _, slot in ipairs(declaration.slots) do
        table.insert(lines, slot_line(slot, ''))
      end
      for _, result in ipairs(declaration.results) do
        table.insert(lines, slot_line(result, 'returns '))
      end
    end
  end
  local head = '# API reference\n\n%s Topics marked (C) are written in C.\n\n%s\n%s\n'
  return head:format(NOTICE, table.concat(links, ' ·\n'), table.concat(lines, '\n'))
end

---@param declaration Declaration
---@param is_described boolean
---@return string?
local function quick_line(declaration, is_described)
  if declaration.kind == 'alias' then
    return ('%s = %s'):format(declaration.name, declaration.type)
  end
  if declaration.kind == 'class' then
    local fields = {}
    for i, slot in ipairs(declaration.slots) do
      fields[i] = slot.name .. (slot.optional and '?' or '')
    end
    if #fields == 0 then return nil end
    local base = declaration.type ~= 'table' and declaration.type
    return ('%s = %s{%s}'):format(
      declaration.name,
      base and base .. ' + ' or '',
      table.concat(fields, ', ')
    )
  end
  local signature = signature_of(declaration):gsub('^(%w+):new%(', '%1(')
  local surprise = (declaration.about .. ' '):match('Beware: (.-)%. ')
  local sentence = (declaration.about .. ' '):match('^(.-)%. ')
  local remarks = (is_described and sentence and '  -- ' .. sentence or '')
    .. (surprise and '  ! ' .. surprise or '')
  return signature .. remarks:gsub('`', '')
end

---Whether new code has no need of it, as another name does the same.
---@param declaration Declaration
---@return boolean
local function is_twin(declaration)
  return declaration.preferred ~= nil or declaration.about:find('^Another name for `') ~= nil
end

---Adds the types that a declaration names, and those that they name.
---@param declaration Declaration
---@param types table<string, Declaration>
---@param found table<string, true>
local function gather_types(declaration, types, found)
  local text = declaration.type or ''
  for _, slots in ipairs({ declaration.slots, declaration.results }) do
    for _, slot in ipairs(slots) do
      text = text .. ' ' .. slot.type
    end
  end
  for name in text:gmatch('%w+') do
    if types[name] and not found[name] then
      found[name] = true
      gather_types(types[name], types, found)
    end
  end
end

---@param topics Topic[]
---@return fun(declaration: Declaration): boolean is_listed Not a twin, nor a type that only they use.
local function choose_declarations(topics)
  local types, of_twins, of_others = {}, {}, {}
  for _, topic in ipairs(topics) do
    for _, declaration in ipairs(topic.declarations) do
      if declaration.kind == 'class' or declaration.kind == 'alias' then
        types[declaration.name] = types[declaration.name] or declaration
      end
    end
  end
  for _, topic in ipairs(topics) do
    for _, declaration in ipairs(topic.declarations) do
      if declaration.parameters then
        gather_types(declaration, types, is_twin(declaration) and of_twins or of_others)
      end
    end
  end
  return function(declaration)
    return not is_twin(declaration)
      and (of_others[declaration.name] or not of_twins[declaration.name])
  end
end

-- The page must fit an AI's context, so only the topics whose names say too little are described.
local DESCRIBED =
  ' array class helpers hit_stop init math movers object spring springs table testing timer '

local QUICK_HEAD = [[
# Quick reference

%s
Each job is listed once, under the name to prefer. [reference.md](reference.md) describes them all, and
has the other names. Units are pixels, seconds and radians, y points down, and `update(dt)` runs at
120 Hz. `x?` may be nil, `[x]` may be left out altogether, and `!` marks a surprise.
]]

---@param topics Topic[]
---@return string
function pages.quick(topics)
  local lines, is_listed = { QUICK_HEAD:format(NOTICE) }, choose_declarations(topics)
  for _, topic in ipairs(topics) do
    local is_described = DESCRIBED:find((topic.path:gsub('.*/(.*)%.lua', ' %1 '))) ~= nil
    table.insert(lines, ('## %s\n\n```text'):format(title_of(topic)))
    for _, declaration in ipairs(topic.declarations) do
      lines[#lines + 1] = is_listed(declaration) and quick_line(declaration, is_described) or nil
    end
    table.insert(lines, '```\n')
  end
  return table.concat(lines, '\n')
end

return pages
