-- Finds the old self of each path of an edited level.

local points = require "playbench.points"

---@param path Path
---@param is_anywhere boolean only the shape counts
---@return string
local function describe (path, is_anywhere)
  local corners, parts = points.corners (path.points), {}
  local start = is_anywhere and corners[1] or { 0, 0 }
  for i, corner in ipairs (corners) do
    parts[i] = (corner[1] - start[1]) .. "," .. (corner[2] - start[2])
  end
  return table.concat (parts, " ")
end

---@class Matching
---@field old Path[]
---@field new Path[]
---@field old_of table<integer, integer>
---@field is_taken table<integer, true>

---@param matching Matching
---@param is_anywhere boolean
local function match_equal (matching, is_anywhere)
  local waiting = {}
  for index = #matching.old, 1, -1 do
    if not matching.is_taken[index] then
      local text = describe (matching.old[index], is_anywhere)
      waiting[text] = waiting[text] or {}
      table.insert (waiting[text], index)
    end
  end
  for index, path in ipairs (matching.new) do
    local found = not matching.old_of[index]
      and table.remove (waiting[describe (path, is_anywhere)] or {})
    if found then
      matching.old_of[index], matching.is_taken[found] = found, true
    end
  end
end

---@param matching Matching
local function match_overlapping (matching)
  local owners = {}
  for index, path in ipairs (matching.old) do
    for _, cell in ipairs (matching.is_taken[index] and {} or points.cells (path.points)) do
      owners[points.key (cell)] = index
    end
  end
  for index, path in ipairs (matching.new) do
    local shared, best = {}, nil
    for _, cell in ipairs (matching.old_of[index] and {} or points.cells (path.points)) do
      local owner = owners[points.key (cell)]
      if owner and not matching.is_taken[owner] then
        shared[owner] = (shared[owner] or 0) + 1
        best = shared[owner] > (shared[best] or 0) and owner or best
      end
    end
    if best then
      matching.old_of[index], matching.is_taken[best] = best, true
    end
  end
end

---The old paths, moved as most have been: a row that is put in above them moves them all.
---@param old Path[]
---@param new Path[]
---@return Path[]
local function follow_shift (old, new)
  local by_shape, votes, best, most = {}, {}, { 0, 0 }, 0
  local is_old, n_unmoved = {}, 0
  for _, path in ipairs (old) do
    local shape = describe (path, true)
    by_shape[shape], is_old[describe (path, false)] = by_shape[shape] == nil and path, true
  end
  for index, path in ipairs (new) do
    local shape = describe (path, true)
    local was = by_shape[shape] or old[index]
    n_unmoved = n_unmoved + (is_old[describe (path, false)] and 1 or 0)
    if was and describe (was, true) == shape then
      local shift = { path.points[1][1] - was.points[1][1], path.points[1][2] - was.points[1][2] }
      local key = points.key (shift)
      votes[key] = (votes[key] or 0) + 1
      if votes[key] > most then
        best, most = shift, votes[key]
      end
    end
  end
  if most < 2 or most * 3 < #new or most <= n_unmoved then
    return old
  end
  local moved = {}
  for index, path in ipairs (old) do
    moved[index] = { points = {} }
    for i, cell in ipairs (path.points) do
      moved[index].points[i] = { cell[1] + best[1], cell[2] + best[2] }
    end
  end
  return moved
end

---An unchanged path comes first, then one that shares most cells, then one of the same shape.
---@param old Path[]
---@param new Path[]
---@return table<integer, integer> old_of the index in old for one in new
return function (old, new)
  local matching = { old = follow_shift (old, new), new = new, old_of = {}, is_taken = {} }
  match_equal (matching, false)
  match_overlapping (matching)
  match_equal (matching, true)
  return matching.old_of
end
