-- An arrow's segments: "RRD", "R2 D1", or a list of directions, of vectors or of stretches.

local directions = require "playbench.directions"
local host = require "host"
local keys = require "playbench.arrow-keys"
local lists = require "playbench.point-lists"
local Notation = require "playbench.notation"
local points = require "playbench.points"
local set_of = require "playbench.word-set"

local steps = {}

local DIRECTION_KEYS = set_of "direction dir d heading facing way"
local LENGTH_KEYS = set_of "length len l steps count distance dist n cells size"

---@param text string
---@return boolean
local function is_run_of_letters (text)
  return not text:find "[%s,;|]" and not directions.read (text:match "^%a%a+" or "")
end

---@param value any
---@return any[]
function steps.items (value)
  if type (value) ~= "string" or lists.is_packed (value) and not value:find "%u" then
    return lists.items (value)
  end
  local items = {}
  local letter = value:find "^%d+%a" and "%d*%a"
    or utf8.charpattern .. (value:find "%D" and "%d*" or "")
  for item in value:gmatch (is_run_of_letters (value) and letter or "[^%s,;|]+") do
    items[#items + 1] = item
  end
  return items
end

---The keys of a segment's direction and length, if it is a table that has them.
---@param item any
---@return any direction_key
---@return any length_key
local function find_keys (item)
  if type (item) ~= "table" then
    return nil, nil
  elseif type (item[1]) == "string" and directions.read (item[1]) then
    return 1, 2
  end
  return keys.find (item, DIRECTION_KEYS), keys.find (item, LENGTH_KEYS)
end

---@param item any
---@return any direction as the file has it
---@return integer? length
function steps.split (item)
  local direction_key, length_key = find_keys (item)
  if direction_key then
    return item[direction_key], Notation.whole (item[length_key])
  elseif type (item) == "string" then
    local before, word, after = item:match "^(%d*)([^%d:]+):?(%d*)$"
    if word and directions.read (word) then
      return word, Notation.whole (before .. after)
    end
  end
  return item, nil
end

---The corners that the segments lead through.
---@param notation Notation
---@param start Cell
---@param value any
---@param counts_start boolean? the first length includes the start's cell
---@return Cell[]
function steps.read (notation, start, value, counts_start)
  local line = { start }
  for i, item in ipairs (steps.items (value)) do
    local written, length = steps.split (item)
    local direction, distance = notation:direction (written)
    notation:use_direction (written)
    if not direction then
      error (_("Segment %d of an arrow has no direction that is known."):format (i), 0)
    elseif direction ~= "none" then
      distance = (length or distance) - (counts_start and i == 1 and 1 or 0)
      line[#line + 1] = points.move (line[#line], direction --[[@as Direction]], distance)
    end
  end
  return line
end

---@param notation Notation
---@param like any a segment of the file
---@param direction Direction
---@param distance integer
---@return any
local function spell_item (notation, like, direction, distance)
  local written, length = steps.split (like)
  local value = notation:spell_direction (direction, written, not length and distance or nil)
  local direction_key, length_key = find_keys (like)
  if direction_key then
    local item = host.copy (like)
    item[direction_key] = value
    if length then
      item[length_key] = Notation.number_like (distance, like[length_key])
    end
    return item
  elseif length then
    return like:find "^%d" and distance .. value or value .. (like:match ":" or "") .. distance
  end
  return value
end

---@param notation Notation
---@param line Cell[] from the start
---@param like any the segments of an arrow of the file
---@param spec { corners: boolean?, counts_start: boolean? }
---@return any
function steps.spell (notation, line, like, spec)
  local like_item, items = steps.items (like)[1], {}
  local has_lengths = select (2, steps.split (like_item)) ~= nil
  line = (has_lengths or spec.corners) and points.corners (line) or points.cells (line)
  for i = 2, #line do
    local direction, distance = points.direction (line[i - 1], line[i])
    distance = distance + (spec.counts_start and i == 2 and 1 or 0)
    items[#items + 1] = direction and spell_item (notation, like_item, direction, distance)
  end
  if type (like) ~= "string" or type (like_item) == "number" then
    return lists.spell_items (items, like, 1)
  end
  return table.concat (items, is_run_of_letters (like) and "" or like:match "[%s,;|]+" or ",")
end

return steps
