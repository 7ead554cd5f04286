-- The ways in which files store a list of goals. Each is loaded as a list of items, which are
-- tables with a kind and a count, and is saved from such a list.

local host = require "host"
local packed = require "playbench.packed"
local tree = require "playbench.tree"

---A path to a list, or a path for each of its members.
---@alias GoalPlace string|string[]

---@class GoalList
---@field kind string the path of an item's kind
---@field count string? the path of an item's count
---@field is_fixed boolean whether items stay, with a count of 0, when their goals go
---@field is_keyed boolean? whether an item can never change its kind
---@field load fun(source: table): table[]
---@field save fun(source: table, items: table[])

---@param text string
---@return string pattern that matches only the text
local function literal (text)
  return (text:gsub ("%p", "%%%0"))
end

---@param source table
---@param place GoalPlace
---@param spec GoalsSpec
---@return any[]
local function get_values (source, place, spec)
  local values = {}
  if type (place) == "table" then
    for i, path in ipairs (place) do
      values[i] = tree.get (source, path) or host.null
    end
    return values
  end

  local value = tree.get (source, place)
  if type (value) == "string" and spec.packed then
    return packed.read (value)
  elseif type (value) == "string" and spec.separator then
    for text in (value .. spec.separator):gmatch ("(.-)" .. literal (spec.separator)) do
      values[#values + 1] = text ~= "" and text or nil
    end
  elseif type (value) == "table" and not host.is_object (value) then
    table.move (value, 1, #value, 1, values)
  elseif value ~= "" then
    values[1] = value
  end
  return values
end

---@param source table
---@param place GoalPlace
---@param spec GoalsSpec
---@param values any[]
local function set_values (source, place, spec, values)
  local old = get_values (source, place, spec)
  if host.equal (host.list (old), host.list (values)) then
    return
  elseif type (place) == "table" then
    for i, path in ipairs (place) do
      if values[i] ~= old[i] and (old[i] ~= host.null or tree.is_set (values[i])) then
        tree.set (source, path, values[i] or host.null)
      end
    end
  elseif spec.packed then
    tree.set (source, place, packed.write (values))
  elseif spec.separator then
    tree.set (source, place, table.concat (values, spec.separator))
  elseif #values == 1 and #old == 1 and not host.is_list (tree.get (source, place)) then
    tree.set (source, place, values[1])
  else
    tree.set (source, place, values)
  end
end

---Objects such as {"type": "red", "amount": 4}, or pairs such as ["red", 4].
---@param spec GoalsSpec
---@return function load, function save
local function objects (spec)
  local function load (source)
    local items = {}
    for _i, value in ipairs (get_values (source, spec.at, spec)) do
      if type (value) == "table" then
        items[#items + 1] = value
      elseif value ~= host.null then
        error (_("A goal is a plain value, where one with named fields is expected."), 0)
      end
    end
    return items
  end

  return load, function (source, items)
    set_values (source, spec.at, spec, items)
  end
end

---Strings such as "4;blue". One that does not fit spec.text is a kind without a count.
---@param spec GoalsSpec
---@return function load, function save
local function strings (spec)
  local pattern = literal (spec.text):gsub ("%%{count%%}", "(%%d+)"):gsub ("%%{kind%%}", "(.-)")
  local is_count_first = spec.text:find ("{count}.*{kind}") ~= nil
  pattern = "^%s*" .. pattern .. "%s*$"

  local function parse (value)
    local kind, count = tostring (value):match (pattern)
    if is_count_first then
      kind, count = count, kind
    end
    return { kind = kind or value, count = tonumber (count), value = value }
  end

  local function load (source)
    local items = {}
    for _i, value in ipairs (get_values (source, spec.at, spec)) do
      items[#items + 1] = value ~= host.null and parse (value) or nil
    end
    return items
  end

  return load, function (source, items)
    local values = {}
    for i, item in ipairs (items) do
      local old = item.value and parse (item.value)
      if old and old.kind == item.kind and old.count == item.count then
        values[i] = item.value
      else
        values[i] = item.count and spec.text:gsub ("{(%a+)}", item) or item.kind
      end
    end
    set_values (source, spec.at, spec, values)
  end
end

---A list of kinds, and a list of their counts.
---@param spec GoalsSpec
---@return function load, function save
local function parallel (spec)
  local function load (source)
    local items, counts = {}, get_values (source, spec.counts_at, spec)
    for i, kind in ipairs (get_values (source, spec.at, spec)) do
      items[i] = { kind = kind, count = kind == host.null and 0 or counts[i] }
    end
    return items
  end

  return load, function (source, items)
    local kinds, counts, old = {}, {}, get_values (source, spec.counts_at, spec)
    for i, item in ipairs (items) do
      kinds[i], counts[i] = item.kind, item.count or 0
    end
    table.move (old, #get_values (source, spec.at, spec) + 1, #old, #counts + 1, counts)
    set_values (source, spec.at, spec, kinds)
    set_values (source, spec.counts_at, spec, counts)
  end
end

---An object such as {"red": 4} or {"red": {"amount": 4}}.
---@param spec GoalsSpec
---@return function load, function save
local function keyed (spec)
  local at = spec.at --[[@as string]]

  local function load (source)
    local items, object = {}, tree.get (source, at)
    for i, key in ipairs (host.is_object (object) and host.keys (object) or {}) do
      local value = object[key]
      items[i] = { kind = key, value = value, count = value }
      if spec.count then
        items[i].count = tree.get (value, spec.count)
      end
    end
    return items
  end

  return load, function (source, items)
    local object, keys = {}, {}
    for _i, item in ipairs (items) do
      local key = tostring (item.kind)
      local value = spec.count and (item.value or {}) or item.count or true
      if spec.count then
        tree.set (value --[[@as table]], spec.count, item.count)
      end
      keys[#keys + 1] = object[key] == nil and key or nil
      object[key] = value
    end
    if #items > 0 or #load (source) > 0 then
      tree.set (source, at, host.object (object, keys))
    end
  end
end

---A list of counts such as [0, 4, 0], whose kinds are their positions, from 0; or counts in
---places of their own, whose kinds are their paths.
---@param spec GoalsSpec
---@return function load, function save
local function indexed (spec)
  local paths, positions = type (spec.counts_at) == "table" and spec.counts_at or {}, {}
  for i, path in ipairs (paths --[[@as string[] ]]) do
    positions[path] = i
  end

  local function load (source)
    local items = {}
    for i, count in ipairs (get_values (source, spec.counts_at, spec)) do
      items[i] = { kind = paths[i] or i - 1, count = count == host.null and 0 or count }
    end
    return items
  end

  return load, function (source, items)
    local counts = {}
    for _i, item in ipairs (items) do
      local position = positions[item.kind] or item.kind + 1
      for i = #counts + 1, position do
        counts[i] = 0
      end
      counts[position] = item.count or 0
    end
    set_values (source, spec.counts_at, spec, counts)
  end
end

---@param spec GoalsSpec
---@return GoalList? list nil if the format has none
return function (spec)
  local form = spec.counts_at and (spec.at and parallel or indexed)
    or spec.at and (spec.keyed and keyed or spec.text and strings or objects)
  if not form then
    return nil
  end

  local load, save = form (spec)
  local has_count = form ~= strings or spec.text:find ("{count}", 1, true) ~= nil
  return {
    kind = form == objects and spec.kind or "kind",
    count = form == objects and spec.count or form ~= objects and has_count and "count" or nil,
    is_fixed = spec.fixed or form == indexed or type (spec.at) == "table",
    is_keyed = form == keyed or form == indexed,
    load = load,
    save = save,
  }
end
