framework = require('anchor')

local screen = layer_create('screen')
local green = solid_picture(8, '\0\255\0\255')
ground = physics_create_body({ tag = 'ground', x = 32, y = 28, w = 64, h = 8 }, 'static')
crate = physics_create_body({ tag = 'crate', x = 32, y = 4, w = green.width, h = 8 }, 'dynamic')
physics_enable_collision('crate', 'ground')

function update()
  crate.x, crate.y = physics_get_position(crate.body)
  for _, thing in ipairs(physics_get_collision_begin('crate', 'ground')) do
    thing.landed = true
  end
end

function draw()
  layer_rectangle(screen, ground.x, ground.y, ground.w, ground.h, rgba(255, 0, 0))
  layer_draw_texture(screen, green, crate.x, crate.y)
  layer_render(screen)
end
