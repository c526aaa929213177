-- The child's side of `anchor test`: starts the game, then lists a file's tests or runs one.
local coverage = require('coverage')
local drive = require('drive')
local host = require('host')

---@class TestTask
---@field file string
---@field index? integer The test to run. Without it, the file's tests are listed.
---@field update? boolean
---@field replaying? boolean

---@class TestEntry
---@field name string
---@field line integer
---@field options TestOptions
---@field body function

local raise = host.globals.package.loaded['anchor.native.mistakes'].raise

---@type table<string, {types: string, example: string}>
local OPTIONS = {
  args = { types = 'table', example = '{ level = 2 }' },
  seed = { types = 'number string', example = '3' },
  timeout = { types = 'number', example = '60' },
  window = { types = 'string', example = "'1280x720'" },
  languages = { types = 'string', example = "'pt-BR,en'" },
  steam = { types = 'string', example = "'a player name'" },
}
local SWITCHES = { strict = true, headless = true }

---@param key any
---@param value any False takes back one of the file's options.
local function check_option(key, value)
  local option = OPTIONS[key]
  if not option and not SWITCHES[key] then raise(("there is no test option '%s'"):format(key)) end
  if option and value and not option.types:find(type(value)) then
    raise(('a test option is written as %s = %s'):format(key, option.example))
  end
end

---@param ... TestOptions
---@return TestOptions
local function merge_options(...)
  local merged = {}
  for _, options in ipairs({ ... }) do
    for key, value in pairs(options) do
      check_option(key, value)
      merged[key] = value
    end
  end
  return merged
end

---@param file string
---@return TestEntry[]
local function load_tests(file)
  local tests, defaults = {}, {}
  rawset(host.globals, 'test_options', function(options) defaults = merge_options(options) end)
  rawset(host.globals, 'test', function(name, options, body)
    if body == nil then
      options, body = {}, options
    end
    if type(name) ~= 'string' or type(options) ~= 'table' or type(body) ~= 'function' then
      raise("a test is written as test('name', function(t) ... end)")
    end
    local line = debug.getinfo(body, 'S').linedefined
    tests[#tests + 1] =
      { name = name, line = line, options = merge_options(defaults, options), body = body }
  end)
  host.load_file(file)()
  return tests
end

---@param task TestTask
---@return table
local function work(task)
  local outcome = {}
  -- A replay has to begin with main.lua, so the parent starts this test again with it.
  ---@param path string
  local function need_replay(path)
    if task.replaying then return end
    outcome.replay = path
    error('restarting with the replay')
  end

  if not task.index then host.skip_painting() end
  if task.index then host.start_coverage() end
  if not drive.start() then
    return { failure = host.failure() or { message = 'the game quit while main.lua ran' } }
  end
  local ok, failure = xpcall(function()
    local tests = load_tests(task.file)
    if not task.index then outcome.tests = tests end
    if task.index then tests[task.index].body(require('kit')(need_replay, task.update)) end
  end, host.describe_error)
  outcome.failure = host.failure() or not ok and failure or nil
  outcome.counts, outcome.modules = coverage.counts(), coverage.required_modules()
  if task.replaying then
    local replay_test = require('replay_test')
    if not outcome.failure then replay_test.store() end
    outcome.notes = replay_test.notes
  end
  return outcome
end

return { work = work }
