---@meta
-- Sprites: pictures that turn, scale and flip in one call, and panels that stretch.

---Draws an image, or an animation's current frame, turned and scaled about an origin.
---@param layer AnyLayer
---@param sprite Image|Animation
---@param x number Where the origin lands.
---@param y number
---@param r? number Radians, clockwise. Default 0.
---@param sx? number Default 1. A negative scale flips.
---@param sy? number Default 1, whatever `sx` is.
---@param ox? number The origin, in the picture's pixels from its top left. Default: its middle.
---@param oy? number
---@param tint? AnyColor Multiplies the picture. Default white.
---@param flash? AnyColor Is added to it. Default none.
function layer_sprite(layer, sprite, x, y, r, sx, sy, ox, oy, tint, flash) end

---Draws one frame of a spritesheet as `layer_sprite` draws an image.
---@param layer AnyLayer
---@param sheet AnySheet
---@param frame integer Counted from 1, and clamped.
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

---Fills a rectangle with an image whose corners keep their size while the rest stretches.
---@param layer AnyLayer
---@param image Image
---@param x number The top left.
---@param y number
---@param w number
---@param h number
---@param border integer|integer[] In the image's pixels: one width, or `{left, top, right, bottom}`.
---@param tint? AnyColor Multiplies the picture. Default white.
function layer_nine_slice(layer, image, x, y, w, h, border, tint) end
