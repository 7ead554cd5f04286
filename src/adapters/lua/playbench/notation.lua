-- How a file writes its points and directions. A value is read by its own form, and a new one
-- takes the form of a model, so one file may mix pairs, objects, texts and cell numbers.

local directions = require "playbench.directions"
local host = require "host"
local keys = require "playbench.arrow-keys"
local points = require "playbench.points"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"

---@class NotationSpec
---@field axes "xy"|"rowcol"? the order within a pair; "xy" if left out
---@field transposed boolean? a key x holds the row, and cell numbers run down the columns
---@field y "down"|"up"? which way the rows count; "down" if left out
---@field origin integer|"centre"|"least"|nil the first row and column; 0 if left out
---@field directions table<string, any>? the file's value for up, down, left, right and none
---@field unconfirmed any[]? those of the values whose meaning is only a guess

---@alias PointPlace string|string[] the place of a point, or those of its x and its y

---@class Notation
---@field spec NotationSpec
---@field cols integer
---@field rows integer
---@field left integer the file's x of the first column
---@field top integer the file's y of the top row
---@field sign integer -1 if y runs up
---@field meanings table<any, Direction|"none">
---@field has_depth boolean? a point had a further number that is not 0
---@field private is_shown table<any, boolean> by value, for the directions in use
---@field private x_key string? the keys of the last point that was an object
---@field private y_key string?
local Notation = {}
Notation.__index = Notation

local X_KEYS = set_of "x col column c j dx dc dcol gridx posx cellx colindex columnindex"
local Y_KEYS = set_of "y row r i dy dr drow gridy posy celly rowindex"
local Z_KEYS = set_of "z"
local WRAPPERS = set_of "position pos cell point coord coords coordinate gridposition gridpos"
local PAIR_TEXT = "^(%D-)(%-?%d+)%.?0*([^%d.][^%d-]*)(%-?%d+)%.?0*(%D*)$"

local tointeger, type = math.tointeger, type

---@param value any
---@return integer?
local function whole (value)
  return tointeger (type (value) == "string" and tonumber (value) or value)
end
Notation.whole = whole

---@param number integer
---@param like any
---@return integer|number|string
local function number_like (number, like)
  if type (like) == "string" then
    return tostring (number)
  end
  return math.type (like) == "float" and number + 0.0 or number
end
Notation.number_like = number_like

---The keys of an object's x and y.
---@param object table
---@return string? x
---@return string? y
function Notation.axis_keys (object)
  local x = keys.find (object, X_KEYS)
  -- Unity lays boards flat, along x and z.
  local y = x and (keys.find (object, Y_KEYS) or keys.find (object, Z_KEYS))
  return y and x, y
end

---The key under which an object has its point.
---@param object table
---@return string?
function Notation.wrapper_key (object)
  return keys.find (object, WRAPPERS)
end

---@param text string
---@return string? prefix
---@return string first
---@return string between
---@return string second
---@return string suffix
local function split_text (text)
  local name, rest = text:match "^(Vector%d%a*)(.*)$"
  local prefix, first, between, second, suffix = (rest or text):match (PAIR_TEXT)
  return prefix and (name or "") .. prefix, first, between, second, suffix
end

local WORDS = { axes = set_of "xy rowcol", y = set_of "up down", head = set_of "first last",
                origin = set_of "centre least" }

---Raises an error for a word that a member cannot be.
---@param spec table
function Notation.check (spec)
  for member, words in pairs (WORDS) do
    if type (spec[member]) == "string" and not words[spec[member]] then
      error (_("The member “%s” cannot be “%s”."):format (member, spec[member]), 0)
    end
  end
end

