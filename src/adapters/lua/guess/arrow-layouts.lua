-- The ways in which a list of the example files could be their arrows.

local fields = require "guess.arrow-fields"
local host = require "host"
local keys = require "playbench.arrow-keys"
local lists = require "playbench.point-lists"
local Notation = require "playbench.notation"
local set_of = require "playbench.word-set"
local steps = require "playbench.arrow-steps"

local layouts = {}

---One way to take an aspect of the files.
---@class ArrowOption
---@field choices table<string, string> the answers that it stands for, by question
---@field spec table the members that it gives the part
---@field cost number? how far it is from convention
---@field is_rare boolean? it is taken only if the files speak against the usual ones

---@class ArrowLayout
---@field part "arrows"|"arrow_grid"
---@field spec table the members that all readings have
---@field aspects ArrowOption[][] a reading takes one option of each
---@field score number from 0 to 1, how much it looks like arrows
---@field entries any[] some arrows
---@field firsts table[]? the levels whose arrows are the first to set a key
---@field rest ArrowField[] their fields that are not explained yet
---@field has_lines boolean? the arrows say where they lie
---@field unexplained string? a place that bears on where they lie, and is not read
---@field point any one of their points
---@field is_floating boolean? many points are negative
---@field direction_values any[] directions as the files have them

local ARROW_WORDS = set_of "arrow snake worm rope"
local LINE_WORDS = set_of "line path piece block tile item object entity entities"
local LIST_WORDS = set_of [[
  body cell coord coordinate corner idx index indices indexes node path point pos position pt
  route segment tile vertices waypoint
]]
local STEP_WORDS = set_of "dir direction move path segment step turn body shape tail"
local OFFSET_WORDS = set_of "offset relative local shape"
local CELL_WORDS = set_of "anchor cell coord idx index location origin pos position"
local NOT_CELL = set_of "id key label name scale size"
local HEAD_WORDS, TAIL_WORDS = set_of "head tip", set_of "tail"
local START_WORDS, END_WORDS = set_of "start from begin", set_of "end to finish"

layouts.HARMLESS = set_of [[
  answer camera color colour decor decoration hint order palette preview reward solution solve star
  tutorial
]]

---Some items of a field's lists; of a stretch, its start.
---@param field ArrowField
---@return any[]
local function list_items (field)
  local items = fields.items (field.values, lists.items)
  for i, item in ipairs (items) do
    local from = lists.stretch_keys (item)
    items[i] = from and item[from] or item
  end
  return items
end

---@param field ArrowField
---@return "points"|"numbers"|"steps"|nil
local function list_kind (field)
  if type (field.place) == "table" then
    return fields.most (field.values, function (pair)
      return host.is_list (pair.x) or lists.is_packed (pair.x)
    end) and "points" or nil
  elseif keys.has_word (field.name, layouts.HARMLESS) then
    return nil
  end
  local is_named = field.name == "" or keys.has_word (field.name, LIST_WORDS)
  local items = list_items (field)
  if fields.most (items, fields.is_point) then
    return "points"
  elseif fields.most (fields.items (field.values, steps.items), fields.is_segment)
    and (keys.has_word (field.name, STEP_WORDS) or host.is_list (field.values[1])) then
    return "steps"
  elseif fields.most (items, Notation.whole) and (is_named or keys.has_word (field.name, STEP_WORDS)
                                                  or host.is_list (field.values[1])) then
    local is_one_point = fields.most (field.values, fields.is_point)
      and (field.name == "" or not keys.plain (field.name):find "s$")
      and not keys.has_word (field.name, set_of "body path")
    return not is_one_point and "numbers" or nil
  end
  return is_named and fields.most (field.values, function (value)
    return host.is_list (value) and #value == 0
  end) and "points" or nil
end

---@param rest ArrowField[]
---@return ArrowField? list
---@return string? kind
local function take_list (rest)
  for _, must_be_named in ipairs { true, false } do
    for _, kind in ipairs { "points", "steps", "numbers" } do
      local list = fields.take (rest, function (field)
        return (not must_be_named or keys.has_word (field.name, LIST_WORDS))
          and list_kind (field) == kind
      end)
      if list then
        return list, kind
      end
    end
  end
  return nil, nil
