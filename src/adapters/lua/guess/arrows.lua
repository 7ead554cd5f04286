-- The guess's step for the arrow game: it finds the arrows, tries every reading of them, and takes
-- the one that the files bear out.

local extras = require "guess.arrow-extras"
local fields = require "guess.arrow-fields"
local find_sizes = require "guess.arrow-sizes"
local grids = require "guess.arrow-grids"
local keys = require "playbench.arrow-keys"
local layouts = require "guess.arrow-layouts"
local line = require "playbench.arrow-line"
local Notation = require "playbench.notation"
local orders = require "guess.arrow-orders"
local points = require "playbench.points"
local questions = require "guess.arrow-questions"
local readings = require "guess.arrow-readings"
local style = require "guess.arrow-style"
local tree = require "playbench.tree"
local trial = require "guess.arrow-trial"

local arrows = {}

-- The search for flawed levels stops after this many points. The import checks them all.
local MAX_WORK = 150000
local MAX_NAMED = 5
-- So many levels are tried to tell the game. They need so many arrows, on this share of the cells.
local PROOF_LEVELS, PROOF_ARROWS, PROOF_SHARE = 4, 5, 0.2

---@param survey Survey
---@return ArrowLayout? layout the likeliest
---@return ArrowOption[] sizes
---@return ArrowGrid[] grids
local function find_layout (survey)
  local sizes, best = find_sizes (survey), nil
  local found = grids.find (survey, sizes[1] and sizes[1].spec or {})
  ---@param layout ArrowLayout?
  local function offer (layout)
    best = layout and layout.score > (best and best.score or 0) and layout or best
  end
  for _, place in ipairs { "", table.unpack (survey.places) } do
    local layout = layouts.of_list (survey.all_levels, place)
    if layout then
      extras.find_id (layout)
      grids.attach (layout, found, survey.levels)
      offer ((layout.has_lines or layout.spec.grid) and layout or nil)
    end
  end
  for _, own in ipairs (found) do
    offer (grids.layout (own, found))
  end
  return best, sizes, found
end

