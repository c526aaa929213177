require('anchor')({ width = 320, height = 64 })

function draw() end
