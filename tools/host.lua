---@meta host
-- The C functions that only the engine's own tools can call. They raise on failure unless noted.

---@class Failure
---@field message string
---@field cause? string The message without its file and line.
---@field traceback string
---@field file? string
---@field line? integer

---@class Picture
---@field width integer
---@field height integer
---@field pixels string RGBA, top row first.

---@class ReplayStatus
---@field steps integer In the file.
---@field same_code boolean The game's code and the engine's simulation are those recorded.
---@field whole boolean The recording reaches the end of its run.
---@field hashed boolean
---@field has_variables boolean Among its hashes.
---@field error? string That the recorded run ended with.
---@field matches boolean So far.
---@field step? integer The first found to differ.
---@field part? 'generator'|'bodies'|'entities'|'variables'|'quit'|'ending'
---@field difference? StateDifference
---@field values? Suspect[]

---@class Host
---@field globals table The game's `_G`.
---@field options table<string, string?> The engine's flags by name; a switch is 'true'.
---@field version string
---@field exported boolean
---@field suspects? { step: integer, [integer]: Suspect } Set when a replay's variables first differ.
---@field schema Schema
local host = {}

---@return Failure? failure The error that ended the game.
function host.failure() end

---A message handler for `xpcall`.
---@param problem any
---@return Failure
function host.describe_error(problem) end

---@return boolean
function host.has_quit() end

---Takes back the game's request to quit, and its status.
function host.cancel_quit() end

---Gets or sets the exit status.
---@param status? integer
---@return integer
function host.status(status) end

---Before main.lua: runs the game as usual, `draw` included, but without OpenGL.
function host.skip_painting() end

---@return string[]
function host.warnings() end

---@return integer bytes
function host.heap_used() end

---@param number integer Its place in that list.
---@return Failure?
function host.describe_warning(number) end

---@return string[] texts Drawn in the latest frame.
---@return string[] sounds Played in it.
function host.observed() end

---Queues input from outside for the next step.
---@param control string
---@param value number
---@param pad? integer
function host.inject(control, value, pad) end

---The same for other events. Text takes a codepoint; plug takes 1 or 0, and a slot from 0.
---@param kind 'text'|'move'|'delta'|'wheel'|'plug'|'focus'
---@param x number
---@param y? number
function host.inject_event(kind, x, y) end

---Puts a finger down or moves it; with no place, lifts it.
---@param id integer
---@param x? number
---@param y? number
function host.inject_finger(id, x, y) end

---@param pad integer
---@param kind string
function host.inject_plug(pad, kind) end

---@param closes boolean Otherwise the window is hidden.
function host.inject_leaving(closes) end

---@param kind 'file'|'text'|'unfinished'
---@param text string
---@param cursor? integer Of an unfinished text.
function host.inject_text(kind, text, cursor) end

---@param key string
---@param label string
function host.pretend_key(key, label) end

---@param ... integer The width and the height of each.
function host.pretend_displays(...) end

---@return string? name The hot spot's x and y and the path, with a space between them.
function host.cursor() end

---@return string[]
function host.opened_urls() end

---@return {key: string, is_stat: boolean, text: string?, stored: number?}[]? entries Nil unless Steam is pretended.
function host.steam_entries() end

---@return boolean reads_fingers
---@return number ... The x and y of each on-screen control.
function host.touch_targets() end

---@return Picture
function host.read_frame() end

---@param width integer
---@param height integer
function host.resize_window(width, height) end

---@param path string
---@return Picture
function host.read_picture(path) end

---@param path string
---@param pixels string
---@param width integer
function host.write_picture(path, pixels, width) end

---Writes the run so far.
---@param path string
function host.save_replay(path) end

---@return ReplayStatus? status Nil without `--replay`.
function host.replay_status() end

---Compiles a file of the game.
---@param path string
---@return function
function host.load_file(path) end

---@return boolean
function host.has_own_framework() end

---Gives new contents to the resources that were loaded from a file.
---@param path string
---@return integer count
function host.reload_asset(path) end

---From now on what the game writes with `io` and `os` is seen by the game alone, not by the disk.
function host.keep_writes_private() end

---Whether the file's latest change was the game's own.
---@param path string
---@return boolean
function host.game_has_written(path) end

---@param path string
---@return string? contents
---@return string? problem
function host.read_file(path) end

