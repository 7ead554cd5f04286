-- Finds the switch that turns a number off, such as hasTimeLimit, timer.enabled or infiniteLives.

local fields = require "guess.fields"
local names = require "guess.names"
local set_of = require "playbench.word-set"

local SPELLINGS = { { true, false }, { 1, 0 }, { "1", "0" }, { "true", "false" },
  { "True", "False" }, { "yes", "no" }, { "on", "off" } }
local ON_WORDS = set_of "is has have use enable enabled active on limited timed based"
local OFF_WORDS = set_of "no disable disabled off unlimited infinite endless untimed"
local FILLERS = set_of "mode feature flag toggle"
local SUBJECTS = { timed = "time", untimed = "time" }

local switches = {}

---@param place Candidate
---@return any yes how the place spells it; nil if it is no switch
---@return any no
function switches.spell (place)
  local key = names.last (place.id)
  local is_named = names.has (key, ON_WORDS) or names.has (key, OFF_WORDS)

  for _i, pair in ipairs (SPELLINGS) do
    if (is_named or not tonumber (pair[1]))
      and fields.all (place.values, function (v) return v == pair[1] or v == pair[2] end) then
      return pair[1], pair[2]
    end
  end
end

---@param key string
---@return string # the words that say what it switches
local function name_subject (key)
  local words = {}

  for _i, word in ipairs (names.words (key)) do
    words[#words + 1] = SUBJECTS[word]
      or not (ON_WORDS[word] or OFF_WORDS[word] or FILLERS[word]) and word or nil
  end
  return table.concat (words, " ")
end

---@param survey Survey
---@param place Candidate
---@return ValueSwitch
local function describe (survey, place)
  local on, off = switches.spell (place)

  if names.has (names.last (place.id), OFF_WORDS) then
    return { at = place.id, on = off, off = on }
  end

  local switch = { at = place.id, on = on, off = off }
  -- Files that never say "off" leave it out.
  if #place.values < #survey.all_levels
    and fields.all (place.values, function (value) return value == on end) then
    switch.default = off
  end
  return switch
end

---@param survey Survey
---@param phrases string what files call the number, with commas between
---@param at string the number's place
---@return ValueSwitch?
function switches.find (survey, phrases, at)
  for _i, place in ipairs (fields.list_places (survey)) do
    local key, parent = names.last (place.id)
    local subject = name_subject (parent .. " " .. key)
    local is_beside = place.id:match ("^(.*)%.") == at:match ("^(.*)%.")

    if switches.spell (place) ~= nil and (fields.match (subject, phrases) == 2
      or is_beside and fields.match (name_subject (key), phrases) == 2) then
      return describe (survey, place)
    end
  end
end

return switches
