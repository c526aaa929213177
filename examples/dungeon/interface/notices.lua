-- Words that come and go by themselves: one of each kind at a time, each in its own place.

---@alias NoticeKind 'banner'|'hint'|'speech'|'trophy'

local KINDS = {
  { name = 'banner', seconds = 2.6, font = 'heading', y = 76 },
  { name = 'speech', seconds = 4.5, font = 'body', y = 124, speed = 28 },
  { name = 'hint', seconds = 6, font = 'body', y = 344 },
  { name = 'trophy', seconds = 3.5, font = 'body', y = 396, icon = '[icon=cup] ' },
}

---@param name NoticeKind
---@param key string Of its string.
---@param values? table
function notify(name, key, values)
  local kind = KINDS[array.index(KINDS, function(each) return each.name == name end)]
  local markup = (kind.icon or '') .. tr_markup(key, values)
  notices[name] = {
    left = kind.seconds,
    text = text_new(markup, fonts[kind.font], { colors = ui.theme.colors, speed = kind.speed }),
  }
end

---Only a trophy shows over a menu. The others wait until the game goes on.
---@param dt number
function notices_update(dt)
  for _, kind in ipairs(KINDS) do
    local notice = notices[kind.name]
    if notice and (scene == 'play' or kind.name == 'trophy') then
      text_update(notice.text, dt)
      notice.left = notice.left - dt
      if notice.left <= 0 then notices[kind.name] = nil end
    end
  end
end

function notices_draw()
  for _, kind in ipairs(KINDS) do
    local notice = notices[kind.name]
    if notice and (scene == 'play' or kind.name == 'trophy') then
      local text, layer = notice.text, layers.screen
      local shown = math.min(1, 3 * notice.left, 5 * (kind.seconds - notice.left))
      local x, y = (width - text.width) / 2, kind.y + 6 * (1 - shown)
      local backing = 0x0D0B1400 | math.floor(200 * shown)
      layer_rounded_rectangle(layer, x - 16, y - 4, text.width + 32, text.height + 8, 6, backing)
      layer_rich_text(layer, text, x, y, 0xF2DFB800 | math.floor(255 * shown))
    end
  end
end
