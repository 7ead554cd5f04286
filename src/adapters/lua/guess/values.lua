-- Guesses the fields that are one number, switch or word, and the unit that the files count in.

local fields = require "guess.fields"
local names = require "guess.names"
local set_of = require "playbench.word-set"
local switches = require "guess.switches"

local values = {}

---@class Unit
---@field value string
---@field size number in the first unit of its kind
---@field words table<string, boolean>

---@type table<string, Unit[]>
local UNITS = {
  time = {
    { value = "s", size = 1, words = set_of "s sec second" },
    { value = "ms", size = 0.001, words = set_of "ms milli millisecond msec" },
    { value = "min", size = 60, words = set_of "minute" },
    { value = "frames", size = 1 / 60, words = set_of "frame" },
  },
  share = {
    { value = "share", size = 1, words = set_of "fraction" },
    { value = "percent", size = 0.01, words = set_of "percent percentage pct" },
  },
}
local UNIT_WORDS = set_of "s sec second ms milli millisecond msec minute frame"

---@param unit string
---@return string
local function label_unit (unit)
  return ({ s = _("Seconds"), ms = _("Milliseconds"), min = _("Minutes"),
    frames = _("Frames, 60 a second"), share = _("A share of 1"), percent = _("Percent") })[unit]
end

---@param field Field
---@param candidate Candidate
---@return integer
local function match (field, candidate)
  local place = candidate.id
  local own = names.last (field[1])
  local fit = fields.match (place, field.names or own, field.units and UNIT_WORDS or {})

  if table.concat (names.words ((names.last (place)))) == table.concat (names.words (own))
    and not field[1]:find ("^goal%.") then
    fit = 2
  elseif field.units == "s" and names.has_only (names.last (place), set_of [[second sec max
    limit total level]]) and names.has (names.last (place), UNIT_WORDS) then
    fit = 2
  end
  return place:find ("%.%d+$") and math.min (fit, 1) or fit
end

---Whether all of a place's values are of a field's type and, unless it is named so, in its range.
---@param field Field
---@param param table
---@param candidate Candidate
---@return boolean
local function can_be (field, param, candidate)
  local is_free = field.units or match (field, candidate) == 2

  if param.type ~= "bool" and switches.spell (candidate) ~= nil then
    return false
  end
  return fields.all (candidate.values, function (value)
    local number = tonumber (value)

    if param.type == "bool" then
      return type (value) == "boolean" or value == 0 or value == 1
    elseif param.type == "enum" then
      return type (value) == "string" and not fields.all (param.choices, function (choice)
        return choice.value:lower () ~= value:lower ()
      end)
    end
    return number and (field.units or param.type ~= "int" or number % 1 == 0)
      and (is_free or number >= -1 and number <= (param.max or number))
  end)
end

