-- Fonts and text. Most tests use a tiny font, in which each glyph is a block that names it.
require('anchor')({ width = 64, height = 48, scale = 1 })

canvas = dofile('../support/canvas.lua')
main = layer_new('main')

DEJAVU = '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'

function draw() end

-- Registers a BDF font with lines of 3 pixels. Each glyph is two rows of bits on the baseline.
function tiny_font(name, advance, glyphs)
  local characters = {}
  for character, rows in pairs(glyphs) do
    local text =
      'STARTCHAR c\nENCODING %d\nSWIDTH 1 0\nDWIDTH %d 0\nBBX 2 2 0 0\nBITMAP\n%02X\n%02X\nENDCHAR\n'
    characters[#characters + 1] =
      text:format(utf8.codepoint(character), advance, rows[1] << 6, rows[2] << 6)
  end
  local file = 'STARTFONT 2.1\nFONT tiny\nSIZE 3 72 72\nFONTBOUNDINGBOX 2 2 0 0\nSTARTPROPERTIES 5\nPIXEL_SIZE 3\n'
    .. 'FONT_ASCENT 2\nFONT_DESCENT 1\nCHARSET_REGISTRY "ISO10646"\nCHARSET_ENCODING "1"\nENDPROPERTIES\n'
    .. ('CHARS %d\n%sENDFONT\n'):format(#characters, table.concat(characters))
  return font_register(name, canvas.file('tiny.bdf', file), 3)
end

function blocks()
  return tiny_font(
    'blocks',
    3,
    { o = { 3, 3 }, L = { 2, 3 }, [' '] = { 0, 0 }, ['\u{FFFD}'] = { 2, 1 } }
  )
end
