-- The part for arrows that are drawn in a grid: a direction in a cell, and ids for longer ones.

local arrows = require "playbench.arrows"
local board = require "playbench.arrow-board"
local directions = require "playbench.directions"
local host = require "host"
local line = require "playbench.arrow-line"
local match = require "playbench.arrow-matching"
local Notation = require "playbench.notation"
local pieces = require "playbench.arrow-pieces"
local points = require "playbench.points"
local rows = require "playbench.arrow-rows"
local traits = require "playbench.arrow-traits"
local tree = require "playbench.tree"

local grid = {}

---@class ArrowGridSpec: BoardSpec, IdGridSpec
---@field direction string? the place of the direction in an entry that is an object
---@field ids IdGridSpec|true|nil a second grid with ids, or true for entries such as "3R" and "3"
---@field ignore string[]? keys of an entry that do not change play
---@field like any the entry of a head, as the model for a level that has none
---@field wall any the entry for a wall
---@field hole any the entry for a hole
---@field outside any the entry for a cell outside the shape

---@class GridArrow
---@field id any
---@field cells Cell[]
---@field ways table<integer, Direction> by cell
---@field head_entry any

---An entry such as "12R" or "a:up".
---@param entry any
---@return string? id
---@return string between
---@return string word
function grid.split (entry)
  local id, between, word = tostring (entry):match "^(%d+)([:_-]?)(%D+)$"
  if not id then
    id, between, word = tostring (entry):match "^(%w+)([:_-]?)([%^<>v])$"
  end
  if not id then
    id, between, word = tostring (entry):match "^(%w+)([:_-])(%a+)$"
  end
  return id and directions.read (word) and id, between, word
end

---@param spec ArrowGridSpec
---@param notation Notation
---@param entry any
---@return Direction|"none"|nil direction
---@return any id
local function read_entry (spec, notation, entry)
  if entry == spec.empty or entry == host.null then
    return "none", nil
  elseif spec.ids ~= true then
    return notation:direction (Notation.get (entry, spec.direction or "")), nil
  elseif notation.meanings[entry] then
    return notation.meanings[entry], nil
  end
  local id, _, word = grid.split (entry)
  return id and directions.read (word) or "none", id or tostring (entry)
end

---@class GridContents
---@field entries table<integer, any> by cell
---@field ids table<integer, any> by cell
---@field ways table<integer, Direction> by cell
---@field cells Cell[] those of arrows
---@field pieces table[]
---@field inside Cell[]

