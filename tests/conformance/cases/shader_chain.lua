-- Chained layer_apply_shader: queued uniforms, bottom-left coordinates, discard, a second texture.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local back, layer = layer_new('back'), layer_new('main')
local sprite = image_load('sprite', 'sprite.png')

local function effect(body)
  return shader_load_string(
    'in vec2 TexCoord;\nout vec4 color;\nuniform sampler2D u_texture;\n' .. body
  )
end
local slide = effect([[
uniform vec2 u_pixels;
uniform vec4 u_gain;
void main() { color = texture(u_texture, TexCoord - u_pixels/vec2(240.0, 135.0))*u_gain; }
]])
local slats = effect([[
uniform int u_period;
uniform float u_limit;
void main() {
  if (TexCoord.y < u_limit && int(gl_FragCoord.y) % u_period < 2) discard;
  color = texture(u_texture, TexCoord).gbra;
}
]])
local inset = effect([[
uniform sampler2D u_extra;
void main() {
  vec2 uv = (gl_FragCoord.xy - vec2(170.0, 80.0))/vec2(60.0, 48.0);
  vec4 extra = texture(u_extra, uv);
  bool inside = uv == clamp(uv, 0.0, 1.0);
  color = inside ? vec4(extra.rgb*extra.a, extra.a) : texture(u_texture, TexCoord);
}
]])

function draw()
  layer_rectangle_gradient_v(back, 0, 0, 240, 135, 0x102040FF, 0x506070FF)
  layer_circle(layer, 44, 66, 34, 0xFF6040FF)
  layer_rectangle(layer, 60, 30, 60, 80, 0x40C0FFA0)
  layer_shader_set_vec2(layer, slide, 'u_pixels', 12, 7)
  layer_shader_set_vec4(layer, slide, 'u_gain', 1, 0.6, 1, 1)
  layer_apply_shader(layer, slide)
  layer_triangle(layer, 130.2, 124.3, 160.1, 64.4, 206.3, 116.2, 0xF0C040FF)
  layer_shader_set_int(layer, slats, 'u_period', 7)
  layer_shader_set_float(layer, slats, 'u_limit', 0.4)
  layer_apply_shader(layer, slats)
  layer_shader_set_vec2(layer, slide, 'u_pixels', -5, -3) -- u_gain keeps its value.
  layer_shader_set_float(layer, slide, 'u_unknown', 1)
  layer_apply_shader(layer, slide)
  layer_shader_set_texture(layer, inset, 'u_extra', sprite.handle)
  layer_apply_shader(layer, inset)
  layer_circle(layer, 170, 50, 14, 0xFFFFFFC0)
  layer_render(back)
  layer_render(layer)
  layer_draw(back)
  layer_draw(layer)
end

check.picture(3)
