-- A control as the player's keyboard has it, for prompts.
local key_get_label = require('anchor.native.keys').key_get_label -- The global may be a game's own.

-- stylua: ignore
local MARKS = {
  ['-'] = 'minus', ['='] = 'equals', ['['] = 'leftbracket', [']'] = 'rightbracket',
  ['\\'] = 'backslash', [';'] = 'semicolon', ["'"] = 'apostrophe', ['`'] = 'grave',
  [','] = 'comma', ['.'] = 'period', ['/'] = 'slash',
}

---@param control string
---@return string labelled `'key:z'` for `'key:w'` in France. On a US keyboard, the same.
return function(control)
  local key = control:match('^key:(.*)')
  if not key then return control end
  local label = key_get_label(key)
  return 'key:' .. (MARKS[label] or label)
end
