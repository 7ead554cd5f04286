-- The ways in which a value of a level could be a grid, by its structure alone.

local grid_list = require "playbench.grid-list"
local grid_rows = require "playbench.grid-rows"
local host = require "host"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"
local words = require "guess.cell-words"

local shapes = {}

---@class GridShape
---@field spec GridLayerSpec without a place, codes or a direction
---@field n_lines integer? of a grid in rows or columns
---@field length integer? of each of those
---@field n_cells integer? of a flat grid
---@field is_text boolean? whether it reads as a picture
---@field has_axes boolean? whether a list's keys say which coordinate is which
---@field is_weak boolean? whether much that is no grid has this shape too

local AXES = {
  x = set_of "x col column c cx gx", y = set_of "y row r cy gy line",
  index = set_of "index idx i cell pos position slot",
}
local AXIS_FILLERS = set_of "m grid pos position cell tile index idx coord board"
local POINT_KEYS = set_of "pos position coord coordinate cell location loc point at xy key"
local POINT_TEXT = "^%D*%d+%s*[,;:_ xc]%s*%d+%D*$"

---@param text string
---@return string? separator nil for characters
local function find_separator (text)
  return text:match (",") or text:match (";") or text:match ("|")
    or text:find ("%S%s+%S") and " " or nil
end

---@param text string
---@return integer? n_bytes of each number, if it looks like one of Unity's packed arrays
local function find_packing (text)
  if #text < 6 or text:find ("[^%da-f]") then
    return nil
  elseif #text % 8 == 0 and text:gsub ("........", function (word)
    return (word:find ("0000$") or word:find ("ffff$")) and "" or nil
  end) == "" then
    return 4
  end
  return #text % 2 == 0 and text:gsub ("0%x", "") == "" and 1 or nil
end

