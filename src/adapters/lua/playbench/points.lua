-- Cells and lines of cells, as a pack has them.

local points = {}

---@alias Cell integer[] the column and the row, from 0 at the top left
---@alias Direction "up"|"down"|"left"|"right"

---@type table<Direction, integer[]>
points.STEPS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }

---@type table<Direction, Direction>
points.OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }

-- No board is wider, so a longer stretch is a flaw that the game's check reports.
local MAX_STRETCH = 128

---@param a Cell
---@param b Cell
---@return boolean
function points.equal (a, b)
  return a[1] == b[1] and a[2] == b[2]
end

---A number that stands for the cell in a set.
---@param cell Cell
---@return integer
function points.key (cell)
  return cell[2] * 65536 + cell[1]
end

---@param cells Cell[]
---@return table<integer, boolean> set true under the key of each
function points.set (cells)
  local set = {}
  for _, cell in ipairs (cells) do
    set[points.key (cell)] = true
  end
  return set
end

---@param cell Cell
---@param direction Direction
---@param distance integer? 1 if left out
---@return Cell
function points.move (cell, direction, distance)
  local step = points.STEPS[direction]
  distance = distance or 1
  return { cell[1] + step[1] * distance, cell[2] + step[2] * distance }
end

---The way between two cells, or nil unless they differ and share a row or a column.
---@param from Cell
---@param to Cell
---@return Direction? direction
---@return integer distance
function points.direction (from, to)
  local across, down = to[1] - from[1], to[2] - from[2]
  if down == 0 and across ~= 0 then
    return across > 0 and "right" or "left", math.abs (across)
  elseif across == 0 and down ~= 0 then
    return down > 0 and "down" or "up", math.abs (down)
  end
  return nil, 0
end

---The way in which a line arrives at its last cell, or nil for a line of one cell.
---@param line Cell[]
---@return Direction?
function points.last_step (line)
  local last = line[#line]
  for i = #line - 1, 1, -1 do
    if not points.equal (line[i], last) then
      return (points.direction (line[i], last))
    end
  end
  return nil
end

---@generic T
---@param list T[]
---@return T[]
function points.reversed (list)
  local reversed, after = {}, #list + 1
  for i = 1, #list do
    reversed[i] = list[after - i]
  end
  return reversed
end

---Every cell of a line, once.
---@param line Cell[]
---@return Cell[]
function points.cells (line)
  local cells = { line[1] }
  for i = 2, #line do
    local from, to = line[i - 1], line[i]
    local direction, distance = points.direction (from, to)
    for step = 1, distance <= MAX_STRETCH and distance - 1 or 0 do
      cells[#cells + 1] = points.move (from, direction --[[@as Direction]], step)
    end
    if not points.equal (from, to) then
      cells[#cells + 1] = to
    end
  end
  return cells
end

---The ends of a line and the cells where it turns.
---@param line Cell[]
---@return Cell[]
function points.corners (line)
  local corners, heading = { line[1] }, nil
  for i = 2, #line do
    if not points.equal (line[i - 1], line[i]) then
      local direction = points.direction (line[i - 1], line[i])
      corners[#corners + ((direction and direction == heading) and 0 or 1)] = line[i]
      heading = direction
    end
  end
  return corners
end

return points
