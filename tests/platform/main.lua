require('anchor')({ width = 200, height = 100, scale = 2 })

function draw() end
