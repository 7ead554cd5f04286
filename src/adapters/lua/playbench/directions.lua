-- Directions as words, letters and signs.

local directions = {}

---@type Direction[]
directions.ALL = { "up", "down", "left", "right" }

-- Each in the order of ALL.
local VOCABULARIES = {
  { "up", "down", "left", "right" },
  { "top", "bottom", "left", "right" },
  { "north", "south", "west", "east" },
  { "u", "d", "l", "r" },
  { "t", "b", "l", "r" },
  { "n", "s", "w", "e" },
  { "^", "v", "<", ">" },
  { "↑", "↓", "←", "→" },
  { "▲", "▼", "◀", "▶" },
}

---@type table<string, Direction>, table<string, string[]>
local meanings, vocabularies = {}, {}
for _, vocabulary in ipairs (VOCABULARIES) do
  for i, word in ipairs (vocabulary) do
    meanings[word] = directions.ALL[i]
    vocabularies[word] = vocabularies[word] or vocabulary
  end
end

---"Direction.up", "DIR_UP" and "arrowUp" end in their word.
---@param text string
---@return string prefix
---@return string word
local function split (text)
  local prefix, word = text:match "^(.*[._: -])(%a+)$"
  if not prefix then
    prefix, word = text:match "^(.*%l)(%u%l+)$"
  end
  -- "up-left" is a diagonal, which no path can take.
  if not prefix or meanings[prefix:lower ():match "(%a%a+)%A*$"] then
    return "", text
  end
  return prefix, word
end

---The direction that a text names, in any case.
---@param text string
---@return Direction?
function directions.read (text)
  return meanings[text] or meanings[select (2, split (text)):lower ()]
end

---A direction in the vocabulary and the case of another.
---@param direction Direction
---@param like string
---@return string
function directions.spell (direction, like)
  local prefix, model = split (like)
  local vocabulary = vocabularies[model:lower ()]
  if not vocabulary then
    return direction
  end
  local word = direction --[[@as string]]
  for i, each in ipairs (directions.ALL) do
    word = each == direction and vocabulary[i] or word
  end
  if model:find "^%u+$" then
    word = word:upper ()
  elseif model:find "^%u" then
    word = word:gsub ("^%l", string.upper)
  end
  return prefix .. word
end

return directions
