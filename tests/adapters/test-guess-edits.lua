-- A drafted adapter finds the right board, writes edits and new levels as the examples are spelt,
-- and names places as the designer sees them.

local guess = require "guess"
local host = require "host"
local support = require "support"

local UNITY = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n"
local GUIDS = {
  "c4ca4238a0b923820dcc509a6f75849b", "c81e728d9d4c2f636f067f89cc14862c",
  "eccbc87e4b5ce2fe28308fd9f2a7baf3", "a87ff679a2f3e71d9181a67b7542122c",
  "e4da3b7fbbce2345d7772b0674a318d5",
}

-- The open questions that `answers` leaves keep their guesses.
local function draft (files, game, answers)
  local result = guess (files, game, answers or {}, { id = "pond", title = "Pond" })
  local adapter, questions = support.load (result.text), {}
  local levels = adapter.read (files[1])

  for _i, question in ipairs (result.questions) do
    questions[question.id] = question
  end
  for _i, level in ipairs (levels) do
    level.data = assert (host.complete (result.game, level.data))
    level.source = host.copy (level.source)
  end
  return levels[1], adapter, questions, result, levels
end

local function one (text)
  return { support.file ("1.json", text) }
end

local function list_words (result)
  local words = { table.unpack (result.guesses) }

  for _i, question in ipairs (result.questions) do
    words[#words + 1] = question.title .. " " .. (question.subtitle or "")
    for _j, choice in ipairs (question.choices) do
      words[#words + 1] = choice.label
    end
  end
  return table.concat (words, "\n")
end

local function tutorial ()
  local files = {}

  for i = 1, 3 do
    local text = UNITY .. "  m_Name: Level_" .. i .. "\n  width: 4\n  height: 5\n  movesLimit: 9\n"
      .. "  boardLayout:\n  - x: 0\n    y: 0\n    tileKind: 1\n  mood: 3\n  dots:\n"
    for _j, guid in ipairs (GUIDS) do
      text = text .. "  - {fileID: 123, guid: " .. guid .. ", type: 3}\n"
    end
    files[i] = support.file ("Level_" .. i .. ".asset", text)
  end
  return files
end

test ("references to prefabs are colours, and no board", function ()
  local level, adapter, _questions, result = draft (tutorial (), nil,
    { ["first-row"] = "bottom", ["code:boardLayout:1"] = "hole" })

  assert_equal (result.game, "match3")
  assert_equal (level.data.board, { "????", "????", "????", "????", ".???" })
  assert_equal (#level.data.colors, 5)
  assert_equal (adapter.write ({ data = level.data }, 4).MonoBehaviour.dots,
    level.source.MonoBehaviour.dots)
  assert (not list_words (result):find ("MonoBehaviour"))
  assert (list_words (result):find ("no effect on play: mood"))
end)

test ("a list of GUIDs is no board", function ()
  local level = draft (one ('{"width":3,"height":5,"moves":5,"items":["'
    .. table.concat (GUIDS, '","') .. '"]}'), "match3")

  assert_equal (level.data.board, { "???", "???", "???", "???", "???" })
end)

test ("the designer can choose among several boards", function ()
  local files = one ('{"moves":5,"grid":["RGB","GBR","BRG"],"map":["RRGG","GGBB","BBRR"]}')

  assert_equal (select (3, draft (files, "match3")).board.state, "open")
  assert_equal (#draft (files, "match3", { board = "at:grid" }).data.board[1], 3)
  assert_equal (#draft (files, "match3", { board = "at:map" }).data.board[1], 4)
end)

for name, spelling in pairs {
  ["a field beside it"] = { '"blocker":null,"blockerHp":0', '"blocker":"crate","blockerHp":2' },
  ["a bare strength"] = { '"hp":0,"blocker":null', '"hp":2,"blocker":"crate"' },
  ["an object or null"] = { '"blocker":null', '"blocker":{"kind":"crate","hp":2}' },
  ["a kind"] = { '"type":"normal","crateHp":0', '"type":"crate","crateHp":2' },
} do
  test ("a crate with " .. name .. " is painted and erased as in the example", function ()
    local function write (crate)
      local cells = {}
      for i = 1, 9 do
        cells[i] = ('{"isActive":%s,%s}'):format (i ~= 9, spelling[i == crate and 2 or 1])
      end
      return '{"width":3,"height":3,"moves":5,"cells":[' .. table.concat (cells, ",") .. "]}"
    end
    local level, adapter = draft (one (write (1)), "match3", { ["first-row"] = "top" })

    assert_equal (level.data.board, { "2??", "???", "??." })
    level.data.board = { "?2?", "???", "??." }
    assert_equal (adapter.write (level, 1), support.json (write (2)))
    assert_equal (adapter.write ({ data = level.data }, 2).cells, support.json (write (2)).cells)
  end)
end

test ("a key that counts through the levels is their number", function ()
  local level = '{"n":%d,"moves":2%d,"grid":["RGB","GBR","BRG"]}'
  local files = one (('{"levels":[%s,%s,%s]}'):format (level:format (1, 1), level:format (2, 2),
    level:format (3, 3)))
  local first, adapter, _questions, _result, levels = draft (files, "match3")

  levels[4] = { data = first.data }
  local new = adapter.write_pack (levels, files[1]).levels[4]
  assert_equal ({ new.n, new.moves }, { 4, 21 })
end)

test ("a new Unity level or a copy is named as its file", function ()
  local level, adapter = draft (tutorial (), "match3")

  assert_equal (level.name, "Level_1")
  assert_equal (adapter.write ({ data = level.data }, 4).MonoBehaviour.m_Name, "Level_4")
  for _i, source in ipairs { false, level.source } do
    local new = adapter.write ({ data = level.data, name = "Boss", source = source or nil }, 2,
      { name = "Level_14.asset", new_number = 14 })
    assert_equal (new.MonoBehaviour.m_Name, "Level_14")
  end
end)

test ("the places of a text file are named as the designer sees them", function ()
  local words = list_words (select (4, draft ({ support.case ("header.txt") }, "match3")))

  assert (words:find ("SIZE, first number"))
  assert (not words:find ("%u%.%d") and not words:find ("“lines”"))
end)

test ("a code all around a map is taken for wall", function ()
  local _level, _adapter, questions = draft (
    one ('{"map":["111111","100001","102001","100001","111111"]}'), "thuai6")

  assert_equal (questions["code:1"].answer, "wall")
  assert_equal (questions["code:0"].answer, "land")
end)

test ("only what the codes can give is offered to be cleared", function ()
  local files = {
    support.file ("1.json", '{"moves":20,"grid":["0000","0000","0100","0000"]}'),
    support.file ("2.json", '{"moves":20,"grid":["0000","0000","0020","0000"]}'),
  }
  local level, _adapter, questions = draft (files, "match3",
    { ["code:0"] = "dealt", ["code:1"] = "jelly1", ["code:2"] = "crate1", win = "board" })
  local offered = {}

  for i, choice in ipairs (questions.win.choices) do
    offered[i] = choice.value
  end
  assert_equal (offered, { "score", "jelly", "crates", "board" })
  assert_equal (host.check ("match3", level.data), {})
  for _i, goal in ipairs (level.data.goals) do
    assert (goal.type == "jelly" or goal.type == "crates")
  end
end)

for _i, form in ipairs {
  { "1.json", '{"moves":5,"grid":{%s}}', '"%d":[%s]', "," },
  { "1.json", '{"moves":5,%s}', '"row%d":"%s"', "," },
  { "1.txt", "moves=5\n%s\n", "row%d=%s", "\n" },
} do
  test ("rows can be keys, as in " .. form[3], function ()
    local function write (rows)
      local lines = {}
      for i, row in ipairs (rows) do
        lines[i] = form[3]:format (i - 1, row)
      end
      return form[2]:format (table.concat (lines, form[4]))
    end
    local function show (out)
      return type (out) == "string" and out or (support.write (out):gsub (" ", ""))
    end
    local level, adapter = draft (
      { support.file (form[1], write { "0,1,1", "1,1,1", "1,1,1", "1,1,1" }) }, "match3",
      { ["code:0"] = "hole", ["code:1"] = "dealt", ["first-row"] = "top" })

    assert_equal (level.data.board, { ".??", "???", "???", "???" })
    for _j, edit in ipairs {
      { { "???", "???", "??." }, { "1,1,1", "1,1,1", "1,1,0" } },
      { { "???", "???", "???", "???", ".??" }, { "1,1,1", "1,1,1", "1,1,1", "1,1,1", "0,1,1" } },
    } do
      local edited = { data = host.copy (level.data), source = host.copy (level.source) }

      edited.data.board = edit[1]
      assert_equal (show (adapter.write (edited, 1)), write (edit[2]))
      assert_equal (adapter.read (support.file (form[1],
        show (adapter.write ({ data = edited.data }, 2))))[1].data.board, edit[1])
    end
  end)
end

for name, grids in pairs {
  ["in rows"] = { '["21100","11100","11100","11100","00000"]',
    '["11120","11110","11110","11100","00000"]' },
  ["flat"] = { "[2,1,1,0,0,1,1,1,0,0,1,1,1,0,0,1,1,1,0,0,0,0,0,0,0]",
    "[1,1,1,2,0,1,1,1,1,0,1,1,1,1,0,1,1,1,0,0,0,0,0,0,0]" },
  ["flat, from its start"] = { "[2,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0]",
    "[1,1,1,2,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0]" },
} do
  test ("a grid can be larger than its board: " .. name, function ()
    local text = '{"width":%d,"height":%d,"moves":5,"grid":%s}'
    local level, adapter, questions = draft (one (text:format (3, 4, grids[1])), "match3",
      { ["code:2"] = "hole", ["code:1"] = "dealt", ["first-row"] = "top" })

    assert_equal (questions.stored.state, "guessed")
    assert_equal (level.data.board, { ".??", "???", "???", "???" })
    level.data.board = { "???.", "????", "????" }
    assert_equal (adapter.write (level, 1), support.json (text:format (4, 3, grids[2])))
    assert_equal (adapter.read (one (support.write (adapter.write ({ data = level.data }, 2)))[1])
      [1].data.board, level.data.board)
  end)
end

test ("cells beyond the stated size that say something are an open question", function ()
  local files = one ('{"width":3,"height":3,"moves":5,"grid":["RGBR","GBRG","BRGB","RGBR"]}')

  assert_equal (select (3, draft (files, "match3")).stored.state, "open")
end)

test ("colours can be a list of flags", function ()
  local level, adapter = draft (one ([[{"moves":5,"colors":[true,false,true,true,true,false],
    "grid":["???","???","???"]}]]), "match3")

  assert_equal (#level.data.colors, 4)
  level.data.colors = level.data.colors:sub (2)
  assert_equal (adapter.write (level, 1).colors, { false, false, true, true, true, false })
  assert_equal (adapter.write ({ data = level.data }, 2).colors,
    { false, false, true, true, true, false })
end)

for _i, form in ipairs { "[%d,%d]", '{"x":%d,"y":%d}', '"%d,%d"' } do
  test ("an arrow game's walls can be cells such as " .. form, function ()
    local text = ([[{"width":5,"height":4,"arrows":[{"cells":[P,P,P],"dir":"right"},
      {"cells":[P,P],"dir":"down"}],"walls":[P,P]}]]):gsub ("P", (form:gsub ("%%", "%%%%")))
      :format (0, 0, 1, 0, 2, 0, 0, 2, 0, 3, 3, 2, 4, 3)
    local level = draft (one (text), "path")

    assert_equal (level.data.pieces,
      { { type = "wall", cell = { 3, 2 } }, { type = "wall", cell = { 4, 3 } } })
  end)
end
