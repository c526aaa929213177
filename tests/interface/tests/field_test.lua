test_options({ headless = true, strict = true })

local text

local function open(t, first, options)
  text = first
  show(t, function()
    local entered
    text, entered = ui_field(ui, 'name', text, options)
    if entered then say('entered') end
    button('ok')
    if ui.back then say('back') end
  end)
end

local function type_in(t, typed)
  t.type(typed)
  t.step()
end

test('a field takes the keys only while it is edited', function(t)
  open(t, '')
  type_in(t, 'x')
  t.type(' ')
  taps(t, 'space')
  t.type('[sé] ')
  t.equal({ taps(t, 's space'), text, ui.typing }, { 'name name', '[sé] ', true })
  taps(t, 'enter')
  t.equal({ heard(), ui.typing, taps(t, 's') }, { 'entered', false, 'ok' })
end)

test('the caret moves and erases by whole characters, and a held key repeats', function(t)
  open(t, 'añb€c')
  taps(t, 'enter left backspace home right delete')
  type_in(t, 'é')
  t.equal(text, 'aébc')
  taps(t, 'end')
  t.press('key:backspace')
  t.step(45)
  t.equal(text, 'aéb')
  t.step(45)
  t.equal(text, '')
end)

test('Escape puts the old text back; Tab and a click elsewhere keep the new', function(t)
  open(t, 'old')
  taps(t, 'enter backspace escape')
  t.equal({ text, heard() }, { 'old', '' })
  t.equal({ taps(t, 'enter backspace tab'), text }, { 'name name ok', 'ol' })
  t.click('name')
  taps(t, 'backspace')
  t.click('ok')
  t.equal({ text, heard(), ui.typing }, { 'o', 'ok', false })
end)

test('a click puts the caret', function(t)
  open(t, 'abcdef')
  taps(t, 'enter')
  local x, y, w = table.unpack(box(t, 'name'))
  t.click(x + w - 5 - 96 + 3 + 13, y + 9)
  type_in(t, '-')
  t.equal(text, 'ab-cdef')
end)

test('what is pasted becomes one line, up to the limit', function(t)
  function clipboard_get() return 'é\r\nb c déf\n' end
  open(t, 'x', { max = 7 })
  taps(t, 'enter')
  t.press('key:lctrl')
  taps(t, 'v')
  t.equal(text, 'xé b c ')
  taps(t, 'backspace')
  t.equal(text, 'xé b ')
end)

test('the game may change the text meanwhile, and it need not be UTF-8', function(t)
  open(t, 'abcdef')
  taps(t, 'enter')
  text = '\128a\255'
  taps(t, 'left right backspace home delete end')
  type_in(t, 'z')
  t.equal(text:sub(-1), 'z')
end)

test('a gamepad types on keys on the screen', function(t)
  open(t, '')
  t.equal(taps(t, 'button:a button:dpdown button:a button:dpright'), '1 Q q w')
  taps(t, 'button:a button:a button:x')
  t.equal(text, 'Qw')
  t.equal(taps(t, 'button:dpup button:dpup button:dpleft button:a'), '2 Shift Done name')
  t.equal({ text, heard(), ui.typing }, { 'Qw', 'entered', false })
  t.equal({ taps(t, 'button:a button:b'), heard() }, { '1 name', '' })
end)

test(
  "an input method's draft shows at the caret, and has the keys until it is done",
  { headless = false },
  function(t)
    text = 'ab'
    show(t, function() text = ui_field(ui, 'Name', text) end)
    taps(t, 'enter left')
    t.compose('ni')
    taps(t, 'backspace')
    t.contains(t.texts(), 'anib')
    t.compose('')
    t.type('é')
    taps(t, 'enter')
    t.equal({ text, ui.typing }, { 'aéb', true })
  end
)

test('a vast paste is cut at once', function(t)
  text = ''
  show(t, function() text = ui_field(ui, 'Name', text, { max = 3 }) end)
  clipboard_set('a' .. ('\n'):rep(300000) .. 'bc')
  taps(t, 'enter')
  t.press('key:lctrl')
  taps(t, 'v')
  t.equal(text, 'a b')
end)
