-- The tests here run `anchor check` on games of their own making.
require('anchor')({})

function draw() end
