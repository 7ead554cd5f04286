-- Grids that hold every cell in order: flat or in rows, as lists, text or Unity's packed numbers.

local codes = require "playbench.codes"
local container = require "playbench.container"
local host = require "host"
local packed = require "playbench.packed"
local tree = require "playbench.tree"

local grid_rows = {}

---Splits text into cells: at a separator, at any space for " ", or into characters for "".
---@param text string
---@param separator string?
---@return string[]
function grid_rows.split (text, separator)
  local cells, n = {}, 0
  local pattern = separator == " " and "%S+" or utf8.charpattern

  if separator and separator ~= "" and separator ~= " " then
    pattern = "[ \t]*(.-)[ \t]*" .. separator:gsub ("%p", "%%%0")
    text = text:find (separator:gsub ("%p", "%%%0") .. "%s*$") and text or text .. separator
  end
  for cell in text:gmatch (pattern) do
    n = n + 1
    cells[n] = cell
  end
  return cells
end

---Joins cells with the spacing of an old line.
---@param cells any[]
---@param separator string
---@param old string
---@return string
local function join (cells, separator, old)
  local words = {}

  for i, cell in ipairs (cells) do
    words[i] = codes.show (cell)
  end
  if separator == "" then
    return table.concat (words)
  end

  local class = separator == " " and "%s" or "%s" .. separator:gsub ("%p", "%%%0")
  local n = 0
  local text = old:gsub ("[^" .. class .. "]+", function ()
    n = n + 1
    return words[n]
  end)
  if n == #words and #grid_rows.split (old, separator) == n then
    return text
  end

  local gap = old:match ("%S(%s*" .. separator:gsub ("%p", "%%%0") .. "%s*)%S") or separator
  return old:match ("^%s*") .. table.concat (words, gap)
    .. (old:match ("[^" .. class .. "]([" .. class .. "]*)$") or "")
end

---@param spec GridLayerSpec
---@param line any a row, a column, or the whole of a flat grid
---@return any[]
local function read_line (spec, line)
  if type (line) == "table" then
    return line
  elseif line == nil or line == host.null then
    return {}
  elseif spec.packed then
    local text = codes.show (line)
    if text:find ("%X") or #text % (2 * spec.packed) ~= 0 then
      error (_("The grid is not a list of packed numbers."), 0)
    end
    return packed.read (text, spec.packed)
  end
  return grid_rows.split (codes.show (line), spec.split)
end

---@param spec GridLayerSpec
---@param cells any[]
---@param old any the line that was there, or another as a model
---@return any
local function write_line (spec, cells, old)
  if spec.packed then
    return packed.write (cells, spec.packed)
  elseif type (old) == "table" or old == nil and not spec.split then
    return host.list (cells)
  end
  return join (cells, spec.split or "", old and codes.show (old) or "")
end

---Whether a grid is one run of cells. Without a `shape`, the value tells.
---@param spec GridLayerSpec
---@param value any
---@param cols integer?
---@param rows integer?
---@return boolean
local function is_flat (spec, value, cols, rows)
  if spec.shape or spec.wrap or spec.line_break or spec.numbered then
    return spec.shape == "flat"
  elseif type (value) ~= "table" then
    return value == nil and spec.cols ~= nil and not spec.split
      or value ~= nil and not tostring (value):find ("%S%s*\n%s*%S")
  elseif type (value[1]) == "string" then
    return not spec.split and not spec.packed and cols ~= nil and #value == cols * (rows or cols)
  end
  return not host.is_list (value[1])
end

