-- Rich text: markup that is laid out once, and drawn with `layer_rich_text`.
--
--     local line = text_new('Take [color=red]{n}[/color] [icon=heart]', font, { values = { n = 3 } })
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local native = require('anchor.native.text')
local read_markup = require('anchor.markup')
local type, ipairs, min, max, floor = type, ipairs, math.min, math.max, math.floor
local get_last_type = input_get_last_type

-- Sums of steps fall a hair short of whole characters.
local SLACK <const> = 1e-9

local TABLE_OPTIONS = { 'values', 'colors', 'icons', 'fonts', 'effects' }
local OPTIONS = {
  'width',
  'align',
  'line_height',
  'speed',
  'outline_width',
  'shadow_x',
  'shadow_y',
  table.unpack(TABLE_OPTIONS),
}

---What a game's own effect may change. Each update starts it afresh.
---@class TextCharacter
---@field index integer Its number in the text, from 1.
---@field x number An offset, 0 at first.
---@field y number
---@field r number It turns and scales about its middle.
---@field sx number
---@field sy number
---@field color? AnyColor In place of the one that it has.

---@class TextOptions
---@field width? number Lines wrap to this, and are aligned within it.
---@field align? TextAlign By default each paragraph is on the side that it is read from.
---@field line_height? number From one line to the next. By default each is as high as what is in it.
---@field values? table<string, string|number> For `{name}`. They are never read as markup.
---@field colors? table<string, AnyColor> For `[color=NAME]`. The default has a few such as `red`.
---@field icons? table<string, Image|Animation> For `[icon=NAME]` and `[control=ACTION]`. Default: `images`.
---@field fonts? table<string, AnyFont> For `[font=NAME]`. Default: `fonts`.
---@field effects? table<string, fun(character: TextCharacter, time: number, argument: any)> Tags of the game's own.
---@field speed? number Characters a second for the typewriter. By default all shows at once.
---@field outline_width? integer For `[outline]`, from 1 to 8. Default 1.
---@field shadow_x? number For `[shadow]`. Default 1.
---@field shadow_y? number Default 1.

---@class RichText
---@field width number Of its widest line.
---@field height number
---@field count integer Its characters. A letter with its marks is one, and so is an icon; a line end is none.
---@field shown integer How many of them are drawn. The game may set it.
---@field done boolean Whether all of it shows, and any last pause is over.
---@field time number Seconds of updates, which waves and effects follow.
---@field speed? number As in its options. The game may change it.
---@field _span number The width within which its lines are aligned.
---@field package _layout userdata
---@field _plain string Without tags.
---@field package _runs TextRun[]
---@field package _credit number Seconds that the typewriter has not used yet.
---@field package _run integer The run that the typewriter has come to.
---@field package _source? {markup: string, font: AnyFont, options: TextOptions, device: string} If it shows controls.
---@field package _character? TextCharacter If it has effects of the game's.

local expect_text = expect.state('text', 'text')

---@return string
local function device_in_use() return get_last_type() == 'gamepad' and 'gamepad' or 'keyboard' end

---@param text RichText
---@param markup string
---@param font AnyFont
---@param options TextOptions
local function lay_out(text, markup, font, options)
  local device = device_in_use()
  local plain, runs, has_controls = read_markup(markup, font, options, device)
  local ok, laid = mistakes.try(native.lay_out, plain, runs, options)
  if not ok then mistakes.raise('text_new: ' .. laid) end
  text._layout, text._runs, text._run, text._plain = laid.layout, runs, 1, plain
  text.width, text.height, text.count = laid.width, laid.height, laid.count
  text._span = math.max(options.width or 0, laid.width)
  text._source = has_controls
      and { markup = markup, font = font, options = options, device = device }
    or nil
  for _, run in ipairs(runs) do
    if run.effect then
      text._character = text._character or { index = 0, x = 0, y = 0, r = 0, sx = 1, sy = 1 }
    end
  end
end

---@param effect TextEffectUse
---@param character TextCharacter
---@param time number
local function apply(effect, character, time)
  if effect.outer then apply(effect.outer, character, time) end
  effect.apply(character, time, effect.argument)
end

