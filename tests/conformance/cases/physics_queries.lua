-- Overlap queries, rays and geometry. Near misses stay clear of bounding boxes and collision margins.
require('anchor')({})
local check = require('check')
local show = check.show
physics_init()
physics_set_gravity(0, 0)
for _, tag in ipairs({ 'rock', 'crab', 'zone' }) do
  physics_register_tag(tag)
end
physics_enable_collision('rock', 'crab')
physics_enable_sensor('zone', 'crab')
local all = { 'rock', 'crab', 'zone' }

local function spawn(name, tag, kind, x, y, ...)
  local e = make_entity({ name = name })
  e.collider = collider(e, tag, kind, ...)
  e.collider:set_position(x, y)
  return e.collider
end

local function found(label, results)
  local names = {}
  for i, result in ipairs(results) do
    names[i] = (type(result) == 'table' and result or entities[physics_get_user_data(result)]).name
  end
  table.sort(names)
  show(label, names)
end

local function ray(label, hit)
  if not hit then return show(label, nil) end
  show(label, hit.entity.name, hit.point_x, hit.point_y)
  show('normal and fraction', hit.normal_x, hit.normal_y, hit.fraction)
end

check.trace(function()
  spawn('disc', 'crab', 'dynamic', 100, 100, 'circle', 20)
  local slab = spawn('slab', 'rock', 'static', 200, 100, 'box', 40, 80)
  spawn('gem', 'rock', 'static', 300, 100, 'box', 40, 40):set_angle(math.pi / 4)
  spawn('pill', 'crab', 'kinematic', 100, 220, 'capsule', 40, 10)
  spawn('mist', 'zone', 'static', 200, 220, 'circle', 30, { sensor = true })
  local twin = spawn('twin', 'crab', 'dynamic', 300, 220, 'circle', 10)
  twin:add_circle('crab', 10, { offset_x = 40 })
  check.steps(1)
  for _, p in ipairs({
    { 110, 110 },
    { 118, 118 },
    { 300, 76 },
    { 318, 82 },
    { 100, 247 },
    { 200, 220 },
    { 320, 220 },
  }) do
    found('point', query_entities_point(p[1], p[2], all))
  end
  found('circle', query_entities_circle(150, 100, 35, all))
  found('circle, short', query_entities_circle(150, 100, 26, all))
  found('one result per body', query_entities_circle(320, 220, 30, all))
  found('by tag', query_entities_circle(0, 0, 900, { 'rock' }))
  found('by two tags', query_entities_circle(0, 0, 900, { 'crab', 'zone' }))

  found('aabb is centred', query_entities_aabb(150, 220, 100, 20, all))
  found('aabb, empty', query_entities_aabb(150, 165, 300, 10, all))
  found('box', query_entities_box(150, 160, 170, 6, 0, all))
  found('box, turned', query_entities_box(150, 160, 170, 6, 0.876, all))
  found('capsule', physics_query_capsule(100, 130, 100, 180, 15, all))
  found('polygon', physics_query_polygon(250, 160, { -45, -40, 50, -50, 50, 60 }, all))

  ray('ray', raycast_entity(0, 110, 400, 110, all))
  ray('ray, by tag', raycast_entity(0, 110, 400, 110, { 'rock' }))
  ray('ray, slanted face', raycast_entity(400, 90, 250, 90, all))
  ray('ray, capsule side', raycast_entity(0, 225, 150, 215, all))
  ray('ray, too short', raycast_entity(0, 100, 75, 100, all))
  local hits = raycast_entities_all(400, 224, 150, 224, all)
  table.sort(hits, function(a, b) return a.fraction < b.fraction end)
  for _, hit in ipairs(hits) do
    ray('all hits', hit)
  end
  twin:set_angle(math.pi / 2)
  for _, shape in ipairs(twin:get_shapes_geometry()) do
    show('geometry', shape.type, shape.tag, shape.sensor, shape.x, shape.y, shape.radius)
  end
  slab:set_position(600, 600)
  found('moved', query_entities_point(600, 600, all))
  slab:destroy()
  found('destroyed', query_entities_point(600, 600, all))
  collider(nil, 'rock', 'static', 'circle', 10):set_position(40, 110)
  check.steps(1)
  show(
    'no entity',
    #physics_query_point(40, 110, all),
    #query_entities_point(40, 110, all),
    raycast_entity(0, 110, 400, 110, all)
  )
end)
