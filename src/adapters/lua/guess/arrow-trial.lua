-- Tries readings of arrow files on their levels, and keeps those that the levels bear out.

local arrows = require "playbench.arrows"
local fields = require "guess.arrow-fields"
local grid = require "playbench.arrow-grid"
local host = require "host"
local line = require "playbench.arrow-line"
local Notation = require "playbench.notation"
local orders = require "guess.arrow-orders"
local points = require "playbench.points"

local trial = {}

---@class ArrowReading
---@field part "arrows"|"arrow_grid"
---@field spec table
---@field choices table<string, string> by question
---@field cost number
---@field rarity integer how many of its options are rare
---@field index integer breaks ties
---@field order ArrowOrder?
---@field variants ArrowReading[]? itself with each order of directions that it can have
---@field results ArrowResult[] for the levels tried so far
---@field total ArrowResult their sum over the last race

---What a reading makes of a level. The first four are 0 or 1.
---@class ArrowResult
---@field broken integer paths leave the board, overlap or step diagonally
---@field misfit integer pieces or the shape do not fit the paths
---@field flawed integer either of those, or it cannot be won
---@field needs_shape integer it can be won only if paths leave at the shape's edge
---@field stated integer arrows with a last step and a stated direction
---@field turned integer those where the two differ
---@field exact integer a hash of the level
---@field form integer a hash that is the same for its mirror images
---@field work integer

local COUNTS = { "broken", "misfit", "flawed", "needs_shape", "stated", "turned", "exact", "form" }
local NOT_ABOUT_ARROWS = { ["path-empty"] = true, ["path-too-few-clicks"] = true,
                           ["path-time-too-short"] = true }

-- A race ends after this many points, but not before the fourth level.
local MAX_WORK, MIN_LEVELS = 100000, 4
-- A wrong reading does not win a level with this many points by chance.
local PROOF_WORK = 500
local MAX_TALLIED = 150

---@param reading { part: string, spec: table }
---@param source table
---@return Level? level nil if it cannot be read so
function trial.read (reading, source)
  local level = { data = {} }
  local part = (reading.part == "arrows" and arrows or grid).part (reading.spec)
  return pcall (part.read, source, level) and level or nil
end

---@param data table
---@return "broken"|"misfit"|"stuck"|nil
local function find_flaw (data)
  local flaw
  for _, problem in ipairs (host.check ("path", data) or { { severity = "fatal", code = "" } }) do
    if problem.severity == "fatal" and not problem.code:find "piece" then
      return "broken"
    elseif problem.severity == "fatal" then
      flaw = "misfit"
    elseif problem.severity == "error" and not NOT_ABOUT_ARROWS[problem.code] then
      flaw = flaw or "stuck"
    end
  end
  return flaw
end

