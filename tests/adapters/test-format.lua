-- pb.format, pb.value and pb.not_played: containers, the round trip, and new levels.

local host = require "host"
local support = require "support"
local tree = require "playbench.tree"

local BOARD = { "???", "???", "???" }

-- A match-3 level needs a board, which the rules give.
local function format (members, game)
  return support.load (('local pb = playbench return pb.format { id = "t", game = "%s", %s %s }')
    :format (game or "match3", game and "" or 'rules = { board = { "???", "???", "???" } },',
      members))
end

-- Levels as the host hands them to write.
local function open (adapter, text)
  local levels = adapter.read (support.file ("a.json", text))
  for _i, level in ipairs (levels) do
    level.data = assert (host.complete (adapter.game, level.data))
  end
  return levels
end

local function new_level (adapter, data)
  data.board = BOARD
  return { id = "new", data = assert (host.complete (adapter.game, data)) }
end

local function compact (text)
  return support.write (support.json (text))
end

local function assert_pack (adapter, levels, text, expected)
  local written = adapter.write_pack (levels, text and support.file ("a.json", text))
  assert_equal (support.write (written), compact (expected))
end

-- Reads a file, checks the round trip, and checks the file after some fields are changed.
local function assert_edit (parts, text, data, changes, expected, game)
  local adapter = format (parts, game)
  local read = adapter.read (support.file ("a.json", text))[1].data
  read.board = nil
  assert_equal (read, data)
  assert_equal (support.write (adapter.write (open (adapter, text)[1], 1)), compact (text))

  local level = open (adapter, text)[1]
  for key, value in pairs (changes) do
    tree.set (level.data, key, value)
  end
  level.data = assert (host.complete (adapter.game, level.data))
  assert_equal (support.write (adapter.write (level, 1)), compact (expected))
end

local MOVES = 'pb.value { "moves", at = "m" }'

test ("places", function ()
  local node = support.json ('{"a": {"b.c": [5, null]}, "7": {"x": false}}')
  assert_equal (tree.get (node, tree.join (tree.join ("a", "b.c"), 1)), 5)
  assert_equal (tree.get (node, "a.b\\.c.2"), nil)
  assert_equal (tree.get (node, "7.x"), false)
  assert_equal (tree.get (node, "7.x.y"), nil)
  tree.set (node, "7.8", 1)
  tree.set (node, "size.1", 4)
  tree.set (node, "no.such", nil)
  assert_equal (node, support.json ('{"a": {"b.c": [5, null]}, "7": {"x": false, "8": 1},'
    .. '"size": [4]}'))
end)

test ("a number keeps its spelling", function ()
  assert_edit (MOVES, '{"z": null, "m": "7", "e": []}', { moves = 7 }, { moves = 9 },
    '{"z": null, "m": "9", "e": []}')
  assert_edit ('pb.value { "timeLimit", at = "ms", scale = 0.001 }', '{"ms": 70000}',
    { timeLimit = 70 }, { timeLimit = 90 }, '{"ms": 90000}')
end)

test ("a missing value is written only when it is edited", function ()
  assert_edit (MOVES, '{"m": null}', {}, { moves = 9 }, '{"m": 9}')
  assert_edit ('pb.value { "moves", at = "r.m", default = 30 }', '{"a": 1}', { moves = 30 },
    { moves = 20 }, '{"a": 1, "r": {"m": 20}}')
  local time = 'pb.value { "timeLimit", at = "t", none = -1 }'
  assert_edit (time, '{"t": -1}', {}, { timeLimit = 60 }, '{"t": 60}')
  assert_edit (time, '{"t": 60}', { timeLimit = 60 }, { timeLimit = 0 }, '{"t": -1}')
end)

test ("stars in each spelling", function ()
  local stars = { stars = { 10, 20, 30 } }
  assert_edit ('pb.value { "stars", at = "s" }', '{"s": [10, 20, 30]}', stars,
    { ["stars.2"] = 25 }, '{"s": [10, 25, 30]}')
  assert_edit ('pb.value { "stars", at = "s", separator = "/" }', '{"s": "10/20/30"}', stars,
    { ["stars.2"] = 25 }, '{"s": "10/25/30"}')
  assert_edit ('pb.value { "stars", at = { "a", "b", "c" } }', '{"a": 10, "b": 20, "c": 30}', stars,
    { stars = { 10, 15 } }, '{"a": 10, "b": 15, "c": 0}')
  assert_edit ('pb.value { "stars.1", at = "a" }, pb.value { "stars.2", at = "b" }',
    '{"a": "10", "b": 20}', { stars = { 10, 20 } }, { ["stars.2"] = 25 }, '{"a": "10", "b": 25}')
end)

