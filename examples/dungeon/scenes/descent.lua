-- The moment of darkness between two floors.

local SECONDS = 0.6

local descent = {}

function descent.enter() sound_play(sounds.stairs) end

function descent.update()
  if scene_time < SECONDS then return end
  run_heal(1)
  run_descend()
  arrive()
end

function descent.draw() draw_curtain(scene_time / SECONDS) end

return descent
