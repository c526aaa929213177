-- What the .gitignore files in and above the game's folder list. Git itself is not needed.
local host = require('host')
local ignore = require('export.ignore')

local git = {}

---The folders from the top of the repository down to the game's. Outside one, there are none.
---@return string top
---@return string below Empty, or with a slash at its end.
local function find_repository()
  local game = host.absolute('./'):gsub('/%./$', '/')
  local top = game
  while top and not host.look(top .. '.git') do
    top = top:match('^(.*/)[^/]+/$')
  end
  top = top or game
  return top, game:sub(#top + 1)
end

---@param top string
---@return fun(path: string): boolean
local function judge_from(top)
  local rules_in = {}
  return function(path)
    for names, is_folder in ignore.levels(path) do
      local rule
      for depth = #names, 1, -1 do -- The nearest file that has a word to say decides.
        local folder = top .. table.concat(names, '/', 1, depth - 1)
        rules_in[folder] = rules_in[folder]
          or ignore.parse(host.read_file(folder .. '/.gitignore') or '')
        if not rule and rules_in[folder][1] then
          rule = ignore.last_fit(rules_in[folder], { table.unpack(names, depth) }, is_folder)
        end
      end
      if rule and not rule.keeps then return true end
    end
    return false
  end
end

---@return fun(path: string): boolean is_listed For a path in the game.
function git.read_ignored()
  local top, below = find_repository()
  local is_listed = judge_from(top)
  -- A game that lies in an ignored folder is no part of that repository.
  if is_listed(below) then return judge_from(top .. below) end
  return function(path) return is_listed(below .. path) end
end

return git
