local schema = require('anchor.schema')
test_options({ headless = true })

local function one_of_each_kind()
  local sheet = { frames = 2, handle = true }
  return {
    animation = animation_new(sheet, 0.1),
    camera = camera_new(),
    crowd = crowd_new(),
    hit_stop = hit_stop_new(),
    layer = layer_new('sample'),
    menu = menu_new({ { label = 'Play' } }),
    nav = nav_new(1, 1, 8),
    particles = particles_new({}),
    shake = shake_new(),
    spring = spring_new(),
    strings = strings_load(dofile('../support/shell.lua').game({ ['en.json'] = '{}' }), { 'en' }),
    text = text_new('sample', font_default()),
    tilemap = tilemap_new({ '#' }, { ['#'] = 1 }, 8),
    timer = timer_new(),
    touch_controls = touch_controls_new({}),
    ui = ui_new(),
  }
end

test('each mark is on its own kind of table, and on no other', function(t)
  local samples = one_of_each_kind()
  for kind, traits in pairs(schema.kinds) do
    assert(samples[kind], 'no sample of ' .. kind)
    for other, sample in pairs(traits.mark and samples or {}) do
      t.equal(sample[traits.mark] ~= nil, other == kind, kind .. ' and ' .. other)
    end
  end
end)

test('entities and colliders have the fields that the schema names', function(t)
  physics_init()
  physics_register_tag('thing')
  local names, e = schema.entity, make_entity({ x = 0, y = 0 })
  local its_collider = collider(e, 'thing', 'dynamic', 'circle', 4)
  assert(_G[names.registry][e[names.id]] == e)
  assert(its_collider[schema.collider.owner] == e)
  assert(physics_body_is_valid(its_collider[schema.collider.body]))
  t.equal(type(its_collider[schema.collider.wander_angle]), 'number')
  e[names.kill](e)
  t.equal({ e[names.queued], e[names.dead] }, { true, true })
end)

test("a game cannot change the engine's copy", function(t)
  make_entity({})
  schema.entity.registry = {}
  t.equal(engine_get_stats().entities, 1)
end)
