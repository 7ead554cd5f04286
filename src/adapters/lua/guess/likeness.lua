-- How much a piece of a file looks like a level of any game, by its shape and by its keys.

local host = require "host"
local names = require "guess.names"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"

local MAX_MEMBERS = 60
local MAX_DEPTH = 3

local SIZES = set_of "width height row col column size dimension w h"
local NUMBERS = set_of [[move turn life heart time timer star level difficulty goal objective
  target score speed wolf bear sheep line sequence queue limit]]
local CONTENTS = set_of [[grid board tile cell arrow map layout path snake field matrix well
  block line piece item]]
local ARROWS = set_of "arrow snake rope worm"
local AXES = set_of "x y z row col column r c"
-- What an arrow, a cell or a goal has, and a level does not.
local OF_PARTS = set_of "direction dir head body tail x y row col r c amount count segment"

---@param row any
---@return integer width 0 unless it is a row of a grid, or an object around one
local function measure_row (row)
  if type (row) == "string" then
    local n_tokens = select (2, row:gsub ("[^%s,;|]+", ""))
    return n_tokens > 1 and n_tokens or #row
  elseif host.is_object (row) and #host.keys (row) == 1 then
    return measure_row (select (2, next (row)))
  end
  return type (row) == "table" and #row or 0
end

---@param list any[]
---@return boolean
local function is_grid (list)
  local width = measure_row (list[1])

  if width >= 3 and #list >= 2 and not host.is_list (tree.get (list, "1.1")) then
    for i = 2, math.min (#list, 8) do
      if measure_row (list[i]) ~= width then
        return #list >= 9 and type (list[1]) == "string"
      end
    end
    return true
  end
  return #list >= 9 and type (list[1]) ~= "table"
end

---Whether a list has things with places on a board, such as arrows or cells.
---@param list any[]
---@return boolean
local function has_parts (list)
  local first = list[1]

  for key, member in next, host.is_object (first) and first or {} do
    if names.has (key, OF_PARTS) or type (member) == "table" and type (member[1]) == "table" then
      return true
    end
  end
  return host.is_list (first) and type (first[1]) == "table" and #first[1] <= 2
end

---Whether a list is of points and nothing more, as the line of an arrow is.
---@param list any[]
---@return boolean
local function is_line (list)
  local first, n_axes = list[1], 0

  for key, member in next, type (first) == "table" and first or {} do
    if type (member) ~= "number" or not (key == 1 or key == 2 or names.has (key, AXES)) then
      return false
    end
    n_axes = n_axes + 1
  end
  return n_axes >= 2 or type (first) == "string" and first:find ("^%d%d?[,_:]%d%d?$") ~= nil
end

---@param node table
---@param skipped table?
---@param depth integer
---@param signs { sizes: integer, numbers: integer, contents: integer, lines: integer }
local function collect (node, skipped, depth, signs)
  for i, key in ipairs (host.keys (node)) do
    local member = node[key]

    if i > MAX_MEMBERS then
      return
    elseif member ~= skipped then
      if host.is_object (member) and depth < MAX_DEPTH then
        collect (member, skipped, depth + 1, signs)
      elseif host.is_list (member) and member[1] and names.has (key, ARROWS) then
        signs.contents = 3
      elseif host.is_list (member) and is_line (member) then
        signs.lines = names.has (key, CONTENTS) and 3 or math.max (signs.lines, 2)
      elseif host.is_list (member) and (is_grid (member) or has_parts (member))
        or type (member) == "string" and #member >= 9 and names.has (key, CONTENTS) then
        signs.contents = math.max (signs.contents, names.has (key, CONTENTS) and 3 or 2)
      end
      if names.has (key, SIZES) then
        signs.sizes = signs.sizes + 1
      elseif names.has (key, NUMBERS) and (type (member) ~= "string" or tonumber (member))
        and not (key:find ("^lines%d*$") and type (member) == "table") then
        signs.numbers = signs.numbers + 1
      end
    end
  end
end

---@param node any
---@param skipped table? a member, at any depth, that does not count
---@return integer likeness from 0 to 8; a level has 2 or more
return function (node, skipped)
  if host.is_list (node) then
    return node ~= skipped and (is_grid (node) or has_parts (node)) and 2 or 0
  elseif not host.is_object (node) or node == skipped then
    return 0
  end

  local signs = { sizes = 0, numbers = 0, contents = 0, lines = 0 }
  collect (node, skipped, 0, signs)
  for _i, key in ipairs (host.keys (node)) do
    if signs.numbers == 0 and signs.sizes < 2 and OF_PARTS[key:lower ()] then
      return 0
    end
  end
  -- Points alone are an arrow; with a size or a limit, they are cells of a level.
  if signs.sizes + signs.numbers > 0 then
    signs.contents = math.max (signs.contents, signs.lines)
  end
  return signs.contents + math.min (signs.sizes, 2) + math.min (signs.numbers, 3)
end
