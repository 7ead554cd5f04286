-- The settings that stand beside the levels in a file, such as one size for all. The steps of the
-- guess see them as members of each level.

local host = require "host"
local names = require "guess.names"
local tree = require "playbench.tree"

local HOLDERS = names.set [[setting config configuration default common global shared rule game
  option general base param]]
local SETTINGS = names.set [[width height row col column size move turn step life heart time timer
  color type kind grid board]]
local OF_DISPLAY = names.set "screen window canvas cell pixel px font anim animation level"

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
        shared[key] = shared[key] or place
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

---Keeps the settings that a step has used, and gives the survey the levels as the files have them.
---@param survey Survey
function settings.settle (survey)
  local used = {}

  if survey.format.shared == nil then
    return
  end
  for claim in next, survey.claims do
    local key = tree.split (claim)[1] or ""
    used[key] = survey.format.shared[key]
  end
  for _key, place in pairs (used) do
    survey:say (_("“%s” holds for each level that has none of its own."):format (place))
  end
  survey.format.shared = next (used) and used or nil
  survey:set_levels (survey.facts.own_sources, survey.labels)
end

return settings
