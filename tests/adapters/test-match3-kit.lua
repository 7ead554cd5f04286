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

local function make_tile (class, name, element)
  return object (class, { type = name, elementType = element or "None" })
end

local MARSHMALLOW = make_tile ("SpecialBlockTile", "Marshmallow")
local ALL_CHOCOLATE = object ("DestroyAllChocolateGoal", { completed = false })

-- A board of 4 by 4 that starts with these tiles.
local function open_board (first, goals, chance)
  local tiles = {}
  for i = 1, 16 do
    tiles[i] = host.copy (first[i] or make_tile ("CandyTile", "RandomCandy"))
  end
  return open { width = 4, height = 4, tiles = tiles, goals = goals, collectableChance = chance }
end

local function paint (level, layer, place, symbol)
  level.data[layer] = level.data[layer] or { "....", "....", "....", "...." }
  local rows, row, col = level.data[layer], (place - 1) // 4 + 1, (place - 1) % 4 + 1
  rows[row] = rows[row]:sub (1, col - 1) .. symbol .. rows[row]:sub (col + 1)
end

test ("a goal for one sort of obstacle is played only if the board has no other", function ()
  local both = { MARSHMALLOW, MARSHMALLOW, CHOCOLATE }
  for i, row in ipairs {
    { both, { ALL_CHOCOLATE }, false },
    { both, { block_goal ("Chocolate", 1) }, false },
    { both, { block_goal ("Marshmallow", 2) }, false },
    { both, { block_goal ("Marshmallow", 3) }, false },
    { both, { block_goal ("Marshmallow", 1), ALL_CHOCOLATE }, false },
    { both, { block_goal ("Marshmallow", 3), ALL_CHOCOLATE }, false },
    { { MARSHMALLOW }, { ALL_CHOCOLATE }, false },
    { both, { block_goal ("Marshmallow", 2), ALL_CHOCOLATE }, true },
    { { CHOCOLATE, CHOCOLATE }, { ALL_CHOCOLATE }, true },
    { { MARSHMALLOW, MARSHMALLOW }, { block_goal ("Marshmallow", 1) }, true },
  } do
    assert_equal ({ i, open_board (row[1], row[2]).notPlayed == nil }, { i, row[3] })
  end
end)

test ("a goal for all chocolate outlasts edits of the board", function ()
  for _i, first in ipairs { { CHOCOLATE }, { CHOCOLATE, MARSHMALLOW, MARSHMALLOW } } do
    for place, symbol in pairs { [1] = "?", [9] = "#" } do
      local level = open_board (first, { ALL_CHOCOLATE })
      paint (level, "board", place, symbol)
      assert_equal (write (level).goals, { ALL_CHOCOLATE })
    end
  end
end)

test ("a count of crates is never written as all chocolate", function ()
  local level = open_board ({ CHOCOLATE, CHOCOLATE, CHOCOLATE }, { ALL_CHOCOLATE })
  level.data.goals[1].need = 2
  assert_equal (write (level).goals, { block_goal ("Chocolate", 2) })
end)

test ("new jelly and acorns are of the level's own sort", function ()
  local level = open_board ({ make_tile ("CandyTile", "RandomCandy", "Syrup1") },
    { element_goal ("Syrup1", 1) })
  paint (level, "jelly", 5, "1")
  assert_equal (write (level).tiles[5].elementType, "Syrup1")
  assert_equal (write (level).goals, { element_goal ("Syrup1", 2) })

  level = open_board ({ make_tile ("CollectableTile", "Watermelon") },
    { acorn_goal ("Watermelon", 1) })
  paint (level, "board", 3, "A")
  assert_equal (write (level).tiles[3].type, "Watermelon")
  assert_equal (write (level).goals, { acorn_goal ("Watermelon", 1) })
end)

local seed = 16
local function random (n)
  seed = (seed * 1103515245 + 12345) % 2147483648
  return seed // 65536 % n + 1
end

