local checking = require('checking')
test_options({ headless = true })

local ENGLISH =
  [[{"play": "Play", "quit": "Quit", "hit": "[color=red]{n}[/color] harm", "cry": "[wave]Ah[/wave]",
  "coins": {"one": "A coin", "other": "{count} coins"}}]]

test(
  'what a translation lacks or gets wrong is listed, and so is a key in code that never ran',
  function(t)
    local out = checking.expect(
      t,
      [[
local strings = strings_load('lang', { 'en', 'pl', 'en-GB' }) --! missing-string
function update()
  if engine_get_step() < 0 then
    print(strings_get(strings, 'paly')) --! missing-string
    print(strings_get(strings, 'play'), strings_get(strings, 'item.' .. width), strings_has(strings, 'x'))
  end
end
]],
      {
        ['lang/en.json'] = ENGLISH,
        ['lang/en-GB.json'] = '{"play": "Do play"}',
        ['lang/pl.json'] = [[{"quit": "", "hit": "[color=red]{m}[/color]", "cry": "[wave]A", "old": "x",
      "coins": {"=1": "a", "other": "{count}"}}]],
      }
    )
    for _, message in ipairs({
      'lang/pl.json lacks play, quit',
      "in lang/pl.json, 'hit' has {m}, which the original has not",
      "'cry' does not pair [wave] with [/wave]",
      "'coins' lacks the plural forms few, many",
      'lang/pl.json has what lang/en.json has not: old',
      "did you mean 'play'?",
    }) do
      t.contains(out, message)
    end
    assert(not out:find('en-GB.json', 1, true), out)
  end
)

local function files()
  return {
    ['lang/en.json'] = '{"a": "Hi\\n\\u200b{name}"}',
    ['lang/hy.json'] = '{"a": "Այո"}',
    ['lang/ja.json'] = '{"a": "はい"}',
    ['font.ttf'] = checking.shell.read('/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf'),
  }
end

test('characters that no font has ever had are listed', function(t)
  local out = checking.expect(
    t,
    [[
strings = strings_load('lang', { 'en', 'hy', 'ja' }) --! missing-glyph
font_unload(font_register('body', 'font.ttf', 9))
font_default()
]],
    files()
  )
  t.contains(out, "no font has い (U+3044), は (U+306F), which lang/ja.json uses, as in 'a'")
  assert(not out:find('en.json') and not out:find('hy.json'), out)
end)

test('a font that no run loaded may have them', function(t)
  local out = checking.expect(
    t,
    [[
strings = strings_load('lang', { 'en', 'hy' })
font_default()
if strings.language == 'hy' then
  font_register('body', 'font.ttf', 9)
end
]],
    files()
  )
  t.contains(out, 'but no run came to main.lua:5')
end)
