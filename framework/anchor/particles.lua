-- Particles: sparks, smoke and debris by the thousand. A system is a plain table of settings, and
-- the calls that take it are written in C.
for name, call in pairs(require('anchor.native.particles')) do
  _G[name] = call
end
