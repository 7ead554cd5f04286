-- The step that guesses a match-3 format's goals: a list, single numbers, a mode, or else
-- whatever the designer says wins.

local Items = require "playbench.goal-items"
local ask_kinds = require "guess.goal-kinds"
local find_lists = require "guess.goal-lists"
local host = require "host"
local make_list = require "playbench.goal-lists"
local names = require "guess.names"
local questions = require "guess.goal-questions"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"
local words = require "guess.goal-words"

local MAX_MODES = 12
local USUAL_SCORE = 1000
local UNITY_KEYS = set_of [[m_Name m_Script m_GameObject m_Enabled m_PrefabInstance m_PrefabAsset
  m_CorrespondingSourceObject]]
local KEY_ORDER = {
  "mode", "modes", "always", "at", "counts_at", "keyed", "text", "separator", "packed", "fixed",
  "kind", "count", "template", "kinds",
}

---@param survey Survey
---@return string[]
local function free_places (survey)
  local places = {}
  for _i, place in ipairs (survey.places) do
    local is_unitys = place:find ("^[%d.]*MonoBehaviour$") or UNITY_KEYS[place:match ("m_%a+")]
    places[#places + 1] = not is_unitys and not survey:is_claimed (place) and place or nil
  end
  return places
end

---@param survey Survey
---@param place string
---@return integer[]? counts those above 0; nil unless the place only has numbers or flags
local function counts_at (survey, place)
  local counts = {}
  for _i, source in ipairs (survey.all_levels) do
    local value = tree.get (source, place)
    if value and value ~= true and not tonumber (value) then
      return nil
    end
    local count = value == true and 1 or math.tointeger (tonumber (value or 0)) or 0
    counts[#counts + 1] = count > 0 and count or nil
  end
  return counts
end

---@param survey Survey
---@param spec GoalsSpec
---@return GoalsSpec spec with the list that the designer takes, if any
local function ask_list (survey, spec)
  local candidates, choices, by_value = find_lists (survey, free_places (survey)), {}, {}
  for i, candidate in ipairs (candidates) do
    choices[i] = { value = candidate.places[1], label = survey:name_places (candidate.places) }
    by_value[candidate.places[1]] = candidate
  end
  if #candidates == 0 then
    return spec
  end

  local best, second = candidates[1], candidates[2]
  choices[#choices + 1] = { value = "none", label = _("There is no list of goals") }
  local chosen = by_value[survey:ask {
    id = "goals",
    section = "goals",
    title = _("Where are the goals listed?"),
    choices = choices,
    guess = best.weight > 0 and best.places[1] or "none",
    is_open = best.weight == 1 or best.weight > 0 and (second or {}).weight == best.weight,
  }]
  for _i, place in ipairs (chosen and chosen.places or {}) do
    survey:claim (place)
  end
  return chosen and ask_kinds (survey, chosen) or spec
end

---@param spec GoalsSpec
---@param goal_type string
---@return boolean
local function has_type (spec, goal_type)
  for _i, rows in ipairs { spec.kinds or {}, spec.always or {} } do
    for _j, row in ipairs (rows) do
      if row.type == goal_type then
        return true
      end
    end
  end
  return false
end

---Finds the numbers, such as targetScore, that repeat the count of a listed goal in every level.
---@param survey Survey
---@param spec GoalsSpec
local function find_twins (survey, spec)
  local list = make_list (spec)
  local items = list and Items.new (list, spec)

  for _i, place in ipairs (free_places (survey)) do
    for _j, kind in ipairs (items and words.has (place, "goal") and spec.kinds or {}) do
      local is_twin = kind.type and not kind.twin and kind.type == words.meaning (place)
        and not words.has (place, "star") and (counts_at (survey, place) or {})[1]

      for _k, source in ipairs (is_twin and survey.all_levels or {}) do
        local is_read, count = pcall (Items.count_of, items, source, kind)
        is_twin = is_twin and is_read and count == tonumber (tree.get (source, place) or 0)
      end
      if is_twin then
        kind.twin = place
        survey:claim (place)
      end
    end
  end
end

---Asks about numbers whose names make them goals, such as targetScore or goal.red.
---@param survey Survey
---@param spec GoalsSpec
local function ask_numbers (survey, spec)
  for _i, place in ipairs (free_places (survey)) do
    local counts = words.has (place, "goal") and not words.has (place, "other")
      and not words.has (place, "star") and not words.has (place, "limit")
      and not words.has (place, "mode") and counts_at (survey, place)
    local key = place:match ("[^.]*$")
    local is_bare = #names.words (key) == 1 and words.has (key, "goal")
    local is_flag = type (survey:values (place)[1]) == "boolean"
    local is_large = counts and counts[1] and counts[1] >= 100

    if counts and counts[1] and (words.is_telling (place) or is_large)
      and not (words.meaning (place) == "score" and has_type (spec, "score")) then
      local row = questions.row (questions.ask (survey, {
        id = "goal:" .. place,
        name = survey:name_place (place),
        subtitle = questions.evidence (#counts, is_flag and {} or counts),
        color = select (2, words.color (place)),
        has_count = not is_flag,
        guess = not words.is_telling (place) and "score" or nil,
        is_open = not is_bare,
      }), place)
      if row.type or row.notPlayed then
        row.at, spec.always = place, spec.always or {}
        table.insert (spec.always, questions.ordered (row))
        survey:claim (place)
      end
    end
  end
end

---@param survey Survey
---@return Choice[] # the numbers that may be a score, likeliest first
local function score_choices (survey)
  local named, others, is_free = {}, {}, {}
  for _i, place in ipairs (free_places (survey)) do
    is_free[place] = true
  end
  others[1] = { value = "score", label = _("Reach a score of %d"):format (USUAL_SCORE) }
  for _i, place in ipairs (survey.places) do
    local is_named = words.has (place, "score") or words.has (place, "star")
      or words.has (place, "goal")
    local path = is_named and not counts_at (survey, place) and tree.join (place, 1) or place
    local counts = (is_named or is_free[place]) and counts_at (survey, path)

    if counts and counts[1] and counts[1] >= (is_named and 10 or 50) then
      local label = path == place and _("Reach the score in “%s”")
        or _("Reach the first score in “%s”")
      local choice = {
        value = "score:" .. path, label = label:format (survey:name_place (place)),
      }
      table.insert (is_named and named or others, choice)
    end
  end
  return table.move (others, 1, #others, #named + 1, named)
end

---@param survey Survey
---@param row GoalKind
---@param answer string "score", or "score:PATH"
---@return GoalKind row
local function set_score (survey, row, answer)
  row.type, row.tile, row.at = "score", nil, answer:match (":(.*)")
  row.count = not row.at and USUAL_SCORE or nil
  if row.at and not words.has (row.at, "star") and not row.at:find ("%.1$") then
    survey:claim (row.at)
  end
  return row
end

---@param list GoalList?
---@param source table
---@return boolean # whether the level's list asks for anything
local function lists_goal (list, source)
  local is_list, items = pcall (list and list.load or error, source)

  for _i, item in ipairs (is_list and items or {}) do
    local count = list and list.count and tree.get (item, list.count)
    if count == nil or tree.is_set (count) then
      return true
    end
  end
  return false
end

---@class FoundMode
---@field code string|number
---@field n_levels integer
---@field n_listed integer how many of them have goals in the list

---@param survey Survey
---@param spec GoalsSpec
---@param place string
---@return FoundMode[] # none unless the place has a few plain values that are not limits
local function find_modes (survey, spec, place)
  local modes, by_code, list = {}, {}, make_list (spec)
  for _i, source in ipairs (survey.all_levels) do
    local code = tree.get (source, place)
    if type (code) == "table" or type (code) == "boolean" or #modes > MAX_MODES then
      return {}
    elseif code ~= nil then
      if not by_code[code] then
        by_code[code] = { code = code, n_levels = 0, n_listed = 0 }
        modes[#modes + 1] = by_code[code]
      end
      by_code[code].n_levels = by_code[code].n_levels + 1
      by_code[code].n_listed = by_code[code].n_listed + (lists_goal (list, source) and 1 or 0)
    end
  end

  for _i, mode in ipairs (modes) do
    if not words.has (mode.code, "limit") then
      return modes
    end
  end
  return {}
end

---@param place string
---@return boolean # whether it is named like "mode", "levelType" or "winCondition"
local function is_mode_name (place)
  local keys = names.words (place)
  for _i, word in ipairs (keys) do
    if not (words.has (word, "mode") or words.has (word, "goal") or words.has (word, "level")) then
      return false
    end
  end
  return words.has (keys[#keys] or "", "mode") or words.has (keys[#keys] or "", "goal")
end

---@param survey Survey
---@param spec GoalsSpec
---@param place string
---@param mode FoundMode
---@return GoalKind
local function ask_mode (survey, spec, place, mode)
  local name = tonumber (mode.code) and ("%s %s"):format (survey:name_place (place), mode.code)
    or tostring (mode.code)
  local is_listed = mode.n_listed == mode.n_levels
  local answer = questions.ask (survey, {
    id = "mode:" .. mode.code,
    name = name,
    subtitle = questions.evidence (mode.n_levels, {}),
    has_count = false,
    can_score = true,
    more = spec.kinds and { { value = "list", label = _("The goals in the list") } },
    guess = is_listed and "list" or tonumber (mode.code) and "score" or nil,
    is_open = not is_listed,
  })

  local row = questions.row (answer, name, mode.code)
  if row.type == "score" and has_type ({ always = spec.always }, "score") then
    row.type = nil
  elseif row.type == "score" then
    row.at = ""
  end
  return row
end

---@param survey Survey
---@param spec GoalsSpec
local function ask_modes (survey, spec)
  for _i, place in ipairs (free_places (survey)) do
    local modes = not spec.mode and is_mode_name (place) and find_modes (survey, spec, place) or {}
    local is_needed = false
    for _j, mode in ipairs (modes) do
      is_needed = is_needed or mode.n_listed < mode.n_levels
    end

    if is_needed then
      local score
      spec.mode, spec.modes = place, {}
      survey:claim (place)
      for i, mode in ipairs (modes) do
        spec.modes[i] = ask_mode (survey, spec, place, mode)
        if spec.modes[i].at then
          local choices = score and {} or score_choices (survey)
          score = score or survey:ask {
            id = "goal:score", section = "goals", title = _("Which score wins?"),
            choices = choices, guess = choices[1].value,
            is_open = #choices ~= 2 or choices[1].value == "score",
          }
          set_score (survey, spec.modes[i], score)
        end
      end
    end
  end
end

---@param survey Survey
---@param spec GoalsSpec
local function ask_win (survey, spec)
  local choices, on_board, labels = score_choices (survey), {}, {}
  local guess = choices[1].value
  for _i, choice in ipairs (questions.board_choices ()) do
    if survey.facts.countings[choice.value] then
      on_board[#on_board + 1], labels[#labels + 1] = choice, choice.label
      choices[#choices + 1] = choice
    end
  end
  if on_board[2] then
    choices[#choices + 1] = { value = "board", label = table.concat (labels, " + ") }
  end
  if guess == "score" and on_board[1] then
    guess = choices[#choices].value
  end

  local answer = survey:ask {
    id = "win",
    section = "goals",
    title = _("What wins a level?"),
    subtitle = _("The files name no goals"),
    choices = choices,
    guess = guess,
    is_open = true,
  }
  spec.always = {}
  for _i, choice in ipairs (on_board) do
    if answer == choice.value or answer == "board" then
      table.insert (spec.always, { type = choice.value })
    end
  end
  spec.always[1] = spec.always[1] or questions.ordered (set_score (survey, {}, answer))
end

---@param survey Survey
return function (survey)
  survey.facts.goal_colors = {}

  local spec = ask_list (survey, {})
  find_twins (survey, spec)
  ask_numbers (survey, spec)
  ask_modes (survey, spec)
  if not (spec.kinds or spec.always or spec.mode) then
    ask_win (survey, spec)
  end

  local keys = {}
  for _i, key in ipairs (KEY_ORDER) do
    keys[#keys + 1] = spec[key] ~= nil and key or nil
  end
  survey:add_part ("goals", host.object (spec, keys))
end
