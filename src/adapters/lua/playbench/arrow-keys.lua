-- What the names of keys say in the files of arrow games.

local host = require "host"
local set_of = require "playbench.word-set"

local keys = {}

---The last key of a place in lower case, without separators: "m_HeadX" gives "headx".
---@param place string
---@return string
function keys.plain (place)
  return (place:match "[^.]*$":gsub ("^m_", ""):gsub ("k__BackingField$", ""):gsub ("%W", "")
    :lower ())
end

---Whether one of the words in the last key of a place is in the set, also as a plural.
---@param place string
---@param set table<string, true>
---@return boolean
function keys.has_word (place, set)
  for word in place:match "[^.]*$":gsub ("(%l)(%u)", "%1 %2"):lower ():gmatch "%a+" do
    if set[word] or set[word:match "^(.*)s$"] then
      return true
    end
  end
  return false
end

---The first key of an object whose plain name is in the set.
---@param object table
---@param names table<string, true>
---@return string?
function keys.find (object, names)
  for _, key in ipairs (host.is_object (object) and host.keys (object) or {}) do
    if names[keys.plain (key)] then
      return key
    end
  end
  return nil
end

local MECHANICS = set_of [[
  armor armour blocked blocker bomb chain countdown delay depend dir direction double endpoint
  facing flip flipped freeze frozen gate ghost group head health hidden hit hole hp ice key kind
  layer limit link linked lock locked mechanic modifier obstacle pair partner portal require
  reverse reversed rotate rotating special timer tunnel twin type unlock variant wall wide z
  span width
]]
local HARMLESS = set_of [[
  alpha anim animation color colour comment draw editor glow guid hint icon image line material mesh
  note opacity outline pixel prefab px radius render scale shadow size skin solution sorting sound
  sprite stroke style tag texture thickness tint tween visual
]]
local DRAWING = set_of "arrowwidth bodywidth headlength headshape headwidth zindex zorder"
local ONE_IS_PLAIN = set_of "health hit hp span width"
local UNSET = set_of [[
  0 arrow auto basic default empty false line none normal path plain regular simple snake standard
]]
-- A type such as these only describes the line.
local SHAPES = set_of [[
  bend bent corner curve curved elbow l long lshape medium polyline s short single spiral straight
  u ushape z zigzag
]]

---@param key string
---@return boolean
function keys.is_mechanic (key)
  return key:sub (1, 1) ~= "$" and keys.has_word (key, MECHANICS) and not DRAWING[keys.plain (key)]
    and (not keys.has_word (key, HARMLESS) or keys.has_word (key, set_of "group link"))
end

---Whether a value says more than "nothing special".
---@param value any
---@return boolean
function keys.is_set (value)
  if type (value) == "table" then
    for _, member in next, value do
      if not host.is_object (value) or keys.is_set (member) then
        return true
      end
    end
    return false
  elseif type (value) == "string" then
    return value ~= "" and not UNSET[value:lower ()]
  end
  return value ~= nil and value ~= host.null and value ~= false and value ~= 0 and value ~= -1
end

---Whether a mechanic's value is other than a plain arrow's. A width with a fraction is a stroke's.
---@param key string
---@param value any
---@return boolean
function keys.is_active (key, value)
  return keys.is_set (value) and not (value == 1 and keys.has_word (key, ONE_IS_PLAIN))
    and not (type (value) == "number" and value % 1 ~= 0 and keys.plain (key) == "width")
    and not (type (value) == "string" and SHAPES[keys.plain (value)]
             and keys.has_word (key, set_of "kind type"))
end

return keys
