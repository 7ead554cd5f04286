-- The Cookie Crunch tutorial: one Level_N.json a level, with a grid of 1 for a tile and 0 for a
-- hole, a target score and a number of moves.

local pb = playbench

local KEYS = { tiles = true, targetScore = true, moves = true }
local CODES = { [0] = true, [1] = true, ["0"] = true, ["1"] = true }

-- Further keys that cannot change play, in lower case and without separators. They are kept.
local LABELS = {
  id = true, name = true, title = true, number = true, comment = true, author = true,
  description = true, level = true, levelid = true, levelname = true, levelnumber = true,
}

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
      if not CODES[row[i]] then
        return false
      end
    end
  end
  return #rows > 0
end

adapter.contains = "targetScore"

---Many games begin as this tutorial. One with any other key or code has rules of its own.
---@param file File
---@return boolean
function adapter.recognise (file)
  local level = file.json

  if type (level) ~= "table" or type (level.tiles) ~= "table"
    or not (tonumber (level.targetScore) and tonumber (level.moves)) then
    return false
  end
  for key, value in next, level do
    if not KEYS[key]
      and (type (value) == "table" or not LABELS[key:lower ():gsub ("[_ -]", "")]) then
      return false
    end
  end
  return has_only_known_codes (level.tiles)
end

return adapter
