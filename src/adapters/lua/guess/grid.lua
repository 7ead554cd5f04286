-- The step of the guess that describes the board as a `pb.grid`.

local Asker = require "guess.codes"
local extent = require "guess.grid-extent"
local frame = require "guess.grid-frame"
local host = require "host"
local layers = require "guess.grid-layers"
local search = require "guess.grid-search"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"
local words = require "guess.cell-words"

local MAX_CODES = 150
local MEMBER_ORDER = {
  "game", "at", "numbered", "shape", "wrap", "packed", "split", "line_break", "cols", "rows",
  "stored", "order", "first_row", "x", "y", "index", "keyed", "every_cell", "origin", "usual_size",
  "template", "field", "digit", "unlisted", "means", "codes", "layers",
}
local VAGUE_KEYS = set_of "value val amount count digit"

local grid = {}

---One grid of the files, and what is known of its cells.
---@class FoundSheet
---@field candidate GridCandidate
---@field spec GridLayerSpec
---@field is_first boolean whether it says what the cells are, while others add to them
---@field tallies Tally[]
---@field fields string[]
---@field nulls table<string, boolean> the paths at which some cell has null
---@field n_places integer how many cells its boards have
---@field n_listed integer
---@field example any a cell of the first level that has one
---@field has_codes boolean false for a list of bare places

---@param survey Survey
---@return GameCells
local function get_cells (survey)
  return require ("guess.games." .. survey.game).cells
end

---@param part GridSpec
---@param candidate GridCandidate
---@param spec GridLayerSpec
---@param levels table[]
---@return FoundSheet
local function count_sheet (part, candidate, spec, levels)
  local sheet = { candidate = candidate, spec = spec, n_places = 0, n_listed = 0 }
  local planes_of, border = {}, nil

  for i, level in ipairs (levels) do
    local cells, cols, rows, planes = frame.read (part, spec, level)
    planes_of[i], sheet.n_places = planes, sheet.n_places + cols * rows
    if cells and border == nil then
      border = frame.find_border (cells, cols, rows) or false
    end
    for place = 1, sheet.example and 0 or cols * rows do
      sheet.example = sheet.example or cells and cells[place] ~= host.null and cells[place]
    end
  end

  sheet.tallies, sheet.fields, sheet.nulls = layers.count (planes_of, #levels,
    candidate.own_place or spec, not spec.shape and not spec.keyed)
  for _i, tally in ipairs (sheet.tallies) do
    tally.is_border = border and tally.value == border
    sheet.n_listed = sheet.n_listed + tally.n_cells
  end
  sheet.has_codes = spec.shape ~= nil or spec.keyed or sheet.fields[1] ~= nil
  return sheet
end

---@param found FoundLayer[]
---@return integer
local function count_codes (found)
  local n_codes = 0

  for _i, layer in ipairs (found) do
    n_codes = n_codes + #layer.tallies
  end
  return n_codes
end

---Whole codes, or a layer for each digit or field: whichever the designer takes.
---@param survey Survey
---@param sheet FoundSheet
---@return FoundLayer[]
local function choose_layers (survey, sheet)
  local whole, split = layers.split (sheet.tallies, sheet.fields)

  if not split or count_codes (whole) > MAX_CODES then
    return split or whole
  end

  local is_digits = split[1].spec.digit ~= nil
  local label = is_digits and _("A layer for each digit") or _("A layer for each field")
  return survey:ask {
    id = sheet.is_first and "layers" or "layers:" .. sheet.spec.at, section = "layout",
    title = sheet.is_first and _("What does a cell of the board hold?")
      or _("What does a cell of “%s” hold?"):format (survey:name_place (sheet.candidate.name)),
    choices = {
      { value = "whole", label = _("One code") },
      { value = "split", label = label },
    },
    guess = (not is_digits or count_codes (split) < count_codes (whole)) and "split" or "whole",
  } == "split" and split or whole
end

