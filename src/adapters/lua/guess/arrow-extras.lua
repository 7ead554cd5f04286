-- What the example files have besides their arrows' lines: ids, colours, links, a shape and pieces.

local colors = require "playbench.arrow-colors"
local fields = require "guess.arrow-fields"
local host = require "host"
local keys = require "playbench.arrow-keys"
local layouts = require "guess.arrow-layouts"
local Notation = require "playbench.notation"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"

local extras = {}

---The value that a link has for none. 0 is a link only where something else says none.
---@param layout ArrowLayout
---@param place string
---@return any
local function find_no_link (layout, place)
  local values = fields.values (layout.entries, place)
  if fields.any (values, function (value) return value == -1 end) then
    return -1
  end
  return #values == #layout.entries and type (values[1]) == "number" and 0
    or fields.any (values, function (value) return value == "" end)
end

---Asks about the fields that are set and named like a mechanic.
---@param survey Survey
---@param spec table
---@param rest ArrowField[]
---@param id string begins the questions' ids
---@param can_link boolean
local function ask_about_mechanics (survey, spec, rest, id, can_link)
  for _i, field in ipairs (rest) do
    local key = field.place
    if type (key) == "string" and key ~= "" and not key:find "%." and keys.is_mechanic (key)
      and fields.any (field.values, function (value) return keys.is_active (key, value) end) then
      local choices = { { value = "not-played", label = _("It changes play, and is not played") },
                        { value = "keep", label = _("It does not matter") } }
      if can_link and not spec.link and keys.has_word (key, set_of "group link linked pair") then
        choices[3] = { value = "link", label = _("Arrows with the same value leave together") }
      end
      local is_of_tail = keys.plain (key):find "^startdir" or keys.plain (key):find "^taildir"
      local is_stroke = id == "arrow:" and keys.plain (key) == "width" and #field.values > 2
        and not fields.any (field.values, function (value) return value ~= field.values[1] end)
      local is_harmless = is_of_tail or is_stroke
      local answer = survey:ask { id = id .. key, section = "rules", choices = choices,
                                  title = _("What does “%s” do?"):format (key),
                                  guess = is_harmless and "keep" or "not-played",
                                  is_open = not is_harmless }
      if answer == "link" then
        spec.link = key
      elseif answer == "keep" then
        spec.ignore = spec.ignore or {}
        table.insert (spec.ignore, key)
      end
    end
  end
end

local DERIVED = set_of [[
  bbox bend blocked blocker bound cell center centre corner count dependency dependencies dist
  distance exit len length node occupied point segment solution solve step straight turn
]]

---The fields that follow from the arrows' lines, going by their names, and that nothing writes.
---@param rest ArrowField[]
---@return string[]?
local function find_derived (rest)
  local places = {}
  for _, field in ipairs (rest) do
    local name = keys.plain (field.name)
    local is_derived = keys.has_word (field.name, DERIVED)
      and not keys.has_word (field.name, set_of "color colour head hit ice lock radius size sprite")
      or name:find "^startdir" or name:find "^taildir"
    places[#places + 1] = is_derived and type (field.place) == "string" and field.place or nil
  end
  return places[1] and places
end

---@param layout ArrowLayout
function extras.find_id (layout)
  layout.spec.id = fields.take_named (layout.rest, "id arrowid snakeid lineid pathid uid uuid guid")
    or fields.take_named (layout.rest, "name label", function (value)
      return type (value) == "string"
    end)
end

---@param survey Survey
---@param layout ArrowLayout
function extras.add_traits (survey, layout)
  local spec, rest = layout.spec, layout.rest
  if layout.part == "arrows" then
    spec.link = fields.take_named (rest, [[
      colorgroup colourgroup linkgroup linkgroupid linkid linkedgroup
    ]])
    spec.two_heads = spec.two_heads or fields.take_named (rest, [[
      twoheaded istwoheaded twoheads twohead doubleheaded isdoubleheaded doublehead isdoublehead
      bidirectional isbidirectional doubleended isdoubleended
    ]])
    local color = fields.take (rest, function (field)
      return keys.has_word (field.name, set_of "color colour tint hex")
        and not keys.has_word (field.name, set_of "group head outline")
        and fields.any (field.values, colors.read) ~= nil
    end)
    spec.color, spec.derived = color and color.name, find_derived (rest)
  end
  ask_about_mechanics (survey, spec, rest, "arrow:", layout.part == "arrows")
  local own = host.is_object (layout.point) and fields.take_direction (fields.of { layout.point })
  if own and layout.aspects[2][1].spec.points then
    survey:say (_("The “%s” of each point is kept, and does not follow an edit."):format (own.name))
  end
  if spec.link then
    spec.no_link = find_no_link (layout, spec.link)
    survey:say (_("Arrows with the same “%s” are linked, and leave together."):format (spec.link))
  end
end

local SHAPE_WORDS = set_of "active allowed mask playable shape silhouette valid"
local VOID_WORDS = set_of "disabled excluded inactive masked missing removed void"
local OUTSIDE = { 0, false, ".", "0", " ", "-", "_", host.null }

---@param survey Survey
---@param layout ArrowLayout
---@param found ArrowGrid[]
---@return MaskSpec?
local function find_mask (survey, layout, found)
  for _i, own in ipairs (found) do
    local is_named = keys.has_word (own.place, SHAPE_WORDS)
    for _j, outside in ipairs (OUTSIDE) do
      if is_named and #own.kinds <= 2 and not survey:is_claimed (own.place) then
        local inside = fields.any (own.kinds, function (kind) return kind ~= outside end)
        if inside and (own.has[outside] or #own.kinds == 1 and type (inside) == type (outside)) then
          local mask = host.copy (own.spec) --[[@as MaskSpec]]
          mask.inside, mask.outside = inside, outside
          return mask
        end
      end
    end
  end
  for _, place in ipairs (survey.places) do
    local is_void = keys.has_word (place, VOID_WORDS)
    local is_named = is_void or keys.has_word (place, SHAPE_WORDS)
      or set_of "cells boardcells gridcells dots"[keys.plain (place)]
    if is_named and not survey:is_claimed (place)
      and fields.most (fields.values (survey.levels, place), host.is_list) then
      local entries = fields.entries (survey.levels, place)
      if #entries == 0 or fields.most (entries, function (entry)
        local own = host.is_object (entry) and host.keys (entry) or {}
        return fields.is_point (entry) and #own <= 3 and not fields.any (own, function (key)
          return key ~= "z" and keys.is_mechanic (key)
        end)
          or Notation.whole (entry) and Notation.whole (layout.point)
      end) then
        return { at = place, inverted = is_void or nil, like = entries[1] or layout.point }
      end
    end
  end
  return nil
