require('anchor')({ width = 64, height = 64 })

function draw() end
