---@meta anchor.native.mistakes

---How the framework tells a game of its mistakes. Messages get the file and line of the game's own
---code that made the call.
local mistakes = {}

---Raises an error.
---@param message string Begins with the function's name, and ends with the cure.
function mistakes.raise(message) end

---Calls a function as `pcall` does. Of an error that the engine or `raise` worded it gives the bare
---cause, without the place and the native's name, for the caller to raise under its own.
---@param action function
---@param ... any
---@return boolean succeeded
---@return any result The function's first result, or the cause.
function mistakes.try(action, ...) end

---Raises a coroutine's error again. If nothing catches it, it is reported as from the coroutine's
---own line, with one traceback through both.
---@param thread thread
---@param problem any
function mistakes.pass_on(thread, problem) end

---Prints a warning, once for each distinct message. Under `--strict` it raises instead.
---@param message string
function mistakes.warn(message) end

---Words a complaint such as "unknown spring 'hti' (did you mean 'hit'?)".
---@param kind string
---@param name any
---@param known table A list of names, or a table keyed by them.
---@return string
function mistakes.unknown(kind, name, known) end

---The name that `unknown` would suggest, if any.
---@param name any
---@param known table
---@return string?
function mistakes.suggest(name, known) end

return mistakes
