-- The object tree of Anchor 1, for games that were written on it. `require('anchor.v1')(config)`
-- starts a game as `require('anchor')(config)` does, and all of the ordinary framework stays usable.
local start = require('anchor')
require('anchor.v1.object')
require('anchor.v1.adapters')
local root = require('anchor.v1.root')
local run_tree = require('anchor.v1.loop')

---Anchor 1 only: updates the whole tree under `an`, then removes what is dead. A game may wrap it,
---to run code of its own before or after.
function update()
  sync_engine_globals()
  root.mirror_globals()
  root.advance_time()
  run_tree()
end

---@param config? Config
return function(config)
  start(config)
  root.mirror_globals()
end
