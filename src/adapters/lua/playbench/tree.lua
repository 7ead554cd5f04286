-- Places in parsed files. A place is a dotted path such as "size.width" or "size.1", with lists
-- counted from 1. "" is the tree itself, and a backslash makes the next character part of the key.
-- In a list of objects, a word is the item of that `name`, as in Tiled's "properties.moves.value".

local host = require "host"

local null = host.null
local tree = {}

---@alias Step { key: string, index: integer? }

---@type table<string, Step[]>
local parsed = {}

---@param path string
---@return Step[]
local function parse (path)
  local steps, key = {}, ""

  if path ~= "" then
    for escape, char in (path .. "."):gmatch ("(\\?)(.)") do
      if char == "." and escape == "" then
        local index = key:find ("^%d+$") and math.tointeger (tonumber (key)) or nil
        steps[#steps + 1] = { key = key, index = index }
        key = ""
      else
        key = key .. char
      end
    end
  end
  parsed[path] = steps
  return steps
end

---The place of a member of what is at `path`.
---@param path string
---@param key string|integer
---@return string
function tree.join (path, key)
  local step = tostring (key):gsub ("[.\\]", "\\%0")

  return path == "" and step or path .. "." .. step
end

---The keys along a path.
---@param path string
---@return string[]
function tree.split (path)
  local keys = {}

  for i, step in ipairs (parsed[path] or parse (path)) do
    keys[i] = step.key
  end
  return keys
end

---A place for a designer, who does not see the object that Unity wraps a file's fields in.
---@param path string
---@return string
function tree.show (path)
  return (table.concat (tree.split (path), "."):gsub ("^[%d.]*MonoBehaviour%.", ""))
end

---@param list table
---@param name string
---@return integer? index
local function find_named (list, name)
  for i = 1, type (list[1]) == "table" and #list or 0 do
    if type (list[i]) == "table" and list[i].name == name then
      return i
    end
  end
end

---What is at a place, be it null.
---@param node any
---@param path string
---@return any
function tree.raw (node, path)
  local steps = parsed[path] or parse (path)

  for i = 1, #steps do
    if type (node) ~= "table" then
      return nil
    end
    local step = steps[i]
    local member = node[step.key]
    if member == nil then
      member = node[step.index or find_named (node, step.key)]
    end
    node = member
  end
  return node
end

---What is at a place, or nil if it is missing or null.
---@param node any
---@param path string
---@return any
function tree.get (node, path)
  local value = tree.raw (node, path)

  if value == null then
    return nil
  end
  return value
end

---@param node table
---@param contents table
local function replace_contents (node, contents)
  if node ~= contents then
    for key in next, node do
      node[key] = nil
    end
    for key, value in next, contents do
      node[key] = value
    end
    if node[1] ~= nil then
      host.list (node)
    elseif host.is_object (contents) then
      host.object (node, host.keys (contents))
    end
  end
end

---Sets a place, and makes the lists and objects on the way to it. nil removes a member.
---@param node table
---@param path string
---@param value any
function tree.set (node, path, value)
  local steps = parsed[path] or parse (path)

  if #steps == 0 then
    replace_contents (node, value)
  end
  for i, step in ipairs (steps) do
    local key = step.index and not host.is_object (node) and step.index
      or find_named (node, step.key) or step.key

    if key == step.key and host.is_list (node) and node[1] ~= nil and value ~= nil then
      key = #node + 1
      node[key] = host.object ({ name = step.key })
    end
    if i == #steps then
      node[key] = value
    elseif type (node[key]) ~= "table" then
      if value == nil then
        return
      end
      node[key] = steps[i + 1].index and host.list ({}) or host.object ({})
    end
    node = node[key]
  end
end

local UNSET_WORDS = { [""] = true, ["0"] = true, none = true, ["false"] = true, null = true }

---Whether a value says anything: it is not null, false, 0, "None", empty, or made only of such.
---@param value any
---@return boolean
function tree.is_set (value)
  if type (value) == "table" then
    for _key, member in next, value do
      if tree.is_set (member) then
        return true
      end
    end
    return false
  elseif type (value) == "string" then
    return not UNSET_WORDS[value:lower ()]
  end
  return value ~= nil and value ~= null and value ~= false and value ~= 0
end

---Says, once, that a level's file has something that Playbench does not play.
---@param level Level
---@param phrase string
function tree.not_played (level, phrase)
  local phrases = level.notPlayed or {}

  for i = 1, #phrases do
    if phrases[i] == phrase then
      return
    end
  end
  phrases[#phrases + 1] = phrase
  level.notPlayed = phrases
end

---Raises an error if a description has a member that its helper does not know, or lacks one.
---@param helper string such as "pb.value"
---@param spec any
---@param members table<string, string> each member's Lua types; with a "?" if it may be left out
function tree.check_members (helper, spec, members)
  if type (spec) ~= "table" then
    error (_("%s takes a table."):format (helper), 0)
  end
  for key in pairs (spec) do
    if type (key) == "string" and not members[key] then
      error (_("%s has no member “%s”."):format (helper, key), 0)
    end
  end
  for key, types in pairs (members) do
    if spec[key] == nil and not types:find ("?", 1, true) then
      error (_("%s needs the member “%s”."):format (helper, key), 0)
    elseif spec[key] ~= nil and not (types:find ("any") or types:find (type (spec[key]))) then
      error (_("The member “%s” of %s cannot be a %s."):format (key, helper, type (spec[key])), 0)
    end
  end
end

---Tells, after an export, that a place follows from what was edited and is kept as it was.
---@param place string
function tree.note_outdated (place)
  host.note (_("“%s” is not worked out anew for edited or new levels, so it may not fit them.")
    :format (place))
end

return tree
