-- What all of a format's files have: the signs by which they are recognised, and what a new level
-- and a new file start from.

local fields = require "guess.fields"
local host = require "host"
local text = require "playbench.text"
local tree = require "playbench.tree"

local MAX_SIGNS = 5
local MAX_TEMPLATE_VALUES = 12

---The places that a part reads, but leaves alone for some levels.
---@param survey Survey
---@return table<string, boolean>
local function list_optional (survey)
  local optional = {}

  for _i, part in ipairs (survey.parts) do
    local spec = part.spec
    if part.name == "value" and (spec[1] == "name" or spec.when or spec.unless or spec.switch) then
      optional[spec.at] = true
    end
  end
  return optional
end

---The places that all levels have: first those that are read, then others.
---@param survey Survey
---@return string[]
local function find_signs (survey)
  local signs, others, free, optional = {}, {}, {}, list_optional (survey)

  for _i, place in ipairs (survey:list_free ()) do
    free[place] = true
  end
  for _i, place in ipairs (survey.places) do
    local list = survey.claims[place] and signs or free[place] and others

    if list and not survey.facts.bookkeeping[place] and not optional[place]
      and #survey:values (place) == #survey.all_levels then
      list[#list + 1] = place
    end
  end
  if #signs < 3 then
    table.move (others, 1, 3 - #signs, #signs + 1, signs)
  end
  if signs[1] == nil then
    local first = survey.levels[1][1]
    return { survey.places[1] or (host.is_list (first) and "1.1")
      or (host.is_object (first) and tree.join ("1", host.keys (first)[1] or "")) or "1" }
  end
  return table.move (signs, 1, MAX_SIGNS, 1, {})
end

---@param value any
---@return integer
local function count_values (value)
  local n = type (value) == "table" and 0 or 1 + (type (value) == "string" and #value // 20 or 0)

  for _key, member in next, type (value) == "table" and value or {} do
    n = n + count_values (member)
  end
  return n
end

---@param value any
---@return any # a value of its type that says nothing
local function blank_like (value)
  if type (value) == "table" then
    return host.is_object (value) and host.object ({}) or host.list ({})
  end
  return ({ number = 0, string = "", boolean = false, userdata = host.null })[type (value)]
end

---The value that most levels have, if it is small and not one level's own.
---@param values any[]
---@return any
local function usual_value (values)
  local counts, usual = {}, values[1]

  for _i, value in ipairs (values) do
    local key = type (value) == "table" and host.equal (value, values[1]) and values[1] or value
    counts[key] = (counts[key] or 0) + 1
    usual = counts[key] > counts[usual] and key or usual
  end

  local is_own = values[2] ~= nil and counts[usual] == 1 and type (usual) ~= "number"
    and not (type (usual) == "table" and type (usual[1]) == "number")
  if is_own or count_values (usual) > MAX_TEMPLATE_VALUES then
    return blank_like (usual)
  end
  return usual
end

---A list of which parts read some members of some items, such as Tiled's layers, without those.
---@param survey Survey
---@param place string
---@return table?
local function copy_around_claims (survey, place)
  local list, is_around = host.copy (tree.get (survey.levels[1], place)), false

  for claim in next, host.is_object (tree.get (list, "1")) and survey.claims or {} do
    if claim:sub (1, #place + 1) == place .. "." then
      local inner = claim:sub (#place + 2)
      is_around = true
      if type (tree.get (list, inner)) == "table" then
        tree.set (list, inner, host.list ({}))
      end
    end
  end
  return is_around and list or nil
end

---The fields that the parts do not write, and those whose spelling they follow.
---@param survey Survey
---@param blank table<string, boolean>
---@return table?
local function make_template (survey, blank)
  local template, free, optional = host.object ({}), {}, list_optional (survey)
  local colors, is_number = fields.get (survey, "colors") or {}, {}

  for _i, place in ipairs (survey:list_free ()) do
    free[place] = true
  end
  for _i, place in ipairs (survey.facts.numbers) do
    is_number[place] = true
  end
  for _i, place in ipairs (survey.places) do
    local values = {}
    for _j, source in ipairs (survey.levels) do
      values[#values + 1] = tree.raw (source, place)
    end

    local first, is_usual = values[1], #values * 2 > #survey.levels
    ---@type any
    local value = not survey:is_claimed (place) and copy_around_claims (survey, place) or nil
    if survey.facts.bookkeeping[place] or is_number[place] and type (first) == "string" then
      value = host.copy (first)
    elseif colors.at == place and (colors.count or colors.flags) and type (first) == "table" then
      -- A new level picks its colours from the longest list.
      for _j, list in ipairs (survey:values (place)) do
        value = #list > #(value or {}) and list or value
      end
    elseif free[place] and is_usual or optional[place] and #values == #survey.levels then
      value = usual_value (values)
      if blank[place] or blank[place:match ("^(.*)%.") or ""]
        or optional[place] and not tonumber (first) then
        value = blank_like (first)
      end
    elseif survey.claims[place] and type (first) == "string" and #first < 20
      and first:find ("^%d+$") then
      value = first
    end
    if value ~= nil then
      tree.set (template, place, value)
    end
  end
  return host.is_object (survey.levels[1]) and next (template) and template or nil
end

---The first example, whose name a new level must not take. One with a number gets the new level's.
---@param survey Survey
---@return string
local function make_text_template (survey)
  local source = text.parse (survey.levels[1][text.KEY])

  for _i, part in ipairs (survey.parts) do
    local name = part.spec[1] == "name" and tree.get (source, part.spec.at)
    if name and not tostring (name):find ("^%a+[ _-]?%d+$") then
      tree.set (source, part.spec.at, "Level 1")
    end
  end
  return text.write (source)
end

---@param root any
---@param path string?
---@return table?
local function make_file_template (root, path)
  if not host.is_object (root) or path == nil or path == "" or path:find ("*", 1, true) then
    return nil
  end

  local template, levels = host.object ({}, host.keys (root)), tree.get (root, path)
  for key, value in next, root do
    template[key] = value ~= levels and host.copy (value) or nil
  end
  tree.set (template, path, nil)

  local n = count_values (template)
  return n > 0 and n <= MAX_TEMPLATE_VALUES * 3 and template or nil
end

---@param survey Survey
---@param blank table<string, boolean> the places that a new level leaves unset
return function (survey, blank)
  local format = survey.format

  format.signs = find_signs (survey)
  format.template = survey.levels[1][text.KEY] and make_text_template (survey)
    or make_template (survey, blank)
  format.file_template = make_file_template (survey.facts.root, format.levels)
end
