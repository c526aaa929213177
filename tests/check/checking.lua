-- Runs `anchor check` on a small game. A line that ends in `--! RULE` must be reported under that
-- rule, and no other line may be.
local shell = dofile('../support/shell.lua')

local checking = { shell = shell }

local PRELUDE = "require('anchor')({ width = 64, height = 64 }) function draw() end\n"

function checking.game(main, files)
  files = files or {}
  files['main.lua'] = PRELUDE .. main
  return shell.game(files), files
end

function checking.expect(t, main, files)
  local folder, texts = checking.game(main, files)
  local expected, found = {}, {}
  for path, text in pairs(texts) do
    local number = 0
    for line in text:gmatch('(.-)\n') do
      number = number + 1
      local rule = line:match('%-%-! (%S+)')
      if rule then expected[('%s:%d %s'):format(path, number, rule)] = true end
    end
  end
  local result = shell.anchor('check', folder, '--steps=1200', '--seeds=1')
  for place, rule in result.out:gmatch('([%w_/.]+:%d+): [^\n]* %[([%w-]+)%]\n') do
    found[place .. ' ' .. rule] = true
  end
  t.equal({ status = result.status, findings = found }, {
    status = next(expected) and 1 or 0,
    findings = expected,
  }, result.out .. result.err)
  return result.out, folder
end

return checking
