-- The tests here run the engine on games of their own making.
require('anchor')({})

function draw() end
