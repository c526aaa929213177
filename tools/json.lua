-- JSON text from and to Lua values.
local host = require('host')

return { encode = host.json_encode, decode = host.json_decode }
