-- The rules of `anchor check`. Each has two halves: one watches a run from inside its process and
-- notes signs, and one weighs the signs of all runs against the game's source.

---@class Rule
---@field name string
---@field needs_framework? boolean Skipped for a game with an anchor/ folder of its own.
---@field observe? fun(observer: Observer) Runs before main.lua.
---@field judge? fun(trial: Trial)

---@class Sign: Place Something suspicious, with whatever else its rule noted.
---@field step integer
---@field run Run
---@field [string] any

---@type Rule[]
return {
  require('check.rules.syntax'),
  require('check.rules.error'),
  require('check.rules.warning'),
  require('check.rules.unknown_global'),
  require('check.rules.unknown_field'),
  require('check.rules.nan_position'),
  require('check.rules.nondeterminism'),
  require('check.rules.dead_reference'),
  require('check.rules.leaked_collider'),
  require('check.rules.undrained_kill'),
  require('check.rules.dead_in_list'),
  require('check.rules.never_updated'),
  require('check.rules.unbalanced_push'),
  require('check.rules.never_rendered'),
  require('check.rules.never_shown'),
  require('check.rules.idle_events'),
  require('check.rules.text_overflow'),
  require('check.rules.unreachable_widget'),
  require('check.rules.missing_string'),
  require('check.rules.missing_glyph'),
  -- These note what the game replaces, so they come after the rules that wrap things themselves.
  require('check.rules.wrong_call'),
  require('check.rules.replaced_global'),
}
