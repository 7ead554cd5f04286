-- Every reading that a layout of arrows allows, and the levels to try them on.

local arrows = require "playbench.arrows"
local board = require "playbench.arrow-board"
local fields = require "guess.arrow-fields"
local host = require "host"
local keys = require "playbench.arrow-keys"
local Notation = require "playbench.notation"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"

local readings = {}

local MAX_LEVELS = 48

---What the files' names say of their axes.
---@class ArrowConventions
---@field is_pair boolean a point does not name its axes
---@field has_xy boolean a point names them x and y, or is the number of a cell
---@field axes "xy"|"rowcol"|nil
---@field y "up"|"down"

---@param survey Survey
---@param layout ArrowLayout
---@return boolean
local function is_from_unity (survey, layout)
  local color = layout.spec.color and fields.values (layout.entries, layout.spec.color)[1]
  local point = host.is_object (layout.point) and layout.point or {}
  return host.is_object (color) and color.a ~= nil or point.z ~= nil or point.magnitude ~= nil
    or fields.any (survey.places, function (place)
      return place:find "^MonoBehaviour" or place:find "%f[%w]m_%u" or place:find "^%u%a*Size$"
    end) ~= nil
end

---@param survey Survey
---@param layout ArrowLayout
---@param size table
---@return ArrowConventions
function readings.conventions (survey, layout, size)
  local samples, spec = { layout.point }, layout.spec
  for _i, aspect in ipairs (layout.aspects) do
    for _j, member in ipairs { "head_cell", "tail_cell", "points" } do
      local place = aspect[1].spec[member]
      samples[#samples + 1] = type (place) == "table" and place[1] ~= "1"
        and host.object { [place[1]] = 0, [place[2]] = 0 }
        or member ~= "points" and Notation.get (layout.entries[1], place) or nil
    end
  end
  local found, has_rows = { is_pair = false, has_xy = false }, false
  for _, sample in ipairs (samples) do
    sample = host.is_object (sample) and sample[Notation.wrapper_key (sample)] or sample
    if host.is_object (sample) then
      local names = table.concat (host.keys (sample), " ")
      local is_row = keys.has_word (names, set_of "row r")
      has_rows, found.has_xy = has_rows or is_row, found.has_xy or not is_row
    elseif Notation.whole (sample) then
      found.has_xy = true
    else
      found.is_pair = true
    end
  end
  found.is_pair = found.is_pair or fields.any (layout.aspects[2] or {}, function (option)
    return option.spec.interleaved
  end) ~= nil or fields.any (layout.direction_values, host.is_list) ~= nil
  local side = tostring (size.rows or "")
  if has_rows or keys.has_word (side, set_of "row") then
    found.axes = "rowcol"
  elseif size.cols ~= size.rows or found.has_xy and not Notation.whole (layout.point) then
    found.axes = "xy"
  end
  found.y = is_from_unity (survey, layout) and not has_rows and not spec.split and "up" or "down"
  return found
end

---@param layout ArrowLayout
---@param conventions ArrowConventions
---@param is_sized boolean
---@return ArrowOption[][]
local function notation_aspects (layout, conventions, is_sized)
  local ys, axes, origins = {}, {}, { { choices = { origin = "0" }, spec = {} } }
  for i, y in ipairs { "down", "up" } do
    -- Rows of text are drawn as they are seen.
    ys[i] = { choices = { y = y }, spec = { y = y }, cost = y == conventions.y and 0 or 2,
              is_rare = y == "up" and layout.spec.split ~= nil }
  end
  if layout.part == "arrow_grid" then
    return { ys }
  end
  for i, order in ipairs { "xy", "rowcol" } do
    axes[i] = { choices = { axes = order }, spec = { axes = order },
                cost = order == (conventions.axes or "xy") and 0 or 3 }
  end
  origins[2] = { choices = { origin = "1" }, spec = { origin = 1 }, is_rare = true }
  if layout.is_floating then
    origins[2] = { choices = { origin = "least" }, spec = { origin = "least" }, is_rare = true,
                   cost = 1 }
    origins[3] = is_sized
      and { choices = { origin = "centre" }, spec = { origin = "centre" }, is_rare = true } or nil
  end
  return {
    ys, origins, conventions.is_pair and axes or { { choices = {}, spec = {} } },
    { { choices = { x = conventions.has_xy and "column" or nil }, spec = {} },
      conventions.has_xy and { choices = { x = "row" }, spec = { transposed = true },
                               is_rare = true } or nil },
  }
end

---@param target table
---@param source table
---@return table
local function merged (target, source)
  local sum = {}
  for _, each in ipairs { target, source } do
    for key, value in next, each do
      sum[key] = value
    end
  end
  sum.length = sum.length or nil
  return sum
end

---@param layout ArrowLayout
---@param sizes ArrowOption[]
---@param conventions ArrowConventions
---@return ArrowReading[]
function readings.list (layout, sizes, conventions)
  local aspects = notation_aspects (layout, conventions, #sizes > 0)
  table.move (layout.aspects, 1, #layout.aspects, #aspects + 1, aspects)
  aspects[#aspects + 1] = sizes[1] and table.move (sizes, 1, 3, 1, {})
  local all = { { spec = layout.spec, choices = {}, cost = 0, rarity = 0 } }
  for _, options in ipairs (aspects) do
    local longer = {}
    for _i, reading in ipairs (all) do
      for _j, option in ipairs (options) do
        longer[#longer + 1] = {
          part = layout.part, index = #longer + 1, results = {},
          spec = merged (reading.spec, option.spec),
          choices = merged (reading.choices, option.choices),
          cost = reading.cost + (option.cost or 0),
          rarity = reading.rarity + (option.is_rare and 1 or 0),
        }
      end
    end
    all = longer
  end
  return all
end

---Levels from all over the files, led by a few that tell most: not square, or with pieces.
---@param levels table[]
---@param layout ArrowLayout
---@param size table
---@return table[]
function readings.sample (levels, layout, size)
  local chosen, is_chosen = {}, {}
  ---@param level table?
  local function choose (level)
    if level and not is_chosen[level] and #chosen < MAX_LEVELS
      and keys.is_set (tree.get (level, layout.spec.at)) then
      chosen[#chosen + 1], is_chosen[level] = level, true
    end
  end
  choose (fields.any (levels, function (level)
    local is_read, cols, rows = pcall (board.size, size, level)
    return is_read and cols ~= rows
  end))
  for _, level in ipairs (layout.firsts or {}) do
    choose (level)
  end
  for _, spec in ipairs (layout.spec.pieces or {}) do
    choose (spec.type and fields.any (levels, function (level)
      return keys.is_set (tree.get (level, spec.at))
    end))
  end
  -- Steps of the golden ratio spread evenly, wherever the trial stops.
  for i = 1, 2 * MAX_LEVELS do
    choose (levels[(i * 0.618034 % 1 * #levels) // 1 + 1])
  end
  for _, level in ipairs (levels) do
    choose (level)
  end
  return chosen
end

---The level with the fewest arrows, from three up, shows a choice best.
---@param levels table[]
---@param place string
---@return table
function readings.smallest (levels, place)
  local smallest, least = levels[1], math.huge
  for _, level in ipairs (levels) do
    local count = #arrows.entries (tree.get (level, place))
    count = count < 3 and 20 - count or count
    if count < least then
      smallest, least = level, count
    end
  end
  return smallest
end

return readings
