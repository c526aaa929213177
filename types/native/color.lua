---@meta anchor.native.color

local color = {}

---Packs a colour as `0xRRGGBBAA`, with each channel rounded half up and clamped.
---@param c Color
---@return integer
function color.pack(c) end

return color