end

---@param survey Survey
---@param layout ArrowLayout
---@param found ArrowGrid[]
function extras.add_mask (survey, layout, found)
  local mask = find_mask (survey, layout, found)
  if mask then
    mask.enabled = fields.any (survey.places, function (place)
      return set_of "hascustomshape usecustomshape usemask hasmask"[keys.plain (place)]
    end)
    layout.spec.mask = mask
    survey:claim (mask.at)
    survey:claim (mask.enabled)
    survey.facts.has_mask = true
  end
end

---Fills in where the entries of one kind have their fields.
---@param spec PieceSpec
---@param entries any[]
---@return ArrowField[] rest
---@return any[] directions
local function describe_pieces (spec, entries)
  local rest = fields.of (entries)
  if spec.when then
    fields.take (rest, function (field) return field.place == spec.when[1] end)
  end
  ---@param field ArrowField
  ---@return boolean
  local function is_cell (field)
    return fields.most (field.values, fields.is_point)
  end
  local direction = spec.type == "turn" and rest[1].place ~= "" and (fields.take_direction (rest)
    or fields.take (rest, function (field) return keys.plain (field.name) == "type" end)) or nil
  local cell = fields.take (rest, is_cell) or fields.take (rest, function (field)
    return set_of "cell index pos position"[keys.plain (field.name)]
  end)
  local to = spec.type == "tunnel" and fields.take (rest, is_cell) or nil
  spec.cell, spec.to = cell and cell.place ~= "" and cell.place or nil, to and to.place
  spec.direction, spec.like = direction and direction.place, entries[1]
  if spec.type == "turn" then
    spec.once = fields.take_named (rest, "once singleuse issingleuse onetime oneshot") or spec.once
  elseif spec.type == "wall" then
    spec.opens_after = fields.take_named (rest, "opensafter openafter unlockafter", Notation.whole)
  end
  if spec.type == "turn" and not direction or spec.type == "tunnel" and not to then
    spec.type = nil
  end
  return rest, direction and direction.values or {}
end

