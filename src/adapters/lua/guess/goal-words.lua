-- What the words in a file's keys and values suggest about goals.

local names = require "guess.names"
local set_of = require "playbench.word-set"

local words = {}

local GROUPS = {
  goal = set_of [[goal objective obj target order mission quest task require required requirement
    req collect collection win winning victory aim need needed challenge condition pass clear]],
  count = set_of [[count amount quantity qty num number value total need needed required target
    goal n cnt score point threshold]],
  -- These name a count more surely than the others.
  amount = set_of "count amount quantity qty num cnt need needed required",
  kind = set_of [[type kind color tile item piece gem candy jewel block element shape match
    name tag key id index idx code sprite prefab fruit blocker obstacle what category]],
  color = set_of "color",
  mode = set_of "mode type kind",
  level = set_of "level game stage mono behaviour data config setting rule info",
  score = set_of "score point pt",
  star = set_of "star",
  limit = set_of "move time timed timer second sec turn step limit limited duration",
  position = set_of "x y row col column position",
  progress = set_of "current collected done progress completed remaining description text icon",
  other = set_of [[booster reward bonus spawn spawner weight chance probability rate prize powerup
    tutorial hint price cost coin unlock fps frame camera per multiplier]],
}

---Ours, in the order in which they are tried. The second words name it less surely.
local MEANINGS = {
  { "score", GROUPS.score, {} },
  { "jelly", set_of "jelly", set_of "honey syrup grass glass tile background carpet mud" },
  { "locks", set_of "lock locked chain cage", set_of "ice frozen freeze licorice rope" },
  { "crates", set_of "crate box", set_of [[wood blocker obstacle breakable block stone rock
    chocolate vine marshmallow frosting icing brick vase]] },
  { "drop", set_of "ingredient acorn collectable collectible", set_of "drop cherry cherrie nut" },
  { "specials", set_of "special", set_of "striped wrapped bomb rocket" },
}

local COLORS = {
  red = "R", green = "T", teal = "T", cyan = "T", yellow = "G", gold = "G", purple = "V",
  violet = "V", blue = "B", pink = "P", orange = "P", magenta = "P", white = "P", brown = "G",
}

---@param text any
---@param set table<string, any>
---@return string? word the first that is in the set, be it one of two that are run together
local function find (text, set)
  for _i, word in ipairs (names.words (text)) do
    if set[word] then
      return word
    end
    for i = 3, #word - 3 do
      local head, tail = word:sub (1, i), word:sub (i + 1)
      if set[head] and (GROUPS.goal[tail] or GROUPS.count[tail] or GROUPS.kind[tail]) then
        return head
      elseif set[tail] and (GROUPS.goal[head] or GROUPS.score[head] or head == "game") then
        return tail
      end
    end
  end
end

---@param text any
---@param group string a key of GROUPS
---@return boolean
function words.has (text, group)
  return find (text, GROUPS[group]) ~= nil
end

---@param text any
---@return string? letter our nearest tile to the colour that it names
---@return string? word that colour
function words.color (text)
  local word = find (text, COLORS)
  return COLORS[word], word
end

---@param text any
---@return string? type our type of goal, if it names one other than collecting
---@return boolean is_sure
function words.meaning (text)
  for level = 2, 3 do
    for _i, meaning in ipairs (MEANINGS) do
      local word = find (text, meaning[level] --[[@as table]])
      -- A "red block" is a tile, and a "red bomb" is not.
      if word and not ((word == "block" or word == "tile") and words.color (text)) then
        return meaning[1], level == 2 and not words.color (text)
      end
    end
  end
  return nil, false
end

---@param text any
---@return boolean # whether it names a colour or a type of goal
function words.is_telling (text)
  return words.color (text) ~= nil or words.meaning (text) ~= nil
end

return words
