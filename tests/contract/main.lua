-- With --unstarted the framework is loaded, but the engine is started only once a test has run.
local start = require('anchor')
if engine_get_args().unstarted then require('unstarted') end
start({ width = 64, height = 48 })
function draw() end
