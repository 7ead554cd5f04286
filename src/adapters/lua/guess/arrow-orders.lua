-- What the numbers that stand for directions could mean.

local directions = require "playbench.directions"
local fields = require "guess.arrow-fields"
local host = require "host"
local Notation = require "playbench.notation"
local set_of = require "playbench.word-set"

local orders = {}

---@class ArrowOrder
---@field name string such as "0:up,1:down,2:left,3:right"
---@field values any[] the four, ascending
---@field meanings table<any, Direction|"none">
---@field directions table<string, any> for the part
---@field cost number
---@field is_common boolean

-- The commonest first.
local COMMON = { "udlr", "urdl", "rdlu", "ruld", "lrud", "lurd", "rlud", "uldr", "udrl", "lrdu",
                 "dlru" }
local LETTERS = { u = "up", d = "down", l = "left", r = "right" }
local SERIES = {
  { 0, 1, 2, 3, none = 4 }, { 1, 2, 3, 4, none = 0 }, { 0, 90, 180, 270 }, { 0, 90, 180, -90 },
  { 1, 2, 4, 8, none = 0 }, { 2, 4, 6, 8, none = 0 }, { 0, 2, 4, 6 },
}

---@return string[] orders all 24, the common ones first
local function list_orders ()
  local all, is_listed = { table.unpack (COMMON) }, set_of (table.concat (COMMON, " "))
  for code = 0, 255 do
    local order = ""
    for shift = 6, 0, -2 do
      order = order .. ("udlr"):sub ((code >> shift & 3) + 1, (code >> shift & 3) + 1)
    end
    all[#all + 1] = not is_listed[order] and not order:find "(.).*%1" and order or nil
  end
  return all
end

---@param values any[]
---@param series integer[]
---@return boolean
local function has_all (values, series)
  return fields.most (series, function (each)
    return fields.any (values, function (value) return Notation.whole (value) == each end)
  end)
end

---The series that have most of the values.
---@param values any[]
---@return table[]
local function find_series (values)
  local best, most = {}, 0
  for index, series in ipairs (SERIES) do
    local count = 0
    for _, value in ipairs (values) do
      local number = Notation.whole (value)
      count = count + ((number == series.none or fields.any (series, function (each)
        return each == number
      end)) and 1 or 0)
    end
    -- Many arrows point all four ways.
    count = count + (#values >= 40 and has_all (values, series) and 0.5 or 0)
    if count > most then
      best, most = { series }, count
    elseif count == most and index == 2 then
      best[#best + 1] = series
    end
  end
  return most > 0 and best or {}
end

---@param values any[] directions as the files have them
---@return ArrowOrder[] orders none if the values explain themselves
function orders.list (values)
  local plain, codes, found = Notation.new ({}, 1, 1), {}, {}
  for _, value in ipairs (values) do
    codes[#codes + 1] = not plain:direction (value) and value or nil
  end
  if #codes * 10 <= #values then
    return found
  end
  for _, series in ipairs (find_series (codes)) do
    for rank, letters in ipairs (list_orders ()) do
      local order = { values = series, meanings = {}, cost = rank / 10, is_common = rank <= #COMMON,
                      directions = { none = series.none } }
      local parts = {}
      for i, value in ipairs (series) do
        local direction = LETTERS[letters:sub (i, i)]
        order.meanings[value], order.directions[direction] = direction, value
        parts[i] = value .. ":" .. direction
      end
      if series.none then
        order.meanings[series.none] = "none"
      end
      order.name = table.concat (parts, ",")
      host.object (order.directions, directions.ALL)
      found[#found + 1] = order
    end
  end
  return found
end

---The orders that agree with most of the arrows' last steps.
---@param all ArrowOrder[]
---@param tally table<any, table<Direction, integer>> how many arrows with a value end each way
---@return ArrowOrder[]
function orders.fitting (all, tally)
  local best, most = {}, -1
  for _, order in ipairs (all) do
    local count = 0
    for value, counts in next, tally do
      count = count + (counts[order.meanings[value]] or 0)
    end
    if count > most then
      best, most = {}, count
    end
    best[#best + 1] = count == most and order or nil
  end
  return best
end

---@param order ArrowOrder
---@return string
function orders.label (order)
  local names = { up = _("Up"), down = _("Down"), left = _("Left"), right = _("Right") }
  local parts = {}
  for i, value in ipairs (order.values) do
    parts[i] = value .. " " .. names[order.meanings[value]]
  end
  return table.concat (parts, ", ")
end

return orders