local function pick (list)
  return list[random (#list)]
end

local function random_level ()
  local sorts, elements, first, goals = {}, { "None", "None" }, {}, {}
  for _i = 1, 4 do
    sorts[#sorts + 1] = pick {
      { "CandyTile", "RandomCandy" }, { "CandyTile", "BlueCandy" }, { "HoleTile" },
      { "SpecialCandyTile", "RedCandyWrapped" }, { "SpecialBlockTile", "Marshmallow" },
      { "SpecialBlockTile", "Chocolate" }, { "SpecialBlockTile", "Unbreakable" },
      { "CollectableTile", "Cherry" }, { "CollectableTile", "Watermelon" },
    }
    elements[#elements + 1] = pick { "None", "Honey", "Syrup1", "Syrup2", "Ice" }
  end
  for i = 1, 12 do
    local sort = pick (sorts)
    first[i] = make_tile (sort[1], sort[2], pick (elements))
    first[i].extra = i
  end
  local choices = { host.copy (ALL_CHOCOLATE), object ("ReachScoreGoal", { score = 900 }) }
  for name, make_goal in pairs {
    Marshmallow = block_goal, Chocolate = block_goal, Cherry = acorn_goal, Watermelon = acorn_goal,
    Honey = element_goal, Syrup1 = element_goal, Syrup2 = element_goal, Ice = element_goal,
  } do
    choices[#choices + 1] = make_goal (name, random (6))
  end
  for i = 1, random (4) do
    goals[i] = table.remove (choices, random (#choices))
  end
  return open_board (first, goals, pick { 0, 12.5, 30 })
end

-- Each edits a level, and makes the same change in its file. The last four tiles are plain.
local EDITS = {
  function (level, file)
    level.data.moves, file.limit = 7, 7
  end,
  function (level, file)
    level.data.stars[3], file.score3 = 2000, 2000
  end,
  function (level, file, place)
    paint (level, "board", place, "R")
    file.tiles[place].type = "RedCandy"
  end,
  function (level, file, place)
    paint (level, "board", place, "#")
    file.tiles[place] = CHOCOLATE
    return "crates"
  end,
  function (level, file, place)
    paint (level, "board", place, "1")
    file.tiles[place] = MARSHMALLOW
    return "crates"
  end,
  function (level, file, place)
    paint (level, "jelly", place, "2")
    file.tiles[place].elementType = "Syrup2"
    return "jelly"
  end,
  function (level, file, place)
    paint (level, "locks", place, "L")
    file.tiles[place].elementType = "Ice"
    return "locks"
  end,
}

local function type_of (goal)
  return (goal.specialBlockType or goal["$type"]:find ("Chocolate")) and "crates"
    or goal.elementType and (goal.elementType == "Ice" and "locks" or "jelly")
end

local function asks_for_every_sort (file, goal_type)
  local is_asked = {}
  for _i, goal in ipairs (file.goals) do
    is_asked[goal.elementType or goal.specialBlockType or goal.completed == false and "Chocolate"] =
      true
  end
  for _i, tile in ipairs (file.tiles) do
    local sort = goal_type == "crates" and tile.type or tile.elementType
    local sorts = goal_type == "crates" and "Marshmallow Chocolate" or "Honey Syrup1 Syrup2"
    if goal_type ~= "locks" and tile.type and sorts:find (sort) and not is_asked[sort] then
      return false
    end
  end
  return true
end

test ("one edit of a random level changes nothing else", function ()
  for round = 1, 250 do
    local level = random_level ()
    local expected = host.copy (level.source)
    local painted = pick (EDITS) (level, expected, 12 + random (4))
    local written = write (level)

    -- Only goals for all that was painted may follow the board, and they still read as they did.
    local follows = false
    for _i, goal in ipairs (level.data.goals) do
      follows = follows or goal.type == painted and not goal.need
    end
    if follows and not host.equal (written.goals, expected.goals) then
      local back = kit.read (support.file ("3.json", support.write (written)))[1]
      assert_equal ({ round, back.data.goals, back.notPlayed },
        { round, level.data.goals, level.notPlayed })
      assert (asks_for_every_sort (level.source, painted), round)
      for _i, file in ipairs { written, expected } do
        for i = #file.goals, 1, -1 do
          if type_of (file.goals[i]) == painted and file.goals[i].completed == nil then
            table.remove (file.goals, i)
          end
        end
      end
    end
    assert_equal ({ round, written }, { round, expected })
  end
end)
