---@meta
-- Sprites: pictures that turn, scale and flip in one call, and panels that stretch.

---Draws an image, an animation's current frame, a slice or a rendered layer, turned and scaled about
---an origin.
---@param layer AnyLayer
---@param sprite Image|Animation|AsepriteSlice|Layer
---@param x number Where the origin lands.
---@param y number
---@param r? number Radians, clockwise. Default 0.
---@param sx? number Default 1. A negative scale flips.
---@param sy? number Default 1, whatever `sx` is.
---@param ox? number The origin, in the picture's pixels from its top left. Default: its middle,
---or a slice's pivot.
---@param oy? number
---@param tint? AnyColor Multiplies the picture. Default white.
---@param flash? AnyColor Is added to it. Default none.
function layer_sprite(layer, sprite, x, y, r, sx, sy, ox, oy, tint, flash) end

---Draws one frame of a spritesheet as `layer_sprite` draws an image.
---@param layer AnyLayer
---@param sheet AnySheet
---@param frame integer|string Counted from 1, and clamped; or its name in an atlas.
---@param x number Where the origin lands.
---@param y number
---@param r? number Radians, clockwise. Default 0.
---@param sx? number Default 1. A negative scale flips.
---@param sy? number Default 1, whatever `sx` is.
---@param ox? number The origin, in the frame's pixels from its top left. Default: its middle.
---@param oy? number
---@param tint? AnyColor Multiplies the picture. Default white.
---@param flash? AnyColor Is added to it. Default none.
function layer_sprite_frame(layer, sheet, frame, x, y, r, sx, sy, ox, oy, tint, flash) end

---@class SpriteSettings
---@field x number Where its middle lands, or a slice's pivot.
---@field y number
---@field r? number Radians, clockwise. Default 0.
---@field sx? number Default 1. A negative scale flips.
---@field sy? number Default 1, whatever `sx` is.
---@field frame? integer|string Of a spritesheet or an animation. Default 1, or the current one.
---@field color? AnyColor Multiplies the picture. Default white.

---Draws a sprite for each table in a list, first to last, as `layer_sprite` would.
---@param layer AnyLayer
---@param image AnyTexture|AnySheet|Animation|AsepriteSlice
---@param list SpriteSettings[] A field may come from an item's class, and others are left alone.
function layer_sprites(layer, image, list) end

---Draws a rectangle out of an image or a rendered layer, as `layer_sprite` draws a whole one.
---@param layer AnyLayer
---@param picture AnyTexture|AnyLayer
---@param left number The part, in the picture's pixels. What lies outside the picture is left out.
---@param top number
---@param w number
---@param h number
---@param x number Where the origin lands.
---@param y number
---@param r? number Radians, clockwise. Default 0.
---@param sx? number Default 1. A negative scale flips.
---@param sy? number Default 1, whatever `sx` is.
---@param ox? number The origin, from the part's top left. Default: its middle.
---@param oy? number
---@param tint? AnyColor Multiplies the picture. Default white.
---@param flash? AnyColor Is added to it. Default none.
function layer_sprite_part(
  layer,
  picture,
  left,
  top,
  w,
  h,
  x,
  y,
  r,
  sx,
  sy,
  ox,
  oy,
  tint,
  flash
)
end

---Draws a rendered layer upside down, as Anchor 3 does. `layer_sprite` draws it upright.
---@param to AnyLayer
---@param from AnyLayer
---@param x number Where its middle lands.
---@param y number
---@param color? AnyColor Multiplies it. Default white.
---@see layer_sprite
function layer_draw_layer(to, from, x, y, color) end

---Fills a rectangle with an image whose corners keep their size while the rest stretches.
---@param layer AnyLayer
---@param image Image|AsepriteSlice
---@param x number The top left.
---@param y number
---@param w number
---@param h number
---@param border? integer|integer[] In the image's pixels: one width, or `{left, top, right, bottom}`.
---A slice may bring its own.
---@param tint? AnyColor Multiplies the picture. Default white.
function layer_nine_slice(layer, image, x, y, w, h, border, tint) end
