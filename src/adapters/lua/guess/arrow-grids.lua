-- The ways in which a grid of the example files could hold their arrows.

local arrows = require "playbench.arrows"
local board = require "playbench.arrow-board"
local directions = require "playbench.directions"
local fields = require "guess.arrow-fields"
local grid = require "playbench.arrow-grid"
local grid_rows = require "playbench.grid-rows"
local host = require "host"
local keys = require "playbench.arrow-keys"
local lists = require "playbench.point-lists"
local Notation = require "playbench.notation"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"

local grids = {}

---@class ArrowGrid
---@field place string
---@field spec table a GridLayerSpec
---@field entries any[] of some levels
---@field kinds any[] the different ones that are not objects
---@field has table<any, true>

local MAX_ENTRIES = 4000
local BLANKS = { host.null, -1, "-1", "", ".", " ", "-", "_", "none", "None", "NONE", "empty",
                 "Empty", "EMPTY", "..", "--", false, 0, "0" }
local NAMES = { wall = set_of "# x wall block rock", hole = set_of "o hole" }

---@param place string
---@param text string a row, or all of them
---@param is_whole boolean
---@param wrap string?
---@return GridLayerSpec[]
local function list_text_forms (place, text, is_whole, wrap)
  local line_break = is_whole and (text:match "%S%s*(\n)%s*%S" or text:match "[/|]") or nil
  local shape = is_whole and not line_break and "flat" or nil
  if lists.is_packed (text) and text:find "000000" then
    return { { at = place, packed = 4, wrap = wrap, shape = shape or "rows" } }
  end
  local forms = {}
  for i, split in ipairs { text:match "[,;]" or text:find "%S +%S" and " " or "", "" } do
    forms[i] = { at = place, split = split, wrap = wrap, line_break = line_break, shape = shape }
  end
  forms[3] = not is_whole and { at = place, shape = "flat" } or nil
  return forms
end

---The forms that a grid could have.
---@param place string
---@param value any
---@return GridLayerSpec[]
local function list_forms (place, value)
  if not host.is_list (value) then
    return type (value) == "string" and list_text_forms (place, value, true) or {}
  end
  -- Unity cannot nest lists, so it wraps each row in an object.
  local members = host.is_object (value[1]) and host.keys (value[1]) or {}
  local inner = #members == 1 and value[1][members[1]]
  local wrap = (host.is_list (inner) or lists.is_packed (inner)) and members[1] or nil
  local row = wrap and inner or value[1]
  if type (row) == "string" then
    return list_text_forms (place, row, false, wrap)
  end
  return { { at = place, wrap = wrap, shape = host.is_list (row) and "rows" or "flat" } }
end

---@param level table
---@param form GridLayerSpec
---@param size table
---@return any[]? entries
local function read_grid (level, form, size)
  local is_sized, cols, rows = pcall (board.size, size, level)
  for _, order in ipairs (is_sized and { "rows", "columns" } or {}) do
    local own = host.copy (form)
    own.order = order
    local is_read, planes = pcall (grid_rows.read, own, level, cols, rows)
    local entries = is_read and planes[1]
    if entries and #entries >= 4 and not host.is_list (entries[1]) then
      return entries
    end
  end
  return nil
end

