-- The size and the shape of an arrow game's board.

local grid_rows = require "playbench.grid-rows"
local host = require "host"
local lists = require "playbench.point-lists"
local Notation = require "playbench.notation"
local points = require "playbench.points"
local rows = require "playbench.arrow-rows"
local tree = require "playbench.tree"

local board = {}

---@class MaskSpec: GridLayerSpec
---@field at string a list of the cells in the shape, or a grid
---@field inverted boolean? the list has the cells outside the shape
---@field inside any the grid's entry for a cell in the shape
---@field outside any the grid's entry for any other cell; left out for a list
---@field enabled string? a value that is false where the mask does not count
---@field like any a point, in case the list is empty

---@class BoardSpec: NotationSpec
---@field cols string|integer|nil a place or a number; if left out, as far as the cells reach
---@field rows string|integer|nil
---@field times string? what divides the two in a text such as "5x7", for a new level
---@field mask MaskSpec?
---@field interleaved boolean?

local MAX_SIDE = 128
local TWO_SIDES = "^(%d+)(%D+)(%d+)$"

---@param source table
---@param place string|integer|nil
---@param which 1|3 the capture that has the side, in a text such as "5x7"
---@return integer?
local function read_side (source, place, which)
  if type (place) ~= "string" then
    return place
  end
  local value = tree.get (source, place)
  local side = Notation.whole (value)
    or type (value) == "string" and Notation.whole ((select (which, value:match (TWO_SIDES))))
  if side and side >= 1 and side <= MAX_SIDE then
    return side
  end
  local raise = side and side > MAX_SIDE and host.refuse_size or error
  raise (_("“%s” is not a board's side from 1 to %d."):format (place, MAX_SIDE), 0)
end

---The size, if the file states it or has a grid that shows it.
---@param spec BoardSpec
---@param source table
---@param grid GridLayerSpec?
---@return integer? cols
---@return integer? rows
function board.size (spec, source, grid)
  local cols, n_rows = read_side (source, spec.cols, 1), read_side (source, spec.rows, 3)
  grid = grid or spec.mask and spec.mask.outside ~= nil and spec.mask or nil
  if grid and not (cols and n_rows) then
    return select (2, grid_rows.read (grid, source, cols, n_rows))
  end
  return cols, n_rows
end

---A notation for the board that reaches as far as some cells do.
---@param measuring Notation the one that the cells were read with
---@param lines Cell[][]
---@param cols integer? the size, if it is known
---@param n_rows integer?
---@return Notation
function board.around (measuring, lines, cols, n_rows)
  local left, right = math.maxinteger, math.mininteger
  local least, most = left, right
  for _, cells in ipairs (lines) do
    for i = 1, #cells do
      local x, y = cells[i][1] + measuring.left, cells[i][2] * measuring.sign + measuring.top
      left, right = x < left and x or left, x > right and x or right
      least, most = y < least and y or least, y > most and y or most
    end
  end
  local spec = measuring.spec
  if left > right then
    return Notation.new (spec, cols or 1, n_rows or 1)
  elseif spec.origin ~= "least" then
    left = Notation.whole (spec.origin) or 0
    least = left
  end
  return Notation.new (spec, cols or math.max (right - left + 1, 1),
                       n_rows or math.max (most - least + 1, 1), left, least)
end

---@param spec BoardSpec
---@param source table
---@param data table
function board.write_size (spec, source, data)
  for _, key in ipairs { "cols", "rows" } do
    local place = spec[key]
    if type (place) == "string" then
      local old = tree.get (source, place)
      local between = type (old) == "string" and select (2, old:match (TWO_SIDES)) or spec.times
      -- One number for both sides has to hold every arrow.
      local side = spec.cols == spec.rows and math.max (data.cols, data.rows) or data[key]
      tree.set (source, place,
                between and data.cols .. between .. data.rows or Notation.number_like (side, old))
    end
  end
end

