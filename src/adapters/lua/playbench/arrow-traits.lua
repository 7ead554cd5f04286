-- What an arrow has besides its line: an id, a colour, a link and a second head.

local colors = require "playbench.arrow-colors"
local host = require "host"
local keys = require "playbench.arrow-keys"
local Notation = require "playbench.notation"
local pieces = require "playbench.arrow-pieces"
local tree = require "playbench.tree"

local traits = {}

---Places count from the arrow.
---@class TraitSpec
---@field id string? what tells it from the others
---@field color string?
---@field link string? what it has in common with the arrows that leave with it
---@field no_link any the value there for none, besides null, "" and -1
---@field two_heads string?

local get = Notation.get

---@param seed integer
---@return fun(): string digit
local function hex_digits (seed)
  return function ()
    seed = seed * 6364136223846793005 + 1442695040888963407
    return ("%x"):format (seed >> 60)
  end
end

---@param id string
---@param attempt integer
---@return string
local function vary_text (id, attempt)
  local prefix, digits, suffix = id:match "^(.-)(%d+)(%D*)$"
  if #id >= 16 and id:find "^[%x-]+$" then
    return (id:gsub ("%x", hex_digits (attempt + tonumber (id:gsub ("-", ""):sub (1, 12), 16))))
  elseif prefix and #digits < 16 then
    return prefix .. ("%0" .. #digits .. "d"):format (tonumber (digits) + attempt) .. suffix
  elseif id:find "^%a$" and string.char (math.min (id:byte () + attempt, 127)):find "%a" then
    return string.char (id:byte () + attempt)
  end
  return id .. attempt + 1
end

---Gives ids in the style of the greatest of some, which none of them has.
---@param ids any[]
---@return fun(): any
function traits.fresh_ids (ids)
  local is_used, greatest, attempt = {}, nil, 0
  for _, id in ipairs (ids) do
    is_used[id] = true
    local text, other = tostring (id), tostring (greatest or "")
    greatest = (#text > #other or #text == #other and text > other) and id or greatest
  end
  return function ()
    local id
    repeat
      attempt = attempt + 1
      id = type (greatest) == "string" and vary_text (greatest, attempt)
        or (tonumber (greatest) or 0) + attempt
    until not is_used[id]
    return id
  end
end

---@param spec TraitSpec
---@param arrow any
---@return any
local function read_group (spec, arrow)
  local value = get (arrow, spec.link)
  return value ~= spec.no_link and value ~= -1 and value ~= "" and value or nil
end

---@param spec TraitSpec
---@param arrow any
---@param path Path
---@param links table numbers for the level's groups that have names
function traits.read (spec, arrow, path, links)
  if spec.color then
    path.color = colors.read (get (arrow, spec.color))
  end
  if spec.two_heads then
    path.twoHeaded = keys.is_set (get (arrow, spec.two_heads)) or nil
  end
  local group = spec.link and read_group (spec, arrow)
  if group and not Notation.whole (group) and not links[group] then
    links[#links + 1] = group
    links[group] = #links
  end
  path.link = group and (Notation.whole (group) or links[group])
end

---@class TraitWriting
---@field model any an arrow of the file
---@field colors table<string, any> the file's value for each colour that it has
---@field groups table<integer, any> the same for each link, and under -1 for none
---@field new_group fun(link: integer): any

---@param spec TraitSpec
---@param arrows any[]
---@param paths Path[] what they were read as
---@param model any
---@return TraitWriting
function traits.prepare (spec, arrows, paths, model)
  local writing, names = { model = model, colors = {}, groups = { [-1] = spec.no_link } }, {}
  for i, path in ipairs (paths) do
    if path.color then
      writing.colors[path.color] = get (arrows[i], spec.color)
    end
    local group = get (arrows[i], spec.link)
    writing.groups[path.link or -1] = group == nil and spec.no_link or group
    names[#names + 1] = path.link and not Notation.whole (group) and group or nil
  end
  local fresh = traits.fresh_ids (names)
  ---@param link integer
  ---@return any
  function writing.new_group (link)
    return #names > 0 and fresh () or link
  end
  return writing
end

---@param spec TraitSpec
---@param writing TraitWriting
---@param arrow any
---@param path Path
function traits.write (spec, writing, arrow, path)
  local was = {}
  traits.read (spec, arrow, was, {})
  if spec.color and path.color and path.color ~= "" and path.color ~= was.color then
    local like = get (arrow, spec.color) or get (writing.model, spec.color)
    tree.set (arrow, spec.color,
              host.copy (writing.colors[path.color] or colors.spell (path.color, like)))
  end
  if spec.two_heads and (path.twoHeaded or false) ~= (was.twoHeaded or false) then
    pieces.set_flag (arrow, spec.two_heads, path.twoHeaded)
  end
  local link = path.link or -1
  if spec.link and (link ~= -1 or was.link) then
    writing.groups[link] = writing.groups[link] or link ~= -1 and writing.new_group (link) or nil
    tree.set (arrow, spec.link, writing.groups[link] or host.null)
  end
end

---Clears from a copy of an arrow the mechanics that only its original has.
---@param arrow any
---@param siblings any[]
---@param known table<string, true>
function traits.clear_mechanics (arrow, siblings, known)
  for _, key in ipairs (host.is_object (arrow) and host.keys (arrow) or {}) do
    if not known[key] and keys.is_mechanic (key) and keys.is_active (key, arrow[key]) then
      for _, sibling in ipairs (siblings) do
        if not keys.is_active (key, sibling[key]) then
          arrow[key] = host.copy (sibling[key])
          break
        end
      end
    end
  end
end

return traits
