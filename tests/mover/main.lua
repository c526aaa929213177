require('anchor')({})
physics_init()
physics_register_tag('ground')
physics_register_tag('ledge')
physics_register_tag('hero')

function draw() end
