-- The fields of the example files' arrows and pieces, and what their values look like.

local arrows = require "playbench.arrows"
local directions = require "playbench.directions"
local host = require "host"
local keys = require "playbench.arrow-keys"
local lists = require "playbench.point-lists"
local Notation = require "playbench.notation"
local set_of = require "playbench.word-set"
local steps = require "playbench.arrow-steps"
local tree = require "playbench.tree"

local fields = {}

---@class ArrowField
---@field place PointPlace
---@field name string a place whose words say what the field is for
---@field values any[] those that are not null

local MAX_ENTRIES, MAX_PER_KEY = 400, 8

local plain = Notation.new ({}, 1, 1)

---Entries of the lists that the levels have at a place: an even sample, and a few for every key
---that is set, be it only in the last level.
---@param levels table[]
---@param place string
---@return any[] entries
---@return table[] firsts the levels that are the first to set a key
function fields.entries (levels, place)
  local all, total = {}, 0
  for i, level in ipairs (levels) do
    local value = tree.get (level, place)
    all[i] = lists.is_packed (value) and lists.items (value) or arrows.entries (value)
    total = total + #all[i]
  end
  local found, firsts, counts, number = {}, {}, {}, 0
  for i, entries in ipairs (all) do
    for _, entry in ipairs (entries) do
      local is_taken = number * MAX_ENTRIES % total < MAX_ENTRIES
      for key, value in next, type (entry) == "table" and entry[1] == nil and entry or {} do
        if (counts[key] or 0) < MAX_PER_KEY and keys.is_set (value) then
          firsts[#firsts + 1] = not counts[key] and levels[i] or nil
          counts[key], is_taken = (counts[key] or 0) + 1, #found < 2 * MAX_ENTRIES
        end
      end
      found[#found + 1], number = is_taken and entry or nil, number + 1
    end
  end
  return found, firsts
end

---@param holders any[]
---@param place PointPlace
---@return any[]
function fields.values (holders, place)
  local values = {}
  for _, holder in ipairs (holders) do
    values[#values + 1] = Notation.get (holder, place)
  end
  return values
end

---Whether there are values, and nine in ten pass a test.
---@param values any[]
---@param test fun(value: any): any
---@return boolean
function fields.most (values, test)
  local spare = #values // 10
  for _, value in ipairs (values) do
    spare = spare - (test (value) and 0 or 1)
    if spare < 0 then
      return false
    end
  end
  return #values > 0
end

---@param values any[]
---@param test fun(value: any): any
---@return any value the first that passes
function fields.any (values, test)
  for _, value in ipairs (values) do
    if test (value) then
      return value
    end
  end
  return nil
end

---@generic T
---@param values T[]
---@param test fun(value: T): any
---@return T[] # those that pass
function fields.filter (values, test)
  local kept = {}
  for _, value in ipairs (values) do
    kept[#kept + 1] = test (value) and value or nil
  end
  return kept
end

---@param value any
---@return boolean
function fields.is_point (value)
  return not Notation.whole (value) and not lists.is_packed (value) and plain:numbers (value) ~= nil
    and not (host.is_list (value) and #value > 3)
end

---@param value any
---@return boolean
function fields.is_word (value)
  return type (value) == "string" and directions.read (value) ~= nil
end

---Whether a value is small enough to be the number of a direction.
---@param value any
---@return boolean
function fields.is_code (value)
  return (Notation.whole (value) or 5) <= 4
end

---@param value any
---@return boolean
function fields.is_vector (value)
  local x, y = plain:numbers (value)
  return fields.is_point (value) and x * y == 0
end

---@param value any
---@return boolean
function fields.has_negative (value)
  local x, y = plain:numbers (value)
  return fields.is_point (value) and (x < 0 or y < 0)
end

---The first items of the lists among some values, or nothing unless most are lists.
---@param values any[]
---@param items_of fun(value: any): any[]
---@return any[]
function fields.items (values, items_of)
  local items = {}
  if fields.most (values, function (value)
    return host.is_list (value) or type (value) == "string"
  end) then
    for _, value in ipairs (values) do
      local own = items_of (value)
      table.move (own, 1, math.min (#own, 4), #items + 1, items)
    end
  end
  return items
end

---@param item any
---@return boolean
function fields.is_segment (item)
  local direction = steps.split (item)
  return fields.is_word (direction) or type (item) == "table" and direction ~= item
end

local AXES = {
  x = 1, xs = 1, col = 1, cols = 1, column = 1, columns = 1, c = 1, j = 1, dx = 1, dc = 1,
  y = 2, ys = 2, row = 2, rows = 2, r = 2, i = 2, dy = 2, dr = 2,
}

---"headRow" is the second axis of "head".
---@param place string
---@param axes table<string, integer>
---@return integer? axis
---@return string stem
function fields.axis (place, axes)
  local parent, key = place:match "^(.-)([^.]*)$"
  local axis, words = nil, {}
  for word in key:gsub ("^m_", ""):gsub ("(%l)([%u%d])", "%1 %2"):gsub ("(%u)(%u%l)", "%1 %2")
    :lower ():gmatch "%w+" do
    if axes[word] and not axis then
      axis, word = axes[word], word:find "^d.$" and "direction" or nil
    end
    words[#words + 1] = word
  end
  return axis, parent .. table.concat (words, "_")
end

---Whether a key is that of a list with an entry for each of an arrow's heads.
---@param key string
---@return boolean?
function fields.is_heads (key)
  return set_of "endpoints heads"[keys.plain (key)]
end

---@param entry table
---@param parent string
---@param places string[]
---@param seen table<string, true>
local function add_places (entry, parent, places, seen)
  local x, y = Notation.axis_keys (entry)
  for _, key in ipairs (host.keys (entry)) do
    local place, value = tree.join (parent, key), entry[key]
    -- A point within the entry is one field, but it may have others, such as a direction.
    if not seen[place] and (parent == "" or key ~= x and key ~= y) then
      places[#places + 1], seen[place] = place, true
    end
    if parent == "" and host.is_object (value) then
      add_places (value, place, places, seen)
    elseif parent == "" and fields.is_heads (key) and host.is_object (tree.get (value, "1")) then
      add_places (value[1], place .. ".1", places, seen)
    end
  end
end

---The fields of entries such as [2, 1, "up"], named for what their values look like.
---@param entries any[]
---@return ArrowField[]? fields nil for other entries, such as lists of points
local function tuple_fields (entries)
  if not fields.most (entries, function (entry)
    return host.is_list (entry) and #entry == #entries[1] and #entry <= 6
  end) then
    return nil
  end
  local found, is_mixed = {}, false
  for i = 1, #entries[1] do
    local values, last = fields.values (entries, tostring (i)), found[#found]
    local is_number = fields.most (values, Notation.whole)
    local name = fields.most (values, fields.is_word) and "direction"
      or is_number and "length" or fields.most (values, fields.is_point) and "cell" or "path"
    is_mixed = is_mixed or name == "direction" or name == "path"
    if is_number and last and last.name == "length" and not fields.any (found, function (field)
      return field.name == "cell"
    end) then
      last.place, last.name = { last.place, tostring (i) }, "cell"
      last.values = fields.values (entries, last.place)
    else
      found[#found + 1] = { place = tostring (i), name = name, values = values }
    end
  end
  if #entries > 3 and #entries[1] == 3 and #found == 2
    and fields.most (found[2].values, fields.is_code) then
    found[2].name, is_mixed = "direction", true
  end
  return is_mixed and found or nil
end

---The fields of some entries. Two that are the x and the y of one thing become one.
---@param entries any[]
---@return ArrowField[]
function fields.of (entries)
  if not fields.most (entries, host.is_object) then
    return tuple_fields (entries) or { { place = "", name = "", values = entries } }
  end
  local places, seen, found, halves = {}, {}, {}, {}
  for _, entry in ipairs (entries) do
    add_places (host.is_object (entry) and entry or host.object {}, "", places, seen)
  end
  for _, place in ipairs (places) do
    local axis, stem = fields.axis (place, AXES)
    local half = axis and halves[stem]
    if half and half.axis ~= axis then
      local pair = axis == 2 and { half.field.place, place } or { place, half.field.place }
      half.field.place, half.field.name, halves[stem] = pair, stem, nil
      half.field.values = fields.values (entries, pair)
    else
      found[#found + 1] = { place = place, name = place, values = fields.values (entries, place) }
      halves[stem] = axis and { axis = axis, field = found[#found] } or halves[stem]
    end
  end
  return found
end

---Takes out of a list the first field that passes a test.
---@param list ArrowField[]
---@param test fun(field: ArrowField): any
---@return ArrowField?
function fields.take (list, test)
  for i, field in ipairs (list) do
    if test (field) then
      return table.remove (list, i)
    end
  end
  return nil
end

---Takes out the first field with one of some plain names, and gives its place.
---@param list ArrowField[]
---@param names string with spaces between them
---@param test (fun(value: any): any)? what its values must pass, if it has any
---@return string?
function fields.take_named (list, names, test)
  local set = set_of (names)
  local field = fields.take (list, function (field)
    return type (field.place) == "string" and set[keys.plain (field.name)]
      and (not test or #field.values == 0 or fields.most (field.values, test))
  end)
  return field and field.name
end

local PIECE_WORDS = {
  { "turn", set_of "turner turn redirect redirector deflector rotator orphan" },
  { "tunnel", set_of "tunnel portal teleport teleporter" },
  { "wall", set_of "wall obstacle blocker blocked rock stone" },
  { "hole", set_of "hole pit blackhole" },
}

---The piece that a key or a word names.
---@param name any
---@return string? type
function fields.piece_type (name)
  local found = type (name) == "string" and fields.any (PIECE_WORDS, function (each)
    return keys.has_word (name, each[2])
  end)
  return found and found[1] or nil
end

local DIRECTION_WORDS =
  set_of "dir direction facing face heading orientation rotation rot angle d way"

---Takes out the field that states a direction.
---@param list ArrowField[]
---@return ArrowField?
function fields.take_direction (list)
  ---@param value any
  ---@return boolean
  local function is_single (value)
    return type (value) == "number" or fields.is_vector (value)
      or type (value) == "string" and (fields.is_word (value) or not keys.is_set (value)
                                       or not fields.is_segment (steps.items (value)[1]))
  end
  ---@param field ArrowField
  ---@return boolean
  local function is_named (field)
    return keys.has_word (field.name, DIRECTION_WORDS) and fields.most (field.values, is_single)
  end
  return fields.take (list, function (field)
    return is_named (field) and not keys.has_word (field.name, set_of "start tail")
  end) or fields.take (list, is_named) or fields.take (list, function (field)
    return keys.plain (field.name) ~= "id" and fields.most (field.values, function (value)
      return fields.is_word (value) or value == "none" or value == "None"
    end) and not keys.has_word (field.name,
                                set_of "color colour name step move segment path body")
  end)
end

return fields