---@param data table
---@return boolean
function trial.fits_shape (data)
  for _, path in ipairs (data.mask and data.paths or {}) do
    local head = path.points[#path.points]
    if (data.mask[head[2] + 1] or ""):sub (head[1] + 1, head[1] + 1) ~= "#" then
      return false
    end
  end
  return true
end

---Measured from the board's centre and along the head, a path is the same in every mirror image.
---@param data table
---@param result ArrowResult
local function add_hashes (data, result)
  local exact, form = data.cols * 131 + data.rows, data.cols * data.rows
  local last_x, last_y, last_step = 0, 0, { 0, 0 }
  for _, path in ipairs (data.paths) do
    local head, tail = path.points[#path.points], path.points[1]
    local step = points.STEPS[line.direction (path)] or { 0, 0 }
    local x, y = 2 * head[1] - data.cols + 1, 2 * head[2] - data.rows + 1
    local reach_x, reach_y = head[1] - tail[1], head[2] - tail[2]
    exact = ((exact * 1009 + points.key (head)) * 1009 + points.key (tail)) * 1009
      + points.key (step)
    form = (form * 1009 + x * step[1] + y * step[2]) * 1009 + math.abs (step[1]) * data.cols
      + math.abs (step[2]) * data.rows
    form = (form * 1009 + x * last_x + y * last_y) * 1009 + x * reach_x + y * reach_y
    form = form * 1009 + step[1] * last_step[1] + step[2] * last_step[2]
    last_x, last_y, last_step = x, y, step
    result.work = result.work + #path.points + 2
  end
  for _, piece in ipairs (data.pieces or {}) do
    local step = points.STEPS[piece.direction] or { 0, 0 }
    local x, y = 2 * piece.cell[1] - data.cols + 1, 2 * piece.cell[2] - data.rows + 1
    exact = (exact * 1009 + points.key (piece.cell)) * 1009 + points.key (step)
    form = (form * 1009 + x * last_x + y * last_y) * 1009 + x * step[1] + y * step[2]
  end
  result.exact, result.form = exact, form
end

---@param reading { part: string, spec: table }
---@param source table
---@return ArrowResult
function trial.try (reading, source)
  local result = { broken = 1, misfit = 0, flawed = 1, needs_shape = 0, stated = 0, turned = 0,
                   exact = 0, form = 0, work = 10 }
  local level = trial.read (reading, source)
  if not level or table.concat (level.notPlayed or {}):find (arrows.NO_LINE, 1, true) then
    return result
  end
  local data = level.data
  local flaw = find_flaw (data)
  if flaw == "broken" then
    result.work = result.work + 4 * #data.paths
    return result
  end
  add_hashes (data, result)
  for _, path in ipairs ((reading.spec.direction or reading.spec.ids) and data.paths or {}) do
    if path.points[2] then
      result.stated, result.turned = result.stated + 1, result.turned + (path.direction and 1 or 0)
    end
  end
  if not trial.fits_shape (data) then
    flaw = "misfit"
  elseif flaw == "stuck" and data.mask then
    data.exit = "shape"
    flaw = find_flaw (data)
    result.needs_shape = flaw and 0 or 1
  end
  result.broken, result.misfit, result.flawed = 0, flaw == "misfit" and 1 or 0, flaw and 1 or 0
  return result
end

---@param reading ArrowReading
---@param order ArrowOrder
---@return ArrowReading
function trial.with_order (reading, order)
  local spec, choices = host.copy (reading.spec), host.copy (reading.choices)
  spec.directions, choices.directions = order.directions, order.name
  return { part = reading.part, spec = spec, choices = choices, order = order, results = {},
           cost = reading.cost + order.cost, rarity = reading.rarity, index = reading.index,
           total = reading.total }
end

---How the arrows with each value for a direction end.
---@param reading ArrowReading
---@param levels table[]
---@return table<any, table<Direction, integer>>
local function tally_last_steps (reading, levels)
  local spec, tally, count = host.copy (reading.spec), {}, 0
  if reading.part ~= "arrows" or not spec.direction then
    return tally
  end
  spec.direction, spec.pieces, spec.mask = nil, nil, nil
  for _, source in ipairs (levels) do
    local level = count < MAX_TALLIED and trial.read ({ part = reading.part, spec = spec }, source)
    for i, arrow in ipairs (level and arrows.list (spec, source) or {}) do
      local value = Notation.whole (Notation.get (arrow, reading.spec.direction))
      local step = level and points.last_step (level.data.paths[i].points)
      if value and step then
        tally[value] = tally[value] or {}
        tally[value][step] = (tally[value][step] or 0) + 1
      end
      count = count + 1
    end
    count = count + (level and 0 or MAX_TALLIED // 4)
  end
  return tally
end

---@param readings ArrowReading[]
---@param levels table[]
---@param all_orders ArrowOrder[]
---@return ArrowReading[]
local function with_orders (readings, levels, all_orders)
  local all = {}
  for _, reading in ipairs (readings) do
    if not reading.variants then
      local tally = all_orders[1] and tally_last_steps (reading, levels) or {}
      reading.variants = { reading }
      for i, order in ipairs (orders.fitting (all_orders, tally)) do
        reading.variants[i] = trial.with_order (reading, order)
      end
    end
    table.move (reading.variants, 1, #reading.variants, #all + 1, all)
  end
  return all
end

---How many more flaws than the best reading rule one out. Some shipped levels have a flaw, so the
---more there are, the less a single one says.
---@param count integer how many levels or arrows were tried
---@return integer
local function find_margin (count)
  return count <= 3 and 1 or count <= 12 and 2 or 3
end

---@param readings ArrowReading[]
---@param count string
---@return ArrowReading
local function find_leader (readings, count)
  local leader = readings[1]
  for _, reading in ipairs (readings) do
    local lead = leader.total[count] - reading.total[count]
    leader = (lead > 0 or lead == 0 and reading.rarity < leader.rarity) and reading or leader
  end
  return leader
end

---@param readings ArrowReading[]
---@param count string
---@param margin integer
---@param for_rarer integer what a rarer leader needs besides
---@return ArrowReading[]
local function keep_close (readings, count, margin, for_rarer)
  local leader = find_leader (readings, count)
  return fields.filter (readings, function (reading)
    return reading.total[count] - leader.total[count]
      < margin + (leader.rarity > reading.rarity and for_rarer or 0)
  end)
end

---Tries level after level, and drops a reading once it is far behind.
---@param readings ArrowReading[]
---@param levels table[]
---@return ArrowReading[] readings
---@return integer n_tried
local function race (readings, levels)
  local work = 0
  for number, source in ipairs (levels) do
    for _, reading in ipairs (readings) do
      local result = reading.results[number] or trial.try (reading, source)
      local total = number > 1 and reading.total or {}
      for _, count in ipairs (COUNTS) do
        total[count] = (total[count] or 0) + result[count]
      end
      reading.results[number], reading.total, work = result, total, work + result.work
    end
    readings = keep_close (readings, "broken", 2, 0)
    local stated = find_leader (readings, "broken").total.stated
    if find_leader (readings, "broken").total.broken == 0 then
      local least = find_leader (keep_close (readings, "broken", 1, 0), "turned").total.turned
      readings = fields.filter (readings, function (reading)
        return reading.total.turned < least + 8 + stated // 4
      end)
    end
    local leader = find_leader (readings, "flawed")
    if leader.total.flawed * 2 <= number then
      local is_proven = leader.total.flawed == 0 and leader.results[number].work > PROOF_WORK
      readings = keep_close (readings, "flawed", is_proven and 1 or 4, 0)
    end
    if number == #levels or number >= MIN_LEVELS and work > MAX_WORK then
      return readings, number
    end
  end
  return readings, 0
end

---@param a ArrowReading
---@param b ArrowReading
---@return boolean
local function is_better (a, b)
  for _, count in ipairs { "turned", "flawed", "needs_shape" } do
    if a.total[count] ~= b.total[count] then
      return a.total[count] < b.total[count]
    end
  end
  if a.cost ~= b.cost then
    return a.cost < b.cost
  end
  return a.index < b.index
    or a.index == b.index and a.order ~= b.order and a.order.name < b.order.name
end

---@param readings ArrowReading[]
---@param n_tried integer
---@return ArrowReading[]
local function eliminate (readings, n_tried)
  readings = keep_close (readings, "broken", 1, 0)
  local total = find_leader (readings, "turned").total
  if total.turned * 3 <= total.stated then
    readings = keep_close (readings, "turned", find_margin (total.stated), 1)
  end
  readings = keep_close (readings, "misfit", find_margin (n_tried), 1)
  if find_leader (readings, "flawed").total.flawed <= n_tried * 0.6 then
    readings = keep_close (readings, "flawed", find_margin (n_tried), 1)
  end
  return readings
end

---@param readings ArrowReading[]
---@return ArrowReading[]
local function least_rare (readings)
  local least = math.huge
  for _, reading in ipairs (readings) do
    least = math.min (least, reading.rarity)
  end
  return fields.filter (readings, function (reading) return reading.rarity == least end)
end

---@class ArrowVerdict
---@field survivors ArrowReading[] the best first
---@field n_tried integer how many levels were tried

---@param readings ArrowReading[]
---@param levels table[]
---@param all_orders ArrowOrder[]
---@return ArrowVerdict
function trial.judge (readings, levels, all_orders)
  local usual = least_rare (readings)
  local survivors, n_tried = race (with_orders (usual, levels, all_orders), levels)
  survivors = eliminate (survivors, n_tried)
  local total = find_leader (survivors, "flawed").total
  if #usual < #readings and (total.broken > 0 or total.flawed >= find_margin (n_tried)
                             or total.turned * 10 > total.stated) then
    local rare = fields.filter (readings, function (reading)
      return reading.rarity > usual[1].rarity
    end)
    local all = with_orders (rare, levels, all_orders)
    survivors, n_tried = race (table.move (survivors, 1, #survivors, #all + 1, all), levels)
    survivors = least_rare (eliminate (survivors, n_tried))
  end
  table.sort (survivors, is_better)
  return { survivors = survivors, n_tried = n_tried }
end

return trial
