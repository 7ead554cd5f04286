-- Guesses which tiles a match-3 game deals: a list of colours, a count, or one rule for all levels.

local fields = require "guess.fields"
local list_flags = require ("playbench.value").list_flags
local names = require "guess.names"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"
local words = require "guess.goal-words"

local LETTERS = "RTGVBP"
local FEWEST, MOST = 3, 12
local NAMES = [[color, tile type, gem type, candy type, piece type, jewel type, item type,
  block type, tile kind, gem kind, tile color, gem color, candy color, piece color, color pool,
  spawn color, color list, type, kind, variety, palette, dot, gem, candy, jewel, gem prefab,
  tile prefab, candy prefab]]

local colors = {}

---@param value any
---@return boolean
local function is_count (value)
  local count = tonumber (value)

  return count ~= nil and count % 1 == 0 and count >= FEWEST and count <= MOST
end

---@param value any[] words, numbers, or Unity's references to prefabs
---@return boolean
local function is_color_list (value)
  return #value <= MOST and fields.all (value, function (item)
    return type (item) == "string" or (math.type (item) == "integer" and item <= MOST)
      or tree.get (item, "fileID")
  end)
end

---A list with a flag for each colour, as the numbers of those that are on. They count from 1 if the
---board's colours do.
---@param survey Survey
---@param list Candidate
---@return Candidate?
local function read_flags (survey, list)
  local known, numbers = survey.facts.colors or {}, {}
  local first = known["1"] and not known["0"] and 1 or 0

  for i, flags in ipairs (list.values) do
    if not fields.all (flags, function (flag) return type (flag) == "boolean" end) then
      return nil
    end
    numbers[i] = list_flags (flags, first)
  end
  return { at = list.at, id = list.id, values = numbers, spec = { flags = first } }
end

---The letter that the board has for a word of the files.
---@param survey Survey
---@param word string|integer
---@return string?
local function find_known (survey, word)
  local color = select (2, words.color (word))

  for other, letter in pairs (survey.facts.colors or {}) do
    if tostring (other):lower () == tostring (word):lower ()
      or (color and select (2, words.color (other)) == color) then
      return letter
    end
  end
end

---Gives each colour in a list the board's letter for it, or the likest, or a free one.
---@param survey Survey
---@param candidate Candidate
---@return table<string|integer, string>
local function choose_letters (survey, candidate)
  local listed, letters, taken = {}, {}, ""

  for _i, list in ipairs (candidate.values) do
    for _j, word in ipairs (list) do
      listed[#listed + 1], letters[word] = letters[word] == nil and word or nil, false
    end
  end
  for _word, letter in pairs (survey.facts.colors or {}) do
    taken = taken .. letter
  end
  for _i, is_by_name in ipairs { true, false } do
    for _j, word in ipairs (listed) do
      local letter = is_by_name and words.color (word)
        or not is_by_name and LETTERS:match ("[^ " .. taken .. "]")
      letters[word] = letters[word] or find_known (survey, word)
        or (letter and not taken:find (letter) and letter)
      taken = taken .. (letters[word] or "")
    end
  end

  survey.facts.colors = survey.facts.colors or {}
  for _i, word in ipairs (listed) do
    letters[word] = letters[word] or nil
    survey.facts.colors[word] = survey.facts.colors[word] or letters[word]
  end
  return letters
end

---Asks where the colours are. It comes before the goals, which name colours by the same words.
---@param survey Survey
function colors.step (survey)
  local candidates = {}

  for _i, place in ipairs (fields.list_places (survey)) do
    local list = fields.as_list (place)

    list = list and read_flags (survey, list) or list
    if fields.all (place.values, is_count) then
      candidates[#candidates + 1] = place
    elseif list and fields.all (list.values, is_color_list)
      and not fields.all (list.values, function (items) return #items < FEWEST end) then
      candidates[#candidates + 1] = list
    end
  end

  local chosen = fields.ask (survey, {
    key = "colors", candidates = candidates,
    fit = function (candidate)
      local fit = fields.match (candidate.id, NAMES)
      local is_vague = not names.has (candidate.id, set_of [[color tile gem candy piece jewel
        item block num count number palette dot]])

      return (is_vague or candidate.id:find ("%.%d+$") or names.has (candidate.id,
        set_of "background bg weight goal target")) and 0 or fit
    end,
  })
  if chosen then
    chosen.spec = chosen.spec or {}
    if fields.all (chosen.values, function (items)
      return is_count (items) or type (items[1] or {}) == "table"
    end) then
      chosen.spec.count = LETTERS
    else
      chosen.spec.letters = choose_letters (survey, chosen)
    end
    fields.add (survey, "colors", chosen)
  end
end

---Our letters, first those that the boards and goals use. A letter that a level with few colours
---uses comes before one that only levels with more do, so that each level deals what it needs.
---@param levels Level[]
---@return string letters
---@return integer n_used
local function order_letters (levels)
  local fewest, letters, n_used = {}, {}, 0

  for _i, level in ipairs (levels) do
    local used = table.concat (level.data.board or {})
    for _j, goal in ipairs (level.data.goals or {}) do
      used = used .. (goal.tile or "")
    end
    for letter in used:gmatch ("[" .. LETTERS .. "]") do
      fewest[letter] = math.min (fewest[letter] or MOST, #(level.data.colors or ""))
    end
  end
  for letter in LETTERS:gmatch (".") do
    letters[#letters + 1], n_used = letter, n_used + (fewest[letter] and 1 or 0)
  end
  table.sort (letters, function (a, b)
    local first, second = math.max (fewest[a] or MOST, FEWEST), math.max (fewest[b] or MOST, FEWEST)
    return first < second or (first == second and LETTERS:find (a) < LETTERS:find (b))
  end)
  return table.concat (letters), n_used
end

---Settles which letters a count stands for, or else asks for a count, once the goals are known.
---@param survey Survey
---@param levels Level[]
function colors.settle (survey, levels)
  local spec = fields.get (survey, "colors")
  local letters, n_used = order_letters (levels)

  if spec then
    spec.count = spec.count and letters
    return
  end

  local choices = {}
  for count = FEWEST, #LETTERS do
    choices[#choices + 1] = { value = tostring (count), label = tostring (count) }
  end
  local count = survey:ask {
    id = "colors", section = "rules", title = _("How many colours are dealt?"),
    subtitle = n_used > 0 and ngettext ("The levels name %d colour", "The levels name %d colours",
      n_used):format (n_used) or nil,
    choices = choices, guess = tostring (n_used >= 4 and n_used or 5), is_open = n_used < #LETTERS,
  }
  survey:set_rule ("colors", letters:sub (1, tonumber (count)))
end

return colors
