-- The rules of an ignore file, written as Git's are.
local ignore = {}

---@class IgnoreRule
---@field parts string[] A Lua pattern for each part of a path, or '**' for any number of parts.
---@field keeps boolean The line began with '!'.
---@field folders_only boolean

---@param glob string One part of a path, with *, ? and [a-z].
---@return string
local function to_pattern(glob)
  local pattern, at = '^', 1
  while at <= #glob do
    local piece = glob:match('^%[[!^]?[^%]!^][^%]]*%]', at)
      or glob:match('^\\.', at)
      or glob:match('^%*+', at)
      or glob:sub(at, at)
    at = at + #piece
    if piece:find('^%*') then
      piece = '.*'
    elseif piece == '?' then
      piece = '[^\x80-\xBF][\x80-\xBF]*'
    elseif piece:find('^%[.') then
      piece = piece:gsub('%%', '%%%%'):gsub('^%[!', '[^')
    else
      piece = piece:sub(-1):gsub('%p', '%%%0')
    end
    pattern = pattern .. piece
  end
  return pattern .. '$'
end

---@param text string
---@return IgnoreRule[]
function ignore.parse(text)
  local rules = {}
  for line in text:gmatch('[^\r\n]+') do
    local bang, glob, slash = line:match('^(!?)(.-)(/?)%s*$')
    if glob ~= '' and not line:find('^#') then
      local parts = glob:find('/') and {} or { '**' }
      for part in glob:gmatch('[^/]+') do
        if part ~= '.' then parts[#parts + 1] = part == '**' and part or to_pattern(part) end
      end
      if parts[#parts] == '**' then parts[#parts + 1] = to_pattern('*') end
      rules[#rules + 1] = { parts = parts, keeps = bang == '!', folders_only = slash == '/' }
    end
  end
  return rules
end

---@param parts string[]
---@param names string[]
---@param p integer
---@param n integer
---@return boolean
local function matches(parts, names, p, n)
  local part, name = parts[p], names[n]
  if not part or not name then return not part and not name end
  if part == '**' then return matches(parts, names, p + 1, n) or matches(parts, names, p, n + 1) end
  return name:find(part) ~= nil and matches(parts, names, p + 1, n + 1)
end

---Whether the last rule that fits a file, or a folder above it, leaves it out.
---@param rules IgnoreRule[]
---@param path string
---@return boolean
function ignore.covers(rules, path)
  local names = {}
  for name, slash in path:gmatch('([^/]+)(/?)') do
    names[#names + 1] = name
    local ignored = false
    for _, rule in ipairs(rules) do
      if (slash == '/' or not rule.folders_only) and matches(rule.parts, names, 1, 1) then
        ignored = not rule.keeps
      end
    end
    if ignored then return true end
  end
  return false
end

return ignore
