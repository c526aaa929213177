-- Layers, shapes, images and shaders, checked pixel by pixel.
require('anchor')({ width = 64, height = 48, scale = 1 })

canvas = dofile('../support/canvas.lua')
main = layer_new('main')

function draw() end

function fill(layer, color) layer_rectangle(layer, 0, 0, 64, 48, color) end

-- Compiles an effect shader whose main sets `color`.
function effect(body, uniforms)
  return shader_load_string(
    ('in vec2 TexCoord; out vec4 color; uniform sampler2D u_texture; %s\nvoid main() { %s }'):format(
      uniforms or '',
      body
    )
  )
end
