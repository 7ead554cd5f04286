-- What the guess knows of THUAI6 maps' files.

local grid = require "guess.grid"
local values = require "guess.values"

---@type CellMeaning[]
local MEANINGS = {}

for i, row in ipairs {
  { "land", _("Land"), ". land floor ground empty none null road", "_" },
  { "student0", _("Student 0"), nil, "student survivor player spawn" },
  { "student1", _("Student 1") }, { "student2", _("Student 2") }, { "student3", _("Student 3") },
  { "tricker", _("Tricker"), "tricker hunter killer", "enemy" },
  { "wall", _("Wall"), "# wall", "obstacle rock" },
  { "grass", _("Grass"), "grass bush" },
  { "generator", _("Generator"), "generator classroom", "cipher gen" },
  { "gate", _("Gate"), "gate", "exit" },
  { "hidden-exit", _("Hidden exit"), "hidden+exit hidden+gate emergency+exit hatch" },
  { "window", _("Window"), "window" },
  { "door3", _("Door 3"), nil, "door" }, { "door5", _("Door 5") }, { "door6", _("Door 6") },
  { "chest", _("Chest"), "chest", "box" },
} do
  MEANINGS[i] = {
    value = row[1], label = row[2], words = row[3], hints = row[4],
    says = { map = ("%X"):format (i - 1) },
  }
end

---@param code string a hexadecimal digit, or a decimal number
---@return integer # -1 for any other
local function number_code (code)
  return tonumber (code, #code == 1 and 16 or 10) or -1
end

---@param number integer
---@return boolean
local function is_start (number)
  return number >= 1 and number <= 5
end

---@param tally Tally
---@return boolean # whether no level has the code twice
local function is_single (tally)
  local n_levels = 0

  for _level in next, tally.levels do
    n_levels = n_levels + 1
  end
  return tally.n_cells == n_levels
end

---Whether the codes are the contest's: 0 to 15, with the five starts once in each level.
---@param tallies Tally[]
---@return boolean
local function has_own_numbers (tallies)
  local n_starts = 0

  for _i, tally in ipairs (tallies) do
    local number = number_code (tostring (tally.value))

    if not MEANINGS[number + 1] then
      return false
    end
    n_starts = n_starts + (is_start (number) and is_single (tally) and 1 or 0)
  end
  return n_starts == 5
end

---The contest's meaning of a code, unless the way in which the maps use it speaks against that.
---@param code string
---@param tallies Tally[]
---@return string? value
---@return boolean? is_sure
local function read_symbol (code, tallies)
  local number, is_own = number_code (code), has_own_numbers (tallies)
  local own, commonest = nil, tallies[1]

  for _i, tally in ipairs (is_own and {} or tallies) do
    own = tostring (tally.value) == code and tally or own
    commonest = tally.n_cells > commonest.n_cells and tally or commonest
  end
  if own and own.is_border and (own ~= commonest or number > 0) then
    return "wall"
  elseif own and is_start (number) and not is_single (own) then
    return nil
  end
  return MEANINGS[number + 1] and MEANINGS[number + 1].value, is_own
end

---@type GameCells
local CELLS = {
  meanings = MEANINGS,
  plain = "land", absent = "wall", listed = "wall",
  usual_side = 50, max_side = 50,
  fillers = "tile cell type position list m is",
  keys = "student tricker survivor hunter killer generator spawn",
  is_seen_from_above = true,
  by_symbol = read_symbol,
  picture = function (says)
    local map = {}
    for row = 1, 50 do
      local symbol = row > 10 and row <= 40 and says.map or "0"
      map[row] = ("0"):rep (10) .. symbol:rep (30) .. ("0"):rep (10)
    end
    return { map = map }
  end,
  fit = function (cols, rows)
    local side = math.max (cols, rows)
    return side > 50 and 0.1 or math.min (cols, rows) > 16 and 1 or 0.5
  end,
}

---@type Field[]
local FIELDS = {
  { "rules.matchMs", names = "time, match time, match, duration, match length", units = "ms",
    usual = { 60000, 3600000 }, is_limit = true },
  { "rules.generatorsForGates", names = [[generator for gate, required generator,
    generator required, generator to repair, generator needed]] },
  { "tricker", is_quiet = true },
}

---@type GameGuess
return {
  cells = CELLS,
  scores = {
    grid.score,
    values.score ("student tricker classroom generator", 0.4),
  },
  steps = {
    grid.step,
    values.step (FIELDS),
    values.step_by_name ("rules"),
  },
}
