local host = require('host')
local intercept = require('intercept')

---@type Rule
local rule = { name = 'never-rendered' }

function rule.observe(observer)
  local made_at = {}
  intercept.global('layer_create', function(layer_create)
    return function(...)
      local layer, name = layer_create(...), tostring((...))
      made_at[name] = made_at[name] or intercept.site()
      return layer
    end
  end)

  observer.at_end(function()
    local had_its_chance = engine_get_frame() > 0 and not host.failure()
    for _, layer in ipairs(host.layer_states()) do
      if layer.rendered then
        observer.facts[layer.name] = true
      elseif layer.drawn and had_its_chance then
        observer.note(made_at[layer.name] or 'main.lua:1', { layer = layer.name }, layer.name)
      end
    end
  end)
end

function rule.judge(trial)
  for _, sign in ipairs(trial.signs) do
    if not trial.facts[sign.layer] then
      trial.report(sign, {
        message = ("the layer '%s' is drawn on but never rendered, so it shows nothing"):format(
          sign.layer
        ),
        cure = 'call layer_render for it in draw, after the last thing is drawn on it',
      })
    end
  end
end

return rule
