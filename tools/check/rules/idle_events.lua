local host = require('host')

---@type Rule
local rule = { name = 'idle-events' }

function rule.observe(observer)
  observer.at_end(function()
    for _, query in ipairs(host.failure() and {} or host.idle_event_queries()) do
      local call = ("physics_enable_%s('%s', '%s')"):format(query.rule, query.tag_a, query.tag_b)
      local details = { call = call, tag_a = query.tag_a, tag_b = query.tag_b, step = 0 }
      observer.note(query.file .. ':' .. query.line, details, call)
    end
  end)
end

function rule.judge(trial)
  for _, sign in ipairs(trial.signs) do
    local text = "these events of '%s' and '%s' can never happen, as the pair is not enabled"
    trial.report(
      sign,
      { message = text:format(sign.tag_a, sign.tag_b), cure = 'call ' .. sign.call }
    )
  end
end

return rule
