-- One-bit text.
require('anchor')({ width = 240, height = 135, scale = 1, filter = 'rough' })
require('text_page')
require('check').picture(2)
