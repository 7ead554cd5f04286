-- What a kind of goal in a file means for a match-3 level, and what it counts on the board.

local host = require "host"
local tree = require "playbench.tree"

---One of our goals, as in a level's data.
---@class Goal
---@field type string
---@field tile string?
---@field count integer?
---@field need integer?

---A kind of theirs. With neither type nor notPlayed, it is no goal.
---@class GoalKind
---@field [1] any its code in the file: a value, or for objects a table from paths to values
---@field type string? our type of goal
---@field tile string? the tile to collect
---@field notPlayed string? what it is, if Playbench does not play it
---@field count (integer|false)? false if it has no count; in `always` and `modes`, a constant one
---@field cells (string|fun(source: table): integer)? which cells it counts, if not all of its type
---@field at string? the path of its count; in a list, only if it is not the usual one
---@field with table<string, any>? in `kinds`: the other values that a new item of this kind gets
---@field twin string? in `kinds`: a place in the level that repeats its count
---@field list boolean? in `modes`: the list holds this mode's goals

local kinds = {}

---The layer, and the symbols in it, that a type of goal counts.
local COUNTED = {
  jelly = { layer = "jelly", symbols = "12345" },
  crates = { layer = "board", symbols = "12345#" },
  locks = { layer = "locks", symbols = "L" },
  drop = { layer = "board", symbols = "A" },
}

---@param goal_type string
---@return boolean # whether such a goal counts things that lie on the board
function kinds.is_on_board (goal_type)
  return COUNTED[goal_type] ~= nil
end

---@param symbols Symbols a cell's, in some layers
---@return string? goal_type that counts such a cell
function kinds.find_counting (symbols)
  for goal_type, counted in pairs (COUNTED) do
    if (symbols[counted.layer] or ""):find ("[" .. counted.symbols .. "]") then
      return goal_type
    end
  end
end

---@param goal_type string
---@param data table
---@return string # the rows of the layer that such a goal counts, or ""
local function layer_text (goal_type, data)
  local counted = COUNTED[goal_type]
  return counted and table.concat (data[counted.layer] or {}, "/") or ""
end

---@param goal_type string
---@param data table
---@param symbols string? to count only these
---@return integer cells, integer layers that such a goal can count
function kinds.total (goal_type, data, symbols)
  local cells, layers = 0, 0
  if COUNTED[goal_type] then
    symbols = symbols or COUNTED[goal_type].symbols
    for symbol in layer_text (goal_type, data):gmatch ("[" .. symbols .. "]") do
      cells, layers = cells + 1, layers + (tonumber (symbol) or 1)
    end
  end
  return cells, layers
end

---@param goal_type string
---@param a table a level's data
---@param b table
---@return boolean # whether what such a goal counts lies in the same cells in both
function kinds.is_same_board (goal_type, a, b)
  if not COUNTED[goal_type] then
    return true
  end
  local others = "[^" .. COUNTED[goal_type].symbols .. "]"
  local mask = layer_text (goal_type, a):gsub (others, ".")
  return mask == layer_text (goal_type, b):gsub (others, ".")
end

---@param kind GoalKind
---@param source table
---@param data table
---@return integer cells of the board that this kind counts
---@return integer? layers of these, if that is known
function kinds.cells (kind, source, data)
  local cells = kind.cells
  if type (cells) == "function" then
    return cells (source)
  end
  return kinds.total (kind.type, data, cells)
end

---@param kind GoalKind|Goal
---@param goal Goal|GoalKind
---@return boolean # whether both ask for the same thing
function kinds.fits (kind, goal)
  return kind.type == goal.type and (goal.type ~= "collect" or kind.tile == goal.tile)
end

---@param kind GoalKind
---@param count integer? nil for all that the board has
---@param data table
---@return Goal
function kinds.goal (kind, count, data)
  local goal = { type = kind.type, tile = kind.tile }
  if not COUNTED[kind.type] or kind.type == "drop" then
    goal.count = count
  elseif count then
    -- Games count either cells or layers, and both mean all.
    local cells, layers = kinds.total (kind.type, data)
    goal.need = (count < cells or count > layers) and count or nil
  end
  return goal
end

---@param goal Goal
---@return boolean # whether it asks for all the jelly, crates or locks
function kinds.is_all (goal)
  return COUNTED[goal.type] ~= nil and goal.type ~= "drop" and (goal.need or 0) == 0
end

---@param goal Goal
---@param data table
---@return integer # the count that a file gives it
function kinds.count (goal, data)
  local total = kinds.total (goal.type, data)
  if COUNTED[goal.type] and goal.type ~= "drop" then
    return kinds.is_all (goal) and total or goal.need or 0
  end
  return goal.count or total
end

---@param goal Goal
---@param data table
---@return boolean # whether it asks for just what the board has, be it by a number
function kinds.asks_for_all (goal, data)
  return kinds.count (goal, data) == kinds.total (goal.type, data)
end

---@param a Goal
---@param b Goal
---@param data table
---@return boolean
function kinds.is_same_count (a, b, data)
  return kinds.count (a, data) == kinds.count (b, data)
end

---@param value any a count as a file has it
---@return integer? count nil if there is none, as with the value true
function kinds.get_count (value)
  if value == nil or value == true or value == host.null then
    return nil
  end
  local number = tonumber (value or 0)
  local count = number and math.tointeger (math.ceil (number))
  if not count then
    local text = type (value) == "table" and "…" or tostring (value)
    error (_("A goal’s count is “%s”, which is no number."):format (text), 0)
  end
  return count
end

---Sets a count, as text if it was text, unless it is that already.
---@param holder table
---@param path string
---@param count integer
function kinds.set_count (holder, path, count)
  local old = tree.get (holder, path)
  if type (old) == "boolean" then
    tree.set (holder, path, count > 0)
  elseif kinds.get_count (old) ~= count then
    tree.set (holder, path, type (old) == "string" and tostring (count) or count)
  end
end

---@param a any
---@param b any
---@return boolean # whether they are one code, though one may be a number and the other its text
function kinds.is_same_code (a, b)
  return a == b or type (a) ~= type (b) and tostring (a) == tostring (b)
end

return kinds
