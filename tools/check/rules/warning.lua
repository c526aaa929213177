local host = require('host')

---@type Rule
local rule = { name = 'warning' }

function rule.observe(observer)
  local seen = 0
  local function look()
    local warnings = host.warnings()
    for index = seen + 1, #warnings do
      local site, text = warnings[index]:match('^(.-%.lua:%d+): (.*)')
      text = text or warnings[index]
      observer.note(site or 'main.lua:1', { text = text }, text)
    end
    seen = #warnings
  end
  observer.every(2, look)
  observer.at_end(look)
end

function rule.judge(trial)
  for _, sign in ipairs(trial.signs) do
    trial.report(sign, { message = sign.text })
  end
end

return rule