---@param levels table[]
---@param form GridLayerSpec
---@param size table
---@return ArrowGrid?
local function examine (levels, form, size)
  local own, n_tried, n_grids =
    { place = form.at, spec = form, entries = {}, kinds = {}, has = {} }, 0, 0
  for _, level in ipairs (levels) do
    if #own.entries < MAX_ENTRIES and n_tried <= n_grids + 3
      and keys.is_set (tree.get (level, form.at)) then
      local entries = read_grid (level, form, size)
      n_tried, n_grids = n_tried + 1, n_grids + (entries and 1 or 0)
      table.move (entries or {}, 1, #(entries or {}), #own.entries + 1, own.entries)
    end
  end
  for _, entry in ipairs (own.entries) do
    if type (entry) ~= "table" and not own.has[entry] then
      own.kinds[#own.kinds + 1], own.has[entry] = entry, true
    end
  end
  return n_grids > 0 and n_grids >= n_tried * 0.75 and own or nil
end

---The places where the levels have an entry for each cell.
---@param survey Survey
---@param size table the members that state the size, if any do
---@return ArrowGrid[]
function grids.find (survey, size)
  local found = {}
  for _i, place in ipairs { "", table.unpack (survey.places) } do
    local value, own = fields.any (fields.values (survey.levels, place), keys.is_set), nil
    for _j, form in ipairs (list_forms (place, value)) do
      own = own or examine (survey.levels, form, size)
    end
    -- Without a size, any text or list of pairs would pass.
    local is_bare = not size.cols and (type (value) == "string" and not value:find "[\n/|]"
                                       or host.is_list (value) and fields.is_point (value[1]))
    found[#found + 1] = not is_bare and own or nil
  end
  return found
end

---@param own ArrowGrid
---@param is_taken table<any, true>? entries that mean something else
---@return any blank the entry for a free cell
function grids.blank (own, is_taken)
  for _, blank in ipairs (BLANKS) do
    if own.has[blank] and not (is_taken and is_taken[tostring (blank)]) then
      return blank
    end
  end
  return nil
end

---@param blank any
---@return any
local function unless_null (blank)
  return blank ~= host.null and blank or nil
end

---Gives a list of arrows the grid that has their ids.
---@param layout ArrowLayout
---@param found ArrowGrid[]
---@param levels table[]
function grids.attach (layout, found, levels)
  local id = layout.spec.id
  if not (id and found[1]) then
    return
  end
  local ids, has_list = {}, layout.aspects[2][1].choices.list ~= nil
  for _, level in ipairs (levels) do
    for _, value in ipairs (fields.values (arrows.list (layout.spec, level), id)) do
      ids[tostring (value)] = true
    end
  end
  for _, own in ipairs (found) do
    local blank = grids.blank (own, ids)
    local has_ids = fields.most (own.kinds, function (kind)
      return kind == blank or ids[tostring (kind)]
    end)
    if has_ids and own.place ~= layout.spec.at and #own.kinds > (has_list and 2 or 1)
      and not keys.has_word (own.place, set_of "color colour mask shape") then
      layout.spec.grid = host.copy (own.spec)
      layout.spec.grid.empty, layout.score = unless_null (blank), math.max (layout.score, 0.8)
      layout.aspects[1] = has_list and layout.aspects[1] or { layout.aspects[1][1] }
      return
    end
  end
end

---Tells walls, holes and the ids of long arrows from directions, in a grid of words or signs.
---@param own ArrowGrid
---@param spec table
local function name_entries (own, spec)
  local has_signs = own.has["^"] or own.has["<"] or own.has[">"]
  local n_ids = 0
  for _, kind in ipairs (own.kinds) do
    local text = tostring (kind):lower ()
    local is_sign = text:find "^[%^v<>]$"
    if grid.split (kind) then
      spec.ids = true
    elseif kind ~= spec.empty and not is_sign and text:find "^%w%d*$" then
      n_ids = n_ids + 1
    end
  end
  if has_signs and not spec.ids and n_ids > 2 then
    spec.ids = true
    spec.directions = host.object ({ up = "^", down = "v", left = "<", right = ">" },
                                   directions.ALL)
  end
  for _, kind in ipairs (own.kinds) do
    for _, member in ipairs { "wall", "hole" } do
      if NAMES[member][tostring (kind):lower ()] and (#tostring (kind) > 1 or kind == "#") then
        spec[member] = spec[member] or kind
      end
    end
  end
end

---@param own ArrowGrid
---@param found ArrowGrid[]
---@return ArrowLayout?
function grids.layout (own, found)
  local spec, values, rest = host.copy (own.spec), {}, {}
  local blank = grids.blank (own)
  for _, entry in ipairs (own.entries) do
    values[#values + 1] = (entry ~= blank or blank == 0 or blank == "0") and entry or nil
  end
  if fields.most (values, host.is_object) then
    rest = fields.of (table.move (values, 1, math.min (#values, 400), 1, {}))
    local direction = fields.take_direction (rest)
    if not direction or fields.any (rest, function (field)
      return type (field.place) == "table"
    end) then
      return nil
    end
    spec.direction, values = direction.name, direction.values
  end
  local n_words = 0
  for _, value in ipairs (values) do
    n_words = n_words + ((fields.is_word (value) or grid.split (value)) and 1 or 0)
  end
  local is_named = keys.has_word (own.place, set_of "arrow dir direction")
  local is_numbers = fields.most (values, function (value)
    local number = Notation.whole (value)
    return number and (number <= 4 or number % 90 == 0)
  end)
  if not (n_words > 0 or is_numbers)
    or keys.has_word (own.place, set_of "mask id color colour") then
    return nil
  end
  spec.like = spec.direction and fields.any (own.entries, function (entry)
    return keys.is_set (entry)
  end) or fields.any (values, grid.split) or fields.any (values, fields.is_word)
  if not (is_numbers and Notation.whole (blank) == 0) then
    spec.empty = unless_null (blank)
  end
  if n_words > 0 and not spec.direction then
    name_entries (own, spec)
  end
  local ids = fields.any (found, function (other)
    return other ~= own and keys.has_word (other.place, set_of "id owner snake group")
  end)
  if ids then
    spec.ids = host.copy (ids.spec)
    spec.ids.empty = unless_null (grids.blank (ids))
  end
  -- Letters such as R and B are more often colours.
  local has_signs = own.has["^"] and own.has[">"] or own.has["<"] or own.has["→"] or own.has["↑"]
  local is_evident = has_signs or n_words >= #values * 0.8 and not (own.has.B or own.has.b)
  return {
    part = "arrow_grid", spec = spec, entries = {}, rest = rest,
    aspects = { { { choices = { lines = "rows" }, spec = {} },
                  { choices = { lines = "columns" }, spec = { order = "columns" },
                    is_rare = true } } },
    score = is_named and 0.9 or (is_evident or spec.direction) and 0.7 or n_words > 0 and 0.1
      or 0.08,
    direction_values = n_words == 0 and values or {},
  }
end

return grids
