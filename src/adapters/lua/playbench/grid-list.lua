-- Grids that list cells with their places: objects, pairs, text such as "2,3", cell numbers, or the
-- keys of an object. Several entries may share a place; each further one lies in a further plane.

local codes = require "playbench.codes"
local host = require "host"
local tree = require "playbench.tree"

local grid_list = {}

---@class ListEntry
---@field point any what holds the place
---@field cell any what holds the code
---@field x integer from 0, as the file counts
---@field y integer

---A coordinate of a point. A step of the path may pick a number out of text: "pos.2" of "3,4".
---@param point any
---@param path string
---@return integer?
function grid_list.coordinate (point, path)
  local value = point

  if type (point) == "table" then
    value = point[path] or tree.get (point, path)
  end
  if value == nil or path ~= "" and type (point) ~= "table" then
    local parent, nth = ("." .. path):match ("^%.?(.-)%.(%d+)$")
    local text = parent == "" and point or parent and type (point) == "table"
      and tree.get (point, parent)
    value = type (text) == "string"
      and text:match (("%D*%d+"):rep (nth - 1):gsub ("%+", "+%%f[%%D]") .. "%D*(%d+)")
  end
  return math.tointeger (tonumber (value))
end

---Sets what `coordinate` reads, as text if it was text.
---@param point any
---@param path string
---@param value integer
---@return any point
function grid_list.set_coordinate (point, path, value)
  local parent, nth = ("." .. path):match ("^%.?(.-)%.(%d+)$")
  local text = parent == "" and point or parent and type (point) == "table"
    and tree.get (point, parent)

  if path == "" then
    return type (point) == "string" and tostring (value) or value
  elseif type (text) ~= "string" then
    point = type (point) == "table" and point or parent == "" and host.list ({ 0, 0 })
      or host.object ({})
    tree.set (point, path, type (tree.get (point, path)) == "string" and tostring (value) or value)
    return point
  end

  local n = 0
  text = text:gsub ("%d+", function ()
    n = n + 1
    return n == tonumber (nth) and tostring (value) or nil
  end)
  if parent == "" then
    return text
  end
  tree.set (point, parent, text)
  return point
end

---@param spec GridLayerSpec
---@param value any
---@param cols integer?
---@param rows integer?
---@return ListEntry[]
local function list_entries (spec, value, cols, rows)
  local entries, origin = {}, spec.origin or 0
  local keys = spec.keyed and host.is_object (value) and host.keys (value)

  if value ~= nil and value ~= "" and type (value) ~= "table"
    or not keys and host.is_object (value) and next (value) ~= nil then
    error (_("“%s” is not a list of cells."):format (spec.at), 0)
  end
  for i, point in ipairs (keys or type (value) == "table" and value or {}) do
    local x, y

    if spec.index then
      local index = cols and rows and grid_list.coordinate (point, spec.index)
      if index and spec.order == "columns" then
        x, y = (index - origin) // rows + origin, (index - origin) % rows + origin
      elseif index then
        x, y = (index - origin) % cols + origin, (index - origin) // cols + origin
      end
    else
      x, y = grid_list.coordinate (point, spec.x), grid_list.coordinate (point, spec.y)
    end
    if not x or not y then
      error (_("Entry %d of “%s” does not say where its cell is."):format (i, spec.at), 0)
    end
    entries[i] = { point = point, cell = point, x = x - origin, y = y - origin }
    if keys then
      entries[i].cell = value[point]
    end
  end
  return entries
end

---@param spec GridLayerSpec
---@param entries ListEntry[]
---@param cols integer
---@param rows integer
---@return integer[][] planes the number of the entry at each place
local function place_entries (spec, entries, cols, rows)
  local planes = { {} }

  for i, entry in ipairs (entries) do
    if entry.x < 0 or entry.y < 0 or entry.x >= cols or entry.y >= rows then
      error (_("Entry %d of “%s” lies outside the %dx%d board."):format (i, spec.at, cols, rows), 0)
    end

    local row = spec.first_row == "bottom" and rows - 1 - entry.y or entry.y
    local place, depth = row * cols + entry.x + 1, 1
    while planes[depth][place] do
      depth = depth + 1
      planes[depth] = planes[depth] or {}
    end
    planes[depth][place] = i
  end
  return planes
