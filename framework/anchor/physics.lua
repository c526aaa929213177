-- Physics events and queries that answer in entities. The functions are written in C.
for name, call in pairs(require('anchor.native.physics')) do
  _G[name] = call
end