---@param spec ArrowGridSpec
---@param notation Notation
---@param source table
---@param level Level
---@return GridContents
local function read_contents (spec, notation, source, level)
  local found = { entries = {}, ids = {}, ways = {}, cells = {}, pieces = {}, inside = {} }
  local harmless = pieces.known_keys (spec, { "direction", "ignore" })
  if type (spec.ids) == "table" then
    rows.each (notation, spec.ids --[[@as IdGridSpec]], source, function (cell, id)
      found.ids[points.key (cell)] = id ~= spec.ids.empty and id ~= host.null and id or nil
    end)
  end
  rows.each (notation, spec, source, function (cell, entry)
    local key = points.key (cell)
    found.entries[key] = entry
    found.inside[#found.inside + 1] = entry ~= spec.outside and cell or nil
    if entry == spec.wall or entry == spec.hole then
      found.pieces[#found.pieces + 1] =
        { type = entry == spec.wall and "wall" or "hole", cell = cell }
    elseif entry ~= spec.outside then
      local direction, id = read_entry (spec, notation, entry)
      found.ids[key] = found.ids[key] or id
      found.ways[key] = points.STEPS[direction] and direction
      found.cells[#found.cells + 1] = (found.ids[key] or found.ways[key]) and cell
      if not direction then
        tree.not_played (level, ("cells of the kind “%s”"):format (
                           tostring (Notation.get (entry, spec.direction or ""))))
      end
      notation:use_direction (Notation.get (entry, spec.direction or ""))
      pieces.list_mechanics (entry, harmless, level)
    end
  end)
  notation:check_confirmed (level)
  return found
end

---@param found GridContents
---@return GridArrow[]
local function gather (found)
  local gathered, by_id = {}, {}
  for _, cell in ipairs (found.cells) do
    local key = points.key (cell)
    -- A head that is only a sign belongs to the cell behind it.
    local id = found.ids[key] or found.ids[points.key (points.move (cell, found.ways[key], -1))]
    local arrow = by_id[id]
    if not arrow then
      arrow = { id = id, cells = {}, ways = {} }
      gathered[#gathered + 1], by_id[id or arrow] = arrow, arrow
    end
    arrow.cells[#arrow.cells + 1], arrow.ways[key] = cell, found.ways[key] or false
  end
  return gathered
end

---Where all of an arrow's cells have a direction, each points at the next, or all like the head.
---@param arrow GridArrow
---@return Cell? head
---@return Direction? direction
local function find_head (arrow)
  local heads, direction = {}, nil
  for _, cell in ipairs (arrow.cells) do
    local way = arrow.ways[points.key (cell)]
    if way and arrow.ways[points.key (points.move (cell, way))] == nil then
      heads[#heads + 1], direction = cell, way
    end
    direction = direction or way or nil
  end
  return #heads == 1 and heads[1] or nil, direction
end

---@param spec ArrowGridSpec
---@param source table
---@param level Level
---@return Notation notation
---@return GridContents found
---@return GridArrow[] arrows
local function read (spec, source, level)
  local cols, n_rows = board.size (spec, source, spec)
  local notation = Notation.new (spec, cols or 1, n_rows or 1)
  local found = read_contents (spec, notation, source, level)
  local data, gathered = level.data, gather (found)
  data.cols, data.rows, data.paths = cols, n_rows, {}
  data.pieces = found.pieces[1] and found.pieces
  data.mask = spec.outside ~= nil
    and board.mask ({ mask = { at = spec.at } }, notation, found.inside)
    or nil
  for i, arrow in ipairs (gathered) do
    local head, direction = find_head (arrow)
    local cells = arrow.cells[2] and arrows.trace (arrow.cells, head, direction, level)
      or arrow.cells
    data.paths[i], arrow.head_entry = { points = cells }, found.entries[points.key (cells[#cells])]
    arrows.aim (data.paths[i], direction, level)
  end
  return notation, found, gathered
end

---@param spec ArrowGridSpec
---@param notation Notation
---@param direction Direction
---@param id any
---@param like any the entry of a head
---@return any
local function spell_head (spec, notation, direction, id, like)
  local _, between, word = grid.split (like)
  if spec.direction then
    local entry = host.copy (like or host.object {})
    tree.set (entry, spec.direction,
              notation:spell_direction (direction, tree.get (entry, spec.direction)))
    return entry
  elseif spec.ids == true and not spec.directions then
    return id .. (between or "") .. directions.spell (direction, word or "U")
  elseif like == nil and spec.split == "" and not spec.directions then
    return directions.spell (direction, "^")
  end
  return notation:spell_direction (direction, like)
end

---@param spec ArrowGridSpec
---@param source table
---@param data table
local function write (spec, source, data)
  local old_level = { data = {} }
  if tree.get (source, spec.at) == nil then -- A template need not be a whole level.
    board.write_size (spec, source, data)
  end
  local old, found, old_arrows = read (spec, source, old_level)
  local notation = Notation.new (spec, data.cols, data.rows)
  local old_paths, entries, ids, old_ids = old_level.data.paths, {}, {}, {}
  for _, arrow in ipairs (old_arrows) do
    old_ids[#old_ids + 1] = arrow.id
  end
  local old_of, fresh_id = match (old_paths, data.paths or {}), traits.fresh_ids (old_ids)
  for i, path in ipairs (data.paths or {}) do
    local was, cells = old_arrows[old_of[i]], points.cells (path.points)
    local id = spec.ids and (was and was.id or fresh_id ())
    local is_kept = was and line.direction (path) == line.direction (old_paths[old_of[i]])
      and host.equal (cells, old_paths[old_of[i]].points)
    for j = spec.ids and 1 or #cells, #cells do
      local key = points.key (cells[j])
      ids[key] = id
      if is_kept then
        entries[key] = found.entries[key]
      elseif j == #cells then
        entries[key] = spell_head (spec, notation, line.direction (path) or "up", id,
                                   (was or old_arrows[1] or {}).head_entry or spec.like)
      elseif spec.ids == true then
        entries[key] = tostring (id)
      end
    end
  end
  for _, piece in ipairs (data.pieces or {}) do
    entries[points.key (piece.cell)] = spec[piece.type]
  end

  board.write_size (spec, source, data)
  rows.write (notation, old, spec, source, function (cell)
    local key = points.key (cell)
    local entry = found.entries[key]
    local is_outside = data.mask and data.mask[cell[2] + 1]:sub (cell[1] + 1, cell[1] + 1) == "."
    local is_stale = entry == nil or found.ways[key] or found.ids[key] or entry == spec.wall
      or entry == spec.hole or entry == spec.outside
    return entries[key] or is_outside and spec.outside or not is_stale and entry
      or host.copy (spec.empty)
  end)
  if type (spec.ids) == "table" then
    rows.write (notation, old, spec.ids --[[@as IdGridSpec]], source, function (cell)
      return ids[points.key (cell)] or spec.ids.empty
    end)
  end
end

local MEMBERS = {
  at = "string", cols = "string|number?", rows = "string|number?", y = "string?", axes = "string?",
  split = "string?", packed = "number?", wrap = "string?", shape = "string?", order = "string?",
  line_break = "string?", empty = "any?", direction = "string?", directions = "table?",
  unconfirmed = "table?", ids = "table|boolean?", wall = "any?", hole = "any?", outside = "any?",
  ignore = "table?", times = "string?", like = "any?",
}

---@param spec ArrowGridSpec
---@return Part
function grid.part (spec)
  tree.check_members ("pb.arrow_grid", spec, MEMBERS)
  Notation.check (spec)
  return {
    keys = { "cols", "rows", "paths", "pieces", "mask" },
    line = host.line (),
    read = function (source, level)
      read (spec, source, level)
    end,
    write = function (source, level)
      write (spec, source, level.data)
    end,
  }
end

return grid
