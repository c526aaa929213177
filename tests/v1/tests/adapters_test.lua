local function add_ball(tag, body_type, x, y)
  local ball = object():add(collider(tag, body_type, 'circle', 10)):flow_to(an)
  ball.collider:set_position(x, y)
  return ball
end

local function start_physics()
  an:physics_init()
  an:physics_set_gravity(0, 0)
  an:physics_tag('ball')
  an:physics_tag('post')
end

test('layers have the layer functions as methods', function(t)
  local back, front = an:layer('back'), layer('front')
  an:action(function()
    back:rectangle(0, 0, 20, 20, color(255, 0, 0))
    front:circle(0, 0, 5, 0x00ff00ff)
  end)
  function draw()
    back:render()
    front:render()
  end
  assert(an.layers.back == back and back.missing == nil)
  t.equal({ { t.pixel(1, 1) }, { t.pixel(15, 15) } }, { { 0, 255, 0, 255 }, { 255, 0, 0, 255 } })
end)

test('an answers for input', function(t)
  an:bind('go', 'key:d')
  an:bind('idle', 'key:a')
  an:action(
    function() log[#log + 1] = { an:is_pressed('go'), an:key_is_pressed('d'), an:is_released('go') } end
  )
  t.mouse(30, 40)
  t.press('key:d')
  t.step()
  t.equal({ an:is_down('go'), an:key_is_down('d'), an:get_axis('idle', 'go') }, { true, true, 1 })
  t.equal({ an:get_vector('idle', 'go', 'idle', 'idle') }, { 1, 0 })
  t.equal({ an:mouse_position() }, { 30, 40 })
  t.release('key:d')
  t.step()
  t.equal(log, { { true, true, false }, { false, false, true } })
end)

test('an loads assets into the registries, and plays sounds by name', function(t)
  local shell = dofile('../support/shell.lua')
  local wav = string.pack(
    '<c4I4c8I4I2I2I4I4I2I2c4s4',
    'RIFF',
    236,
    'WAVEfmt ',
    16,
    1,
    1,
    8000,
    8000,
    1,
    8,
    'data',
    ('\128'):rep(200)
  )
  local folder = shell.game({ ['dot.pgm'] = 'P5 2 1 255\n\255\255', ['beep.wav'] = wav })
  assert(an:image('dot', folder .. '/dot.pgm') == an.images.dot and images.dot.width == 2)
  assert(an:sound('beep', folder .. '/beep.wav') == an.sounds.beep)
  t.raises(function() an:font('main', 'missing.ttf', 8) end, 'missing.ttf')
  an:action(function() return an:sound_play('beep', 0.5) or an:sound_play('bep') or true end)
  t.step(2)
  t.contains(t.sounds(), 'beep.wav')
  t.contains(t.warnings(), "unknown sound 'bep' (did you mean 'beep'?)")
end)

test_options({ headless = true })

test('an mirrors the globals', function(t)
  t.equal({ an.name, names_of(an.children) }, { 'an', 'random timer' })
  t.equal({ an.width, an.height, an.headless, an.platform }, { 480, 270, true, platform })
  t.step(3)
  t.equal({ an.step, an.time, an.frame, an.fps, an.unscaled_dt }, { 2, 2 * DT, frame_num, fps, DT })
  assert(an.fonts == fonts)
end)

test("a timer runs after its parent's main turn, and watches the parent", function(t)
  local hero = object():set({ hp = 3 }):add(timer()):flow_to(an)
  hero:action(function(self) self.hp = 2 end):late_action(say('late'))
  hero.timer:watch('hp', function(now, before) say(before .. '>' .. now)() end)
  t.step()
  t.equal(said(), '3>2 late')
  t.raises(function() timer():watch('hp', print) end, 'add it first')
end)

test('a timer has every mode and control', function(t)
  local clock, box = an.timer, { x = 0 }
  local function yes() return true end
  clock:after(0, say('after')):every(0, say('every'), 1):during(0, say('during'))
  clock:tween(0, box, { x = 1 }):when(yes, say('when')):cooldown(0, yes, say('cooldown'), 1)
  clock:every_step(0, 0, 1, say('step')):during_step(0, 0.001, 9, say('steps'))
  clock:after(1, 'a', say('triggered')):after(0, 'b', error):cancel('b'):set_multiplier('a', 3)
  t.equal({ clock:get_time_left('a'), timer_get_time_left(clock, 'a') }, { 3, 3 })
  clock:trigger('a')
  t.step()
  t.equal({ said(), box.x }, { 'triggered after every during when cooldown step steps', 1 })
end)

test('a spring moves in the early phase', function(t)
  local hero = object():add(spring()):flow_to(an)
  hero.spring:pull('main', 0.2):add('size', 4):set_target('size', 5)
  hero:action(function(self) log[1] = self.spring.main.x end)
  t.step()
  t.near(log[1], 1.186292216)
  assert(not hero.spring:at_rest('size') and hero.spring.size.x > 4)
end)

test('an.random has a generator of its own', function(t)
  local twin, random = random_create(random_get_seed(an.random.rng)), an.random
  random_seed(0)
  t.equal(random:float(), random_float(0, 1, twin))
  t.equal(
    { random:float(5), random:float(2, 3) },
    { random_float(0, 5, twin), random_float(2, 3, twin) }
  )
  t.equal(
    { random:int(99), random:int(-9, 0) },
    { random_int(1, 99, twin), random_int(-9, 0, twin) }
  )
  t.equal({ random:angle(), random:sign(0), random:bool(100) }, { random_angle(twin), -1, true })
  t.equal(random:choice({ 'only' }), 'only')
  t.equal(random_float_01(), random_float_01(random_create(0)))
end)

test('a collider syncs early, registers its parent, and goes with it', function(t)
  start_physics()
  local ball = add_ball('ball', 'dynamic', 50, 60)
  ball:action(function(self) log = { self.x, self.y } end)
  assert(entities[ball.id] == ball and ball.collider.tag == 'ball')
  t.step()
  t.near(log, { 50, 60 }, 1e-3)
  ball:kill()
  assert(entities[ball.id] == ball)
  t.step()
  t.equal({ physics_get_body_count(), entities[ball.id], ball.collider }, { 0 })
end)

test('a collider that was attached by hand finds its parent', function(t)
  start_physics()
  local ball, body = object():flow_to(an), collider('ball', 'dynamic', 'circle', 10)
  ball.children[1], body.parent = body, ball
  t.step()
  assert(ball.x == 0 and an:query_point(0, 0, 'ball')[1] == ball)
end)

test('events and queries report objects, beside ordinary entities', function(t)
  start_physics()
  an:physics_collision('ball', 'post')
  an:physics_hit('ball', 'post')
  local ball, post = add_ball('ball', 'dynamic', -40, 0), make_entity({})
  post.collider = collider(post, 'post', 'static', 'circle', 10)
  assert(getmetatable(post.collider) == collider)
  assert(
    an:query_point(-40, 0, 'ball')[1] == ball and an:query_circle(0, 0, 5, { 'post' })[1] == post
  )
  assert(
    an:query_aabb(0, 0, 99, 9, 'ball')[1] == ball and #an:query_box(0, 0, 99, 9, PI2, 'ball') == 0
  )

  ball.collider:set_restitution(1)
  ball.collider:set_velocity(200, 0)
  t.wait(function() return an:collision_begin_events('ball', 'post')[1] end)
  local event = an:collision_begin_events('ball', 'post')[1]
  assert(event.a == ball and event.b == post)
  t.near({ event.point_x, event.point_y, event.normal_x, event.normal_y }, { -10, 0, 1, 0 }, 1.5)
  t.near(an:hit_events('ball', 'post')[1].approach_speed, 200, 1)
  t.wait(function() return an:collision_end_events('ball', 'post')[1] end)
end)

test('sensor events begin and end', function(t)
  start_physics()
  an:physics_sensor('ball', 'post')
  local ball, post = add_ball('ball', 'dynamic', -40, 0), add_ball('post', 'static', 0, 0)
  ball.collider:set_velocity(200, 0)
  for _, events in ipairs({ an.sensor_begin_events, an.sensor_end_events }) do
    t.wait(function() return events(an, 'post', 'ball')[1] end)
    assert(events(an, 'post', 'ball')[1].a == post)
  end
end)
