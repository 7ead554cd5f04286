-- Where one arrow of a file lies and which way it points.

local keys = require "playbench.arrow-keys"
local lists = require "playbench.point-lists"
local Notation = require "playbench.notation"
local points = require "playbench.points"
local steps = require "playbench.arrow-steps"
local tree = require "playbench.tree"

local line = {}

---Places count from the arrow, and "" is the arrow itself.
---@class LineSpec: NotationSpec
---@field points PointPlace? its list of points
---@field head "first"|"last"? the end of that list that is nearer the head; "last" if left out
---@field head_end string? a value that says so for each arrow: true, 0 or "first" for the first
---@field head_cell PointPlace? its head, which the list may have as well
---@field tail_cell PointPlace? its tail, likewise
---@field apart boolean? the list leaves those two cells out
---@field relative boolean? the list's points count from the cell
---@field interleaved boolean? a list of numbers is x, y, x, y and not the numbers of cells
---@field corners boolean? only corners are written
---@field steps string? its segments, from the tail's cell or else the head's
---@field counts_start boolean? the first segment's length includes that cell
---@field direction PointPlace? the way its head points
---@field length string? its number of cells
---@field uncounted integer? how many cells that leaves out, such as the head

---@class Path
---@field points Cell[] from the tail to the head
---@field direction Direction|"auto"|nil
---@field color string?
---@field link integer?
---@field twoHeaded boolean?

local get = Notation.get

local SAYS_FIRST = { [true] = true, [0] = true, first = true, start = true, front = true }

---@param spec LineSpec
---@param arrow any
---@return boolean
local function is_head_first (spec, arrow)
  local value = get (arrow, spec.head_end)
  if value == nil then
    return spec.head == "first"
  end
  return SAYS_FIRST[type (value) == "string" and value:lower () or value] or false
end

---@param notation Notation
---@param arrow any
---@param place PointPlace?
---@return Cell?
local function read_end (notation, arrow, place)
  return place and (notation:cell_at (arrow, place)
                    or error (_("An arrow lacks the cell of its head or tail."), 0))
end

---A notation that counts from a cell.
---@param notation Notation
---@param cell Cell
---@return Notation
local function counted_from (notation, cell)
  local relative = Notation.new (notation.spec, notation.cols, notation.rows)
  relative.left, relative.top = -cell[1], -cell[2] * notation.sign
  return relative
end

---@param spec LineSpec
---@param notation Notation
---@param arrow any
---@param head Cell?
---@param tail Cell?
---@return Cell[]
local function read_list (spec, notation, arrow, head, tail)
  local counting = spec.relative and counted_from (notation, head or tail or { 0, 0 }) or notation
  local cells = lists.read (counting, arrow, spec.points, spec.interleaved)
  if is_head_first (spec, arrow) then
    cells = points.reversed (cells)
  end
  -- A cell that is stated twice says which end is which.
  if #cells > 1 and (head and points.equal (head, cells[1])
                     or tail and points.equal (tail, cells[#cells])) then
    cells = points.reversed (cells)
  end
  if head and not (cells[1] and points.equal (head, cells[#cells])) then
    cells[#cells + 1] = head
  end
  if tail and not (cells[1] and points.equal (tail, cells[1])) then
    table.insert (cells, 1, tail)
  end
  return cells
end

---@param spec LineSpec
---@param notation Notation
---@param arrow any
---@return Cell[] cells from the tail to the head
---@return Direction|"none"|nil direction as stated; nil if it is not understood
function line.read (spec, notation, arrow)
  local head = read_end (notation, arrow, spec.head_cell)
  local tail = read_end (notation, arrow, spec.tail_cell)
  local direction = "none" ---@type Direction|"none"|nil
  if spec.direction then
    direction = notation:direction (get (arrow, spec.direction))
  end
  if spec.points then
    return read_list (spec, notation, arrow, head, tail), direction
  end
  local start = tail or head --[[@as Cell]]
  if spec.steps then
    local cells = steps.read (notation, start, get (arrow, spec.steps), spec.counts_start)
    return tail and cells or points.reversed (cells), direction
  elseif head and tail then
    return { tail, head }, direction
  end
  local reach = (Notation.whole (get (arrow, spec.length)) or 1) + (spec.uncounted or 0) - 1
  if reach < 1 or not points.STEPS[direction] then
    return { start }, direction
  end
  ---@cast direction Direction
  return tail and { tail, points.move (tail, direction, reach) }
    or { points.move (start, direction, -reach), start }, direction
end

---@param path Path
---@return Direction?
function line.direction (path)
  return points.STEPS[path.direction] and path.direction --[[@as Direction]]
    or points.last_step (path.points)
end

---@param spec LineSpec
---@param writing ListWriting
---@param arrow any
---@param cells Cell[]
---@return any arrow
local function write_list (spec, writing, arrow, cells)
  local listed = table.move (cells, spec.apart and spec.tail_cell and 2 or 1,
                             #cells - (spec.apart and spec.head_cell and 1 or 0), 1, {})
  if spec.relative then
    local relative = counted_from (writing.notation, spec.head_cell and cells[#cells] or cells[1])
    writing = { notation = relative, old = relative, model = writing.model,
                is_interleaved = writing.is_interleaved }
  end
  local index = get (arrow, spec.head_end)
  if type (index) == "number" and index ~= 0 then
    tree.set (arrow, spec.head_end, math.max (#listed - 1, 1))
  end
  return lists.write (writing, arrow, spec.points,
                      is_head_first (spec, arrow) and points.reversed (listed) or listed)
end

---@param spec LineSpec
---@param writing ListWriting
---@param arrow any
---@param path Path
---@return any arrow the same, or a new one if it is a bare list or point
function line.write (spec, writing, arrow, path)
  local notation, every_cell = writing.notation, points.cells (path.points)
  local cells = spec.corners and points.corners (path.points) or every_cell
  if spec.points then
    arrow = write_list (spec, writing, arrow, cells)
  elseif spec.steps then
    local like = get (arrow, spec.steps)
    like = steps.items (like)[1] ~= nil and like or get (writing.model, spec.steps)
    tree.set (arrow, spec.steps,
              steps.spell (notation, spec.tail_cell and cells or points.reversed (cells), like,
                           spec))
  end
  if spec.head_cell then
    arrow = notation:set_cell_at (arrow, spec.head_cell, cells[#cells])
  end
  if spec.tail_cell then
    arrow = notation:set_cell_at (arrow, spec.tail_cell, cells[1])
  end
  if spec.length then
    local length = #every_cell - (spec.uncounted or 0)
    tree.set (arrow, spec.length, Notation.number_like (length, get (arrow, spec.length)))
  end

  local direction, stated = line.direction (path), get (arrow, spec.direction)
  local was = spec.direction and notation:direction (stated)
  local is_implied = spec.points and was == "none" and direction == points.last_step (cells)
    and keys.is_set (writing.model)
  if spec.direction and direction and was ~= direction and not is_implied then
    local like = was ~= "none" and stated or Notation.model (writing.model, spec.direction)
    Notation.set (arrow, spec.direction, notation:spell_direction (direction, like))
  end
  return arrow
end

return line
