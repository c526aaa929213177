-- Declaring a widget. Each has a node that lasts for as long as it is declared in every update, so
-- input can go to what the player saw, and a steady screen allocates nothing.
local engine = require('anchor.ui')
local expect = require('anchor.expect')
local mirror = require('anchor.ui.options').mirror
local mistakes = require('anchor.native.mistakes')
local serials = require('anchor.native.serials')
local themes = require('anchor.ui.theme')
local type, next, min, max = type, next, math.min, math.max

local FARTHEST_MOVE <const> = 64 -- A widget that moves up by more places than this is taken for new.
local MOST_NESTING <const> = 64
local GLOW_SPEED <const> = 12
local NONE = {}

---`anchor check` sets `locate`, to learn where widgets are declared.
local nodes = { NONE = NONE, locate = false } ---@type table

---@class (exact) UiKind
---@field name string
---@field caller string
---@field style string The usual one.
---@field flow? 'column'|'row'|'cells' How it arranges its contents, if it is a container.
---@field acts? boolean The player can choose it.
---@field adjusts? boolean It takes left and right for itself.
---@field solid? boolean It takes the pointer from what lies under it.
---@field scrolls? boolean
---@field wraps? boolean
---@field align? TextAlign

-- stylua: ignore
local KINDS = {
  label = { wraps = true }, image = {}, space = {}, bar = { style = 'bar', align = 'center' },
  button = { style = 'button', acts = true, align = 'center' },
  tab = { style = 'tab', acts = true, adjusts = true, align = 'center', caller = 'ui_tabs' },
  switch = { style = 'setting', acts = true }, field = { style = 'setting', acts = true },
  slider = { style = 'setting', acts = true, adjusts = true },
  choice = { style = 'setting', acts = true, adjusts = true },
  binding = { style = 'setting', acts = true }, widget = { acts = true },
  row = { flow = 'row' }, tabs = { flow = 'row' }, column = { flow = 'column', scrolls = true },
  grid = { flow = 'cells', scrolls = true }, list = { flow = 'cells', scrolls = true },
  card = { flow = 'column', style = 'card', acts = true },
  panel = { flow = 'column', style = 'panel', scrolls = true, solid = true },
  dialog = { flow = 'column', style = 'dialog', scrolls = true, solid = true },
  tooltip = { flow = 'column', style = 'tooltip' },
}
nodes.KINDS = KINDS --[[@as table<string, UiKind>]]
for name, kind in pairs(nodes.KINDS) do
  kind.name, kind.caller, kind.style = name, kind.caller or ('ui_' .. name), kind.style or 'label'
end

---@class UiBrood Nodes in the order of their declaration.
---@field count integer How many have been declared in this update. The rest are from the last.
---@field [integer] UiNode

---@class UiNode: UiWidget, UiBrood
---@field kind UiKind
---@field key any
---@field options table A copy of the game's.
---@field parent UiNode|false
---@field floats UiBrood|false Its anchored contents.
---@field born integer The turn in which it was first declared,
---@field seen integer and last.
---@field label any
---@field text RichText|false The label, unwrapped.
---@field hot boolean It is under the pointer, or has the focus and the player is not pointing.
---@field [string] any What layout.lua works out, and what its kind keeps.

---@class UiState: Ui
---@field theme table
---@field _widgets UiNode[] As they were last laid out, from the bottom up, without tooltips.
---@field _turn integer Counts the updates.
---@field _edition integer Grows when bindings or colours may have changed.
---@field _rewording integer Up to this turn, a widget is the same one whatever its label has become.
---@field _open UiNode|false The innermost container, between `ui_begin` and `ui_end`.
---@field _focus UiNode|false
---@field _dialog UiNode|false The topmost.
---@field [string] any

---What the interface makes is numbered apart, so that it can change without breaking replays.
---@param kind UiKind
---@param key any
---@param turn integer
---@return UiNode
function nodes.new(kind, key, turn)
  local _ <close> = serials.apart('ui')
  -- stylua: ignore
  return {
    kind = kind, key = key, born = turn, seen = turn, options = {}, values = {}, count = 0,
    x = 0, y = 0, w = 0, h = 0, top = 0, bottom = 0, need_w = 0, wish_w = 0, control_w = 0,
    control_h = 0, scroll = 0, range = 0, glow = 0, spring = 0, nudge = 0, text = false, floats = false,
  }
end

---@param a any
---@param b any
---@return boolean
local function differ_in_numbers(a, b)
  return type(a) == 'string' and type(b) == 'string' and a:gsub('%d+', '') == b:gsub('%d+', '')
