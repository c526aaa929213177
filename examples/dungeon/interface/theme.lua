-- How the widgets look and sound, and the words on them.

---@param key string
---@param values? table
---@return string text In the player's language, to show as it is.
function tr(key, values) return strings_get(strings, key, values) end

---@param key string
---@param values? table
---@return string markup The same, for labels and tooltips.
function tr_markup(key, values) return strings_markup(strings, key, values) end

---@return table
function theme_new()
  local framed = { image = images.panel, border_size = 12, padding_x = 20, padding_y = 16 }
  local lit = { image = images.button_lit, color = 'white' }
  return {
    font = fonts.body,
    gap = 6,
    margin = 12,
    control_width = 170,
    tooltip_width = 230,
    tooltip_delay = 0.1,
    colors = {
      text = colors.wax,
      white = colors.white,
      muted = colors.stone,
      accent = colors.gold,
      panel = 0x1A1726FF,
      raised = colors.dusk,
      sunken = colors.ink,
      edge = 0x42455FFF,
      shade = 0x0D0B14B0,
      good = colors.green,
      bad = colors.red,
      queen = colors.violet,
    },
    panel = framed,
    dialog = framed,
    tooltip = { image = images.panel, border_size = 12, padding_x = 14, padding_y = 11 },
    button = { image = images.button, border_size = 8, padding_x = 18, padding_y = 7, hot = lit },
    title = { font = fonts.heading, color = 'accent' },
    caption = { font = fonts.small, color = 'muted' },
    card_name = { font = fonts.small },
    playing_card = {
      fill = false,
      border = false,
      shadow = false,
      padding_x = 2,
      padding_y = 2,
      hot = { fill = 'white' },
    },
    target = { image = images.button, border_size = 8, padding_x = 8, padding_y = 8, hot = lit },
    sounds = {
      move = sounds.select,
      change = sounds.select,
      choose = sounds.accept,
      refuse = sounds.deny,
      back = sounds.card,
      grab = sounds.card,
      drop = sounds.card,
    },
  }
end