---The cells that a mask lists, or those that its grid has in the shape.
---@param spec BoardSpec
---@param notation Notation
---@param source table
---@return Cell[]
function board.mask_cells (spec, notation, source)
  local mask = spec.mask
  local value = mask and tree.get (source, mask.at)
  local is_enabled = mask and Notation.get (source, mask.enabled)
  if not mask or value == nil or is_enabled == false or is_enabled == 0 then
    return {}
  elseif mask.outside == nil then
    return lists.read (notation, source, mask.at, spec.interleaved)
  end
  local cells = {}
  rows.each (notation, mask, source, function (cell, entry)
    cells[#cells + 1] = entry ~= mask.outside and entry ~= host.null and cell or nil
  end)
  return cells
end

---@param spec BoardSpec
---@param notation Notation
---@param cells Cell[]
---@return string[]? mask nil for a whole board
function board.mask (spec, notation, cells)
  if #cells == 0 then
    return nil
  end
  local listed, other = "#", "."
  if spec.mask.inverted then
    listed, other = other, listed
  end
  local is_listed, mask, letters = points.set (cells), {}, {}
  for row = 0, math.min (notation.rows, MAX_SIDE) - 1 do
    local first = points.key { 0, row }
    for col = 0, math.min (notation.cols, MAX_SIDE) - 1 do
      letters[col + 1] = is_listed[first + col] and listed or other
    end
    mask[row + 1] = table.concat (letters)
  end
  return table.concat (mask):find (".", 1, true) and mask or nil
end

---Cells that stay in a list keep their place in it.
---@param spec BoardSpec
---@param writing ListWriting
---@param source table
---@param is_inside fun(cell: Cell): boolean
---@param may_stay_empty boolean
local function write_mask_list (spec, writing, source, is_inside, may_stay_empty)
  local mask, notation = spec.mask --[[@as MaskSpec]], writing.notation
  local old_cells = lists.read (writing.old, source, mask.at, spec.interleaved)
  local cells, is_listed = {}, {}
  ---@param cell Cell
  local function offer (cell)
    if cell[1] < notation.cols and cell[2] < notation.rows and not is_listed[points.key (cell)]
      and is_inside (cell) ~= (mask.inverted or false) then
      cells[#cells + 1], is_listed[points.key (cell)] = cell, true
    end
  end
  if not may_stay_empty or #old_cells > 0 then
    for _, cell in ipairs (old_cells) do
      offer (cell)
    end
    for index = 0, notation.cols * notation.rows - 1 do
      offer { index % notation.cols, index // notation.cols }
    end
    lists.write (writing, source, mask.at, cells)
  end
end

---@param spec BoardSpec
---@param notation Notation
---@param old Notation how the source is written now
---@param source table
---@param shape string[]?
---@param is_new boolean a new level has a mask even for a whole board
function board.write_mask (spec, notation, old, source, shape, is_new)
  local mask = spec.mask --[[@as MaskSpec]]
  ---@param cell Cell
  ---@return boolean
  local function is_inside (cell)
    return not shape or (shape[cell[2] + 1] or ""):sub (cell[1] + 1, cell[1] + 1) == "#"
  end
  if mask.enabled then
    local is_number = type (tree.get (source, mask.enabled)) == "number"
    tree.set (source, mask.enabled,
              is_number and (shape and 1 or 0) or not is_number and shape ~= nil)
  end
  if mask.outside == nil then
    local model = host.object {}
    tree.set (model, mask.at, host.list { mask.like })
    write_mask_list (spec, { notation = notation, old = old, model = model,
                             is_interleaved = spec.interleaved },
                     source, is_inside, not (shape or is_new) and spec.cols ~= nil)
  elseif shape or is_new or tree.get (source, mask.at) ~= nil then
    rows.write (notation, old, mask, source, function (cell)
      if is_inside (cell) then
        return mask.inside
      end
      return mask.outside
    end)
  end
end

return board
