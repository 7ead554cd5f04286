-- The turners, walls, holes and tunnels that a file lists.

local host = require "host"
local keys = require "playbench.arrow-keys"
local lists = require "playbench.point-lists"
local Notation = require "playbench.notation"
local points = require "playbench.points"
local tree = require "playbench.tree"

local pieces = {}

---Places other than `at` count from an entry of the list.
---@class PieceSpec
---@field at string the list; several kinds may share one
---@field type "turn"|"wall"|"hole"|"tunnel"|nil left out for a list that is not played
---@field when any[]? a place and the value that an entry of this kind has there
---@field cell PointPlace? the entry itself if left out
---@field direction PointPlace? a turner's; an entry without one is no piece
---@field once boolean|string|nil whether a turner is single-use, or the place that says so
---@field opens_after string? a wall's number of paths
---@field to PointPlace? a tunnel's other end
---@field ignore string[]? keys that do not change play
---@field like any an entry, in case the list is empty

local get = Notation.get

---The keys that some places begin with.
---@param spec table
---@param members string[] those of the spec that are places or lists of them
---@return table<string, true>
function pieces.known_keys (spec, members)
  local known = {}
  for _, member in ipairs (members) do
    local places = spec[member]
    for _, place in ipairs (type (places) == "table" and places or { places }) do
      if type (place) == "string" then
        known[place:match "^[^.]*"] = true
      end
    end
  end
  return known
end

