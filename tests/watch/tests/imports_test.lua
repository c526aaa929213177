-- What artists save while the game runs.
local ase = dofile('../support/ase.lua')
local canvas = dofile('../support/canvas.lua')
local watching = require('watching')

local COPY = "local function copy(from, to) save(to, io.open(from, 'rb'):read('a')) end\n"

test('a saved sprite brings its frames, tags, durations and slices to what is playing', function(t)
  local layer, cel, slice = ase.layer(), ase.cel('r'), ase.slice
  local before = { layer, cel, ase.tags({ 'run', 0, 1 }), slice('hit', 0, { 0, 0, 0, 1, 1 }) }
  local after = { layer, cel, ase.tags({ 'run', 1, 2, 0, 4 }), slice('hit', 0, { 0, 2, 0, 1, 1 }) }
  local out, err = watching.run({
    ['a.aseprite'] = ase.file({ before, {} }),
    ['next'] = ase.file({ after, { milliseconds = 500 }, {}, width = 6 }),
    ['boot.lua'] = [[
        sheet = aseprite_load('a', 'a.aseprite')
        picture = texture_load('a.aseprite')
        run, hit = aseprite_animation('a', 'run'), aseprite_slice('a', 'hit')
      ]],
  }, COPY .. [[
  copy('next', 'a.aseprite')
  save('a.aseprite', 'junk')
  print(sheet.frames, sheet.frame_width, texture_get_width(picture), hit.x)
  print(run.first, run.last, run.frame, run.repeats, run.delay[run.frame])
]])
  t.equal(out, '3 6 6 2\n2 3 2 4 0.5\n')
  t.contains(err, "cannot reload: 'a.aseprite': it is not an Aseprite file")
end)

test("a saved bitmap font takes the old one's place, and so does its image", function(t)
  local out = watching.run({
    ['a.fnt'] = [[common lineHeight=2 base=1
page id=0 file="a.tga"
char id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=3]],
    ['a.tga'] = canvas.tga('#'),
    ['wide'] = canvas.tga('###'),
    ['boot.lua'] = [[
        font_register('text', 'a.fnt')
        font_register_image('grid', 'a.tga', 'A', { height = 1 })
      ]],
  }, COPY .. [[
  print(fonts.text:text_width('A'), fonts.grid:text_width('A'))
  edit('a.fnt', 'xadvance=3', 'xadvance=5')
  copy('wide', 'a.tga')
  print(fonts.text:text_width('A'), fonts.grid:text_width('A'))
]])
  t.equal(out, '3.0 1.0\n5.0 3.0\n')
end)

local function tmx(x)
  return ([[<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="a.tsx"/><objectgroup><object name="door" x="%d"/></objectgroup></map>]]):format(
    x
  )
end

test('a saved map is taken in where the game says how, and the player stays', function(t)
  local out, err = watching.run(
    {
      ['a.tmx'] = tmx(5),
      ['a.tsx'] = '<tileset name="old"/>',
      ['b.tsx'] = '<tileset name="second"/>',
      ['boot.lua'] = [[
        map, player = tilemap_load('a.tmx'), { x = 0 }
        map.mine = 'kept'
        tilemap_on_reload(map, function(same)
          print(same == map, tilemap_object(map, 'door').x, map.tilesets[1].name, player.x, map.mine)
        end)
      ]],
    },
    [[
  player.x = 77
  edit('a.tmx', 'x="5"', 'x="9"')
  edit('a.tsx', 'old', 'new')
  edit('a.tmx', 'a.tsx', 'b.tsx')
  edit('b.tsx', 'second', 'third')
  save('a.tmx', '<map')
  print(tilemap_object(map, 'door').x)
]]
  )
  t.equal(out, ('true 9.0 %s 77 kept\n'):rep(4):format('old', 'new', 'second', 'third') .. '9.0\n')
  t.contains(err, "cannot reload: 'a.tmx': its XML is damaged")
end)

test(
  'a saved LDtk project keeps each map on its level, even one that is renamed and moved',
  function(t)
    local ldtk = dofile('../tilemap/ldtk.lua')
    local a, b = ldtk.level('a', {}), ldtk.level('b', {})
    local before = json_encode(ldtk.project({ a, b }))
    b.identifier, b.pxWid = 'cave', 80
    local out = watching.run({
      ['a.ldtk'] = before,
      ['next'] = json_encode(ldtk.project({ b, a })),
      ['boot.lua'] = [[
      tilemap_destroy(tilemap_load('a.ldtk', 'a'))
      tilemap_on_reload(tilemap_load('a.ldtk', 'b'), function(map) print(map.level.name, map.width) end)
    ]],
    }, COPY .. "copy('next', 'a.ldtk')")
    t.equal(out, 'cave 80\n')
  end
)

test(
  'a map that the game says nothing of restarts it, even if another of that file is taken in',
  function(t)
    local folder = watching.shell.game({
      ['a.tmx'] = tmx(5),
      ['a.tsx'] = '<tileset/>',
      ['next'] = tmx(9),
      ['main.lua'] = [[require('anchor')({})
      io.stdout:setvbuf('line')
      tilemap_on_reload(tilemap_load('a.tmx'), function() end)
      print('door at ' .. tilemap_load('a.tmx').objects[1].x)]],
    })
    local log = watching.session(
      folder,
      { '--headless' },
      "await 'door at 5'; cp next a.tmx; await 'door at 9'"
    )
    t.contains(log, 'door at 9')
  end
)

test('a saved string table shows at once, and a broken one leaves the last', function(t)
  local out, err = watching.run(
    {
      ['lang/en.json'] = '{"a": "one", "b": "two"}',
      ['lang/de.json'] = '{"a": "eins"}',
      ['boot.lua'] = "strings = strings_load('lang', { 'en', 'de' }) strings_set_language(strings, 'de')",
    },
    [[
  local version = strings.version
  edit('lang/de.json', 'eins', 'EINS')
  edit('lang/en.json', 'two', 'TWO')
  save('lang/de.json', '{"a": ')
  print(strings_get(strings, 'a'), strings_get(strings, 'b'), strings.version - version)
]]
  )
  t.equal(out, 'EINS TWO 2\n')
  t.contains(err, "cannot reload: 'lang/de.json': its JSON is damaged")
end)
