local exports = dofile('exports.lua')
local shell, export, export_web = exports.shell, exports.export, exports.export_web
local executable_of, packed_names = exports.executable_of, exports.packed_names
local empty_files = exports.empty_files

test_options({ headless = true })

local START = 'engine_init()\n'

test('an export runs without its folder, through the search path, from an accented one', function(t)
  local game = shell.game({
    ['main.lua'] = START .. "print(require('lib.Words'), engine_get_args().level, ...)",
    ['lib/words.lua'] = "return 'packed'",
  })
  local out, elsewhere = shell.game() .. '/Zoë Ø', shell.game({ ['main.lua'] = "error('mine')" })
  local result = export(game, '--out=' .. out)
  t.equal(result.status, 0)
  t.contains(result.out, 'Packed 2 files')
  t.contains(result.out, '15  B  lib/words.lua')
  t.contains(result.out, 'needs system libraries')
  t.contains(shell.read(out .. '/licenses-linux.txt'), 'Lua.org, PUC-Rio')
  shell.run('rm -r ' .. shell.quote(game))
  local line = 'cd %s && PATH=%s game1 test --headless --steps=1 --level=3'
  local played = shell.run(line:format(shell.quote(elsewhere), shell.quote(out)))
  t.equal({ played.status, played.out }, { 0, 'packed\t3\n' })
  t.contains(played.err, "really spelt 'lib/words.lua'")
end)

test('packed files are found by any spelling of their path, and then on the disk', function(t)
  local main = [[
    for _, path in ipairs({ 'art\\icon.png', './art//icon.png', 'art/x/../icon.png', 'loose.png' }) do
      engine_set_icon(path)
    end
    print(pcall(engine_set_icon, 'art/icno.png'))
  ]]
  local image = 'P5 1 1 255 x'
  local game = shell.game({ ['main.lua'] = main .. START, ['art/icon.png'] = image })
  export(game)
  local line = 'cd %s && %s --headless --steps=0'
  local here = shell.game({ ['loose.png'] = image })
  local played = shell.run(line:format(shell.quote(here), shell.start_export(executable_of(game))))
  t.equal({ played.status, played.err }, { 0, '' })
  t.contains(played.out, "did you mean 'art/icon.png'")
end)

test('an exported game ignores the flags that run code', function(t)
  local game = shell.game({ ['main.lua'] = START })
  export(game)
  local line = "echo 'print(1)' | %s --headless --steps=1 --console --watch '--eval=print(2)'"
  local played = shell.run(line:format(shell.start_export(executable_of(game))))
  t.equal({ played.status, played.out }, { 0, '' })
end)

test('an export keeps the saves of its folder, even when it is renamed', function(t)
  local main = "print(save_read('slot', {})[1]) save_write('slot', { 'kept' })"
  local game = shell.game({ ['main.lua'] = START .. main })
  shell.anchor(game, '--headless', '--steps=0')
  export(game)
  local line = 'cd %s/dist/linux && mv game1 renamed && ./renamed --headless --steps=0'
  t.equal(shell.run(line:format(shell.quote(game))).out, 'kept\n')
end)

test('a zip appended by hand is a game too, and damage in it is named', function(t)
  local game = shell.game({ ['main.lua'] = START .. "print('by hand')" })
  local line = 'cd %s && zip -q0 a.zip main.lua && cat %s a.zip > a && chmod +x a && rm main.lua'
  shell.run(line:format(shell.quote(game), shell.quote(shell.executable)))
  local play = shell.quote(game .. '/a') .. ' --headless --steps=0'
  t.equal(shell.run(play).out, 'by hand\n')
  shell.write(game .. '/a', (shell.read(game .. '/a'):gsub("'by hand'", "'by foot'")))
  t.contains(shell.run(play).err, "cannot read 'main.lua': the game's zip is damaged")
end)

test('tests, hidden files and earlier exports are left out, and the result repeats', function(t)
  local game =
    shell.game(empty_files(START, 'tests/a_test.lua', '.git/x', 'a/.b', 'a/tests/c', 'a/d'))
  export(game, '--out=' .. game .. '/a')
  export_web(game, game .. '/site')
  t.equal(packed_names(game), 'a/d a/tests/c main.lua')
  local first = shell.read(executable_of(game))
  export(game)
  assert(shell.read(executable_of(game)) == first)
end)