end

---Finds last update's node for the next widget, or makes one.
---@param ui UiState
---@param brood UiBrood
---@param kind UiKind
---@param key any
---@return UiNode
local function claim(ui, brood, kind, key)
  local at = brood.count + 1
  local next_up = brood[at]
  brood.count = at
  if next_up and next_up.key == key and next_up.kind == kind then return next_up end
  for i = at + 1, min(#brood, at + FARTHEST_MOVE) do
    local node = brood[i]
    if node.key == key and node.kind == kind then
      table.move(brood, at, i - 1, at + 1)[at] = node
      return node
    end
  end
  if next_up and next_up.kind == kind and not next_up.options.id then
    if ui._turn <= ui._rewording or differ_in_numbers(next_up.key, key) then
      next_up.key = key
      return next_up
    end
  end
  local node = nodes.new(kind, key, ui._turn)
  node.site = nodes.locate and nodes.locate()
  table.insert(brood, at, node)
  return node
end

---Forgets what was not declared again.
---@param brood UiBrood
function nodes.trim(brood)
  for i = #brood, brood.count + 1, -1 do
    brood[i] = nil
  end
end

local expect_ui = expect.state('ui', 'ui')

---@param caller string
---@param ui UiState
---@return UiNode container The innermost.
function nodes.expect_open(caller, ui)
  if type(ui) ~= 'table' or not ui._open then
    expect_ui(caller, ui)
    mistakes.raise(caller .. ': call it between ui_begin and ui_end')
  end
  return ui._open --[[@as UiNode]]
end

---@param ui UiState
---@param name string
function nodes.sound(ui, name)
  if ui.theme.sounds[name] then sound_play(ui.theme.sounds[name]) end
end

---@param ui UiState
---@param node UiNode
---@param force number
function nodes.pull(ui, node, force)
  local _ <close> = serials.apart('ui')
  node.springs = node.springs or spring_new()
  local spring = ui.theme.spring
  spring_pull(node.springs, 'main', force - node.spring, spring.frequency, spring.bounce)
  node.spring = force
end

---@param ui UiState
---@param node UiNode
local function take_style(ui, node)
  local theme, options = ui.theme, node.options
  local usual, style = theme[node.kind.style], options.style or NONE
  if type(style) == 'string' then
    if type(theme[style]) ~= 'table' then
      mistakes.raise(node.kind.caller .. ': ' .. mistakes.unknown('style', style, theme))
    end
    style = theme[style]
  end
  if type(options.color) == 'string' and not theme.colors[options.color] then
    mistakes.raise(
      node.kind.caller .. ': ' .. mistakes.unknown('color', options.color, theme.colors)
    )
  end
  node.style, node.usual_style = style, usual
  local font = options.font or style.font or usual.font or theme.font
  if font ~= node.font then
    ui._drops[font] = ui._drops[font] or themes.drop_of(font)
    node.font, node.drop = font, ui._drops[font]
  end
  node.pad_x = options.padding or style.padding_x or usual.padding_x
  node.pad_y = options.padding or style.padding_y or usual.padding_y
  node.gap = options.gap or theme.gap
end

---Hands a node what `ui_begin` has found that the player did to it.
---@param ui UiState
---@param node UiNode
local function take_input(ui, node)
  local shortcut, enabled = node.options.shortcut, not node.disabled
  local chosen = ui._chosen == node
    or shortcut and ui._takes_shortcuts and node.in_scope and is_pressed(shortcut)
  node.hovered, node.focused = ui._hovered == node, ui._focus == node
  node.hot = node.hovered and node.kind.acts or node.focused and not ui._pointing
  node.held = ui._held == node and enabled
  node.chosen = chosen and enabled or false
  node.nudge = node.focused and enabled and ui._nudge or 0
  if chosen and not enabled then nodes.sound(ui, 'refuse') end
  if node.chosen then nodes.pull(ui, node, 1) end
  if node.chosen or node.nudge ~= 0 then ui._stirred = true end

  if node.hot or node.glow > 0 then
    node.glow = max(0, min(node.glow + (node.hot and 1 or -1) * GLOW_SPEED * ui._dt, 1))
  end
  if node.spring ~= 0 then
    spring_update(node.springs, ui._dt)
    if spring_at_rest(node.springs, 'main') then node.springs.main.x = 1 end
    node.spring = node.springs.main.x - 1
  end
end

---@param ui UiState
---@param kind UiKind
---@param label any
---@param options? UiOptions
---@param brood? UiBrood For what lies in no container.
---@return UiNode
function nodes.declare(ui, kind, label, options, brood)
  local parent = nodes.expect_open(kind.caller, ui)
  options = options and expect.table(kind.caller, 'options', options) or NONE
  if label and type(label) ~= 'string' and type(label) ~= 'number' then
    if type(label) ~= 'table' or not rawget(label, '_runs') then
      expect.fail(kind.caller, 'label', 'a string, or a text from text_new', label)
    end
  end

  -- Cards and cells are places, whose contents come and go.
  local key = options.id or kind.name ~= 'card' and label or false
  if brood or options.anchor and parent == ui._main then parent = ui._screen end
  if not brood and options.anchor then
    local _ <close> = not parent.floats and serials.apart('ui')
    parent.floats = parent.floats or { count = 0 }
    brood = parent.floats --[[@as UiBrood]]
  elseif not brood and parent.kind.flow == 'cells' then
    key = options.id or parent.first + parent.count
  end
  local node = claim(ui, brood or parent, kind, key)
  if options ~= NONE or next(node.options) then mirror(node.options, options, kind.caller) end

  node.seen, node.parent, node.label = ui._turn, parent, label or false
  node.disabled = parent.disabled or options.disabled and true or false
  node.listens = options.focusable or options.focusable == nil and parent.listens
  node.rtl = options.rtl and true or options.rtl == nil and parent.rtl
  node.payload, node.takes_drop, node.has_tip = false, false, false
  node.is_listed = parent.is_listed or parent.rows
  if ui.back and node.born == ui._turn and node.listens and not node.is_listed then
    ui.back = not (kind.acts or kind.solid) -- The press has opened this screen, and must not close it.
  end
  take_style(ui, node)
  take_input(ui, node)
  ui._last = node
  return node
end

---Lays out a node's label.
---@param ui UiState
---@param node UiNode
---@param width? number
---@param align? TextAlign
---@return RichText
function nodes.typeset(ui, node, width, align)
  local _ <close> = serials.apart('ui')
  local source = tostring(node.label)
  local ok, text = mistakes.try(
    engine.text_new,
    node.is_markup and source or source:gsub('[][{}]', '%0%0'),
    node.font,
    {
      width = width,
      align = align,
      values = node.values,
      colors = ui.theme.colors,
      icons = ui.theme.icons or nil,
    }
  )
  if ok then return text end
  local owner = node.parent.owner
  local caller = owner and owner.options.tooltip and owner.kind.caller .. ': tooltip'
  return mistakes.raise((text:gsub('^text_new', caller or node.kind.caller))) --[[@as RichText]]
end

---Declares a widget that shows its label, and lays that out if it has changed.
---@param ui UiState
---@param kind UiKind
---@param label any
---@param options? UiOptions
---@return UiNode
function nodes.declare_labelled(ui, kind, label, options)
  local node = nodes.declare(ui, kind, label, options)
  local markup, values = node.options.markup, node.options.values
  markup = markup or markup == nil and kind.wraps or false
  local is_stale = markup and (values or next(node.values)) and mirror(node.values, values or NONE)
    or node.has_tags and node.edition ~= ui._edition
  if
    is_stale
    or node.typeset ~= label
    or node.text_font ~= node.font
    or node.is_markup ~= markup
  then
    node.is_markup, node.typeset, node.text, node.wrapped = markup, nil, false, false
    node.text = type(label) == 'table' and label or label and nodes.typeset(ui, node) or false
    node.has_tags = markup and type(label) == 'string' and label:find('[', 1, true)
    node.typeset, node.text_font, node.edition = label, node.font, ui._edition
  end
  return node
end

---Makes a node the innermost container.
---@param ui UiState
---@param node UiNode
---@return UiNode node
function nodes.open(ui, node)
  node.depth = ui._open and ui._open.depth + 1 or 0
  node.outer, node.count, node.first = ui._open, 0, 1
  if node.depth > MOST_NESTING then
    mistakes.raise(node.kind.caller .. ': containers are 64 deep; each needs its ui_close')
  end
  if node.floats then node.floats.count = 0 end
  ui._open = node
  return node
end

---@param ui UiState
---@return UiNode closed
function nodes.close(ui)
  local node = ui._open --[[@as UiNode]]
  nodes.trim(node)
  if node.floats then nodes.trim(node.floats) end
  ui._open, ui._last = node.outer, node
  return node
end

return nodes
