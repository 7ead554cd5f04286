-- Settles, or asks, the board's size, and what the coordinates of a list count within it.

local frame = require "guess.grid-frame"
local host = require "host"
local tree = require "playbench.tree"

local extent = {}

---@param survey Survey
---@param id string
---@param title string
---@param subtitle string
---@param numbers integer[]
---@param guess integer
---@param is_open boolean
---@return integer
local function ask_number (survey, id, title, subtitle, numbers, guess, is_open)
  local choices = {}

  for i, number in ipairs (numbers) do
    choices[i] = { value = tostring (number), label = tostring (number) }
  end
  return tonumber (survey:ask {
    id = id, section = "layout", title = title, subtitle = subtitle, choices = choices,
    guess = tostring (guess), is_open = is_open,
  }) --[[@as integer]]
end

---@param survey Survey
---@param cells GameCells
---@param subtitle string
---@param usual integer[]
---@return integer cols
---@return integer rows
function extent.ask_size (survey, cells, subtitle, usual)
  local numbers = {}

  for side = 3, cells.max_side do
    numbers[#numbers + 1] = side
  end

  local cols = cells.cols
    or ask_number (survey, "width", _("Columns"), subtitle, numbers, usual[1], true)
  return cols, ask_number (survey, "height", _("Rows"), subtitle, numbers, usual[2], true)
end

---The width of a flat grid whose levels do not state it; nil if each is a square of its own.
---@param survey Survey
---@param cells GameCells
---@param main GridCandidate
---@return integer?
local function ask_width (survey, cells, main)
  local divisor, is_square, is_constant = main.shape.n_cells --[[@as integer]], true, true

  for _i, shape in next, main.shapes do
    local n = shape.n_cells --[[@as integer]]
    is_square = is_square and math.sqrt (n) % 1 == 0
    is_constant = is_constant and n == main.shape.n_cells
    while n > 0 do
      divisor, n = n, divisor % n
    end
  end

  local numbers, guess = {}, nil
  for side = 3, math.min (divisor, main.shape.n_cells // 3) do
    if divisor % side == 0 then
      numbers[#numbers + 1] = side
      guess = (not guess or side * side <= main.shape.n_cells) and side or guess
    end
  end
  if cells.cols or not guess or is_square and not is_constant then
    return cells.cols
  end
  return ask_number (survey, "width", _("Columns"),
    _("The files do not say how wide the board is"), numbers, guess, not is_square)
end

---Whether every level that has a list can be read so.
---@param survey Survey
---@param part GridSpec
---@param list GridCandidate
---@param spec GridLayerSpec
---@return boolean
function extent.fits (survey, part, list, spec)
  for i in next, list.shapes do
    if not frame.read (part, spec, survey.levels[i]) then
      return false
    end
  end
  return true
end

---@param list GridCandidate
---@param origin integer
---@param is_swapped boolean
---@return GridLayerSpec
local function make_list_spec (list, origin, is_swapped)
  local spec = host.copy (list.shape.spec)

  spec.at, spec.origin = list.path, origin ~= 0 and origin or nil
  if is_swapped and not list.shape.has_axes then
    spec.x, spec.y = spec.y, spec.x
  end
  return spec
end

---Whether the lists that name their axes lie within a board of this size.
---@param survey Survey
---@param lists GridCandidate[]
---@param cols SideKey
---@param rows SideKey
---@return boolean
local function holds_lists (survey, lists, cols, rows)
  local part = { cols = cols.path, rows = rows.path }

  for _i, list in ipairs (lists) do
    if list.shape.has_axes
      and not extent.fits (survey, part, list, make_list_spec (list, 0, false))
      and not extent.fits (survey, part, list, make_list_spec (list, 1, false)) then
      return false
    end
  end
  return true
end

---@param survey Survey
---@param cells GameCells
---@param found GridFinding
---@param cols SideKey
---@param rows SideKey
---@return boolean # whether the height comes first
local function ask_is_swapped (survey, cells, found, cols, rows)
  local as_is = holds_lists (survey, found.lists, cols, rows)
  local swapped = holds_lists (survey, found.lists, rows, cols)

  return survey:ask {
    id = "size", section = "layout", title = _("How is the board’s size written?"),
    subtitle = _("The first level has %d and %d"):format (cols.values[1], rows.values[1]),
    choices = {
      { value = "width-first", label = _("Columns, then rows") },
      { value = "height-first", label = _("Rows, then columns") },
    },
    guess = (swapped and not as_is or rows.values[1] == cells.cols) and "height-first"
      or "width-first",
    is_open = as_is == swapped and not cells.cols and not host.equal (cols.values, rows.values),
  } == "height-first"
end

---@param survey Survey
---@param cells GameCells
---@param found GridFinding
---@param part GridSpec
function extent.set_size (survey, cells, found, part)
  local cols, rows = found.size.cols, found.size.rows

  if cols and rows and found.size.is_unsure
    and ask_is_swapped (survey, cells, found, cols, rows) then
    cols, rows = rows, cols
  end

  part.cols, part.rows = cols and cols.path, rows and rows.path
  part.stored = found.size.stored
  for _i, key in ipairs { cols or rows, rows } do
    survey:claim (key.path)
    if key.pair and not host.is_list (tree.get (survey.levels[1], key.pair)) then
      survey:claim (key.pair)
    end
  end
  if cols and rows then
    survey:say ((cols == rows and _("The board is a square whose side is “%s”.")
      or _("The board’s width is “%s”, and its height is “%s”."))
      :format (survey:name_place (cols.path), survey:name_place (rows.path)))
  elseif found.main and found.main.shape.n_cells and not cols and not rows then
    part.cols = ask_width (survey, cells, found.main)
  end
end

---Finds how the lists count. They all count alike, and one that fits no reading is left out.
---@param survey Survey
---@param lists GridCandidate[] which is changed in place
---@param part GridSpec
---@return GridLayerSpec[] specs one for each list
function extent.read_lists (survey, lists, part)
  local readings = { { 0, false }, { 0, true }, { 1, false }, { 1, true } }
  local function keep (test)
    local kept = {}
    for _i, reading in ipairs (readings) do
      kept[#kept + 1] = test (reading) and reading or nil
    end
    readings = kept[1] and kept or readings
    return kept[1] ~= nil
  end

  local i, has_axes = 1, true
  while lists[i] do
    local list = lists[i]
    if keep (function (reading)
      return extent.fits (survey, part, list, make_list_spec (list, reading[1], reading[2]))
    end) then
      i, has_axes = i + 1, has_axes and list.shape.has_axes == true
    else
      table.remove (lists, i)
    end
  end

  if lists[1] and readings[1][1] ~= readings[#readings][1] then
    local origin = survey:ask {
      id = "origin", section = "layout", title = _("Where do rows and columns count from?"),
      choices = { { value = "0", label = "0" }, { value = "1", label = "1" } },
      guess = (part.cols or part.shape) and "0" or "1", is_open = true,
    }
    keep (function (reading) return reading[1] == tonumber (origin) end)
  end
  local is_swapped = readings[1][2] or not has_axes and readings[2] ~= nil and survey:ask {
    id = "axes", section = "layout", title = _("How is a cell’s place written?"),
    choices = {
      { value = "xy", label = _("Column, then row") },
      { value = "yx", label = _("Row, then column") },
    },
    guess = "xy", is_open = true,
  } == "yx"

  local specs = {}
  for j, list in ipairs (lists) do
    specs[j] = make_list_spec (list, readings[1][1], is_swapped)
  end
  return specs
end

return extent
