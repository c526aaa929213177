-- A few pictures of 8 by 8 pixels.
local INKS = {
  ['.'] = 0x00000000,
  w = 0xE6ECF5FF,
  s = 0x93A0BCFF,
  b = 0x9A6240FF,
  y = 0xFFC24DFF,
  o = 0xC98A2BFF,
  g = 0x6FD68AFF,
}

local PICTURES = {
  sword = '......ww .....wws ....wws. .y.wws.. ..yws... ..by.... .b..y... o.......',
  shield = 'ssssssss sbbyybbs sbbyybbs syyyyyys sbbyybbs .sbyybs. ..sbbs.. ...ss...',
  flask = '...bb... ..swws.. ...ss... ..s..s.. .sggggs. sgwggggs sggggggs .ssssss.',
  key = '.yyy.... y...o... y...o... .yooy... ....oy.. .....oy. ....y.oy .....y..',
  coin = '..yyyy.. .ywyyyo. ywyooyyo yyyoyyyo yyyoyyyo yyyooyyo .yyyyyo. ..oooo..',
}

local icons = {} ---@type table<string, Image>
for name, rows in pairs(PICTURES) do
  local bytes = rows:gsub(' ', ''):gsub('.', function(ink) return ('>I4'):pack(INKS[ink]) end)
  icons[name] = image(texture_create(8, 8, bytes))
end
return icons
