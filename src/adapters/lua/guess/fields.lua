-- Finds the places in the files that a field of ours could be, by type, range and name.

local host = require "host"
local names = require "guess.names"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"
local split = require ("playbench.value").split

local MAX_ITEMS = 4
local MAX_EXAMPLES = 3

-- Words that do not change what a number is of: "maxMoves" and "move_count" are both moves.
local FILLERS = set_of [[max maximum num number n count limit limited total allowed of the in
  initial start starting level stage available amount value left given has use enable enabled allow
  is data config setting rule param info mono behaviour game resource propertie general option
  gameplay constraint]]
-- Words that make it something else: "extraMoves" and "timeBonus".
local OTHERS = set_of [[extra bonus reward min optimal best par cost price animation anim delay
  created updated estimated expected avg average used star hint per coin stat solve]]

local fields = {}

---A field of a level that the guess looks for.
---@class Field
---@field [1] string its path in the level's data
---@field names string? what files call it, with commas between; else what we call it
---@field is_needed boolean? a level hardly does without it, so that its absence is a question
---@field is_quiet boolean? it is asked about only if the files name it
---@field is_limit boolean? it cannot be 0, and at its most it is as good as none
---@field units "s"|"ms"|"share"? ours, where files may have another
---@field usual number[]? the least and the most that it usually is, which tells their unit

---@class Candidate
---@field at string|string[]
---@field id string what the choice is called
---@field values any[]
---@field rank integer? which of the stars it is
---@field spec table? further members of its pb.value

---The schema of a field, and its label with that of the record that it is in.
---@param game string
---@param path string
---@return table param
function fields.find_param (game, path)
  local param = { fields = host.params (game) }

  for _i, key in ipairs (tree.split (path)) do
    for _j, member in ipairs (param.fields or {}) do
      param = member.key == key and member or param
    end
  end
  return param
end

