-- Which files of the game in the working directory are shipped, and whether they are fit for it.
local command = require('command')
local host = require('host')
local ignore = require('export.ignore')
local output = require('export.output')

local contents = {}

local IGNORE_FILE = '.anchorignore'
local LARGEST_FILE = 512 << 20
local RECORDING = 'is a recording'

-- What stays out unless the ignore file brings it back.
local USUALLY_LEFT_OUT = {
  { 'is in tests/', '/tests/' },
  { 'is in dist/', '/dist/' },
  { RECORDING, '*.replay *.replay.state' },
  { 'is a backup', '*~ \\#*# *.bak *.BAK *.orig *.rej *.sw[op] *.blend[0-9] *.autosave' },
  { "is the system's or an editor's own", 'Thumbs.db [Dd]esktop.ini __MACOSX/ *.tiled-session' },
  { "is Steam's", '/libsteam_api.so /steam_api64.dll /steam_appid.txt' },
}

---@class Selection
---@field paths string[] Those to pack.
---@field left_out table<string, string> For each of the others, why, such as 'is a backup'.
---@field chosen table<string, true> Those that a `!` line of the ignore file asks for.
---@field unlisted string[] Those of `left_out` that nobody asked to have left out.

---@return IgnoreRule[]
local function read_rules()
  local text = host.read_file(IGNORE_FILE) or ''
  if text:find('\0') then
    command.refuse(IGNORE_FILE .. ' is saved as UTF-16; save it as UTF-8', 1)
  end
  return ignore.parse(text)
end

---@type IgnoreRule[], table<IgnoreRule, string>
local usual_rules, usual_reasons = {}, {}
for _, kind in ipairs(USUALLY_LEFT_OUT) do
  for _, rule in ipairs(ignore.parse((kind[2]:gsub(' ', '\n')))) do
    usual_rules[#usual_rules + 1], usual_reasons[rule] = rule, kind[1]
  end
end

---`--record` takes any name, and `--record-state` adds a file beside it.
---@param path string
---@return boolean
local function is_recording(path)
  local main = path:gsub('%.state$', '')
  return host.look(main) == 'file' and host.is_recording(main)
end

---A `!` line brings back what it names. Unlike in Git it also reaches into tests/ and dist/, if it
---spells out the way there.
---@param rules IgnoreRule[]
---@param path string
---@return string? reason To leave it out.
---@return boolean? is_chosen
local function judge(rules, path)
  local reason, is_chosen
  for names, is_folder in ignore.levels(path) do
    local rule = ignore.last_fit(rules, names, is_folder)
    if rule and not rule.keeps then return 'is listed in ' .. IGNORE_FILE end
    if rule then
      is_chosen = true
      if rule.parts[1] ~= '**' then reason = nil end
    elseif not reason then
      reason = usual_reasons[ignore.last_fit(usual_rules, names, is_folder)]
      if not reason and not is_folder and is_recording(path) then reason = RECORDING end
    end
  end
  return reason, is_chosen
end

---@return Selection
function contents.select()
  local rules, exports = read_rules(), {}
  local selection = { paths = {}, left_out = {}, chosen = {}, unlisted = {} }
  local paths, omitted, reasons = host.survey_folder()
  for _, path in ipairs(paths) do
    local folder, name = ('./' .. path):match('(.*)/(.*)')
    exports[folder] = exports[folder] or output.earlier_files(folder)
    local reason, is_chosen = judge(rules, path)
    reason = exports[folder][name] and 'is an earlier export' or reason
    selection.left_out[path], selection.chosen[path] = reason, is_chosen
    if not reason then table.insert(selection.paths, path) end
  end
  for i, path in ipairs(omitted) do
    selection.left_out[path] = reasons[i]
    if not judge(rules, path) and not judge(rules, path .. '/') then
      table.insert(selection.unlisted, path)
    end
  end
  if selection.left_out['main.lua'] then
    command.refuse(IGNORE_FILE .. ' leaves out main.lua', 1)
  end
  return selection
end

---Refuses a game with a file that is too large, or a Lua file that does not compile.
---@param paths string[]
function contents.vet(paths)
  local problems = {}
  for _, path in ipairs(paths) do
    if select(2, host.look(path)) > LARGEST_FILE then
      local message = "'%s' is larger than the limit of %d MB for a packed file"
      command.refuse(message:format(path, LARGEST_FILE >> 20), 1)
    elseif path:lower():find('%.lua$') then
      local ok, problem = pcall(host.load_file, path)
      if not ok then problems[#problems + 1] = problem end
    end
  end
  if #problems == 0 then return end
  command.refuse('the game does not compile:\n  ' .. table.concat(problems, '\n  '), 1)
end

return contents
