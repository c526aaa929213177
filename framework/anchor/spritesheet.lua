-- Sprite sheets: an image cut into a grid of frames, which count from 1 along the rows.
require('anchor.class')
local expect = require('anchor.expect')
local spritesheet_load, get_total_frames = spritesheet_load, spritesheet_get_total_frames
local get_frame_width, get_frame_height = spritesheet_get_frame_width, spritesheet_get_frame_height

---`spritesheet(handle)` wraps a sheet without storing it in `spritesheets`.
---@class Spritesheet
---@field handle SheetHandle
---@field frame_width integer
---@field frame_height integer
---@field frames integer How many there are.
---@overload fun(handle: SheetHandle): Spritesheet
spritesheet = class()
---@class Spritesheet
local spritesheet = spritesheet

---Wraps a sheet without storing it in `spritesheets`. Call it as `spritesheet(handle)`.
---@param handle SheetHandle
function spritesheet:new(handle)
  self.handle = handle
  self.frame_width = get_frame_width(handle)
  self.frame_height = get_frame_height(handle)
  self.frames = get_total_frames(handle)
end

---Loads a sprite sheet and stores it in `spritesheets`. Raises if the file cannot be loaded or holds no whole frame.
---@param name string
---@param path string
---@param frame_w integer
---@param frame_h integer
---@param padding? integer Pixels after each column and each row, the last ones too. Default 0.
---@return Spritesheet
function spritesheet_register(name, path, frame_w, frame_h, padding)
  expect.key('spritesheet_register', name)
  local loaded = spritesheet(spritesheet_load(path, frame_w, frame_h, padding))
  spritesheets[name] = loaded
  return loaded
end
