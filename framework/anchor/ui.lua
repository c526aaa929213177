-- An immediate-mode interface: a game declares its widgets in every update, and each call tells what
-- the player did. The work is done in ui/, which is loaded when a game first needs it.
--
--     ui_begin(ui, dt)
--     if ui_button(ui, 'Play') then start() end
--     ui_end(ui)
local require = require

---@class Ui
---@field theme UiTheme The game may change it at any time.
---@field has_pointer boolean The mouse or finger is on the interface, or was pressed there.
---@field back boolean The player wants to leave, and no dialog, field or drag has used that.
---@field typing boolean A field or a binding is taking the keys.
---@field dragged? any What the player is dragging, as given to `ui_drag`.

---@alias UiColor AnyColor|string A colour, or the name of one in the theme's `colors`.

---What a style leaves out comes from the usual style of the widget.
---@class UiStyle
---@field font? Font
---@field color? UiColor Of the text.
---@field fill? UiColor|false
---@field border? UiColor|false
---@field shadow? UiColor|false
---@field radius? number
---@field padding_x? number
---@field padding_y? number
---@field image? Image|AsepriteSlice|false A nine-slice, in place of the fill, the border and the shadow.
---@field border_size? integer|integer[] Of the nine-slice.
---@field tint? UiColor Of the nine-slice.
---@field hot? UiStyle What differs under the pointer or with the focus.
---@field held? UiStyle
---@field selected? UiStyle
---@field disabled? UiStyle

---Any other key is a style: `label`, `title`, `button`, `tab`, `setting`, `bar`, `card`, `panel`,
---`dialog`, `tooltip`, or one of the game's own.
---@class UiTheme
---@field font? Font The default sizes follow its height.
---@field rtl? boolean Mirrors everything, for a language that is read from the right.
---@field colors? table<string, AnyColor> For styles and for markup.
---@field icons? table<string, Image|Animation> For markup. Default: `images`.
---@field gap? number Between the contents of a container.
---@field margin? number Around the screen.
---@field control_width? number Of a slider, a choice or a field, beside its label.
---@field tooltip_width? number
---@field tooltip_delay? number
---@field spring? {frequency?: number, bounce?: number, swell?: number} How widgets swell, in pixels.
---@field sounds? table<string, Sound> For move, choose, change, refuse, back, grab and drop.
---@field controls? table<string, string> What a binding shows for a control, such as `lshift`.
---@field words? table<string, string> For press, none, shift, space, erase, done and keys.
---@field [string] any

---They are read during the call, so one table can be changed and used again.
---@class UiOptions
---@field id? any Stands for the label in telling the widget from others.
---@field width? number
---@field height? number
---@field grow? boolean Takes a share of the room that is left. With `anchor`, all of the container.
---@field anchor? string Leaves the flow for a place in its container, such as 'top_left', 'top' or 'center'.
---@field x? number From its anchor.
---@field y? number
---@field align? TextAlign Of its text, or of its contents.
---@field gap? number
---@field padding? number
---@field rtl? boolean In place of the theme's, for it and its contents.
---@field style? UiStyle|string
---@field font? Font
---@field color? UiColor Of its text, a bar's filling or an image.
---@field markup? boolean Whether the label is markup. By default only that of `ui_label` is.
---@field values? table<string, string|number> For `{name}` in its markup and its tooltip.
---@field tooltip? string Markup.
---@field disabled? boolean
---@field selected? boolean
---@field default? boolean It has the focus when its screen appears.
---@field focusable? boolean If false, keys and gamepad pass over it and its contents.
---@field shortcut? string An action that chooses it.
---@field adjusts? boolean A widget of the game's own takes left and right, as its `nudge`.
---@field min? number Of a slider (0).
---@field max? number Of a slider or a bar (1), or the most characters in a field (200).
---@field step? number Of a slider: a twentieth of its range, and whole if that is whole and 5 or more.
---@field format? string For `string.format`, to show a slider's value. '' shows none.
---@field hint? string Shows in an empty field.
---@field scale? number Of an image.
---@field columns? integer Of a list.
---@field show? integer A list scrolls to this row whenever it changes.

