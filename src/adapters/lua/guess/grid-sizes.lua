-- Finds the keys that state a board's size, and holds them against a grid.

local grid_list = require "playbench.grid-list"
local host = require "host"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"
local words = require "guess.cell-words"

local sizes = {}

---A number that every level has, and that could be a side of the board.
---@class SideKey
---@field path string
---@field values integer[] by level
---@field role "cols"|"rows"|"both"|nil what its name says
---@field pair string? the place of the list or text of which it is one number
---@field nth integer? which of those numbers

---@class GridSize
---@field cols SideKey?
---@field rows SideKey?
---@field order "columns"|"rows"|nil if the sizes settle it
---@field stored integer[]? as in GridLayerSpec, if the grid is larger
---@field is_unsure boolean? whether the two could as well be the other way round
---@field strength number how well the keys bear the grid out, up to 1

local COLS = set_of "width w col column wide x across"
local ROWS = set_of "height h row high tall y line down"
local SIZE = set_of "size dimension dim side n"
local FILLERS = set_of [[m grid board map level field table matrix num number count of max total
  n nb amount size dimension dim len length cell tile well playfield layout area]]
local NO_SIZE = set_of "cell tile"

---@param path string
---@return "cols"|"rows"|"both"|nil
local function find_role (path)
  local keys = tree.split (path)
  local name = words.split (keys[#keys])
  local context = (keys[#keys - 1] or "") .. " " .. keys[#keys]
  local role

  for _i, word in ipairs (name) do
    if COLS[word] or ROWS[word] then
      role = COLS[word] and "cols" or "rows"
    elseif not FILLERS[word] and not SIZE[word] then
      return nil
    end
  end
  -- A tile's width is in pixels, and a bare x is a position.
  if words.find (context, NO_SIZE) and words.find (context, set_of "size width height")
    or #name == 1 and name[1]:find ("^[xy]$") and not words.find (context, FILLERS) then
    return nil
  end
  return role or words.find (keys[#keys], SIZE) and "both" or nil
end

---@param levels table[]
---@param path string
---@param nth integer?
---@return integer[]?
local function list_sides (levels, path, nth)
  local values = {}

  for i, level in ipairs (levels) do
    local value = tree.get (level, path)
    local side = nth and grid_list.coordinate (value, tostring (nth))
      or not nth and type (value) ~= "table" and math.tointeger (tonumber (value))
    if not side or side < 1 or side > 200 then
      return nil
    end
    values[i] = side
  end
  return values
end

---@param survey Survey
---@return SideKey[]
function sizes.list_keys (survey)
  local keys = {}

  for _i, path in ipairs (survey.places) do
    local value = not survey:is_claimed (path) and tree.get (survey.levels[1], path)
    local is_text = type (value) == "string" and value:find ("^%D?%d+%s*[xX*,; ]%s*%d+%D?$")
    local role = value and find_role (path) or nil

    if is_text or host.is_list (value) and #value >= 2 and #value <= 6 and math.type (value[1]) then
      local is_named = role == "both" or (is_text or #value == 2)
        and (role or words.find (path, set_of "grid board"))
      for nth = 1, is_text and 2 or #value do
        local values = list_sides (survey.levels, path, nth)
        keys[#keys + 1] = values and {
          path = tree.join (path, nth), values = values, pair = path, nth = nth,
          role = is_named and ({ "cols", "rows" })[nth] or nil,
        }
      end
    elseif value then
      local values = list_sides (survey.levels, path)
      keys[#keys + 1] = values and { path = path, values = values, role = role }
    end
  end
  return keys
end

---Whether nearly all levels that have the grid pass a test. A faulty one gets its error later.
---@param shapes table<integer, GridShape>
---@param test fun(shape: GridShape, i: integer): boolean
---@return boolean
function sizes.hold (shapes, test)
  local n_all, n_good = 0, 0

  for i, shape in next, shapes do
    n_all, n_good = n_all + 1, n_good + (test (shape, i) and 1 or 0)
  end
  return n_good >= 0.9 * n_all
end

---@param key SideKey
---@return boolean
local function varies (key)
  return math.min (table.unpack (key.values)) < math.max (table.unpack (key.values))
end

---The pairs of keys that could be a width and a height, the likelier first.
---@param keys SideKey[]
---@return GridSize[]
function sizes.list_pairs (keys)
  local named, squares, others = {}, {}, {}

  for i, a in ipairs (keys) do
    if a.role == "both" then
      squares[#squares + 1] = { cols = a, rows = a, strength = 0.9 }
    end
    for j, b in ipairs (keys) do
      if a.role == "cols" and b.role == "rows" and a.pair == b.pair then
        named[#named + 1] = { cols = a, rows = b, strength = 1, is_unsure = a.pair ~= nil }
      elseif j == i + 1 and not a.role and not b.role and a.pair == b.pair
        and (a.pair and a.pair:find ("^numbers") or varies (a) or varies (b)) then
        others[#others + 1] = { cols = a, rows = b, strength = 0.6, is_unsure = true }
      end
    end
  end
  table.move (squares, 1, #squares, #named + 1, named)
  return table.move (others, 1, #others, #named + 1, named)
end

---@param keys SideKey[]
---@param shapes table<integer, GridShape>
---@return GridSize?
local function match_lines (keys, shapes)
  local function fits (across, down)
    return sizes.hold (shapes, function (shape, i)
      return (not across or across.values[i] == shape.length)
        and (not down or down.values[i] == shape.n_lines)
    end)
  end

  for _i, size in ipairs (sizes.list_pairs (keys)) do
    local as_rows, as_columns = fits (size.cols, size.rows), fits (size.rows, size.cols)

    if as_rows or as_columns then
      if size.is_unsure and not as_rows then
        size.cols, size.rows = size.rows, size.cols
      elseif not (as_rows and as_columns) and not size.is_unsure then
        size.order = as_rows and "rows" or "columns"
      end
      size.is_unsure = nil
      return size
    end
  end
  for _i, key in ipairs (keys) do
    if key.role == "cols" and fits (key, nil) or key.role == "rows" and fits (nil, key) then
      return { [key.role] = key, strength = 0.5 }
    end
  end
end

---@param keys SideKey[]
---@param shapes table<integer, GridShape>
---@return GridSize?
local function match_flat (keys, shapes)
  local pairs_of_keys = sizes.list_pairs (keys)

  for _i, size in ipairs (pairs_of_keys) do
    if sizes.hold (shapes, function (shape, i)
      return size.cols.values[i] * size.rows.values[i] == shape.n_cells
    end) then
      return size
    end
  end
  for _i, key in ipairs (pairs_of_keys[1] and pairs_of_keys[1].strength == 1 and {} or keys) do
    if key.role and sizes.hold (shapes, function (shape, i)
      return shape.n_cells % key.values[i] == 0 and shape.n_cells >= 3 * key.values[i]
    end) then
      return { [key.role == "rows" and "rows" or "cols"] = key, strength = 0.5 }
    end
  end
end

---The named keys of a size that fits into a grid which is the same size in every level.
---@param keys SideKey[]
---@param shapes table<integer, GridShape>
---@return GridSize?
local function match_stored (keys, shapes)
  local size, first = sizes.list_pairs (keys)[1], select (2, next (shapes))
  local side = math.tointeger (math.sqrt (first.n_cells or 0))
  local length, n_lines = first.length or side, first.n_lines or side

  if length and size and size.strength == 1 and sizes.hold (shapes, function (shape, i)
    return shape.n_cells == first.n_cells and shape.length == first.length
      and shape.n_lines == first.n_lines
      and size.cols.values[i] <= length and size.rows.values[i] <= n_lines
  end) then
    size.stored, size.strength = { length, n_lines }, 0.6
    return size
  end
end

---The keys that state the size of a grid in rows, or of a flat one.
---@param keys SideKey[]
---@param shapes table<integer, GridShape> by level
---@param may_be_larger boolean whether the grid may have room to spare
---@return GridSize?
function sizes.match (keys, shapes, may_be_larger)
  local size = (select (2, next (shapes)).n_lines and match_lines or match_flat) (keys, shapes)

  return may_be_larger and not (size and size.cols and size.rows) and match_stored (keys, shapes)
    or size
end

return sizes
