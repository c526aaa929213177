-- Joints between colliders. The functions are written in C.
for name, call in pairs(require('anchor.native.joint')) do
  _G[name] = call
end
