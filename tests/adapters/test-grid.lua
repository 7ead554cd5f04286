-- pb.grid: each form of grid is read, and an edit changes only its own cell.

local grid = require "playbench.grid"
local host = require "host"
local support = require "support"

local NUMBERS = {
  { 0, board = "." }, { 1, board = "?" }, { 2, board = "R" }, { 3, board = "?", locks = "L" },
  { 4, board = "1" }, { 5, board = "2" }, { 9, board = "?", notPlayed = "frogs" },
}

local function read (spec, source)
  local level = { data = {} }
  grid.part (spec).read (source, level)
  return level
end

local function rows_of (text)
  local rows = {}
  for row in text:gmatch ("[^/]+") do
    rows[#rows + 1] = row
  end
  return rows
end

local function assert_layers (data, expected)
  for _i, key in ipairs { "board", "jelly", "locks", "placed", "spawners" } do
    assert_equal (data[key] and table.concat (data[key], "/"), expected[key])
  end
end

local function write (spec, json, layers)
  local source, data = support.json (json), {}
  for key, text in pairs (layers) do
    data[key] = rows_of (text)
  end
  local is_old, before = pcall (read, spec, source)
  grid.part (spec).write (source, { data = data }, is_old and before or nil)
  return source
end

local function assert_writes (spec, json, layers, expected)
  assert_equal (support.write (write (spec, json, layers)), support.write (support.json (expected)))
end

local function assert_fails (spec, json, words)
  local ok, message = pcall (read, spec, support.json (json))
  assert (not ok and message:find (words, 1, true), tostring (message))
end

-- Each holds the board ".??/?R?". Then its last cell becomes a hole, and then it gets a column.
local FORMS = {
  { "nested rows", {}, "[[0,1,1],[1,2,1]]", "[[0,1,1],[1,2,0]]", "[[0,1,1,1],[1,2,1,1]]" },
  { "flat", { shape = "flat" }, "[0,1,1,1,2,1]", "[0,1,1,1,2,0]", "[0,1,1,1,1,2,1,1]" },
  { "flat, told by its value", {}, "[0,1,1,1,2,1]", "[0,1,1,1,2,0]", "[0,1,1,1,1,2,1,1]" },
  { "bottom row first", { first_row = "bottom" }, "[1,2,1,0,1,1]", "[1,2,0,0,1,1]",
    "[1,2,1,1,0,1,1,1]" },
  { "columns", { order = "columns" }, "[[0,1],[1,2],[1,1]]", "[[0,1],[1,2],[1,0]]",
    "[[0,1],[1,2],[1,1],[1,1]]" },
  { "flat columns, upwards", { order = "columns", first_row = "bottom" }, "[1,0,2,1,1,1]",
    "[1,0,2,1,0,1]", "[1,0,2,1,1,1,1,1]" },
  { "characters", {}, '["011","121"]', '["011","120"]', '["0111","1211"]' },
  { "commas", { split = "," }, '["0, 1, 1","1,2,1,"]', '["0, 1, 1","1,2,0,"]',
    '["0, 1, 1, 1","1,2,1,1,"]' },
  { "spaces", { split = " " }, '[" 0  1 1","1 2  1"]', '[" 0  1 1","1 2  0"]',
    '[" 0  1  1  1","1 2 1 1"]' },
  { "line breaks", {}, '"011\\n121\\n"', '"011\\n120\\n"', '"0111\\n1211\\n"' },
  { "another line break", { split = ",", line_break = "|" }, '"0,1,1|1,2,1"', '"0,1,1|1,2,0"',
    '"0,1,1,1|1,2,1,1"' },
  { "one run of characters", {}, '"011121"', '"011120"', '"01111211"' },
  { "wrapped rows", { wrap = "row" }, '[{"row":[0,1,1],"a":1},{"row":[1,2,1]}]',
    '[{"row":[0,1,1],"a":1},{"row":[1,2,0]}]', '[{"row":[0,1,1,1],"a":1},{"row":[1,2,1,1]}]' },
  { "packed bytes", { packed = 1 }, '"000101010201"', '"000101010200"', '"0001010101020101"' },
  { "packed rows", { packed = 4, wrap = "r" },
    '[{"r":"000000000100000001000000"},{"r":"010000000200000001000000"}]',
    '[{"r":"000000000100000001000000"},{"r":"010000000200000000000000"}]',
    '[{"r":"00000000010000000100000001000000"},{"r":"01000000020000000100000001000000"}]' },
  { "a sparse list", { x = "x", y = "y", field = "t" }, '[{"x":1,"y":1,"t":2},{"x":0,"y":0,"t":0}]',
    '[{"x":1,"y":1,"t":2},{"x":0,"y":0,"t":0},{"x":2,"y":1,"t":0}]',
    '[{"x":1,"y":1,"t":2},{"x":0,"y":0,"t":0}]' },
  { "triples from 1, upwards", { x = "2", y = "1", field = "3", origin = 1, first_row = "bottom" },
    "[[2,1,0],[1,2,2]]", "[[2,1,0],[1,2,2],[1,3,0]]", "[[2,1,0],[1,2,2]]" },
  { "cell numbers", { index = "i", field = "t" }, '[{"i":0,"t":0},{"i":4,"t":2}]',
    '[{"i":0,"t":0},{"i":4,"t":2},{"i":5,"t":0}]', '[{"i":0,"t":0},{"i":5,"t":2}]' },
  { "an object keyed by place", { x = "1", y = "2", keyed = true }, '{"(1, 1)":2,"(0, 0)":0}',
    '{"(1, 1)":2,"(0, 0)":0,"(2, 1)":0}', '{"(1, 1)":2,"(0, 0)":0}' },
}

for _i, form in ipairs (FORMS) do
  test ("form: " .. form[1], function ()
    local spec, empty = form[2], form[3]:find ("^{") and '{"g":{}}' or "{}"
    local function level (cols, cells) return ('{"w":%d,"h":2,"g":%s}'):format (cols, cells) end

    spec.at, spec.cols, spec.rows, spec.codes = "g", "w", "h", NUMBERS
    assert_layers (read (spec, support.json (level (3, form[3]))).data, { board = ".??/?R?" })
    assert_writes (spec, level (3, form[3]), { board = ".??/?R?" }, level (3, form[3]))
    assert_writes (spec, level (3, form[3]), { board = ".??/?R." }, level (3, form[4]))
    assert_writes (spec, level (3, form[3]), { board = ".???/?R??" }, level (4, form[5]))
    assert_layers (read (spec, write (spec, empty, { board = "?.?/R??" })).data,
      { board = "?.?/R??" })
  end)
end

test ("a size alone is a board of dealt tiles", function ()
  local spec = { cols = "size.1", rows = "size.2" }
  assert_layers (read (spec, support.json ('{"size":[3,2]}')).data, { board = "???/???" })
  assert_writes (spec, '{"size":[3,2]}', { board = "??/??/.?" }, '{"size":[2,3]}')
end)

test ("one key holds a square's side, or both sides as text", function ()
  local spec = { cols = "size", rows = "size" }
  assert_layers (read (spec, support.json ('{"size":2}')).data, { board = "??/??" })
  assert_writes (spec, '{"size":2}', { board = "???/???" }, '{"size":3}')

  spec = { cols = "size.1", rows = "size.2" }
  assert_layers (read (spec, support.json ('{"size":"12x1"}')).data, { board = "????????????" })
  assert_writes (spec, '{"size":"3 x 2"}', { board = "??/??/??" }, '{"size":"2 x 3"}')
end)

test ("digits are layers", function ()
  local spec = { at = "g", layers = {
    { digit = 1, codes = { { 0, board = "." }, { 1, board = "?" }, { 2, jelly = "1" } } },
    { digit = 2, codes = { { 0 }, { 1, locks = "L" }, { 2, board = "1" } } },
  } }
  assert_layers (read (spec, support.json ('{"g":[[0,10,21,22]]}')).data,
    { board = ".??1", jelly = "..11", locks = "..L." })
  assert_writes (spec, '{"g":[[0,10,21,22]]}', { board = "1.??", jelly = "1..1", locks = "..L." },
    '{"g":[[22,0,11,20]]}')
  assert_writes (spec, '{"g":[["10","11"]]}', { board = "?." }, '{"g":[["10","00"]]}')
end)

test ("fields are layers, and a cell keeps its other fields", function ()
  local spec = { at = "g", layers = {
    { codes = {
      { host.null, board = "_" },
      { { ["$type"] = "Hole" }, board = "." },
      { { ["$type"] = "Candy", type = "Any" }, board = "?" },
      { { ["$type"] = "Candy", type = "Red" }, board = "R" },
    } },
    { field = "on", codes = { { "None" }, { "Ice", locks = "L" } } },
  } }
  local json = '{"g":[[null,{"on":"None","$type":"Hole"},'
    .. '{"type":"Any","on":"Ice","$type":"Candy","skin":3},{"type":"Red","$type":"Candy"}]]}'

  assert_layers (read (spec, support.json (json)).data, { board = "_.?R", locks = "..L." })
  assert_writes (spec, json, { board = ".R._" }, '{"g":[[{"on":"None","$type":"Hole"},'
    .. '{"type":"Red","$type":"Candy","on":"None"},{"on":"None","$type":"Hole","skin":3},null]]}')
end)

test ("several grids are layers, and one that is missing is made when it is needed", function ()
  local spec = { at = "g", codes = NUMBERS, layers = {
    { at = "jelly", codes = { { 0 }, { 1, jelly = "1" } } },
    { at = "holes", x = "2", y = "1", means = { board = "." } },
  } }
  local json = '{"g":[[1,2,1]],"holes":["0,1"]}'

  assert_layers (read (spec, support.json (json)).data, { board = "?.?" })
  assert_writes (spec, json, { board = "?R?" }, '{"g":[[1,2,1]],"holes":[]}')
  assert_writes (spec, json, { board = "?.?", jelly = "..1" },
    '{"g":[[1,2,1]],"holes":["0,1"],"jelly":[[0,0,1]]}')
end)

test ("a list may have several entries at a place", function ()
  local spec = { at = "g", cols = 2, rows = 1, x = "x", y = "y", field = "t",
    codes = { { "box", board = "1" }, { "ice", jelly = "1" } } }
  local both = '{"g":[{"x":1,"y":0,"t":"box"},{"x":1,"y":0,"t":"ice"}]}'

  assert_layers (read (spec, support.json (both)).data, { board = "?1", jelly = ".1" })
  assert_writes (spec, both, { board = "??", jelly = ".1" }, '{"g":[{"x":1,"y":0,"t":"ice"}]}')
  assert_writes (spec, '{"g":[{"x":1,"y":0,"t":"box"}]}', { board = "?1", jelly = ".1" }, both)
end)

test ("a cell that is not listed can be a hole", function ()
  local spec = { at = "g", x = "1", y = "2", means = { board = "?" }, unlisted = { board = "." } }
  assert_layers (read (spec, support.json ('{"g":[[0,0],[1,1]]}')).data, { board = "?./.?" })
  assert_writes (spec, '{"g":[[0,0],[1,1]]}', { board = ".?/.?" }, '{"g":[[1,1],[1,0]]}')
end)

test ("a list of every cell stays complete and in order", function ()
  local spec = { at = "g", x = "1", y = "2", field = "3", every_cell = true, codes = NUMBERS }
  assert_writes (spec, '{"g":[[0,0,2],[0,1,1]]}', { board = "R?/??" },
    '{"g":[[0,0,2],[0,1,1],[1,0,1],[1,1,1]]}')
end)

test ("what is not played is said, kept, and never chosen", function ()
  local spec = { at = "g", codes = NUMBERS }
  assert_equal (read (spec, support.json ('{"g":[[9,9,0]]}')).notPlayed, { "frogs" })
  assert_writes (spec, '{"g":[[9,9,0]]}', { board = "?R?" }, '{"g":[[9,2,1]]}')
  assert_writes (spec, '{"g":[[9,2,0]]}', { board = "??R." }, '{"g":[[1,9,2,0]]}')
end)

test ("what the codes cannot say becomes the nearest thing", function ()
  assert_writes ({ at = "g", codes = NUMBERS }, '{"g":[[0,0,2]]}', { board = "5BR", jelly = "..1" },
    '{"g":[[5,1,2]]}')
end)

test ("any board that the codes can say is read back, whatever was there before", function ()
  local kinds = { { "gem", board = "?" }, { "red", board = "R" }, { "box", board = "1" } }
  local covers = { { 0 }, { 1, jelly = "1" }, { 2, jelly = "2" } }
  local specs = {
    { at = "g", cols = "w", rows = "h", first_row = "bottom", field = "t", codes = kinds, layers = {
      { field = "j", codes = covers }, { field = "hole", codes = { { true, board = "." } } },
      { at = "locks", index = "", means = { locks = "L" } },
    } },
    { cols = "w", rows = "h", order = "columns", layers = {
      { at = "things", x = "at.x", y = "at.y", field = "t",
        codes = { kinds[2], kinds[3], { "lock", locks = "L" } } },
      { at = "jelly", split = ",", codes = covers },
      { at = "holes", x = "1", y = "2", means = { board = "." } },
    } },
  }
  local seed = 1
  local function pick (choices)
    seed = (seed * 1103515245 + 12345) % 2147483648
    local nth = seed // 65536 % #choices + 1
    return choices:sub (nth, nth)
  end

  for _i, spec in ipairs (specs) do
    local part, source = grid.part (spec), host.object ({})

    for _round = 1, 40 do
      local data, cols = { board = {}, jelly = {}, locks = {} }, tonumber (pick ("345"))
      for row = 1, tonumber (pick ("345")) do
        data.board[row] = ("x"):rep (cols):gsub (".", function () return pick ("??R1.") end)
        for key, symbols in pairs { jelly = "..12", locks = "..L" } do
          data[key][row] = data.board[row]:gsub ("[^.]", function () return pick (symbols) end)
        end
      end
      part.write (source, { data = data })

      local got = read (spec, source).data
      for key, rows in pairs (data) do
        assert_equal (got[key], table.concat (rows):find ("[^.]") and rows or nil)
      end
    end
  end
end)

test ("a well stands on its floor", function ()
  local spec = { game = "rogue-tetris", at = "g", codes = { { "_" }, { "X", board = "#" } } }
  local json = '{"g":["__________","__________","X_________"]}'

  assert_layers (read (spec, support.json (json)).data, { board = "#........." })
  assert_writes (spec, json, { board = ".T......../#........." },
    '{"g":["__________","_X________","X_________"]}')
  assert_writes (spec, '{"g":["X_________","XX________"]}', { board = "##........" },
    '{"g":["XX________"]}')
end)

test ("a small THUAI6 map is filled up with wall, and grows when it must", function ()
  local spec = { at = "g", codes = { { ".", map = "0" }, { "#", map = "6" }, { "g", map = "8" } } }
  local source = support.json ('{"g":["..","g#"]}')
  local level = read (spec, source)

  assert_equal (#level.data.map, 50)
  assert_equal (level.data.map[2], "8" .. ("6"):rep (49))
  level.data.map[2] = "860" .. ("6"):rep (47)
  grid.part (spec).write (source, level)
  assert_equal (source.g, { "..#", "g#." })
end)

test ("errors name the place and the cause", function ()
  local spec = { at = "g", cols = "w", rows = "h", codes = NUMBERS }
  assert_fails (spec, '{"g":[[1,1],[1,7]]}', "“7” at r2c2")
  assert_fails (spec, '{"g":[[1,null]]}', "“null” at r1c2")
  assert_fails (spec, '{"g":[[1,1],[1]]}', "Line 2 of “g” has 1 cells")
  assert_fails (spec, '{"w":2,"h":2,"g":[1,1,1]}', "has 3 cells, but the level is 2x2")
  assert_fails (spec, '{"w":3,"h":1,"g":[[1,1]]}', "is 2x1 cells, but the level is 3x1")
  assert_fails (spec, '{"w":1000000,"h":1000000}', "not the size of a board")
  assert_fails (spec, "{}", "“g” is missing")
  assert_fails ({ at = "g", cols = 2, rows = 2, x = "1", y = "2", means = {} }, '{"g":[[2,0]]}',
    "Entry 1 of “g” lies outside")
  assert_fails ({ at = "g", x = "1", y = "2", means = {} }, '{"g":[[900000,900000]]}', "too large")
  assert_fails ({ at = "g", codes = { { 1, jely = "1" } } }, "{}", "“jely”")
  assert_fails ({ at = "g", first_row = "last" }, "{}", "top, bottom")
end)

test ("a code table works without a part", function ()
  local table_of_codes = grid.codes (NUMBERS)
  local data, not_played = table_of_codes.decode { { 0, 3 }, grid.split ("9, 2", ",") }

  assert_layers (data, { board = ".?/?R", locks = ".L/.." })
  assert_equal (not_played, { "frogs" })
  assert_equal (table_of_codes.encode (data), { { 0, 3 }, { 1, 2 } })
  assert_equal (table_of_codes.encode (data, { { 1, 1 }, { 9, 1 } }), { { 0, 3 }, { 9, 2 } })
end)
