local shell = dofile('../support/shell.lua')
test_options({ headless = true })

local function new_game(name)
  local folder = shell.game() .. '/' .. name
  local result = shell.anchor('new', folder)
  assert(result.status == 0, result.err)
  return folder
end

test('the new game passes its tests', function(t)
  local result = shell.anchor('test', new_game('game'))
  t.equal(result.status, 0, result.out)
  t.contains(result.out, '2 passed, 0 failed')
end)

test('the new game is clean under check, which reaches all of its functions', function(t)
  local result = shell.anchor('check', new_game('game'))
  t.equal(result.status, 0, result.out)
  assert(result.out:find('in (%d+) of %1 functions%.\n0 findings\n$'), result.out)
  assert(not result.out:find('note:'), result.out)
end)

test('editors get the declarations and the framework, which the game does not load', function(t)
  local folder = new_game('game')
  t.contains(shell.read(folder .. '/.luarc.json'), '".anchor"')
  t.contains(shell.read(folder .. '/.anchor/types/stats.lua'), 'function engine_get_stats()')
  t.contains(shell.read(folder .. '/.anchor/anchor/timer.lua'), 'function timer_new()')
  local loop = 'anchor test.*anchor check.*anchor explore.*%-%-why='
  assert(shell.read(folder .. '/AGENTS.md'):find(loop))
  local source =
    shell.anchor(folder, '--headless', '--steps=1', '--eval=debug.getinfo(timer_new).source')
  t.equal(source.out, '"=anchor/timer.lua"\n')
end)

test("the folder's name becomes the title, whatever is in it", function(t)
  local name = shell.system == 'windows' and "Zoë's 100% & more" or [[Zoë's 100% "game"]]
  local folder = new_game('deep/er/' .. name .. '/')
  local eval = "--eval=io.write(require('anchor.config').title)"
  t.contains(shell.anchor(folder, '--headless', '--steps=1', eval).out, name)
end)

test('it writes nothing if any of its files is there', function(t)
  local folder = shell.game({ ['tests/game_test.lua'] = 'mine' })
  local result = shell.anchor('new', folder)
  t.equal(result.status, 1)
  t.contains(result.err, "tests/game_test.lua' is already there")
  t.equal(shell.read(folder .. '/tests/game_test.lua'), 'mine')
  t.equal(shell.run('ls -A ' .. shell.quote(folder)).out, 'tests\n')
end)

test('it does not write through a link, or over a file in the place of a folder', function(t)
  local folder = shell.game()
  shell.run(('cd %s && ln -s elsewhere main.lua'):format(shell.quote(folder)))
  t.equal(shell.anchor('new', folder).status, 1)
  t.equal(shell.read(folder .. '/elsewhere'), nil)
  t.equal(shell.anchor('new', shell.game({ tests = '' })).status, 1)
  t.equal(shell.anchor('new', shell.game({ file = '' }) .. '/file').status, 1)
end)

test('it fills a folder that holds other things, and lists its files as JSON', function(t)
  local folder = shell.game({ ['notes.txt'] = 'mine' })
  local result = shell.anchor('new', folder, '--json')
  t.equal(result.status, 0)
  t.contains(result.out, '"boot.lua","coin.lua","main.lua"')
  t.equal(shell.read(folder .. '/notes.txt'), 'mine')
end)

test('it needs a folder, and has help', function(t)
  t.equal(shell.anchor('new').status, 2)
  t.contains(shell.anchor('new', '--help').out, 'anchor new DIR')
end)

test('an export of the new game leaves out its notes and recordings', function(t)
  local folder = new_game('game')
  shell.write(folder .. '/run.replay', '')
  local listing = shell.anchor('export', folder, '--target=' .. shell.system).out
  t.contains(listing, 'player.lua')
  assert(not listing:find('AGENTS.md') and not listing:find('run.replay'), listing)
end)