---@param path string
---@param contents string
function host.write_file(path, contents) end

---Raises if the file could not be written. It leaves it as it is.
---@param path string
function host.check_writable(path) end

---@param path string
---@return 'file'|'folder'|'other'|nil kind
---@return integer size
---@return integer modified In nanoseconds.
function host.look(path) end

---@param path string
---@return string[] names Sorted.
function host.list_folder(path) end

---@return string[] paths Of all the game's files but hidden ones.
function host.game_files() end

---@param prefix string
---@return table<string, string> contents By name, for the names that begin so.
function host.embedded_files(prefix) end

---@param path string
function host.make_folder(path) end

---@param path string
function host.enter_folder(path) end

---@return string path Of a new, empty folder.
function host.temporary_folder() end

---Removes a file or a whole folder, if it is there.
---@param path string
function host.remove(path) end

---@param path string
---@return string path With forward slashes.
function host.absolute(path) end

---@param text string
---@return string word That a shell reads as the text.
function host.shell_word(text) end

---@return number seconds On the real clock.
function host.now() end

---Starts another process of this executable.
---@param arguments string[]
---@param log_path string Gets all its output.
---@return integer id
function host.spawn(arguments, log_path) end

---Waits for any of those to end.
---@param ids integer[]
---@param patience? number Seconds, after which it may give nothing.
---@return integer id
---@return integer status
function host.wait(ids, patience) end

---From the first call on, Ctrl+C no longer ends the process if this is called within a second.
---@return boolean pressed
function host.interrupted() end

function host.ignore_interrupts() end

---@return boolean
function host.stderr_is_terminal() end

---Makes a step that takes seconds an error, as under --watch.
function host.stop_endless_steps() end

---@param path string
---@return integer? steps
---@return string? problem
---@return boolean? quits Whether the game quits in the last of them.
function host.replay_steps(path) end

---@return integer
function host.processor_count() end

---Ends the process after that long, having told `report` where Lua was. A new call starts afresh.
---@param seconds number
---@param report fun(failure: Failure)
function host.watchdog(seconds, report) end

---As `json_encode`, but what JSON cannot hold becomes a string that says what it was.
---@param value any
---@return string
function host.json_describe(value) end

---@class ZipEntry
---@field name string
---@field path? string The file to pack,
---@field contents? string or else its contents.
---@field is_program? boolean With a path: it can be run once it is unpacked.

---@param path string
---@param entries ZipEntry[]
---@param front? string What the file holds before the zip, such as an executable.
function host.write_zip(path, entries, front) end

---The entry by which a packed game knows the name of its folder, the working directory.
---@return ZipEntry
function host.name_entry() end

---@param path string
function host.make_executable(path) end

---@return string path Of this executable.
function host.program_path() end

---As `game_files` for the working directory, and what is there but cannot be listed.
---@return string[] paths
---@return string[] omitted
---@return string[] reasons For each of those, such as 'is a link that loops'.
function host.survey_folder() end

---@param path string As a game may spell it, with backslashes or in another letter case.
---@return string? real
function host.find_file(path) end

---@param path string
---@return boolean
function host.is_recording(path) end

---@param contents string
---@return integer hash
function host.fingerprint(contents) end

---Before main.lua: makes the game that of a zip, and hides this machine's assets from it.
---@param path string
function host.play_as_export(path) end

---@return string[] paths That the game has asked to read, as it spelt them.
function host.sought_files() end

---Waits for any other process that has locked the folder, and holds it until this one ends.
---@param path string
function host.lock_folder(path) end

---Renames files into another folder, over any that are there. Ctrl+C waits until all have moved.
---@param from string
---@param to string
---@param names string[]
function host.move_files(from, to, names) end

---Fits a picture into the middle of a clear square.
---@param pixels string
---@param width integer
---@param side integer
---@return string pixels
function host.square_picture(pixels, width, side) end

---@param pixels string
---@param width integer
---@return string file
function host.encode_png(pixels, width) end

---@class Access A read or a write of a global.
---@field name string
---@field line integer
---@field top boolean Outside every function.
---@field tested boolean A read that asks only whether it is there.

---@class FunctionSymbol
---@field line integer
---@field last_line integer
---@field number integer Its place among those of its file.
---@field top boolean Inside no other function.

