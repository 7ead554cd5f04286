-- The part `pb.grid`: a board that the file holds as codes, in one grid or in several.

local boards = require "playbench.boards"
local codes = require "playbench.codes"
local grid_list = require "playbench.grid-list"
local grid_rows = require "playbench.grid-rows"
local host = require "host"
local meanings = require "playbench.meanings"
local tree = require "playbench.tree"
local write_grid = require "playbench.grid-write"

local MAX_SIDE = 200

local null = host.null
local concat = table.concat
local look_up = host.look_up
local grid = { split = grid_rows.split }

---@class GridLayerSpec
---@field at string? where the cells are
---@field shape "flat"|"rows"|"list"? left out, the value tells
---@field order "rows"|"columns"?
---@field first_row "top"|"bottom"?
---@field split string? what separates the cells in text; left out, each character is one
---@field line_break string? what separates the rows in one text
---@field wrap string? the key of a row's cells, if a row is an object
---@field numbered boolean? whether `at` is only the first row, and the next keys count on from it
---@field stored integer[]? the length and the number of the lines of a grid that is larger than the
--- board; or only the length of a flat one whose first cells are the board
---@field packed integer? the bytes of each of Unity's packed numbers
---@field x string? where a listed cell has its column
---@field y string? where it has its row
---@field index string? where it has its number instead; "" if it is that number
---@field keyed boolean? whether the list is an object, whose keys are the places
---@field every_cell boolean? whether the list has plain cells too
---@field template any what a new cell starts as, if its level has none to copy
---@field origin integer? the first column and row; 0 if left out
---@field unlisted table? what a cell means that is not listed
---@field means table? what each listed cell means, in place of codes
---@field field string? the field of a cell that holds the code
---@field digit integer? the digit of a cell that is the code, from the left
---@field codes table[]? each a code and what it means
---@field cols string|integer? where the width is, or the width of every level
---@field rows string|integer?

---@class GridSpec: GridLayerSpec
---@field game string? "rogue-tetris" for a well; else the codes tell
---@field usual_size integer[]? the columns and rows of a level with neither cells nor a size
---@field layers GridLayerSpec[]?

---One grid of the file, with the layers that read its cells.
---@class Sheet
---@field spec GridLayerSpec
---@field is_list boolean
---@field form table the module that reads and writes its shape
---@field layers Layer[]
---@field has_void boolean

---@class Grid
---@field spec GridSpec
---@field board Board
---@field sheets Sheet[]
---@field start Meaning

---@class GridReading
---@field cols integer
---@field rows integer
---@field is_square boolean whether the format can state only a square
---@field planes table<Sheet, any[][]>
---@field meanings Meaning[]

local MEMBERS = {
  at = "string?", shape = "string?", order = "string?", first_row = "string?", split = "string?",
  line_break = "string?", wrap = "string?", packed = "number?", x = "string?", y = "string?",
  index = "string?", origin = "number?", unlisted = "table?", means = "table?", field = "string?",
  digit = "number?", codes = "table?", cols = "string|number?", rows = "string|number?",
  game = "string?", layers = "table?", keyed = "boolean?", every_cell = "boolean?",
  template = "any?", usual_size = "table?", numbered = "boolean?", stored = "table?",
}
local CHOICES = {
  shape = "flat, rows, list", order = "rows, columns", first_row = "top, bottom",
  game = "match3, thuai6, rogue-tetris",
}

---@param spec table
local function check_members (spec)
  tree.check_members ("pb.grid", spec, MEMBERS)
  for key, choices in pairs (CHOICES) do
    if spec[key] and not (" " .. choices .. ","):find (" " .. spec[key] .. ",", 1, true) then
      error (_("A grid’s “%s” must be one of these: %s."):format (key, choices), 0)
    end
  end
  if (spec.x == nil) ~= (spec.y == nil) or spec.shape == "list" and not (spec.x or spec.index) then
    error (_("A list of cells needs both “x” and “y”, or “index”."), 0)
  end
end

---@param spec GridSpec
---@param layer_specs GridLayerSpec[]
---@return Board
local function find_board (spec, layer_specs)
  for _i, layer in ipairs (spec.game and {} or layer_specs) do
    for _j, row in ipairs (layer.codes or { layer.means }) do
      if row.map then
        return boards.of_game.thuai6
      end
    end
  end
  return boards.of_game[spec.game or "match3"]
end