---@param asker CodeAsker
---@param sheet FoundSheet
---@param layer FoundLayer
---@param nth integer
---@return CodeContext
local function make_context (asker, sheet, layer, nth)
  local name, is_list = sheet.candidate.name, sheet.spec.shape == nil
  local is_vague = layer.name == nil or tonumber (layer.name) or #words.split (layer.name) == 1
    and (words.is_grade (layer.name) or words.find (layer.name, VAGUE_KEYS))
  local own = not is_vague and layer.name
  local labels, ids = {}, {}

  if not sheet.is_first then
    labels[1], ids[1] = _("“%s”"):format (asker.survey:name_place (name)), name
  end
  if layer.spec.digit or layer.spec.field or nth > 1 then
    labels[#labels + 1] = layer.spec.digit and _("digit %d"):format (layer.spec.digit)
      or _("“%s”"):format (layer.name)
    ids[#ids + 1] = (nth > 1 or layer.spec.digit) and layer.name or nil
  end
  ids[#ids + 1] = ""

  local topic = nth > 1 and own or name
  return {
    id = "code:" .. table.concat (ids, ":"):gsub ("%s", "-"),
    name = own or nth == 1 and name or "",
    where = labels[1] and table.concat (labels, ", "),
    topic = words.read (asker.cells, topic).is_sure and words.is_telling (asker.cells, topic)
      and topic or nil,
    is_overlay = nth > 1 or not sheet.is_first and not is_list,
    is_sparse = nth == 1 and is_list and sheet.n_listed < sheet.n_places / 2,
  }
end

---Asks what the cells of a list without codes are.
---@param asker CodeAsker
---@param sheet FoundSheet
---@return table means
local function ask_listed (asker, sheet)
  local name, levels = sheet.candidate.name, {}
  local context = { id = "cells:", name = name, is_overlay = true }
  local guess, is_sure = asker:guess_by_key (context, "true", 0)

  for _i, tally in ipairs (sheet.tallies) do
    for level in next, tally.levels do
      levels[level] = true
    end
  end
  return asker:ask (context, {
    name = name, title = _("The cells listed in “%s”"):format (name),
    subtitle = Asker.describe_count (sheet.n_listed, levels), phrase = name, is_sure = is_sure,
    guess = guess or sheet.is_first and asker.cells.listed or "not-played",
  })
end

---Asks what a list that makes up the board leaves out.
---@param asker CodeAsker
---@param sheet FoundSheet
---@return table? unlisted
local function ask_unlisted (asker, sheet)
  local cells, n_left = asker.cells, sheet.n_places - sheet.n_listed
  local means = sheet.spec.means
  local lists_plain = means and host.equal (means, asker:combine (cells.plain))

  if n_left <= 0 or not (sheet.is_first or lists_plain) then
    return nil
  end

  local row = asker:ask ({ id = "unlisted:", name = "", is_overlay = false }, {
    name = sheet.candidate.name,
    title = _("The cells that “%s” leaves out"):format (sheet.candidate.name),
    subtitle = ngettext ("%d cell", "%d cells", n_left):format (n_left),
    guess = (lists_plain or n_left < sheet.n_listed) and cells.absent or cells.plain,
    is_sure = lists_plain or cells.absent == cells.plain, phrase = N_("cells that are not listed"),
  })
  return not host.equal (row, asker:combine (cells.plain)) and row or nil
end

---@param spec table
---@return table
local function ordered (spec)
  return host.object (spec, MEMBER_ORDER)
end

---A model for new cells, where the codes do not tell all of their spelling.
---@param survey Survey
---@param sheet FoundSheet
---@return any
local function find_template (survey, sheet)
  local spec, cell = sheet.spec, host.copy (sheet.example)

  for path in pairs (host.is_object (cell) and sheet.nulls or {}) do
    tree.set (cell, path, tree.raw (cell, path) ~= nil and host.null or nil)
  end
  if spec.keyed then
    return host.keys (tree.get (survey.levels[next (sheet.candidate.shapes)], spec.at))[1]
  end
  return (host.is_object (cell) and #host.keys (cell) > 1
    or type (cell) == "string" and (spec.digit or not spec.shape)) and cell or nil
end

---Asks about a sheet's codes, and gives its spec the first layer.
---@param asker CodeAsker
---@param sheet FoundSheet
---@return GridLayerSpec[] others its further layers
local function describe_sheet (asker, sheet)
  local spec, others = sheet.spec, {}
  local found = sheet.has_codes and choose_layers (asker.survey, sheet) or {}

  if count_codes (found) > MAX_CODES then
    error (_("“%s” has %d different cells, which is too many to ask about.")
      :format (asker.survey:name_place (spec.at), count_codes (found)), 0)
  end
  for nth, layer in ipairs (found) do
    local own = nth == 1 and spec or ordered { at = not sheet.is_first and spec.at or nil }

    own.field, own.digit = layer.spec.field, layer.spec.digit
    own.codes = asker:ask_layer (make_context (asker, sheet, layer, nth), layer)
    others[#others + 1] = nth > 1 and own or nil
  end
  spec.template = find_template (asker.survey, sheet)
  spec.every_cell = not spec.shape and found[1] and sheet.n_listed == sheet.n_places or nil
  spec.means = not found[1] and ask_listed (asker, sheet) or nil
  spec.unlisted = not spec.shape and ask_unlisted (asker, sheet) or nil
  return others
end

---@param candidate GridCandidate
---@param spec table
---@return GridLayerSpec spec
local function copy_shape (candidate, spec)
  for key, value in next, candidate.shape.spec do
    spec[key] = value
  end
  spec.at = candidate.path
  return spec
end

---The list that makes up the board, where there is no grid of every cell.
---@param sheets FoundSheet[]
---@return integer? nth
local function find_first_list (sheets)
  for i, sheet in ipairs (sheets) do
    if sheet.n_listed > sheet.n_places / 2 and sheet.n_listed >= 6
      or words.find (sheet.candidate.name, set_of "cell tile grid board layout map")
      and #words.split (sheet.candidate.name:gsub ("^m_", "")) == 1 then
      return i
    end
  end
end

---Settles how the grids lie, and counts their cells.
---@param survey Survey
---@param cells GameCells
---@param found GridFinding
---@param part GridSpec
---@return FoundSheet[]
local function list_sheets (survey, cells, found, part)
  local candidates, specs, sheets = { found.main }, {}, {}

  extent.set_size (survey, cells, found, part)
  if found.main then
    specs[1] = copy_shape (found.main, part)
    for i, overlay in ipairs (found.overlays) do
      candidates[i + 1], specs[i + 1] = overlay, copy_shape (overlay, {})
    end
    frame.set_order (survey, cells, found, part, specs)
    if not (part.cols and part.rows or cells.cols)
      and #survey:values (part.at) < #survey.all_levels then
      local _cells, cols, rows = frame.read (part, part, survey.levels[next (found.main.shapes)])
      part.usual_size = {
        extent.ask_size (survey, cells, _("Some levels have no cells and no size"), { cols, rows })
      }
    end
  elseif not part.cols then
    local first = found.lists[1]
    local sheet = first and count_sheet (part, first, copy_shape (first, {}), survey.levels)
    if cells.cols or not sheet or sheet.n_listed <= sheet.n_places / 2 or sheet.n_listed < 6
      or not extent.fits (survey, part, first, sheet.spec) then
      part.cols, part.rows = extent.ask_size (survey, cells,
        _("The files do not say how large the board is"), { cells.usual_side, cells.usual_side })
    end
  end

  for i, spec in ipairs (extent.read_lists (survey, found.lists, part)) do
    candidates[#candidates + 1], specs[#specs + 1] = found.lists[i], spec
  end
  if specs[1] then
    frame.set_first_row (survey, cells, found, part, specs)
  end
  for i, spec in ipairs (specs) do
    sheets[i] = count_sheet (part, candidates[i], spec, survey.all_levels)
  end

  local first = found.main and 1 or find_first_list (sheets)
  if first then
    table.insert (sheets, 1, table.remove (sheets, first))
    sheets[1].is_first = true
  end
  return sheets
end

---Asks about a place that looks like cells or their number, and that no reading fits.
---@param survey Survey
---@param path string
---@param subtitle string?
local function ask_unread (survey, path, subtitle)
  survey:claim (path)
  if survey:ask {
    id = "unread:" .. path, section = "layout",
    title = _("What is “%s”?"):format (survey:name_place (path)),
    subtitle = subtitle or _("It looks like cells, but does not fit the board’s size"),
    choices = {
      { value = "not-played", label = _("It changes play") },
      { value = "kept", label = _("It does not matter") },
    },
    guess = "not-played", is_open = true,
  } == "not-played" then
    survey:add_part ("not_played", { at = path })
  end
end

---@param survey Survey
function grid.step (survey)
  local cells = get_cells (survey)
  local found = search (survey, cells)
  local part = ordered { game = survey.game ~= "match3" and survey.game or nil }
  local asker, others = Asker.new (survey, cells), {}
  local listed = { table.unpack (found.lists) }

  survey.facts.colors, survey.facts.symbols, survey.facts.countings = {}, {}, {}
  for _i, path in ipairs (found.unread) do
    ask_unread (survey, path)
  end
  if found.unfit then
    ask_unread (survey, found.unfit.path, _("It looks like a size, but is not the board’s"))
  end
  if cells.cols and not found.main and not found.lists[1] then
    survey:say (_("The files hold no cells, so the well starts empty."))
    return
  end

  for _i, sheet in ipairs (list_sheets (survey, cells, found, part)) do
    local more = describe_sheet (asker, sheet)

    survey:claim (sheet.spec.at)
    for _j, path in ipairs (sheet.candidate.rows or {}) do
      survey:claim (path)
    end
    survey:say (sheet.spec.at == "" and _("A level is nothing but its board.")
      or sheet.spec.at == "lines" and survey.format.syntax and _("The grid is the board.")
      or (sheet.is_first and _("The board is “%s”.") or _("“%s” lies over the board."))
        :format (survey:name_place (sheet.spec.at)))
    if not sheet.is_first then
      others[#others + 1] = ordered (sheet.spec)
    end
    for key, value in next, sheet.is_first and sheet.spec or {} do
      part[key] = value
    end
    table.move (more, 1, #more, #others + 1, others)
  end
  for _i, list in ipairs (listed) do
    if not survey:is_claimed (list.path) and (list.is_named or not found.main) then
      ask_unread (survey, list.path)
    end
  end

  if not part.at and not others[1] then
    survey:say (_("The files hold no cells, so every cell is an ordinary one."))
  end
  part.layers = others[1] and others or nil
  survey:add_part ("grid", part)
end

---How many of a grid's cells have words of this game, from 0 to 1.
---@param cells GameCells
---@param sheet FoundSheet
---@return number
local function rate_words (cells, sheet)
  local n_known = 0

  for _i, tally in ipairs (sheet.tallies) do
    local name = Asker.name_code (tally.value)
    local match = words.read (cells, name).matches[1]
    local is_known = match and match.is_sure
      or cells.by_symbol and #sheet.tallies <= 16
        and select (2, cells.by_symbol (name, sheet.tallies))

    n_known = n_known + (is_known and tally.n_cells or 0)
  end
  return n_known / math.max (sheet.n_listed, 1)
end

---How much the files look like levels of the survey's game.
---@param survey Survey
---@return number score from 0 to 1
function grid.score (survey)
  local cells = get_cells (survey)
  local found = search (survey, cells)
  local size, main = found.size, found.main
  local part = { cols = size.cols and size.cols.path, rows = size.rows and size.rows.path }
  local cols, rows = size.cols and size.cols.values[1], size.rows and size.rows.values[1]
  local candidate, known = main or found.lists[1], 0

  if main then
    part.order, part.cols = size.order, part.cols or main.shape.n_cells and cells.cols
    part.stored = size.stored
    copy_shape (main, part)
    cols, rows = select (2, frame.read (part, part, survey.levels[next (main.shapes)]))
  end
  if candidate then
    local spec = main and part or copy_shape (candidate, {})
    local levels = table.move (survey.levels, 1, 5, 1, {})
    known = rate_words (cells, count_sheet (part, candidate, spec, levels))
  end

  local keys, n_keys = set_of (cells.keys), 0
  for _i, path in ipairs (survey.places) do
    n_keys = n_keys + (words.find (path, keys) and 1 or 0)
  end
  if found.strength == 0 and n_keys < 2 then
    return 0
  end
  return (cols and rows and cells.fit (cols, rows) or 0.6)
    * (0.5 * math.min (found.strength, 0.8) + 0.25 * known + 0.17 * math.min (n_keys, 2))
end

return grid
