-- The words in a file's keys, whatever their case and separators.

local tree = require "playbench.tree"

local names = {}

local SINGULARS = { lives = "life", wolves = "wolf", colour = "color", colours = "color",
  bonus = "bonus", ms = "ms", fps = "fps", boxes = "box", jellies = "jelly", radius = "radius",
  has = "has" }

---The words of a key in lower case and in the singular: "m_maxMoves2" gives max and move.
---@param key any
---@return string[]
function names.words (key)
  local spaced = tostring (key):gsub ("%f[%w]m_", ""):gsub ("k__BackingField", "")
    :gsub ("(%l)(%u)", "%1 %2"):gsub ("(%u)(%u%l%l)", "%1 %2"):lower ()
  local words = {}

  for word in spaced:gmatch ("%a+") do
    words[#words + 1] = SINGULARS[word] or word:match ("^(%a+[^s])s$") or word
  end
  return words
end

---The last key of a place that is not a number, and the one before it.
---@param place string
---@return string key
---@return string parent
function names.last (place)
  local key, parent = "", ""

  for _i, step in ipairs (tree.split (place)) do
    if not step:find ("^%d+$") then
      key, parent = step, key
    end
  end
  return key, parent
end

---Whether a key has one of some words.
---@param key any
---@param set table<string, boolean>
---@return boolean
function names.has (key, set)
  for _i, word in ipairs (names.words (key)) do
    if set[word] then
      return true
    end
  end
  return false
end

---Whether a key has words, and none but these.
---@param key any
---@param set table<string, boolean>
---@return boolean
function names.has_only (key, set)
  local words = names.words (key)

  for _i, word in ipairs (words) do
    if not set[word] then
      return false
    end
  end
  return words[1] ~= nil
end

return names
