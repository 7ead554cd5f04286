-- An arrow's colour: hex digits, channels, a packed number, a name, or a number in a palette.

local host = require "host"
local keys = require "playbench.arrow-keys"
local set_of = require "playbench.word-set"

local colors = {}

local NAMES = { "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink" }
local PALETTE =
  { "#e5484d", "#f5821f", "#e0b000", "#3fa34d", "#12a5a5", "#3584e4", "#9059d6", "#e560a8" }
local NAMED = { cyan = PALETTE[5], violet = PALETTE[7], magenta = PALETTE[8], brown = "#986a44",
                black = "#000000", white = "#ffffff", gray = "#808080", grey = "#808080" }
for i, name in ipairs (NAMES) do
  NAMED[name] = PALETTE[i]
end
local CHANNELS = { set_of "r red", set_of "g green", set_of "b blue" }

---@param value table
---@return any[]? keys those of red, green and blue
---@return integer full what a channel has at most
local function channels (value)
  local found, full = {}, 1
  for i, names in ipairs (CHANNELS) do
    found[i] = value[1] and i or value.r and ("rgb"):sub (i, i) or keys.find (value, names)
    if type (value[found[i]]) ~= "number" then
      return nil, full
    end
    full = value[found[i]] > 1 and 255 or full
  end
  return found, full
end

---@param value any
---@return string? color as a pack has it
function colors.read (value)
  if math.type (value) == "integer" and value ~= -1 then
    return (value >= 0 and value < 256) and PALETTE[value % #PALETTE + 1]
      or ("#%06x"):format (value & 0xffffff)
  elseif type (value) == "string" then
    local prefix, digits = value:lower ():match "^(#?0?x?)(%x%x%x%x%x%x+)$"
    if value:find "^#%x+$" and (#value == 4 or #value == 7 or #value == 9) then
      return value
    elseif prefix then
      return "#" .. (prefix == "0x" and digits:sub (-6) or value:sub (1, 6))
    end
    return NAMED[value:lower ()]
  elseif type (value) == "table" then
    local found, full = channels (value)
    local color = found and "#"
    for _, key in ipairs (found or {}) do
      color = color .. ("%02x"):format (math.max (0, math.min (255, (value[key] * 255 / full
                                                                       + 0.5) // 1)))
    end
    return color
  end
  return nil
end

---@param color string
---@return string digits six of them
local function six_digits (color)
  return #color == 4 and color:sub (2):gsub (".", "%0%0") or color:sub (2, 7)
end

---@param color string
---@param channel integer
---@return integer
local function level (color, channel)
  return tonumber (six_digits (color):sub (2 * channel - 1, 2 * channel), 16)
end

---@param color string
---@return integer index in the palette
local function nearest (color)
  local best, least = 1, math.huge
  for i, other in ipairs (PALETTE) do
    local distance = 0
    for channel = 1, 3 do
      distance = distance + (level (color, channel) - level (other, channel)) ^ 2
    end
    if distance < least then
      best, least = i, distance
    end
  end
  return best
end

---@param color string
---@param like any a colour of the file
---@return any
function colors.spell (color, like)
  local digits = six_digits (color)
  if math.type (like) == "integer" then
    return (like >= -1 and like < 256) and nearest (color) - 1
      or like & ~0xffffff | tonumber (digits, 16)
  elseif type (like) == "table" then
    local value, found, full = host.copy (like), channels (like)
    for channel, key in ipairs (found or {}) do
      value[key] = full == 255 and level (color, channel)
        or (level (color, channel) / 255 * 1000 + 0.5) // 1 / 1000
    end
    return value
  elseif type (like) ~= "string" or not colors.read (like) then
    return color
  elseif NAMED[like:lower ()] then
    local name = NAMES[nearest (color)]
    return like:find "^%u+$" and name:upper ()
      or like:find "^%u" and name:gsub ("^%l", string.upper) or name
  elseif like:find "^#" then
    return color
  end
  return like:find "^0[xX]" and like:sub (1, -7) .. digits or digits .. like:sub (7)
end

return colors
