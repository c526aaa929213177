require('anchor')({ width = 64, height = 48 })
function draw() end
