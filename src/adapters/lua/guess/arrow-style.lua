-- Completes a reading with the habits of the files, which only writing needs, and tidies it.

local arrows = require "playbench.arrows"
local fields = require "guess.arrow-fields"
local host = require "host"
local lists = require "playbench.point-lists"
local Notation = require "playbench.notation"
local points = require "playbench.points"
local shared = require "playbench.arrow-shared"
local trial = require "guess.arrow-trial"

local style = {}

local ORDER = {
  "at", "cols", "rows", "times", "shape", "split", "packed", "wrap", "line_break", "order", "axes",
  "transposed", "y", "origin", "type", "when", "cell", "to", "grid", "ids", "points", "interleaved",
  "relative", "corners", "head", "head_end", "head_cell", "tail_cell", "apart", "steps",
  "counts_start", "length", "uncounted", "direction", "directions", "unconfirmed", "once",
  "opens_after", "empty", "wall", "hole", "id", "color", "link", "no_link", "two_heads", "ignore",
  "derived", "inverted", "inside", "outside", "first_row", "enabled", "mask", "pieces", "blank",
  "like",
}
local MAX_LEVELS = 8

---@class ArrowHabits
---@field jumps integer stretches of several cells
---@field straights integer points that are no corners
---@field first integer arrows whose stated cell is also their list's first
---@field last integer
---@field apart integer
---@field uncounted table<integer, true> by how much stated lengths fall short
---@field model any a short arrow
---@field model_rank number

---@param habits ArrowHabits
---@param spec table
---@param notation Notation
---@param arrow any
local function count_ends (habits, spec, notation, arrow)
  local cell = notation:cell_at (arrow, spec.head_cell or spec.tail_cell)
  local listed = lists.read (notation, arrow, spec.points, spec.interleaved)
  if spec.relative then
    cell = notation:cell { 0, 0 }
  end
  local is_first = cell and listed[1] and points.equal (cell, listed[1])
  local is_last = cell and listed[1] and points.equal (cell, listed[#listed])
  habits.apart = habits.apart + ((is_first or is_last) and -1 or 1)
  habits.first = habits.first + (is_first and 1 or 0)
  habits.last = habits.last + (is_last and 1 or 0)
end

---@param reading ArrowReading
---@param levels table[]
---@return ArrowHabits
local function count_habits (reading, levels)
  local spec = reading.spec
  local habits = { jumps = 0, straights = 0, first = 0, last = 0, apart = 0, uncounted = {},
                   model_rank = math.huge }
  for number = 1, math.min (#levels, MAX_LEVELS) do
    local level = trial.read (reading, levels[number]) or {}
    for i, arrow in ipairs (level.data and arrows.list (spec, levels[number]) or {}) do
      local data = level.data
      local line = data.paths[i].points
      habits.jumps = habits.jumps + (#points.cells (line) > #line and 1 or 0)
      habits.straights = habits.straights + (#points.corners (line) < #line and 1 or 0)
      if spec.points and (spec.head_cell or spec.tail_cell) then
        count_ends (habits, spec, Notation.new (spec, data.cols, data.rows), arrow)
      end
      local length = Notation.whole (Notation.get (arrow, spec.length))
      if length then
        habits.uncounted[#points.cells (line) - length] = true
      end
      local rank = math.abs (#line - 2.9) + (data.paths[i].link and 100 or 0)
        + #(level.notPlayed or {}) * 10
      if rank < habits.model_rank then
        habits.model, habits.model_rank = arrow, rank
      end
    end
  end
  return habits
end

---@param reading ArrowReading
---@param levels table[]
local function add_habits (reading, levels)
  local spec, habits = reading.spec, count_habits (reading, levels)
  spec.like = habits.model
  spec.corners = (spec.points or spec.steps) and habits.jumps > habits.straights or nil
  if spec.length and (spec.points or spec.steps) then
    local short = next (habits.uncounted)
    local is_steady = short and not next (habits.uncounted, short)
    spec.length = is_steady and spec.length or nil
    spec.uncounted = is_steady and short ~= 0 and short or nil
  end
  spec.apart = habits.apart > 0 or nil
  if habits.first ~= habits.last and not spec.apart and not spec.head_end then
    spec.head = (habits.first > habits.last) == (spec.head_cell ~= nil) and "first" or "last"
  end
end

---A mask has to cover the arrows, if need be the other way round; or else it is something else.
---@param reading ArrowReading
---@param levels table[]
---@return MaskSpec?
function style.fit_mask (reading, levels)
  local mask = reading.spec.mask
  local flipped, upright = host.copy (mask), host.copy (mask)
  if mask.outside == nil then
    flipped.inverted = not mask.inverted or nil
  else
    flipped.inside, flipped.outside, upright.first_row = mask.outside, mask.inside, "top"
  end
  for _, each in ipairs { mask, upright, flipped } do
    local spec = host.copy (reading.spec)
    spec.mask = each
    local misfits = fields.filter (table.move (levels, 1, MAX_LEVELS, 1, {}), function (source)
      local level = trial.read ({ part = reading.part, spec = spec }, source)
      return not (level and trial.fits_shape (level.data))
    end)
    if #misfits * 3 <= math.min (#levels, MAX_LEVELS) then
      return each
    end
  end
  return nil
end

---@param spec any
---@return any
local function ordered (spec)
  return type (spec) == "table" and host.object (spec, ORDER) or spec
end

---@param reading ArrowReading
---@param levels table[]
---@return table spec for the adapter
function style.finish (reading, levels)
  local spec = reading.spec
  if reading.part == "arrows" then
    add_habits (reading, levels)
    spec.blank = spec.blank and fields.any (fields.entries (levels, spec.at), function (entry)
      return shared.is_blank (spec, entry)
    end)
  elseif spec.empty == nil and spec.directions and not spec.direction then
    local none = spec.directions.none
    spec.empty = spec.split and none and tostring (none) or none
  end
  if spec.mask and spec.mask.like == nil and spec.mask.outside == nil then
    spec.mask.like = fields.entries (levels, spec.mask.at)[1]
  end
  for _, member in ipairs { "grid", "ids", "mask" } do
    ordered (spec[member])
  end
  for _, piece in ipairs (spec.pieces or {}) do
    piece.like = piece.type and piece.like
    ordered (piece)
  end
  return ordered (spec)
end

return style