test('the ignore file is read as Git would, with a byte-order mark and CRLF too', function(t)
  local dropped = { 'a.psd', 'art/b.psd', 'notes', 'x/raw/c', 'doc/1/2/d.md', 'doc/e.md' }
  local files = empty_files(START, 'takeé.wav', 'v1.tmp', '50% (old)', table.unpack(dropped))
  local kept = { '#x', 'apsd', 'art/notes', 'e.md', 'keep.psd', 'raw', 'take12.wav', 'vx.tmp' }
  for _, name in ipairs(kept) do
    files[name] = ''
  end
  files['.anchorignore'] = '\xEF\xBB\xBF*.psd\r\n#x\r\n\r\n!keep.psd \r\n/notes\r\nraw/\r\n'
    .. 'doc/**/*.md\r\ntake?.wav\r\nv[0-9].tmp\r\n50% (old)\r\n[]\r\n[!]\r\n['
  table.insert(kept, 6, 'main.lua')
  t.equal(packed_names(shell.game(files)), table.concat(kept, ' '))

  local result = export(shell.game({ ['main.lua'] = START, ['.anchorignore'] = '*.lua' }))
  t.equal(result.status, 1)
  t.contains(result.err, 'leaves out main.lua')
end)

test('a game that does not compile is refused, with every file at fault', function(t)
  local game = shell.game({ ['main.lua'] = START, ['a.lua'] = '\nx =', ['b/c.lua'] = 'end' })
  local result = export(game)
  t.equal(result.status, 1)
  t.contains(result.err, 'a.lua:2:')
  t.contains(result.err, 'b/c.lua:1:')
  t.equal(shell.read(executable_of(game)), nil)
end)

test("an export never replaces what it did not write, such as the game's folder", function(t)
  local game = shell.game({ ['main.lua'] = START, ['index.html'] = 'mine' })
  for _, result in ipairs({ export(game, '--out=' .. game .. '/..'), export_web(game, game) }) do
    t.equal(result.status, 1)
    t.contains(result.err, 'is in the way')
  end
  t.equal({ shell.read(game .. '/main.lua'), shell.read(game .. '/index.html') }, { START, 'mine' })
end)

test('a missing runtime says how to get it, and wrong usage has status 2', function(t)
  local game = shell.game({ ['main.lua'] = START })
  local missing = exports.export_with('none', game, '--target=windows')
  t.equal(missing.status, 1)
  t.contains(missing.err, 'make runtimes')
  t.equal(shell.anchor('export', game).status, 2)
  t.equal(shell.anchor('export', game, '--target=amiga').status, 2)
  t.equal(export(shell.game()).status, 2)
  t.contains(shell.anchor('export', '--help').out, '--target=NAME')
end)

test('--json lists the files and the notes', function(t)
  local game = shell.game({ ['main.lua'] = "dofile('a.lua')", ['a.lua'] = '' })
  local out = export(game, '--json').out
  t.contains(out, '"packed":[{"path":"a.lua","size":0},{"path":"main.lua","size":15}]')
  t.contains(out, '"notes":["')
end)

test('a web export is a site and its zip, and the title stays text', function(t)
  local game = shell.game({
    ['main.lua'] = [[
      require('anchor')({ title = '</title><b> & "100%1" {{size}}', icon = 'i.pgm' })
      save_write('slot', {})
    ]],
    ['i.pgm'] = 'P5 1 1 255 x',
  })
  local out = shell.game()
  t.contains(export_web(game, out).out, "give the config an 'identity'")
  t.contains(
    shell.read(out .. '/index.html'),
    '<title>&#60;/title&#62;&#60;b&#62; &#38; &#34;100%1&#34; {{size}}</title>'
  )
  t.equal(
    exports.zip_names(out .. '/game1-web.zip'),
    'index.html anchor.js anchor.wasm game.zip licenses-web.txt icon.png '
  )
  t.equal(exports.zip_names(out .. '/game.zip'), '.anchor-name i.pgm main.lua ')
end)
