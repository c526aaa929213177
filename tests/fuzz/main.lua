-- The tests here run the engine on games of their own.
engine_set_headless(true)
engine_init()