---A widget, as it was last laid out.
---@class UiWidget
---@field x number Its top left.
---@field y number
---@field w number
---@field h number
---@field value any
---@field hovered boolean
---@field focused boolean
---@field held boolean The mouse or a finger holds it down.
---@field chosen boolean It was clicked, tapped or accepted in this update.
---@field nudge integer -1 or 1 in an update in which the player adjusts it, and else 0.
---@field disabled boolean
---@field rtl boolean
---@field spring number Jumps when it is touched, and swings back to 0.

---@param name string
---@return table
local function part(name)
  return setmetatable({}, {
    __index = function(known, key)
      known[key] = require('anchor.ui.' .. name)[key]
      return known[key]
    end,
  })
end

local cycle, widgets, settings = part('cycle'), part('widgets'), part('settings')
local field, paint = part('field'), part('paint')

---Makes an interface, and binds the usual controls to those `menu_` actions that have none yet.
---@param theme? UiTheme What is to differ from the default.
---@return Ui
function ui_new(theme) return cycle.new(theme) end

---Reads the player's input. Call it in `update`, before the widgets. The first update after a break
---ignores input, so the press that opens a screen does not act on it.
---@param ui Ui
---@param dt number
function ui_begin(ui, dt) cycle.begin(ui, dt) end

---Lays out the widgets that were declared since `ui_begin`.
---@param ui Ui
function ui_end(ui) cycle.finish(ui) end

---Draws what the latest update declared. Draw it outside the camera, where the mouse's coordinates hold.
---@param layer AnyLayer
---@param ui Ui
function layer_ui(layer, ui) paint.all(layer, ui) end

---Shows rich text, wrapped to the room that there is.
---@param ui Ui
---@param markup string|RichText A text from `text_new` is shown as it is.
---@param options? UiOptions
function ui_label(ui, markup, options) widgets.label(ui, markup, options) end

---Shows a picture.
---@param ui Ui
---@param sprite Image|Animation|AsepriteSlice
---@param options? UiOptions
function ui_image(ui, sprite, options) widgets.image(ui, sprite, options) end

---Shows a bar that is filled from 0 to `options.max`, or 1.
---@param ui Ui
---@param label? string
---@param value number
---@param options? UiOptions
function ui_bar(ui, label, value, options) widgets.bar(ui, label, value, options) end

---Declares a button.
---@param ui Ui
---@param label string
---@param options? UiOptions
---@return boolean chosen True in the update in which it is clicked, tapped or accepted.
function ui_button(ui, label, options) return widgets.button(ui, label, options) end

---Declares a switch.
---@param ui Ui
---@param label? string
---@param on? boolean
---@param options? UiOptions
---@return boolean on
---@return boolean changed
function ui_switch(ui, label, on, options) return settings.switch(ui, label, on, options) end

---Declares a slider, from `options.min` to `options.max`, or 0 to 1.
---@param ui Ui
---@param label? string
---@param value number
---@param options? UiOptions
---@return number value
---@return boolean changed
function ui_slider(ui, label, value, options) return settings.slider(ui, label, value, options) end

---Declares a choice among names, which shows one at a time.
---@param ui Ui
---@param label? string
---@param index integer
---@param names string[]
---@param options? UiOptions
---@return integer index
---@return boolean changed
function ui_choice(ui, label, index, names, options)
  return settings.choice(ui, label, index, names, options)
end

---Declares a row of tabs.
---@param ui Ui
---@param index integer
---@param names string[]
---@param options? UiOptions
---@return integer index
---@return boolean changed
function ui_tabs(ui, index, names, options) return settings.tabs(ui, index, names, options) end

