-- A camera with position, zoom, rotation, shake and parallax; a marker placed by camera_to_screen.
require('anchor')({ width = 240, height = 135, scale = 1, filter = 'smooth' })
local check = require('check')
local layer = layer_new('main')
local camera = camera_new()
camera.x, camera.y, camera.zoom, camera.rotation = 300, 200, 1.4, 0.3
shake_push(camera.shake, 0.5, 8)

function update(dt) camera_update(camera, dt) end

function draw()
  camera_attach(camera, layer, 0, 0)
  layer_rounded_rectangle_line(layer, -60, -30, 120, 60, 10, 0x607090FF, 2)
  camera_detach(camera, layer)
  camera_attach(camera, layer, 0.5, 0.25)
  for i = -2, 2 do
    layer_circle(layer, 150 + 28 * i, 34, 9, 0x4C8CF0FF)
  end
  camera_detach(camera, layer)
  camera_attach(camera, layer, 0.5) -- The vertical factor stays 1.
  layer_capsule(layer, 110, 226, 150, 226, 5, 0xF0C040FF)
  camera_detach(camera, layer)
  camera_attach(camera, layer)
  layer_rectangle(layer, 285, 190, 30, 20, 0xE8504AFF)
  layer_triangle(layer, 330, 195, 360, 205, 338, 222, 0x58C870FF)
  camera_detach(camera, layer)
  local x, y = camera_to_screen(camera, 285, 190)
  layer_circle_line(layer, x, y, 7, 0xFFFFFFFF, 2)
  layer_rectangle(layer, 4, 4, 30, 12, 0xFFFFFFFF)
  layer_render(layer)
  layer_draw(layer)
end

check.picture(3)
