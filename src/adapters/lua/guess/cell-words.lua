-- What the words of a cell's code, and of the key that holds it, suggest that it means.

local set_of = require "playbench.word-set"

local words = {}

---One thing that a code can mean in a game.
---@class CellMeaning
---@field value string its name in answers; "crate2" is the second grade of "crate"
---@field label string
---@field says Symbols
---@field words string? words that name it, with spaces between; "a+b" needs both
---@field hints string? words that may name it
---@field is_color boolean? whether any colour can stand for it
---@field is_graded boolean? whether it is the first of grades that a number picks from

---What the guess knows of a game's cells.
---@class GameCells
---@field meanings CellMeaning[]
---@field plain string the meaning of a cell with nothing special
---@field absent string the meaning of a cell that is not there
---@field listed string the likeliest meaning of the cells in a list that makes up the board
---@field has_layers boolean? whether a cell can hold several things
---@field cols integer? the width of every board, in a game where a level needs none
---@field usual_side integer
---@field max_side integer
---@field is_seen_from_above boolean? whether a flipped or turned board plays the same
---@field by_symbol (fun(code: string, tallies: Tally[]): string?, boolean?)? the meaning of a code
--- without a known word, and whether the layer's codes bear it out
---@field fillers string words that add nothing to others
---@field keys string words in the other keys of this game's levels
---@field picture fun(says: Symbols): table the data of a level that shows a meaning
---@field fit fun(cols: integer, rows: integer): number how usual a size is, from 0 to 1

local SINGULAR = set_of "pos bonus status grass glass moss is has"
local RUN_TOGETHER = { "grid", "board", "map", "num", "tile", "level", "size", "max", "color" }
local GRADES = { single = 1, one = 1, double = 2, two = 2, triple = 3, three = 3 }
local GRADE_WORDS = set_of "hp health hit life live layer strength durability level lv lvl"

---Splits "m_gridSizes2" into m, grid and size.
---@param text any
---@return string[]
function words.split (text)
  local list = {}

  text = tostring (text):gsub ("k__BackingField", "")
    :gsub ("(%l)(%u)", "%1 %2"):gsub ("(%u)(%u%l)", "%1 %2"):lower ()
  for word in text:gmatch ("%a+") do
    for _i, head in ipairs (RUN_TOGETHER) do
      if word:find ("^" .. head .. "%a%a%a%a") or word:find ("^" .. head .. "[xywh]$")
        or word:find ("^" .. head .. "map$") then
        list[#list + 1], word = head, word:sub (#head + 1)
      end
    end
    list[#list + 1] = not SINGULAR[word] and (word:match ("^(%a+x)es$")
      or word:find ("^%a%a+ies$") and word:sub (1, -4) .. "y"
      or word:match ("^(%a+[^s])s$")) or word
  end
  return list
end

---@param text any
---@param set table<string, any>
---@return string? word the first that is in the set
function words.find (text, set)
  for _i, word in ipairs (words.split (text)) do
    if set[word] then
      return word
    end
  end
end

---Whether a key holds how strong something is.
---@param key string
---@return boolean
function words.is_grade (key)
  return words.find (key, GRADE_WORDS) ~= nil
end

---@class WordMatch
---@field meaning CellMeaning
---@field word string
---@field is_sure boolean

---Takes the words that name a meaning out of a set.
---@param cells GameCells
---@param left table<string, boolean>
---@return WordMatch[]
local function take_matches (cells, left)
  local matches = {}

  for _i, pattern in ipairs { "(%a+)%+(%a+)", "%S+" } do
    for _j, member in ipairs { "words", "hints" } do
      for _k, meaning in ipairs (cells.meanings) do
        for word, other in (meaning[member] or ""):gmatch (pattern) do
          if left[word] and left[other or word] then
            left[word], left[other or word] = nil, nil
            matches[#matches + 1] = { meaning = meaning, word = word, is_sure = member == "words" }
          end
        end
      end
    end
  end
  return matches
end

---The matches that do not contradict each other: one for each layer, and the plain cell last.
---@param cells GameCells
---@param matches WordMatch[]
---@return WordMatch[] kept
---@return boolean is_sure
local function reconcile (cells, matches)
  local kept, by_layer, is_sure, plain = {}, {}, true, nil

  for _i, match in ipairs (matches) do
    local layer = next (match.meaning.says) --[[@as string]]
    local rival = by_layer[layer]

    if match.meaning.value == cells.plain then
      plain = plain or match
    elseif not rival then
      by_layer[layer], kept[#kept + 1] = match, match
      is_sure = is_sure and match.is_sure
    elseif rival.meaning ~= match.meaning then
      is_sure = false
    end
  end
  if plain and not kept[1] then
    return { plain }, plain.is_sure
  end
  return kept, is_sure and kept[1] ~= nil
end

---@class WordReading
---@field matches WordMatch[]
---@field grade integer? the number that goes with the words
---@field is_numbered boolean whether no word says that this number is a strength
---@field is_sure boolean whether the words leave no doubt

---@param cells GameCells
---@param text string
---@return WordReading
function words.read (cells, text)
  local left, grade = {}, math.tointeger (tonumber (text:match ("%d+")))

  for _i, word in ipairs (text:find ("%a") and words.split (text) or { text }) do
    grade = grade or GRADES[word]
    left[word] = not GRADES[word] and not GRADE_WORDS[word] or nil
  end

  local matches, is_sure = reconcile (cells, take_matches (cells, left))
  local fillers = set_of (cells.fillers)
  for word in next, left do
    is_sure = is_sure and fillers[word] == true
  end
  return {
    matches = matches, grade = grade, is_sure = is_sure,
    is_numbered = text:find ("%d") ~= nil and not words.is_grade (text),
  }
end

---Whether a key names something that lies on a board.
---@param cells GameCells
---@param key string
---@return boolean
function words.is_telling (cells, key)
  local match = words.read (cells, key).matches[1]

  return match ~= nil and match.meaning.value ~= cells.plain and not match.meaning.is_color
    or words.find (key, set_of "obstacle blocker") ~= nil
end

return words
