-- The words on the screen, the two menus, and what is saved: the best time, volume and controls.

local CONTROLS = {
  left = { 'key:left', 'key:a', 'axis:leftx-', 'button:dpleft' },
  right = { 'key:right', 'key:d', 'axis:leftx+', 'button:dpright' },
  down = { 'key:down', 'key:s', 'axis:lefty+', 'button:dpdown' },
  jump = { 'key:space', 'key:z', 'button:a' },
}

local function apply_volume()
  music_set_volume(profile.volume / 10)
  sound_set_volume(profile.volume / 10)
end

function load_profile()
  local saved = save_read('profile', {})
  profile = { best = saved.best, volume = saved.volume or 8 }
  input_set_bindings(CONTROLS)
  input_set_bindings(saved.controls or {})
  apply_volume()
  profile.saved_volume, profile.saved_controls = profile.volume, input_get_bindings()
end

---The game may be open in another tab too, so this writes only what has changed here.
function save_profile()
  local saved, controls = save_read('profile', {}), input_get_bindings()
  if profile.best then saved.best = math.min(saved.best or math.huge, profile.best) end
  if profile.volume ~= profile.saved_volume then saved.volume = profile.volume end
  saved.controls = saved.controls or {}
  for action in pairs(CONTROLS) do
    if table.concat(controls[action]) ~= table.concat(profile.saved_controls[action]) then
      saved.controls[action] = controls[action]
    end
  end
  save_write('profile', saved)
  profile.saved_volume, profile.saved_controls = profile.volume, controls
end

---@param name? 'pause'|'result' Nil closes the menu.
function show_menu(name)
  menu_name, menu = name, nil
  if not name then return end
  local is_touched = input_last_type() == 'touch' -- Fingers need tall rows, and have no keys.
  local rows = name == 'result' and { 'Run again' }
    or is_touched and { 'Resume', { label = 'Volume', value = profile.volume, max = 10 }, 'Restart' }
    or {
      'Resume',
      { label = 'Volume', value = profile.volume, max = 10 },
      { label = 'Left', action = 'left' },
      { label = 'Right', action = 'right' },
      { label = 'Down', action = 'down' },
      { label = 'Jump', action = 'jump' },
      'Reset controls',
      'Restart',
    }
  if platform ~= 'web' then rows[#rows + 1] = 'Quit' end
  menu = menu_new(rows, {
    x = name == 'result' and 112 or width // 2,
    y = name == 'result' and 128 or 62,
    width = 164,
    row_height = is_touched and 30 or 14,
    color = colors.lilac,
    selected_color = colors.yellow,
    highlight_color = 0x402C63FF,
  })
end

---@return boolean
function is_paused() return menu_name == 'pause' end

---@param dt number
function update_menus(dt)
  spring_update(hud_spring, dt)
  if not menu then
    local wants_pause = input_pressed('pause') or not input_has_focus()
    if wants_pause and not run.finished then show_menu('pause') end
    return
  end

  local event, item = menu_update(menu, dt)
  local chosen = event == 'chosen' and item.id
  if event then sound_play(sounds.select) end
  if event == 'changed' then
    if item.id == 'Volume' then profile.volume = item.value end
    apply_volume()
    save_profile()
  elseif chosen == 'Reset controls' then
    input_set_bindings(CONTROLS)
    save_profile()
  elseif chosen == 'Restart' or chosen == 'Run again' then
    new_run()
  elseif chosen == 'Quit' then
    engine_quit()
  elseif is_paused() and (chosen == 'Resume' or event == 'back' or input_pressed('pause')) then
    show_menu(nil)
  end
end

---Text with an outline, to be read against any sky.
---@param layer Layer
---@param text string
---@param x number
---@param y number
---@param ink Color
---@param align TextAlign
---@param font? Font
local function write(layer, text, x, y, ink, align, font)
  font = font or fonts.small
  for i = 0, 8 do
    layer_text_box(layer, text, font, x + i % 3 - 1, y + i // 3 - 1, nil, colors.ink, align)
  end
  layer_text_box(layer, text, font, x, y, nil, ink, align)
end

---@param seconds number
---@return string
local function clock_text(seconds)
  local hundredths = math.floor(seconds * 100)
  return ('%d:%02d.%02d'):format(hundredths // 6000, hundredths // 100 % 60, hundredths % 100)
end

---@param action string
---@return string
local function key_for(action)
  for _, control in ipairs(input_get_controls(action)) do
    if control:find('^key:') then return key_get_label(control:sub(#'key:' + 1)) end
    if control:find('^mouse:') then return control end
  end
  return '?'
end

---These stand in the level, so draw them under the camera.
---@param layer Layer
function draw_hints(layer)
  local keys = ('%s, %s: run   %s: jump   escape: menu'):format(
    key_for('left'),
    key_for('right'),
    key_for('jump')
  )
  write(layer, 'BEACON', 192, 126, colors.amber, 'center', fonts.huge)
  if input_last_type() ~= 'touch' then write(layer, keys, 192, 276, colors.lilac, 'center') end
  for _, hint in ipairs(tilemap_objects(map, 'hint')) do
    write(
      layer,
      hint.text or '',
      hint.x,
      math.floor(hint.y - hint.height / 2),
      colors.white,
      'center'
    )
  end
end

---@return string
local function gem_count() return ('%d/%d'):format(run.gems, #tilemap_objects(map, 'gem')) end

---@param layer Layer
function draw_hud(layer)
  local size = hud_spring.main.x
  layer_sprite_frame(layer, spritesheets.gem, 1, 12, 12, 0, size, size)
  write(layer, gem_count(), 22, 6, colors.white, 'left')
  write(layer, clock_text(run.seconds), width - 6, 6, colors.white, 'right')
  if profile.best then
    write(layer, 'best ' .. clock_text(profile.best), width - 6, 18, colors.lilac, 'right')
  end
end

---@param layer Layer
---@param m Menu
function draw_menu(layer, m)
  local top = is_paused() and 24 or 46
  local bottom = m.y + #m.items * m.row_height + 8
  if is_paused() then layer_rectangle(layer, 0, 0, width, height, 0x150F2490) end
  layer_nine_slice(layer, images.panel, m.x - 90, top, 180, bottom - top, 5)
  write(
    layer,
    is_paused() and 'PAUSED' or 'BEACON LIT',
    m.x,
    top + 8,
    colors.amber,
    'center',
    fonts.large
  )
  if not is_paused() then
    local record = run.is_best and ', a new best' or ''
    local story = ('%s%s\nGems: %s   Falls: %d'):format(
      clock_text(run.seconds),
      record,
      gem_count(),
      run.falls
    )
    write(layer, story, m.x, top + 44, colors.white, 'center')
  end
  layer_menu(layer, m)
end
