-- Crowds: settings by which one call steers a whole array of entities, with or without bodies.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local native = require('anchor.native.crowd')

local ipairs = ipairs

crowd_update = native.crowd_update

---The weights scale the forces of the `steering_` methods, and 0 turns one off.
---@class CrowdOptions
---@field goal_x? number A member's own `goal_x` and `goal_y` come first.
---@field goal_y? number
---@field field? FlowField Leads the way wherever it has an angle, in place of the crowd's goal.
---@field max_speed? number Pixels a second, for a member that has none of its own. Default 100.
---@field max_force? number Of each force, and of their sum. Default 1000.
---@field seek? number The weight of the goal. Below 0 they flee from it. Default 1.
---@field arrive_radius? number Within this of the goal they slow down. Default 0.
---@field separate? number A weight. Above `seek`, it keeps them from piling up. Default 2.
---@field align? number A weight. Default 0.
---@field cohesion? number A weight. Default 0.
---@field radius? number Those three heed the members that are closer than this. Default 16.
---@field falloff? number How much more the nearest count in `separate` than the farthest. Default 16.
---@field wander? number A weight. Default 0.
---@field wander_distance? number Default 64.
---@field wander_radius? number Default 32.
---@field wander_jitter? number Radians a second. Default 16.
---@field mass? number Of a member with no dynamic body: about the seconds that it takes to react.
---Default 0.1.
---@field damping? number Slows such a member, as a body's linear damping does. Default 0.
---@field moves? boolean If false, a member with no collider only gets its `vx` and `vy`. Default true.

---The game sets any option whenever it likes.
---@class Crowd: CrowdOptions

-- stylua: ignore
local OPTIONS = {
  'goal_x', 'goal_y', 'field', 'max_speed', 'max_force', 'seek', 'arrive_radius',
  'separate', 'align', 'cohesion', 'radius', 'falloff',
  'wander', 'wander_distance', 'wander_radius', 'wander_jitter', 'mass', 'damping', 'moves',
}

---Makes a crowd. By default its members head for the goal, once there is one, and keep apart.
---@param options? CrowdOptions
---@return Crowd
function crowd_new(options)
  -- stylua: ignore
  local crowd = {
    max_speed = 100, max_force = 1000, seek = 1, arrive_radius = 0,
    separate = 2, align = 0, cohesion = 0, radius = 16, falloff = 16,
    wander = 0, wander_distance = 64, wander_radius = 32, wander_jitter = 16,
    mass = 0.1, damping = 0, moves = true,
  }
  options = expect.options('crowd_new', options, 'crowd option', OPTIONS)
  for _, name in ipairs(OPTIONS) do
    if options[name] ~= nil then crowd[name] = options[name] end
  end
  local valid, cause = mistakes.try(native.check, crowd)
  if not valid then mistakes.raise('crowd_new: ' .. cause) end
  return crowd
end
