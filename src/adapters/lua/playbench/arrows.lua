-- The part for a level's list of arrows, with its size, shape and pieces.

local board = require "playbench.arrow-board"
local host = require "host"
local line = require "playbench.arrow-line"
local match = require "playbench.arrow-matching"
local Notation = require "playbench.notation"
local pieces = require "playbench.arrow-pieces"
local points = require "playbench.points"
local rows = require "playbench.arrow-rows"
local shared = require "playbench.arrow-shared"
local tracing = require "playbench.arrow-tracing"
local traits = require "playbench.arrow-traits"
local tree = require "playbench.tree"

local arrows = {}

---@class IdGridSpec: GridLayerSpec
---@field empty any the entry for a free cell; null if left out

---@class ArrowsSpec: BoardSpec, LineSpec, TraitSpec
---@field at string the arrows: a list, or an object keyed by their ids
---@field when any[]? a place and the value that an arrow has there, if the list has other things
---@field blank any an entry for a free cell, if the list has those too
---@field grid IdGridSpec? a grid of their ids, in place of their points or steps or as well
---@field pieces PieceSpec[]?
---@field ignore string[]? keys of an arrow that do not change play
---@field derived string[]? places in an arrow that an edit outdates
---@field like any an arrow, as the model for a level that has none

local PLACES = { "points", "head_end", "head_cell", "tail_cell", "steps", "direction", "length",
                 "id", "color", "link", "two_heads", "when", "ignore" }

local get = Notation.get

arrows.NO_LINE = N_("an arrow whose cells make no line")

---@param value any
---@return any[] arrows
---@return string[]? names their keys, if they are in an object
function arrows.entries (value)
  if not host.is_object (value) then
    return type (value) == "table" and value or {}, nil
  end
  local names, entries = host.keys (value), {}
  for i, name in ipairs (names) do
    entries[i] = value[name]
  end
  return entries, names
end

---@param spec ArrowsSpec
---@param source table
---@return any[] arrows
---@return string[]? names their keys, if they are in an object
---@return any[] others the list's other entries
function arrows.list (spec, source)
  local entries, names = arrows.entries (tree.get (source, spec.at))
  if names or not (spec.when or spec.blank) then
    return entries, names, {}
  end
  local own, others = {}, {}
  for _, entry in ipairs (entries) do
    table.insert (shared.is_arrow (spec, entry) and own or others, entry)
  end
  return own, nil, others
end

---Gives a path the direction that its file states, unless its last step says the same.
---@param path Path
---@param direction Direction|"none"|nil
---@param level Level
function arrows.aim (path, direction, level)
  if direction == nil then
    tree.not_played (level, N_("a direction that is not known"))
  elseif direction ~= "none" and direction ~= points.last_step (path.points) then
    path.direction = direction --[[@as Direction]]
  end
end

---The line through some cells of a grid.
---@param cells Cell[]
---@param head Cell?
---@param direction Direction|"none"|nil
---@param level Level
---@return Cell[]
function arrows.trace (cells, head, direction, level)
  local traced, is_sure =
    tracing.line (cells, head, points.STEPS[direction] and direction --[[@as Direction]])
  if not (traced and is_sure) then
    tree.not_played (level, traced and N_("an arrow whose head is not known") or arrows.NO_LINE)
  end
  return traced or { head or cells[1] }
end

---@param spec ArrowsSpec
---@param notation Notation
---@param source table
---@return table<string, Cell[]> by id
local function read_bodies (spec, notation, source)
  local bodies = {}
  rows.each (notation, spec.grid, source, function (cell, id)
    if id ~= spec.grid.empty and id ~= host.null then
      bodies[tostring (id)] = bodies[tostring (id)] or {}
      table.insert (bodies[tostring (id)], cell)
    end
  end)
  return bodies
end

---@param a Cell[]
---@param b Cell[]
---@return boolean
local function are_same_cells (a, b)
  local set = points.set (a)
  for _, cell in ipairs (b) do
    if not set[points.key (cell)] then
      return false
    end
  end
  return #a == #b
end

---@param spec ArrowsSpec
---@param notation Notation
---@param arrow any
---@param body Cell[]? the cells that have its id
---@param level Level
---@return Cell[]
---@return Direction|"none"|nil
local function read_in_grid (spec, notation, arrow, body, level)
  if not body then
    error (_("The grid has no cell of an arrow."), 0)
  elseif spec.points or spec.steps then
    local cells, direction = line.read (spec, notation, arrow)
    if not are_same_cells (points.cells (cells), body) then
      tree.not_played (level, arrows.NO_LINE)
    end
    return cells, direction
  end
  local direction = notation:direction (get (arrow, spec.direction))
  local head = spec.head_cell and notation:cell_at (arrow, spec.head_cell)
  return arrows.trace (body, head, direction, level), direction
end

