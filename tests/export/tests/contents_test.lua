-- What is packed, and what is said of the rest.
local exports = dofile('exports.lua')
local shell, export, export_web = exports.shell, exports.export, exports.export_web
local executable_of, packed_names = exports.executable_of, exports.packed_names
local empty_files = exports.empty_files

test_options({ headless = true })

local START = 'engine_init() function update() end function draw() end\n'
local IMAGE = 'P5 1 1 255 x'

local function run_in(folder, line)
  local result = shell.run(('cd %s && %s'):format(shell.quote(folder), line))
  assert(result.status == 0, result.err)
  return result.out
end

-- The notes, but for the one that every export without a runtime has.
local function notes_of(game, ...)
  local result = export(game, '--json', ...)
  assert(result.status == 0, result.err)
  local notes = json_decode(result.out).notes
  if shell.system == 'linux' then assert(table.remove(notes):find('system libraries')) end
  return notes
end

-- A game in `game/`, with other files around it.
local function nested(main, files)
  files['game/main.lua'] = START .. main
  return shell.game(files) .. '/game'
end

test('a game that needs what is not packed is refused, with the file and the reason', function(t)
  local outside = "which is outside the game's folder and is not packed"
  local cases = {
    { "engine_set_icon('../shared/' .. 'a.pgm')", "reads '../shared/a.pgm', " .. outside },
    { "engine_set_icon('..\\\\shared\\\\a.pgm')", "reads '../shared/a.pgm', " .. outside },
    { "package.path = '../shared/?.lua' require('b')", "reads '../shared/b.lua', " .. outside },
    { "function update() dofile('../shared/b.lua') end", "reads '../shared/b.lua', " .. outside },
    { "if not io.open('.c') then os.exit(3) end", "reads '.c', which is hidden" },
    { "if not file_read_string('d.txt') then engine_quit(1) end", 'is listed in .anchorignore' },
    { "require('tests.e')", "reads 'tests/e.lua', which is in tests/" },
    { "engine_set_icon('HERE/f.pgm')", "/game/f.pgm', which is a path on this machine" },
  }
  local game = nested('', {
    ['shared/a.pgm'] = IMAGE,
    ['shared/b.lua'] = '',
    ['game/.c'] = '',
    ['game/d.txt'] = '',
    ['game/tests/e.lua'] = '',
    ['game/f.pgm'] = IMAGE,
    ['game/.anchorignore'] = '*.txt',
  })
  for _, case in ipairs(cases) do
    shell.write(game .. '/main.lua', START .. case[1]:gsub('HERE', function() return game end))
    local result = export(game)
    t.equal(result.status, 1, case[1])
    t.contains(result.err, 'not once it is packed')
    t.contains(result.err, case[2])
    t.equal(shell.read(executable_of(game)), nil)
  end
  t.contains(export(game, '--no-trial').out, "/game/f.pgm', which is a path on this machine")
end)

test('what the game may need later, or can do without, gets a note', function(t)
  local main = [[
    pcall(require, 'cheats')
    function later(name)
      sound_load('../Shared/boom.ogg')
      image_load(name, ('../art/%s.png'):format(name))
      require('tests.bot')
      return 'maps/', '/', '../', '..', '/tmp/', 'main.lua', './maps\\ONE.tmx', 'nothing.png'
    end
  ]]
  local game = nested(main, {
    ['shared/boom.ogg'] = '',
    ['art/tiles.png'] = '',
    ['game/cheats.lua'] = '',
    ['game/tests/bot.lua'] = '',
    ['game/maps/one.tmx'] = '<image source="../../art/tiles.png"/> <image source="../main.lua"/>',
    ['game/.anchorignore'] = 'cheats.lua',
  })
  local outside = "which is outside the game's folder and is not packed"
  t.equal(notes_of(game), {
    "the game reads 'cheats.lua', which is listed in .anchorignore and is not packed",
    "main.lua names '../shared/boom.ogg', " .. outside,
    "main.lua names '../art/', " .. outside,
    "main.lua names 'tests/bot.lua', which is in tests/ and is not packed",
    "maps/one.tmx names '../art/tiles.png', " .. outside,
  })
end)

test('the trial writes nothing, and a game that fails or leaves by itself is exported', function(t)
  local game = shell.game({ ['main.lua'] = START .. "file_write_string('log', '') os.exit(0)" })
  t.equal({ notes_of(game), shell.read(game .. '/log') }, { {} })
  shell.write(game .. '/main.lua', START .. "error('as ever')")
  t.contains(notes_of(game)[1], 'from its folder too: main.lua:2: as ever')
end)

test('the examples and a new game get no note', function(t)
  local new = shell.game() .. '/new'
  shell.anchor('new', new)
  for _, game in ipairs({ new, shell.root .. '/examples/platformer' }) do
    t.equal(notes_of(game, '--out=' .. shell.game()), {})
  end
end)

test('a file is packed however deep it lies', function(t)
  local path = ('d/'):rep(60) .. 'a.txt'
  local main = ('%sprint(file_read_string(%q))'):format(START, path)
  local game = shell.game({ ['main.lua'] = main, [path] = 'deep' })
  export(game)
  t.equal(
    shell.run(shell.start_export(executable_of(game)) .. ' --headless --steps=0').out,
    'deep\n'
  )
end)

test("the page's icon is a PNG, however its path is spelt and whatever its kind", function(t)
  local main = "require('anchor')({ icon = 'Art\\\\icon.pgm' })"
  local game, out = shell.game({ ['main.lua'] = main, ['art/icon.pgm'] = IMAGE }), shell.game()
  export_web(game, out)
  t.contains(shell.read(out .. '/index.html'), 'href="icon.png?')
  t.equal(shell.read(out .. '/icon.png'):sub(2, 4), 'PNG')
end)

