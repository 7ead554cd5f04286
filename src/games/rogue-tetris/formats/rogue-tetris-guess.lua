-- What the guess knows of falling-block games' files.

local fields = require "guess.fields"
local host = require "host"
local values = require "guess.values"

local PIECES = "IOTSZJL"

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
  title = _("Rogue Tetris"),
  scores = {
    values.score ("tetromino tetris well garbage hold queue sequence mino", 0.4),
  },
  steps = {
    ask_sequence,
    values.step (FIELDS),
  },
}