---@param spec ArrowsSpec
---@param notation Notation
---@param source table
---@param level Level
---@param harmless table<string, boolean>
---@return Path[]
local function read_paths (spec, notation, source, level, harmless)
  local entries, names, others = arrows.list (spec, source)
  local bodies = spec.grid and read_bodies (spec, notation, source)
  for _, entry in ipairs (others) do
    if shared.is_blank (spec, entry) then
      pieces.list_mechanics (entry, harmless, level)
    elseif not pieces.find_kind (spec.pieces or {}, spec.at, entry) then
      tree.not_played (level, tostring (get (entry, spec.when[1])))
    end
  end
  local paths, links = {}, {}
  for i, arrow in ipairs (entries) do
    local cells, direction
    if bodies then
      local id = tostring (get (arrow, spec.id) or names and names[i])
      cells, direction = read_in_grid (spec, notation, arrow, bodies[id], level)
      bodies[id] = nil
    else
      cells, direction = line.read (spec, notation, arrow)
    end
    local path = { points = cells }
    if direction ~= "none" then
      arrows.aim (path, direction, level)
    end
    if spec.unconfirmed then
      notation:use_direction (get (arrow, spec.direction), spec.points and not path.direction)
    end
    traits.read (spec, arrow, path, links)
    pieces.list_mechanics (arrow, harmless, level)
    paths[i] = path
  end
  if bodies and next (bodies) then
    tree.not_played (level, N_("cells that belong to no arrow"))
  end
  return paths
end

