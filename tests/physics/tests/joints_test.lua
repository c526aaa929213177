test_options({ headless = true })

local function post(x, y) return spawn('ghost', 'static', x, y, 'circle', 1) end

-- It weighs 1 kg.
local function crate(x, y) return spawn('ball', 'dynamic', x, y, 'box', 64, 64) end

local function distance(joint) return math.distance(joint_get_anchors(joint)) end

test('a distance joint is a rod of the present length, which bears the weight', function(t)
  physics_set_gravity(0, 500)
  local joint = joint_distance(post(0, 0), crate(0, 100))
  t.equal({ joint_get_force(joint) }, { 0, 0 })
  t.step(120)
  t.near({ distance(joint), joint_get_force(joint) }, { 100, 0, -500 }, 0.5)
  joint_set_length(joint, 150)
  t.step(30)
  t.near(distance(joint), 150, 0.5)
  physics_distance_joint_set_length(joint, 60)
  t.step(30)
  t.near(distance(joint), 60, 0.5)
end)

test('a spring stretches as its frequency says, whatever the mass becomes', function(t)
  physics_set_gravity(0, 500)
  local weight = crate(0, 100)
  local joint =
    physics_create_distance_joint(post(0, 0).body, weight.body, { hertz = 1, damping_ratio = 1 })
  weight:set_density(5)
  t.step(240)
  t.near(distance(joint), 100 + 500 / (2 * math.pi) ^ 2, 0.5)
  joint_set_spring(joint, 0, 0)
  t.step(30)
  t.near(distance(joint), 100, 0.5)
end)

test('a limit with no spring is a rope', function(t)
  local weight = crate(0, 50)
  local joint = joint_distance(post(0, 0), weight, { max_length = 100 })
  weight:set_velocity(0, 120)
  t.step(30)
  t.near(y_of(weight), 80, 0.01)
  t.step(60)
  t.near(y_of(weight), 100, 0.5)
  joint_set_length_range(joint, 150, 200)
  t.step(30)
  t.near(y_of(weight), 150, 0.5)
  t.raises(function() physics_distance_joint_set_length_range(joint, 2, 1) end, 'argument 3 (max)')
end)

test('a distance joint takes anchors of its own', function(t)
  local joint = joint_distance(post(0, 0), crate(100, 0), { y1 = 5, x2 = 70, y2 = 5 })
  t.step()
  t.near({ joint_get_anchors(joint) }, { 0, 5, 70, 5 })
end)

test('a revolute joint holds its point, runs its motor and keeps its limits', function(t)
  local arm = crate(50, 0)
  local joint = joint_revolute(post(0, 0), arm, 0, 0, { motor_speed = 1 })
  t.step(120)
  t.near(
    { joint_get_angle(joint) * 50, x_of(arm), y_of(arm) },
    { 50, 50 * math.cos(1), 50 * math.sin(1) },
    0.5
  )
  joint_set_limits(joint, -0.5, 1.5)
  joint_set_motor(joint, -4, 100)
  t.step(120)
  t.near(joint_get_angle(joint), -0.5, 0.04)
  joint_set_limits(joint)
  physics_joint_set_motor(joint, nil)
  arm:apply_angular_impulse(-1)
  t.step(120)
  assert(physics_joint_get_angle(joint) < -1.5)
end)

test('a motor is no stronger than its torque', function(t)
  local wheel = crate(0, 0)
  physics_create_revolute_joint(
    post(0, 0).body,
    wheel.body,
    0,
    0,
    { motor_speed = 50, max_motor_torque = 1 }
  )
  t.step(120)
  t.near(wheel:get_angular_velocity(), 6, 0.01)
end)

test('a prismatic joint slides along its axis, in pixels', function(t)
  physics_set_gravity(0, 500)
  local lift = crate(0, 0)
  local joint =
    joint_prismatic(post(0, 0), lift, 0, 0, 3, -4, { motor_speed = 50, upper_translation = 100 })
  t.step(120)
  t.near(
    { joint_get_translation(joint), x_of(lift), y_of(lift), lift:get_angle() },
    { 50, 30, -40, 0 },
    0.1
  )
  t.step(240)
  t.near(physics_joint_get_translation(joint), 100, 0.5)
  joint_set_motor(joint, 50, 390)
  physics_joint_set_limits(joint, 96, 100)
  t.step(240)
  t.near(joint_get_translation(joint), 96, 0.5)
end)

