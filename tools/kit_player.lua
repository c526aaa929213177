-- The part of `t` that stands in for the player's fingers and system.
local drive = require('drive')
local host = require('host')

local raise = host.globals.package.loaded['anchor.native.mistakes'].raise

---@param is_right any
---@param usage string
local function need(is_right, usage)
  if not is_right then raise('the call is ' .. usage) end
end

---@return table
local function steam_record()
  local entries = host.steam_entries()
  if not entries then raise("t.steam: give the test the option steam = 'a player name'") end
  local record = { achievements = {}, stats = {}, presence = {} }
  for _, entry in ipairs(entries or {}) do
    if entry.text then
      record.presence[entry.key] = entry.text ~= '' and entry.text or nil
    elseif entry.is_stat then
      record.stats[entry.key] = entry.stored
    elseif entry.stored == 1 then
      table.insert(record.achievements, entry.key)
    end
  end
  return record
end

---@param t TestKit
return function(t)
  t.lift = function(id) host.inject_finger(id) end
  t.plug = function(pad, kind) host.inject_plug(pad or 1, kind or 'generic') end
  t.compose = function(text, cursor) host.inject_text('unfinished', text, cursor or #text) end
  t.cursor = function() return (host.cursor() or ''):match('^%S+ %S+ (.*)') end
  t.urls = host.opened_urls
  t.steam = steam_record

  t.touch = function(id, x, y)
    need(id and x and y, 't.touch(id, x, y)')
    host.inject_finger(id, x, y)
  end

  t.drop = function(kind, value)
    need(kind == 'file' or kind == 'text', "t.drop('file', path) or t.drop('text', text)")
    host.inject_text(kind, value)
  end

  t.close = function()
    host.inject_leaving(true)
    local is_running = drive.step()
    if host.failure() then error(host.failure().message, 0) end
    return not is_running
  end

  t.hide = function()
    host.inject_leaving(false)
    t.step()
  end

  t.layout = function(labels)
    need(type(labels) == 'table', "t.layout({ w = 'z' })")
    for key, label in pairs(labels) do
      host.pretend_key(key, label)
    end
  end

  t.displays = function(displays)
    local sides, usage = {}, 't.displays({ { width = 1280, height = 720 } })'
    need(type(displays) == 'table', usage)
    for i, display in ipairs(displays) do
      need(type(display) == 'table', usage)
      sides[2 * i - 1], sides[2 * i] = display.width or false, display.height or false
    end
    host.pretend_displays(table.unpack(sides))
  end
end
