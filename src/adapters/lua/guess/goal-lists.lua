-- Finds the places that could be a list of goals, by their structure and then by their names.

local host = require "host"
local look = require "guess.goal-values"
local names = require "guess.names"
local tree = require "playbench.tree"
local words = require "guess.goal-words"

---@class GoalCandidate
---@field places string[] all that it takes
---@field spec GoalsSpec without its kinds
---@field fields string[]? for objects: the paths that tell their kinds
---@field counts string[]? for objects: the paths of counts, the usual one first
---@field is_telling boolean? whether its kinds are words for colours or goals
---@field weight integer? above 1 if it is surely the goals

---@param survey Survey
---@param place string
---@return any[] values of the levels that have one
local function values_at (survey, place)
  local values = {}
  for _i, source in ipairs (survey.levels) do
    values[#values + 1] = tree.get (source, place)
  end
  return values
end

---@param place string
---@return string key, string parent
local function split_place (place)
  local keys = tree.split (place)
  local key = keys[#keys] or ""
  return key, place:sub (1, -#tree.join ("", key) - 1)
end

---@param texts string[]
---@return string? form such as "{count};{kind}", if most of them have it
---@return string[]? kinds
local function find_form (texts)
  local shapes = {
    { "^(%d+)([^%w]+)(%w[%w_ ]*)$", "{count}%s{kind}", 3 },
    { "^([%w_ ]-%w)([^%w]+x?)(%d+)$", "{kind}%s{count}", 1 },
    { "^(%d+)(x?)(%a[%a_]*)$", "{count}%s{kind}", 3 },
    { "^(%a[%a_]*)(x?)(%d+)$", "{kind}%s{count}", 1 },
  }
  for _i, shape in ipairs (shapes) do
    local kinds, counts, between, n_plain = {}, {}, nil, 0
    for _j, text in ipairs (texts) do
      local parts = { text:match ("^%s*(.-)%s*$"):match (shape[1]) }
      between = between or parts[2]
      if parts[2] and parts[2] == between then
        kinds[#kinds + 1], counts[#counts + 1] = parts[shape[3]], parts[4 - shape[3]]
      elseif not text:find ("%d") then
        n_plain = n_plain + 1
      end
    end
    -- Of two numbers, the greater is the count.
    if #kinds > 0 and #kinds + n_plain == #texts and look.mean (kinds) <= look.mean (counts) then
      return shape[2]:format (between), kinds
    end
  end
end

---@param place string
---@param values any[]
---@return GoalCandidate?
local function as_strings (place, values)
  local texts = look.members_of (values)
  if not look.all (texts, function (text) return type (text) == "string" end) then
    return nil
  end

  local is_list = not look.all (values, look.is_plain)
  local form, kinds = find_form (texts)
  local spec = { at = is_list and place or { place }, text = form }
  for separator in (is_list and "" or "|;,/ "):gmatch (".") do
    local pieces = {}
    for piece in table.concat (texts, separator):gmatch ("[^" .. separator .. "]+") do
      pieces[#pieces + 1] = piece
    end
    if not form and #pieces > #texts and #pieces <= #texts * look.MAX_GOALS then
      form, kinds = find_form (pieces)
      spec = { at = place, separator = separator, text = form }
    end
  end

  if not form and is_list and not words.has (place, "color") then
    spec = { at = place, text = "{kind}" }
    return words.has (place, "goal") and { places = { place }, spec = spec } or nil
  end
  return form and { places = { place }, spec = spec, is_telling = look.are_telling (kinds or {}) }
end

---@param place string
---@param values any[]
---@return GoalCandidate?
local function as_objects (place, values)
  local items, columns = look.members_of (values), {}
  if not look.all (items, function (item) return type (item) == "table" end) then
    return nil
  end
  for _i, item in ipairs (items) do
    if #item > 3 then
      return nil
    end
    look.add_columns (item, "", columns)
  end

  local counts = look.find_counts (columns, items)
  local fields, is_telling = look.find_fields (columns, counts), false
  for _i, path in ipairs (columns) do
    -- In "items.red", the key is a kind, so this is no single goal.
    if words.has (path, "position") or words.color (path:match ("%.(.*)") or "") then
      return nil
    end
  end
  for _i, path in ipairs (fields) do
    is_telling = is_telling or look.are_telling (columns[path])
  end

  -- One object is a goal only if it has a field for the kind, or else its keys are the kinds.
  local is_single = look.all (values, host.is_object)
  local has_kind = fields[1] and (words.has (fields[1], "kind") or is_telling)
    and not words.has (fields[1], "amount")
  if not fields[1] or is_single and not (has_kind and counts[1]) then
    return nil
  elseif is_single and not words.has (table.concat (fields, " "), "mode")
    and words.has (table.concat (columns, " "), "score") then
    -- A score beside a colour is a goal of its own.
    return nil
  end
  return {
    places = { place },
    spec = { at = is_single and { place } or place, count = counts[1] },
    fields = fields,
    counts = counts,
    is_telling = is_telling and counts[1] ~= nil,
  }
end

---@param place string
---@param values any[]
---@return GoalCandidate?
local function as_keyed (place, values)
  local keys, members, has_zero = {}, {}, false
  for _i, object in ipairs (look.all (values, host.is_object) and values or {}) do
    for key, member in pairs (object) do
      if words.has (key, "limit") or words.has (key, "star")
        or words.has (key, "amount") and not words.is_telling (key) then
        return nil
      end
      keys[#keys + 1], members[#members + 1] = key, member
      has_zero = has_zero or member == 0 or member == false
    end
  end

  local spec = { at = place, keyed = true, fixed = has_zero or nil }
  if look.all (members, host.is_object) then
    local columns = {}
    for _i, member in ipairs (members) do
      look.add_columns (member, "", columns)
    end
    spec.count = look.find_counts (columns, members)[1]
  end
  local function is_wanted (value)
    return look.is_count (value) or type (value) == "boolean"
  end
  if spec.count or look.all (members, is_wanted) then
    return { places = { place }, spec = spec, is_telling = look.are_telling (keys) }
  end
end

---@param value any
---@return boolean
local function is_packed (value)
  return type (value) == "string" and #value % 8 == 0 and not value:find ("%X")
end

---@param survey Survey
---@param place string
---@param other string
---@return boolean # whether each level has as many kinds at one as counts at the other
local function are_parallel (survey, place, other)
  local function length (value)
    return host.is_list (value) and #value or is_packed (value) and #value // 8 or value and 1 or 0
  end
  return look.all (survey.levels, function (source)
    local n_kinds, n_counts = length (tree.get (source, place)), length (tree.get (source, other))
    return n_kinds == n_counts or n_kinds > 0 and n_kinds < n_counts
      and not tree.is_set (tree.get (source, tree.join (other, n_kinds + 1)))
  end)
end

---Kinds with their counts beside them: two lists, or values such as goal1Type and goal1Count.
---@param survey Survey
---@param place string that of the kinds
---@param values any[]
---@param places string[]
---@return GoalCandidate?
local function as_parallel (survey, place, values, places)
  local key, parent = split_place (place)
  local kinds = look.members_of (values)
  if not look.all (kinds, look.is_plain) or words.has (key, "amount") or words.is_telling (key)
    or not (words.has (key, "kind") or words.has (key, "goal")) then
    return nil
  end

  local best, best_weight = nil, 0
  for _i, other in ipairs (places) do
    local other_key, other_parent = split_place (other)
    if other ~= place and other_parent == parent and other_key:match ("%d+") == key:match ("%d+")
      and words.has (other_key, "count") and not words.has (other_key, "score")
      and (words.has (other, "goal") or names.words (other_key)[1] == names.words (key)[1]
        or #names.words (other_key) == 1) then
      local counts = look.members_of (values_at (survey, other))
      local weight = look.all (counts, is_packed) and 1 or look.count_weight (other_key, counts)
      if weight > best_weight and are_parallel (survey, place, other) then
        best, best_weight = other, weight
      end
    end
  end
  if not best then
    return nil
  end

  local spec = { at = place, counts_at = best, packed = look.all (kinds, is_packed) or nil }
  if not spec.packed and look.all (values, look.is_plain) then
    spec = { at = { place }, counts_at = { best } }
  end
  return { places = { place, best }, spec = spec, is_telling = look.are_telling (kinds) }
end

---@param place string
---@param values any[]
---@return GoalCandidate?
local function as_indexed (place, values)
  local packed = look.all (values, is_packed) or nil
  if words.has (place, "goal") and not words.has (place, "score") and not words.has (place, "star")
    and (packed or look.all (values, host.is_list)
      and look.all (look.members_of (values), look.is_count)) then
    return { places = { place }, spec = { counts_at = place, packed = packed } }
  end
end

---Makes one candidate of goal1, goal2 and so on.
---@param candidates GoalCandidate[]
---@param candidate GoalCandidate
---@return boolean is_joined
local function join_numbered (candidates, candidate)
  local spec, stem = candidate.spec, candidate.places[1]:gsub ("%d+", "")
  for _i, first in ipairs (type (spec.at) == "table" and candidates or {}) do
    if type (first.spec.at) == "table" and first.places[1]:gsub ("%d+", "") == stem
      and (first.spec.counts_at == nil) == (spec.counts_at == nil) then
      table.insert (first.spec.at --[[@as table]], spec.at[1])
      if spec.counts_at then
        table.insert (first.spec.counts_at --[[@as table]], spec.counts_at[1])
      end
      table.move (candidate.places, 1, #candidate.places, #first.places + 1, first.places)
      return true
    end
  end
  return false
end

---@param survey Survey
---@param places string[] those that no step has claimed
---@return GoalCandidate[] # the likeliest first
return function (survey, places)
  local candidates, is_item = {}, {}
  for _i, place in ipairs (places) do
    local values = values_at (survey, place)
    local candidate = not is_item[select (2, split_place (place))]
      and (as_parallel (survey, place, values, places) or as_strings (place, values)
        or as_objects (place, values) or as_keyed (place, values) or as_indexed (place, values))

    is_item[place .. "."] = candidate and candidate.fields and words.has (place, "goal")
    if candidate and not join_numbered (candidates, candidate) then
      local keys = table.concat (candidate.places, " ")
      local is_vague = not candidate.spec.at or candidate.spec.text == "{kind}"
      local weight = words.has (keys, "goal") and (is_vague and 2 or 3) or 0
      weight = weight + (candidate.is_telling and 1 or 0)
      candidate.weight = words.has (keys, "other") and 0 or weight
      local at = #candidates + 1
      while at > 1 and candidates[at - 1].weight < candidate.weight do
        at = at - 1
      end
      table.insert (candidates, at, candidate)
    end
  end
  return candidates
end
