---@meta anchor.native.font

---The font calls that the framework makes global. text.lua declares them.
local font = {
  font_set_fallbacks = font_set_fallbacks,
  font_has_glyph = font_has_glyph,
  font_measure = font_measure,
  font_wrap = font_wrap,
  font_layout = font_layout,
}

---Loads the built-in font at a scale, unless it is there already.
---@param scale? integer
---@return string name
---@return integer size
function font.font_default(scale) end

return font