---@param spec GridSpec
---@param own GridLayerSpec the part itself, or a layer that is a grid of its own
---@return Sheet
local function new_sheet (spec, own)
  local sheet_spec = {
    cols = spec.cols, order = spec.order, first_row = spec.first_row, stored = spec.stored,
  }
  local is_list = own.shape == "list" or not own.shape and (own.x or own.index) ~= nil

  for key, value in next, own do
    sheet_spec[key] = value
  end
  return {
    spec = sheet_spec, is_list = is_list, form = is_list and grid_list or grid_rows, layers = {},
    has_void = is_list,
  }
end

---@param spec GridSpec
---@return Grid
local function compile (spec)
  check_members (spec)

  local layer_specs = { table.unpack (spec.layers or {}) }
  for _i, layer_spec in ipairs (layer_specs) do
    check_members (layer_spec)
  end
  if spec.codes or spec.means or spec.at and not spec.layers then
    table.insert (layer_specs, 1, spec)
  end

  local board, sheets, by_path = find_board (spec, layer_specs), {}, {}
  for _i, layer_spec in ipairs (layer_specs) do
    local at = layer_spec.at or spec.at

    if not at then
      error (_("A grid with codes needs “at”, the place of its cells."), 0)
    elseif not by_path[at] then
      by_path[at] = new_sheet (spec, at == spec.at and spec or layer_spec)
      sheets[#sheets + 1] = by_path[at]
    end

    local sheet = by_path[at]
    local layer = codes.new_layer (layer_spec, board)
    if not sheet.layers[1] and sheet.spec.unlisted then
      layer.void, layer.has_void = codes.new_layer (sheet.spec, board).void, true
    end
    table.insert (sheet.layers, layer)
    sheet.has_void = sheet.has_void or layer.has_void
  end

  for _i, sheet in ipairs (sheets) do
    local n_digits = 0
    for _j, layer in ipairs (sheet.layers) do
      n_digits = math.max (n_digits, layer.digit or 0)
    end
    for _j, layer in ipairs (sheet.layers) do
      layer.n_digits = n_digits
    end
  end
  return { spec = spec, board = board, sheets = sheets, start = meanings.new (board) }
end

---@param source table
---@param path string|integer|nil
---@return integer?
local function read_side (source, path)
  if type (path) ~= "string" then
    return path
  end

  local side = grid_list.coordinate (source, path)
  local value = side or tree.get (source, path)
  if value ~= nil and (not side or side < 1 or side > MAX_SIDE) then
    local raise = side and side > MAX_SIDE and host.refuse_size or error
    raise (_("“%s” is %s, which is not the size of a board."):format (path, codes.show (value)), 0)
  end
  return side
end

---Gives the cells that have no meaning yet that of a cell without codes.
---@param self Grid
---@param reading GridReading
local function start_cells (self, reading)
  local sums, start = reading.meanings, self.start

  for place = #sums + 1, reading.cols * reading.rows do
    sums[place] = start
  end
end

---Adds what one layer says to the meaning of each cell.
---@param self Grid
---@param reading GridReading
---@param sheet Sheet
---@param layer Layer
---@param cells any[]
---@param void Code? the code of a cell that is not there
local function add_layer (self, reading, sheet, layer, cells, void)
  local sums, find = reading.meanings, layer.find
  local index = not (layer.fields or layer.digit or sheet.spec.means) and layer.index or {}

  -- The first layer mostly has a plain code for each cell.
  local found = not sums[1] and #cells == reading.cols * reading.rows and look_up (cells, index)
  if found then
    reading.meanings = look_up (found, self.start) --[[@as Meaning[] ]]
    return
  end

  start_cells (self, reading)
  for place = 1, #sums do
    local cell = cells[place]
    local code = index[cell]

    if not code then
      if cell == nil then
        code = void
      else
        code = cell == null and sheet.has_void and layer.void or cell ~= null and find (cell)
        if not code then
          error (_("The code “%s” at r%dc%d of “%s” is not in the adapter’s table."):format (
            codes.show_piece (layer, cell), (place - 1) // reading.cols + 1,
            (place - 1) % reading.cols + 1, sheet.spec.at), 0)
        end
      end
    end
    if code then
      sums[place] = sums[place][code]
    end
  end
end

---@param self Grid
---@param source table
---@return GridReading reading of 0x0 cells if the source has no board
local function read_source (self, source)
  local spec = self.spec
  local cols, rows = read_side (source, spec.cols), read_side (source, spec.rows)
  local reading = { planes = {}, meanings = {} }

  for _i, sheet in ipairs (self.sheets) do
    reading.planes[sheet], cols, rows = sheet.form.read (sheet.spec, source, cols, rows)
  end
  if not cols or not rows then
    cols, rows = table.unpack (spec.usual_size or { 0, 0 })
  elseif cols > MAX_SIDE or rows > MAX_SIDE then
    host.refuse_size (_("A board of %dx%d cells is too large."):format (cols, rows))
  end

  reading.cols, reading.rows = cols, rows
  reading.is_square = spec.cols == spec.rows and (type (spec.cols) == "string"
    or spec.cols == nil and spec.shape == "flat")

  for _i, sheet in ipairs (self.sheets) do
    for depth, cells in ipairs (reading.planes[sheet]) do
      for _j, layer in ipairs (sheet.layers) do
        add_layer (self, reading, sheet, layer, cells, depth == 1 and layer.void or nil)
      end
    end
  end
  start_cells (self, reading)
  return reading
end

---@param reading GridReading
---@param key string
---@return string[] lines
---@return Meaning[] used each meaning once, in the order of the cells
local function write_layer (reading, key)
  local cols, lines, used = reading.cols, {}, {}
  local symbols = look_up (reading.meanings, setmetatable ({}, { __index = function (known, meaning)
    used[#used + 1], known[meaning] = meaning, meaning.symbols[key]
    return meaning.symbols[key]
  end })) --[[@as string[] ]]

  for row = 1, reading.rows do
    lines[row] = concat (symbols, "", (row - 1) * cols + 1, row * cols)
  end
  return lines, used
end

---@param self Grid
---@param source table
---@param level Level
local function read_level (self, source, level)
  local reading, board = read_source (self, source), self.board
  local main, used = write_layer (reading, board.keys[1])
  local is_used = {}

  if #used == 0 and not board.has_floor then
    error (_("“%s” is missing, so the level has no board."):format (self.spec.at or self.spec.cols
      or self.sheets[1] and self.sheets[1].spec.at or "at"), 0)
  end
  for _i, meaning in ipairs (used) do
    for key in next, meaning.said do
      is_used[key] = is_used[key] or meaning.symbols[key] ~= board.blank[key]
    end
    for _j, phrase in ipairs (meaning.notPlayed) do
      tree.not_played (level, phrase)
    end
  end

  for i, key in ipairs (board.keys) do
    level.data[key] = i == 1 and main or is_used[key] and write_layer (reading, key)
      or level.data[key]
  end
  boards.fit (board, level.data[board.keys[1]])
end

---The main layer, and the others that some code speaks of.
---@param self Grid
---@return string[]
local function list_keys (self)
  local is_said, keys = { [self.board.keys[1]] = true }, {}

  for _i, sheet in ipairs (self.sheets) do
    for _j, layer in ipairs (sheet.layers) do
      for _k, code in ipairs { layer.void, table.unpack (layer.list) } do
        for key in next, code.says do
          is_said[key] = true
        end
      end
    end
  end
  for _i, key in ipairs (self.board.keys) do
    keys[#keys + 1] = is_said[key] and key or nil
  end
  return keys
end

---@param spec GridSpec
---@return Part
function grid.part (spec)
  local self = compile (spec)

  return {
    keys = list_keys (self),
    line = host.line (),
    read = function (source, level) read_level (self, source, level) end,
    write = function (source, level, before)
      write_grid (self, source, read_source (self, source), level.data, before == nil)
    end,
  }
end

---A code table for an adapter that takes its file apart itself.
---@class CodeTable
---@field decode fun(rows: any[]): table, string[]? the layers of a level's data, and its notPlayed
---@field encode fun(data: table, old: any[]?): any[] rows of codes, which keep those of `old`

---@param list table[] each a code and what it means
---@param game string?
---@return CodeTable
function grid.codes (list, game)
  local part = grid.part { at = "rows", shape = "rows", codes = list, game = game }

  return {
    decode = function (rows)
      local level = { data = {} }
      part.read ({ rows = host.list (rows) }, level)
      return level.data, level.notPlayed
    end,
    encode = function (data, old)
      local source = { rows = host.copy (old) }
      part.write (source, { data = data })
      return source.rows
    end,
  }
end

return grid
