-- Guesses a match-3 level's limit, in moves or in seconds, and its stars.

local fields = require "guess.fields"
local host = require "host"
local names = require "guess.names"
local tree = require "playbench.tree"
local values = require "guess.values"

local MAX_KINDS = 4

local MOVE_NAMES = "move, turn, swap, step"
local TIME = { "timeLimit", names = "time, timer, duration, countdown", units = "s",
  usual = { 10, 1800 } }
local MOVE_WORDS = names.set "move turn swap step"
local TIME_WORDS = names.set "time timed timer second countdown"
local LIMIT_WORDS = names.set "limit max level amount value count"
local KIND_WORDS = names.set "type mode kind"
local STAR_WORDS = names.set [[star score point threshold target goal required requirement for one
  two three first second third st nd rd bronze silver gold medal rating tier min]]
local RANKS = { one = 1, two = 2, three = 3, first = 1, second = 2, third = 3, bronze = 1,
  silver = 2, gold = 3 }

local limits = {}

---@param code any
---@return string? # "moves" or "timeLimit", if the word says so
local function name_kind (code)
  return code == true and "timeLimit" or code == false and "moves"
    or names.has (code, TIME_WORDS) and "timeLimit" or names.has (code, MOVE_WORDS) and "moves"
    or nil
end

