-- The interface: options, a bag with dragging and tooltips, a long list, and a dialog.
-- --font=FILE draws it with that font on a native layer, and --rtl mirrors it.
require('anchor')({ title = 'Interface', quit_on_escape = false })
local icons = require('icons')

local font = engine_args.font and font_register('body', engine_args.font, 10, 'smooth')
local screen = layer_new('screen', { native = font ~= nil, filter = font and 'smooth' or 'rough' })
local ui = ui_new({
  font = font,
  icons = icons,
  rtl = engine_args.rtl ~= nil,
  danger = { fill = 0x8A2F3FFF, border = 0xC04A58FF },
})

bind('jump', 'key:space')
bind('jump', 'button:a')
bind('dash', 'key:lshift')
bind('dash', 'button:y')

page, asking = 1, false
settings = { name = '', music = 0.8, rumble = true, level = 2, wind = 0 }
gold = 120
bag = {
  {
    name = 'Short sword',
    icon = 'sword',
    price = 40,
    wear = 0.8,
    about = 'Deals [color=red]6[/color] damage.',
  },
  {
    name = 'Oak shield',
    icon = 'shield',
    price = 25,
    wear = 0.35,
    about = 'Stops one blow in three.',
  },
  {
    name = 'Tonic',
    icon = 'flask',
    price = 10,
    about = 'Heals [color=green]20[/color], and tastes of moss.',
  },
  [6] = { name = 'Cellar key', icon = 'key', price = 5, about = 'It is [wave]still warm[/wave].' },
}

-- Tables of options are made once, so that the screen makes no garbage.
local PAGES, LEVELS = { 'Options', 'Bag', 'Scores' }, { 'Gentle', 'Fair', 'Cruel' }
local WINDOW, GROW = { width = 260, height = 232 }, { grow = true }
local NAME = { hint = 'Nobody', max = 16 }
local LEVEL = { tooltip = 'On [color=red]Cruel[/color], one blow ends the run.' }
local DIAL = { width = 19, height = 19, adjusts = true }
local SLOT, ICON, TITLE = { width = 42, height = 42 }, { scale = 4 }, { style = 'title' }
local SALE, PRICE = { height = 30, align = 'center' }, { values = {} }
local HEALTH = { max = 20, color = 'red', grow = true }
local SCORE, POINTS =
  { style = { padding_x = 6, padding_y = 2 } }, { values = {}, color = 'accent' }
local PLACE, INSET = { values = {}, width = 40, color = 'muted' }, { padding = 5 }
local DANGER, CANCEL = { style = 'danger', grow = true }, { default = true, grow = true }
local ERASE = { style = 'danger' }
local HEROES = { 'Ash', 'Bryn', 'Cole', 'Dara', 'Edda', 'Finn', 'Gale' }

---@param layer AnyLayer
---@param w UiWidget
local function draw_dial(layer, w)
  local x, y, colors = w.x + w.w / 2, w.y + w.h / 2, assert(ui.theme.colors)
  layer_circle(layer, x, y, 7.5 + w.spring, colors.raised)
  layer_line(layer, x, y, x + 7 * math.cos(w.value), y + 7 * math.sin(w.value), 2, colors.accent)
end

---A widget of the game's own.
---@param label string
---@param angle number
---@return number
local function dial(label, angle)
  local w = ui_widget(ui, label, angle, draw_dial, DIAL)
  if w.held then return math.angle_to_point(w.x + w.w / 2, w.y + w.h / 2, mouse_position()) end
  return angle + w.nudge * math.pi / 8
end

local function options_page()
  settings.name = ui_field(ui, 'Name', settings.name, NAME)
  settings.music = ui_slider(ui, 'Music', settings.music)
  settings.rumble = ui_switch(ui, 'Rumble', settings.rumble)
  settings.level = ui_choice(ui, 'Level', settings.level, LEVELS, LEVEL)
  ui_binding(ui, 'Jump', 'jump')
  ui_binding(ui, 'Dash', 'dash')
  ui_row(ui, INSET)
  ui_label(ui, 'Wind', GROW)
  settings.wind = dial('Wind', settings.wind)
  ui_close(ui)
  if ui_button(ui, 'Erase all progress', ERASE) then asking = true end
end

---@param slot integer
local function bag_slot(slot)
  local item = bag[slot]
  ui_card(ui, item and item.name, SLOT)
  if item then ui_image(ui, icons[item.icon], ICON) end
  ui_close(ui)

  if item then ui_drag(ui, slot) end
  local from = ui_drop(ui)
  if from then
    bag[from], bag[slot] = item, bag[from]
  end
  if item and ui_tooltip(ui) then
    ui_label(ui, item.name, TITLE)
    ui_label(ui, item.about)
    if item.wear then ui_bar(ui, nil, item.wear) end
    ui_close(ui)
  end
end

local function bag_page()
  ui_row(ui)
  ui_bar(ui, 'Health', 14, HEALTH)
  PRICE.values.gold = gold
  ui_label(ui, '[icon=coin] {gold}', PRICE)
  ui_close(ui)

  ui_grid(ui, 5)
  for slot = 1, 15 do
    bag_slot(slot)
  end
  ui_close(ui)

  ui_panel(ui, SALE)
  PRICE.values.gold = ui.dragged and bag[ui.dragged] and bag[ui.dragged].price
  ui_label(
    ui,
    PRICE.values.gold and 'Sell for [icon=coin] {gold}' or 'Drop things here to sell them',
    PRICE
  )
  ui_close(ui)
  local sold = ui_drop(ui)
  if sold then
    gold, bag[sold] = gold + bag[sold].price, nil
  end
end

local function scores_page()
  local first, last = ui_list(ui, 10000)
  for place = first, last do
    local hero = HEROES[place * 3 % #HEROES + 1]
    if ui_card(ui, hero, SCORE) then settings.name = hero end
    ui_row(ui)
    PLACE.values.n, POINTS.values.n = place, 990000 // (place + 9)
    ui_label(ui, '{n}', PLACE)
    ui_label(ui, hero, GROW)
    ui_label(ui, '{n}', POINTS)
    ui_close(ui)
    ui_close(ui)
  end
  ui_close(ui)
end

local function confirmation()
  if ui_dialog(ui, 'Erase all progress?') then asking = false end
  ui_label(ui, 'Your gold and all that is in your bag will be lost [color=red]for good[/color].')
  ui_space(ui, 2)
  ui_row(ui)
  if ui_button(ui, 'Erase', DANGER) then
    gold, bag, asking = 0, {}, false
  end
  if ui_button(ui, 'Keep', CANCEL) then asking = false end
  ui_close(ui)
  ui_close(ui)
end

local DECLARE = { options_page, bag_page, scores_page }

function update(dt)
  ui_begin(ui, dt)
  ui_panel(ui, WINDOW)
  page = ui_tabs(ui, page, PAGES)
  DECLARE[page]()
  ui_close(ui)
  if asking then confirmation() end
  ui_end(ui)
end

function draw()
  layer_rectangle_gradient_v(screen, 0, 0, width, height, 0x2A3552FF, 0x141828FF)
  layer_ui(screen, ui)
  layer_render(screen)
end
