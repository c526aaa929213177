local shell = dofile('../support/shell.lua')

test_options({ headless = true, timeout = 60 })

-- Plays in a real window, with an ALSA device that takes samples as fast as they come.
local function play(game, device)
  shell.write(game .. '/alsa.conf', ('pcm.default { %s }'):format(device))
  local line = shell.line(game, '--record=' .. game .. '/run.replay')
  local setting = 'PULSE_SERVER=unix:%s/none ALSA_CONFIG_PATH=%s/alsa.conf'
  return shell.run(('%s xvfb-run -a %s'):format(setting:format(game, game), line))
end

local GAME = [[
  require('anchor')({ scale = 1 })
  local voice = sound_play_handle(sound_load('a.wav'))
  music_play(music_load('a.wav'))
  function update()
    print(engine_get_step(), sound_handle_is_playing(voice), music_get_position())
    if music_at_end() then engine_quit() end
  end
  function draw() end
]]

test('what a game learns from a sound card replays without one', function(t)
  local game = shell.game({ ['main.lua'] = GAME, ['a.wav'] = wav(20) })
  local live = play(game, 'type null')
  t.equal({ live.status, live.err }, { 0, '' })
  assert(
    tonumber(live.out:match('(%d+)[^\n]*\n$')) < 20 * 120 - 1,
    'the device should set the pace'
  )
  local replayed = shell.anchor(game, '--headless', '--replay=' .. game .. '/run.replay')
  t.equal({ replayed.status, replayed.out:sub(1, #live.out) }, { 0, live.out })
end)

test('a window with no sound card plays silently, and says nothing of it', function(t)
  local game = shell.game({ ['main.lua'] = GAME, ['a.wav'] = wav(0.25) })
  local live = play(game, 'type hw card 31')
  t.equal({ live.status, live.err, live.out:match('[^\n]*\n$') }, { 0, '', '29\ttrue\t0.25\n' })
end)