---The unclaimed places with their values, and the items of short lists of numbers.
---@param survey Survey
---@return Candidate[]
function fields.list_places (survey)
  local candidates, is_whole = {}, {}

  for _i, place in ipairs (survey:list_free ()) do
    is_whole[place] = true
  end
  for _i, place in ipairs (survey:list_free (true)) do
    local values = survey:values (place)
    local first = values[1]

    if first ~= nil and is_whole[place] then
      candidates[#candidates + 1] = { at = place, id = place, values = values }
    end
    for i = 1, type (first) == "table" and #first <= MAX_ITEMS and #first or 0 do
      local item = tree.join (place, i)
      if tonumber (first[i]) and not survey:is_claimed (item) then
        candidates[#candidates + 1] = { at = item, id = item, values = survey:values (item) }
      end
    end
  end
  return candidates
end

---@param values any[]
---@param test fun(value: any): any
---@return boolean
function fields.all (values, test)
  for _i, value in ipairs (values) do
    if not test (value) then
      return false
    end
  end
  return true
end

---A place as a list, be it written as one text: "100/200/300", or Unity's hex digits.
---@param place Candidate
---@return Candidate?
function fields.as_list (place)
  if fields.all (place.values, host.is_list) then
    return place
  end

  local spec, lists = {}, {}
  for _i, text in ipairs (place.values) do
    if type (text) ~= "string" then
      return nil
    end
    spec.separator = spec.separator or text:match ("^[%w_]+([,;/|] ?)[%w_]")
      or text:match ("^%d+( )%d") or text:match ("^%u%u%u+$") and ""
    spec.packed = spec.packed or text:find ("^%x%x%x%x%x%x00%x+$") and #text % 8 == 0 or nil
  end
  for i, text in ipairs (next (spec) and place.values or {}) do
    lists[i] = split (spec, text)
  end
  return lists[1] and { at = place.at, id = place.id, values = lists, spec = spec }
end

---@param text string
---@param ignored table<string, boolean>
---@return table<string, boolean> words
---@return integer n_words
local function core_words (text, ignored)
  local set, n = {}, 0

  for _i, word in ipairs (names.words (text)) do
    if not (FILLERS[word] or ignored[word] or set[word]) then
      set[word], n = true, n + 1
    end
  end
  return set, n
end

---How well a place's name says that it is what one of some phrases names.
---@param place string
---@param phrases string with commas between them
---@param ignored table<string, boolean>? words that do not matter, such as units
---@return integer fit 2 if it says just that, 1 if it says that among other things, else 0
function fields.match (place, phrases, ignored)
  local key, parent = names.last (place)
  local own, n_own = core_words (key, ignored or {})
  local both, n_both = core_words (parent .. " " .. key, ignored or {})
  local fit = 0

  for phrase in phrases:gmatch ("[^,]+") do
    local wanted, n_wanted = core_words (phrase, ignored or {})
    local n_in_own, n_in_both, is_other = 0, 0, false

    for word in next, both do
      n_in_own = n_in_own + (wanted[word] and own[word] and 1 or 0)
      n_in_both = n_in_both + (wanted[word] and 1 or 0)
      is_other = is_other or (OTHERS[word] and not wanted[word])
    end
    if n_wanted > 0 and n_in_both == n_wanted and not is_other then
      fit = math.max (fit, n_both == n_wanted and 2 or (n_in_own > 0 or n_own == 0) and 1 or 0)
    end
  end
  return fit
end

---@param value any
---@return string
local function show (value)
  local items = {}

  for i, item in ipairs (type (value) == "table" and value or {}) do
    items[i] = i <= 6 and show (item) or nil
  end

  local shown = host.is_object (value) and "…" or host.is_object (tree.get (value, "1"))
    and ngettext ("%d entry", "%d entries", #value):format (#value)
    or type (value) == "table" and table.concat (items, "/") or tostring (value)
  return (utf8.len (shown) or 0) > 24 and shown:sub (1, utf8.offset (shown, 24) - 1) .. "…" or shown
end

---A place as a choice, with some of its values.
---@param survey Survey
---@param candidate Candidate
---@return Choice
function fields.choice (survey, candidate)
  local examples, seen = {}, {}

  for _i, value in ipairs (candidate.values) do
    local shown = show (value)
    if not seen[shown] and #examples == MAX_EXAMPLES then
      examples[#examples + 1] = "…"
      break
    elseif not seen[shown] then
      examples[#examples + 1], seen[shown] = shown, true
    end
  end

  local at = candidate.at
  return { value = candidate.id, label = ("%s: %s"):format (
    survey:name_places (type (at) == "table" and at or { at }), table.concat (examples, ", ")) }
end

---@class Pointing
---@field key string our field
---@field candidates Candidate[] those that it could be
---@field fit fun(candidate: Candidate): integer as fields.match gives it
---@field is_needed boolean?
---@field is_quiet boolean?
---@field doubt string? why it is open even if a name fits

---Lets the designer point a field at a place, and claims that. A place that another field has been
---pointed at is not guessed.
---@param survey Survey
---@param pointing Pointing
---@return Candidate?
function fields.ask (survey, pointing)
  local id, taken = "value:" .. pointing.key, {}
  local choices, by_id, best, best_fit, n_best = {}, {}, nil, 0, 0

  for other, answer in next, survey.answers do
    taken[answer] = taken[answer] or (other ~= id and other:find ("^value:") ~= nil)
  end
  for i, candidate in ipairs (pointing.candidates) do
    local fit = taken[candidate.id] and 0 or pointing.fit (candidate)

    choices[i], by_id[candidate.id] = fields.choice (survey, candidate), candidate
    if fit > best_fit then
      best, best_fit, n_best = candidate, fit, 0
    end
    n_best = n_best + (fit == best_fit and 1 or 0)
  end
  if choices[1] == nil or (pointing.is_quiet and best_fit < 2 and not survey.answers[id]) then
    return nil
  end

  choices[#choices + 1] = { value = "none", label = _("Not in the files") }
  local chosen = by_id[survey:ask {
    id = id, section = "numbers", title = fields.find_param (survey.game, pointing.key).label,
    subtitle = best and pointing.doubt, choices = choices, guess = best and best.id or "none",
    is_open = best and (best_fit == 1 or n_best > 1 or pointing.doubt)
      or (best == nil and pointing.is_needed),
  }]
  for _i, place in ipairs (chosen and (type (chosen.at) == "table" and chosen.at or { chosen.at })
    or {}) do
    survey:claim (place)
  end
  return chosen
end

---Adds the pb.value of a field.
---@param survey Survey
---@param key string
---@param candidate Candidate
---@return table spec which may still be added to
function fields.add (survey, key, candidate)
  local spec = host.copy (candidate.spec or {})

  spec[1], spec.at = key, candidate.at
  survey.facts.values = survey.facts.values or {}
  survey.facts.values[key] = spec
  survey:add_part ("value", spec)
  return spec
end

---The pb.value that a field has got, if any.
---@param survey Survey
---@param key string
---@return table?
function fields.get (survey, key)
  return (survey.facts.values or {})[key]
end

return fields
