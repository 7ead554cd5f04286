-- Asks which cells of a grid are the board, where the levels state a smaller size than it has.

local frame = require "guess.grid-frame"
local grid_rows = require "playbench.grid-rows"
local host = require "host"

---Whether the cells that a reading leaves out are all alike, as unused ones are.
---@param survey Survey
---@param main GridCandidate
---@param reading { stored: integer[], order: string? }
---@return boolean
local function leaves_blanks (survey, main, reading)
  local size, spec = main.size --[[@as GridSize]], host.copy (main.shape.spec)

  spec.at = main.path
  for i in next, main.shapes do
    local cells, is_used, blank = frame.read ({}, spec, survey.levels[i]) or {}, {}, nil
    local cols, rows = size.cols.values[i], size.rows.values[i]

    for _j, place in ipairs (grid_rows.list_used (reading, cols, rows)) do
      if place > #cells then
        return false
      end
      is_used[place] = true
    end
    for place, cell in ipairs (cells) do
      if not is_used[place] then
        if blank ~= nil and not host.equal (cell, blank) then
          return false
        end
        blank = cell
      end
    end
  end
  return true
end

---@param survey Survey
---@param main GridCandidate
---@return GridSize? size nil if the whole grid is the board
return function (survey, main)
  local size = main.size --[[@as GridSize]]
  local run = main.shape.n_cells and { main.shape.n_cells }
  local as_rows = leaves_blanks (survey, main, { stored = size.stored })
  local as_columns = leaves_blanks (survey, main, { stored = size.stored, order = "columns" })
  local as_run = run ~= nil and leaves_blanks (survey, main, { stored = run })
  local choices = {
    { value = "corner", label = _("The first columns of the first rows") },
    { value = "whole", label = _("All of them") },
    run and { value = "run", label = _("The first cells, one row after the other") },
  }
  local answer = survey:ask {
    id = "stored", section = "layout", title = _("Which of the grid’s cells are the board?"),
    subtitle = _("The grid has more cells than the level’s size"), choices = choices,
    guess = as_run and not (as_rows or as_columns) and "run" or "corner",
    is_open = (as_rows or as_columns) == as_run or size.stored[1] ~= size.stored[2],
  }

  if answer == "run" then
    size.stored = run
  elseif as_rows ~= as_columns then
    size.order = as_rows and "rows" or "columns"
  end
  return answer ~= "whole" and size or nil
end
