-- The first and the last step of every guess: a level's number and name, and the places that no
-- step has claimed.

local add_templates = require "guess.templates"
local host = require "host"
local names = require "guess.names"
local set_of = require "playbench.word-set"
local settings = require "guess.settings"
local tree = require "playbench.tree"

local NUMBERED = "^%D*%d%d?%d?%d?%d?%d?$"
local NUMBER = set_of "level lvl stage puzzle map id number num no nr index idx"
local ID = set_of "id uid key slug"
local NAME = set_of "name title"
local OF_LEVEL = set_of [[level lvl stage puzzle map display id uid key slug name title meta
  metadata info data config mono behaviour header general]]
local DERIVED = set_of [[solution solve solved solver solvable hint answer optimal par checksum
  hash crc thumbnail walkthrough]]
-- With a word of each, a number says how well a level can be played: "bestMoves".
local BEST = set_of "best min minimum fewest least ideal perfect target goal required expected"
local MOVES = set_of "move tap click step turn"
local RESULTS = set_of "move tap click step turn time second score"
local MECHANICS = set_of [[portal teleport teleporter conveyor belt spawner spawn generator
  cannon dispenser wall ice frozen lock locked door gate bomb blocker obstacle gravity mechanic
  chain jelly tunnel bridge rope hole crate box stone rock chocolate slime honey ingredient special
  timer time limit move life heart enemy boss trap mirror rotator switch garbage modifier rule
  layer overlay mask shape weight probability chance speed fog hidden queue refill barrier goal
  objective collect win row]]
local HARMLESS = set_of [[sprite image icon prefab sound music audio theme skin tutorial reward
  booster camera name text description label background bg animation anim effect fx created updated
  modified version author editor bonus coin price cost unlock seed estimated expected best min
  low warning star stat]]
-- What Unity and Tiled write into every file.
local BOOKKEEPING = set_of [[m_ObjectHideFlags m_CorrespondingSourceObject m_PrefabInstance
  m_PrefabAsset m_PrefabParentObject m_PrefabInternal m_GameObject m_Enabled m_EditorHideFlags
  m_Script m_EditorClassIdentifier serializedVersion fileID guid instanceID]]
local OF_TILED = set_of [[compressionlevel infinite nextlayerid nextobjectid renderorder
  tiledversion tileheight tilewidth tilesets type version]]
local POSITION = set_of "x y row col column pos position cell index"

local rest = {}

---@param survey Survey
---@param place string
---@param pattern string
---@return boolean # whether every level has a value of its own there, which matches
local function is_unique (survey, place, pattern)
  local values, seen = survey:values (place), {}

  for _i, value in ipairs (values) do
    if seen[value] or not (math.type (value) == "integer" or type (value) == "string")
      or not tostring (value):find (pattern) then
      return false
    end
    seen[value] = true
  end
  return #values == #survey.all_levels
end

---@param survey Survey
---@param place string
---@return boolean # whether every level has its file's numbered name there, as Unity's do
local function is_file_name (survey, place)
  for i, value in ipairs (survey:values (place)) do
    if value ~= survey:name_level (i):match ("([^/]*)%.%w+$") then
      return false
    end
  end
  return is_unique (survey, place, NUMBERED)
end

---@param survey Survey
---@param place string
---@return boolean # whether each level has the number after that of the one before it
local function counts_levels (survey, place)
  local values = survey:values (place)

  for i, value in ipairs (values) do
    if math.type (value) ~= "integer" or value ~= values[1] + i - 1 then
      return false
    end
  end
  return #values == #survey.all_levels and #values >= ((values[1] or 0) <= 1 and 2 or 4)
end

