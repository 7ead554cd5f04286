-- Settles, or asks, how the grids lie: the board's size, which way the cells run, and what the
-- coordinates of a list count.

local boards = require "playbench.boards"
local grid_list = require "playbench.grid-list"
local grid_rows = require "playbench.grid-rows"
local host = require "host"
local shapes = require "guess.grid-shapes"
local tree = require "playbench.tree"
local words = require "guess.cell-words"

local frame = {}

---@param level table
---@param side string|integer|nil
---@return integer?
local function read_side (level, side)
  return type (side) == "string" and grid_list.coordinate (level, side) or math.tointeger (side)
end

---One grid of one level. One that cannot be read so has no plane and no size.
---@param part GridSpec the size and direction, and the main grid if there is one
---@param spec GridLayerSpec
---@param level table
---@return any[]? cells those of its first plane
---@return integer cols
---@return integer rows
---@return any[][]? planes
function frame.read (part, spec, level)
  local cols, rows = read_side (level, part.cols), read_side (level, part.rows)
  local form = spec.shape and grid_rows or grid_list

  if spec ~= part and part.shape and not (cols and rows) then
    local main, main_cols, main_rows = frame.read (part, part, level)
    cols, rows = main and main_cols, main and main_rows
  end

  local own = { order = part.order, first_row = part.first_row }
  for key, value in next, spec do
    own[key] = value
  end
  local is_read, planes, n_cols, n_rows = pcall (form.read, own, level, cols, rows)
  if is_read and planes[1] and n_cols and n_rows then
    return planes[1], n_cols, n_rows, planes
  end
  return nil, 0, 0
end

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
function frame.ask_size (survey, cells, subtitle, usual)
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

---@param survey Survey
---@param part GridSpec
---@param list GridCandidate
---@param spec GridLayerSpec
---@return boolean
local function fits (survey, part, list, spec)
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
    if list.shape.has_axes and not fits (survey, part, list, make_list_spec (list, 0, false))
      and not fits (survey, part, list, make_list_spec (list, 1, false)) then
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
    id = "size", section = "layout", title = _("The board’s size"),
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
function frame.set_size (survey, cells, found, part)
  local cols, rows = found.size.cols, found.size.rows

  if cols and rows and found.size.is_unsure
    and ask_is_swapped (survey, cells, found, cols, rows) then
    cols, rows = rows, cols
  end

  part.cols, part.rows = cols and cols.path, rows and rows.path
  for _i, key in ipairs { cols or rows, rows } do
    survey:claim (key.path)
    if key.pair and not host.is_list (tree.get (survey.levels[1], key.pair)) then
      survey:claim (key.pair)
    end
  end
  if cols and rows then
    survey:say (cols == rows and _("The board is a square whose side is “%s”."):format (cols.path)
      or _("The board’s width is “%s”, and its height is “%s”."):format (cols.path, rows.path))
  elseif found.main and found.main.shape.n_cells and not cols and not rows then
    part.cols = ask_width (survey, cells, found.main)
  end
end