---@param spec ArrowsSpec
---@param source table
---@param level Level
---@param harmless table<string, boolean>
---@return Notation
local function read (spec, source, level, harmless)
  local data = level.data
  ---@param notation Notation
  ---@return Cell[] mask
  local function read_with (notation)
    data.paths = read_paths (spec, notation, source, level, harmless)
    data.pieces = spec.pieces and pieces.read (spec.pieces, notation, source, level, spec.at)
    notation:check_confirmed (level)
    return board.mask_cells (spec, notation, source)
  end

  local cols, n_rows = board.size (spec, source, spec.grid)
  local notation = Notation.new (spec, cols or 1, n_rows or 1)
  local mask = read_with (notation)
  if not (cols and n_rows) or spec.origin == "least" then
    local lines, measuring = { mask }, notation
    for i, path in ipairs (data.paths) do
      lines[i + 1] = path.points
    end
    for _, piece in ipairs (data.pieces or {}) do
      lines[#lines + 1] = { piece.cell, piece.to }
    end
    notation = board.around (measuring, lines, cols, n_rows)
    notation.has_depth = measuring.has_depth
    if notation.left ~= measuring.left or notation.top ~= measuring.top then
      mask = read_with (notation)
    end
  end
  data.cols, data.rows, data.mask = notation.cols, notation.rows, board.mask (spec, notation, mask)
  data.pieces = data.pieces and data.pieces[1] and data.pieces
  if notation.has_depth then
    tree.not_played (level, N_("a further number in a point"))
  end
  return notation
end

---@param a Path
---@param b Path
---@return boolean
local function is_same_line (a, b)
  return line.direction (a) == line.direction (b)
    and host.equal (points.corners (a.points), points.corners (b.points))
end

---The sibling with most cells shows best how an arrow is written.
---@param entries any[]
---@param paths Path[]
---@return any
local function find_model (entries, paths)
  local best
  for i, path in ipairs (paths) do
    best = (not best or math.min (#path.points, 3) > math.min (#paths[best].points, 3)) and i
      or best
  end
  return entries[best]
end

---@param spec ArrowsSpec
---@param writing ListWriting
---@param source table
---@param paths Path[]
---@param ids any[]
local function write_grid (spec, writing, source, paths, ids)
  local owners = {}
  for i, path in ipairs (paths) do
    for _, cell in ipairs (points.cells (path.points)) do
      owners[points.key (cell)] = ids[i]
    end
  end
  rows.write (writing.notation, writing.old, spec.grid, source, function (cell)
    return owners[points.key (cell)] or spec.grid.empty
  end)
end

---@param spec ArrowsSpec
---@param entries any[]
---@param names string[]?
---@return any[]
local function list_ids (spec, entries, names)
  local ids = {}
  for i, arrow in ipairs (entries) do
    ids[i] = get (arrow, spec.id) or names and names[i] or i
  end
  return ids
end

---@class ArrowEdit: ListWriting
---@field old_paths Path[] what the source has
---@field is_new boolean the source's arrows are only a template's
---@field has_moved boolean an unchanged cell is written differently now

---@param spec ArrowsSpec
---@param edit ArrowEdit
---@param source table
---@param paths Path[]
local function write_paths (spec, edit, source, paths)
  local entries, names, others = arrows.list (spec, source)
  local is_bare = spec.points == "" or spec.head_cell == "" and not spec.direction
  edit.model = host.copy (find_model (entries, edit.old_paths) or spec.like
                          or (is_bare and host.list or host.object) {})
  traits.clear_mechanics (edit.model, entries, pieces.known_keys (spec, PLACES))
  local old_of = edit.is_new and {} or match (edit.old_paths, paths)
  local old_ids = list_ids (spec, #entries > 0 and entries or { spec.like }, names)
  local fresh_id = traits.fresh_ids (old_ids)
  local trait_writing = traits.prepare (spec, entries, edit.old_paths, edit.model)

  local written, ids, new_names = names and host.object {} or host.list {}, {}, {}
  local is_redrawn = #paths ~= #entries
  for i, path in ipairs (paths) do
    local old = old_of[i]
    local arrow = entries[old] or host.copy (edit.model)
    if not old or edit.has_moved or not is_same_line (path, edit.old_paths[old]) then
      arrow = line.write (spec, edit, arrow, path)
      is_redrawn = true
    end
    ids[i] = old_ids[old] or fresh_id ()
    if spec.id and not old then
      tree.set (arrow, spec.id, ids[i])
    end
    traits.write (spec, trait_writing, arrow, path)
    new_names[i] = names and (names[old] or tostring (ids[i]))
    written[new_names[i] or i] = arrow
  end
  for _, place in ipairs (is_redrawn and spec.derived or {}) do
    tree.note_outdated (place)
  end
  if spec.blank or others[1] then
    written = shared.merge (spec, edit, tree.get (source, spec.at) or {}, written, paths)
  end
  tree.set (source, spec.at, names and host.object (written, new_names) or written)
  if spec.grid then
    write_grid (spec, edit, source, paths, ids)
  end
end

---@param spec ArrowsSpec
---@param source table
---@param data table
---@param before table? the data before the edit
local function write (spec, source, data, before)
  local old_level = { data = {} }
  local is_read, old = pcall (read, spec, source, old_level, {})
  if not is_read then -- A template need not be a whole level.
    old_level.data, old = {}, Notation.new (spec, data.cols, data.rows)
  end
  board.write_size (spec, source, data)
  local cols, n_rows = data.cols, data.rows
  if spec.cols and spec.rows then
    cols, n_rows = board.size (spec, source) --[[@as integer]]
  end
  local notation = Notation.new (spec, cols, n_rows)
  if spec.origin == "least" then
    local bottom = old.top + old.sign * (old.rows - 1)
    notation = Notation.new (spec, cols, n_rows, old.left, math.min (old.top, bottom))
  end
  local has_moved = cols ~= old.cols or n_rows ~= old.rows
  ---@param key string
  ---@return boolean
  local function is_due (key)
    return not before or has_moved or not host.equal (data[key] or {}, before[key] or {})
  end

  if is_due "paths" then
    write_paths (spec, { notation = notation, old = old, is_interleaved = spec.interleaved,
                         old_paths = old_level.data.paths or {}, is_new = not before,
                         has_moved = has_moved }, source, data.paths or {})
  end
  for _, piece in ipairs (not before and spec.pieces or {}) do
    tree.set (source, piece.at, tree.get (source, piece.at) or host.list {})
  end
  if spec.pieces and is_due "pieces" then
    pieces.write (spec.pieces, notation, old, source, data.pieces or {})
  end
  if spec.mask and is_due "mask" then
    board.write_mask (spec, notation, old, source, data.mask, not before)
  end
end

local MEMBERS = {
  at = "string", cols = "string|number?", rows = "string|number?", axes = "string?",
  transposed = "boolean?", y = "string?", origin = "string|number?", directions = "table?",
  unconfirmed = "table?", points = "string|table?", head = "string?", head_end = "string?",
  head_cell = "string|table?", tail_cell = "string|table?", apart = "boolean?",
  relative = "boolean?", interleaved = "boolean?", corners = "boolean?", steps = "string?",
  counts_start = "boolean?", direction = "string|table?", length = "string?", grid = "table?",
  id = "string?", color = "string?", link = "string?", no_link = "any?", two_heads = "string?",
  mask = "table?", pieces = "table?", ignore = "table?", like = "any?", uncounted = "number?",
  times = "string?", when = "table?", blank = "any?", derived = "table?",
}

---@param spec ArrowsSpec
---@return Part
function arrows.part (spec)
  tree.check_members ("pb.arrows", spec, MEMBERS)
  Notation.check (spec)
  if not (spec.points or spec.head_cell or spec.tail_cell or spec.grid) then
    error (_("pb.arrows needs “points”, “head_cell”, “tail_cell” or “grid”."), 0)
  end
  local harmless = pieces.known_keys (spec, PLACES)
  local part_keys = { "cols", "rows", "paths" }
  part_keys[#part_keys + 1] = spec.pieces and "pieces"
  part_keys[#part_keys + 1] = spec.mask and "mask"
  return {
    keys = part_keys,
    line = host.line (),
    read = function (source, level)
      read (spec, source, level, harmless)
    end,
    write = function (source, level, before)
      write (spec, source, level.data, before and before.data)
    end,
  }
end

return arrows