---Declares a field for a line of text. With a gamepad it opens keys on the screen.
---@param ui Ui
---@param label? string
---@param text string
---@param options? UiOptions
---@return string text
---@return boolean entered The player has just confirmed it.
function ui_field(ui, label, text, options) return field.declare(ui, label, text, options) end

---Shows an action's controls. Choosing it waits for a new one.
---@param ui Ui
---@param label string
---@param action string
---@param options? UiOptions
---@return boolean changed
function ui_binding(ui, label, action, options) return settings.binding(ui, label, action, options) end

---Declares a widget of the game's own, as large as its options say.
---@param ui Ui
---@param label? string For tests. It is not drawn.
---@param value any Becomes the widget's `value`.
---@param draw fun(layer: AnyLayer, widget: UiWidget) `layer_ui` calls it.
---@param options? UiOptions
---@return UiWidget
function ui_widget(ui, label, value, draw, options)
  return widgets.own(ui, label, value, draw, options)
end

---Leaves a space in a row or a column.
---@param ui Ui
---@param size? number By default, all the room that is left.
function ui_space(ui, size) widgets.space(ui, size) end

---Opens a column, until `ui_close`.
---@param ui Ui
---@param options? UiOptions
function ui_column(ui, options) widgets.container(ui, 'column', options) end

---Opens a row, until `ui_close`.
---@param ui Ui
---@param options? UiOptions
function ui_row(ui, options) widgets.container(ui, 'row', options) end

---Opens a column with a background, until `ui_close`.
---@param ui Ui
---@param options? UiOptions
function ui_panel(ui, options) widgets.container(ui, 'panel', options) end

---Opens a grid with cells of one size, until `ui_close`.
---@param ui Ui
---@param columns integer
---@param options? UiOptions
function ui_grid(ui, columns, options) widgets.grid(ui, columns, options) end

---Opens a list with rows of one height, until `ui_close`. Declare one widget or container for each
---number from `first` to `last`.
---@param ui Ui
---@param count integer
---@param options? UiOptions
---@return integer first
---@return integer last
function ui_list(ui, count, options) return widgets.list(ui, count, options) end

---Opens a column that acts as a button, until `ui_close`.
---@param ui Ui
---@param label? string For tests. It is not drawn.
---@param options? UiOptions
---@return boolean chosen
function ui_card(ui, label, options) return widgets.card(ui, label, options) end

---Opens a panel over all else, which alone takes input, until `ui_close`.
---Beware: it needs its `ui_close` whatever it returns.
---@param ui Ui
---@param title? string
---@param options? UiOptions
---@return boolean dismissed The player went back, or clicked outside.
function ui_dialog(ui, title, options) return widgets.dialog(ui, title, options) end

---Opens the latest widget's tooltip if that is to show, until `ui_close`.
---Beware: call `ui_close` only if it returns true.
---@param ui Ui
---@param options? UiOptions
---@return boolean open
function ui_tooltip(ui, options) return widgets.tooltip(ui, options) end

---Closes the innermost container, which then counts as the latest widget.
---@param ui Ui
function ui_close(ui) widgets.close(ui) end

---Lets the player drag the latest widget.
---@param ui Ui
---@param payload any What `ui.dragged` and `ui_drop` then give.
function ui_drag(ui, payload) widgets.drag(ui, payload) end

---Lets the player drop `ui.dragged` on the latest widget.
---@param ui Ui
---@return any payload Nil, except in the update in which it is dropped.
function ui_drop(ui) return widgets.drop(ui) end

---Gives the focus to the latest widget, and scrolls it into view.
---@param ui Ui
function ui_focus(ui) widgets.focus(ui) end

---Gives the latest widget.
---@param ui Ui
---@return UiWidget
function ui_last(ui) return widgets.last(ui) end

-- For ui/. By the time that it is loaded, a game may have taken these names for itself.
return {
  text_new = text_new,
  layer_rich_text = layer_rich_text,
  layer_clip_push = layer_clip_push,
  layer_clip_pop = layer_clip_pop,
  layer_get_size = layer_get_size,
}
