-- Prints what it meets, for the port tests. Its picture is four quarters: red, green, blue, white.
require('anchor')({ width = 64, height = 36, scale = 10, title = 'Probe <b>é & "</title>' })

local args = engine_get_args()
io.stdout:setvbuf('no')

if args.run then require('cases')[args.run](args) end

layer_new('main')

function update()
  for _, key in ipairs({ 'a', 'left', 'space' }) do
    if key_is_pressed(key) then print('key ' .. key) end
  end
  if args.fail and engine_get_step() == 10 then error('<i>broken</i> on purpose') end
  if args.exit and engine_get_step() == 10 then os.exit(7) end
  if engine_get_step() == 10 then print('ready') end
end

function draw()
  local quarters = { color(255, 0, 0), color(0, 255, 0), color(0, 0, 255), color(255, 255, 255) }
  for i, fill in ipairs(quarters) do
    layer_rectangle(layers.main, (i - 1) % 2 * 32, (i - 1) // 2 * 18, 32, 18, fill)
  end
  layer_render(layers.main)
  layer_draw(layers.main)
end
