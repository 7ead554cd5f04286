-- A list that arrows share with pieces, or with entries for the free cells.

local host = require "host"
local keys = require "playbench.arrow-keys"
local Notation = require "playbench.notation"
local points = require "playbench.points"

local shared = {}

local get = Notation.get

---Whether an entry stands for a free cell: it has no kind, or else no direction.
---@param spec ArrowsSpec
---@param entry any
---@return boolean
function shared.is_blank (spec, entry)
  local value = get (entry, spec.when and spec.when[1] or spec.direction)
  if spec.when then
    return value ~= spec.when[2] and not keys.is_set (value)
  end
  return type (value) ~= "number" and not keys.is_set (value) or value == -1
    or value == (spec.directions or {}).none
end

---@param spec ArrowsSpec
---@param entry any
---@return boolean
function shared.is_arrow (spec, entry)
  if spec.when then
    return get (entry, spec.when[1]) == spec.when[2]
  end
  return spec.blank == nil or not shared.is_blank (spec, entry)
end

---An entry for each free cell, in the order of the rows. A cell that had one keeps it.
---@param spec ArrowsSpec
---@param writing ListWriting
---@param old any[]
---@param paths Path[]
---@return any[]
local function list_blanks (spec, writing, old, paths)
  local place, notation = spec.head_cell or spec.tail_cell --[[@as PointPlace]], writing.notation
  local by_cell, blanks = {}, {}
  for _, entry in ipairs (old) do
    local cell = not shared.is_arrow (spec, entry) and writing.old:cell_at (entry, place)
    if cell then
      by_cell[points.key (cell)] = shared.is_blank (spec, entry) and entry
    end
  end
  for _, path in ipairs (paths) do
    for key in next, points.set (points.cells (path.points)) do
      by_cell[key] = false
    end
  end
  for index = 0, notation.cols * notation.rows - 1 do
    local cell = { index % notation.cols, index // notation.cols }
    local entry = by_cell[points.key (cell)]
    if entry ~= false then
      blanks[#blanks + 1] = notation:set_cell_at (entry or host.copy (spec.blank), place, cell)
    end
  end
  return blanks
end

---The list with its new arrows. One that has every cell is in the order of the file's rows.
---@param spec ArrowsSpec
---@param writing ListWriting
---@param old any[] the list as it was
---@param arrows any[]
---@param paths Path[]
---@return any[]
function shared.merge (spec, writing, old, arrows, paths)
  local all = host.list (table.move (arrows, 1, #arrows, 1, {}))
  for index, entry in ipairs (old) do
    if not (shared.is_arrow (spec, entry) or spec.blank and shared.is_blank (spec, entry)) then
      table.insert (all, math.min (index, #all + 1), entry)
    end
  end
  if spec.blank then
    local blanks, rank = list_blanks (spec, writing, old, paths), {}
    for index, entry in ipairs (table.move (blanks, 1, #blanks, #all + 1, all)) do
      local x, y = writing.notation:numbers (get (entry, spec.head_cell or spec.tail_cell))
      rank[entry] = points.key { x or 0, y or 0 } + index / (#all + 1)
    end
    table.sort (all, function (a, b) return rank[a] < rank[b] end)
  end
  return all
end

return shared