---@param text RichText
local function run_effects(text)
  local c, runs = text._character, text._runs
  if not c then return end
  for i = 1, #runs - 1 do
    local effect = runs[i].effect
    for index = runs[i].first, effect and runs[i + 1].first - 1 or 0 do
      c.index, c.x, c.y, c.r, c.sx, c.sy, c.color = index, 0, 0, 0, 1, 1, nil
      apply(effect --[[@as TextEffectUse]], c, text.time)
      native.pose(text, index, c)
    end
  end
end

---The seconds that the character after the last shown takes, with the pauses before it.
---@param text RichText
---@param speed number
---@return number
local function cost_of_next(text, speed)
  local runs, number, at = text._runs, text.shown + 1, text._run
  if runs[at].first > number then at = 1 end -- The game has set it back.
  while runs[at + 1] and runs[at + 1].first <= number do
    at = at + 1
  end
  text._run = at
  local cost = number <= text.count and runs[at].pace / speed or 0
  while at > 0 and runs[at].first == number do
    cost, at = cost + (runs[at].pause or 0), at - 1
  end
  return cost
end

---@param text RichText
---@param dt number
---@return integer typed
local function type_on(text, dt)
  local speed = expect.non_negative('text_update', 'text.speed', text.speed)
  local before =
    floor(min(max(expect.number('text_update', 'text.shown', text.shown), 0), text.count))
  text.shown, text.done = before, text.done and before == text.count
  text._credit = speed > 0 and not text.done and text._credit + dt or 0
  while speed > 0 and not text.done do
    local cost = cost_of_next(text, speed)
    if text._credit < cost - SLACK then break end
    text._credit, text.done = text._credit - cost, text.shown == text.count
    text.shown = min(text.shown + 1, text.count)
  end
  return text.shown - before
end

---Lays out a text with tags such as `[color=red]..[/color]`, `[wave]..[/wave]` and `[icon=coin]`, and
---with `{name}` for values. Raises for bad markup, and shows the place.
---@param markup string
---@param font AnyFont
---@param options? TextOptions
---@return RichText
function text_new(markup, font, options)
  markup =
    expect.string('text_new', 'markup', type(markup) == 'number' and tostring(markup) or markup)
  if type(type(font) == 'table' and font.name or font) ~= 'string' then
    expect.fail('text_new', 'font', 'a font or its name (font_default() gives one)', font)
  end
  options = expect.options('text_new', options, 'text option', OPTIONS)
  for _, name in ipairs(TABLE_OPTIONS) do
    if options[name] ~= nil then expect.table('text_new', 'options.' .. name, options[name]) end
  end
  local speed = options.speed and expect.non_negative('text_new', 'options.speed', options.speed)
  local text = { time = 0, speed = speed, done = not speed, _credit = 0 } ---@type table
  lay_out(text, markup, font, options)
  text.shown = speed and 0 or text.count
  run_effects(text)
  return text
end

---Moves a text's waves, effects and typewriter on. One that shows controls is laid out again when
---the player changes between keyboard and gamepad.
---@param text RichText
---@param dt number
---@return integer typed How many characters have just appeared, to make a sound by.
function text_update(text, dt)
  expect_text('text_update', text)
  dt = expect.non_negative('text_update', 'dt', dt)
  text.time = text.time + dt
  local source = text._source
  if source and source.device ~= device_in_use() then
    local whole = text.shown == text.count
    lay_out(text, source.markup, source.font, source.options)
    if whole then text.shown = text.count end
  end
  run_effects(text)
  return text.speed and type_on(text, dt) or 0
end

---Shows all of a text that is being typed.
---@param text RichText
function text_skip(text)
  expect_text('text_skip', text)
  text.shown, text.done = text.count, true
end

---Gives the name of the innermost `[tag=NAME]` that shows at a point, as for a tooltip.
---@param text RichText
---@param x number From where the text is drawn.
---@param y number
---@return string?
function text_tag_at(text, x, y)
  expect_text('text_tag_at', text)
  local run = text._runs[native.run_at(
    text,
    expect.finite('text_tag_at', 'x', x),
    expect.finite('text_tag_at', 'y', y)
  )]
  return run and run.tag
end
