-- Runs the engine under test as a user would, on games made in the test's own scratch folder.
local shell = {}

function shell.quote(text) return "'" .. text:gsub("'", "'\\''") .. "'" end

local function output_of(command) return (os_popen(command):gsub('\n$', '')) end

shell.executable = output_of('readlink /proc/$PPID/exe')
shell.root = output_of('cd ../.. && pwd')

-- The runner removes this folder after each test.
local scratch = output_of([[tr '\0' '\n' < /proc/$PPID/cmdline | sed -n 's/^--anchor-job=//p']])
local folders = 0

function shell.read(path)
  local file <close> = io.open(path, 'rb')
  return file and file:read('a')
end

function shell.write(path, contents)
  os_popen('mkdir -p ' .. shell.quote(path:match('(.*)/')))
  local file <close> = assert(io.open(path, 'wb'))
  assert(file:write(contents))
end

-- Makes a folder with the given files, and returns its path.
function shell.game(files)
  folders = folders + 1
  local folder = ('%s/game%d'):format(scratch, folders)
  os_popen('mkdir -p ' .. shell.quote(folder))
  for name, contents in pairs(files or {}) do
    shell.write(folder .. '/' .. name, contents)
  end
  return folder
end

-- Runs a command line, with the user's data and temporary files moved into the scratch folder.
function shell.run(command)
  local errors = scratch .. '/stderr'
  local line = '(export TMPDIR=%s; export XDG_DATA_HOME=$TMPDIR/data; %s\n) 2>%s'
  local out, status = os_popen(line:format(shell.quote(scratch), command, shell.quote(errors)))
  return { status = status, out = out, err = shell.read(errors) }
end

-- The command line that runs the engine with these arguments.
function shell.line(...)
  local words = { shell.quote(shell.executable) }
  for i, argument in ipairs({ ... }) do
    words[i + 1] = shell.quote(argument)
  end
  return table.concat(words, ' ')
end

function shell.anchor(...) return shell.run(shell.line(...)) end

-- Makes a game of one main.lua and runs it. The game's folder is the second result.
function shell.play(source, ...)
  local folder = shell.game({ ['main.lua'] = source })
  return shell.anchor(folder, ...), folder
end

-- Runs a shell script in a display of its own. There, `await TEXT FILE` waits for a file to hold
-- the text, and `focus TITLE` waits for a window and gives it the keyboard.
function shell.on_display(script)
  local prelude = [[
    await() { for i in $(seq 300); do grep -qs "$1" "$2" && return; sleep 0.1; done; return 1; }
    focus() { window=$(timeout 30 xdotool search --sync --onlyvisible --name "$1" | head -1)
      xdotool windowfocus --sync "$window"; }
    trap 'kill $(jobs -p) 2>/dev/null' EXIT
  ]]
  local server = 'xvfb-run -a -s "-screen 0 1280x800x24" bash -c '
  return shell.run(server .. shell.quote(prelude .. script))
end

return shell
