-- Runs the engine under test as a user would, on games made in the test's own scratch folder.
local shell = { system = 'linux' } -- The engine's.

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

-- The command line that runs an exported game.
function shell.start_export(path) return shell.quote(path) end

function shell.anchor(...) return shell.run(shell.line(...)) end

-- Makes a game of one main.lua and runs it. The game's folder is the second result.
function shell.play(source, ...)
  local folder = shell.game({ ['main.lua'] = source })
  return shell.anchor(folder, ...), folder
end

-- Runs a shell script in a display of its own. It must never sleep for something to happen, but
-- wait with one of these, which end the script if a minute is not enough:
--   eventually COMMAND...     until the command succeeds
--   await TEXT FILE [COUNT]   until the file has that many lines with the text
--   await_color RRGGBB        until some pixel of the screen has that colour
--   focus TITLE               until there is such a window, which then gets the keyboard
function shell.on_display(script)
  local prelude = [[
    eventually() {
      local deadline=$((SECONDS + 60))
      until "$@"; do
        ((SECONDS < deadline)) || { echo "gave up waiting for: $*" >&2; exit 99; }
        sleep 0.05
      done
    }
    has_lines() { [ -f "$2" ] && [ "$(grep -c -e "$1" "$2")" -ge "${3:-1}" ]; }
    await() { eventually has_lines "$@"; }
    await_color() {
      LC_ALL=C eventually grep -qaP "\x${1:4:2}\x${1:2:2}\x${1:0:2}" "$TMPDIR/Xvfb_screen0"
    }
    find_window() { window=$(xdotool search --onlyvisible --limit 1 --name "$1"); }
    focus() { eventually find_window "$1"; xdotool windowfocus --sync "$window"; }
    trap 'kill $(jobs -p) 2>/dev/null' EXIT
  ]]
  local server = 'xvfb-run -a -s "-screen 0 1280x800x24 -noreset -fbdir $TMPDIR" bash -c '
  return shell.run(server .. shell.quote(prelude .. script))
end

if os.getenv('ANCHOR_WINE_EXE') then dofile('../support/wine.lua')(shell) end

return shell