test ("Unity's packed lists", function ()
  assert_edit ('pb.value { "stars", at = "s", packed = true }', '{"s": "0a000000e8030000"}',
    { stars = { 10, 1000 } }, { ["stars.2"] = 256 }, '{"s": "0a00000000010000"}')
  assert_edit ('pb.value { "colors", at = "c", count = "RTGVBP" }', '{"c": [7, 8, 9, 6]}',
    { colors = "RTGV" }, { colors = "RTG" }, '{"c": [7, 8, 9]}')
end)

test ("an item by its name", function ()
  assert_edit ('pb.value { "moves", at = "p.moves.value" }',
    '{"p": [{"name": "a", "value": 1}, {"name": "moves", "value": 7}]}', { moves = 7 },
    { moves = 9 }, '{"p": [{"name": "a", "value": 1}, {"name": "moves", "value": 9}]}')
  assert_edit ('pb.value { "moves", at = "p.moves.value" }', '{"p": [{"name": "a"}]}', {},
    { moves = 9 }, '{"p": [{"name": "a"}, {"name": "moves", "value": 9}]}')
end)

test ("colours as a count and as names", function ()
  assert_edit ('pb.value { "colors", at = "n", count = "RTGVBP" }', '{"n": 3}', { colors = "RTG" },
    { colors = "RTGVB" }, '{"n": 5}')
  assert_edit ('pb.value { "colors", at = "c", letters = { Red = "R", Blue = "B", Green = "T",'
    .. 'Pink = "P" } }', '{"c": ["Blue", "Grey", "Red", "Green"]}', { colors = "BRT" },
    { colors = "RPB" }, '{"c": ["Blue", "Grey", "Red", "Pink"]}')
  assert_edit ('pb.value { "sequence", at = "q", letters = { i = "I", t = "T" }, repeats = true }',
    '{"q": ["t", "i", "t"]}', { sequence = "TIT" }, { sequence = "IIT" }, '{"q": ["i", "i", "t"]}',
    "rogue-tetris")
end)

test ("names, and a name that is not known", function ()
  local gravity = 'pb.value { "gravity", at = "g", names = { [0] = "stop", [1] = "slide" } }'
  assert_edit (gravity, '{"g": 0}', { gravity = "stop" }, { gravity = "slide" }, '{"g": 1}')
  assert_edit (gravity, '{"g": 0}', { gravity = "stop" }, { gravity = "through" }, '{"g": 0}')
  assert_equal (open (format (gravity), '{"g": 2}')[1].notPlayed, { "g: 2" })
end)

test ("a limit of moves or of time", function ()
  local parts = 'pb.value { "moves", at = "n", when = { k = "Moves" }, unless = "timeLimit" },'
    .. 'pb.value { "timeLimit", at = "n", when = { k = "Time" } }'
  local moves, time = '{"k": "Moves", "n": 7}', '{"k": "Time", "n": 60}'
  assert_edit (parts, moves, { moves = 7 }, { timeLimit = 60 }, time)
  assert_edit (parts, time, { timeLimit = 60 }, { timeLimit = 0, moves = 7 }, moves)
  assert_edit (parts, time, { timeLimit = 60 }, { timeLimit = 0 }, '{"k": "Moves", "n": 20}')
  assert_edit (parts, time, { timeLimit = 60 }, { moves = 7 }, time)
end)

test ("what is not played, or not settled", function ()
  local adapter = format ('levels = "", pb.not_played { "portals", at = "p" }, open = { "size" }')
  local levels = open (adapter, '[{"p": []}, {"p": [0, "None"]}, {"p": [{"x": 2}]}]')
  assert_equal (levels[1].notPlayed, { "size" })
  assert_equal (levels[2].notPlayed, { "size" })
  assert_equal (levels[3].notPlayed, { "portals", "size" })
end)

test ("a list keeps the rest of its file, and numbers new levels and copies", function ()
  local adapter = format ('levels = "w.levels", number = "n", template = { bg = "sky" },' .. MOVES)
  local text = '{"v": 2, "w": {"levels": [{"n": 4, "m": 5}, {"n": 7, "m": 6}], "z": null}}'
  assert_pack (adapter, open (adapter, text), text, text)

  local levels = open (adapter, text)
  assert_equal (levels[2].id, "7")
  levels = { levels[2], host.copy (levels[2]), new_level (adapter, { moves = 9 }) }
  assert_pack (adapter, levels, text, '{"v": 2, "w": {"levels": [{"n": 7, "m": 6},'
    .. '{"n": 8, "m": 6}, {"bg": "sky", "m": 9, "n": 9}], "z": null}}')
end)

test ("numbers that the file repeats stay", function ()
  local adapter = format ('levels = "", number = "n",' .. MOVES)
  local text = '[{"n": 1, "m": 5}, {"n": 1, "m": 6}, {"m": 7}]'
  assert_pack (adapter, open (adapter, text), text, text)
end)

