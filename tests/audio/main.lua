-- What a game can ask of audio. What is heard is measured in tests/unit/mixer_test.c.
require('anchor')({})

function draw() end

-- The contents of a silent WAV file.
function wav(seconds)
  local samples = ('\128'):rep(math.floor(seconds * 8000))
  local format = string.pack('<I2I2I4I4I2I2', 1, 1, 8000, 8000, 1, 8)
  return string.pack(
    '<c4s4',
    'RIFF',
    string.pack('<c4c4s4c4s4', 'WAVE', 'fmt ', format, 'data', samples)
  )
end

-- The path of a new one.
function silence(seconds)
  return dofile('../support/shell.lua').game({ [seconds .. '.wav'] = wav(seconds) })
    .. '/'
    .. seconds
    .. '.wav'
end
