-- Makes a line of the cells that a grid gives to one arrow.

local directions = require "playbench.directions"
local points = require "playbench.points"

local tracing = {}

-- Where an arrow lies beside itself, several lines cover its cells. They all play alike, so the
-- first one will do, and the search for it is bounded.
local TRIES_PER_CELL = 200

---@param free table<integer, boolean>
---@param cell Cell
---@return integer
local function count_neighbours (free, cell)
  local count = 0
  for _, direction in ipairs (directions.ALL) do
    count = count + (free[points.key (points.move (cell, direction))] and 1 or 0)
  end
  return count
end

---@param cells Cell[]
---@param head Cell
---@param direction Direction? the line arrives that way if it can
---@return Cell[]? line from the tail to the head
local function trace_from (cells, head, direction)
  local free, line, tries = points.set (cells), {}, TRIES_PER_CELL * #cells
  ---@param cell Cell
  ---@param ahead Direction?
  ---@return boolean
  local function extend (cell, ahead)
    if not free[points.key (cell)] or tries == 0 then
      return false
    end
    line[#line + 1], free[points.key (cell)], tries = cell, false, tries - 1
    if #line == #cells or ahead and extend (points.move (cell, ahead), ahead) then
      return true
    end
    for _, way in ipairs (directions.ALL) do
      if way ~= ahead and extend (points.move (cell, way), way) then
        return true
      end
    end
    line[#line], free[points.key (cell)] = nil, true
    return false
  end
  return extend (head, points.OPPOSITE[direction]) and points.reversed (line) or nil
end

---@param cells Cell[]
---@param head Cell? if the file does not say, the one end that points in the direction
---@param direction Direction?
---@return Cell[]? line from the tail to the head; nil if the cells make none
---@return boolean is_sure false if the head could be elsewhere
function tracing.line (cells, head, direction)
  if head or #cells == 1 or not direction then
    return trace_from (cells, head or cells[1], direction), head ~= nil or #cells == 1
  end
  local set, found = points.set (cells), nil
  for _, cell in ipairs (cells) do
    if set[points.key (points.move (cell, direction, -1))]
      and count_neighbours (set, cell) < 4 then
      local line = trace_from (cells, cell, direction)
      if line and points.last_step (line) == direction then
        if found then
          return found, false
        end
        found = line
      end
    end
  end
  return found, true
end

return tracing
