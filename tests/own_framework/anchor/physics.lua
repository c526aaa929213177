local create_body, get_collision_begin = physics_create_body, physics_get_collision_begin
local owners = {}

physics_init()

function physics_create_body(thing, body_type)
  physics_register_tag(thing.tag)
  thing.body = create_body(body_type, thing.x, thing.y)
  physics_add_box(thing.body, thing.tag, thing.w, thing.h)
  owners[thing.body] = thing
  return thing
end

-- Gives the things of the first tag that have just touched one of the second.
function physics_get_collision_begin(tag, other_tag)
  local things = {}
  for i, event in ipairs(get_collision_begin(tag, other_tag)) do
    things[i] = owners[event.tag_a == tag and event.body_a or event.body_b]
  end
  return things
end