---@param survey Survey
---@param field Field
---@param candidate Candidate
---@return number? scale nil if their unit is ours
local function ask_scale (survey, field, candidate)
  local units = UNITS[field.units == "share" and "share" or "time"]
  local choices, by_value, fitting, named = {}, {}, {}, nil

  for i, unit in ipairs (units) do
    choices[i], by_value[unit.value] = { value = unit.value, label = label_unit (unit.value) }, unit
    named = names.has (names.last (candidate.id), unit.words) and unit.value or named
  end
  for _i, unit in ipairs (units) do
    if fields.all (candidate.values, function (value)
      local ours = tonumber (value) * unit.size / by_value[field.units].size
      return ours <= 0 or (ours >= field.usual[1] and ours <= field.usual[2])
    end) then
      table.insert (fitting, unit.value == field.units and 1 or #fitting + 1, unit.value)
    end
  end
  if named == field.units or (named == nil and fitting[1] == field.units) then
    return nil
  end

  local answer = survey:ask {
    id = "unit:" .. field[1], section = "numbers",
    title = _("What is “%s” counted in?"):format (survey:name_place (candidate.id)),
    subtitle = fields.choice (survey, candidate).label, choices = choices,
    guess = named or fitting[1] or field.units,
    is_open = not named and (#fitting ~= 1 or fitting[1] == "min"),
  }
  return answer ~= field.units and by_value[answer].size / by_value[field.units].size or nil
end

---The members of a pb.value that say how the files spell a field.
---@param spec table
---@param param table
---@param candidate Candidate
local function add_spelling (spec, param, candidate)
  for _i, value in ipairs (candidate.values) do
    local number = tonumber (value)

    if param.type == "bool" then
      spec.names = number and { [0] = false, [1] = true }
    elseif param.type == "enum" then
      spec.names = spec.names or {}
      for _j, choice in ipairs (param.choices) do
        spec.names[value] = choice.value:lower () == value:lower () and choice.value
          or spec.names[value]
      end
    elseif number <= 0 and number < (param.min or number) then
      spec.none = spec.none or value
    end
  end
end

---Gives a number the switch that the files have for it. A limit that our levels cannot do without
---is as high as it can be while that is off.
---@param survey Survey
---@param field Field
---@param param table
---@param spec table
local function add_switch (survey, field, param, spec)
  local switch = (param.min == 0 or field.is_limit)
    and switches.find (survey, field.names or names.last (field[1]), spec.at)

  if switch then
    survey:claim (switch.at)
    switch.means = param.min > 0 and param.max or nil
    spec.switch = switch
  end
  if switch and switch.means then
    survey:say (_("“%s” is %s where the files switch it off."):format (param.label, switch.means))
  end
end

---Adds the part of a field that has been pointed at a place.
---@param survey Survey
---@param field Field
---@param candidate Candidate
---@return table spec
function values.add (survey, field, candidate)
  local spec = fields.add (survey, field[1], candidate)
  local param = fields.find_param (survey.game, field[1])

  spec.scale = field.units and ask_scale (survey, field, candidate)
  add_spelling (spec, param, candidate)
  add_switch (survey, field, param, spec)
  return spec
end

---Asks where a field is.
---@param survey Survey
---@param field Field
---@param doubt string? why it is open even if a name fits
---@return table? spec its pb.value
function values.ask (survey, field, doubt)
  local param = fields.find_param (survey.game, field[1])
  local candidates = {}

  for _i, candidate in ipairs (fields.list_places (survey)) do
    candidates[#candidates + 1] = can_be (field, param, candidate) and candidate or nil
  end

  local chosen = fields.ask (survey, {
    key = field[1], candidates = candidates, is_needed = field.is_needed, is_quiet = field.is_quiet,
    doubt = doubt, fit = function (candidate) return match (field, candidate) end,
  })
  return chosen and values.add (survey, field, chosen)
end

---Says which of our numbers stands in where the files have none.
---@param survey Survey
---@param key string
function values.say_default (survey, key)
  local param, spec = fields.find_param (survey.game, key), fields.get (survey, key)

  if spec == nil or #survey:values (spec.at) < #survey.all_levels then
    survey:say (_("“%s” is %s where the files do not give it."):format (param.label, param.default))
  end
end

---@param survey Survey
---@param field Field
---@return integer # how well the best of the places is named like it
local function best_match (survey, field)
  local best = 0

  for _i, place in ipairs (survey.places) do
    best = math.max (best, match (field, { at = place, id = place, values = {} }))
  end
  return best
end

---A step that asks about some fields: first about those that the files name exactly, so that no
---other takes their place.
---@param list Field[]
---@return fun(survey: Survey)
function values.step (list)
  return function (survey)
    local later = {}

    for _i, field in ipairs (list) do
      if best_match (survey, field) == 2 then
        values.ask (survey, field)
      else
        later[#later + 1] = field
      end
    end
    for _i, field in ipairs (later) do
      values.ask (survey, field)
    end
  end
end

---A step that takes the numbers and switches of a record that the files name as we do.
---@param record string such as "rules"
---@return fun(survey: Survey)
function values.step_by_name (record)
  return function (survey)
    local list = {}

    for _i, param in ipairs (fields.find_param (survey.game, record).fields) do
      list[#list + 1] = { record .. "." .. param.key, is_quiet = true }
    end
    values.step (list) (survey)
  end
end

---A score by the words in the files' keys.
---@param words string words that only this game's files tend to have
---@param weight number the share of the doubt that each removes
---@return fun(survey: Survey): number
function values.score (words, weight)
  return function (survey)
    local wanted, seen, doubt = set_of (words), {}, 1

    for _i, place in ipairs (survey.places) do
      for _j, word in ipairs (names.words ((names.last (place)))) do
        doubt, seen[word] = doubt * (wanted[word] and not seen[word] and 1 - weight or 1), true
      end
    end
    return 1 - doubt
  end
end

return values
