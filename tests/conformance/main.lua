-- Small games that pin down behaviour which existing Anchor games rely on. --case=NAME runs one.
local case = engine_get_args().case
if case then return require('cases.' .. case) end
engine_init()
