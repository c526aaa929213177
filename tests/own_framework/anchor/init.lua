-- A game's own small framework. Like many, it keeps the engine's functions and puts its own in
-- their place, so it sees raw handles only.
engine_set_game_size(64, 32)
engine_init()

require('anchor.layer')
require('anchor.physics')

return { name = 'own' }
