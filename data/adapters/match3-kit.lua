-- Candy Match 3 Kit for Unity: one N.json a level, whose tiles and goals are objects with a $type.

local pb = playbench

local COLORS = { Blue = "B", Green = "T", Orange = "P", Purple = "V", Red = "R", Yellow = "G" }
local SPECIALS = { HorizontalStriped = "-", VerticalStriped = "|", Wrapped = "*" }

---@param class string
---@param key string?
---@param value string?
---@return table code of an object of one of the kit's classes
local function object (class, key, value)
  return { ["$type"] = "GameVanilla.Game.Common." .. class, [key or "type"] = value }
end

---@param key string
---@param value string
---@return fun(source: table): integer # counts a level's tiles that have that value
local function tiles_with (key, value)
  return function (source)
    local count = 0
    for _i, tile in ipairs (source.tiles) do
      local is_on_board = tile ~= pb.null and not tile["$type"]:find ("HoleTile$")
      count = count + (is_on_board and tile[key] == value and 1 or 0)
    end
    return count
  end
end

local tiles = {
  { pb.null, board = "_" },
  { object ("HoleTile"), board = "." },
  { object ("CandyTile", "type", "RandomCandy"), board = "?" },
  { object ("SpecialCandyTile", "type", "ColorBomb"), board = "?", placed = "@" },
  { object ("SpecialBlockTile", "type", "Marshmallow"), board = "1" },
  { object ("SpecialBlockTile", "type", "Chocolate"), board = "#" },
  { object ("SpecialBlockTile", "type", "Unbreakable"), board = "X" },
  { object ("CollectableTile", "type", "Cherry"), board = "A" },
  { object ("CollectableTile", "type", "Watermelon"), board = "A" },
}

local elements = {
  { "None" }, { "Honey", jelly = "1" }, { "Syrup1", jelly = "1" }, { "Syrup2", jelly = "2" },
  { "Ice", locks = "L" },
}

local goals = {
  { object ("ReachScoreGoal"), type = "score", at = "score" },
  { object ("CollectElementGoal", "elementType", "Ice"), type = "locks" },
  { object ("CollectSpecialBlockGoal", "specialBlockType", "Marshmallow"), type = "crates",
    cells = "1" },
  { object ("DestroyAllChocolateGoal"), type = "crates", cells = "#", count = false },
  { object ("CollectSpecialBlockGoal", "specialBlockType", "Chocolate"), type = "crates",
    cells = "#" },
}

for _i, name in ipairs { "Honey", "Syrup1", "Syrup2" } do
  local code = object ("CollectElementGoal", "elementType", name)
  table.insert (goals, { code, type = "jelly", cells = tiles_with ("elementType", name) })
end
for _i, name in ipairs { "Cherry", "Watermelon" } do
  local code = object ("CollectCollectableGoal", "collectableType", name)
  table.insert (goals, { code, type = "drop", cells = tiles_with ("type", name) })
end
for color, letter in pairs (COLORS) do
  local code = object ("CollectCandyGoal", "candyType", color)
  table.insert (goals, { code, type = "collect", tile = letter })
  table.insert (tiles, { object ("CandyTile", "type", color .. "Candy"), board = letter })
  for name, symbol in pairs (SPECIALS) do
    code = object ("SpecialCandyTile", "type", color .. "Candy" .. name)
    table.insert (tiles, { code, board = letter, placed = symbol })
  end
end

---@param data table
---@param goal_type string
---@return integer # the count of such a goal, or 0
local function goal_count (data, goal_type)
  for _i, goal in ipairs (data.goals) do
    if goal.type == goal_type then
      return goal.count or 0
    end
  end
  return 0
end

---@param data table
---@return integer # how many more acorns the goal needs than the board has
local function missing_acorns (data)
  return goal_count (data, "drop") - select (2, table.concat (data.board):gsub ("A", ""))
end

---@param source table
---@return integer # the chance of an acorn, of which Playbench has no fractions
local function whole_percent (source)
  return math.ceil (tonumber (source.collectableChance) or 0)
end

-- A part of this adapter's own, for what follows from the goals.
---@type Part
local supply = {
  keys = { "acornSupply", "goals", "board" },
  read = function (source, level)
    local count, percent = missing_acorns (level.data), whole_percent (source)
    if count > 0 and percent > 0 then
      level.data.acornSupply = { count = count, percent = percent }
    end
    if goal_count (level.data, "score") > 0 then
      pb.note ("The kit sets a tile’s points elsewhere, so score goals use Playbench’s scoring.")
    end
  end,
  write = function (source, level)
    local acorns = level.data.acornSupply
    local percent = acorns and acorns.count > 0 and acorns.percent or 0
    if missing_acorns (level.data) > 0 and percent ~= whole_percent (source) then
      source.collectableChance = percent
    end
  end,
}

local adapter = pb.format {
  id = "match3-kit", title = "Candy Match 3 Kit", game = "match3", extension = "json",
  signs = { "tiles", "limitType", "limit", "goals" },
  number = "id",
  rules = { gravity = "stop", specials = true, refill = "random", colors = "RTGVBP" },
  template = {
    id = 1, goals = {}, score1 = 0, score2 = 0, score3 = 0, collectableChance = 0,
    awardSpecialCandies = false, awardedSpecialCandyType = "Striped",
    availableBoosters = { Lollipop = false, Bomb = false, Switch = false, ColorBomb = false },
  },
  pb.grid {
    at = "tiles", shape = "flat", cols = "width", rows = "height", codes = tiles,
    layers = { { field = "elementType", codes = elements } },
  },
  pb.value { "moves", at = "limit", when = { limitType = "Moves" }, unless = "timeLimit" },
  pb.value { "timeLimit", at = "limit", when = { limitType = "Time" } },
  pb.value { "stars", at = { "score1", "score2", "score3" } },
  pb.value { "colors", at = "availableColors", letters = COLORS },
  pb.goals { at = "goals", count = "amount", kinds = goals, template = {} },
  supply,
}

adapter.contains = "limitType"

return adapter
