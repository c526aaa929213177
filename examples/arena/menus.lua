-- The three menus. `screen` names the one that is open, and is nil during play.

local TITLES = { pause = 'PAUSED', controls = 'CONTROLS', over = 'GAME OVER' }

---@param name string
---@return (MenuItem|string)[]
local function rows_of(name)
  if name == 'controls' then
    local rows = {}
    for i, row in ipairs(CONTROLS) do
      rows[i] = { label = row.label, action = row.action }
    end
    table.insert(rows, 'Reset all')
    table.insert(rows, 'Back')
    return rows
  end
  local rows = name == 'over' and { 'Play again' }
    or {
      'Resume',
      { label = 'Music', id = 'music', value = profile.music, max = 10 },
      { label = 'Sounds', id = 'sounds', value = profile.sounds, max = 10 },
      'Restart',
    }
  if name == 'pause' and input_last_type() ~= 'touch' then table.insert(rows, 4, 'Controls') end
  if platform ~= 'web' then rows[#rows + 1] = 'Quit' end
  return rows
end

---@param name? string Nil closes the menu.
function show(name)
  screen, menu = name, nil
  music_set_volume(is_paused() and 0.6 or 1, 0, 0.3)
  if not name then return end
  local rows, row_height = rows_of(name), input_last_type() == 'touch' and 32 or 14
  menu = menu_new(rows, {
    y = (height - row_height * #rows) // 2 + (name == 'over' and 40 or 16),
    width = 170,
    row_height = row_height,
    selected_color = colors.yellow,
  })
  spring_pull(hud_spring, 'main', -0.2)
end

---@return boolean
function is_paused() return screen == 'pause' or screen == 'controls' end

---@param choice string
local function choose(choice)
  if choice == 'Resume' then
    show(nil)
  elseif choice == 'Restart' or choice == 'Play again' then
    new_game()
  elseif choice == 'Controls' then
    show('controls')
  elseif choice == 'Back' then
    show('pause')
  elseif choice == 'Reset all' then
    reset_controls()
    save_profile()
  elseif choice == 'Quit' then
    engine_quit()
  end
end

---@param dt number
function update_menus(dt)
  if not menu then
    local looked_away = wave > 0 and not input_has_focus() and not engine_args.demo
    if entities[hero_id] and (input_pressed('pause') or looked_away) then
      save_profile()
      show('pause')
    end
    return
  end

  local event, item = menu_update(menu, dt)
  if event then play('select') end
  if event == 'changed' then
    if item.value then profile[item.id] = item.value end
    apply_volumes()
    save_profile()
  elseif event == 'chosen' then
    choose(item.id)
  elseif screen == 'controls' and event == 'back' then
    show('pause')
  elseif screen == 'pause' and (event == 'back' or input_pressed('pause')) then
    show(nil)
  end
end

---@param m Menu
function draw_menu(m)
  local layer, size = layers.front, hud_spring.main.x
  local top, bottom = m.y - (screen == 'over' and 88 or 40), m.y + #m.items * m.row_height + 10
  layer_rectangle(layer, 0, 0, width, height, 0x150F2490)
  layer_push(layer, m.x * (1 - size), height / 2 * (1 - size), 0, size, size)
  layer_nine_slice(layer, images.panel, m.x - 95, top, 190, bottom - top, 5)
  write(TITLES[screen], m.x, top + 9, colors.amber, 'center', fonts.large)
  if screen == 'over' then
    local record = score > best_before and 'That is your best yet!' or 'Your best is %d.'
    local text = ('You fell in wave %d with %d points.\n' .. record):format(
      wave,
      score,
      profile.best
    )
    layer_text_box(layer, text, fonts.small, m.x - 85, top + 40, 170, colors.white, 'center')
  end
  layer_menu(layer, m)
  layer_pop(layer)
  if input_last_type() == 'mouse' then draw_cursor() end
end
