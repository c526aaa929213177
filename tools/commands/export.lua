-- anchor export
local command = require('command')
local contents = require('export.contents')
local host = require('host')
local json = require('json')
local output = require('export.output')
local review = require('export.review')
local runtime = require('export.runtime')
local steam = require('export.steam')
local targets = require('export.targets')
local trial = require('export.trial')

local MOST_FILES_SHOWN = 20

---@class SizedFile
---@field path string
---@field size integer

---@class ExportResult
---@field target string
---@field packed SizedFile[]
---@field written SizedFile[]
---@field notes string[]

---@param paths string[]
---@param prefix string
---@return SizedFile[]
local function measure(paths, prefix)
  local files = {}
  for i, path in ipairs(paths) do
    files[i] = { path = prefix .. path, size = select(2, host.look(prefix .. path)) }
  end
  return files
end

---@param size integer
---@param what string
local function print_size(size, what)
  local amount = size < 1e3 and size .. '  B'
    or size < 1e6 and ('%.1f kB'):format(size / 1e3)
    or ('%.2f MB'):format(size / 1e6)
  print(('%11s  %s'):format(amount, what))
end

---Shows the largest files first, since those are the ones that get in by mistake.
---@param files SizedFile[]
local function print_packed(files)
  table.sort(
    files,
    function(a, b) return a.size > b.size or a.size == b.size and a.path < b.path end
  )
  print(('Packed %d file%s:'):format(#files, #files == 1 and '' or 's'))
  local total, shown = 0, 0
  for i, file in ipairs(files) do
    total = total + file.size
    if i <= MOST_FILES_SHOWN then
      print_size(file.size, file.path)
      shown = total
    end
  end
  if #files > MOST_FILES_SHOWN then
    print_size(
      total - shown,
      ('%d smaller ones (--json lists all)'):format(#files - MOST_FILES_SHOWN)
    )
  end
  print_size(total, 'in all, before compression')
end

---@param result ExportResult
local function print_result(result)
  print_packed(result.packed)
  print(('Wrote for %s:'):format(result.target))
  for _, file in ipairs(result.written) do
    print_size(file.size, file.path)
  end
  for _, note in ipairs(result.notes) do
    print('Note: ' .. note .. '.')
  end
end

---@param invocation Invocation
---@return integer
local function run(invocation)
  local flags = invocation.flags --[[@as table<string, string>]]
  local target = flags.target
  if not targets[target] then command.refuse('choose --target=linux, windows or web') end
  local engine = runtime.find(target)
  local out = flags.out and host.absolute(flags.out)
  local steam_library = flags.steam and steam.read(flags.steam, target)
  command.enter_game(invocation.operands[1])
  local folder = (out or host.absolute('dist/' .. target)):gsub('(.)/+$', '%1')

  local selection = contents.select()
  local paths, entries = selection.paths, { host.name_entry() }
  contents.vet(paths)
  for i, path in ipairs(paths) do
    entries[i + 1] = { name = path, path = path }
  end
  local name = entries[1].contents --[[@as string]]
  local draft <close> = output.draft(folder)
  local export =
    { name = name, folder = draft.folder, entries = entries, runtime = engine.files, notes = {} }
  local config = (flags['no-trial'] or targets[target].needs_config) and trial.read_config()
  local packed = targets[target].pack(export, config)
  local findings = flags['no-trial'] and config or trial.play(packed)
  local notes = review.notes(selection, findings, target)
  table.insert(notes, engine.note)
  if not steam_library then notes[#notes + 1] = steam.reminder(target) end
  local written = targets[target].finish(export, findings)
  if steam_library then steam.copy(steam_library, draft.folder, written) end
  if targets[target].wrap then targets[target].wrap(export, written) end
  output.publish(draft, written)
  table.move(export.notes, 1, #export.notes, #notes + 1, notes)

  local result = {
    target = target,
    packed = measure(paths, ''),
    written = measure(written, folder .. '/'),
    notes = notes,
  }
  if flags.json then
    print(json.encode(result))
  else
    print_result(result)
  end
  return 0
end

---@type Command
return {
  usage = 'anchor export [GAME] --target=linux|windows|web [flags]',
  about = 'Packs the game for players, without its tests, recordings, backups, hidden files, dist/\n'
    .. 'and what .anchorignore names. Status 1 if it does not compile, if it starts from its folder\n'
    .. 'but not once packed, or if the runtime is missing.',
  flags = {
    { name = 'target', value = 'NAME', help = 'linux, windows or web' },
    { name = 'out', value = 'DIR', help = 'where to put it (default: GAME/dist/NAME)' },
    {
      name = 'steam',
      value = 'PATH',
      help = "copy Steam's library from there, such as from the SDK",
    },
    { name = 'no-trial', help = 'do not play the packed game to see that it starts' },
  },
  run = run,
}