end

---@param rest ArrowField[]
---@param words table<string, true>? any name will do if left out
---@return ArrowField?
local function take_cell (rest, words)
  return fields.take (rest, function (field)
    if words and not keys.has_word (field.name, words) or keys.has_word (field.name, NOT_CELL)
      or keys.has_word (field.name, layouts.HARMLESS) then
      return false
    end
    local is_number = fields.most (field.values, Notation.whole) and words
      and not keys.has_word (field.name, set_of "at len length scale size sprite type width")
    return fields.most (field.values, fields.is_point) or is_number
  end)
end

---A field that says which end of its list is an arrow's head.
---@param rest ArrowField[]
---@param list ArrowField
---@param entries any[]
---@return string? place
---@return string? repeated another that says the same
local function take_head_end (rest, list, entries)
  local flag = fields.take (rest, function (field)
    local name = keys.plain (field.name)
    return name:find "headfirst$" or name:find "headatstart$" or name:find "headisfirst$"
  end)
  local field = fields.take (rest, function (field)
    return set_of "head headindex headend headat pathindex"[keys.plain (field.name)]
      and fields.most (entries, function (entry)
        local value = Notation.get (entry, field.place)
        return value == 0 or value == #lists.items (Notation.get (entry, list.place)) - 1
          or type (value) == "string" and set_of "first last start end"[value:lower ()]
      end)
  end)
  return (field or flag or {}).name, field and flag and flag.name
end

---Which cell is the head's, and which the tail's.
---@param rest ArrowField[]
---@param has_list boolean
---@param has_direction boolean
---@return ArrowOption[] options
---@return ArrowField? cell
local function cell_options (rest, has_list, has_direction)
  local head, tail = take_cell (rest, HEAD_WORDS), take_cell (rest, TAIL_WORDS)
  local start = not (head and tail) and take_cell (rest, START_WORDS) or nil
  local finish = (start or head or tail) and not (head and (tail or start))
    and take_cell (rest, END_WORDS) or nil
  if head or tail then
    head, tail = head or finish or start, tail or start or finish
    return { { choices = {},
               spec = { head_cell = head and head.place, tail_cell = tail and tail.place } } },
      head or tail
  end
  local cell = start or take_cell (rest) or not has_list and take_cell (rest, CELL_WORDS) or nil
  if not cell then
    return { { choices = {}, spec = {} } }, nil
  end
  finish = finish or not has_list and take_cell (rest) or nil
  local other = finish and finish.place
  -- An arrow that has a list of points needs a cell of its own only to put its head there.
  local is_surely_head = not start and has_list and has_direction
  return {
    { choices = { cell = "head" }, spec = { head_cell = cell.place, tail_cell = other },
      cost = start and 1 or 0 },
    { choices = { cell = "tail" }, spec = { tail_cell = cell.place, head_cell = other },
      cost = start and 0 or 1, is_rare = is_surely_head },
  }, cell
end