---The kinds of a list whose entries say in words what they are.
---@param place string
---@param entries any[]
---@return PieceSpec[] specs
---@return any[][] groups the entries of each
local function split_kinds (place, entries)
  local key = fields.take_named (fields.of (entries), "type kind", function (value)
    return type (value) == "string"
  end)
  local specs, groups, group_of = {}, {}, {}
  for _, entry in ipairs (key and entries or {}) do
    local value = tree.get (entry, key --[[@as string]])
    if fields.piece_type (value) and not group_of[value] then
      specs[#specs + 1] = { at = place, type = fields.piece_type (value), when = { key, value } }
      groups[#specs] = {}
      group_of[value] = groups[#specs]
    end
    table.insert (group_of[value] or {}, entry)
  end
  return specs, groups
end

---@param survey Survey
---@param place string
---@param entries any[]
---@return string answer
local function ask_kind (survey, place, entries)
  local guess = fields.piece_type (place)
  local choices = { { value = "wall", label = _("Walls") }, { value = "hole", label = _("Holes") } }
  for value, label in pairs { turn = _("Turners"), tunnel = _("Tunnels") } do
    local spec = { at = place, type = value }
    describe_pieces (spec, entries)
    choices[#choices + 1] = spec.type and { value = value, label = label }
    guess = (guess ~= value or spec.type) and guess or nil
    if spec.type == "turn" then
      choices[#choices + 1] = { value = "once", label = _("Single-use turners") }
    end
  end
  choices[#choices + 1] = { value = "not-played", label = _("It changes play, and is not played") }
  choices[#choices + 1] = { value = "keep", label = _("It does not matter") }
  return survey:ask {
    id = "pieces:" .. place, section = "cells", choices = choices,
    title = _("What is in the cells that “%s” lists?"):format (survey:name_place (place)),
    guess = guess == "turn" and keys.plain (place) == "orphandots" and "once" or guess
      or "not-played",
  }
end

---@param survey Survey
---@param layout ArrowLayout
---@param place string
---@param entries any[]
---@return PieceSpec[]
local function find_pieces (survey, layout, place, entries)
  local kind = fields.piece_type (place)
  if #entries == 0 and keys.plain (place) == "orphandots" then
    return { { at = place, type = "turn", once = true, cell = { "col", "row" }, direction = "type",
               like = host.object ({ row = 0, col = 0, type = 0 }, { "row", "col", "type" }) } }
  elseif #entries == 0 then
    return { { at = place, type = (kind == "wall" or kind == "hole") and kind or nil,
               like = layout.point } }
  end
  local specs, groups = split_kinds (place, entries)
  if #specs == 0 then
    local answer = ask_kind (survey, place, entries)
    if answer == "keep" or answer == "not-played" then
      return { answer == "not-played" and { at = place } or nil }
    end
    specs = { { at = place, type = answer == "once" and "turn" or answer,
                once = answer == "once" or nil } }
    groups = { entries }
  end
  for i, spec in ipairs (specs) do
    local rest, values = describe_pieces (spec, groups[i])
    table.move (values, 1, #values, #layout.direction_values + 1, layout.direction_values)
    ask_about_mechanics (survey, spec, rest,
                         "piece:" .. (spec.when and spec.when[2] or place) .. ":", false)
  end
  return specs
end

---Every other list of cells is pieces: those that its name says, or else ones that are not played.
---@param survey Survey
---@param layout ArrowLayout
function extras.add_pieces (survey, layout)
  local specs, spec = {}, layout.spec
  local others = fields.filter (spec.when and fields.entries (survey.levels, spec.at) or {},
                                function (entry) return fields.piece_type (entry[spec.when[1]]) end)
  if others[1] then
    specs = find_pieces (survey, layout, spec.at, others)
  end
  for _, place in ipairs (survey.places) do
    if not survey:is_claimed (place)
      and not keys.has_word (place:gsub ("%.", " "), layouts.HARMLESS)
      and fields.most (fields.values (survey.levels, place), host.is_list) then
      local entries = fields.entries (survey.levels, place)
      local has_cells = fields.any (fields.of (entries), function (field)
        return fields.most (field.values, fields.is_point)
          or fields.most (fields.items (field.values, function (value)
            return type (value) == "table" and value or {}
          end), fields.is_point)
      end)
      if has_cells or fields.piece_type (place) then
        local found = find_pieces (survey, layout, place, entries)
        table.move (found, 1, #found, #specs + 1, specs)
        survey:claim (place)
      end
    end
  end
  spec.pieces = specs[1] and specs
end

local HEXAGONS = set_of "hex hexagon hexagonal"
local BOARD_WORDS = set_of "board grid layout shape tiling topology type"

---@param survey Survey
function extras.add_hexagons (survey)
  for _i, place in ipairs (survey.places) do
    local values = (keys.has_word (place, BOARD_WORDS) or keys.has_word (place, HEXAGONS))
      and survey:values (place) or {}
    local hexagonal = fields.any (values, function (value)
      return value == true and keys.has_word (place, HEXAGONS)
        or type (value) == "string" and keys.has_word (value, HEXAGONS)
    end)
    if hexagonal then
      local none = fields.any (values, function (value) return value ~= hexagonal end)
      survey:add_part ("not_played", { N_("a hexagonal grid"), at = place, none = none or nil })
      survey:claim (place)
    end
  end
end

return extras
