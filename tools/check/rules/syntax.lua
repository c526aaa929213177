---@type Rule
local rule = { name = 'syntax' }

function rule.judge(trial)
  for _, file in ipairs(trial.sources.files) do
    if file.problem then
      local line, message = file.problem:match('^.-%.lua:(%d+): (.*)')
      trial.report({ file = file.path, line = tonumber(line) or 1 }, {
        message = message or file.problem,
      })
    end
  end
end

return rule