test ("an object keyed by level", function ()
  local adapter = format ('levels = "", keyed = true,' .. MOVES)
  local text = '{"version": 3, "level_08": {"m": 5}, "level_09": {"m": 6}, "meta": {"a": 1}}'
  assert_pack (adapter, open (adapter, text), text, text)

  local levels = open (adapter, text)
  assert_equal (#levels, 2)
  levels[1].data.moves, levels[2] = 4, new_level (adapter, { moves = 9 })
  assert_pack (adapter, levels, text,
    '{"version": 3, "level_08": {"m": 4}, "level_10": {"m": 9}, "meta": {"a": 1}}')
  assert_pack (adapter, { new_level (adapter, { moves = 9 }) }, nil, '{"1": {"m": 9}}')
end)

test ("levels stay in their worlds", function ()
  local adapter = format ('levels = "worlds.*.levels",' .. MOVES)
  local text = '{"worlds": [{"t": "a", "levels": [{"m": 1}, {"m": 2}]}, {"levels": [{"m": 3}]}]}'
  local levels = open (adapter, text)
  levels[3].data.moves, levels[2] = 4, new_level (adapter, { moves = 9 })
  assert_pack (adapter, levels, text,
    '{"worlds": [{"t": "a", "levels": [{"m": 1}, {"m": 9}]}, {"levels": [{"m": 4}]}]}')

  levels = open (adapter, text)
  assert_pack (adapter, { levels[3], levels[1], levels[2] }, text,
    '{"worlds": [{"t": "a", "levels": [{"m": 3}, {"m": 1}]}, {"levels": [{"m": 2}]}]}')
end)

test ("a null in a list stays, and the number of levels is kept true", function ()
  local adapter = format ('levels = "l", total = "n",' .. MOVES)
  local text = '{"n": 2, "l": [null, {"m": 1}, {"m": 2}]}'
  assert_pack (adapter, open (adapter, text), text, text)
  assert_pack (adapter, { open (adapter, text)[2] }, text, '{"n": 1, "l": [null, {"m": 2}]}')
end)

test ("a level overrides a setting only where another level does", function ()
  local adapter = format ('levels = "l", shared = { m = "all.m" },' .. MOVES)
  for text, expected in pairs {
    ['{"all": {"m": 5}, "l": [{}, {"m": 6}]}'] = '{"all": {"m": 5}, "l": [{"m": 9}, {"m": 6}]}',
    ['{"all": {"m": 5}, "l": [{}, {}]}'] = '{"all": {"m": 5}, "l": [{}, {}]}',
  } do
    local levels = open (adapter, text)
    assert_equal (levels[1].data.moves, 5)
    assert_pack (adapter, open (adapter, text), text, text)
    levels[1].data.moves = 9
    assert_pack (adapter, levels, text, expected)
  end
end)

test ("a count is made anew only after an edit", function ()
  local parts = 'counts = { n = "s" }, pb.value { "stars", at = "s" }'
  assert_edit (parts, '{"n": 9, "s": [1, 2]}', { stars = { 1, 2 } }, { stars = { 1, 2, 3 } },
    '{"n": 3, "s": [1, 2, 3]}')
end)

test ("an edit that outdates a stored solution is noted", function ()
  local adapter, note, notes = format ('derived = { "solution" },' .. MOVES), host.note, {}
  local text = '{"m": 5, "solution": [1]}'
  host.note = function (sentence) notes[#notes + 1] = sentence end

  local level = open (adapter, text)[1]
  adapter.write (level, 1)
  local n_unedited = #notes
  level.data.moves = 6
  local written = adapter.write (level, 1)
  host.note = note
  assert_equal ({ n_unedited, #notes, written.solution }, { 0, 1, { 1 } })
  assert (notes[1]:find ("solution"))
end)

test ("signs", function ()
  local adapter = format ('levels = "levels", signs = { "m", "k" },' .. MOVES)
  assert (adapter.recognise (support.file ("a.json", '{"levels": [{"m": 1, "k": null}]}')))
  for _i, text in ipairs { '{"levels": [{"m": 1}]}', '{"levels": []}', '{"levels": 3}', "[1]" } do
    assert (not adapter.recognise (support.file ("a.json", text)), text)
  end
  assert (not adapter.recognise (support.file ("a.txt", "levels")))
end)

test ("errors name their cause", function ()
  for cause, fails in pairs {
    ["no member “sings”"] = function () format ("sings = {}") end,
    ["needs the member “at”"] = function () format ('pb.value { "moves" }') end,
    ["Part 1"] = function () format ('{ "moves" }') end,
    ["no levels at “l”"] = function () open (format ('levels = "l"'), "{}") end,
    ["not a level"] = function () open (format ('levels = ""'), "[3]") end,
    ["it has no “m”"] = function () open (format ('signs = { "m" }'), '{"a": 1}') end,
    ["“m” is not a number"] = function ()
      open (format ('pb.value { "moves", at = "m", scale = 2 }'), '{"m": "many"}')
    end,
  } do
    local passes, message = pcall (fails)
    assert (not passes and message:find (cause, 1, true), cause)
  end
end)
