-- Runs a game under --watch while a scenario inside it saves its files. The scenario is a coroutine
-- that update resumes: `save` returns once the engine has dealt with the save.
local shell = dofile('../support/shell.lua')

local watching = { shell = shell }

local BOOT = [[
local saves, MOVE = 0, engine_get_platform() == 'windows' and 'move /y' or 'mv'
require('zz_marker')
function save(path, text)
  saves = saves + 1
  for _, file in ipairs({ { path, text }, { 'zz_marker.lua', 'marker = ' .. saves } }) do
    local draft = io.open('.draft', 'wb')
    draft:write(file[2]):close()
    -- What the game itself changes is not reloaded.
    os_popen(('%%s .draft %%q'):format(MOVE, file[1]))
  end
  repeat coroutine.yield() until marker == saves
  coroutine.yield()
  coroutine.yield()
end
function edit(path, old, new)
  local file <close> = io.open(path, 'rb')
  local before, after = file:read('a'):match('^(.-)' .. old:gsub('%%p', '%%%%%%0') .. '(.*)')
  save(path, before .. new .. after)
end
scenario = coroutine.wrap(function()
  %s
  engine_quit()
  while true do coroutine.yield() end
end)
]]

local MAIN = [[
require('anchor')({ width = 32, height = 32, boot = { 'boot.lua' } })
function tick() end
function draw() end
%s
function update(dt) tick(dt) scenario() end
require('boot')
]]

function watching.game(files, scenario)
  files['main.lua'] = MAIN:format(files['main.lua'] or '')
  files['boot.lua'] = (files['boot.lua'] or '') .. '\n' .. BOOT:format(scenario)
  files['zz_marker.lua'] = 'marker = 0'
  return shell.game(files)
end

-- Returns what the game printed, with tabs as spaces, and what the engine said.
function watching.run(files, scenario)
  local result = shell.anchor(watching.game(files, scenario), '--watch', '--headless')
  assert(result.status == 0, result.err)
  return result.out:gsub('\t', ' '), result.err
end

-- Starts the engine beside a shell script, in the game's folder. There `await TEXT [COUNT]` waits
-- until the engine's output has that many lines with the text.
function watching.session(folder, flags, script)
  local text = [[
cd %s && mkdir .run && : >.run/log || exit
%s >.run/log 2>&1 &
engine=$!
await() {
  until [ "$(grep -c -F -e "$1" .run/log)" -ge "${2:-1}" ]; do kill -0 $engine || return; sleep 0.05; done
}
%s
kill $engine
cat .run/log]]
  local engine = 'timeout 25 ' .. shell.line('--watch', table.unpack(flags))
  return shell.run(text:format(shell.quote(folder), engine, script)).out
end

return watching
