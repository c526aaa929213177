local create, rectangle, draw_texture, render =
  layer_create, layer_rectangle, layer_draw_texture, layer_render

-- Layers are tables here, with the handle under a name that the engine does not know.
function layer_create(name) return { raw = create(name) } end

-- Rectangles are centred here, unlike the engine's.
function layer_rectangle(layer, x, y, w, h, tint)
  rectangle(layer.raw, x - w / 2, y - h / 2, w, h, tint)
end

function layer_draw_texture(layer, picture, x, y) draw_texture(layer.raw, picture.raw, x, y) end

function layer_render(layer) render(layer.raw) end

function solid_picture(size, pixel)
  local raw = texture_create(size, size, pixel:rep(size * size))
  return { raw = raw, width = texture_get_width(raw) }
end
