local shell = dofile('../support/shell.lua')

-- Takes codes and the texts of their files in turn.
local function load(...)
  local given, files, codes = { ... }, {}, {}
  for i = 1, #given, 2 do
    files[given[i] .. '.json'], codes[#codes + 1] = given[i + 1], given[i]
  end
  return strings_load(shell.game(files), codes)
end

test('keys nest, and placeholders take the values', function(t)
  local strings =
    load('en', [[{"a": {"b": "{{{x}}} and {1} at 100%"}, "tips": ["one", "two"], "empty": ""}]])
  t.equal(strings_get(strings, 'a.b', { x = '%1 {1}', 6 / 2 }), '{%1 {1}} and 3 at 100%')
  t.equal({ strings_get(strings, 'tips.2'), strings_get(strings, 'empty') }, { 'two', '' })
  t.equal({ strings_has(strings, 'tips.2'), strings_has(strings, 'tips.3') }, { true, false })
end)

test(
  'what a language lacks comes from its base, and then from the first with its plurals',
  function(t)
    local strings = load(
      'en',
      [[{"a": "A", "b": "B", "c": "C", "n": {"one": "one", "other": "more"}}]],
      'pt-BR',
      [[{"a": "br", "b": "", "c": null, "n": {"one": "", "other": ""}}]],
      'pt',
      [[{"a": "pt", "b": "pt"}]]
    )
    strings_set_language(strings, 'pt-BR')
    local function get(key) return strings_get(strings, key, { count = 0 }) end
    t.equal({ get('a'), get('b'), get('c'), get('n') }, { 'br', 'pt', 'C', 'more' })
  end
)

test("the closest of the player's languages is chosen", function(t)
  local strings = load(
    'en',
    '{}',
    'pt-PT',
    '{}',
    'fr-CA',
    '{}',
    'fr',
    '{}',
    'zh-Hans',
    '{}',
    'zh-Hant',
    '{}',
    'he',
    '{}',
    'no',
    '{}'
  )
  for wanted, chosen in pairs({
    ['pt_BR.UTF-8'] = 'pt-PT',
    ['fr-BE'] = 'fr',
    ['FR-ca'] = 'fr-CA',
    zh = 'zh-Hans',
    ['zh-TW'] = 'zh-Hant',
    ['zh-Hant-HK'] = 'zh-Hant',
    ['iw-IL'] = 'he',
    ['nb-NO'] = 'no',
    ['fry'] = 'en',
    [''] = 'en',
  }) do
    t.equal(strings_set_language(strings, { 'tlh', wanted, 'en-GB', 'fr' }), chosen, wanted)
    t.equal({ strings.language, strings.right_to_left }, { chosen, chosen == 'he' })
  end
  strings_set_language(strings, {})
  local version = strings.version
  strings_set_language(strings, 'en')
  strings_set_language(strings, 'fr')
  t.equal(strings.version, version + 1)
end)

test("plural forms are CLDR's", function(t)
  local counts = { 0, 1, 2, 3, 5, 6, 11, 12, 21, 22, 100, 101, 102, 111, 1e6, 0.5, 1.1, 2.13, -1 }
  local forms =
    [[{"n": {"zero": "0", "one": "1", "two": "2", "few": "f", "many": "m", "other": "."}}]]
  for code, expected in pairs({
    ja = '...................',
    en = '.1................1',
    es = '.1............m...1',
    ['pt-PT'] = '.1............m...1',
    fr = '11............m11.1',
    ['pt-BR'] = '11............m11.1',
    hi = '11.............1..1',
    hy = '11.............11.1',
    da = '.1.............11.1',
    is = '.1......1..1....1.1',
    fil = '11111.1111111111111',
    ru = 'm1ffmmmm1fm1fmm...1',
    pl = 'm1ffmmmmmfmmfmm...1',
    hr = '.1ff....1f.1f...1.1',
    cs = '.1ff...........mmm1',
    sl = '.12f.......12..fff1',
    lt = '.1ffff..1f.1f..mmm1',
    lv = '01....001.01.00.101',
    ro = 'f1ffffff...fff.fff1',
    he = '.12............1..1',
    ar = '012fffmmmm...m....1',
    ga = '.12fff............1',
    cy = '012f.m............1',
  }) do
    local strings, found = load(code, forms), ''
    for _, count in ipairs(counts) do
      found = found .. strings_get(strings, 'n', { count = count })
    end
    t.equal(found, expected, code)
  end
end)

test('an exact form comes first, and one that is left out falls to other', function(t)
  local strings =
    load('ru', [[{"n": {"=0": "none", "=21": "luck", "one": "{count}!", "other": "{count}"}}]])
  for count, text in pairs({ [0] = 'none', [21] = 'luck', [31] = '31!', [5] = '5', [1 / 0] = 'inf' }) do
    t.equal(strings_get(strings, 'n', { count = count + 0.0 }), text)
  end
end)

test('in markup a value is only ever shown, as if text_new had been given it', function(t)
  local markup = '[[{a}[wave]{b}[/wave]{{}} {n}'
  local strings, layer = load('en', json_encode({ line = markup })), layer_new('text')
  local rng, pieces =
    random_create(1),
    { '[', ']', '{', '}', '[/wave]', '{a}', '%5B', '%', '=', 'é', '{=x}', '\u{202E}', 'ש', '' }
  for _ = 1, 60 do
    local values =
      { n = 7, a = table.concat(random_choices(pieces, 3, rng)), b = random_choice(pieces, rng) }
    local ours = text_new(strings_markup(strings, 'line', values), font_default())
    local theirs = text_new(markup, font_default(), { values = values })
    function draw()
      layer_rich_text(layer, ours, 0, 0)
      layer_render(layer)
    end
    t.step(2)
    t.equal(t.texts()[1], '[' .. values.a .. values.b .. '{} 7')
    t.equal({ ours.width, ours.count }, { theirs.width, theirs.count })
  end
  t.equal(
    text_new(strings_markup(strings, 'line', { a = 'x\ny', b = '', n = 1 }), font_default()).height,
    26
  )
end)

test('a slip gets one warning and shows as itself', function(t)
  local folder = shell.game({
    ['lang/en.json'] = [[{"title": "Hi {name}", "n": {"other": "some"}}]],
    ['lang/tlh.json'] = [[{"n": {"one": "1", "other": "2"}}]],
    ['main.lua'] = [[require('anchor')({})
      local strings = strings_load('lang/', { 'en', 'tlh' })
      for _ = 1, 2 do
        print(strings_get(strings, 'titel'), strings_get(strings, 'title'), strings_get(strings, 'n'))
        strings_set_language(strings, 'xx')
      end]],
  })
  local run = shell.anchor(folder, '--headless', '--steps=0')
  t.equal(run.out, ('titel\tHi {name}\tsome\n'):rep(2))
  for _, warning in ipairs({
    "main.lua:4: unknown string 'titel' (did you mean 'title'?)",
    "'title' has {name}, and the values do not",
    "'n' has plural forms, and the values have no count",
    "the plurals of 'tlh' are not known",
    "unknown language 'xx'",
  }) do
    t.contains(run.err, warning)
  end
  t.equal(select(2, run.err:gsub('warning', '')), 5)
end)

test(
  'a file may have a byte-order mark and CRLF, and a bad one is refused with the place',
  function(t)
    t.equal(strings_get(load('en', '\u{FEFF}{\r\n"a": "\\u00e9"\r\n}\r\n'), 'a'), 'é')
    for text, message in pairs({
      ['{"a": "b",\n"c" "d"}'] = 'line 2',
      ['["a"]'] = 'it must be an object',
      ['{"a": {"b": 3}}'] = "en.json': 'a.b': it is a number; put it in quotes",
      ['{"a": "{name"}'] = "'a': a { begins no {name}",
      ['{"a": "x", "a": "y"}'] = "'a' is there twice",
      ['{"a.b": "x", "a": {"b": "y"}}'] = "'a.b' is there twice",
      ['{"a": "caf\233"}'] = 'UTF-8',
    }) do
      t.raises(function() load('en', text) end, message)
    end
    t.raises(function() strings_load(shell.game(), { 'en' }) end, 'no such file')
  end
)

test('a steady screen makes no garbage', function(t)
  local strings =
    load('en', json_encode({ long = ('word '):rep(30), n = { other = ('{count} coins '):rep(9) } }))
  local values = { count = 3 }
  local function ask() return strings_get(strings, 'long'), strings_markup(strings, 'n', values) end
  collectgarbage('stop')
  ask()
  local before = collectgarbage('count')
  for _ = 1, 100 do
    ask()
  end
  t.equal(collectgarbage('count'), before)
end)

test('a long string follows its values, and whether it is markup', function(t)
  local tail = ('.'):rep(50)
  local strings, values = load('en', json_encode({ a = '{x} {1}' .. tail })), { x = 'a', 1 }
  local shown = 0
  local object = setmetatable({}, { __tostring = function() return tostring(shown) end })
  local function start() return strings_get(strings, 'a', values):sub(1, 3) end
  t.equal(
    { start(), start(), strings_markup(strings, 'a', values):sub(1, 4) },
    { 'a 1', 'a 1', '{=a}' }
  )
  t.equal(start(), 'a 1')
  values[1] = 2
  t.equal(start(), 'a 2')
  values.x = object
  t.equal(start(), '0 2')
  shown = 1
  t.equal(start(), '1 2')
end)
