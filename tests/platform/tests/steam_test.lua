local shell = dofile('../support/shell.lua')
test_options({ headless = true })

local WITH_STEAM = [[
steam: started
true	Zoë	false
true	true
false	nil
true	false
false	true
7	2.5	nil
steam: stored 1 7 2.5
steam: status=Wave 2
true	true
true	false
steam: shut down
]]

local WITHOUT = [[
false	nil	nil
false	nil
false	nil
false	false
false	false
nil	nil	nil
false	false
false	nil
]]

local function new_game() return shell.game({ ['main.lua'] = shell.read('steam_game/main.lua') }) end

local function build_stand_in(folder, flags)
  local command = 'mkdir -p %s && cc -shared -fPIC %s -o %s/libsteam_api.so steam_stand_in.c'
  local built = shell.run(command:format(shell.quote(folder), flags or '', shell.quote(folder)))
  assert(built.status == 0, built.err)
end

test('without Steam every call is harmless and says so', function(t)
  local run = shell.anchor(new_game(), '--headless', '--strict')
  t.equal(run, { status = 0, out = WITHOUT, err = '' })
  t.raises(t.steam, 'the option steam')
end)

test('a test sees what was sent', { steam = 'Ann' }, function(t)
  t.equal({ engine_steam_running(), engine_steam_name() }, { true, 'Ann' })
  engine_steam_set_achievement('WIN')
  engine_steam_set_achievement('UNDONE')
  engine_steam_clear_achievement('UNDONE')
  engine_steam_set_stat('kills', engine_steam_get_stat('kills') + 3)
  engine_steam_set_rich_presence('status', 'Wave 2')
  t.equal(engine_steam_get_achievement('WIN'), true)
  t.equal(t.steam(), { achievements = {}, stats = {}, presence = { status = 'Wave 2' } })
  engine_steam_store_stats()
  engine_steam_set_stat('kills', 9)
  engine_steam_set_rich_presence('status')
  t.equal(t.steam(), { achievements = { 'WIN' }, stats = { kills = 3 }, presence = {} })
end)

test('calls reach the library of an old SDK and a new one, and a replay never does', function(t)
  local game = new_game()
  local replay = game .. '/run.replay'
  for _, flags in ipairs({ '-DOLD', '' }) do
    build_stand_in(game, flags)
    t.equal(shell.anchor(game, '--headless', '--record=' .. replay).out, WITH_STEAM)
  end
  local replayed = shell.anchor(game, '--headless', '--replay=' .. replay)
  t.equal({ replayed.status, replayed.out }, { 0, (WITH_STEAM:gsub('steam: .-\n', '')) })
  t.equal(shell.anchor(game, '--headless', '--monkey', '--steps=1').out, WITHOUT)
  t.contains(shell.run('DISPLAY= ' .. shell.line(game)).out, 'steam: called back\n')
end)

test('no command starts Steam, even from the folder that holds its library', function(t)
  local game = shell.game({
    ['main.lua'] = 'engine_init() function update() end function draw() end',
    ['tests/a_test.lua'] = "test('it steps', function(t) t.step(1) end)",
  })
  build_stand_in(game)
  for _, line in ipairs({ shell.line('test'), shell.line('check', '--steps=2') }) do
    local run = shell.run(('cd %s && %s'):format(shell.quote(game), line))
    t.equal({ run.status, run.out:find('steam:') }, { 0 }, run.out .. run.err)
  end
end)

test("a replay has the player's name only if the game asked for it", function(t)
  local game = shell.game({ ['main.lua'] = 'print(engine_steam_running()) engine_init()' })
  local function run(...) return shell.anchor(game, '--headless', '--steps=1', ...).out end
  t.equal(run('--record=' .. game .. '/r', '--pretend-steam=Ann'), 'true\n')
  shell.write(
    game .. '/main.lua',
    'print(engine_steam_running(), engine_steam_name()) engine_init()'
  )
  t.equal(run('--replay=' .. game .. '/r'), 'true\tnil\n')
end)

test('a library that does not start is named, and the game runs without it', function(t)
  local game = new_game()
  local function complaint(variables)
    local run = shell.run(variables .. shell.line(game, '--headless', '--strict'))
    t.equal({ run.status, run.out }, { 0, WITHOUT })
    return run.err
  end
  build_stand_in(game)
  t.contains(complaint('NO_STEAM_CLIENT=1 '), 'libsteam_api.so did not start: no client')
  build_stand_in(game, '-DSteamAPI_ISteamUserStats_StoreStats=other')
  t.contains(complaint(''), 'it has no SteamAPI_ISteamUserStats_StoreStats')
  shell.write(game .. '/libsteam_api.so', 'version https://git-lfs')
  t.contains(complaint(''), 'libsteam_api.so did not start')
end)

test('an export takes the library from the SDK, and finds it beside itself', function(t)
  local game, sdk, out = new_game(), shell.game(), shell.game()
  local function export(target, steam)
    return shell.anchor(
      'export',
      game,
      '--target=' .. target,
      '--out=' .. out,
      '--steam=' .. steam,
      '--json'
    )
  end
  t.contains(export('linux', sdk).err, 'there is no libsteam_api.so in')
  t.contains(export('linux', game .. '/main.lua').err, 'is no library for 64-bit linux')
  shell.write(game .. '/libsteam_api.so', '')
  local without = shell.anchor('export', game, '--target=linux', '--no-trial', '--out=' .. out)
  t.contains(without.out .. without.err, 'this export runs without Steam')
  build_stand_in(sdk .. '/redistributable_bin/linux64')
  shell.write(game .. '/steam_appid.txt', '480')
  local result = export('linux', sdk)
  t.equal(result.status, 0, result.err)
  local report = json_decode(result.out)
  t.equal(#report.packed, 1)
  t.equal(
    shell.run('cd / && ' .. shell.quote(report.written[1].path) .. ' --headless').out,
    WITH_STEAM
  )
end)