---Lists the keys of an arrow or a piece that are set, unknown, and named like a mechanic.
---@param entry any
---@param is_harmless table<any, boolean> by key; it learns the keys that it lacks
---@param level Level
function pieces.list_mechanics (entry, is_harmless, level)
  local found
  for key, value in next, type (entry) == "table" and entry[1] == nil and entry or {} do
    if is_harmless[key] == nil then
      is_harmless[key] = not keys.is_mechanic (key)
    end
    if not is_harmless[key] and keys.is_active (key, value) then
      found = found or {}
      found[#found + 1] = key
    end
  end
  if found then
    table.sort (found)
    for _, key in ipairs (found) do
      tree.not_played (level, key)
    end
  end
end

---@param specs PieceSpec[]
---@return string[]
local function list_places (specs)
  local places, seen = {}, {}
  for _, spec in ipairs (specs) do
    places[#places + 1] = not seen[spec.at] and spec.at or nil
    seen[spec.at] = true
  end
  return places
end

---@param specs PieceSpec[]
---@param place string
---@param entry any
---@return PieceSpec?
function pieces.find_kind (specs, place, entry)
  for _, spec in ipairs (specs) do
    if spec.at == place and (not spec.when or get (entry, spec.when[1]) == spec.when[2]) then
      return spec
    end
  end
  return nil
end

---@param spec PieceSpec?
---@param notation Notation
---@param entry any
---@return table|false|nil piece false for an entry that is none, nil for one that is not understood
local function read_piece (spec, notation, entry)
  local cell = spec and spec.type and notation:cell_at (entry, spec.cell or "")
  if not spec or not cell then
    return nil
  end
  local piece = { type = spec.type, cell = cell }
  if spec.type == "turn" then
    piece.direction = notation:direction (get (entry, spec.direction))
    piece.once = spec.once == true
      or spec.once and keys.is_set (get (entry, spec.once --[[@as string]])) or nil
    return piece.direction and piece.direction ~= "none" and piece
  elseif spec.type == "tunnel" then
    piece.to = spec.to and notation:cell_at (entry, spec.to)
    return piece.to and piece
  end
  local count = Notation.whole (get (entry, spec.opens_after))
  piece.opensAfter = count and count > 0 and count or nil
  return piece
end

local PLACES = { "cell", "direction", "once", "opens_after", "to", "when", "ignore" }

---@param specs PieceSpec[]
---@param notation Notation
---@param source table
---@param level Level
---@param arrows_at string a list whose other entries are not for pieces to explain
---@return table[]
function pieces.read (specs, notation, source, level, arrows_at)
  local found, harmless = {}, {}
  for _i, place in ipairs (list_places (specs)) do
    for _j, entry in ipairs (lists.items (tree.get (source, place))) do
      local spec = pieces.find_kind (specs, place, entry)
      local piece = read_piece (spec, notation, entry)
      if piece == nil and (spec or place ~= arrows_at) then
        tree.not_played (level, place:match "[^.]*$")
      elseif spec and piece then
        found[#found + 1] = piece
        harmless[spec] = harmless[spec] or pieces.known_keys (spec, PLACES)
        pieces.list_mechanics (entry, harmless[spec], level)
      end
      if spec and spec.direction then
        notation:use_direction (get (entry, spec.direction))
      end
    end
  end
  return found
end

---The kind that says most of a piece.
---@param specs PieceSpec[]
---@param piece table
---@return PieceSpec?
local function choose_kind (specs, piece)
  local nearest
  for _, spec in ipairs (specs) do
    if spec.type == piece.type then
      if (type (spec.once) == "string" or (spec.once or false) == (piece.once or false))
        and (spec.opens_after or (piece.opensAfter or 0) == 0) then
        return spec
      end
      nearest = nearest or spec
    end
  end
  return nearest
end

---@param holder table
---@param place string
---@param is_on boolean?
function pieces.set_flag (holder, place, is_on)
  local old = tree.get (holder, place)
  if place:find "%.2$" then -- A list's second entry can go, but there is no model for a new one.
    tree.set (holder, place, is_on and old or nil)
  elseif type (old) == "number" then
    tree.set (holder, place, is_on and 1 or 0)
  elseif is_on or old ~= nil then
    tree.set (holder, place, is_on or false)
  end
end

---@param spec PieceSpec
---@param notation Notation
---@param entry any
---@param piece table
---@return any entry
local function write_piece (spec, notation, entry, piece)
  entry = notation:set_cell_at (entry, spec.cell or "", piece.cell)
  if spec.when then
    tree.set (entry, spec.when[1], spec.when[2])
  end
  if spec.direction and notation:direction (get (entry, spec.direction)) ~= piece.direction then
    Notation.set (entry, spec.direction,
                  notation:spell_direction (piece.direction, get (entry, spec.direction)))
  end
  if type (spec.once) == "string" then
    pieces.set_flag (entry, spec.once --[[@as string]], piece.once)
  end
  local count = Notation.whole (get (entry, spec.opens_after)) or 0
  if spec.opens_after and math.max (count, 0) ~= (piece.opensAfter or 0) then
    tree.set (entry, spec.opens_after, piece.opensAfter or 0)
  end
  if spec.to then
    notation:set_cell_at (entry, spec.to, piece.to)
  end
  return entry
end

---@param spec PieceSpec
---@param model any
---@return any
local function new_entry (spec, model)
  model = model or spec.like
  if model == nil and (spec.cell or spec.direction or spec.when) then
    return host.object {}
  end
  return host.copy (model or host.list {})
end

---@param specs PieceSpec[]
---@param place string
---@param notation Notation
---@param old Notation
---@param source table
---@param wanted table[]
local function write_list (specs, place, notation, old, source, wanted)
  local value = tree.get (source, place)
  local by_cell, models, others = {}, {}, {}
  for index, entry in ipairs (lists.items (value)) do
    local spec = pieces.find_kind (specs, place, entry)
    local piece = read_piece (spec, old, entry)
    if spec and piece then
      by_cell[points.key (piece.cell)], models[spec] = { entry = entry, spec = spec }, entry
    else
      others[#others + 1] = { index = index, entry = entry }
    end
  end
  local entries = {}
  for _, piece in ipairs (wanted) do
    local spec, was = choose_kind (specs, piece), by_cell[points.key (piece.cell)]
    if spec and spec.at == place then
      local entry = was and was.spec == spec and was.entry or new_entry (spec, models[spec])
      entries[#entries + 1] = write_piece (spec, notation, entry, piece)
      by_cell[points.key (piece.cell)] = nil
    end
  end
  for _, other in ipairs (others) do
    table.insert (entries, math.min (other.index, #entries + 1), other.entry)
  end
  if value ~= nil or #entries > 0 then
    tree.set (source, place, lists.spell_items (entries, value, 1))
  end
end

---@param specs PieceSpec[]
---@param notation Notation
---@param old Notation how the source is written now
---@param source table
---@param wanted table[]
function pieces.write (specs, notation, old, source, wanted)
  for _, place in ipairs (list_places (specs)) do
    write_list (specs, place, notation, old, source, wanted)
  end
end

return pieces
