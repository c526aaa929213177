-- What `--run=NAME` does before the first step.
local cases = {}

function cases.echo(args) print(engine_get_platform(), args.word) end

function cases.saves()
  local bytes = '\0\r\n\x80\xff'
  local slot = save_read('été', { runs = 0, bytes = bytes })
  slot.runs = slot.runs + 1
  assert(save_write('été', slot) and save_write('gone', {}) and save_delete('gone'))
  print(slot.runs, slot.bytes == bytes, table.concat(save_list(), ' '))
end

function cases.huge() print(save_write('été', { ('x'):rep(12 << 20) })) end

function cases.numbers()
  local sum = 0
  for i = 1, 2000 do
    local x = i / 7
    local results = { math.sin(x), math.tan(x), math.log(x, 2), math.exp(x / 9), x ^ 0.3, x % 0.7 }
    for _, result in ipairs(results) do
      sum = sum * 31 + string.unpack('j', string.pack('n', result))
    end
  end
  print(sum, 1e20, 1e-7, 2 ^ 63, math.mininteger, ('%5.1f %a %g'):format(0.25, 0.1, 1e5))
end

function cases.recursion()
  local function dive() return ('x'):gsub('x', dive) end
  print((select(2, pcall(dive)):match('stack overflow')))
end

function cases.sound()
  local samples = {}
  for i = 1, 4410 do
    samples[i] = string.pack('<i2', i % 100 < 50 and 8000 or -8000)
  end
  local data = table.concat(samples)
  local header = string.pack('<c4I4c8I4I2I2', 'RIFF', 36 + #data, 'WAVEfmt ', 16, 1, 1)
  local file <close> = assert(io.open('tone.wav', 'wb'))
  file:write(header, string.pack('<I4I4I2I2c4s4', 44100, 88200, 2, 16, 'data', data)):flush()
  music_play(music_load('tone.wav'), true)
end

return cases
