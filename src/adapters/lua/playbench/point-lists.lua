-- Lists of points: as a list, in one text, packed by Unity, or as separate x and y.

local host = require "host"
local keys = require "playbench.arrow-keys"
local Notation = require "playbench.notation"
local packed = require "playbench.packed"
local points = require "playbench.points"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"

local lists = {}

---@param value any
---@return boolean
function lists.is_packed (value)
  return type (value) == "string" and #value % 8 == 0 and value:find "^%x*$" ~= nil
end

---The items of a list, or the numbers in a text.
---@param value any
---@return any[]
function lists.items (value)
  if type (value) == "table" then
    return value
  elseif type (value) ~= "string" then
    return { value }
  end
  local numbers = {}
  if lists.is_packed (value) then
    numbers = packed.read (value)
  else
    -- A dash after a digit divides two numbers.
    for digits in value:gsub ("Vector%d", ""):gsub ("(%d)%-", "%1 "):gmatch "%-?%d+" do
      numbers[#numbers + 1] = tonumber (digits)
    end
  end
  return numbers
end

---The opposite of items ().
---@param items any[]
---@param like any
---@param group integer how many numbers make a point
---@return any
function lists.spell_items (items, like, group)
  if type (like) ~= "string" then
    return host.list (items)
  end
  local parts = {}
  if lists.is_packed (like) then
    return packed.write (items)
  end
  local gaps = {}
  for gap in like:gmatch "%d(%D+)%f[%d]" do
    gaps[#gaps + 1] = gap:match "^(.+)%-$" or gap
  end
  local prefix, suffix = like:match "^[^%d-]*", like:match "%D*$"
  local between = gaps[group] or suffix .. (group == 1 and "," or ";") .. prefix
  for i, number in ipairs (items) do
    parts[i] = number .. (i == #items and suffix or i % group == 0 and between or gaps[1] or ",")
  end
  return prefix .. table.concat (parts)
end

local FROM_KEYS, TO_KEYS = set_of "from start a p1", set_of "to end b p2"

---The keys of the two ends, if a list's item is a stretch and not a point.
---@param item any
---@return string? from
---@return string? to
function lists.stretch_keys (item)
  if type (item) ~= "table" or item[1] or item.x or item.row then
    return nil, nil
  end
  local from, to = keys.find (item, FROM_KEYS), keys.find (item, TO_KEYS)
  return to and from, to
end

---@param holder any
---@param place PointPlace
---@param is_interleaved boolean?
---@return any[]
local function point_values (holder, place, is_interleaved)
  local values = {}
  if type (place) == "table" then
    local xs = lists.items (Notation.get (holder, place[1]))
    local ys = lists.items (Notation.get (holder, place[2]))
    for i = 1, math.max (#xs, #ys) do
      values[i] = host.object { x = xs[i], y = ys[i] }
    end
    return values
  end
  local items = lists.items (Notation.get (holder, place))
  local from, to = lists.stretch_keys (items[1])
  if from then
    for i, item in ipairs (items) do
      values[2 * i - 1], values[2 * i] = item[from] or false, item[to] or false
    end
    return values
  elseif not is_interleaved or type (items[1]) == "table" then
    return items
  end
  for i = 1, #items, 2 do
    values[#values + 1] = { items[i], items[i + 1] }
  end
  return values
end

---@param notation Notation
---@param holder any
---@param place PointPlace
---@param is_interleaved boolean? bare numbers are x, y, x, y and not the numbers of cells
---@return Cell[]
function lists.read (notation, holder, place, is_interleaved)
  local values, cells = point_values (holder, place, is_interleaved), {}
  local left, top, sign = notation.left, notation.top, notation.sign
  for i = 1, #values do
    local x, y = notation:numbers (values[i])
    if not x then
      error (_("Item %d of a list of points is not a point."):format (i), 0)
    end
    cells[i] = { x - left, (y - top) * sign }
  end
  return cells
end

---@class ListWriting
---@field notation Notation
---@field old Notation how the holder is written now
---@field model any a holder whose list shows the form, in case this one's is empty
---@field is_interleaved boolean?

---The two ends keep their other fields wherever they go, as these may say "head". Any other point
---that was in the list keeps its own.
---@param writing ListWriting
---@param holder any
---@param place PointPlace
---@param cells Cell[]
---@return any holder the same, or a new one if it is the list itself
function lists.write (writing, holder, place, cells)
  local old_values, kept = point_values (holder, place, writing.is_interleaved), {}
  local model = old_values[1] ~= nil and holder or writing.model
  local siblings = point_values (writing.model, place, writing.is_interleaved)
  local ends = (old_values[2] or not siblings[1]) and old_values or siblings
  local like = old_values[3] and old_values[2] or siblings[2] or ends[1]
  for i = 2, #old_values - 1 do
    kept[points.key (writing.old:cell (old_values[i]) or { -1, -1 })] = old_values[i]
  end
  local values = {}
  for i, cell in ipairs (cells) do
    local own = #cells == 1 and old_values[1] or i == 1 and ends[1] or i == #cells and ends[#ends]
    values[i] = writing.notation:spell_cell (cell, own or kept[points.key (cell)] or like)
  end

  if type (place) == "table" then
    for axis, key in ipairs { "x", "y" } do
      local numbers = {}
      for i, value in ipairs (values) do
        numbers[i] = value[key]
          or value[writing.notation.spec.axes == "rowcol" and 3 - axis or axis]
      end
      tree.set (holder, place[axis],
                lists.spell_items (numbers, Notation.get (model, place[axis]), 1))
    end
    return holder
  end
  local model_list, group = Notation.get (model, place), 1
  local like_item = lists.items (model_list)[1]
  local from, to = lists.stretch_keys (like_item)
  if from and to then
    local stretches = {}
    for i = 2, #values do
      stretches[i - 1] = host.copy (like_item)
      stretches[i - 1][from], stretches[i - 1][to] = host.copy (values[i - 1]), values[i]
    end
    values = stretches
  elseif writing.is_interleaved and type (like_item) ~= "table" then
    local numbers = {}
    for i, pair in ipairs (values) do
      numbers[2 * i - 1], numbers[2 * i] = pair[1], pair[2]
    end
    values, group = numbers, 2
  end
  return Notation.set (holder, place,
                       lists.spell_items (values, like ~= nil and model_list or nil, group))
end

return lists
