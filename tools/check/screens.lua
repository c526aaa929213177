-- For the rules about the interface: looks at each screen that stays up, and knows the line that
-- declared each widget.
local intercept = require('intercept')
local widgets = require('widgets')

local STEPS_BETWEEN_LOOKS = 6

---@param observer Observer
---@param look fun(ui: table): table<table, table> Gives the details of a fault for each node with one.
return function(observer, look)
  intercept.global('ui_new', function(ui_new)
    return function(...)
      local ui = ui_new(...)
      ui._locate = intercept.site
      return ui
    end
  end)
  -- It takes two looks, as a widget may be passing through a bad place while it slides in.
  local suspects = {}
  observer.every(STEPS_BETWEEN_LOOKS, function()
    local before, count = suspects, 0
    suspects = {}
    for _, ui in ipairs(widgets.interfaces()) do
      for node, details in next, look(ui) do
        suspects[node] = ('%s %s'):format(node.x, node.y)
        details.name = widgets.name_of(node)
        if node.site and before[node] == suspects[node] then observer.note(node.site, details) end
      end
      count = count + 100 * #ui._widgets
    end
    return count
  end)
end
