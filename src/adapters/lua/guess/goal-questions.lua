-- Asks what one of the files' kinds of goal is, with a guess from its words.

local host = require "host"
local kinds = require "playbench.goal-kinds"
local words = require "guess.goal-words"

local LETTERS = "RTGVBP"

---@class GoalQuestion
---@field id string
---@field name string the files' words for the kind
---@field subtitle string
---@field color any the word or number that may be a colour of the board's
---@field is_color boolean? whether a number there is surely a colour
---@field has_count boolean
---@field can_score boolean? whether a score is a choice even without a count
---@field more Choice[]? further choices
---@field guess string? the answer, if the caller knows better than the words
---@field is_open boolean?

local questions = {}

---@param letter string
---@return string
local function collect_label (letter)
  local labels = {
    R = _("Collect red leaves"), T = _("Collect teal waves"), G = _("Collect gold suns"),
    V = _("Collect violet bells"), B = _("Collect blue drops"), P = _("Collect pink blossoms"),
  }
  return labels[letter]
end

---@param symbol string
---@param layer string? the key of the layer that has it, unless that is the board
---@return table data of the smallest level that has the symbol in its middle
local function picture (symbol, layer)
  if layer then
    return { board = { "???", "???", "???" }, [layer] = { "...", "." .. symbol .. ".", "..." } }
  end
  return { board = { "???", "?" .. symbol .. "?", "???" } }
end

---@return Choice[] # the goals that need no count
function questions.board_choices ()
  return {
    { value = "jelly", label = _("Clear the jelly"), picture = picture ("1", "jelly") },
    { value = "crates", label = _("Break the crates"), picture = picture ("1") },
    { value = "locks", label = _("Break the locks"), picture = picture ("L", "locks") },
    { value = "drop", label = _("Bring the acorns down"), picture = picture ("A") },
  }
end

---@param question GoalQuestion
---@return Choice[]
local function list_choices (question)
  local choices = questions.board_choices ()
  if question.has_count or question.can_score then
    table.insert (choices, 1, { value = "score", label = _("Reach a score") })
  end
  for i = 1, question.has_count and #LETTERS or 0 do
    local letter = LETTERS:sub (i, i)
    table.insert (choices, i, { value = "collect:" .. letter, label = collect_label (letter),
      picture = picture (letter) })
  end
  if question.has_count then
    choices[#choices + 1] = { value = "specials", label = _("Set off specials") }
  end
  table.move (question.more or {}, 1, #(question.more or {}), #choices + 1, choices)
  choices[#choices + 1] = { value = "not-played", label = _("A goal that is not played") }
  choices[#choices + 1] = { value = "none", label = _("Not a goal") }
  return choices
end

---The tile that the board's codes give a colour, be it "red" here and "r" or "RedGem" there.
---@param colors table<any, string>
---@param value any
---@return string? letter
local function find_on_board (colors, value)
  local _letter, word = words.color (value)
  local found = colors[value] or colors[tostring (value)] or colors[tonumber (value) or value]
  for code, letter in pairs (colors) do
    local text = tostring (code):lower ()
    if text == tostring (value):lower ()
      or word and (select (2, words.color (code)) == word or text == word:sub (1, 1)) then
      found = found or letter
    end
  end
  return found
end

---A tile for a colour that no board has: its nearest, unless another colour has that.
---@param survey Survey
---@param value any
---@return string? letter
local function choose_tile (survey, value)
  local nearest, word = words.color (value)
  local chosen, taken = survey.facts.goal_colors, ""
  for _i, colors in ipairs { survey.facts.colors or {}, chosen } do
    for _code, letter in next, colors do
      taken = taken .. letter
    end
  end

  local key = word or tostring (value)
  chosen[key] = chosen[key] or ((nearest or "") .. LETTERS):match ("[^ " .. taken .. "]")
  return chosen[key]
end

---@param survey Survey
---@param question GoalQuestion
---@return string guess
---@return boolean is_sure
local function guess_meaning (survey, question)
  local meaning, is_sure = words.meaning (question.name)
  local color = question.color
  local is_color = color ~= nil and (question.is_color or words.color (color) ~= nil)
  local letter = color ~= nil and find_on_board (survey.facts.colors or {}, color)
  local code = tostring (color or question.name):lower ()
  local counting = kinds.find_counting ((survey.facts.symbols or {})[code] or {})

  if counting and not is_sure then
    -- A word means what it does on the board, while a number may come from another list.
    return counting, not code:find ("^%-?%d%d?%d?%d?$")
  elseif meaning and (is_sure or not letter) then
    local can_be = question.has_count or meaning ~= "specials"
      and (meaning ~= "score" or question.can_score)
    return can_be and meaning or "not-played", is_sure and can_be or false
  elseif question.has_count and (letter or is_color) then
    local is_settled = letter and (is_color or not tonumber (color)) or words.color (color) ~= nil
    letter = letter or choose_tile (survey, color)
    return letter and "collect:" .. letter or "not-played", letter ~= nil and is_settled
  elseif question.name:lower () == "none" or question.name == "" then
    return "none", true
  end
  return "not-played", false
end

---@param survey Survey
---@param question GoalQuestion
---@return string answer
function questions.ask (survey, question)
  local guess, is_open = question.guess, question.is_open
  if not guess then
    local meaning, is_sure = guess_meaning (survey, question)
    guess, is_open = meaning, not is_sure
  end

  return survey:ask {
    id = question.id,
    section = "goals",
    title = _("The goal “%s”"):format (question.name),
    subtitle = question.subtitle,
    choices = list_choices (question),
    guess = guess,
    is_open = is_open,
  }
end

---@param answer string
---@param name string
---@param code any
---@return GoalKind row of the adapter's table
function questions.row (answer, name, code)
  local row = { code }
  if answer == "not-played" then
    row.notPlayed = ("the goal “%s”"):format (name)
  elseif answer == "list" then
    row.list = true
  elseif answer ~= "none" then
    row.type, row.tile = answer:match ("^%a+"), answer:match (":(%u)$")
  end
  return row
end

---@param row GoalKind
---@return GoalKind row with its members in the order for the adapter's text
function questions.ordered (row)
  local keys = {}
  for _i, key in ipairs { "type", "tile", "at", "count", "list", "notPlayed" } do
    keys[#keys + 1] = row[key] ~= nil and key or nil
  end
  return row[1] == nil and host.object (row, keys) or row
end

---@param n_levels integer
---@param counts integer[]
---@return string subtitle such as "In 3 levels, from 10 to 25"
function questions.evidence (n_levels, counts)
  local least, most = math.maxinteger, 0
  for _i, count in ipairs (counts) do
    least, most = math.min (least, count), math.max (most, count)
  end

  if #counts == 0 then
    return ngettext ("In %d level", "In %d levels", n_levels):format (n_levels)
  elseif least == most then
    return ngettext ("In %d level, with a count of %d", "In %d levels, with a count of %d",
      n_levels):format (n_levels, most)
  end
  return ngettext ("In %d level, with counts from %d to %d",
    "In %d levels, with counts from %d to %d", n_levels):format (n_levels, least, most)
end

return questions
