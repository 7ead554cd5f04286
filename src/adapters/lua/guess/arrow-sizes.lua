-- The places where the example files could state the size of an arrow game's board.

local fields = require "guess.arrow-fields"
local host = require "host"
local keys = require "playbench.arrow-keys"
local Notation = require "playbench.notation"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"

local SIDES = { width = 1, w = 1, cols = 1, col = 1, columns = 1, column = 1, x = 1, gridwidth = 1,
                height = 2, h = 2, rows = 2, row = 2, y = 2, gridheight = 2 }
local SIZE_WORDS = set_of "board bound dim dimension field grid gridsize map n side size"
local NOT_SIZE = set_of [[
  arrow background camera canvas cell font image line offset origin padding pixel position screen
  spacing start tile
]]

---@param value any
---@return boolean
local function is_side (value)
  local side = Notation.whole (value)
  return side ~= nil and side >= 1 and side <= 128
end

---@param place string
---@param words table<string, true>
---@return boolean
local function has_word_anywhere (place, words)
  return keys.has_word (place:gsub ("%.", " "), words)
end

---@param survey Survey
---@return ArrowOption[] options the likeliest first
return function (survey)
  local options, halves = {}, {}
  ---@param cols string
  ---@param rows string
  ---@param cost number
  local function add (cols, rows, cost)
    options[#options + 1] = { choices = { size = cols == rows and cols or cols .. "," .. rows },
                              spec = { cols = cols, rows = rows }, cost = cost + #options / 100 }
  end
  for _, place in ipairs (survey.places) do
    local values = fields.values (survey.levels, place)
    local axis, stem = fields.axis (place, SIDES)
    local is_named = has_word_anywhere (place, SIZE_WORDS)
    if has_word_anywhere (place, NOT_SIZE) and not keys.has_word (place, set_of "count")
      or #values < #survey.levels * 0.9 then
      values = {}
    end
    if axis and fields.most (values, is_side) then
      local is_plain = is_named or not keys.has_word (place, set_of "x y") or stem == ""
        or keys.has_word (place, set_of "count num length cell")
      if halves[stem] and halves[stem].axis ~= axis and is_plain then
        add (axis == 2 and halves[stem].place or place, axis == 2 and place or halves[stem].place,
             0)
      end
      halves[stem] = { axis = axis, place = place }
    elseif keys.has_word (place, SIZE_WORDS) and fields.most (values, function (value)
      return is_side (value) or type (value) == "string" and value:find "^%d+%D+%d+$"
    end) and not keys.has_word (place, set_of "id index type number") then
      add (place, place, 1)
      options[#options].spec.times = tostring (values[1]):match "^%d+([^%d.]+)%d+$"
    elseif keys.has_word (place, SIZE_WORDS) and fields.most (values, function (value)
      return host.is_list (value) and #value == 2 and is_side (value[1]) and is_side (value[2])
    end) then
      add (tree.join (place, 1), tree.join (place, 2), 0.5)
      add (tree.join (place, 2), tree.join (place, 1), 0.75)
    end
  end
  local lone = #options == 0 and halves[""]
  if lone and lone.axis == 1 then
    options[1] = { choices = { size = lone.place }, spec = { cols = lone.place }, cost = 0 }
  end
  table.sort (options, function (a, b) return a.cost < b.cost end)
  for i, option in ipairs (options) do
    option.is_rare = i > 1
  end
  return options
end
