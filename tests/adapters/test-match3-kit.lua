-- The shipped adapter for the Candy Match 3 Kit.

local host = require "host"
local support = require "support"

local kit = support.shipped ("match3-kit")

local PREFIX = "GameVanilla.Game.Common."
local COLORS = { Blue = "B", Green = "T", Orange = "P", Purple = "V", Red = "R", Yellow = "G" }

local function object (class, fields)
  fields["$type"] = PREFIX .. class
  return fields
end

local function element_goal (name, amount)
  return object ("CollectElementGoal", { elementType = name, amount = amount })
end

local function block_goal (name, amount)
  return object ("CollectSpecialBlockGoal", { specialBlockType = name, amount = amount })
end

local function acorn_goal (name, amount)
  return object ("CollectCollectableGoal", { collectableType = name, amount = amount })
end

-- The case with some fields replaced, and perhaps its second tile.
local function open (fields, tile)
  local file = support.case ("match3-kit.json")
  for key, value in pairs (fields or {}) do
    file.json[key] = value
  end
  file.json.tiles[2] = tile or file.json.tiles[2]
  return kit.read (file)[1]
end

local function write (level)
  local data = assert (host.complete ("match3", level.data))
  return kit.write ({ data = data, source = host.copy (level.source) }, 3)
end

local CHOCOLATE = object ("SpecialBlockTile", { type = "Chocolate", elementType = "None" })

test ("the case", function ()
  local level = open ()
  assert (kit.recognise (support.case ("match3-kit.json")))
  assert (not kit.recognise (support.case ("cookie-crunch.json")))
  assert_equal (level.notPlayed or {}, {})
  assert_equal (level.data, {
    board = { ".?A??", "?R???", "????1", "X??B_" },
    jelly = { ".....", ".....", ".121.", "....." },
    locks = { ".....", "...L.", ".....", "....." },
    placed = { ".....", ".-...", ".....", "....." },
    moves = 18, colors = "BTRG", stars = { 400, 900, 1500 },
    goals = { { type = "collect", tile = "R", count = 12 }, { type = "drop", count = 1 } },
    gravity = "stop", specials = true, refill = "random",
  })
  assert_equal (support.write (write (level)), support.write (level.source))
end)