---Whether a value is a GUID or a UUID, whose digits are too many kinds for a row of cells.
---@param value any
---@return boolean
local function is_guid (value)
  local digits = type (value) == "string" and value:gsub ("-", "") or ""
  local n_kinds = 0

  for digit in (#digits == 32 and not digits:find ("%X") and "0123456789abcdef" or ""):gmatch "." do
    n_kinds = n_kinds + (digits:lower ():find (digit) and 1 or 0)
  end
  return n_kinds >= 9
end

---Adds the shapes that lines have if they are equally long: as lists, or as text.
---@param found GridShape[]
---@param lines any[]
---@param spec GridLayerSpec
local function add_lines (found, lines, spec)
  local function add (member, value, measure)
    local length = measure (lines[1])

    for _i, line in ipairs (lines) do
      if type (line) ~= type (lines[1]) or measure (line) ~= length then
        return false
      end
    end
    local own = host.copy (spec)
    own.shape, own[member] = "rows", value
    found[#found + 1] = {
      spec = own, n_lines = #lines, length = length,
      is_text = type (lines[1]) == "string" and member ~= "packed",
    }
    return true
  end

  if host.is_list (lines[1]) then
    add ("split", nil, function (line) return #line end)
  elseif type (lines[1]) == "string" and not is_guid (lines[1]) then
    local is_text, all = pcall (table.concat, lines)
    local separator = find_separator (lines[1])
    local n_bytes = is_text and spec.wrap and find_packing (all)

    if n_bytes then
      add ("packed", n_bytes, function (line) return #line // (2 * n_bytes) end)
      add ("packed", 1, function (line) return #line // 2 end)
    end
    if not (separator and add ("split", separator, function (line)
      return #grid_rows.split (line, separator)
    end)) or separator == " " then
      add ("split", "", function (line) return utf8.len (line) or #line end)
    end
  end
end

---@param found GridShape[]
---@param text string
local function add_text (found, text)
  local n_bytes = find_packing (text)

  for _i, line_break in ipairs { "\n", "/", "|", ";" } do
    local lines = {}
    for line in text:gmatch ("[^\r" .. line_break .. "]+") do
      lines[#lines + 1] = line
    end
    if #lines > 1 then
      add_lines (found, lines, { line_break = line_break })
    end
  end
  for _i, size in ipairs { n_bytes, n_bytes == 4 and 1 or nil } do
    found[#found + 1] = {
      spec = { shape = "flat", packed = size }, n_cells = #text // (2 * size), is_weak = size == 1,
    }
  end

  local separator = find_separator (text) or ""
  found[#found + 1] = {
    spec = { shape = "flat", split = separator }, n_cells = #grid_rows.split (text, separator),
    is_weak = true, is_text = true,
  }
end

---@param object table
---@param axis string
---@return string? key
local function find_axis (object, axis)
  for key, value in pairs (object) do
    local rest = {}
    for _i, word in ipairs (words.split (key)) do
      rest[#rest + 1] = not AXIS_FILLERS[word] and word or nil
    end

    local word = rest[1] or axis == "index" and words.find (key, AXES.index)
    if #rest <= 1 and AXES[axis][word] and math.tointeger (tonumber (value)) then
      return tree.join ("", key)
    end
  end
end

---Where an entry of a list has its place.
---@param entry any
---@return GridShape?
function shapes.find_point (entry)
  if type (entry) == "string" then
    local is_named = entry:find ("^r%d+c%d+$") ~= nil
    return entry:find (POINT_TEXT) and {
      spec = { x = is_named and "2" or "1", y = is_named and "1" or "2" }, has_axes = is_named,
    } or nil
  elseif math.type (entry) == "integer" then
    return { spec = { index = "" }, has_axes = true, is_weak = true }
  elseif host.is_list (entry) then
    return #entry <= 5 and grid_list.coordinate (entry, "1") and grid_list.coordinate (entry, "2")
      and { spec = { x = "1", y = "2" }, is_weak = #entry > 2 } or nil
  elseif type (entry) ~= "table" then
    return nil
  end

  local x, y = find_axis (entry, "x"), find_axis (entry, "y")
  if x and y then
    return { spec = { x = x, y = y }, has_axes = true }
  end
  for key, value in pairs (entry) do
    local inner = words.find (key, POINT_KEYS) and not math.type (value)
      and shapes.find_point (value)
    if inner and inner.spec.x then
      local path = tree.join ("", key) .. "."
      inner.spec.x, inner.spec.y = path .. inner.spec.x, path .. inner.spec.y
      return inner
    end
  end

  local index = find_axis (entry, "index")
  return index and { spec = { index = index }, has_axes = true } or nil
end

---@param found GridShape[]
---@param list any[]
local function add_list (found, list)
  local first = list[1]

  for _i, item in ipairs (list) do
    first = first == host.null and item or first
  end
  add_lines (found, list, {})
  for key in pairs (host.is_object (first) and not first.fileID and first or {}) do
    local lines = {}
    for i, item in ipairs (list) do
      lines[i] = type (item) == "table" and item[key] or false
    end
    add_lines (found, lines, { wrap = tree.join ("", key) })
  end
  found[#found + 1] = { spec = { shape = "flat" }, n_cells = #list }
  found[#found + 1] = shapes.find_point (first)
end

---Every shape that a value may have, the likelier first.
---@param value any
---@return GridShape[]
function shapes.list (value)
  local found = {}

  if type (value) == "string" then
    add_text (found, value)
  elseif host.is_list (value) then
    add_list (found, value)
  elseif host.is_object (value) then
    local key = host.keys (value)[1]
    for _i, shape in ipairs { key and shapes.find_point (key) } do
      found[1], shape.spec.keyed = shape, true
    end
  end
  return found
end

---What tells a shape from the others of a place.
---@param shape GridShape
---@return string
function shapes.name (shape)
  local parts = {}

  for key, value in pairs (shape.spec) do
    parts[#parts + 1] = key .. "=" .. tostring (value)
  end
  table.sort (parts)
  return table.concat (parts, " ")
end

return shapes
