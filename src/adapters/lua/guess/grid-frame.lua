-- Settles, or asks, how the grids lie: which way the cells run, and which row comes first.

local boards = require "playbench.boards"
local grid_list = require "playbench.grid-list"
local grid_rows = require "playbench.grid-rows"
local host = require "host"
local set_of = require "playbench.word-set"
local shapes = require "guess.grid-shapes"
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

  local own = { order = part.order, first_row = part.first_row, stored = part.stored }
  for key, value in next, spec do
    own[key] = value
  end
  local is_read, planes, n_cols, n_rows = pcall (form.read, own, level, cols, rows)
  if is_read and planes[1] and n_cols and n_rows then
    return planes[1], n_cols, n_rows, planes
  end
  return nil, 0, 0
end

---@param cells any[]
---@param cols integer
---@param rows integer
---@return any code the one that every cell at the edge has
function frame.find_border (cells, cols, rows)
  for place = 1, cols * rows do
    if (place <= cols or place > cols * (rows - 1) or place % cols <= 1)
      and cells[place] ~= cells[1] then
      return nil
    end
  end
  return cells[1]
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
  elseif words.find (main.name, set_of "column col") then
    guess = "columns"
  elseif not words.find (name, set_of "row line") then
    is_open = shape.n_lines == shape.length and not is_symmetric (survey, part, specs,
      function (col, row, cols, rows) return cols == rows and col * cols + row or nil end)
  end

  order = survey:ask {
    id = "order", section = "layout", title = _("How do the cells run?"),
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
    id = "first-row", section = "layout", title = _("Which row comes first in the file?"),
    choices = {
      { value = "top", label = _("The top row") },
      { value = "bottom", label = _("The bottom row") },
    },
    guess = settled or seems_upward and "bottom" or "top", is_open = not settled,
  } == "bottom" and "bottom" or nil
end

return frame