---@param list ArrowField
---@param kind string
---@param has_cell boolean
---@return ArrowOption[]
local function list_options (list, kind, has_cell)
  local options, items = {}, list_items (list)
  ---@param form string
  ---@param spec table
  ---@param is_rare boolean?
  local function add_both_ends (form, spec, is_rare)
    for _, head in ipairs { "last", "first" } do
      local own = host.copy (spec)
      own.points, own.head = list.place, head
      options[#options + 1] = { choices = { list = form, head = head }, spec = own,
                                is_rare = is_rare,
                                cost = (head == "first") ~= has_cell and 0.5 or 0 }
    end
  end

  local is_relative = has_cell and kind == "points"
    and (keys.has_word (list.name, OFFSET_WORDS) or fields.any (items, fields.has_negative) ~= nil)
  local is_step_name = keys.has_word (list.name, set_of "dir direction move step segment")
  if kind == "points" then
    add_both_ends ("points", {})
    if has_cell then
      add_both_ends ("offsets", { relative = true }, not is_relative)
    end
  elseif kind == "numbers" then
    local is_paired = fields.any (list.values, function (value)
      return type (value) == "string" and value:find "%d, ?%d+%s*[;|) ]"
    end) ~= nil
    add_both_ends ("numbers", {}, is_paired)
    if fields.most (list.values, function (value) return #lists.items (value) % 2 == 0 end) then
      add_both_ends ("pairs", { interleaved = true })
    end
  end
  local can_step = kind == "steps" or kind == "points" and fields.most (items, fields.is_vector)
    or kind == "numbers" and fields.most (items, fields.is_code)
  if has_cell and can_step then
    options[#options + 1] = { choices = { list = "steps" }, spec = { steps = list.place },
                              is_rare = kind ~= "steps" and not is_step_name and not is_relative }
    if select (2, steps.split (fields.items (list.values, steps.items)[1])) then
      options[#options + 1] = { choices = { list = "lengths" }, is_rare = true,
                                spec = { steps = list.place, counts_start = true } }
    end
  end
  return options
end

---@param length ArrowField?
---@return ArrowOption[]
local function length_options (length)
  if not length then
    return { { choices = {}, spec = {} } }
  end
  local is_of_body = keys.has_word (length.name, set_of "tail body")
  local has_zero = fields.any (length.values, function (value) return value == 0 end) ~= nil
  return { { choices = { length = "whole" }, spec = {}, is_rare = has_zero },
           { choices = { length = "body" }, spec = { uncounted = 1 }, cost = 1,
             is_rare = not (is_of_body or has_zero) },
           -- Only its position made a tuple's number a length.
           length.place ~= length.name
             and { choices = { length = "none" }, spec = { length = false }, is_rare = true }
             or nil }
end

---What may say more of where an arrow lies, and is not understood.
---@param layout ArrowLayout
---@param levels table[]
---@return string? key
function layouts.unexplained (layout, levels)
  if layout.part ~= "arrows" or layout.spec.grid or layout.aspects[2][1].choices.list then
    return nil
  end
  local field = fields.any (layout.rest, function (field)
    return not keys.has_word (field.name, layouts.HARMLESS)
      and fields.any (field.values, keys.is_set)
      and (keys.has_word (field.name, set_of "body head next path point segment shape tail")
           or fields.any (field.values, host.is_list))
  end)
  local entries, seen = fields.entries ({ levels[1] }, layout.spec.at), {}
  for _, id in ipairs (fields.values (entries, layout.spec.id)) do
    if seen[id] then
      return layout.spec.id
    end
    seen[id] = true
  end
  return field and field.name
end

---@param list ArrowField?
---@param kind string?
---@param direction ArrowField?
---@param options ArrowOption[]
---@return any[]
local function direction_values (list, kind, direction, options)
  local values = direction and table.move (direction.values, 1, #direction.values, 1, {}) or {}
  if list and kind ~= "points" and fields.any (options, function (option)
    return option.spec.steps
  end) then
    for _, item in ipairs (fields.items (list.values, steps.items)) do
      values[#values + 1] = steps.split (item)
    end
  end
  return values
end

---The key and the value that mark the arrows in a list that has other things too.
---@param entries any[]
---@return any[]?
local function find_when (entries)
  local key = keys.find (entries[1], set_of "type kind celltype tiletype")
  local arrow, has_other
  for _, kind in ipairs (key and fields.values (entries, key) or {}) do
    if type (kind) ~= "string" or arrow and kind ~= arrow and keys.has_word (kind, ARROW_WORDS) then
      return nil
    end
    arrow = arrow or keys.has_word (kind, ARROW_WORDS) and kind
    has_other = has_other or fields.piece_type (kind) or set_of "empty none"[kind:lower ()]
  end
  return arrow and has_other and { key, arrow } or nil
end

---Whether the list has an entry for every cell of a rectangle, in each of the first levels.
---@param levels table[]
---@param spec table
---@param cell ArrowField
---@return boolean
local function lists_every_cell (levels, spec, cell)
  local plain = Notation.new ({}, 1, 1)
  return fields.most (table.move (levels, 1, 10, 1, {}), function (level)
    local entries, cols, rows = lists.items (Notation.get (level, spec.at)), {}, {}
    local n_cols, n_rows = 0, 0
    for _, entry in ipairs (entries) do
      local x, y = table.unpack (plain:cell_at (entry, cell.place) or { 0, 0 })
      n_cols, n_rows = n_cols + (cols[x] or 1), n_rows + (rows[y] or 1)
      cols[x], rows[y] = 0, 0
    end
    return n_cols > 1 and n_rows > 1 and #entries == n_cols * n_rows
  end)
end

---@param levels table[]
---@param place string
---@return ArrowLayout?
function layouts.of_list (levels, place)
  local is_named = keys.has_word (place, ARROW_WORDS)
  local is_list = fields.most (fields.values (levels, place), function (value)
    return host.is_list (value) or host.is_object (value) and keys.plain (place):find "s$"
      and (is_named or keys.has_word (place, LINE_WORDS))
  end)
  if not is_list or keys.has_word (place, layouts.HARMLESS) then
    return nil
  end
  local entries, firsts = fields.entries (levels, place)
  local when = find_when (entries)
  entries = fields.filter (entries, function (entry)
    return not when or Notation.get (entry, when[1]) == when[2]
  end)
  if #entries == 0 then
    return nil
  end
  local rest = fields.of (entries)
  fields.take (rest, function (field) return when and field.place == when[1] end)
  local heads = fields.take (rest, function (field) return fields.is_heads (field.name) end)
  local direction = rest[1] and rest[1].place ~= "" and fields.take_direction (rest) or nil
  local list, kind = take_list (rest)
  direction = direction or not list and is_named and fields.take (rest, function (field)
    return set_of "type kind value v t"[keys.plain (field.name)]
      and fields.most (field.values, fields.is_code)
  end) or nil
  local spec = { at = place, when = when, direction = direction and direction.place,
                 two_heads = heads and heads.name .. ".2" }
  if list then
    local head_end, repeated = take_head_end (rest, list, entries)
    spec.head_end, spec.ignore = head_end, repeated and { repeated }
  end
  local cells, cell = cell_options (rest, kind == "points" or kind == "numbers", direction ~= nil)
  local length = fields.take (rest, function (field)
    return (keys.has_word (field.name, set_of "length len segment")
            or set_of "size cellcount bodysize cells"[keys.plain (field.name)])
      and fields.most (field.values, Notation.whole)
  end)
  spec.length = length and length.place

  local options = list and list_options (list, kind --[[@as string]], cell ~= nil)
    or length_options (length)
  local has_two_ends = cells[1].spec.head_cell and cells[1].spec.tail_cell
  if #options == 0 or not (list or direction or has_two_ends) then
    return nil
  end
  -- Which entry is blank may depend on the reading, so the model is chosen last.
  spec.blank = cell and not (list or has_two_ends) and lists_every_cell (levels, spec, cell)
    and entries[1] or nil
  local items = list and list_items (list) or {}
  local is_evident = kind == "steps"
    or list and kind == "points" and place ~= "" and list.place ~= ""
  return {
    part = "arrows", spec = spec, aspects = { cells, options }, entries = entries, rest = rest,
    firsts = firsts,
    score = (is_named or when) and 1
      or (is_evident and 0.5 or direction and 0.3 or kind == "points" and 0.4 or 0.05)
      + (keys.has_word (place, LINE_WORDS) and (list or direction) and 0.3 or 0),
    has_lines = (list or cell) ~= nil,
    point = kind == "points" and items[1] or cell and cell.values[1] or items[1],
    is_floating = #fields.values (cell and cell.values or items, "") > 0
      and not fields.most (cell and cell.values or items, function (point)
        return not fields.has_negative (point)
      end),
    direction_values = direction_values (list, kind, direction, options),
  }
end

return layouts
