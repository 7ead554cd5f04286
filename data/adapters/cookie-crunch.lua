-- The Cookie Crunch tutorial: one Level_N.json a level, with a grid of 1 for a tile and 0 for a
-- hole, a target score and a number of moves.

local pb = playbench

local KEYS = { tiles = "table", targetScore = "number", moves = "number" }

local adapter = pb.format {
  id = "cookie-crunch", title = "Cookie Crunch", game = "match3", extension = "json",
  rules = { colors = "RTGVBP", refill = "random" },
  template = { targetScore = 0 },
  pb.grid { at = "tiles", shape = "rows", codes = { { 0, board = "." }, { 1, board = "?" } } },
  pb.value { "moves", at = "moves" },
  pb.goals { always = { { type = "score", at = "targetScore" } } },
}

---Many games begin as this tutorial. One with a further key or code has rules of its own.
---@param file File
---@return boolean
function adapter.recognise (file)
  local level = file.json

  if type (level) ~= "table" or not (level.tiles and level.targetScore and level.moves) then
    return false
  end
  for key, value in pairs (level) do
    if type (value) ~= KEYS[key] then
      return false
    end
  end
  return type (level.tiles[1]) == "table" and (pcall (adapter.read, file))
end

return adapter
