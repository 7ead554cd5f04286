-- Where the levels of a file are: in a list, in an object keyed by level, or in several of these
-- ("worlds.*.levels"). Takes them out, and puts them back with the rest of the file kept.

local host = require "host"
local tree = require "playbench.tree"

local container = {}

---@class Entry
---@field source table a level as the file has it
---@field key string? its key, in an object keyed by level
---@field group integer? which of the file's lists or objects it is in

---The places of the lists or objects that hold levels.
---@param root any
---@param path string
---@return string[]
local function find_groups (root, path)
  local outer, inner = ("." .. path .. "."):match ("^(.-)%.%*%.(.*)$")
  if outer == nil then
    return { path }
  end

  local places = {}
  local parents = tree.get (root, outer:sub (2))
  for key in pairs (type (parents) == "table" and parents or {}) do
    local place = tree.join (outer:sub (2), key) .. ("." .. inner):sub (1, -2)
    if type (tree.get (root, place)) == "table" then
      places[#places + 1] = place
    end
  end
  return places
end

---The number in a key or an id, and what stands around it.
---@param key any
---@return integer? number
---@return string before
---@return string digits
---@return string after
local function split_number (key)
  local before, digits, after = tostring (key):match ("^(%D*)(%d+)(%D*)$")

  return digits and math.tointeger (tonumber (digits)), before, digits, after
end

---A level's key or id with another number: "level_007" and 12 give "level_012".
---@param model any
---@param number integer
---@return string|integer
function container.renumber (model, number)
  local old, before, digits, after = split_number (model)

  if type (model) ~= "string" then
    return number
  elseif old == nil then
    return tostring (number)
  end
  local zeros = digits:find ("^0.") and ("0"):rep (#digits - #tostring (number)) or ""
  return before .. zeros .. number .. after
end

---Whether two objects have most of their keys in common.
---@param a table
---@param b table
---@return boolean
local function are_alike (a, b)
  local balance = 0

  for key in next, a do
    balance = balance + (b[key] ~= nil and 1 or -1)
  end
  return host.is_object (a) and balance > 0 and #host.keys (a) * 2 > #host.keys (b)
end

---The levels of a file, or nil if it has no such place. A null is no level. In an object, nor is
---what is not a table, or has no number in its key and is unlike a member that has.
---@param root any
---@param path string
---@return Entry[]?
function container.entries (root, path)
  local entries
  for group, place in ipairs (find_groups (root, path)) do
    local levels = tree.get (root, place)

    if host.is_object (levels) then
      local keys, model = host.keys (levels), nil
      for _i, key in ipairs (keys) do
        model = model or key:find ("%d") and type (levels[key]) == "table" and levels[key]
      end
      entries = entries or {}
      for _i, key in ipairs (keys) do
        if type (levels[key]) == "table"
          and (not model or key:find ("%d") or are_alike (levels[key], model)) then
          entries[#entries + 1] = { source = levels[key], key = key, group = group }
        end
      end
    elseif type (levels) == "table" then
      entries = entries or {}
      for i = 1, #levels do
        entries[#entries + 1] = levels[i] ~= host.null and { source = levels[i], group = group }
          or nil
      end
    end
  end
  return entries
end

---A level with the settings that stand beside the levels in its file, where it lacks its own.
---@param source any
---@param root any
---@param shared table<string, string>? a level's key -> the place in the file
---@return any
function container.inherit (source, root, shared)
  if shared == nil or not host.is_object (source) then
    return source
  end

  local whole = {}
  for key, member in next, source do
    whole[key] = member
  end
  for key, place in next, shared do
    if whole[key] == nil then
      whole[key] = host.copy (tree.get (root, place))
    end
  end
  return host.object (whole, host.keys (source))
end

---Takes the file's settings out of a level again. An edited one stays only if some level of the
---file has its own, since otherwise the game may never look for it there.
---@param entry Entry
---@param own table? the level's source before it inherited
---@param root any
---@param shared table<string, string>?
---@param old Entry[]
function container.disinherit (entry, own, root, shared, old)
  for key, place in next, shared or {} do
    local setting, is_allowed = tree.get (root, place), false

    for _i, other in ipairs (host.equal (entry.source[key], setting) and {} or old) do
      is_allowed = is_allowed or other.source[key] ~= nil
    end
    if setting ~= nil and not is_allowed and (own == nil or own[key] == nil) then
      entry.source[key] = nil
    end
  end
end

---Gives the values that are missing, or repeat more often than in the file, the next numbers.
---@param values any[] each level's key or number; false for a new level
---@param old any[] those that the file has
---@param model any how a number is written if the file has none
---@return any[]
function container.number (values, old, model)
  local highest, allowed, numbered = 0, {}, {}

  for _i, value in ipairs (old) do
    allowed[value] = (allowed[value] or 0) + 1
  end
  for _i, list in ipairs { old, values } do
    for _j, value in ipairs (list) do
      local number = value and split_number (value)
      if number and number >= highest then
        highest, model = number, value
      end
    end
  end
  for i, value in ipairs (values) do
    if value and (allowed[value] or 1) > 0 then
      allowed[value], numbered[i] = (allowed[value] or 1) - 1, value
    else
      highest = highest + 1
      numbered[i] = container.renumber (model, highest)
    end
  end
  return numbered
end

---Whether numbered keys or numbers never fall.
---@param values any[]
---@return boolean
function container.is_ascending (values)
  for i = 2, #values do
    if (split_number (values[i]) or 0) < (split_number (values[i - 1]) or 0) then
      return false
    end
  end
  return true
end

---Finds each level's entry in the file by its source, before anything is written into that.
---@param levels Level[]
---@param old Entry[]
---@return table<integer, Entry>
function container.match (levels, old)
  local matches, taken, last = {}, {}, 0

  for i, level in ipairs (levels) do
    -- It is most likely beside the level before it, on either side.
    for step = 1, level.source and #old or 0 do
      local at = (last - 1 + (step % 2 == 1 and (step + 1) // 2 or 1 - step // 2)) % #old + 1
      if not taken[at] and host.equal (old[at].source, level.source) then
        matches[i], taken[at], last = old[at], true, at
        break
      end
    end
  end
  return matches
end

---An object's members that are no levels stay at their positions.
---@param levels any the object as it was
---@param entries Entry[]
---@return table
local function fill_object (levels, entries)
  local object, keys, was_level = {}, {}, {}

  for i, entry in ipairs (entries) do
    object[entry.key], keys[i] = entry.source, entry.key
  end
  if host.is_object (levels) then
    for _i, entry in ipairs (container.entries (levels, "") or {}) do
      was_level[entry.key] = true
    end
    for i, key in ipairs (host.keys (levels)) do
      if not was_level[key] then
        object[key] = levels[key]
        table.insert (keys, math.min (i, #keys + 1), key)
      end
    end
  end
  return host.object (object, keys)
end

---Puts levels in the place of those that a file has.
---@param root table
---@param path string
---@param entries Entry[]
---@return table root
function container.fill (root, path, entries)
  local places = find_groups (root, path)

  places[1] = places[1] or path:gsub ("%*", "1")
  for group, place in ipairs (places) do
    local old = tree.get (root, place)
    local members, levels = {}, host.list ({})

    for _i, entry in ipairs (entries) do
      if entry.group == group then
        members[#members + 1], levels[#levels + 1] = entry, entry.source
      end
    end
    if entries[1] and entries[1].key then
      levels = fill_object (old, members)
    end
    for i = 1, host.is_list (old) and #old or 0 do
      if old[i] == host.null then
        table.insert (levels, math.min (i, #levels + 1), host.null)
      end
    end
    if place == "" then
      return levels
    end
    tree.set (root, place, levels)
  end
  return root
end

return container