test('a weld is rigid, or bends with a spring', function(t)
  physics_set_gravity(0, 500)
  local rigid, soft = crate(40, 0), crate(40, 200)
  joint_weld(post(0, 0), rigid, 0, 0)
  physics_create_weld_joint(post(0, 200).body, soft.body, 0, 200, { hertz = 3, damping_ratio = 1 })
  t.step(240)
  t.near({ x_of(rigid), y_of(rigid), rigid:get_angle() }, { 40, 0, 0 }, 0.01)
  t.near(soft:get_angle(), 500 * 40 / 64 ^ 2 / ((6 * math.pi) ^ 2 / 6), 0.005)
end)

test('a mouse joint drags a sleeping body to its target, and is no body itself', function(t)
  local held = crate(0, 0)
  local joint = joint_mouse(held, 0, 0)
  t.step(100)
  joint_set_target(joint, 200, -50)
  t.step(120)
  t.near({ physics_get_body_count(), held:get_position() }, { 1, 200, -50 }, 0.5)

  local heavy = crate(0, 500)
  physics_joint_set_target(
    physics_create_mouse_joint(heavy.body, 0, 500, { max_force = 10 }),
    900,
    500
  )
  t.step(120)
  t.near(heavy:get_velocity(), 10, 0.01)
end)

test('joined bodies collide only if asked, or once the joint is gone', function(t)
  local joint = joint_revolute(crate(0, 0), crate(30, 0), 15, 0)
  t.equal(#collect(t, 100, collision_entities_begin, 'ball', 'ball'), 0)
  joint_destroy(joint)
  t.equal(#collect(t, 1, collision_entities_begin, 'ball', 'ball'), 1)
  joint_distance(crate(0, 500), crate(63, 500), { collide_connected = true })
  t.equal(#collect(t, 1, collision_entities_begin, 'ball', 'ball'), 1)
end)

test('a joint whose body is destroyed becomes invalid, safely', function(t)
  local a, b = crate(0, 0), crate(100, 0)
  local joints = {
    joint_distance(a, b),
    joint_revolute(a, b, 0, 0),
    physics_create_prismatic_joint(b.body, a.body, 0, 0, 1, 0),
    joint_weld(b, a, 0, 0),
    joint_mouse(a, 0, 0),
  }
  t.step()
  t.equal(map(joints, joint_is_valid), { true, true, true, true, true })
  a:destroy()
  local successor = joint_mouse(b, 0, 0)
  for _, joint in ipairs(joints) do
    t.equal(physics_joint_is_valid(joint), false)
    physics_destroy_joint(joint)
    t.raises(function() physics_joint_get_anchors(joint) end, 'is a joint that has been destroyed')
  end
  t.step()
  joint_destroy(nil)
  t.equal({ joint_is_valid(successor), joint_is_valid(nil) }, { true, false })
end)

test('mistakes with joints are named', function(t)
  local a, b = crate(0, 0), crate(100, 0)
  t.raises(function() joint_weld(a, a, 0, 0) end, 'nothing can be joined to itself')
  t.raises(function() joint_weld(a.owner, b, 0, 0) end, 'argument 1 (a) must be a collider')
  t.raises(function() joint_prismatic(a, b, 0, 0, 0, 0) end, 'the axis is (0, 0)')
  t.raises(function() joint_distance(a, b, { hertz = -1 }) end, "0 or more as its field 'hertz'")
  t.raises(
    function() joint_revolute(a, b, 0, 0, { lower_angle = 1, upper_angle = 0 }) end,
    "'lower_angle' above"
  )
  t.raises(
    function() joint_set_length(joint_weld(a, b, 0, 0), 5) end,
    'must be a distance joint, got a weld joint'
  )
end)

test("the engine's calls make a rod a spring, and measure its force", function(t)
  physics_set_gravity(0, 500)
  local weight = crate(0, 100)
  local joint = joint_distance(post(0, 0), weight)
  physics_distance_joint_set_spring(joint, 1, 1)
  for _ = 1, 240 do
    weight:set_awake(true) -- Or it would fall asleep before the force has settled.
    t.step()
  end
  local stretch = 500 / (2 * math.pi) ^ 2
  t.near({ distance(joint), physics_joint_get_force(joint) }, { 100 + stretch, 0, -500 }, 0.5)
end)
