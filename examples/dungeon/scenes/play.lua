-- The only scene in which the level runs, and the ways into it.

local play = {}

---Puts the hero on the run's floor.
function arrive()
  level_enter(run_floor())
  notices = { trophy = notices.trophy }
  notify('banner', 'floor.' .. level.floor.name)
  if run.depth == 1 and not run.camp then
    if input_last_type() ~= 'touch' then notify('hint', 'hint.controls') end
    timer_after(level.timer, notices.hint and 7 or 1, function() notify('hint', 'hint.goal') end)
  end
  curtain = { amount = 1 }
  timer_tween(level.timer, 0.6, curtain, { amount = 0 })
  go_to(run.offer and 'treasure' or 'play')
end

function begin_run()
  run_new()
  run_descend()
  arrive()
end

---Comes back from a screen on which the run may have changed.
function carry_on()
  run_save()
  go_to('play')
end

---@param dt number
function play.update(dt)
  touch_controls_update(touch_pad)
  if time_scale > 0 then level_update(dt) end
  if scene ~= 'play' or run.outcome then return end
  if input_pressed('inventory') then go_to('inventory') end
  if input_pressed('pause') or not input_has_focus() then go_to('pause') end
end

function play.draw()
  hud_draw()
  layer_touch_controls(layers.screen, touch_pad)
  draw_curtain(curtain.amount)
end

return play