---@class Symbols
---@field functions FunctionSymbol[] Outer ones first.
---@field reads Access[]
---@field writes Access[]
---@field strings table<string, true> Its string literals.
---@field computes_names boolean It may set globals through `_G[name]` or the like.

---Reads a file's bytecode.
---@param chunk function From `load_file`.
---@return Symbols
function host.symbols(chunk) end

---@param path string One of the game's files.
---@return string text Without a byte-order mark.
function host.read_source(path) end

---@class Tally
---@field callee function
---@field calls integer
---@field own number Seconds.
---@field total number Seconds, with what it called.
---@field source? string This and the rest are missing for a C function.
---@field line? integer

---Counts and times calls from now on, from zero.
function host.start_trace() end

---@return Tally[] tallies In no order.
function host.stop_trace() end

---Counts what runs of the game's files that are compiled from now on.
function host.start_coverage() end

---@class Spots The places of a file at which something is counted, in the order of its text.
---@field lines integer[]
---@field kinds ('function'|'statement'|'operand')[]
---@field counts integer[]

---@return table<string, Spots> files
function host.stop_coverage() end

---Where the game's own code made the innermost call.
---@return string? file
---@return integer? line
---@return integer? scope The line at which the calling function begins.
function host.call_site() end

---@return table<string, integer> hashes Of the `generator`, `bodies` and `entities`.
function host.state_hashes() end

---@return string sketch Of the fields of all entities, in a size that does not depend on them.
---@return integer fields
function host.sketch_entities() end

---Finds a field that differs from an earlier sketch. A long string is cut short, and what is no
---number, string or boolean comes as `{type = NAME}`.
---@param sketch string
---@return any entity Nil if none is found.
---@return any field
---@return any recorded
---@return any now
function host.compare_sketch(sketch) end

---Has `listener` called from a hook, with the writer still on the stack, when a cell has changed or
---a function of the game can see a local that is sought. A new call replaces all of it.
---@param cells any[] Triples: a table or a function, a key or an upvalue's number, and its value.
---@param sought table<string, true>
---@param listener fun(event: 'line'|'call'|'return', previous_line: integer, drawing: boolean)
---@param count integer Of the triples.
function host.post_sentry(cells, sought, listener, count) end

---Makes `engine_quit` and `os.exit` do nothing from now on.
---@return boolean escape_quits
function host.ignore_quits() end

---Keeps a text where going back in time does not reach it, until the game restarts.
---@param shelf string
---@param name string
---@param text? string Nil or empty takes it off the shelf.
function host.shelve(shelf, name, text) end

---@param shelf string
---@return table<string, string> texts A copy, by name.
function host.shelf(shelf) end

---@return integer steps With one that is under way, or has failed.
function host.steps_begun() end

---Lets the game go on after an error.
function host.clear_failure() end

---@param name string
---@param known string[]
---@return string? meant What the name is likely a misspelling of.
function host.suggest(name, known) end

---@return string[] controls Each that an action is bound to.
function host.bound_controls() end

---@return { name: string, depth: integer, drawn: boolean, rendered: boolean, used: boolean }[]
function host.layer_states() end

---@return number[] segments Four numbers each, in world pixels.
function host.collider_wireframe() end

---Whether some font has a character, or it is not meant to show. Nil while there are no fonts.
---@param codepoint integer
---@return boolean?
function host.fonts_cover(codepoint) end

---The places that asked for events which no rule has ever allowed.
---@return { rule: string, tag_a: string, tag_b: string, file: string, line: integer }[]
function host.idle_event_queries() end

---Seconds, summed over the run.
---@return number update
---@return number physics
---@return number draw
function host.time_spent() end

---The window's size in its real pixels, and where the game's picture lies in it.
---@return { width: integer, height: integer, x: integer, y: integer, scale: number }
function host.viewport() end

---@param x number
---@param y number
---@param w number
---@param h number
---@param color integer
function host.hud_rectangle(x, y, w, h, color) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param width number
---@param color integer
function host.hud_line(x1, y1, x2, y2, width, color) end

---@param text string
---@param x number
---@param y number
---@param scale integer
---@param color integer
function host.hud_text(text, x, y, scale, color) end

---The rows of a text that is wrapped to so many cells.
---@param text string
---@param columns integer
---@param most integer Rows.
---@return string[]
function host.hud_wrap(text, columns, most) end

return host
