-- Counts the codes of a grid, and splits its cells into layers: by their digits or their fields.

local codes = require "playbench.codes"
local host = require "host"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"
local words = require "guess.cell-words"

local null = host.null
local layers = {}

---@class Tally
---@field value any
---@field n_cells integer
---@field levels table<integer, boolean>
---@field is_border boolean? whether it is all around the first board

---@class FoundLayer
---@field spec GridLayerSpec its `field` or `digit`
---@field name string? that of its field or digit
---@field fields string[]? if its codes are objects
---@field tallies Tally[] in the order of their values

local MAX_FIELD_VALUES = 40
local MAX_LABEL_LEVELS = 10
local KINDS = { "type", "kind", "tile", "cell", "block", "piece", "item", "value", "code", "name" }
local KIND_WORDS = set_of "type kind"
local VAGUE = set_of "is has m type kind cell tile data"
local COSMETIC = set_of [[sprite image icon texture skin rotation angle scale offset comment note
  uid uuid instance z]]

---Merges tallies by what a function makes of their values.
---@param tallies Tally[]
---@param pick fun(value: any): any nil leaves a value out
---@return Tally[]
local function regroup (tallies, pick)
  local by_text, result = {}, {}

  for _i, tally in ipairs (tallies) do
    local value = pick (tally.value)

    if value ~= nil then
      local text = codes.show (value)
      if not by_text[text] then
        by_text[text] = { value = value, n_cells = 0, levels = {}, text = text }
        result[#result + 1] = by_text[text]
      end
      by_text[text].n_cells = by_text[text].n_cells + tally.n_cells
      for level in next, tally.levels do
        by_text[text].levels[level] = true
      end
    end
  end
  table.sort (result, function (a, b)
    local x, y = tonumber (a.text) or math.huge, tonumber (b.text) or math.huge
    return x < y or x == y and a.text < b.text
  end)
  return result
end

---Gathers the fields of a cell by their paths. A list, or a reference to an asset, is one value.
---@param cell table
---@param prefix string
---@param skipped table<string, boolean>
---@param flat table
---@param order table the paths as they are met, and true under each
---@param nulls table<string, boolean> gets the paths at which a cell has null
local function flatten (cell, prefix, skipped, flat, order, nulls)
  for _i, key in ipairs (host.is_object (cell) and host.keys (cell) or { 1, 2, 3, 4, 5, 6 }) do
    local value = cell[key]
    local path = value ~= nil and tree.join (prefix, key)

    if path and not skipped[path] then
      if value == null then
        nulls[path] = true
      elseif host.is_object (value) and value.fileID == nil and next (value) ~= nil then
        flatten (value, path, skipped, flat, order, nulls)
      else
        order[#order + 1], order[path] = not order[path] and path or nil, true
        flat[path] = value
      end
    end
  end
end

---Follows a cell's keys and values through a tree, so that like cells mostly end at the same node.
---@param cell table
---@param skipped table<string, boolean>
---@param node table
---@return table node
local function identify (cell, skipped, node)
  for key, value in next, cell do
    if not skipped[key] then
      node[key] = node[key] or {}
      node = node[key]
      if type (value) == "table" then
        node, value = identify (value, {}, node), node
      end
      node[value] = node[value] or {}
      node = node[value]
    end
  end
  return node
end

---Adds the fields that only number or decorate cells: no two cells of a level share such a number.
---@param planes_of table<integer, any[][]>
---@param skipped table<string, boolean>
local function skip_labels (planes_of, skipped)
  local n_unique, is_shared, has_kind = {}, {}, false

  for level = 1, MAX_LABEL_LEVELS do
    local seen = {}
    for _i, plane in ipairs (planes_of[level] or {}) do
      for _place, cell in next, plane do
        for key, value in next, host.is_object (cell) and cell or {} do
          local text = key .. "=" .. codes.show (value)
          is_shared[key], seen[text] = is_shared[key] or seen[text], true
          n_unique[key] = n_unique[key] or {}
          n_unique[key][level] = (n_unique[key][level] or 0) + 1
          has_kind = has_kind or words.find (key, KIND_WORDS) ~= nil
        end
      end
    end
  end
  for key, counts in next, n_unique do
    local most = 0
    for _level, n in next, counts do
      most = math.max (most, n)
    end
    if words.find (key, COSMETIC) and has_kind
      or not is_shared[key] and (most >= 12 or has_kind and key:lower () == "id") then
      skipped[tree.join ("", key)] = true
    end
  end
end

---Counts the different cells of a grid in all levels. An object becomes its fields by their paths.
---@param planes_of table<integer, any[][]> the planes of each level that has the grid
---@param n_levels integer
---@param spec GridLayerSpec
---@param has_fields boolean whether a cell that is a list has fields, as an object has
---@return Tally[]
---@return string[] fields
---@return table<string, boolean> nulls the paths at which some cell has null
function layers.count (planes_of, n_levels, spec, has_fields)
  local skipped, nodes, by_key, tallies, fields, nulls = {}, {}, {}, {}, {}, {}

  for _i, path in ipairs { spec.x or spec.index, spec.y } do
    skipped[path], skipped[path:match ("^(.*)%.") or path] = true, true
    skipped[math.tointeger (tonumber (path)) or path] = true
  end
  skip_labels (planes_of, skipped)
  for level = 1, n_levels do
    for _i, plane in ipairs (planes_of[level] or {}) do
      for _place, cell in next, plane do
        local key = type (cell) == "table" and identify (cell, skipped, nodes) or cell
        local tally = by_key[key]

        if not tally then
          tally = { value = cell, n_cells = 0, levels = {} }
          if type (cell) == "table" and (has_fields or host.is_object (cell)) then
            tally.value = host.object ({})
            flatten (cell, "", skipped, tally.value, fields, nulls)
          end
          by_key[key], tallies[#tallies + 1] = tally, tally
        end
        tally.n_cells, tally.levels[level] = tally.n_cells + 1, true
      end
    end
  end
  return regroup (tallies, function (value) return value end), { table.unpack (fields) }, nulls
end

---A layer of some fields. Only the first layer has the code of a cell that is no object.
---@param tallies Tally[]
---@param fields string[]
---@param is_first boolean
---@return FoundLayer
local function make_field_layer (tallies, fields, is_first)
  local is_plain = #fields == 1

  for _i, tally in ipairs (tallies) do
    is_plain = is_plain and (tally.value == null
      or type (tally.value) == "table" and tally.value[fields[1]] ~= nil)
  end
  return {
    name = fields[1], spec = { field = is_plain and fields[1] or nil },
    fields = not is_plain and fields or nil,
    tallies = regroup (tallies, function (cell)
      if type (cell) ~= "table" then
        return is_first and cell or nil
      elseif is_plain then
        return cell[fields[1]]
      end

      local piece = {}
      for _i, field in ipairs (fields) do
        piece[field] = cell[field]
      end
      return host.object (piece, fields)
    end),
  }
end

---The field that says what kind of cell it is.
---@param fields string[]
---@return string
local function find_kind (fields)
  local best, least = fields[1], math.huge

  for _i, field in ipairs (fields) do
    local name = words.split (field)
    for rank, kind in ipairs (KINDS) do
      local is_own = #name == 2 and (name[1] == "cell" or name[1] == "tile")
      local cost = field:find ("^[$_@]+t") and 0 or rank + (is_own and 2 or 20) * (#name - 1)
      if name[#name] == kind and cost < least then
        best, least = field, cost
      end
    end
  end
  return best
end

---Whether a field only tells more about some kinds: just those have it, or it is their strength.
---@param tallies Tally[]
---@param kind string
---@param field string
---@return boolean
local function refines (tallies, kind, field)
  local has, is_optional = {}, false

  if field:lower () == "type" or words.is_grade (field) and #words.split (field) == 1 then
    return true
  end
  for _i, tally in ipairs (tallies) do
    if type (tally.value) == "table" then
      local key, is_there = codes.show (tally.value[kind]), tally.value[field] ~= nil
      if has[key] == not is_there then
        return false
      end
      has[key], is_optional = is_there, is_optional or not is_there
    end
  end
  return is_optional
end

---Whether a field is the strength of what another names, as `blockerHp` is of `blocker`, or is
---named after that and set just where that is.
---@param tallies Tally[]
---@param owner string
---@param field string
---@return boolean
local function belongs_to (tallies, owner, field)
  local own, is_set, is_tied, is_in_value = {}, {}, true, false

  for _i, word in ipairs (words.split (field)) do
    own[word] = not (VAGUE[word] or words.is_grade (word)) or nil
  end
  for _i, tally in ipairs (tallies) do
    if type (tally.value) == "table" then
      local key, is_there = codes.show (tally.value[owner]), tree.is_set (tally.value[field])

      is_tied, is_set[key] = is_tied and is_set[key] ~= not is_there, is_there
      is_in_value = is_in_value or words.find (key, own) ~= nil
    end
  end
  if words.find (owner, own) then
    return is_tied or words.is_grade (field)
  end
  return is_tied and words.is_grade (field) and (is_in_value
    or not next (own) and is_set.null ~= true and next (is_set, (next (is_set))) ~= nil)
end

---@param tallies Tally[]
---@param all string[]
---@return FoundLayer[] whole
---@return FoundLayer[]? split
local function split_fields (tallies, all)
  local fields = {}

  for _i, field in ipairs (all) do
    local n_values = #make_field_layer (tallies, { field }, false).tallies
    fields[#fields + 1] = (n_values <= MAX_FIELD_VALUES or #all == 1) and field or nil
  end
  if not fields[1] then
    return {}
  end

  local kind = find_kind (fields)
  local groups, split, is_whole = { { kind } }, {}, false
  for _i, tally in ipairs (tallies) do
    -- A reference to an asset is one code, and so is a cell that is no object.
    is_whole = is_whole or tally.value ~= null
      and (type (tally.value) ~= "table" or tally.value.fileID ~= nil)
  end
  -- Strengths come last, so that what they belong to is there.
  for _i, is_grade in ipairs { false, true } do
    for _j, field in ipairs (fields) do
      if field ~= kind and words.is_grade (field) == is_grade then
        local home
        for _k, group in ipairs (is_whole and {} or groups) do
          home = home or belongs_to (tallies, group[1], field) and group
        end
        home = home or (is_whole or refines (tallies, kind, field)) and groups[1] or {}
        groups[#groups + 1] = not home[1] and home or nil
        home[#home + 1] = field
      end
    end
  end
  for i, group in ipairs (groups) do
    split[i] = make_field_layer (tallies, group, i == 1)
  end
  return { make_field_layer (tallies, fields, true) }, split[2] and split
end

---@param tallies Tally[]
---@return FoundLayer[]? split if the codes are equally long, and each character could be one
local function split_digits (tallies)
  local n_digits, n_short, split = 0, 0, {}

  for _i, tally in ipairs (tallies) do
    local text = codes.show (tally.value)
    if tally.value == null or not text:find ("^%w*%d%w*$") and #text ~= 2 or #text > 6 then
      return nil
    end
    n_digits = math.max (n_digits, #text)
  end
  for _i, tally in ipairs (tallies) do
    local text = codes.show (tally.value)
    if #text < n_digits and type (tally.value) == "string" and text ~= "0" then
      return nil
    end
    n_short = n_short + (#text < n_digits and 1 or 0)
  end

  for digit = 1, n_digits > 1 and 2 * n_short < #tallies and n_digits or 0 do
    split[digit] = {
      name = "digit" .. digit, spec = { digit = digit },
      tallies = regroup (tallies, function (value)
        local character = codes.digits (value, n_digits):sub (digit, digit)
        return tonumber (character) or character
      end),
    }
  end
  return split[1] and split
end

---@param tallies Tally[]
---@param fields string[]
---@return FoundLayer[] whole one layer of whole codes; none if the cells have no codes
---@return FoundLayer[]? split
function layers.split (tallies, fields)
  for _i, tally in ipairs (tallies) do
    if host.is_object (tally.value) then
      return split_fields (tallies, fields)
    end
  end
  return { { spec = {}, tallies = tallies } }, split_digits (tallies)
end

return layers