---Names the levels that the reading leaves flawed.
---@param survey Survey
---@param reading ArrowReading
local function name_flawed_levels (survey, reading)
  local work, n_checked, n_flawed = 0, 0, 0
  for number, source in ipairs (survey.all_levels) do
    if work > MAX_WORK then
      break
    end
    local result = trial.try (reading, source)
    work, n_checked, n_flawed = work + result.work, number, n_flawed + result.flawed
    if result.flawed > 0 and n_flawed <= MAX_NAMED then
      local sentence = result.broken + result.misfit > 0
        and _("In %s, arrows or pieces overlap or do not fit the board.")
        or _("As it is read, %s cannot be won.")
      survey:say (sentence:format (survey:name_level (number)))
    end
  end
  if n_flawed > MAX_NAMED then
    local count = n_flawed - MAX_NAMED
    survey:say (ngettext ("%d more level has a flaw.", "%d more levels have a flaw.",
                          count):format (count))
  end
  if n_checked < #survey.all_levels then
    survey:say (_("The first %d of %d levels were searched for flaws.")
      :format (n_checked, #survey.all_levels))
  end
end

---A reading that the files speak against is never taken in silence.
---@param inquiry ArrowInquiry
---@param layout ArrowLayout
---@param reading ArrowReading
---@return string? doubt
local function find_doubt (inquiry, layout, reading)
  local total, n_tried = reading.total, inquiry.verdict.n_tried
  local unexplained = layout.unexplained or layouts.unexplained (layout, inquiry.levels)
  if unexplained then
    return _("“%s” may say more of where an arrow lies, and is not read.")
      :format (tree.show (unexplained))
  elseif not reading.spec.cols and Notation.whole (layout.point) then
    return _("Cells have numbers, but the board’s width was not found.")
  elseif reading.choices.size == "none" then
    return _("The arrows do not fit the size that the files seem to state.")
  elseif (total.broken + total.misfit) * 2 > n_tried then
    return _("In most levels, arrows or pieces overlap or do not fit the board.")
  elseif total.flawed > n_tried * 0.6 then
    return _("Most levels cannot be won as they are read.")
  elseif total.turned * 3 > total.stated then
    return _("Many heads do not point along their arrow’s last step.")
  end
  return nil
end

---Whether a line through the shape leaves it and comes back.
---@param mask string[]?
---@return boolean
local function has_gap (mask)
  local columns = {}
  for _, row in ipairs (mask or {}) do
    for col = 1, #row do
      columns[col] = (columns[col] or "") .. row:sub (col, col)
    end
  end
  return (table.concat (mask or {}, " ") .. " " .. table.concat (columns, " ")):find "#%.+#" ~= nil
end

---@param survey Survey
---@param reading ArrowReading
---@param levels table[]
local function ask_exit (survey, reading, levels)
  local needs_shape = reading.total.needs_shape > 0
  if needs_shape or fields.any (table.move (levels, 1, 8, 1, {}), function (source)
    local level = trial.read (reading, source)
    return level and has_gap (level.data.mask)
  end) then
    local answer = survey:ask {
      id = "exit", section = "rules", title = _("Where do arrows leave?"),
      subtitle = needs_shape and _("Some levels can be won only if they leave at the shape’s edge.")
        or nil,
      choices = { { value = "board", label = _("The board’s edge") },
                  { value = "shape", label = _("The shape’s edge") } },
      guess = needs_shape and "shape" or "board",
      is_open = reading.total.needs_shape == 1 and #levels > 3,
    }
    if answer == "shape" then
      survey:set_rule ("exit", answer)
    end
  end
end

---@param survey Survey
---@param spec table
local function claim_size (survey, spec)
  for _, place in ipairs { spec.cols, spec.rows } do
    survey:claim (place:match "^(.*)%.[12]$" or place)
  end
end

---Tries all readings. If none fits, the mask or the size may be something else. If that is no help
---either, no answer could be, and the files are refused.
---@param survey Survey
---@param layout ArrowLayout
---@param sizes ArrowOption[]
---@return ArrowInquiry
local function inquire (survey, layout, sizes)
  local spec, size = layout.spec, sizes[1] and sizes[1].spec or {}
  local levels = readings.sample (survey.levels, layout, size)
  local inquiry = {
    survey = survey, levels = levels, example = readings.smallest (levels, spec.at),
    conventions = readings.conventions (survey, layout, size),
    orders = orders.list (layout.direction_values),
  }
  ---@param count string
  ---@return boolean
  local function is_mostly (count)
    return inquiry.verdict.survivors[1].total[count] * 2 > inquiry.verdict.n_tried
  end
  local function judge ()
    inquiry.pool = readings.list (layout, sizes, inquiry.conventions)
    inquiry.verdict = trial.judge (inquiry.pool, levels, inquiry.orders)
  end

  judge ()
  if spec.mask and is_mostly "flawed" then
    spec.mask = style.fit_mask (inquiry.verdict.survivors[1], levels)
    judge ()
  end
  if sizes[1] and is_mostly "broken" then
    sizes = { sizes[1], { choices = { size = "none" }, spec = {}, is_rare = true } }
    judge ()
  end
  if is_mostly "broken" then
    error (_("In most levels, arrows or pieces overlap or do not fit the board."), 0)
  end
  return inquiry
end

---Whether a reading makes levels that can be won, of several arrows that point all ways. Another
---game's few cannons or belts do not fill enough of the board.
---@param survey Survey
---@param layout ArrowLayout
---@param sizes ArrowOption[]
---@return boolean
local function is_borne_out (survey, layout, sizes)
  local inquiry = inquire (survey, layout, sizes)
  local best = inquiry.verdict.survivors[1]
  if best.total.flawed > 0 or find_doubt (inquiry, layout, best) then
    return false
  end
  local n_arrows, n_covered, n_cells, n_ways, has_way = 0, 0, 0, 0, {}
  for _, source in ipairs (inquiry.levels) do
    local data = assert (trial.read (best, source)).data
    n_arrows, n_cells = n_arrows + #data.paths, n_cells + data.cols * data.rows
    for _, path in ipairs (data.paths) do
      local way = line.direction (path) or ""
      n_covered = n_covered + #points.cells (path.points)
      n_ways, has_way[way] = n_ways + (has_way[way] and 0 or 1), true
    end
  end
  return n_arrows >= PROOF_ARROWS and n_covered >= n_cells * PROOF_SHARE
    and n_ways >= (layout.part == "arrow_grid" and 4 or 3)
end

---@param survey Survey a branch
---@return number from 0 to 1, how much the files look like the arrow game's
function arrows.score (survey)
  local layout, sizes = find_layout (survey)
  if not layout then
    return 0
  end
  -- Another game's grid of codes may be won by chance, so that game's words still count.
  local proven = layout.part == "arrow_grid" and 0.7 or 1
  survey.levels = table.move (survey.levels, 1, PROOF_LEVELS, 1, {})
  local is_tried, is_proven = pcall (function ()
    return layout.score < proven and is_borne_out (survey, layout, sizes)
  end)
  return is_tried and is_proven and proven or layout.score
end

---@param survey Survey
---@param spec table
local function keep_count (survey, spec)
  for _, place in ipairs (survey.places) do
    if not survey:is_claimed (place) and place:lower ():find "arrow"
      and fields.most (survey.levels, function (level)
        return tree.get (level, place) == #(tree.get (level, spec.at) or {})
      end) then
      survey:add_count (place, spec.at)
    end
  end
end

---Follows a level's own word on which end of the points is the head.
---@param survey Survey
---@param layout ArrowLayout
local function follow_head_flag (survey, layout)
  local place = fields.any (survey.places, function (each)
    return keys.plain (each):find "headfirst$"
  end)
  if not place or not (layout.aspects[2] or { { choices = {} } })[1].choices.head then
    return
  end
  local values = survey:values (place)
  local is_first = keys.is_set (values[1])
  if fields.any (survey.all_levels, function (level)
    return keys.is_set (tree.get (level, place)) ~= is_first
  end) then
    layout.unexplained = place
  else
    layout.aspects[2] = fields.filter (layout.aspects[2], function (option)
      return option.choices.head == (is_first and "first" or "last")
    end)
  end
end

---@param survey Survey
function arrows.step (survey)
  local layout, sizes, found = find_layout (survey)
  if not layout then
    error (_("The files have nothing that looks like arrows."), 0)
  end
  local spec, size = layout.spec, sizes[1] and sizes[1].spec or {}
  for _, grid in ipairs { spec, spec.grid or type (spec.ids) == "table" and spec.ids or nil } do
    survey:claim (grid.at)
  end
  claim_size (survey, size)
  follow_head_flag (survey, layout)
  extras.add_traits (survey, layout)
  if layout.part == "arrows" then
    extras.add_mask (survey, layout, found)
    extras.add_pieces (survey, layout)
  end

  local inquiry = inquire (survey, layout, sizes)
  local reading = questions.settle (inquiry)
  local doubt = find_doubt (inquiry, layout, reading)
  if doubt then
    survey:ask {
      id = "fit", section = "layout", title = _("Is the picture right?"), subtitle = doubt,
      choices = { { value = "yes", label = _("Yes, read the levels so") } }, guess = "yes",
      is_open = true,
    }
  end
  if spec.mask then
    ask_exit (survey, reading, inquiry.levels)
  end
  name_flawed_levels (survey, reading)
  spec = style.finish (reading, inquiry.levels)
  if layout.part == "arrows" and not (sizes[1] or spec.grid or spec.mask) then
    survey:say (_("The files state no size, so a board reaches as far as its cells do."))
  end
  claim_size (survey, spec)
  keep_count (survey, spec)
  survey:add_part (layout.part, spec)
  extras.add_hexagons (survey)
end

return arrows
