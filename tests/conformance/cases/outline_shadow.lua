-- layer_draw_from: an outline shader, a shadow shader, and a plain copy that darkens translucent pixels.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local back, shadow, outline = layer_new('back'), layer_new('shadow'), layer_new('outline')
local game, extra, copy = layer_new('game'), layer_new('extra'), layer_new('copy')
local sprite = image_load('sprite', 'sprite.png')
local outline_shader = shader_load_file('outline.frag')
local shadow_shader = shader_load_string([[
in vec2 TexCoord;
out vec4 FragColor;
uniform sampler2D u_texture;
uniform float u_strength;
void main() { FragColor = vec4(0.1, 0.1, 0.3, texture(u_texture, TexCoord).a*u_strength); }
]])

function draw()
  layer_rectangle(back, 0, 0, 240, 135, 0x70B0D0FF)
  layer_circle(game, 36, 36, 20, 0xE8504AFF)
  layer_rounded_rectangle(game, 76, 16, 50, 32, 8, 0xF0C04090)
  layer_triangle(game, 20.2, 118.3, 50.1, 72.4, 84.3, 110.2, 0x58C870FF)
  layer_image(game, sprite, 116, 92)
  layer_circle(extra, 190, 44, 26, 0xFFFFFF80)
  layer_rectangle(extra, 166, 84, 50, 30, 0xFF8000FF)
  layer_render(back)
  layer_render(game)
  layer_render(extra)

  shader_set_vec2_immediate(outline_shader, 'u_pixel', 1 / width, 1 / height)
  shader_set_vec4_immediate(outline_shader, 'u_color', 0.1, 0, 0.2, 1)
  shader_set_int_immediate(outline_shader, 'u_reach', 1)
  layer_clear(outline)
  layer_draw_from(outline, game, outline_shader)

  layer_clear(shadow)
  shader_set_float_immediate(shadow_shader, 'u_strength', 0.5)
  layer_draw_from(shadow, game, shadow_shader)
  shader_set_float_immediate(shadow_shader, 'u_strength', 0.25)
  layer_draw_from(shadow, extra, shadow_shader)

  layer_clear(copy)
  layer_draw_from(copy, extra)

  layer_draw(back)
  layer_draw(shadow, 5, 6)
  layer_draw(outline)
  layer_draw(game)
  layer_draw(copy)
end

check.picture(3)
