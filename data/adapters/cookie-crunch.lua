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

---@param rows any[]
---@return boolean
local function has_only_known_codes (rows)
  for _i, row in ipairs (rows) do
    if type (row) ~= "table" or #row == 0 then
      return false
    end
    for i = 1, #row do
      if row[i] ~= 1 and row[i] ~= 0 then
        return false
      end
    end
  end
  return #rows > 0
end

adapter.contains = "targetScore"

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
  return has_only_known_codes (level.tiles)
end

return adapter