---@param survey Survey
local function find_labels (survey)
  local numbers, found = {}, {}

  for _i, place in ipairs (survey:list_free ()) do
    local key, parent = names.last (place)
    local label = names.has_only (key, OF_LEVEL)
      and (names.has (key, NAME) and type (survey:values (place)[1]) == "string" and "name"
        or names.has (key, ID) and is_unique (survey, place, ".") and "id")

    if (parent == "" or names.has_only (parent, OF_LEVEL)) and not key:find ("^numbers%d*$") then
      if names.has_only (key, NUMBER) and is_unique (survey, place, NUMBERED) then
        numbers[#numbers + 1], found.number = place, true
        survey:claim (place)
      elseif label and not found[label] then
        found[label] = true
        numbers[#numbers + 1] = is_file_name (survey, place) and place or nil
        survey:add_part ("value", { label, at = place })
        survey:claim (place)
      end
    end
  end
  survey.facts.numbers, survey.facts.has_number = numbers, found.number
end

---Whether a value is a grid, or has things with places on the board.
---@param value any
---@return boolean
local function is_on_board (value)
  local first = type (value) == "table" and value[1]

  for key in next, host.is_object (first) and first or {} do
    if names.has_only (key, POSITION) then
      return true
    end
  end
  return host.is_list (first) or (first and tonumber (first) and #value >= 9 or false)
    or (type (first) == "string" and (first:find ("^%d+,%s*%d+$") ~= nil
      or #value >= 3 and #first >= 3 and type (value[2]) == "string" and #value[2] == #first))
end

---@param survey Survey
---@param place string
---@return boolean is_played false if the designer says that it changes play
local function ask_mechanic (survey, place)
  local n_set, is_placed = 0, false

  for _i, value in ipairs (survey:values (place)) do
    if tree.is_set (value) and value ~= -1 then
      n_set, is_placed = n_set + 1, is_placed or is_on_board (value)
    end
  end
  -- Beside the cells of a shape, a word or a number only names it.
  local is_label = survey.facts.has_mask and names.has (place, set_of "mask shape")
    and not is_placed
  if is_label or names.has (place, HARMLESS) or not (is_placed or names.has (place, MECHANICS)) then
    return true
  end

  -- A mechanic that no example uses is no question, and yet a later level may use it.
  return n_set > 0 and survey:ask {
    id = "other:" .. place, section = "rules",
    title = _("Does “%s” change play?"):format (survey:name_place (place)),
    subtitle = ngettext ("%d level sets it, and Playbench does not play it",
      "%d levels set it, and Playbench does not play it", n_set):format (n_set),
    choices = { { value = "play", label = _("Yes, mark those levels as not played") },
      { value = "keep", label = _("No, it does not matter") } },
    is_open = true,
  } == "keep"
end

---The free places, with an object that is named like a mechanic standing for all its members.
---@param survey Survey
---@return string[]
local function list_unclaimed (survey)
  local places = {}

  for _i, place in ipairs (survey:list_free ()) do
    local outer = place:match ("^(.*[^\\])%.") or ""
    local is_whole = names.has (names.last (outer), MECHANICS)
      and not names.has (names.last (outer), set_of "rule mechanic modifier")

    for claim in next, is_whole and survey.claims or {} do
      is_whole = is_whole and claim:sub (1, #outer + 1) ~= outer .. "."
    end
    place = is_whole and outer or place
    places[#places + 1] = place ~= places[#places] and place or nil
  end
  return places
end

---@param survey Survey
---@param place string
---@return string? list that of the arrows, if the place has a move for each in levels that differ
local function find_counted (survey, place)
  local values = survey:values (place)

  for _i, part in ipairs (names.has (place, MOVES) and survey.parts or {}) do
    local is_twin, differs = part.name == "arrows" and type (part.spec.at) == "string", false

    for i, source in ipairs (is_twin and survey.all_levels or {}) do
      local list = tree.get (source, part.spec.at)
      is_twin = is_twin and host.is_list (list) and #list == values[i]
      differs = differs or values[i] ~= values[1]
    end
    if is_twin and differs then
      return part.spec.at
    end
  end
end

---Keeps a place that follows from the level true if the examples show how, and else lists it.
---@param survey Survey
---@param place string
local function add_derived (survey, place)
  local list = find_counted (survey, place)

  if list then
    survey:add_count (place, list)
  else
    survey.format.derived = survey.format.derived or {}
    table.insert (survey.format.derived, place)
  end
end

---@param survey Survey
---@return table<string, boolean> blank the places that a new level leaves unset
local function sort_unclaimed (survey)
  local kept, blank = {}, {}

  for _i, place in ipairs (list_unclaimed (survey)) do
    if names.has (place, DERIVED) and not (names.has (place, set_of "hint")
      and type (survey:values (place)[1]) ~= "table") then
      add_derived (survey, place)
      blank[place] = true
    elseif not ask_mechanic (survey, place) then
      local none
      for _j, value in ipairs (survey:values (place)) do
        none = none or (value == -1 and -1 or nil)
      end
      survey:add_part ("not_played", { at = place, none = none })
      blank[place] = true
    elseif names.has (place, BEST) and names.has (place, RESULTS)
      and tonumber (survey:values (place)[1]) then
      add_derived (survey, place)
    elseif not survey.facts.has_number and counts_levels (survey, place) then
      table.insert (survey.facts.numbers, place)
      survey.facts.has_number = true
      survey:claim (place)
    else
      kept[#kept + 1] = place
    end
  end
  if kept[1] then
    survey:say (_("These are kept as they are, and taken to have no effect on play: %s")
      :format (survey:name_places (kept)))
  end
  return blank
end

---Keeps the game's steps from the places that are no part of play.
---@param survey Survey
function rest.first_step (survey)
  survey.facts.bookkeeping = {}
  for _i, place in ipairs (survey.places) do
    local keys = tree.split (place)
    local is_reference = tree.get (survey:values (place)[1], "fileID") ~= nil

    if (BOOKKEEPING[keys[#keys]] or is_reference or OF_TILED[place] and survey.levels[1].tilesets)
      and not survey:is_claimed (place) then
      survey.facts.bookkeeping[place] = true
      survey:claim (place)
    end
  end
  find_labels (survey)
end

---@param survey Survey
function rest.last_step (survey)
  settings.settle (survey)
  add_templates (survey, sort_unclaimed (survey))

  local numbers = survey.facts.numbers
  survey.format.number = numbers[2] and numbers or numbers[1]
end

return rest