---@param candidate Candidate
---@return any[]? codes its few values, if it may say which kind of limit a level has
local function list_kinds (candidate)
  local key, parent = names.last (candidate.id)
  local is_limit = names.has (parent .. " " .. key, names.set "limit")
  local codes, seen = {}, {}

  for _i, value in ipairs (candidate.values) do
    if not seen[value] then
      codes[#codes + 1], seen[value] = value, true
    end
  end

  local is_kind = fields.all (codes, function (code)
    if type (code) == "boolean" then
      return names.has (key, TIME_WORDS) and names.has_only (key, names.set [[is has use time timed
        timer limit limited based level mode]])
    elseif tonumber (code) then
      return is_limit and tonumber (code) <= 2
        and (names.has (key, KIND_WORDS) or candidate.id:find ("%.1$"))
    end
    return type (code) == "string" and name_kind (code) and names.has (key, KIND_WORDS)
  end)
  if is_kind and type (codes[1]) == "boolean" then
    return { false, true }
  end
  return is_kind and #codes <= MAX_KINDS and codes or nil
end

---Finds the place that says whether a level is limited by moves or by time.
---@param survey Survey
---@return string? place
---@return table<string, any> codes our field -> the value that it applies under
local function ask_kinds (survey)
  for _i, candidate in ipairs (fields.list_places (survey)) do
    local codes, by_field = list_kinds (candidate), {}

    for _j, code in ipairs (codes or {}) do
      local field = name_kind (code) or survey:ask {
        id = "limit:" .. code, section = "numbers",
        title = _("What limits a level whose “%s” is %s?"):format (candidate.id, code),
        choices = { { value = "moves", label = _("Moves") },
          { value = "timeLimit", label = _("Time") } },
        guess = tonumber (code) == 0 and "moves" or "timeLimit", is_open = true,
      }
      by_field[field] = by_field[field] or {}
      table.insert (by_field[field], code)
    end
    if codes then
      survey:claim (candidate.id)
      return candidate.id, by_field
    end
  end
  return nil, {}
end

---@param survey Survey
---@param kind_place string?
---@return Candidate? # the one number that is moves or seconds, as the kind says
local function find_shared (survey, kind_place)
  for _i, candidate in ipairs (kind_place and fields.list_places (survey) or {}) do
    local key, parent = names.last (candidate.id)

    if names.has_only (key, LIMIT_WORDS) and names.has (parent .. " " .. key, names.set "limit")
      and fields.all (candidate.values, tonumber) then
      survey:claim (candidate.id)
      survey:say (_("The limit is in “%s”."):format (candidate.id))
      return candidate
    end
  end
end

---@param survey Survey
---@param moves table? the pb.value of the moves
---@return string? doubt
local function doubt_time (survey, moves)
  for _i, candidate in ipairs (moves and fields.list_places (survey) or {}) do
    for _j, source in ipairs (names.has (candidate.id, names.set "time timer second duration")
      and survey.levels or {}) do
      if (tonumber (tree.get (source, moves.at)) or 0) > 0
        and (tonumber (tree.get (source, candidate.id)) or 0) > 0 then
        return _("Some levels have moves too. A time limit takes their place.")
      end
    end
  end
end

---@param survey Survey
---@return boolean
local function names_time (survey)
  return not fields.all (survey.places, function (place)
    return fields.match (place, TIME.names) < 2
  end)
end

---@param survey Survey
function limits.step (survey)
  local place, codes = ask_kinds (survey)
  local shared = find_shared (survey, place)
  local moves, time

  if shared then
    moves = codes.moves and fields.add (survey, "moves", shared)
    time = codes.timeLimit and fields.add (survey, "timeLimit", shared)
  else
    local field = { "moves", names = MOVE_NAMES, is_needed = not names_time (survey) }
    moves = (codes.moves or not place) and values.ask (survey, field) or nil
    time = (codes.timeLimit or not place)
      and values.ask (survey, TIME, not place and doubt_time (survey, moves) or nil) or nil
  end

  if moves and time and (place or moves.none) then
    moves.unless = "timeLimit"
  end
  for key, spec in pairs (place and { moves = moves, timeLimit = time } or {}) do
    spec.when = { [place] = codes[key][2] ~= nil and codes[key] or codes[key][1] }
  end
  if place and not (codes.moves and codes.timeLimit) then
    local only = (codes.moves or codes.timeLimit)[1]
    survey:add_part ("not_played", { at = place, none = only }, "No example has another kind.")
  end
  if not time then
    values.say_default (survey, "moves")
  end
end

---@param list any
---@return boolean
local function are_stars (list)
  local last = 0

  for _i, score in ipairs (list) do
    score = tonumber (score)
    if score == nil or score % 1 ~= 0 or score < 0 or (score > 0 and score < last) then
      return false
    end
    last = math.max (last, score)
  end
  return #list <= 3
end

---Places such as score1, score2 and score3 as one candidate each.
---@param survey Survey
---@param places Candidate[]
---@return Candidate[]
local function group_ranks (survey, places)
  local groups, by_stem, candidates = {}, {}, {}

  for _i, place in ipairs (places) do
    local key = tree.split (place.id)[#tree.split (place.id)]
    local rank, stem = key:find ("%a") and tonumber (key:match ("%d+")), ""

    for _j, word in ipairs (names.words (place.id)) do
      rank = rank or RANKS[word]
      stem = stem .. ((RANKS[word] or word == "st" or word == "nd" or word == "rd") and "" or word)
    end
    rank = rank or (host.is_object (tree.get (survey.levels[1], place.id:match ("^(.*)%.") or ""))
      and tonumber (key))
    if rank and fields.all (place.values, tonumber) then
      groups[#groups + 1] = not by_stem[stem] and stem or nil
      by_stem[stem] = by_stem[stem] or {}
      by_stem[stem][rank] = place.id
    end
  end
  for _i, stem in ipairs (groups) do
    local at = table.move (by_stem[stem], 1, 3, 1, {})
    local candidate = { at = at, id = at[1] and at[2] and table.concat (at, "+"), values = {} }

    for j, source in ipairs (candidate.id and survey.levels or {}) do
      candidate.values[j] = {}
      for _k, place in ipairs (at) do
        table.insert (candidate.values[j], tree.get (source, place) or 0)
      end
    end
    candidates[#candidates + 1] = candidate.id and fields.all (candidate.values, are_stars)
      and candidate or nil
  end
  return candidates
end

---@param survey Survey
function limits.ask_stars (survey)
  local places = fields.list_places (survey)
  local candidates = group_ranks (survey, places)

  for _i, place in ipairs (places) do
    local first = place.values[1]
    local separator = type (first) == "string" and first:match ("^%d+([,;/|]) ?%d")

    if fields.all (place.values, function (value)
      place.spec = place.spec or (type (value) == "table" and value[#value] == 0 and { none = 0 })
        or nil
      return separator and type (value) == "string" or host.is_list (value) and are_stars (value)
    end) and not fields.all (place.values, function (value) return #value < 2 end) then
      place.spec = separator and { separator = separator } or place.spec
      candidates[#candidates + 1] = place
    end
  end

  local chosen = fields.ask (survey, {
    key = "stars", candidates = candidates,
    fit = function (candidate)
      local key, parent = names.last (type (candidate.at) == "table" and candidate.at[1]
        or candidate.id)
      local name = parent .. " " .. key
      local is_score = not fields.all (candidate.values, function (value)
        return type (value) == "table" and (tonumber (value[2]) or 0) < 100
      end)

      if not names.has (name, names.set "star score threshold medal")
        or names.has (name, names.set "move time reward coin") then
        return 0
      end
      return is_score and names.has_only (key, STAR_WORDS) and 2 or 1
    end,
  })
  if chosen then
    fields.add (survey, "stars", chosen)
  end
end

return limits
