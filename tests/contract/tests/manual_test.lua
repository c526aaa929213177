-- Follows the README and the tutorial block by block, and checks the manual's links.
local shell = dofile('../support/shell.lua')
test_options({ headless = true, timeout = 240 })

-- Stands in for `anchor` on the path. Where a reader would play, it plays a second offscreen.
local WRAPPER = [[#!/bin/sh
case "$*" in
  new*|test*|check*|export*|*--steps*|*--console*) exec %s "$@" ;;
  *) exec %s "$@" --steps=120 ;;
esac
]]

local function as_on_windows(block)
  local function start(path) return '\n' .. shell.start_export(path .. '.exe') end
  return (block:gsub('%-%-target=linux', '--target=windows'):gsub('\n(%.%./dist/%w+)', start))
end

local function run_commands(reader, block)
  if shell.system == 'windows' then block = as_on_windows(block) end
  for line in block:gmatch('[^\n]+') do
    local target = line:match('^make (%S+)') -- These would run this very test.
    local command = target and ('make -n -C %s %s'):format(shell.quote(shell.root), target) or line
    local example = line:match('^make && build/anchor (%S+)')
    if example then command = 'anchor ' .. shell.quote(shell.root .. '/' .. example) end
    local setting = ('cd %s; PATH=%s:$PATH; '):format(
      shell.quote(reader.folder),
      shell.quote(reader.bin)
    )
    local run = shell.run(setting .. command)
    assert(run.status == (line:find('# fails') and 1 or 0), line .. '\n' .. run.out .. run.err)
    reader.folder = reader.folder .. (line:match('^cd (%S+)') and '/' .. line:sub(4) or '')
  end
end

local function write_file(reader, block)
  shell.write(reader.folder .. '/' .. assert(block:match('^%-%- (%S+)\n')), block)
end

local function edit_file(reader, block)
  local name, hunks = block:match('^%-%-%- (%S+)\n(.*)')
  local path = reader.folder .. '/' .. name
  local text = assert(shell.read(path))
  for hunk in (hunks .. '@@\n'):gmatch('(.-)@@\n') do
    local function side(marks)
      return (
        hunk:gsub(
          '(.)(.-\n)',
          function(mark, rest) return marks:find(mark, 1, true) and rest or '' end
        )
      )
    end
    local first, last = text:find(side(' -'), 1, true)
    assert(first, ('%s does not have:\n%s'):format(name, side(' -')))
    text = text:sub(1, first - 1) .. side(' +') .. text:sub(last + 1)
  end
  shell.write(path, text)
end

for _, page in ipairs({ 'README.md', 'docs/tutorial.md' }) do
  test('every code block of ' .. page .. ' works', function()
    local executable = shell.quote(shell.executable)
    local reader = {
      folder = shell.game(),
      bin = shell.game({ anchor = WRAPPER:format(executable, executable) }),
    }
    shell.run('chmod +x ' .. shell.quote(reader.bin .. '/anchor'))
    local blocks = 0
    for language, block in shell.read(shell.root .. '/' .. page):gmatch('\n```(%a+)\n(.-\n)```') do
      assert(({ sh = run_commands, lua = write_file, diff = edit_file })[language])(reader, block)
      blocks = blocks + 1
    end
    assert(blocks >= 4)
  end)
end

test('every link in the manual leads to a file', function(t)
  local broken = {}
  for page in shell.run('ls ../../README.md ../../docs/*.md').out:gmatch('[^\n]+') do
    for target in shell.read(page):gmatch('%]%(([%w_./-]+)[#)]') do
      local file <close> = io.open(page:match('.*/') .. target)
      if not file then table.insert(broken, page .. ': ' .. target) end
    end
  end
  t.equal(table.concat(broken, '\n'), '')
end)
