-- All that the engine and its tools know of the framework's tables, beyond the fields that the
-- reference declares. The engine runs this file before any game, so it requires nothing, and a game
-- with a framework of its own is read by the same names.
local ipairs, setmetatable = ipairs, setmetatable

---@class SchemaKind A kind of state table, which `KIND_new` makes and other `KIND_x` functions take.
---@field noun string
---@field mark? string A field by which such a table is known.
---@field source? string Where to get one, as an error words it.
---@field has_work? fun(state: table): boolean Whether it is waiting for `KIND_update`.

---@param springs table
---@return boolean
local function springs_are_moving(springs)
  for _, name in ipairs(springs._names) do
    local spring = springs[name]
    if spring and (spring.x ~= spring.target_x or spring.v ~= 0) then return true end
  end
  return false
end

---@class Schema
local schema = {
  entity = {
    registry = 'entities', -- The global that holds them by id.
    id = 'id',
    kill = 'kill',
    queued = '_dying',
    dead = '_dead',
    collider = 'collider',
  },
  collider = { body = 'body', owner = 'owner', wander_angle = 'wander_r' },

  ---@type table<string, SchemaKind>
  kinds = {
    animation = {
      mark = 'loop_mode',
      noun = 'animation',
      source = 'an animation from animation_new',
      has_work = function(animation) return animation.playing and not animation.dead end,
    },
    camera = {
      mark = 'follow_lerp',
      noun = 'camera',
      source = 'a camera from camera_new',
      has_work = function(camera) return (camera.follow_target or camera.follow_target_id) ~= nil end,
    },
    crowd = { mark = 'wander_jitter', noun = 'crowd', source = 'a crowd from crowd_new' },
    hit_stop = { mark = 'time_left', noun = 'hit-stop', source = 'a hit-stop from hit_stop_new' },
    layer = { mark = 'parallax_x', noun = 'layer', source = 'a layer from layer_new' },
    menu = { mark = 'items', noun = 'menu', source = 'a menu from menu_new' },
    nav = { mark = '_grid', noun = 'nav', source = 'a nav from nav_new or nav_from_map' },
    particles = {
      noun = 'particle system',
      has_work = function(particles) return particles.count > 0 end,
    },
    shake = { mark = 'trauma_instances', noun = 'shake', source = 'a shake, such as camera.shake' },
    spring = {
      mark = '_names',
      noun = 'spring',
      source = 'springs from spring_new',
      has_work = springs_are_moving,
    },
    strings = { mark = '_books', noun = 'string table', source = 'strings from strings_load' },
    text = {
      mark = '_runs',
      noun = 'text',
      source = 'a text from text_new',
      has_work = function(text) return not text.done end,
    },
    tilemap = {
      mark = 'named_layers',
      noun = 'map',
      source = 'a map from tilemap_load or tilemap_new',
    },
    timer = {
      mark = 'places',
      noun = 'timer',
      source = 'a timer from timer_new',
      has_work = function(timer) return timer.entries[1] ~= nil end,
    },
    touch_controls = {
      mark = 'touch_shown',
      noun = 'set of touch controls',
      source = 'controls from touch_controls_new',
    },
    ui = { mark = '_widgets', noun = 'interface', source = 'an interface from ui_new' },
  },

  tween_file = 'anchor/timer_modes.lua', -- Where a tween's fields are written.

  ---Pairs of fields by which the framework's own tables are known. A replay does not compare those,
  ---so that we can change how they work.
  -- stylua: ignore
  private_marks = {
    'needs_sweep', 'entries', '_names', '_names', 'follow_lerp', 'shake',
    'trauma_instances', 'push_used', 'loop_mode', 'spritesheet', 'row_height', 'selected_color',
    'body_type', 'shape_type', 'parallax_x', 'handle', 'named_layers', 'handle', 'ascent', 'filter',
    '_books', '_book',
    'touch_shown', 'controls',
    '_widgets', 'theme', 'nudge', 'need_w',
  },

  ---Each camera with the frame in which it was last attached, or -1, for the overlay to choose from.
  ---@type table<Camera, integer>
  cameras = setmetatable({}, { __mode = 'k' }),
}

return schema
