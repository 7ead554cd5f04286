-- Guesses a match-3 level's limit, in moves or in seconds, and its stars.

local fields = require "guess.fields"
local host = require "host"
local names = require "guess.names"
local set_of = require "playbench.word-set"
local switches = require "guess.switches"
local tree = require "playbench.tree"
local values = require "guess.values"
local is_off = require ("playbench.value").is_off

local MAX_KINDS = 4

local MOVE_NAMES = "move, turn, swap, step"
local TIME = { "timeLimit", names = "time, timer, duration, countdown", units = "s",
  usual = { 10, 1800 } }
local MOVE_WORDS = set_of "move turn swap step"
local TIME_WORDS = set_of "time timed timer second countdown"
local LIMIT_WORDS = set_of "limit max level amount value count counter"
local LIMITED = set_of "limit requirement counter constraint"
local OF_FLAG = set_of [[is has use timed limited based time timer move limit level mode game]]
local KIND_WORDS = set_of "type mode kind"
local STAR_WORDS = set_of [[star score point threshold target goal required requirement for one
  two three first second third st nd rd bronze silver gold medal rating tier min]]
local RANKS = { one = 1, two = 2, three = 3, first = 1, second = 2, third = 3, bronze = 1,
  silver = 2, gold = 3 }

local limits = {}

---@param word any
---@return string? # "moves" or "timeLimit", if the word says so
local function name_kind (word)
  return names.has (word, TIME_WORDS) and "timeLimit" or names.has (word, MOVE_WORDS) and "moves"
    or nil
end

---The values of a switch such as `isTimed` or `is_moves`, by the field that they choose. One that
---only turns its own limit off chooses nothing.
---@param survey Survey
---@param candidate Candidate
---@return table<string, any[]>?
local function read_switch (survey, candidate)
  local key = names.last (candidate.id)
  local kind = names.has_only (key, OF_FLAG) and name_kind (key)
  local on, off = switches.spell (candidate)

  if not kind or on == nil
    or switches.find (survey, kind == "moves" and TIME.names or MOVE_NAMES, candidate.id) then
    return nil
  elseif kind == "timeLimit" then
    return { moves = { off }, timeLimit = { on } }
  end
  for _i, place in ipairs (fields.list_places (survey)) do
    if name_kind (place.id) == "timeLimit"
      or not name_kind (place.id) and names.has (place.id, LIMITED) then
      return { moves = { on }, timeLimit = { off } }
    end
  end
end

