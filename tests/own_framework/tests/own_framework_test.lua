test('the game runs on its own wrappers around raw handles', function(t)
  t.wait(function() return crate.landed end)
  t.step(60)
  t.near(crate.y, 20, 0.5)
  t.equal({ t.pixel(32, 20) }, { 0, 255, 0, 255 })
  t.equal({ t.pixel(2, 28) }, { 255, 0, 0, 255 })
  t.equal({ t.pixel(32, 4) }, { 0, 0, 0, 255 })
  t.equal(t.warnings(), {})
end)

test_options({ headless = true })

test('it runs headless too', function(t)
  t.wait(function() return crate.landed end)
  t.equal(ground.landed, nil)
end)

test("the built-in framework's names are absent", function(t)
  t.equal(framework.name, 'own')
  local names = [[class entities array color timer_new spring_new camera_new collider bind
    layer_new layer_image layer_text font_register sync_engine_globals collision_entities_begin]]
  for name in names:gmatch('%S+') do
    assert(_G[name] == nil, name)
  end
  t.equal({ math.lerp, math.cubic_out, math.normalize, table.copy }, {})
end)

test('a module that its framework lacks is not taken from the built-in one', function(t)
  t.raises(function() require('anchor.timer') end, "module 'anchor.timer' not found")
end)
