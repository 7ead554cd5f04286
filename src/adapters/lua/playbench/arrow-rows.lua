-- The grids of arrow games, cell by cell. Their rows count as the format's points do.

local grid_rows = require "playbench.grid-rows"
local host = require "host"

local rows = {}

---@param grid GridLayerSpec
---@param spec table the part's
---@return GridLayerSpec
local function oriented (grid, spec)
  return { at = grid.at, split = grid.split, packed = grid.packed, wrap = grid.wrap,
           shape = grid.shape, line_break = grid.line_break, order = grid.order or spec.order,
           first_row = grid.first_row or spec.y == "up" and "bottom" or "top" }
end

---@param notation Notation
---@param grid GridLayerSpec
---@param source table
---@param visit fun(cell: Cell, entry: any)
function rows.each (notation, grid, source, visit)
  local cols = notation.cols
  local planes = grid_rows.read (oriented (grid, notation.spec), source, cols, notation.rows)
  for i, entry in ipairs (planes[1] or {}) do
    visit ({ (i - 1) % cols, (i - 1) // cols }, entry)
  end
end

---@param notation Notation
---@param old Notation how the source is written now
---@param grid GridLayerSpec
---@param source table
---@param entry_of fun(cell: Cell): any nil for null
function rows.write (notation, old, grid, source, entry_of)
  local cols, entries = notation.cols, {}
  for i = 1, cols * notation.rows do
    local entry = entry_of { (i - 1) % cols, (i - 1) // cols }
    entries[i] = entry == nil and host.null or entry
  end
  local change =
    { cols = cols, rows = notation.rows, old_cols = old.cols, old_rows = old.rows, from = {} }
  grid_rows.write (oriented (grid, notation.spec), source, change, { entries })
end

return rows