test ("every tile, in both directions", function ()
  local rows = {
    { "HoleTile", nil, "." }, { "SpecialCandyTile", "ColorBomb", "?", "@" },
    { "SpecialBlockTile", "Marshmallow", "1" }, { "SpecialBlockTile", "Chocolate", "#" },
    { "SpecialBlockTile", "Unbreakable", "X" }, { "CollectableTile", "Cherry", "A" },
    { "CandyTile", "RandomCandy", "?" },
  }
  for color, letter in pairs (COLORS) do
    rows[#rows + 1] = { "CandyTile", color .. "Candy", letter }
    for name, symbol in pairs { HorizontalStriped = "-", VerticalStriped = "|", Wrapped = "*" } do
      rows[#rows + 1] = { "SpecialCandyTile", color .. "Candy" .. name, letter, symbol }
    end
  end

  for _i, row in ipairs (rows) do
    local tile = object (row[1], { type = row[2], elementType = "None" })
    local data = open ({}, tile).data
    assert_equal (data.board[1]:sub (2, 2) .. data.placed[1]:sub (2, 2), row[3] .. (row[4] or "."))
    assert_equal (write { data = data, source = open ().source }.tiles[2], tile)
    assert_equal (write { data = data }.tiles[2], tile)
  end
  local melon = object ("CollectableTile", { type = "Watermelon", elementType = "None" })
  assert_equal (open ({}, melon).data.board[1], ".AA??")
end)

test ("an element lies on a block too", function ()
  local tile = object ("SpecialBlockTile", { type = "Marshmallow", elementType = "Syrup2" })
  local data = open ({}, tile).data
  assert_equal ({ data.board[1], data.jelly[1] }, { ".1A??", ".2..." })
  assert_equal (write { data = data }.tiles[2], tile)
end)

test ("moves or seconds", function ()
  local level = open { limitType = "Time", limit = 60 }
  assert_equal (level.data.timeLimit, 60)
  level.data.timeLimit, level.data.moves = 0, 20
  assert_equal ({ write (level).limitType, write (level).limit }, { "Moves", 20 })

  level = open ()
  level.data.timeLimit = 45
  assert_equal ({ write (level).limitType, write (level).limit }, { "Time", 45 })
end)

test ("every goal, in both directions", function ()
  local rows = {
    { { object ("ReachScoreGoal", { score = 900 }) }, { type = "score", count = 900 } },
    { { element_goal ("Ice", 1) }, { type = "locks" } },
    { { element_goal ("Honey", 2), element_goal ("Syrup2", 1) }, { type = "jelly" } },
    { { block_goal ("Marshmallow", 1), object ("DestroyAllChocolateGoal", {}) },
      { type = "crates" } },
    { { acorn_goal ("Cherry", 1) }, { type = "drop", count = 1 } },
  }
  for color, letter in pairs (COLORS) do
    rows[#rows + 1] = { { object ("CollectCandyGoal", { candyType = color, amount = 5 }) },
      { type = "collect", tile = letter, count = 5 } }
  end
  for _i, row in ipairs (rows) do
    local data = open ({ goals = row[1] }, CHOCOLATE).data
    assert_equal (data.goals, { row[2] })
    assert_equal (write { data = data }.goals, row[1])
  end

  assert_equal (open { goals = { element_goal ("Syrup1", 1) } }.data.goals,
    { { type = "jelly", need = 1 } })
  assert_equal (open ({ goals = { block_goal ("Chocolate", 1) } }, CHOCOLATE).data.goals,
    { { type = "crates", need = 1 } })
  assert (open { goals = { block_goal ("Unbreakable", 1) } }.notPlayed[1]:find ("Unbreakable"))
end)

test ("the goals for all jelly follow the board", function ()
  local level = open {
    goals = { element_goal ("Honey", 1), element_goal ("Syrup1", 1), element_goal ("Syrup2", 1) },
  }
  level.data.jelly[3] = "22.1."
  assert_equal (write (level).goals, { element_goal ("Honey", 1), element_goal ("Syrup2", 2) })
end)

test ("missing acorns enter by chance", function ()
  local level = open {
    collectableChance = 15, goals = { acorn_goal ("Cherry", 2), acorn_goal ("Watermelon", 2) },
  }
  assert_equal (level.data.goals, { { type = "drop", count = 4 } })
  assert_equal (level.data.acornSupply, { count = 3, percent = 15 })
  level.data.acornSupply.percent = 30
  assert_equal (write (level).collectableChance, 30)
  assert_equal (write (level).goals, level.source.goals)
  assert_equal (open { collectableChance = 15 }.data.acornSupply, nil)
end)

test ("an edit changes nothing else", function ()
  local level = open ()
  local expected = host.copy (level.source)
  level.data.goals[1].count, expected.goals[1].amount = 20, 20
  level.data.stars[2], expected.score2 = 1000, 1000
  level.data.colors, expected.availableColors[5] = "BTRGP", "Orange"
  level.data.board[1], expected.tiles[2].type = ".GA??", "YellowCandy"
  assert_equal (support.write (write (level)), support.write (expected))
end)

test ("a new level has every field of the kit", function ()
  local level = open ()
  local written = write { data = level.data }
  for key, value in pairs (level.source) do
    assert_equal (type (written[key]), type (value))
  end
  assert_equal ({ written.id, written.width, written.height }, { 3, 5, 4 })
  assert_equal (written.tiles[20], host.null)
  assert_equal (kit.read (support.file ("3.json", support.write (written)))[1].data, level.data)
end)
