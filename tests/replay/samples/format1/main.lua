-- run.replay was recorded from this game. Neither may change: together they guard format 1.
engine_init()
local me = { flag = engine_get_args().flag, secret = os.getenv('SECRET'), date = os.time() }
entities = { me }

function update()
  me.roll = math.random(1000) + random_int(1, 1000)
  me.x, me.y = mouse_position()
  if key_is_pressed('a') or mouse_is_pressed(1) or engine_get_step() == 119 then
    print(engine_get_step(), me.flag, me.secret, me.date, me.roll, me.x, me.y, me.frames)
  end
end

function draw() me.frames = engine_get_frame() end