---The values of a place such as `limitType`, by the field that they choose.
---@param survey Survey
---@param candidate Candidate
---@return table<string, any[]>?
local function ask_codes (survey, candidate)
  local key, parent = names.last (candidate.id)
  local is_kind = names.has (key, KIND_WORDS)
  local codes, seen, by_field = {}, {}, {}

  for _i, code in ipairs (candidate.values) do
    if not (tonumber (code) and tonumber (code) <= 2 and names.has (parent .. " " .. key, LIMITED)
      and (is_kind or candidate.id:find ("%.1$"))
      or type (code) == "string" and name_kind (code) and is_kind) then
      return nil
    end
    codes[#codes + 1], seen[code] = not seen[code] and code or nil, true
  end
  for _i, code in ipairs (#codes <= MAX_KINDS and codes or {}) do
    local field = name_kind (code) or survey:ask {
      id = "limit:" .. code, section = "numbers",
      title = _("What limits a level whose “%s” is %s?")
        :format (survey:name_place (candidate.id), code),
      choices = { { value = "moves", label = _("Moves") },
        { value = "timeLimit", label = _("Time") } },
      guess = tonumber (code) == 0 and "moves" or "timeLimit", is_open = true,
    }
    by_field[field] = by_field[field] or {}
    table.insert (by_field[field], code)
  end
  return next (by_field) and by_field or nil
end

---Finds the place that says whether a level is limited by moves or by time.
---@param survey Survey
---@return string? place
---@return table<string, any[]> codes our field -> the values that it applies under
---@return boolean? is_switch
local function ask_kinds (survey)
  for _i, candidate in ipairs (fields.list_places (survey)) do
    local switch = read_switch (survey, candidate)
    local codes = switch or ask_codes (survey, candidate)

    if codes then
      survey:claim (candidate.id)
      return candidate.id, codes, switch ~= nil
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

    if names.has_only (key, LIMIT_WORDS) and names.has (parent .. " " .. key, LIMITED)
      and fields.all (candidate.values, tonumber) then
      survey:claim (candidate.id)
      survey:say (_("The limit is in “%s”."):format (survey:name_place (candidate.id)))
      return candidate
    end
  end
end

---@param survey Survey
---@param moves table? the pb.value of the moves
---@return string? doubt
local function doubt_time (survey, moves)
  if moves == nil then
    return nil
  end
  for _i, candidate in ipairs (fields.list_places (survey)) do
    local is_time = names.has (candidate.id, set_of "time timer second duration")
    local switch = is_time and switches.find (survey, TIME.names, candidate.id) or nil

    for _j, source in ipairs (is_time and survey.levels or {}) do
      if (tonumber (tree.get (source, moves.at)) or 0) > 0
        and (tonumber (tree.get (source, candidate.id)) or 0) > 0
        and not is_off (switch, source) and not is_off (moves.switch, source) then
        return _("Some levels have moves too. A time limit takes their place.")
      end
    end
  end
end

---@param survey Survey
---@return boolean # whether every level has what is plainly a time limit
local function are_all_timed (survey)
  return not fields.all (fields.list_places (survey), function (place)
    return fields.match (place.id, TIME.names) < 2 or #place.values < #survey.all_levels
      or not fields.all (place.values, function (time) return (tonumber (time) or 0) > 0 end)
      or switches.find (survey, TIME.names, place.id)
  end)
end

---@param survey Survey
function limits.step (survey)
  local place, codes, is_switch = ask_kinds (survey)
  local shared = find_shared (survey, place)
  local moves, time

  if shared then
    moves = codes.moves and fields.add (survey, "moves", shared)
    time = codes.timeLimit and fields.add (survey, "timeLimit", shared)
  else
    local field = { "moves", names = MOVE_NAMES, is_limit = true,
      is_needed = place or not are_all_timed (survey) }
    moves = (codes.moves or not place) and values.ask (survey, field) or nil
    time = (codes.timeLimit or not place)
      and values.ask (survey, TIME, not place and doubt_time (survey, moves) or nil) or nil
  end

  if moves and time and (place or moves.none) then
    moves.unless = "timeLimit"
  end

  local played = {}
  for key, spec in pairs (place and { moves = moves, timeLimit = time } or {}) do
    spec.when = { [place] = codes[key][2] ~= nil and codes[key] or codes[key][1] }
    table.move (codes[key], 1, #codes[key], #played + 1, played)
  end
  if played[1] ~= nil and not (is_switch and moves and time) then
    survey:add_part ("not_played", { at = place, none = played[2] ~= nil and played or played[1] },
      "Any other kind of limit is not played.")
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
    local rank, stem = place.rank or key:find ("%a") and tonumber (key:match ("%d+")), ""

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

---A list such as [{ "score": 100 }, { "score": 200 }, { "score": 300 }] as its places.
---@param place Candidate
---@return Candidate[]
local function list_members (place)
  local members, first = {}, tree.get (place.values[1], "1")

  for key in pairs (host.is_object (first) and names.has (place.id, set_of "star") and first
    or {}) do
    for rank = 1, names.has_only (key, STAR_WORDS) and 3 or 0 do
      local id = tree.join (tree.join (place.id, rank), key)
      members[#members + 1] = { at = id, id = id, values = {}, rank = rank }
    end
  end
  return members
end

---@param survey Survey
function limits.ask_stars (survey)
  local places = fields.list_places (survey)
  local ranked = {}

  for _i, place in ipairs (places) do
    local members = list_members (place)
    table.move (members[1] and members or { place }, 1, math.max (#members, 1), #ranked + 1, ranked)
  end

  local candidates = group_ranks (survey, ranked)
  for _i, place in ipairs (places) do
    local list = fields.as_list (place)

    if list and fields.all (list.values, are_stars)
      and not fields.all (list.values, function (stars) return #stars < 2 end) then
      list.spec = list.spec or {}
      for _j, stars in ipairs (list.values) do
        list.spec.none = tonumber (stars[#stars]) == 0 and 0 or list.spec.none
      end
      candidates[#candidates + 1] = list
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

      if not names.has (name, set_of "star score threshold medal")
        or names.has (name, set_of "move time reward coin") then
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
