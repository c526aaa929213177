-- Makes each of Steam's calls, and prints the answers.
require('anchor')({ width = 16, height = 16 })
io.stdout:setvbuf('no')

print(engine_steam_running(), engine_steam_name(), engine_steam_get_achievement('WIN'))
print(engine_steam_set_achievement('WIN'), engine_steam_get_achievement('WIN'))
print(engine_steam_set_achievement('LOSE'), engine_steam_get_achievement('LOSE'))
print(engine_steam_set_stat('kills', 7), engine_steam_set_stat('kills', 0.5))
print(engine_steam_set_stat('kills', 1 << 31), engine_steam_set_stat('metres', 2.5))
print(engine_steam_get_stat('kills'), engine_steam_get_stat('metres'), engine_steam_get_stat('x'))
print(engine_steam_store_stats(), engine_steam_set_rich_presence('status', 'Wave 2'))
print(engine_steam_clear_achievement('WIN'), engine_steam_get_achievement('WIN'))

function update() engine_quit() end
function draw() end
