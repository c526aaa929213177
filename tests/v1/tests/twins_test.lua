test_options({ headless = true })

local shell = dofile('../support/shell.lua')

-- Plays ten seconds, and notes the score and every entity four times a second.
local PLAY = [[
test('play', { seed = 5 }, function(t)
  local notes <close> = assert(io.open('notes.txt', 'w'))
  for turn = 1, 40 do
    local key = turn % 8 < 4 and 'key:left' or 'key:right'
    t.press(key)
    t.step(30)
    t.release(key)
    local lines = {}
    for _, e in pairs(entities) do
      lines[#lines + 1] = ('%a %a %a'):format(e.x, e.y, e.radius or e.spring.main.x)
    end
    table.sort(lines)
    notes:write(table.concat(lines, ', '), ', ', t.texts()[1], '\n')
  end
end)
]]

local function play(example)
  local source = shell.read(('%s/examples/%s/main.lua'):format(shell.root, example))
  local game = shell.game({ ['main.lua'] = source, ['tests/play_test.lua'] = PLAY })
  local result = shell.anchor('test', game)
  assert(result.status == 0, result.out)
  return shell.read(game .. '/notes.txt')
end

test(
  'the game written both ways goes through the same states, bit for bit',
  { timeout = 120 },
  function(t)
    local notes = play('catch')
    assert(tonumber(notes:match('Caught: (%d+)\n$')) > 0)
    t.equal(play('catch_v1'), notes)
  end
)