---@param spec NotationSpec
---@param cols integer
---@param rows integer
---@param left integer? the least x on the board, if the origin does not say
---@param least_y integer?
---@return Notation
function Notation.new (spec, cols, rows, left, least_y)
  local origin, is_centred = whole (spec.origin) or 0, spec.origin == "centre"
  local meanings = {}
  for direction, value in next, spec.directions or {} do
    meanings[value] = direction
  end
  least_y = least_y or is_centred and -(rows // 2) or origin
  return setmetatable ({
    spec = spec,
    cols = cols,
    rows = rows,
    left = left or is_centred and -(cols // 2) or origin,
    top = spec.y == "up" and least_y + rows - 1 or least_y,
    sign = spec.y == "up" and -1 or 1,
    meanings = meanings,
    is_shown = {},
  }, Notation)
end

---@param x any
---@param y any
---@param is_swapped boolean?
---@return integer? x
---@return integer? y
local function ordered (x, y, is_swapped)
  x, y = whole (x), whole (y)
  if not (x and y) then
    return nil, nil
  elseif is_swapped then
    return y, x
  end
  return x, y
end

---A point's numbers as the file counts them, or nil if the value is no point.
---@param value any
---@return integer? x
---@return integer? y
function Notation:numbers (value)
  local spec = self.spec
  if type (value) == "table" then
    if value[1] ~= nil then
      self.has_depth = self.has_depth or (type (value[3]) == "number" and value[3] ~= 0)
      return ordered (value[1], value[2], spec.axes == "rowcol")
    elseif value[self.x_key] == nil or value[self.y_key] == nil then
      local x_key, y_key = Notation.axis_keys (value)
      if not x_key then
        return self:numbers (value[Notation.wrapper_key (value)])
      end
      self.x_key, self.y_key = x_key, y_key
    end
    self.has_depth = self.has_depth or (self.y_key ~= "z" and (value.z or 0) ~= 0)
    return ordered (value[self.x_key], value[self.y_key], spec.transposed)
  end
  local number = whole (value)
  if number then
    local origin = whole (spec.origin) or 0
    local side = spec.transposed and self.rows or self.cols
    number = number - origin
    return ordered (number % side + origin, number // side + origin, spec.transposed)
  elseif type (value) == "string" then
    local _, first, _, second = split_text (value)
    return ordered (first, second, spec.axes == "rowcol")
  end
  return nil, nil
end

---The opposite of numbers ().
---@param x integer
---@param y integer
---@param like any a point of the file, which is left as it is
---@return any
function Notation:spell_numbers (x, y, like)
  local spec = self.spec
  if whole (like) then
    local origin = whole (spec.origin) or 0
    local along, across = ordered (x, y, spec.transposed)
    return number_like ((across - origin) * (spec.transposed and self.rows or self.cols) + along,
                        like)
  elseif type (like) == "string" then
    local prefix, _, between, _, suffix = split_text (like)
    local first, second = ordered (x, y, spec.axes == "rowcol")
    return (prefix or "") .. first .. (between or ",") .. second .. (suffix or "")
  end
  local point = type (like) == "table" and host.copy (like) or host.list {}
  ---@type any, any, boolean?
  local first, second, is_swapped = 1, 2, spec.axes == "rowcol"
  if host.is_object (point) then
    first, second = Notation.axis_keys (point)
    is_swapped = spec.transposed
    if not first then
      local key = Notation.wrapper_key (point) or "cell"
      point[key] = self:spell_numbers (x, y, point[key])
      return point
    end
  end
  if is_swapped then
    x, y = y, x
  end
  point[first], point[second] = number_like (x, point[first]), number_like (y, point[second])
  return point
end

---@param value any
---@return Cell?
function Notation:cell (value)
  local x, y = self:numbers (value)
  return x and { x - self.left, (y - self.top) * self.sign }
end

---@param cell Cell
---@param like any
---@return any
function Notation:spell_cell (cell, like)
  return self:spell_numbers (cell[1] + self.left, cell[2] * self.sign + self.top, like)
end

---Like tree.get, for a place that may be left out or be those of an x and a y.
---@param holder any
---@param place PointPlace?
---@return any
function Notation.get (holder, place)
  if type (place) == "table" then
    local x, y = tree.get (holder, place[1]), tree.get (holder, place[2])
    return place[1]:find "^%d+$" and { x, y } or host.object { x = x, y = y }
  end
  return place and tree.get (holder, place)
end

---@param holder any
---@param place PointPlace
---@param value any
---@return any holder the same, or the value if that is the place
function Notation.set (holder, place, value)
  if place == "" then
    return value
  elseif type (place) == "string" then
    tree.set (holder, place, value)
  else
    tree.set (holder, place[1], value.x or value[1])
    tree.set (holder, place[2], value.y or value[2])
  end
  return holder
end

---What a place has, as the model for a new value there.
---@param holder any
---@param place PointPlace
---@return any
function Notation.model (holder, place)
  local value = Notation.get (holder, place)
  if type (place) == "table" and not host.is_list (value) then
    value.x, value.y = value.x or 0, value.y or 0
  end
  return value
end

---@param holder any
---@param place PointPlace
---@return Cell?
function Notation:cell_at (holder, place)
  return self:cell (Notation.get (holder, place))
end

---@param holder any
---@param place PointPlace
---@param cell Cell
---@return any holder the same, or a new one if it is the point itself
function Notation:set_cell_at (holder, place, cell)
  return Notation.set (holder, place, self:spell_cell (cell, Notation.model (holder, place)))
end

---@param value any a number of the format's directions, a word or a vector
---@return Direction|"none"|nil direction nil if the value is not understood
---@return integer distance a vector's length, or else 1
function Notation:direction (value)
  local direction = self.meanings[value]
  if not direction and type (value) == "string" then
    direction = self.meanings[whole (value)] or directions.read (value)
  end
  if direction then
    return direction, 1
  elseif not whole (value) then
    local x, y = self:numbers (value)
    if x and (x ~= 0 or y ~= 0) then
      return points.direction ({ 0, 0 }, { x, y * self.sign })
    elseif x or not keys.is_set (value) then
      return "none", 0
    end
  end
  return value == -1 and "none" or nil, 0
end

---Notes that a level uses a value for a direction.
---@param value any as the file has it
---@param is_shown boolean? the arrow's last step shows what it means
function Notation:use_direction (value, is_shown)
  if self.spec.unconfirmed and value ~= nil then
    self.is_shown[value] = self.is_shown[value] or is_shown or false
  end
end

---@param level Level whose directions have all been read
function Notation:check_confirmed (level)
  for _i, value in ipairs (self.spec.unconfirmed or {}) do
    if self.is_shown[value] == false then
      tree.not_played (level, N_("directions that the examples did not show"))
    end
  end
end

---@param direction Direction
---@param like any
---@param distance integer? a vector's length
---@return any
function Notation:spell_direction (direction, like, distance)
  local value = self.spec.directions and self.spec.directions[direction]
  if type (like) == "string" and not self.meanings[like] and directions.read (like) then
    return directions.spell (direction, like)
  elseif not whole (like) and self:numbers (like) then
    local step = points.move ({ 0, 0 }, direction, distance)
    return self:spell_numbers (step[1], step[2] * self.sign, like)
  elseif math.type (value) == "integer" then
    return number_like (value, like)
  end
  return value or direction
end

return Notation
