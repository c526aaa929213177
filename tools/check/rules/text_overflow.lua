-- Text that is cut off by its own widget, or whose widget sticks out of a container or the screen.
local watch_screens = require('check.screens')

---@type Rule
local rule = { name = 'text-overflow', needs_framework = true }

---@param node table
---@return number pixels
local function excess_within(node)
  local text = node.shown
  local wide = node.kind.wraps and text.width - node.w or node.natural_w - node.w - 2 * node.pad_x
  return math.max(wide, text and text.height - node.h or 0)
end

---@param node table
---@param screen table
---@return number pixels
---@return string? box
local function excess_around(node, screen)
  local box, is_scrolled, is_anchored = node.parent, false, node.options.anchor
  while box do
    is_scrolled = is_scrolled or box.range > 0
    local wide = math.max(box.x - node.x, node.x + node.w - box.x - box.w)
    local high = is_scrolled and 0 or math.max(box.y - node.y, node.y + node.h - box.y - box.h)
    -- What is anchored may be meant to overlap an edge, and only a background has edges to see.
    local has_edges = box == screen or box.kind.style ~= 'label' and not is_anchored
    if has_edges and math.max(wide, high) >= 1 then
      return math.max(wide, high), box == screen and 'the screen' or 'its ' .. box.kind.name
    end
    box, is_anchored = box.parent, is_anchored or box.options.anchor
  end
  return 0, nil
end

function rule.observe(observer)
  watch_screens(observer, function(ui)
    local faults = {}
    local function judge(node)
      if node.shown or node.note then
        local pixels, box = excess_within(node), nil
        if pixels < 1 then
          pixels, box = excess_around(node, ui._screen)
        end
        if pixels >= 1 then faults[node] = { pixels = math.ceil(pixels), box = box } end
      end
    end
    local function judge_all(brood)
      for _, node in ipairs(brood) do
        judge(node)
        judge_all(node)
        judge_all(node.floats or {})
      end
    end
    judge_all(ui._screen.floats)
    judge_all(ui._dialogs)
    judge_all(ui._tips)
    return faults
  end)
end

function rule.judge(trial)
  for _, sign in ipairs(trial.signs) do
    local wording = sign.box and '%s sticks out of ' .. sign.box .. ' by %d pixels'
      or 'the text of %s overflows it by %d pixels'
    trial.report(sign, {
      message = wording:format(sign.name, sign.pixels),
      cure = 'shorten the text, or take a fixed width or height off the widget or its container',
    })
  end
end

return rule
