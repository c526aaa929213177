local shell = dofile('../support/shell.lua')

test_options({ headless = true, timeout = 60 })

-- The game works the real keyboard and mouse itself, and waits to see each result.
local GAME = [[
  require('anchor')({ width = 200, height = 100, scale = 2, title = 'Input under test' })
  bind('walk', 'key:d')
  local function xdotool(command)
    os_popen("xdotool search --name 'Input under test' " .. command)
  end
  local function await(name, condition)
    repeat coroutine.yield() until condition()
    print(name)
  end
  local function mouse_is_at(x, y)
    return function()
      local mouse_x, mouse_y = mouse_position()
      return mouse_x == x and mouse_y == y
    end
  end

  update = coroutine.wrap(function()
    xdotool('windowmove 0 0 windowfocus mousemove 101 60')
    await('moved', mouse_is_at(50.5, 30))
    xdotool('windowsize 1000 400')
    await('resized', mouse_is_at(0.25, 15))
    xdotool('windowmove 41 20')
    await('slid', mouse_is_at(-10, 10))
    os_popen('xdotool click 3')
    await('clicked', function() return mouse_is_pressed(3) and mouse_position() == -10 end)
    os_popen('xdotool keydown d')
    await('typed', function() return input_pressed('walk') and input_text() == 'd' end)
    await('repeated', function() return input_repeated('walk') and not input_pressed('walk') end)
    await('repeated again', function() return is_repeated('walk') and not is_pressed('walk') end)
    mouse_set_grabbed(true)
    os_popen('xdotool mousemove_relative -- -600 0')
    await('grabbed', function() return mouse_delta() <= -100 end)
    mouse_set_grabbed(false)
    mouse_set_visible(false)
    os_popen('xdotool mousemove 1200 900 windowfocus $(xdotool search --maxdepth 0 --name "")')
    await('left', function() return not input_has_focus() and not input_down('walk') end)
    engine_quit()
    while true do coroutine.yield() end
  end)
  function draw() end
]]

test('a real window gets keys, mouse and focus, and they replay', function(t)
  local game = shell.game({ ['main.lua'] = GAME })
  local replay = game .. '/run.replay'
  local line = shell.line(game, '--record=' .. replay)
  local live = shell.run('xvfb-run -a -s "-screen 0 1280x1024x24" timeout 40 ' .. line)
  t.equal(
    { live.status, live.out },
    { 0, 'moved\nresized\nslid\nclicked\ntyped\nrepeated\nrepeated again\ngrabbed\nleft\n' }
  )
  local replayed = shell.anchor(game, '--headless', '--replay=' .. replay)
  t.equal({ replayed.status, replayed.out:sub(1, #live.out) }, { 0, live.out })
end)