---Whether every board stays the same when its cells are moved so.
---@param survey Survey
---@param part GridSpec
---@param specs GridLayerSpec[]
---@param move fun(col: integer, row: integer, cols: integer, rows: integer): integer? from 0
---@return boolean
local function is_symmetric (survey, part, specs, move)
  for _i, level in ipairs (survey.levels) do
    for _j, spec in ipairs (specs) do
      local grid, cols, rows = frame.read (part, spec, level)

      for place, cell in next, grid or {} do
        local other = move ((place - 1) % cols, (place - 1) // cols, cols, rows)
        if not (grid and other and host.equal (cell, grid[other + 1])) then
          return false
        end
      end
    end
  end
  return true
end

---How many cells are like the one that lies a row further on, in a flat grid of the given order.
---@param survey Survey
---@param part GridSpec
---@param order string
---@return integer
local function count_like_neighbours (survey, part, order)
  local n_like = 0

  part.order = order
  for i = 1, math.min (#survey.levels, 20) do
    local cells, cols = frame.read (part, part, survey.levels[i])

    cells = cells or {}
    for place, cell in ipairs (cells) do
      n_like = n_like + (host.equal (cell, cells[place + cols]) and 1 or 0)
        + (place % cols > 0 and host.equal (cell, cells[place + 1]) and 1 or 0)
    end
  end
  part.order = nil
  return n_like
end

---Cells that hold their own place have it rewritten when they move, and it tells the order.
---@param survey Survey
---@param part GridSpec
---@param main GridCandidate
---@return string? order
local function find_own_places (survey, part, main)
  local cells = frame.read ({}, part, survey.levels[next (main.shapes)]) or {}
  local point = host.is_object (cells[1]) and host.is_object (cells[2])
    and shapes.find_point (cells[1])

  if point and point.spec.x then
    local x = grid_list.coordinate (cells[1], point.spec.x)

    main.own_place = point.spec
    if x == grid_list.coordinate (cells[1], point.spec.y) then
      part.x, part.y, part.origin = point.spec.x, point.spec.y, x ~= 0 and x or nil
    end
    return x == grid_list.coordinate (cells[2], point.spec.x) and "columns" or "rows"
  end
end

---@param survey Survey
---@param cells GameCells
---@param found GridFinding
---@param part GridSpec
---@param specs GridLayerSpec[] the grids that hold every cell
function frame.set_order (survey, cells, found, part, specs)
  local main = found.main --[[@as GridCandidate]]
  local shape, name = main.shape, main.name .. " " .. (part.wrap or "")
  local order = found.size.order or shape.n_lines and find_own_places (survey, part, main)
  local guess, is_open = "rows", false

  if found.size.order then
    find_own_places (survey, part, main)
  elseif cells.cols and shape.n_lines
    and (shape.n_lines == cells.cols) ~= (shape.length == cells.cols) then
    order = shape.length == cells.cols and "rows" or "columns"
  end
  if order or shape.is_text and shape.n_lines then
    part.order = order == "columns" and order or nil
    return
  elseif shape.n_cells then
    is_open = count_like_neighbours (survey, part, "columns")
      > 1.05 * count_like_neighbours (survey, part, "rows") + 2
    guess = is_open and "columns" or "rows"
  elseif words.find (main.name, words.set "column col") then
    guess = "columns"
  elseif not words.find (name, words.set "row line") then
    is_open = shape.n_lines == shape.length and not is_symmetric (survey, part, specs,
      function (col, row, cols, rows) return cols == rows and col * cols + row or nil end)
  end

  order = survey:ask {
    id = "order", section = "layout", title = _("The cells run"),
    choices = {
      { value = "rows", label = _("Row by row") },
      { value = "columns", label = _("Column by column") },
    },
    guess = guess, is_open = is_open and not cells.is_seen_from_above,
  }
  part.order = order == "columns" and order or nil
end

---The end of a well's grid at which its rows are empty, if the levels agree on it.
---@param survey Survey
---@param part GridSpec
---@param spec GridLayerSpec
---@return string? first_row
local function find_floor (survey, part, spec)
  local is_seen = {}

  for _i, level in ipairs (survey.levels) do
    local grid, cols, rows = frame.read (part, spec, level)
    local function is_even (row)
      for place = row * cols + 2, row * cols + cols do
        if grid and not host.equal (grid[place], grid[place - 1]) then
          return false
        end
      end
      return true
    end

    if grid and is_even (0) ~= is_even (rows - 1) then
      is_seen[is_even (0) and "top" or "bottom"] = true
    end
  end
  return is_seen.top ~= is_seen.bottom and next (is_seen) or nil
end

---Whether the codes that name blockers lie nearer to the file's first row: they usually lie low.
---@param survey Survey
---@param cells GameCells
---@param part GridSpec
---@param spec GridLayerSpec
---@return boolean
local function starts_with_blockers (survey, cells, part, spec)
  local sum, is_blocker = 0, {}

  for i = 1, math.min (#survey.levels, 20) do
    local grid, cols, rows = frame.read (part, spec, survey.levels[i])

    for place, cell in next, grid or {} do
      if type (cell) == "string" and is_blocker[cell] == nil then
        local match = words.read (cells, cell).matches[1]
        is_blocker[cell] = match ~= nil and match.meaning.is_graded == true
      end
      sum = sum + (is_blocker[cell] and (place - 1) // cols - (rows - 1) / 2 or 0)
    end
  end
  return sum < -2
end

---@param survey Survey
---@param cells GameCells
---@param found GridFinding
---@param part GridSpec
---@param specs GridLayerSpec[]
function frame.set_first_row (survey, cells, found, part, specs)
  local shape = found.main and found.main.shape
  local settled = boards.of_game[survey.game].has_floor and find_floor (survey, part, specs[1])
    or (cells.is_seen_from_above or shape and shape.is_text and shape.n_lines) and "top"
    or is_symmetric (survey, part, specs,
      function (col, row, cols, rows) return (rows - 1 - row) * cols + col end) and "top"
  local seems_upward = specs[1].at:find ("^MonoBehaviour") and specs[1].y
    or starts_with_blockers (survey, cells, part, specs[1])

  part.first_row = survey:ask {
    id = "first-row", section = "layout", title = _("The first row in the file is"),
    choices = {
      { value = "top", label = _("The top row") },
      { value = "bottom", label = _("The bottom row") },
    },
    guess = settled or seems_upward and "bottom" or "top", is_open = not settled,
  } == "bottom" and "bottom" or nil
end

---Finds how the lists count. They all count alike, and one that fits no reading is left out.
---@param survey Survey
---@param lists GridCandidate[] which is changed in place
---@param part GridSpec
---@return GridLayerSpec[] specs one for each list
function frame.read_lists (survey, lists, part)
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
      return fits (survey, part, list, make_list_spec (list, reading[1], reading[2]))
    end) then
      i, has_axes = i + 1, has_axes and list.shape.has_axes == true
    else
      table.remove (lists, i)
    end
  end

  if lists[1] and readings[1][1] ~= readings[#readings][1] then
    local origin = survey:ask {
      id = "origin", section = "layout", title = _("Rows and columns count from"),
      choices = { { value = "0", label = "0" }, { value = "1", label = "1" } },
      guess = (part.cols or part.shape) and "0" or "1", is_open = true,
    }
    keep (function (reading) return reading[1] == tonumber (origin) end)
  end
  local is_swapped = readings[1][2] or not has_axes and readings[2] ~= nil and survey:ask {
    id = "axes", section = "layout", title = _("A cell’s place is written as"),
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

return frame
