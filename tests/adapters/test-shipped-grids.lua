-- The shipped adapters for Cookie Crunch and for Tetris boards as text.

local host = require "host"
local support = require "support"

local function open (id, file)
  local adapter = support.shipped (id)
  local level = adapter.read (file)[1]

  assert (adapter.recognise (file))
  level.data = assert (host.complete (adapter.game, level.data))
  return adapter, level
end

local function assert_recognises_only (id, names, texts)
  local adapter = support.shipped (id)

  for name in ([[comma-rows.json cookie-crunch.json flat-grid.json fumen.txt head-and-body.json
    header.txt keyed.json level.asset match3-kit.json rows-cols.json well-letters.txt
    well.txt]]):gmatch ("%S+") do
    assert (adapter.recognise (support.case (name)) == (names[name] == true), name)
  end
  for _i, text in ipairs (texts) do
    assert (not adapter.recognise (support.file ("board.txt", text)), text)
  end
end

test ("Cookie Crunch is read", function ()
  local _adapter, level = open ("cookie-crunch", support.case ("cookie-crunch.json"))

  assert_equal (level.data.board, { ".???", "????", "????", "???." })
  assert_equal ({ level.data.moves, #level.data.colors, #level.data.goals }, { 6, 6, 1 })
  assert_equal ({ level.data.goals[1].type, level.data.goals[1].count }, { "score", 400 })
end)

test ("Cookie Crunch is written, edited or new", function ()
  local adapter, level = open ("cookie-crunch", support.case ("cookie-crunch.json"))
  local expected = support.json ('{"tiles":[[1,0,1],[1,1,1],[1,1,1]],"targetScore":400,"moves":9}')

  level.data.board, level.data.moves = { "?.?", "???", "???" }, 9
  assert_equal (support.write (adapter.write (level, 1)), support.write (expected))
  assert_equal (adapter.write ({ data = level.data }, 1), expected)
end)

test ("Cookie Crunch keeps labels, and numbers that are text", function ()
  local text = '{"Level_ID":3,"name":"Jam","tiles":[["1","0","1"],["1","1","1"],["1","1","1"]],'
    .. '"targetScore":"400","moves":"6"}'
  local adapter, level = open ("cookie-crunch", support.file ("Level_3.json", text))

  assert_equal ({ level.data.board[1], level.data.moves, level.data.goals[1].count },
    { "?.?", 6, 400 })
  level.data.moves = 9
  assert_equal (adapter.write (level, 1), support.json ((text:gsub ('"6"', '"9"'))))
end)

test ("Cookie Crunch leaves other games' files alone", function ()
  assert_recognises_only ("cookie-crunch", { ["cookie-crunch.json"] = true }, {
    '{"tiles":[[1,2,1],[1,1,1],[1,1,1]],"targetScore":400,"moves":6}',
    '{"tiles":[[1,1,1],[1,1,1],[1,1,1]],"targetScore":400,"moves":6,"jelly":[]}',
    '{"tiles":[[1,1,1],[1,1,1],[1,1,1]],"targetScore":400,"moves":6,"time":60}',
    '{"tiles":[[1,1,1],[1,1,1],[1,1,1]],"targetScore":400,"moves":6,"level":{"ice":2}}',
    '{"tiles":["111","111","111"],"targetScore":400,"moves":6}',
    '{"tiles":[1,1,1,1],"targetScore":400,"moves":6}', "[1]", "7",
  })
end)

test ("a well is read, and written as it was", function ()
  for name, board in pairs {
    ["well.txt"] = { "#.....####", "##...#####" },
    ["well-letters.txt"] = { "J.........", "JJJ....##.", "####.#####" },
  } do
    local file = support.case (name)
    local adapter, level = open ("tetris-text", file)

    assert_equal (level.data.board, board)
    assert_equal (adapter.write (level, 1), file.text)
  end
end)

test ("an edited well keeps its spelling, and counts its rows", function ()
  local adapter, level = open ("tetris-text", support.file ("a.txt", "2\nX_____XXXX\nXX___XXXXX\n"))

  level.data.board = { "#........T", "#.....####", "##...#####" }
  assert_equal (adapter.write (level, 1), "3\nX________T\nX_____XXXX\nXX___XXXXX\n")
  assert_equal (adapter.write ({ data = level.data }, 1), "#........T\n#.....####\n##...#####\n")
end)

test ("an empty well is one empty row", function ()
  local adapter = support.shipped ("tetris-text")
  local text = adapter.write ({ data = { board = {} } }, 1)

  assert_equal (text, "..........\n")
  assert_equal (select (2, open ("tetris-text", support.file ("a.txt", text))).data.board or {}, {})
end)

test ("other boards are no wells", function ()
  assert_recognises_only ("tetris-text", { ["well.txt"] = true, ["well-letters.txt"] = true }, {
    "", "12\n", "RTGVRTGVRT\nTGVRTGVRTG\nGVRTGVRTGV\n", ".TGTGTGTG.\n.GTGTGTGT.\n.TGTGTGTG.\n",
    "..??????..\n.????????.\n..??????..\n", "##########\n#........#\n##########\n",
    "6666666666\n6000000006\n6666666666\n", "3\nX_____XXXX\n", "X_____XXX\n",
    "##...##### ##...#####\n", "##...#####\n\n##...#####\n",
    "..........\n...#..#...\n..........\n",
  })
end)
