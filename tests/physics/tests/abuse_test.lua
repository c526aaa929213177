-- Legal calls in a random order with numbers of every size. The sanitized build gets most from it.
test_options({ headless = true })

local SIZES = { 0, 1e-30, 1e-3, 0.5, 3, 8, 8, 20, 20, 100, 1e4, 1e7, 1e12 }

local function size() return random_choice(SIZES) * random_float(0.5, 1) end

local function numbers(count)
  local list = {}
  for i = 1, count do
    list[i] = size() * random_sign()
  end
  return list
end

local function some(count) return table.unpack(numbers(count)) end

for seed = 1, 3 do
  test('a world under random abuse stays finite, seed ' .. seed, { seed = seed }, function(t)
    physics_enable_hit('ball', 'wall')
    local tags, cast, joints = { 'ball', 'ball', 'wall', 'zone' }, { ball(0, 0) }, {}
    local function options() return { sensor = random_bool(20), offset_x = size(), angle = size() } end
    local function joint(make, ...) joints[random_int(1, 4)] = make(...) end
    local actions = {
      function()
        local place = random_int(1, math.min(#cast + 1, 25))
        if cast[place] then cast[place]:destroy() end
        cast[place] = spawn(
          random_choice(tags),
          random_choice({ 'static', 'kinematic', 'dynamic', 'dynamic' }),
          random_float(-40, 40),
          0,
          'circle',
          8
        )
      end,
      function(c) c:add_box(random_choice(tags), size(), size(), options()) end,
      function(c) c:add_capsule(random_choice(tags), size(), size(), options()) end,
      function(c) c:add_polygon(random_choice(tags), numbers(2 * random_int(3, 8)), options()) end,
      function(c) c:add_chain(random_choice(tags), numbers(10), random_bool()) end,
      function(c) c:destroy_shape(c.shape, random_bool()) end,
      function(c)
        c[random_choice({
          'apply_force_at',
          'apply_impulse_at',
          'set_velocity',
          'set_position',
          'set_center_of_mass',
        })](c, some(4))
      end,
      function(c)
        c[random_choice({
          'set_density',
          'set_friction',
          'set_restitution',
          'set_angle',
          'apply_torque',
          'set_gravity_scale',
          'set_bullet',
        })](c, size())
      end,
      function(a, b)
        joint(joint_distance, a, b, { length = size(), hertz = size(), max_length = size() })
      end,
      function(a, b)
        joint(joint_revolute, a, b, size(), size(), { motor_speed = size(), upper_angle = size() })
      end,
      function(a, b)
        joint(joint_prismatic, a, b, size(), size(), size(), size(), { motor_speed = size() })
      end,
      function(a, b) joint(joint_weld, a, b, size(), size(), { hertz = size() }) end,
      function(c) joint(joint_mouse, c, some(2)) end,
      function() joint_destroy(joints[random_int(1, 4)]) end,
      function() physics_boxcast(size(), size(), -size(), size(), size(), size(), size(), tags) end,
      function() physics_raycast_all(size(), size(), -size(), -size(), tags) end,
      function() query_entity_nearest(size(), size(), nil, tags) end,
      function(c) c:get_touching() end,
      function() set_time_scale(random_bool(80) and 1 or size()) end,
      function() physics_set_gravity(some(2)) end,
    }
    for _ = 1, 400 do
      for _ = 1, 5 do
        local ok, problem = pcall(random_choice(actions), random_choice(cast), random_choice(cast))
        assert(ok or not problem:find('attempt to'), problem)
      end
      t.step()
      for _, c in ipairs(cast) do
        assert(math.abs(x_of(c) + y_of(c) + c:get_angle()) < math.huge)
      end
    end
  end)
end
