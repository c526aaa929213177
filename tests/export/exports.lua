-- These need no release runtime: Linux falls back to this executable, and the web gets a stand-in.
-- Under Wine, the game is exported for Windows with the runtime beside anchor.exe.
local shell = dofile('../support/shell.lua')

local exports = { shell = shell }

function exports.export_with(runtimes, ...)
  return shell.run(
    ('ANCHOR_RUNTIMES=%s %s'):format(shell.quote(runtimes), shell.line('export', ...))
  )
end

function exports.line(game, ...)
  local setting = shell.system == 'linux' and 'ANCHOR_RUNTIMES=none ' or ''
  return setting .. shell.line('export', game, '--target=' .. shell.system, ...)
end

function exports.export(game, ...) return shell.run(exports.line(game, ...)) end

function exports.web_runtime()
  return shell.game({
    ['web/index.html'] = shell.read(shell.root .. '/engine/app/index.html'),
    ['web/anchor.js'] = 'script',
    ['web/anchor.wasm'] = 'code',
    ['web/licenses.txt'] = 'notices',
  })
end

function exports.export_web(game, out)
  return exports.export_with(exports.web_runtime(), game, '--target=web', '--out=' .. out)
end

function exports.zip_names(path)
  return shell.run('unzip -Z1 ' .. shell.quote(path)).out:gsub('\n', ' ')
end

function exports.executable_of(game)
  local ending = shell.system == 'windows' and '.exe' or ''
  return ('%s/dist/%s/%s%s'):format(game, shell.system, game:match('[^/]*$'), ending)
end

function exports.packed_names(game)
  local result = exports.export(game)
  assert(result.status == 0, result.err)
  return (exports.zip_names(exports.executable_of(game)):match('^%.anchor%-name (.*) $'))
end

function exports.empty_files(main, ...)
  local files = { ['main.lua'] = main }
  for _, name in ipairs({ ... }) do
    files[name] = ''
  end
  return files
end

return exports