---The rows or columns as the file has them, each still a list, text or an object.
---@param spec GridLayerSpec
---@param value any
---@return any[]
local function list_lines (spec, value)
  if type (value) == "table" then
    return value
  end

  local lines, line_break = {}, spec.line_break or "\n"
  for line in (tostring (value) .. line_break):gmatch ("(.-)" .. line_break:gsub ("%p", "%%%0")) do
    lines[#lines + 1] = line:find ("[^\r\n]") and line:gsub ("\r$", "") or nil
  end
  return lines
end

---For each cell in the file's order, its number when counted row by row from the top.
---@param spec GridLayerSpec
---@param cols integer
---@param rows integer
---@return integer[]
local function list_places (spec, cols, rows)
  local places = {}
  local is_upward, by_columns = spec.first_row == "bottom", spec.order == "columns"

  for y = 0, rows - 1 do
    local before = (is_upward and rows - 1 - y or y) * cols
    for x = 1, cols do
      places[by_columns and (x - 1) * rows + y + 1 or y * cols + x] = before + x
    end
  end
  return places
end

---@param spec GridLayerSpec
---@param value any
---@return any[] cells in the file's order
---@return integer length that of a line
local function read_lines (spec, value)
  local cells, length = {}, nil

  for i, line in ipairs (list_lines (spec, value)) do
    if spec.wrap then
      line = type (line) == "table" and tree.get (line, spec.wrap) or nil
    end
    line = read_line (spec, line)
    length = length or #line
    if #line ~= length then
      error (_("Line %d of “%s” has %d cells, but the first has %d.")
        :format (i, spec.at, #line, length), 0)
    end
    table.move (line, 1, length, #cells + 1, cells)
  end
  return cells, length or 0
end

---The place of a row that has a key of its own.
---@param first string that of the first row, such as "grid.row0"
---@param nth integer
---@return string
function grid_rows.place_row (first, nth)
  local stem, digits = first:match ("^(.-)(%d*)$")

  return stem .. container.renumber (digits, (tonumber (digits) or 0) + nth - 1)
end

---What holds a grid's cells. Rows with keys of their own are made a list.
---@param spec { at: string?, numbered: boolean? }
---@param source table
---@return any
function grid_rows.get (spec, source)
  local value = tree.get (source, spec.at)
  local lines = spec.numbered and value ~= nil and host.list ({})

  while lines and value ~= nil do
    lines[#lines + 1] = math.type (value) and codes.show (value) or value
    value = tree.get (source, grid_rows.place_row (spec.at, #lines + 1))
  end
  return lines or value
end

---@param spec GridLayerSpec
---@param source table
---@param lines any[]
local function set_numbered (spec, source, lines)
  local parent = spec.at:match ("^(.*)%.")

  if parent and tree.get (source, parent) == nil then
    tree.set (source, parent, host.object ({}))
  end
  for i = 1, math.max (#lines, #(grid_rows.get (spec, source) or {})) do
    tree.set (source, grid_rows.place_row (spec.at, i), lines[i])
  end
end

---Where each of a board's cells is in a grid that is stored larger, both in the file's order.
---@param spec GridLayerSpec
---@param cols integer
---@param rows integer
---@return integer[]
function grid_rows.list_used (spec, cols, rows)
  local length, used = spec.order == "columns" and rows or cols, {}
  local stride = spec.stored[2] and spec.stored[1] or length

  for i = 0, cols * rows - 1 do
    used[i + 1] = length <= stride and i // length * stride + i % length + 1 or math.maxinteger
  end
  return used
end

---@param spec GridLayerSpec
---@param value any
---@param cols integer?
---@param rows integer?
---@return any[] cells in the file's order
---@return integer? length that of a line, if there are lines
local function read_cells (spec, value, cols, rows)
  if value == nil or is_flat (spec, value, cols, rows) then
    return read_line (spec, value)
  end
  return read_lines (spec, value)
end

---Reads a grid. It has no plane if it is missing or empty.
---@param spec GridLayerSpec
---@param source table
---@param cols integer?
---@param rows integer?
---@return any[][] planes one list of the cells, row by row from the top
---@return integer? cols
---@return integer? rows
function grid_rows.read (spec, source, cols, rows)
  local cells, length = read_cells (spec, grid_rows.get (spec, source), cols, rows)

  if spec.stored and cols and rows and cells[1] ~= nil then
    local stored = cells
    cells, length = {}, nil
    for _i, place in ipairs (grid_rows.list_used (spec, cols, rows)) do
      cells[#cells + 1] = stored[place]
    end
  end

  local n = #cells
  if n == 0 then
    return {}, cols, rows
  elseif length then
    local has_cols, has_rows = length, n // length
    if spec.order == "columns" then
      has_cols, has_rows = has_rows, has_cols
    end
    if (cols or has_cols) ~= has_cols or (rows or has_rows) ~= has_rows then
      error (_("“%s” is %dx%d cells, but the level is %dx%d.")
        :format (spec.at, has_cols, has_rows, cols or has_cols, rows or has_rows), 0)
    end
    cols, rows = has_cols, has_rows
  else
    cols = cols or rows and n // rows or math.floor (math.sqrt (n))
    rows = rows or n // cols
    if cols * rows ~= n then
      error (ngettext ("“%s” has %d cell, but the level is %dx%d.",
        "“%s” has %d cells, but the level is %dx%d.", n):format (spec.at, n, cols, rows), 0)
    end
  end

  if spec.first_row == "bottom" or spec.order == "columns" then
    local ordered, places = {}, list_places (spec, cols, rows)
    for i = 1, n do
      ordered[places[i]] = cells[i]
    end
    cells = ordered
  end
  return { cells }, cols, rows
end

---@param spec GridLayerSpec
---@param cells any[] in the file's order
---@param length integer
---@param value any
---@return any
local function write_lines (spec, cells, length, value)
  local old, lines = value and list_lines (spec, value) or {}, {}

  for i = 1, #cells // length do
    local line = table.move (cells, (i - 1) * length + 1, i * length, 1, {})
    local model = old[i] or host.copy (old[#old])

    if spec.wrap then
      lines[i] = model or host.object ({})
      tree.set (lines[i], spec.wrap, write_line (spec, line, tree.get (lines[i], spec.wrap)))
    else
      lines[i] = write_line (spec, line, model or spec.line_break and "")
    end
  end

  if type (value) ~= "string" and not spec.line_break then
    return host.list (lines)
  end
  local text, line_break = value or "", spec.line_break or "\n"
  local class = "[\r\n" .. line_break:gsub ("%p", "%%%0") .. "]*"
  if line_break == "\n" and text:find ("\r\n") then
    line_break = "\r\n"
  end
  return text:match ("^" .. class) .. table.concat (lines, line_break) .. text:match (class .. "$")
end

---@param spec GridLayerSpec
---@param source table
---@param change GridChange
---@param planes any[][]
function grid_rows.write (spec, source, change, planes)
  local cols, rows = change.cols, change.rows
  local value = grid_rows.get (spec, source)
  local cells, length = {}, spec.order == "columns" and rows or cols

  for i, place in ipairs (list_places (spec, cols, rows)) do
    local cell = planes[1][place]
    if cell == nil then
      cell = host.null
    elseif spec.x and type (cell) == "table" then
      local y = (place - 1) // cols
      tree.set (cell, spec.x, (place - 1) % cols + (spec.origin or 0))
      tree.set (cell, spec.y,
        (spec.first_row == "bottom" and rows - 1 - y or y) + (spec.origin or 0))
    end
    cells[i] = cell
  end

  if value == "" or type (value) == "table" and next (value) == nil then
    value = nil
  end
  if spec.stored then
    local old, stored = read_cells (spec, value), {}
    for i = 1, spec.stored[1] * (spec.stored[2] or 1) do
      stored[i] = old[i] == nil and host.copy (cells[#cells]) or old[i] or false
    end
    for i, place in ipairs (grid_rows.list_used (spec, cols, rows)) do
      stored[place] = cells[i]
    end
    cells, length = stored, spec.stored[1]
  end
  if is_flat (spec, value, change.old_cols, change.old_rows) then
    value = write_line (spec, cells, value)
  else
    value = write_lines (spec, cells, length, value)
  end
  if spec.numbered then
    set_numbered (spec, source, value)
  else
    tree.set (source, spec.at, value)
  end
end

return grid_rows
