-- Text files as trees.

local support = require "support"
local text = require "playbench.text"
local tree = require "playbench.tree"

local function assert_tree (content, expected)
  local source = text.parse (content)
  assert_equal (text.write (source), content)
  source[text.KEY] = nil
  assert_equal (source, expected)
end

local function assert_edit (content, changes, expected)
  local source = text.parse (content)
  for place, value in pairs (changes) do
    tree.set (source, place, value)
  end
  assert_equal (text.write (source), expected)
end

test ("a header and a grid", function ()
  assert_tree (support.case ("header.txt").text, {
    MODE = 0, SIZE = { 4, 3 }, LIMIT = { 0, 5 }, ["COLOR LIMIT"] = 4, STARS = { 100, 200, 300 },
    lines = { "10 10 10 00", "10 20 10 10", "10 10 10 10" },
  })
end)

test ("keys, comments and sections", function ()
  assert_tree ('# The first level\nname: "A pond"\nsize = 3x2 // cells\nhard=false\n'
    .. "[board]\n#.#\n###\n\n[goals]\nred=5\n", {
    name = "A pond", size = { 3, 2 }, hard = false, board = { lines = { "#.#", "###" } },
    goals = { red = 5 },
  })
end)

test ("named and unnamed blocks", function ()
  assert_tree ("moves 5\n111\n101\n\n000\n010\njelly:\n.1.\n...\nLOCKS\n..L\n...", {
    moves = 5, lines = { "111", "101" }, lines2 = { "000", "010" }, jelly = { ".1.", "..." },
    LOCKS = { "..L", "..." },
  })
end)

test ("bare numbers before a grid", function ()
  assert_tree (support.case ("well.txt").text, { numbers = 2,
    lines = { "X_____XXXX", "XX___XXXXX" } })
  assert_tree ("3 2\n25\n1 1 0\n0 1 1\n", { numbers = { 3, 2 }, numbers2 = 25,
    lines = { "1 1 0", "0 1 1" } })
  assert_tree ("1,1,0\n0,1,1\n", { lines = { "1,1,0", "0,1,1" } })
end)

test ("a row may start with a word", function ()
  assert_tree ("bo 1 2\n1 1 2\nbo 2 1\n", { lines = { "bo 1 2", "1 1 2", "bo 2 1" } })
end)

test ("only the changed values are replaced", function ()
  assert_edit ("SIZE  3/2 // cells\nMOVES 5\n111\n; The pond\n101\nSTARS 1, 2", {
    ["SIZE.2"] = 3, ["lines.3"] = "000", STARS = { 1, 2, 3 },
  }, "SIZE  3/3 // cells\nMOVES 5\n111\n; The pond\n101\n000\nSTARS 1, 2, 3")
  assert_edit ("a=1\n111\n101\n000\n", { lines = { "11" }, b = 2, lines2 = { "01" } },
    "a=1\nb=2\n11\n\n01\n")
end)

test ("labels without a value, and lists in brackets", function ()
  local content = "MODE 1\nCOLLECT COUNT \nCAGE \nITEMS 1/2/\nsize = Vector2(6, 7)\n11\n10\n"
  assert_tree (content, { MODE = 1, ["COLLECT COUNT"] = "", CAGE = "", ITEMS = { 1, 2 },
    size = { 6, 7 }, lines = { "11", "10" } })
  assert_edit (content, { CAGE = 3, ["ITEMS.2"] = 5, ["size.1"] = 8 },
    "MODE 1\nCOLLECT COUNT \nCAGE 3\nITEMS 1/5/\nsize = Vector2(8, 7)\n11\n10\n")
end)

test ("several levels in one text", function ()
  for _i, chunks in ipairs {
    { "# The pack\nLevel 1\nmoves 5\n111\n111\n\n", "# A hard one\nLevel 2\nmoves 6\n101\n111\n" },
    { "[Level 1]\nmoves=5\n", "[Level 2]\nmoves=6\n" },
    { "111\n111\n\n", "1111\n1001\n" },
    { "3 2\n1 1 0\n0 1 1\n", "3 2\n1 1 1\n0 1 1\n" },
    { "moves 5\n111\n111\n\n000\n000\n" },
    { "[rules]\nmoves=5\n[board]\n111\n111\n" },
  } do
    local content = table.concat (chunks)
    assert_equal (text.split (content), chunks)
    assert_equal (text.join (chunks), content)
  end
  assert_tree ("[Level 2]\nmoves=6\n", { Level = 2, moves = 6 })
  assert_equal (text.join ({ "11\n11", "10\n01" }, "11\n11\n"), "11\n11\n\n10\n01\n")

  local first, second = "n=1\n11\n11\n---\n", "n=2\n10\n01"
  assert_equal (text.join ({ second, first }, first .. second), "n=2\n10\n01\n---\nn=1\n11\n11")
end)

test ("any text is written back as it was", function ()
  local pieces = { "a", "Bc", "1", "23", " ", "\n", "\n", ":", "=", "#", "[", "]", "/", ".", "é" }
  local seed = 1

  for _i = 1, 500 do
    local content = ""
    for _j = 1, 24 do
      seed = (seed * 1103515245 + 12345) % 2147483648
      content = content .. pieces[seed // 65536 % #pieces + 1]
    end
    assert_equal (text.write (text.parse (content)), content)
    assert_equal (text.join (text.split (content)), content)
  end
end)
