-- The settings that stand beside the levels in a file, such as one size for all. The steps of the
-- guess see them as members of each level.

local host = require "host"
local names = require "guess.names"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"

local HOLDERS = set_of [[setting config configuration default common global shared rule game
  option general base param]]
local SETTINGS = set_of [[width height row col column size move turn step life heart time timer
  color type kind grid board]]
local OF_DISPLAY = set_of "screen window canvas cell pixel px font anim animation level"
local OF_TOTAL = set_of "count total num number of level stage puzzle"

local settings = {}

---@param root any a file
---@param path string? the place of its levels
---@return table<string, string>? shared a level's key -> the place in the file
function settings.find (root, path)
  local shared, to_levels = host.object ({}), {}

  ---@param node any
  ---@param prefix string
  local function collect (node, prefix)
    for key, member in pairs (host.is_object (node) and node or {}) do
      local place = tree.join (prefix, key)

      if to_levels[place] and place ~= path or names.has_only (key, HOLDERS) then
        collect (member, place)
      elseif not to_levels[place] and names.has (key, SETTINGS)
        and not names.has (key, OF_DISPLAY) and not key:find ("%d") then
        local own = key:gsub ("^default_?(.)", string.lower):gsub ("^Default", "")
        shared[own] = shared[own] or place
      end
    end
  end

  local outer = ""
  for _i, key in ipairs (tree.split (path or "")) do
    outer = tree.join (outer, key)
    to_levels[outer] = true
  end
  collect (outer ~= "" and outer ~= "*" and root or nil, "")
  return next (shared) and shared or nil
end

---@param root any a file
---@param n_levels integer
---@return string? place where it says how many levels it has
function settings.find_total (root, n_levels)
  for key, member in pairs (host.is_object (root) and root or {}) do
    if tonumber (member) == n_levels and names.has_only (key, OF_TOTAL)
      and names.has (key, set_of "count total num") then
      return tree.join ("", key)
    end
  end
end

---Keeps the settings that a step has used, and gives the survey the levels as the files have them.
---@param survey Survey
function settings.settle (survey)
  local used, places = {}, {}

  if survey.format.shared == nil then
    return
  end
  for claim in next, survey.claims do
    local key = tree.split (claim)[1] or ""
    used[key] = survey.format.shared[key]
  end
  for _key, place in pairs (used) do
    places[#places + 1] = place
  end
  if places[1] then
    survey:say (_("These hold for each level that has none of its own: %s")
      :format (survey:name_places (places)))
  end
  survey.format.shared = next (used) and used or nil
  survey:set_levels (survey.facts.own_sources, survey.labels)
end

return settings
