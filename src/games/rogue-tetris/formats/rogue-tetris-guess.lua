-- What the guess knows of falling-block games' files.

local fields = require "guess.fields"
local grid = require "guess.grid"
local host = require "host"
local values = require "guess.values"

local PIECES = "IOTSZJL"

---@type CellMeaning[]
local MEANINGS = {
  { value = "empty", label = _("Empty"), says = { board = "." },
    words = ". _ - empty none null air blank false" },
  { value = "rubble", label = _("Rubble"), says = { board = "#" },
    words = "# x garbage rubble gray grey filled solid true", hints = "g" },
}

for _i, row in ipairs {
  { "I", _("I piece"), "cyan" }, { "O", _("O piece"), "yellow" }, { "T", _("T piece"), "purple" },
  { "S", _("S piece"), "green" }, { "Z", _("Z piece"), "red" }, { "J", _("J piece"), "blue" },
  { "L", _("L piece"), "orange" },
} do
  table.insert (MEANINGS, {
    value = row[1], label = row[2], says = { board = row[1] }, words = row[1]:lower (),
    hints = row[3],
  })
end

---@type GameCells
local CELLS = {
  meanings = MEANINGS,
  plain = "empty", absent = "empty", listed = "rubble",
  cols = 10, usual_side = 20, max_side = 40,
  fillers = "block piece mino tetromino cell tile type m is",
  keys = "piece tetromino mino garbage queue sequence well hold bag fall",
  by_symbol = function (code, tallies)
    local lowest = tostring (tallies[1].value)
    local is_empty = code == lowest and (code == "0" or code == "-1") or not code:find ("%S")

    return is_empty and "empty" or "rubble", lowest == "0" and (is_empty or #tallies == 2)
  end,
  picture = function (says)
    local board = {}
    for row = 1, 12 do
      board[row] = "." .. (says.board or "."):rep (8) .. "."
    end
    return { board = board }
  end,
  fit = function (cols, rows)
    return cols ~= 10 and 0.1 or (rows > 16 or rows < 3) and 1 or 0.9
  end,
}

---@type Field[]
local FIELDS = {
  { "goal.lines", names = [[line, goal line, target line, line to clear, line clear, line to win,
    required line, line required, objective line, row to clear]] },
  { "goal.score", names = "goal score, target score, score to win, required score, win score" },
  { "maxPieces", names = "piece, move, tetromino, block" },
  { "fallMs", names = [[fall, fall time, fall interval, fall speed, drop time, drop interval,
    drop speed, gravity, speed, tick]], units = "ms", usual = { 30, 3000 } },
  { "speedUpPercent", is_quiet = true },
}

---@param value any
---@return boolean
local function is_pieces (value)
  if host.is_list (value) then
    return fields.all (value, function (item)
      return type (item) == "string" and #item == 1 and PIECES:find (item:upper (), 1, true)
    end)
  end
  return type (value) == "string" and not value:find ("[^" .. PIECES .. "]")
end

---@param survey Survey
local function ask_sequence (survey)
  local candidates = {}

  for _i, place in ipairs (fields.list_places (survey)) do
    if fields.all (place.values, is_pieces)
      and not fields.all (place.values, function (pieces) return #pieces == 0 end) then
      candidates[#candidates + 1] = place
    end
  end

  local chosen = fields.ask (survey, {
    key = "sequence", candidates = candidates,
    fit = function (candidate)
      return math.max (fields.match (candidate.id, [[sequence, queue, piece, next, next piece,
        piece queue, piece sequence, tetromino, mino]]), fields.match (candidate.id, "hold") > 0
        and 0 or 1)
    end,
  })
  if chosen and host.is_list (chosen.values[1]) then
    local is_lower = table.concat (chosen.values[1]):find ("%l")
    chosen.spec = { letters = {}, repeats = true }
    for piece in PIECES:gmatch (".") do
      chosen.spec.letters[is_lower and piece:lower () or piece] = piece
    end
  end
  if chosen then
    fields.add (survey, "sequence", chosen)
  end
end

---@type GameGuess
return {
  cells = CELLS,
  scores = {
    grid.score,
    values.score ("tetromino tetris well garbage hold queue sequence mino", 0.4),
  },
  steps = {
    grid.step,
    ask_sequence,
    values.step (FIELDS),
  },
}
