-- What the steps of a guess share: the example levels, the questions so far, and the draft.

local host = require "host"
local playbench = require "playbench"
local text = require "playbench.text"
local tree = require "playbench.tree"

local MAX_SAMPLE = 200
local MAX_PLACES = 400
local MAX_MEMBERS = 100
local MAX_DEPTH = 6
local MAX_LISTED = 12

---@class Choice
---@field value string
---@field label string
---@field picture table? the data of a tiny level that shows the choice

---@class Question
---@field id string stable and typeable: "game", "head", "code:7", "value:moves"
---@field section "layout"|"cells"|"numbers"|"goals"|"rules"
---@field title string
---@field subtitle string? the evidence
---@field choices Choice[]
---@field answer string? the value in force
---@field state "guessed"|"open"|"answered"

---@class Asking
---@field id string
---@field section "layout"|"cells"|"numbers"|"goals"|"rules"
---@field title string
---@field subtitle string?
---@field choices Choice[]
---@field guess string? the first choice, if left out
---@field is_open any whether the files leave it open

---@class DraftPart
---@field name string a member of `playbench`
---@field spec table
---@field comment string?

---@class Survey
---@field game string
---@field answers table<string, string>
---@field levels table[] the examples' sources; an even sample if they are many
---@field all_levels table[]
---@field places string[] every path through objects, in file order, each before its members
---@field facts table what steps tell later ones
---@field format table the members of pb.format so far
---@field parts DraftPart[]
---@field questions Question[]
---@field guesses string[]
---@field labels string[] what each of all_levels is called
---@field claims table<string, boolean>
local Survey = {}
Survey.__index = Survey

---@param answers table<string, string>?
---@return Survey
function Survey.new (answers)
  return setmetatable ({
    game = "", answers = answers or {}, levels = {}, all_levels = {}, places = {}, labels = {},
    facts = {}, format = {}, parts = {}, questions = {}, guesses = {}, claims = {},
  }, Survey)
end

---@class PlaceNode
---@field place string
---@field members table<string, PlaceNode>
---@field [integer] PlaceNode

