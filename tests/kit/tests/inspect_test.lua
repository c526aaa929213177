-- --eval, --json and --console.
local shell = dofile('../support/shell.lua')

local GAME = [[require('anchor')({width = 64, height = 32})
  local layer = layer_new('a')
  steps = 0
  function update() steps = steps + 1 jumped = jumped or key_is_pressed('space') end
  function draw() layer_rectangle(layer, 0, 0, 4, 4, 0x102030FF) layer_render(layer) end]]

local function eval(code, ...)
  return shell.play(GAME, '--headless', '--steps=7', '--eval=' .. code, ...)
end

test('--eval prints any value as JSON', function(t)
  t.equal(eval('steps').out, '7\n')
  t.equal(
    eval('local a = {1.5, "x\\0\\255"} return a, math.mininteger').out,
    '[[1.5,"x\u{FFFD}\u{FFFD}"],-9223372036854775808]\n'
  )
  local odd = 'local e = {b = 0/0, a = print, [3] = layers.a.handle} e.me = e return e'
  t.equal(eval(odd).out, '{"3":"<layer>","a":"<function>","b":"nan","me":"<cycle>"}\n')
  t.equal(eval('nothing').out, 'null\n')
end)

test('a failing --eval gives status 1, and --json tells of it all', function(t)
  t.equal(eval('nothing.x').status, 1)
  t.equal(eval('steps', '--json').out, '{"eval":7,"frames":0,"status":0,"steps":7,"warnings":[]}\n')
  local failed = shell.play('\nerror("boom")', '--headless', '--json')
  t.contains(failed.out, '"error":{"file":"main.lua","line":2,"message":"main.lua:2: boom"')
end)

test('the strings of the last frame stay known until the next frame', function(t)
  local game = shell.game({
    ['main.lua'] = GAME
      .. [[

      function update() layer_text(layer, 'step ' .. engine_get_step(), font_default(), 0, 0, 255) end]],
    input = 't.step(2) return t.texts()\nt.step() return t.texts()\nt.step() return t.texts()\n',
  })
  local run = shell.run(shell.line(game, '--console') .. ' < ' .. shell.quote(game .. '/input'))
  t.equal(run.out, '["step 1"]\n["step 1"]\n["step 3"]\n')
end)

test('the console answers each line, with the test kit at hand', function(t)
  local game = shell.game({
    ['main.lua'] = GAME,
    input = 't.tap("key:space")\n{steps, jumped}\nsyntax error\n{t.pixel(1, 1)}\n',
  })
  local run = shell.run(shell.line(game, '--console') .. ' < ' .. shell.quote(game .. '/input'))
  t.equal(run.out, 'null\n[2,true]\n[16,32,48,255]\n')
  t.contains(run.err, 'error: console:1:')
  t.equal(run.status, 1)
end)
