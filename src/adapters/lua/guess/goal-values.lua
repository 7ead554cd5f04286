-- What the values at a place look like: counts, kinds of goal, or objects with fields for both.

local host = require "host"
local names = require "guess.names"
local tree = require "playbench.tree"
local words = require "guess.goal-words"

local look = { MAX_GOALS = 16 }

---@param values any[]
---@param test fun(value: any): any
---@return boolean # whether there are any, and all pass
function look.all (values, test)
  for _i, value in ipairs (values) do
    if not test (value) then
      return false
    end
  end
  return #values > 0
end

---@param values any[]
---@return boolean # whether most are words for colours or goals
function look.are_telling (values)
  local n = 0
  for _i, value in ipairs (values) do
    n = n + (words.is_telling (value) and 1 or 0)
  end
  return n * 2 > #values
end

---@param value any
---@return boolean
function look.is_count (value)
  return (tonumber (value) or -1) >= 0
end

---@param value any
---@return boolean
function look.is_plain (value)
  return type (value) == "string" or type (value) == "number"
end

---@param values any[]
---@return number
function look.mean (values)
  local sum = 0
  for _i, value in ipairs (values) do
    sum = sum + (tonumber (value) or 0)
  end
  return sum / math.max (#values, 1)
end

---@param values any[] lists, or single members
---@return any[] members none if a list is too long for goals
function look.members_of (values)
  local members = {}
  for _i, value in ipairs (values) do
    local list = host.is_list (value) and value or { value }
    if #list > look.MAX_GOALS then
      return {}
    end
    for _j, member in ipairs (list) do
      members[#members + 1] = member ~= host.null and member ~= "" and member or nil
    end
  end
  return members
end

---@param item table
---@param prefix string
---@param columns table<string|integer, any> each path's values, and the paths in order
function look.add_columns (item, prefix, columns)
  for key, value in pairs (item) do
    local path = tree.join (prefix, key)
    if host.is_object (value) and prefix == "" then
      look.add_columns (value, path, columns)
    elseif look.is_plain (value) and not (key == "type" and item.guid) then
      if not columns[path] then
        columns[path], columns[#columns + 1] = {}, path
      end
      table.insert (columns[path], value)
    end
  end
end

---@param path string
---@param values any[]
---@return number # how much it looks like a count; above 0 only by its name
function look.count_weight (path, values)
  local size = 1 - 1 / (look.mean (values) + 1)
  if not look.all (values, look.is_count)
    or words.has (path, "progress") or words.has (path, "limit") then
    return -math.huge
  elseif words.has (path, "amount") then
    return 2 + size
  elseif words.has (path, "kind") then
    return size - 3
  end
  return words.has (path, "count") and 1 + size or size - 1
end

---@param columns table<string|integer, any>
---@param items table[]
---@return string[] paths the usual count, and those of the items that lack it
function look.find_counts (columns, items)
  local counts, left = {}, items
  while #left > 0 do
    local best, best_weight = nil, #counts > 0 and 0 or -2
    for _i, path in ipairs (columns) do
      local weight = look.count_weight (path, columns[path])
      local is_absent = look.all (left, function (item) return not tree.get (item, path) end)
      if weight > best_weight and not is_absent then
        best, best_weight = path, weight
      end
    end
    local lacking = {}
    for _i, item in ipairs (left) do
      lacking[#lacking + 1] = best and not tree.get (item, best) and item or nil
    end
    counts[#counts + 1], left = best, lacking
  end
  return counts
end

---@param columns table<string|integer, any>
---@param counts string[]
---@return string[] paths that tell the kinds apart
function look.find_fields (columns, counts)
  local named, ids, others = {}, {}, {}
  local taken = "\n" .. table.concat (counts, "\n") .. "\n"
  for _i, path in ipairs (columns) do
    local name = table.concat (names.words (path), " ")
    if not taken:find ("\n" .. path .. "\n", 1, true) and not words.has (path, "progress") then
      local is_id = name == "id" or name == "index" or name == "name" or name:find ("sprite")
      local is_kind = words.has (path, "kind") or words.has (path, "goal")
        or look.are_telling (columns[path])
      is_id = is_id and not look.are_telling (columns[path])
      table.insert (is_id and ids or is_kind and named or others, path)
    end
  end
  return named[1] and named or ids[1] and ids or others
end

return look