test('recordings, backups and dist/ stay out, unless the ignore file brings them back', function(t)
  local backups = { 'main.lua~', 'a/#b.lua#', 'a/c.png.bak', 'd.lua.orig', 'e.swp', 'a/Thumbs.db' }
  local files =
    empty_files(START, 'dist/old.zip', 'dist/x/y.txt', 'a/dist/z', table.unpack(backups))
  files['tests/level.txt'], files['tests/a_test.lua'], files['world.state'] = '', '', ''
  local game = shell.game(files)
  for _, name in ipairs({ 'bug.replay', 'a/take 2' }) do
    local record = ('--record=%s/%s'):format(game, name)
    shell.anchor(game, '--headless', '--steps=2', record, '--record-state')
  end
  t.equal(packed_names(game), 'a/dist/z main.lua world.state')
  local lines =
    '!bug.replay\n!take*\n*.state\n!*.bak\n!dist/x/y.txt\n!/tests/level.txt\n!a/\n!*.lua'
  shell.write(game .. '/.anchorignore', lines)
  t.equal(
    packed_names(game),
    'a/c.png.bak a/dist/z a/take 2 bug.replay dist/x/y.txt main.lua tests/level.txt'
  )
  shell.write(game .. '/.anchorignore', '!dist/')
  t.equal(packed_names(game), 'a/dist/z dist/old.zip dist/x/y.txt main.lua world.state')
end)

test('a packed file that a .gitignore lists gets a note, unless it was asked for', function(t)
  local game = nested('', {
    ['.git/HEAD'] = '',
    ['.gitignore'] = '*.key\n/game/notes.txt\n/readme.txt',
    ['game/.gitignore'] = '\xEF\xBB\xBFbuilt/\r\n!public.key\r\n*.psd',
    ['game/art/.gitignore'] = '/raw.png',
    ['game/.anchorignore'] = '*.psd\n!built/atlas.png',
    ['game/a.psd'] = '',
    ['game/art/raw.png'] = '',
    ['game/built/atlas.png'] = '',
    ['game/built/log'] = '',
    ['game/notes.txt'] = '',
    ['game/public.key'] = '',
    ['game/raw.png'] = '',
    ['game/readme.txt'] = '',
    ['game/steam.key'] = '',
  })
  local listed = {}
  for i, note in ipairs(notes_of(game)) do
    listed[i] = note:match("^'(.*)' is packed although %.gitignore lists it")
  end
  t.equal(listed, { 'art/raw.png', 'built/log', 'notes.txt', 'steam.key' })
end)

test('links are followed, and those that loop or lead nowhere get a note', function(t)
  local game = nested('', { ['shared/a'] = '', ['game/sub/b'] = '' })
  run_in(game, 'ln -s ../shared one && ln -s ../shared two && ln -s sub/b c && mkfifo pipe')
  run_in(game, 'ln -s . self && ln -s ../.. sub/up && ln -s gone lost && ln -s knot knot')
  run_in(game, 'ln -s ../game ../shared/back && ln -s . quiet && echo quiet > .anchorignore')
  t.equal(packed_names(game), 'c main.lua one/a sub/b two/a')
  t.equal(notes_of(game), {
    "'knot' cannot be read (Too many levels of symbolic links), and is not packed",
    "'lost' is a link to nothing, and is not packed",
    "'one/back' is a link that loops, and is not packed",
    "'pipe' is not a plain file, and is not packed",
    "'self' is a link that loops, and is not packed",
    "'sub/up' is a link that loops, and is not packed",
    "'two/back' is a link that loops, and is not packed",
  })
end)

test('ten folders that all link to each other end too, for check as well', function(t)
  local game = shell.game({ ['main.lua'] = START })
  run_in(game, 'for a in $(seq 10); do mkdir $a; ln -s $(seq -f ../%g 10) $a; done')
  t.contains(notes_of(game)[21], 'more like that')
  t.equal(shell.anchor('check', game, '--steps=1', '--seeds=1').status, 0)
end)

test('a failed or interrupted export leaves the last good one, and nothing else', function(t)
  local game, site = shell.game({ ['main.lua'] = START }), shell.game()
  export(game)
  export_web(game, site)
  local function state() return run_in(game, 'cksum dist/linux/* ' .. shell.quote(site) .. '/*') end
  local before = state()

  run_in(game, 'truncate -s 513M huge')
  t.contains(export(game).err, "'huge' is larger than the limit of 512 MB")
  run_in(game, 'head -c 3000000 /dev/urandom > huge')
  for _, target in ipairs({ { '--target=linux' }, { '--target=web', '--out=' .. site } }) do
    local line = shell.line('export', game, table.unpack(target))
    local limit = 'ulimit -f 2000; ANCHOR_RUNTIMES=' .. shell.quote(exports.web_runtime()) .. ' '
    local killed, full = shell.run(limit .. line), shell.run("trap '' XFSZ; " .. limit .. line)
    t.equal({ killed.status, full.status }, { 153, 1 })
    t.contains(full.err, 'File too large')
    t.equal(state(), before)
  end
  t.equal(run_in(game, 'ls -A dist/linux'), '.anchor-exports\ngame1\nlicenses-linux.txt\n')
end)

test('two exports into one folder take turns', function(t)
  local game = shell.game({ ['main.lua'] = START .. "print('whole')" })
  local line = exports.line(game)
  run_in(game, ('{ %s & %s && wait $!; }'):format(line, line))
  t.equal(
    shell.run(shell.start_export(executable_of(game)) .. ' --headless --steps=0').out,
    'whole\n'
  )
end)
