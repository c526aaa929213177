local canvas = dofile('../support/canvas.lua')

local function colors() return image_load('colors', 'assets/colors.png') end

local function scatter(count)
  local list = {}
  for i = 1, count do
    list[i] = {
      x = random_float(-4, 36),
      y = random_int(-4, 36),
      r = random_bool(70) and random_float(-9, 9) or nil,
      sx = random_bool(70) and random_float(-4, 4),
      sy = random_bool(70) and random_int(-3, 3) or nil,
      frame = random_bool(70) and random_int(0, 4) or nil,
      color = random_choice({ false, 0x80FF40C0, color(255, 90, 0, 200) }),
    }
  end
  return list
end

local function pixels(t, paint)
  canvas.paint(t, function()
    layer_push(main, 2, -1, 0.1, 1.1, 0.9)
    paint()
    layer_pop(main)
  end)
  local all = {}
  for i = 0, 32 * 32 - 1 do
    all[i + 1] = rgba(t.pixel(i % 32, i // 32))
  end
  return all
end

test('a list has the pixels of a call for each item, with any kind of picture', function(t)
  random_seed(1)
  local grid = spritesheet_register('grid', 'assets/colors.png', 1, 2)
  local trimmed = aseprite_load('clips', 'assets/hash.json')
  local slice = { sheet = trimmed, frame = 1, x = 1, width = 3, height = 4, pivot_x = 3 }
  local animation = aseprite_animation('clips', 'back')
  local cases = { { colors() }, { slice }, { grid, grid, 1 }, { trimmed, trimmed, 1 } }
  table.insert(cases, { animation, trimmed, animation.frame })
  for number, case in ipairs(cases) do
    local picture, sheet, usual = table.unpack(case)
    local list = scatter(80)
    local expected = pixels(t, function()
      for _, s in ipairs(list) do
        if sheet then
          local frame = s.frame or usual
          layer_sprite_frame(main, sheet, frame, s.x, s.y, s.r, s.sx, s.sy, nil, nil, s.color)
        else
          layer_sprite(main, picture, s.x, s.y, s.r, s.sx, s.sy, nil, nil, s.color)
        end
      end
    end)
    assert(math.max(table.unpack(expected)) > 0xFF, 'nothing was drawn')
    t.equal(
      pixels(t, function() layer_sprites(main, picture, list) end),
      expected,
      'case ' .. number
    )
  end
end)

test("fields come from each item's own class, false is a gap, and nil is the end", function(t)
  local dot, red, green = canvas.texture('#'), class(), class()
  red.color, red.y, green.color = RED, 0.5, GREEN
  local list = {
    setmetatable({ x = 0.5 }, red),
    false,
    setmetatable({ x = 1.5, y = 0.5 }, green),
    setmetatable({ x = '2.5', color = BLUE }, red),
    { x = 3.5, y = 0.5 },
    setmetatable({ x = 4.5 }, red),
    [8] = { x = 5.5, y = 0.5 },
  }
  canvas.shows(t, 'rgb#r.', function() layer_sprites(main, dot, list) end)
end)

test('a frame may be named', function(t)
  local sheet, named = spritesheet_register('grid', 'assets/colors.png', 1, 1), class()
  sheet.names, named.y, named.frame = { grass = 2, sea = 3 }, 0.5, 'sea'
  local list = { { frame = 'grass' }, {}, { frame = 4.0 }, {} }
  for i, item in ipairs(list) do
    setmetatable(item, named).x = i - 0.5
  end
  canvas.shows(t, 'gb#b', function() layer_sprites(main, sheet, list) end)
  list[2].frame = 'gras'
  t.raises(function() layer_sprites(main, sheet, list) end, "did you mean 'grass'")
end)

test('an item with a NaN is left out with a warning, and the rest are drawn', function(t)
  local list = { { x = 0.5, y = 0.5, r = 0 / 0 }, { x = 1.5, y = 0.5 }, { x = 1 / 0, y = 0.5 } }
  canvas.shows(t, '.#.', function() layer_sprites(main, canvas.texture('#'), list) end)
  t.equal(#t.warnings(), 1)
  t.contains(t.warnings()[1], 'an item has a NaN')
end)

test('a list makes no garbage', { headless = true }, function(t)
  local list, picture = scatter(20), colors()
  t.equal(canvas.garbage(function() layer_sprites(main, picture, list) end), 0)
end)

test('mistakes name the item and its field', { headless = true }, function(t)
  local sheet = spritesheet_register('grid', 'assets/colors.png', 1, 1)
  local function refuses(second, message)
    t.raises(function() layer_sprites(main, sheet, { { x = 0, y = 0 }, second }) end, message)
  end
  refuses(7, 'must list tables, but item 2 is 7')
  refuses({ x = 0 }, "must have a number in each item's 'y', but item 2 has nil")
  refuses({ x = 0, y = 0, sx = 'wide' }, "'sx', but item 2 has 'wide'")
  refuses({ x = 0, y = 0, color = {} }, "a colour in each item's 'color'")
  refuses(
    { x = 0, y = 0, frame = 1.5 },
    "a whole number in each item's 'frame', but item 2 has 1.5"
  )
  refuses({ x = 0, y = 0, frame = 'run' }, "item 2 has 'run'")
  t.raises(function() layer_sprites(main, sheet) end, 'a list of tables')
  t.raises(function() layer_sprites(main, main, {}) end, 'an image, a spritesheet')
  spritesheet_unload(sheet.handle)
  t.raises(function() layer_sprites(main, sheet, {}) end, 'argument 2')
end)

for kind, given in pairs({ item = { x = 0, y = 0 }, map = { hero = { x = 0, y = 0 } } }) do
  test('a lone ' .. kind .. ' in place of the list gets a warning', { headless = true }, function(t)
    layer_sprites(main, colors(), { count = 0, spare = {} })
    t.equal(t.warnings(), {})
    layer_sprites(main, colors(), given)
    t.contains(t.warnings()[1], 'layer_sprites: argument 3 has no item 1')
  end)
end