---@param node PlaceNode
---@param value any
---@param depth integer
local function merge_keys (node, value, depth)
  -- Unity's files with several objects are lists of these.
  local is_asset = depth == 0 and tree.get (value, "1") and host.is_object (value[1])
    and #host.keys (value[1]) == 1 and host.is_object (select (2, next (value[1])))
  local is_named = node.place:find ("[pP]roperties$") and host.is_list (value)
  if not (is_asset or is_named or host.is_object (value)) or depth >= MAX_DEPTH then
    return
  end

  local keys = host.is_object (value) and host.keys (value) or {}
  for i = 1, host.is_list (value) and #value or 0 do
    keys[#keys + 1] = is_asset and i or tree.get (value[i], "name")
  end
  for _i, key in ipairs ((depth == 0 or #keys <= MAX_MEMBERS) and keys or {}) do
    if key ~= "" and key ~= text.KEY and (node.members[key] or #node < MAX_PLACES) then
      if not node.members[key] then
        node.members[key] = { place = tree.join (node.place, key), members = {} }
        node[#node + 1] = node.members[key]
      end
      local member = is_named and host.object ({ value = true }) or value[key]
      if type (member) == "table" then
        merge_keys (node.members[key], member, depth + 1)
      end
    end
  end
end

---@param node PlaceNode
---@param places string[]
---@return string[] places
local function list_places (node, places)
  for _i, member in ipairs (node) do
    if #places < MAX_PLACES then
      places[#places + 1] = member.place
      list_places (member, places)
    end
  end
  return places
end

---@param sources table[]
---@param labels string[]
function Survey:set_levels (sources, labels)
  local root, n = { place = "", members = {} }, math.min (#sources, MAX_SAMPLE)

  host.check_count (#sources)
  self.all_levels, self.labels, self.levels = sources, labels, {}
  for i = 1, n do
    self.levels[i] = sources[n == 1 and 1 or 1 + (i - 1) * (#sources - 1) // (n - 1)]
  end
  for _i, source in ipairs (sources) do
    merge_keys (root, source, 0)
  end
  self.places = list_places (root, {})
end

---A survey of the same examples, in which a step can be tried without a trace.
---@param game string
---@return Survey
function Survey:branch (game)
  local branch = Survey.new ()

  branch.game, branch.format, branch.places = game, host.copy (self.format), self.places
  branch.levels, branch.all_levels, branch.labels = self.levels, self.all_levels, self.labels
  return branch
end

---What to call one of all_levels in a sentence.
---@param number integer
---@return string
function Survey:name_level (number)
  return self.labels[number]
end

---What to call a place in a sentence: as the designer sees it in the file.
---@param place string
---@return string
function Survey:name_place (place)
  local outer, nth = place:match ("^(.*)%.([1-9])$")
  local holder = outer and self:values (outer)[1]
  local block, number = place:match ("^(%l+)(%d*)$")

  if type (holder) == "string" or host.is_list (holder) and tonumber (holder[1]) then
    local ordinals = {
      _("%s, first number"), _("%s, second number"), _("%s, third number"), _("%s, fourth number"),
    }
    return (ordinals[tonumber (nth)] or _("%s, number %d")):format (self:name_place (outer), nth)
  elseif self.format.syntax == "text" and place:find ("%.lines$") then
    return tree.show (place:sub (1, -7))
  elseif self.format.syntax == "text" and block == "lines" then
    return number == "" and _("the grid") or _("grid %d"):format (number)
  elseif self.format.syntax == "text" and block == "numbers" then
    return number == "" and _("the line of numbers") or _("line %d of numbers"):format (number)
  end
  return tree.show (place)
end

---The same for several places, with commas between them.
---@param places string[]
---@return string
function Survey:name_places (places)
  local shown = {}

  for i = 1, math.min (#places, MAX_LISTED) do
    shown[i] = self:name_place (places[i])
  end
  return table.concat (shown, ", ") .. (#places > MAX_LISTED and "…" or "")
end

---What the levels have at a place, without those that have nothing or null.
---@param place string
---@return any[]
function Survey:values (place)
  local values = {}

  for _i, source in ipairs (self.all_levels) do
    values[#values + 1] = tree.get (source, place)
  end
  return values
end

---Asks once for each id. An answer that is none of the choices does not count.
---@param asking Asking
---@return string value the one in force
function Survey:ask (asking)
  for _i, question in ipairs (self.questions) do
    if question.id == asking.id then
      return question.answer
    end
  end

  local question = {
    id = asking.id, section = asking.section, title = asking.title, subtitle = asking.subtitle,
    choices = asking.choices, answer = asking.guess or asking.choices[1].value,
    state = asking.is_open and "open" or "guessed",
  }
  for _i, choice in ipairs (asking.choices) do
    if choice.value == self.answers[asking.id] then
      question.answer, question.state = choice.value, "answered"
    end
  end
  self.questions[#self.questions + 1] = question
  return question.answer
end

---Tells what was guessed without a question.
---@param sentence string
function Survey:say (sentence)
  self.guesses[#self.guesses + 1] = sentence
end

---Keeps later steps from a place, and from all within it.
---@param place any anything but a string is ignored
function Survey:claim (place)
  if type (place) == "string" then
    self.claims[place] = true
  end
end

---@param place string
---@return boolean
function Survey:is_claimed (place)
  local outer = ""

  for _i, key in ipairs (tree.split (place)) do
    if self.claims[outer] then
      return true
    end
    outer = tree.join (outer, key)
  end
  return self.claims[outer] == true
end

---The places that hold values, and are neither claimed nor around or within a claimed one.
---@param with_lists boolean? also the lists of which only some items are claimed
---@return string[]
function Survey:list_free (with_lists)
  local free, around = {}, {}

  for claim in next, with_lists and {} or self.claims do
    local outer = ""
    for _i, key in ipairs (tree.split (claim)) do
      around[outer], outer = true, tree.join (outer, key)
    end
  end
  for i, place in ipairs (self.places) do
    local has_members = (self.places[i + 1] or ""):sub (1, #place + 1) == place .. "."
    free[#free + 1] = not (has_members or around[place] or self:is_claimed (place)) and place
      or nil
  end
  return free
end

---Adds `pb.NAME { spec }` to the adapter.
---@param name string
---@param spec table plain data
---@param comment string?
function Survey:add_part (name, spec, comment)
  self.parts[#self.parts + 1] = { name = name, spec = spec, comment = comment }
end

---@param key string
---@param value any what the levels' data has there in this game
function Survey:set_rule (key, value)
  self.format.rules = self.format.rules or {}
  self.format.rules[key] = value
end

---Claims a place that holds the length of a list, which the adapter then keeps true.
---@param place string
---@param list string
function Survey:add_count (place, list)
  self.format.counts = self.format.counts or {}
  self.format.counts[place] = list
  self:claim (place)
end

---The sample as the parts so far read it, without the levels that they cannot read.
---@return Level[]
function Survey:read ()
  local parts, levels = {}, {}

  for i, part in ipairs (self.parts) do
    parts[i] = playbench[part.name] (host.copy (part.spec))
  end
  for _i, source in ipairs (self.levels) do
    local level, is_read = { data = host.copy (self.format.rules or {}) }, true
    for _j, part in ipairs (parts) do
      is_read = is_read and pcall (part.read, source, level)
    end
    levels[#levels + 1] = is_read and level or nil
  end
  return levels
end

return Survey
