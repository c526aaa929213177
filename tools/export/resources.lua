-- Adds resources to the Windows runtime. The names of the fields are those of Microsoft's PE format.
local command = require('command')

local resources = {}

local SECTION_HEADER_SIZE, RESOURCE_DIRECTORY, RELOCATION_DIRECTORY = 40, 2, 5
local IS_DIRECTORY = 1 << 31

-- From the start of the optional header.
local SECTION_ALIGNMENT, SIZE_OF_IMAGE, CHECKSUM, DATA_DIRECTORIES = 32, 56, 64, 112

---@alias ResourceTree table<integer, ResourceTree|string> By kind, then by id, then by language.

---@class Section
---@field header integer Where it is described.
---@field name string
---@field address integer In memory.
---@field start integer In the file.
---@field contents string

---@param size integer
---@param unit integer
---@return integer
local function round_up(size, unit) return size + -size % unit end

---@param bytes string
---@param unit integer
---@return string
function resources.pad(bytes, unit) return bytes .. ('\0'):rep(-#bytes % unit) end

---@param section Section
---@param offset integer
---@return ResourceTree
local function read_tree(section, offset)
  local tree, bytes = {}, section.contents
  local named, numbered = ('<I2I2'):unpack(bytes, offset + 13)
  assert(named == 0)
  for i = 1, numbered do
    local id, target = ('<I4I4'):unpack(bytes, offset + 9 + 8 * i)
    if target & IS_DIRECTORY ~= 0 then
      tree[id] = read_tree(section, target ~ IS_DIRECTORY)
    else
      local address, size = ('<I4I4'):unpack(bytes, target + 1)
      tree[id] = bytes:sub(address - section.address + 1, address - section.address + size)
    end
  end
  return tree
end

---@param tree ResourceTree
---@return integer[] ids In order, as Windows searches them by halves.
local function ids_of(tree)
  local ids = {}
  for id in pairs(tree) do
    table.insert(ids, id)
  end
  table.sort(ids)
  return ids
end

---The directories come first, a level at a time, then the entries for the data, and then that.
---@param tree ResourceTree
---@param address integer
---@return string
local function write_tree(tree, address)
  local nodes, offsets, size = { tree }, {}, 0 ---@type (ResourceTree|string)[], integer[], integer
  for i, node in ipairs(nodes) do
    offsets[i], size = size, size + 16
    for _, id in ipairs(type(node) == 'table' and ids_of(node) or {}) do
      nodes[#nodes + 1], size = node[id], size + 8
    end
  end
  local parts, data, child = {}, {}, 1
  for _, node in ipairs(nodes) do
    if type(node) == 'table' then
      table.insert(parts, ('<c14I2'):pack('', #ids_of(node)))
      for _, id in ipairs(ids_of(node)) do
        child = child + 1
        local mark = type(node[id]) == 'table' and IS_DIRECTORY or 0
        table.insert(parts, ('<I4I4'):pack(id, offsets[child] | mark))
      end
    else
      table.insert(parts, ('<I4I4c8'):pack(address + size, #node, ''))
      table.insert(data, resources.pad(node --[[@as string]], 8))
      size = size + #data[#data]
    end
  end
  return table.concat(parts) .. table.concat(data)
end

---@param program string
---@param header integer
---@return Section
local function read_section(program, header)
  local name, size, address, _, start = ('<c8I4I4I4I4'):unpack(program, header + 1)
  local contents = program:sub(start + 1, start + size)
  assert(#contents == size)
  return { header = header, name = name, address = address, start = start, contents = contents }
end

---The linker puts the resources last but for the relocations, which are free to move.
---@param program string
---@return integer optional_header
---@return Section resources
---@return Section relocations
---@return ResourceTree
local function read_program(program)
  local start = ('<I4'):unpack(program, 0x3C + 1)
  local signature, count, _, size = ('<c4xxI2c12I2'):unpack(program, start + 1)
  local optional = start + 24
  local last = optional + size + (count - 1) * SECTION_HEADER_SIZE
  local old, relocations =
    read_section(program, last - SECTION_HEADER_SIZE), read_section(program, last)
  assert(signature == 'PE\0\0' and old.name == '.rsrc\0\0\0' and relocations.name == '.reloc\0\0')
  return optional, old, relocations, read_tree(old, 0)
end

---@param program string
---@param added ResourceTree Each kind replaces any that is there.
---@return string program
function resources.add(program, added)
  local is_read, optional, section, relocations, tree = pcall(read_program, program)
  if not is_read then command.refuse('the Windows runtime, anchor.exe, is damaged', 1) end
  for kind, entries in pairs(added) do
    tree[kind] = entries
  end
  section.contents = write_tree(tree, section.address)

  local in_memory, in_file = ('<I4I4'):unpack(program, optional + SECTION_ALIGNMENT + 1)
  local address, file = section.address, program:sub(1, section.start)
  ---@param offset integer
  ---@param ... integer
  local function put(offset, ...)
    local bytes = ('<' .. ('I4'):rep(select('#', ...))):pack(...)
    file = file:sub(1, offset) .. bytes .. file:sub(offset + #bytes + 1)
  end
  for i, moved in ipairs({ section, relocations }) do
    local size, directory = #moved.contents, i == 1 and RESOURCE_DIRECTORY or RELOCATION_DIRECTORY
    put(moved.header + 8, size, address, round_up(size, in_file), #file)
    put(optional + DATA_DIRECTORIES + 8 * directory, address, size)
    address, file =
      address + round_up(size, in_memory), file .. resources.pad(moved.contents, in_file)
  end
  put(optional + SIZE_OF_IMAGE, address)
  put(optional + CHECKSUM, 0) -- Only drivers need one, and signing works it out.
  return file
end

return resources
