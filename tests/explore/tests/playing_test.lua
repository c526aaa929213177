-- Each game here needs one of the search's skills, and has no name that gives its goal away.
local shell = dofile('../support/shell.lua')
test_options({ headless = true, timeout = 600 })

local START = "require('anchor')({ width = 640, height = 360 }) function draw() end\n"

local function explore(folder, steps, ...)
  local run = shell.anchor('explore', folder, '--json', '--jobs=1', '--steps=' .. steps, ...)
  assert(run.out:find('^{'), run.out .. run.err)
  return json_decode(run.out)
end

local function game(code) return shell.game({ ['main.lua'] = START .. code }) end
local function wins(code, steps) return explore(game(code), steps, '--until=won').goal.reached end

local WALKER = [[
me = { x = 20.5, y = 20.5 }
local function axis(less, more) return (key_is_down(more) and 1 or 0) - (key_is_down(less) and 1 or 0) end
function walk(is_wall)
  local x, y = me.x + 1.1 * axis('a', 'd'), me.y + 1.1 * axis('w', 's')
  if x > 0 and x < 640 and not (is_wall and is_wall(x, me.y)) then me.x = x end
  if y > 0 and y < 360 and not (is_wall and is_wall(me.x, y)) then me.y = y end
end
]]

test(
  'it walks round walls to distant things, in order, and uses them',
  function(t)
    t.equal(
      wins(WALKER .. [[
local function is_near(thing) return math.distance(me.x, me.y, thing.x, thing.y) < 12 end
local things, used = { { x = 600, y = 30 }, { x = 30, y = 330 }, { x = 600, y = 330 } }, 0
function update()
  walk(function(x, y) return x // 16 == 20 and y < 280 end)
  if key_is_pressed('e') and not won and is_near(things[used + 1]) then used = used + 1 end
  won = used == #things
end]], 100000),
      true
    )
  end
)

test(
  'it finds its weapon, and aims it',
  function(t)
    t.equal(
      wins(WALKER .. [[
local enemies, slain = { { x = 300, y = 200, hp = 9 } }, 0
function update()
  walk()
  local foe = enemies[1]
  foe.x = foe.x + 0.2 * math.sin(engine_get_step() / 50)
  local is_aimed = math.distance(foe.x, foe.y, mouse_position()) < 10
  if key_is_pressed('z') or key_is_pressed('x') then foe.hp = 9 end
  if mouse_is_pressed(2) and is_aimed and math.distance(me.x, me.y, foe.x, foe.y) < 60 then
    foe.hp = foe.hp - 1
  end
  if foe.hp == 0 then
    slain, enemies[1] = slain + 1, { x = random_float(0, 640), y = random_float(0, 360), hp = 9 }
  end
  won = slain == 5
end]], 100000),
      true
    )
  end
)

test(
  'it presses every control, however many the game has',
  function(t)
    t.equal(
      wins(
        [[
for i = 1, 24 do bind('act' .. i, 'key:f' .. (i - 1) % 12 + 1) end
function update()
  for i = 1, 24 do input_pressed('act' .. i) end
  won = won or key_is_pressed('a')
end]],
        20000
      ),
      true
    )
  end
)

test('it draws the first frames, and now and then all of them', function(t)
  local result = explore(
    game([[
local layout
function update() assert(engine_get_step() < 3 or layout) end
function draw()
  layout = {}
  assert(engine_get_step() ~= 66)
end]]),
    3000
  )
  t.equal({ #result.findings, result.findings[1].line }, { 1, 6 })
end)

test(
  'a fault that hangs on which frames were drawn has a replay, and stays in a corpus',
  function(t)
    local folder = game(WALKER .. [[
local frames = 0
function draw() frames = frames + 1 end
function update()
  walk()
  assert(me.x < 400 or frames % 7 ~= 3, 'too far')
end]])
    local corpus = '--corpus=' .. folder .. '/corpus'
    local replay = explore(folder, 30000, corpus).findings[1].replay
    t.contains(shell.anchor(folder, '--headless', '--replay=' .. replay).err, 'too far')
    shell.run(('cd %s; rm corpus/*; cp %s corpus'):format(shell.quote(folder), shell.quote(replay)))
    t.contains(explore(folder, 1200, corpus, '--seed=5').findings[1].message, 'too far')
  end
)

test('no value and no metatable of a game upsets it', function(t)
  local result = explore(
    game(WALKER .. [[
local odd, fallback = { 1e300, -1e300, math.huge, math.mininteger, 0.5 }, {}
setmetatable(_G, fallback)
enemies, level, gold = { setmetatable({ x = 0, y = 0, hp = 1 }, fallback) }, 1, 0
function update()
  walk()
  local value = random_choice(odd)
  if key_is_pressed('q') then me.x, me.y = value, value end
  if key_is_pressed('e') then level, gold, enemies[1].x, enemies[1].hp = value, value, value, value end
end]]),
    30000
  )
  t.equal({ result.findings, result.coverage.lines_ran }, { {}, result.coverage.lines })
end)