end

---Reads a list. Without a size, the board ends at the furthest entry.
---@param spec GridLayerSpec
---@param source table
---@param cols integer?
---@param rows integer?
---@return any[][] planes the cells by their place, row by row from the top
---@return integer? cols
---@return integer? rows
function grid_list.read (spec, source, cols, rows)
  local entries = list_entries (spec, tree.get (source, spec.at), cols, rows)

  if not cols or not rows then
    local right, bottom = 0, 0
    for _i, entry in ipairs (entries) do
      right, bottom = math.max (right, entry.x + 1), math.max (bottom, entry.y + 1)
    end
    cols, rows = cols or right, rows or bottom
  end

  local planes = place_entries (spec, entries, cols, rows)
  for _i, plane in ipairs (planes) do
    for place, number in next, plane do
      plane[place] = entries[number].cell
    end
  end
  return planes, cols, rows
end

---@param spec GridLayerSpec
---@param point any
---@param entry ListEntry
---@param change GridChange
---@return any point
local function move_point (spec, point, entry, change)
  local origin = spec.origin or 0

  if spec.index then
    return grid_list.set_coordinate (point, spec.index, origin + (spec.order == "columns"
      and entry.x * change.rows + entry.y or entry.y * change.cols + entry.x))
  end
  point = grid_list.set_coordinate (point, spec.x, entry.x + origin)
  return grid_list.set_coordinate (point, spec.y, entry.y + origin)
end

---The order of a list that has every cell, as a number for each entry.
---@param old ListEntry[]
---@return fun(entry: ListEntry): integer
local function find_order (old)
  local first, last = old[1], old[#old]
  local across, down = last.x < first.x and -1 or 1, last.y < first.y and -1 or 1

  if old[2].y == first.y then
    down = down * 10000
  else
    across = across * 10000
  end
  return function (entry) return entry.x * across + entry.y * down end
end

---Entries keep their order, and new ones follow them.
---@param spec GridLayerSpec
---@param source table
---@param change GridChange
---@param planes any[][]
function grid_list.write (spec, source, change, planes)
  local value = tree.get (source, spec.at)
  local old = list_entries (spec, value, change.old_cols, change.old_rows)
  local numbers = place_entries (spec, old, change.old_cols, change.old_rows)
  local is_keyed, n_places = spec.keyed, change.cols * change.rows
  local order = #old > 1 and #old == change.old_cols * change.old_rows and not numbers[2]
    and (change.cols ~= change.old_cols or change.rows ~= change.old_rows) and find_order (old)
  local entries = {}

  for depth, plane in ipairs (planes) do
    for place = 1, n_places do
      if plane[place] ~= nil then
        local row = (place - 1) // change.cols
        local number = numbers[depth] and numbers[depth][change.from[place]]
        local entry = {
          cell = plane[place], x = (place - 1) % change.cols,
          y = spec.first_row == "bottom" and change.rows - 1 - row or row,
        }
        local model = is_keyed and (old[number or 1] or { point = spec.template or "0,0" }).point
          or entry.cell

        entry.point = move_point (spec, model, entry, change)
        entry.rank = order and order (entry) * #planes + depth or number or #old + #entries + 1
        entries[#entries + 1] = entry
      end
    end
  end
  table.sort (entries, function (a, b) return a.rank < b.rank end)

  local result, keys = {}, {}
  for i, entry in ipairs (entries) do
    if is_keyed then
      keys[i] = codes.show (entry.point)
      result[keys[i]] = entry.cell
    else
      result[i] = entry.point
    end
  end
  tree.set (source, spec.at, is_keyed and host.object (result, keys) or host.list (result))
end

return grid_list
