-- For the rules about the interface: looks at each screen that stays up, and knows the line that
-- declared each widget.
local intercept = require('intercept')
local widgets = require('shown_widgets')

local STEPS_BETWEEN_LOOKS = 6

---@param observer Observer
---@param look fun(ui: table): table<table, table> Gives the details of a fault for each node with one.
return function(observer, look)
  intercept.modules(function(path, run)
    local module = run()
    if path == 'anchor/ui/node.lua' and type(module) == 'table' then
      module.locate = intercept.site
    end
    return module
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
