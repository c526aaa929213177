---@meta
-- System: the precise clock, the clipboard, commands, and capturing frames as pictures or video.

---Returns seconds on a monotonic clock, to the microsecond. Under `--steps` and in tests it follows
---the step count.
---@return number
function perf_time() end

---Leaves what is only for show out of a replay's comparison, and returns it.
---@generic T
---@param what T A table, with all that only it leads to; a class, with its instances; a name, for every
---variable and field so called; or a generator. `math.random` stands for its own, and `random_float` for
---the shared one.
---@return T what
function replay_ignore(what) end

---Returns the clipboard's text, or nil if it has none.
---@return string?
function clipboard_get() end

---Puts text on the clipboard.
---@param text string
---@return boolean done
function clipboard_set(text) end

---Returns whether the clipboard holds text.
---@return boolean
function clipboard_has_text() end

---Opens an address in the player's browser, with no shell. A run without a window opens nothing.
---@param url string It must begin with `http://` or `https://`.
---@return boolean opened
function open_url(url) end

---Runs a shell command and waits for it. It does not exist on the web.
---@param command string
---@return string? output All that it wrote to standard output, or nil if it could not start.
---@return integer|string status Its exit status, or why it could not start.
function os_popen(command) end

---Saves the last frame as a PNG, or in `draw` the picture so far. A browser downloads it.
---@param path string
---@return boolean saved
---@return string? problem
function engine_snapshot(path) end

---Chooses, and makes, the folder for `engine_render_save_frame`, and restarts the numbering. In
---render mode every later frame is then saved by itself.
---@param folder string
function engine_render_setup(folder) end

---Saves the picture as it would be composited now, as `frame_000000.png` and so on.
---@return integer number The number that it used.
function engine_render_save_frame() end

---Starts a 60 fps, 1920 by 1080 H.264 video without sound. It needs `ffmpeg` on the search path.
---@param path string An existing file is replaced.
function engine_record_start(path) end

---Adds the picture as it would be composited now to the video.
function engine_record_frame() end

---Finishes the video and waits for it. The end of the run does so too.
function engine_record_stop() end
