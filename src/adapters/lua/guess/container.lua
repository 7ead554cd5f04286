-- Guesses where the levels are in the example files, and which files hold none.

local container = require "playbench.container"
local host = require "host"
local likeness = require "guess.likeness"
local names = require "guess.names"
local set_of = require "playbench.word-set"
local settings = require "guess.settings"
local text = require "playbench.text"
local tree = require "playbench.tree"

local MAX_DEPTH = 4
local MAX_MEMBERS = 60
local MAX_PROBED_FILES = 12
local N_PROBED_LEVELS = 5
local ONE_LEVEL = "one"

local LEVELS = set_of "level stage puzzle mission challenge round board map"
local GROUPS = set_of "world chapter pack episode zone area season group set category"
local PARTS = set_of [[layer tileset arrow path snake line cell tile row column block piece goal
  objective target point segment grid wave spawner obstacle]]

---@class Holder a list or an object that may hold levels
---@field path string
---@field weight number
---@field is_sure boolean

---@param entries Entry[]
---@return number
local function mean_likeness (entries)
  local n, sum = math.min (#entries, N_PROBED_LEVELS), 0

  for i = 1, n do
    local source = entries[1 + (i - 1) * #entries // n].source
    if type (source) ~= "table" then
      return 0
    end
    sum = sum + likeness (source)
  end
  return n > 0 and sum / n or 0
end

---Whether an object's members are alike, as levels are, and not the different parts of one.
---@param entries Entry[]
---@param is_named boolean
---@return boolean
local function are_keyed_levels (entries, is_named)
  for _i, entry in ipairs (entries) do
    local words = names.words (entry.key)
    local is_number = entry.key:find ("%d")
      and (words[1] == nil or #words[1] <= 3 or LEVELS[words[1]] or GROUPS[words[1]])

    if not (is_number or #entries > 1 and not names.has (entry.key, PARTS)
      and likeness (entry.source) >= (is_named and 2 or 4)) then
      return false
    end
  end
  return true
end

---Whether lists of plain values are the rows of one grid, rather than a flat grid each.
---@param entries Entry[]
---@return boolean
local function are_rows (entries)
  for _i, entry in ipairs (entries) do
    local row = entry.source
    if not host.is_list (row) or #row ~= #entries[1].source or #row > MAX_MEMBERS
      or type (row[1]) == "table" or type (row[1]) == "string" and row[1]:find ("[%s,.#?]..") then
      return false
    end
  end
  return true
end

---@param root table
---@param path string
---@param node table what is at the path; the first such, if the path has a "*"
---@return Holder?
local function judge (root, path, node)
  local entries = container.entries (root, path) or {}
  local words = names.words ((names.last (path)))
  local is_named = names.has (names.last (path), LEVELS) and not PARTS[words[#words]]

  if entries[1] == nil or (PARTS[words[#words] or ""] and words[#words] ~= "grid")
    or (entries[1].key and not are_keyed_levels (entries, is_named)) then
    return nil
  end

  local inside, outside = mean_likeness (entries), likeness (root, node)
  if not is_named and path ~= ""
    and outside >= (host.is_list (entries[1].source) and 2 or inside + 1)
    or are_rows (entries) and not (is_named and path:find ("[sS]$")) then
    return nil
  elseif inside >= 2 or (inside >= 1 and is_named and outside < 2) then
    return {
      path = path,
      weight = inside + (is_named and 2 or 0) + math.min (#entries, 50) / 100,
      is_sure = path == "" or outside < 2 or is_named and (inside >= outside or #entries > 2),
    }
  end
end

---Whether an object is several lists of levels, such as `easy` and `hard`.
---@param node table
---@return boolean
local function are_groups (node)
  local n = 0

  for key, member in next, host.is_object (node) and node or {} do
    if type (member) == "table" then
      if not host.is_object (member[1]) or likeness (member[1]) < 3 or names.has (key, PARTS) then
        return false
      end
      n = n + 1
    end
  end
  return n >= 2
end

---@param root table
---@param path string
---@param node table
---@param depth integer
---@param found Holder[]
local function search (root, path, node, depth, found)
  local holder, n_found = judge (root, path, node), #found
  local first = (container.entries (node, "") or {})[1]

  -- Levels in worlds, or in one of the objects of a Unity file.
  if first and host.is_object (first.source) and not path:find ("*", 1, true)
    and (first.key == nil or first.key:find ("%d") or names.has (names.last (path), GROUPS)) then
    for _i, key in ipairs (host.keys (first.source)) do
      local inner = first.source[key]
      if type (inner) == "table" and names.has_only (key, LEVELS) and key:find ("[sS]$") then
        found[#found + 1] = judge (root, tree.join (tree.join (path, "*"), key), inner)
      end
    end
  end
  if #found == n_found and not holder and are_groups (node) then
    holder = judge (root, tree.join (path, "*"), node)
  end
  found[#found + 1] = #found == n_found and holder or nil
  if #found > n_found or depth >= MAX_DEPTH then
    return
  end

  local n = 0
  for key, member in pairs ((depth == 0 or host.is_object (node)) and node or {}) do
    n = n + 1
    if type (member) == "table" and n <= MAX_MEMBERS and key ~= "" then
      search (root, tree.join (path, key), member, depth + 1, found)
    end
  end
end

---Bare grids of one size may be levels, or the layers of one.
---@param file File
---@return Holder[]
local function search_text (file)
  local chunks = text.split (file.text)
  local first, is_sure = text.parse (chunks[1]), #chunks > 4

  for i = 2, math.min (#chunks, 4) do
    local other = text.parse (chunks[i])
    is_sure = is_sure or #host.keys (other) > 2 or first.lines == nil or other.lines == nil
      or #other.lines ~= #first.lines or #other.lines[1] ~= #first.lines[1]
  end
  return { chunks[2] and { path = "", weight = 4, is_sure = is_sure } or nil }
end

---@param files File[]
---@return Holder[] # the likeliest first
local function find_holders (files)
  local holders, by_path, n = {}, {}, math.min (#files, MAX_PROBED_FILES)

  for i = 1, n do
    local file = files[1 + (i - 1) * #files // n]
    local found = file.json == nil and search_text (file) or {}

    if type (file.json) == "table" then
      search (file.json, "", file.json, 0, found)
    end
    for _i, holder in ipairs (found) do
      local known = by_path[holder.path]
      if known then
        known.weight, known.is_sure = known.weight + holder.weight, known.is_sure or holder.is_sure
      else
        by_path[holder.path], holders[#holders + 1] = holder, holder
      end
    end
  end
  table.sort (holders, function (a, b)
    return a.weight > b.weight or (a.weight == b.weight and a.path < b.path)
  end)
  return holders
end

---@param file File
---@param path string? nil for one level a file
---@return Entry[]
local function list_entries (file, path)
  local entries = {}

  if file.json == nil then
    for i, chunk in ipairs (path and text.split (file.text) or { file.text }) do
      entries[i] = { source = text.parse (chunk) }
    end
    return entries
  end
  for _i, entry in ipairs (path and (container.entries (file.json, path) or {})
    or { { source = file.json } }) do
    entries[#entries + 1] = type (entry.source) == "table" and entry or nil
  end
  return entries
end

---@param survey Survey
---@param files File[]
---@return string? path nil for one level a file
local function ask_path (survey, files)
  local holders = find_holders (files)
  local best = holders[1]
  if best == nil then
    return nil
  end

  -- An index of the levels, beside files that are one level each, is not where they are.
  local n_single, n_holding = 0, 0
  for i = 1, math.min (#files, MAX_PROBED_FILES) do
    local json = files[i].json
    if (json or best.path == "") and mean_likeness (list_entries (files[i], best.path)) >= 1 then
      n_holding = n_holding + 1
    elseif likeness (json) >= 3 then
      n_single = n_single + 1
    end
  end
  if n_single > n_holding then
    return nil
  elseif best.is_sure and holders[2] == nil and n_single == 0 then
    survey:say ((best.path == "" or best.path == "*") and _("A file holds several levels.")
      or _("The levels are under “%s”."):format (tree.show (best.path)))
    return best.path
  end

  local choices = { { value = ONE_LEVEL, label = _("Each file is one level") } }
  for i, holder in ipairs (holders) do
    choices[i + 1] = { value = "at:" .. holder.path, label = holder.path == ""
      and _("A file holds several levels") or _("Under “%s”"):format (tree.show (holder.path)) }
  end
  return survey:ask {
    id = "levels", section = "layout", title = _("Where are the levels?"), choices = choices,
    guess = "at:" .. best.path,
    is_open = not best.is_sure or n_single > 0 or holders[2].weight * 1.5 > best.weight,
  }:match ("^at:(.*)")
end

---@param source table
---@return table<string, boolean> # its keys, or those within what it is wrapped in
local function key_set (source)
  local keys, set = host.is_object (source) and host.keys (source) or { "" }, {}

  if #keys == 1 and host.is_object (source[keys[1]]) then
    return key_set (source[keys[1]])
  end
  for _i, key in ipairs (keys) do
    set[key] = not key:find ("^m_") and key ~= text.KEY or nil
  end
  return set
end

---@class Example
---@field file File
---@field entries Entry[]
---@field keys table<string, boolean>
---@field likeness number

---@param example Example
---@param model Example
---@return boolean
local function is_like (example, model)
  local n_shared, n_own, n_model = 0, 0, 0

  for key in next, example.keys do
    n_shared, n_own = n_shared + (model.keys[key] and 1 or 0), n_own + 1
  end
  for _key in next, model.keys do
    n_model = n_model + 1
  end
  return (example.file.json == nil) == (model.file.json == nil)
    and example.likeness * 2 >= math.min (model.likeness, 4)
    and n_shared * 2 >= math.min (n_own, n_model) and n_shared * 4 >= n_model
end

---The example that the most levels are like.
---@param examples Example[]
---@return Example?
local function find_model (examples)
  local best, best_weight, n = nil, 0, math.min (#examples, MAX_PROBED_FILES)

  for i = 1, n do
    local model, weight = examples[1 + (i - 1) * #examples // n], 0
    for _i, example in ipairs (examples) do
      weight = weight + (is_like (example, model) and model.likeness * #example.entries or 0)
    end
    if weight > best_weight then
      best, best_weight = model, weight
    end
  end
  return best
end

---Gives the survey its levels, and the format its container.
---@param survey Survey
---@param files File[]
---@return string[] others the names of the files that hold no levels of the format
return function (survey, files)
  local path = ask_path (survey, files)
  local examples, sources, own_sources, labels, others = {}, {}, {}, {}, {}

  for i, file in ipairs (files) do
    local entries = list_entries (file, path)
    examples[i] = { file = file, entries = entries, likeness = mean_likeness (entries),
      keys = entries[1] and key_set (entries[1].source) or {} }
  end

  local model = find_model (examples)
  if model == nil then
    error (_("The files hold nothing that looks like a level."), 0)
  end

  local shared = settings.find (model.file.json, path)
  for _i, example in ipairs (examples) do
    local is_taken = is_like (example, model)

    others[#others + 1] = not is_taken and example.file.name or nil
    for i, entry in ipairs (is_taken and example.entries or {}) do
      sources[#sources + 1] = container.inherit (entry.source, example.file.json, shared)
      own_sources[#sources] = entry.source
      labels[#sources] = path and _("level %s of %s"):format (entry.key or i, example.file.name)
        or example.file.name
    end
  end
  survey:set_levels (sources, labels)

  local format, json = survey.format, model.file.json
  format.extension = model.file.name:match ("%.(%w+)$") or (json and "json" or "txt")
  format.syntax = json == nil and "text" or nil
  format.levels, format.keyed = path, model.entries[1].key and true
  format.shared, format.total = shared, path and settings.find_total (json, #model.entries)
  survey.facts.root, survey.facts.own_sources = path and json, own_sources
  return others
end
