-- Sprites: pictures that turn, scale and flip in one call, and panels that stretch. The calls are
-- written in C.
for name, call in pairs(require('anchor.native.sprite')) do
  _G[name] = call
end
