-- Writes an edited board into its source, and changes only the cells whose meaning changed.

local boards = require "playbench.boards"
local codes = require "playbench.codes"
local grid_list = require "playbench.grid-list"
local host = require "host"
local meanings = require "playbench.meanings"

---@class GridChange
---@field cols integer
---@field rows integer
---@field old_cols integer
---@field old_rows integer
---@field from table<integer, integer> for a place of the new grid, its place in the old one

---@class Plane
---@field sheet Sheet
---@field old any[]
---@field new any[]
---@field is_changed boolean?
---@field models table<Code, any> an old cell with each code of the first layer
---@field samples any[] the same cells, in the grid's order
---@field spellings any[] the template, and every old cell that is an object

---The size nearest to the level's that the format can state.
---@param grid Grid
---@param reading GridReading
---@param data table
---@return integer cols
---@return integer rows
local function choose_size (grid, reading, data)
  local spec, board = grid.spec, grid.board
  local old_rows = reading.rows

  -- A well that is written only as high as its blocks shrinks with them.
  if board.has_floor and not spec.rows then
    local top = {}
    for col = 1, old_rows > 0 and reading.cols or 0 do
      top[col] = reading.meanings[col].symbols.board
    end
    old_rows = table.concat (top):find ("[^.]") and 0 or old_rows
  end

  local cols, rows = boards.measure (board, data, reading.cols, old_rows)
  cols = math.type (spec.cols) and spec.cols --[[@as integer]] or cols
  rows = math.type (spec.rows) and spec.rows --[[@as integer]] or rows
  if spec.stored and spec.stored[2] then
    local across = spec.order == "columns" and 2 or 1
    cols, rows = math.min (cols, spec.stored[across]), math.min (rows, spec.stored[3 - across])
  elseif spec.stored then
    rows = math.min (rows, spec.stored[1] // cols)
  end
  if reading.is_square then
    cols = math.max (cols, rows)
    rows = cols
  end
  return cols, rows
end

---Finds where the old grid lies in a resized one: where most of its cells are the same.
---@param grid Grid
---@param reading GridReading
---@param wanted Symbols[]
---@param cols integer
---@param rows integer
---@return table<integer, integer> from
local function align (grid, reading, wanted, cols, rows)
  local more_cols, more_rows = cols - reading.cols, rows - reading.rows
  local board = grid.board
  local best, most = {}, -1

  for down = board.has_floor and more_rows or 0, board.side and 0 or more_rows,
    more_rows < 0 and -1 or 1 do
    for right = 0, board.side and 0 or more_cols, more_cols < 0 and -1 or 1 do
      local from, n_same = {}, 0

      for row = math.max (0, down), math.min (rows, reading.rows + down) - 1 do
        for col = math.max (0, right) + 1, math.min (cols, reading.cols + right) do
          local place, old = row * cols + col, (row - down) * reading.cols + col - right
          from[place] = old
          if meanings.distance (board, reading.meanings[old].symbols, wanted[place]) == 0 then
            n_same = n_same + 1
          end
        end
      end
      if n_same > most then
        best, most = from, n_same
      end
    end
  end
  return best
end

---@param sheet Sheet
---@param cells any[]?
---@param first any[]? the sheet's first plane
---@param n_old integer
---@return Plane
local function new_plane (sheet, cells, first, n_old)
  local plane = { sheet = sheet, old = cells or {}, new = {}, models = {}, samples = {} }

  plane.spellings = { sheet.spec.template }
  for place = 1, n_old do
    local cell = first and first[place]
    local code = cell ~= nil and cell ~= host.null and sheet.layers[1].find (cell)

    plane.spellings[#plane.spellings + 1] = type (cell) == "table" and host.copy (cell) or nil
    if code and plane.models[code] == nil then
      plane.models[code] = host.copy (cell)
      plane.samples[#plane.samples + 1] = plane.models[code]
    end
  end
  plane.samples[1] = plane.samples[1] or not sheet.spec.keyed and sheet.spec.template or nil
  return plane
end

---A layer's codes, first those that the level uses most, and otherwise in the adapter's order.
---@param layer Layer
---@param cells any[]
---@return Code[]
local function rank_codes (layer, cells)
  local ranked, scores = {}, {}

  for i, code in ipairs (layer.list) do
    ranked[i], scores[code] = code, -i
  end
  for _place, cell in next, cells do
    local code = cell ~= host.null and layer.find (cell)
    if code and scores[code] then
      scores[code] = scores[code] + #ranked
    end
  end
  table.sort (ranked, function (a, b) return scores[a] > scores[b] end)
  return ranked
end

---@param grid Grid
---@param reading GridReading
---@return Plane[]
---@return Slot[]
local function list_slots (grid, reading)
  local planes, slots, n_old = {}, {}, reading.cols * reading.rows

  for _i, sheet in ipairs (grid.sheets) do
    local old = reading.planes[sheet] or {}
    local is_sparse = sheet.is_list and not sheet.spec.every_cell
    local may_stack = is_sparse and #sheet.layers == 1 and not sheet.spec.means
      and not sheet.layers[1].has_void and not sheet.spec.keyed

    for depth = 1, math.max (#old, 1) + (may_stack and 1 or 0) do
      local plane = new_plane (sheet, old[depth], old[1], n_old)

      planes[#planes + 1] = plane
      for _j, layer in ipairs (sheet.layers) do
        slots[#slots + 1] = {
          layer = layer, plane = plane, may_be_void = is_sparse or layer.has_void,
          void = depth == 1 and layer.void or { says = {}, is_void = true },
          codes = rank_codes (layer, old[1] or {}),
        }
      end
    end
  end
  return planes, slots
end

---The code that a slot has in the old grid, or starts with in a new cell.
---@param slot Slot
---@param place integer?
---@return Code
local function find_old_code (slot, place)
  local cell = slot.plane.old[place]

  if cell ~= nil and cell ~= host.null then
    return slot.layer.find (cell) or slot.void
  elseif cell == host.null or slot.plane.sheet.is_list and slot.may_be_void then
    return slot.void
  end

  local plain = slot.layer.plain
  return slot.may_be_void and (not plain or not next (slot.void.says)) and slot.void
    or plain or slot.void
end

---Puts the keys of a changed cell in the order of its model, or of the first that has them all.
---@param cell any
---@param samples any[]
local function order_like (cell, samples)
  for _i, sample in ipairs (host.is_object (cell) and samples or {}) do
    local keys = host.is_object (sample) and host.keys (sample) or {}
    local n_keys = #keys

    for _j, key in ipairs (host.keys (cell)) do
      keys[#keys + 1] = (n_keys == 0 or sample[key] == nil) and key or nil
    end
    if #keys == n_keys or #samples == 1 then
      host.object (cell, keys)
      return
    end
  end
end

---@param slots Slot[]
---@param old Code[]
---@param chosen Code[]
---@param place integer
---@param old_place integer?
local function write_cell (slots, old, chosen, place, old_place)
  local is_new, models

  for i, slot in ipairs (slots) do
    local plane, code = slot.plane, chosen[i]

    if slot.layer == plane.sheet.layers[1] then
      local cell = plane.old[old_place]

      models = plane.models[code] ~= nil and { plane.models[code] } or plane.samples
      is_new = cell == nil or cell == host.null
      if code.is_void then
        cell = nil
      elseif is_new then
        cell = host.copy (models[1])
      end
      plane.new[place] = cell
    end

    plane.is_changed = plane.is_changed or code ~= old[i]
    if not code.is_void and (is_new or code ~= old[i]) then
      plane.new[place] = codes.put (slot.layer, plane.new[place], code, plane.spellings)
      order_like (plane.new[place], models)
    end
  end
end

---@param grid Grid
---@param source table
---@param reading GridReading what the source holds now
---@param data table
---@param is_new boolean whether every grid is written, be it blank
return function (grid, source, reading, data, is_new)
  local cols, rows = choose_size (grid, reading, data)
  local wanted = boards.cells (grid.board, data, cols, rows)
  local change = {
    cols = cols, rows = rows, old_cols = reading.cols, old_rows = reading.rows,
    from = align (grid, reading, wanted, cols, rows),
  }
  local planes, slots = list_slots (grid, reading)
  local is_resized = cols ~= reading.cols or rows ~= reading.rows
  local choices = {}

  for place, symbols in ipairs (wanted) do
    local old, choice = {}, choices

    for i, slot in ipairs (slots) do
      old[i] = find_old_code (slot, change.from[place])
      choice[old[i]] = choice[old[i]] or {}
      choice = choice[old[i]]
    end

    local key = ""
    for _i, layer_key in ipairs (grid.board.keys) do
      key = key .. symbols[layer_key]
    end
    choice[key] = choice[key] or meanings.choose (grid.board, grid.start, slots, old, symbols)
    write_cell (slots, old, choice[key], place, change.from[place])
  end

  for i, sheet in ipairs (grid.sheets) do
    local cells, is_changed = {}, is_new or i == 1 and is_resized and not grid.spec.cols

    for _i, plane in ipairs (planes) do
      if plane.sheet == sheet then
        cells[#cells + 1] = plane.new
        is_changed = is_changed or plane.is_changed or is_resized and next (plane.old) ~= nil
      end
    end
    if is_changed then
      sheet.form.write (sheet.spec, source, change, cells)
    end
  end
  for key, side in pairs ((is_resized or is_new) and { cols = cols, rows = rows } or {}) do
    if type (grid.spec[key]) == "string" then
      grid_list.set_coordinate (source, grid.spec[key], side)
    end
  end
end
