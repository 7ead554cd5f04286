-- The guess finds grids in many layouts, asks only what they leave open, and drafts an adapter that
-- reads them and writes an edit back.

local guess = require "guess"
local host = require "host"
local support = require "support"

local LAYERS = { "board", "jelly", "locks", "placed", "spawners", "map" }
local ABOUT = { id = "pond", title = "Pond" }

local function is_about_grid (question)
  return question.section == "cells" or question.section == "layout" and question.id ~= "game"
end

local function list_open (result)
  local ids = {}
  for _i, question in ipairs (result.questions) do
    ids[#ids + 1] = question.state == "open" and is_about_grid (question) and question.id or nil
  end
  table.sort (ids)
  return table.concat (ids, " ")
end

local function find_question (result, id)
  for _i, question in ipairs (result.questions) do
    if question.id == id then
      return question
    end
  end
end

local function parse_answers (text)
  local answers, ids = {}, {}
  for is_guessed, id, value in text:gmatch ("(!?)(%S+)=(%S+)") do
    answers[id], ids[#ids + 1] = value, is_guessed == "" and id or nil
  end
  table.sort (ids)
  return answers, table.concat (ids, " ")
end

local function show (data)
  local layers = {}
  for _i, key in ipairs (LAYERS) do
    local text = data[key] and table.concat (data[key], "/")
    if key == "map" and text then
      text = (text .. "/"):gsub ("6*/", "/"):gsub ("/+$", "")
    end
    layers[#layers + 1] = text and (#layers > 0 and key .. " " or "") .. text
  end
  return table.concat (layers, ", ")
end

local function export (adapter, file, levels)
  local out = adapter.write and adapter.write (levels[1], 1) or adapter.write_pack (levels, file)
  return support.file (file.name, type (out) == "string" and out or support.write (out))
end

-- `answers` has exactly the open questions; one with "!" overrules a guess. The level is written
-- unedited, as a new one, and upside down, which needs no code that the file lacks.
local function check (file, game, answers, expected)
  local given, open = parse_answers (answers)
  local draft = guess ({ file }, game, given, ABOUT)
  local adapter = support.load (draft.text)
  local levels = adapter.read (file)

  assert_equal (list_open (draft), "")
  assert_equal (show (levels[1].data), expected)
  if not answers:find ("!") and not answers:find ("=several") then
    assert_equal (list_open (guess ({ file }, game, {}, ABOUT)), open)
  end

  for _i, level in ipairs (levels) do
    level.data, level.source = assert (host.complete (game, level.data)), host.copy (level.source)
  end
  local same = export (adapter, file, levels)
  assert_equal (file.json and support.write (same.json) or same.text,
    file.json and support.write (file.json) or file.text)

  local data = levels[1].data
  local new = export (adapter, file, { { data = data } })
  assert_equal (show (adapter.read (new)[1].data), expected)

  for _i, key in ipairs (game == "thuai6" and {} or LAYERS) do
    local rows = data[key] or {}
    for i = 1, #rows // 2 do
      rows[i], rows[#rows + 1 - i] = rows[#rows + 1 - i], rows[i]
    end
  end
  if game == "thuai6" then
    data.map[1], data.map[2] = data.map[2], data.map[1]
  end
  assert_equal (show (host.complete (game, adapter.read (export (adapter, file, levels))[1].data)),
    show (host.complete (game, data)))
  return draft, levels[1]
end

local function case (name, answers, expected)
  test ("case " .. name, function () check (support.case (name), "match3", answers, expected) end)
end

case ("comma-rows.json", "code:1=dealt code:2=lock code:X=hole",
  "???./????/????, locks ..../.L../....")
case ("header.txt", "code:00=hole code:10=dealt code:20=jelly1",
  "???./????/????, jelly ..../.1../....")
case ("flat-grid.json", "first-row=top", "1RT/??B/?G?")
case ("level.asset", "", "?????/?????/?????/?????/?????")
case ("cookie-crunch.json", "code:0=hole code:1=dealt first-row=top", ".???/????/????/???.")
case ("match3-kit.json", [[first-row=top code:null=empty code:SpecialBlockTile-Marshmallow=crate1
  code:elementType:Honey=jelly1 code:elementType:Syrup1=jelly1 code:elementType:Syrup2=jelly2
  code:elementType:Ice=lock]], ".?A??/?R???/????1/X??B_, jelly ...../...../.121./....., "
  .. "locks ...../...L./...../....., placed ...../.-.../...../.....")

local function layout (name, text, answers, expected, game)
  test (name, function ()
    local ending = text:find ("^%%YAML") and ".asset" or text:find ("^[{[]") and ".json" or ".txt"
    check (support.file ("1" .. ending, text), game or "match3", answers, expected)
  end)
end

local function asset (body)
  return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n"
    .. "  m_Script: {fileID: 11500000, guid: 0a1b2c3d4e5f60718293a4b5c6d7e8f9, type: 3}\n"
    .. "  m_Name: One\n" .. body
end

layout ("packed numbers", asset ("  moves: 9\n  gridSize: {x: 4, y: 3}\n  cells: 00000000"
  .. ("01000000"):rep (8) .. "ffffffff0100000001000000\n"),
  "code:-1=crate1 code:0=hole code:1=dealt first-row=bottom", "?1??/????/.???")

layout ("wrapped rows of packed flags", asset [[
  moves: 9
  boardLayout:
    rows:
    - row: 01000000
    - row: 00000000
    - row: 00000100
]], "code:0=dealt code:1=hole first-row=top", ".???/????/??.?")

layout ("Unity's list of places", asset [[
  width: 4
  height: 3
  boardLayout:
  - x: 3
    y: 0
    tileKind: 1
  - x: 0
    y: 2
    tileKind: 0
]], "code:boardLayout:0=jelly1 code:boardLayout:1=hole first-row=bottom",
  "????/????/???., jelly 1.../..../....")

layout ("references to assets", asset ("  width: 3\n  height: 3\n  tiles:\n"
  .. "  - {fileID: 11400000, guid: aa, type: 2}\n" .. ("  - {fileID: 0}\n"):rep (8)),
  "code:0=dealt code:aa=stone first-row=top", "X??/???/???")

layout ("columns, told by the size",
  '{"cols":4,"rows":3,"board":[["hole","any","any"],["any","any","any"],["any","red","any"],'
  .. '["any","any","box_2"]]}', "first-row=top", ".???/??R?/???2")

layout ("a square may be rows or columns",
  '{"moves":5,"map":[["any","hole","any"],["any","any","any"],["any","any","any"]]}',
  "order=columns first-row=top", "???/.??/???")

layout ("one text with line breaks", '{"moves":5,"layout":"RGBY\\n.??.\\nYBGR"}', "code:.=hole",
  "RTBG/.??./GBTR")

layout ("rows between slashes", '{"moves":5,"board":"1 1 0/1 1 1/1 1 1"}',
  "code:0=hole code:1=dealt", "??./???/???")

layout ("a size as text", '{"size":"3x4","moves":5,"grid":["?#??","????","????"]}', "code:#=stone",
  "?X??/????/????")

layout ("a flat grid with a width alone", '{"w":4,"moves":5,"data":[0,1,1,1,1,1,1,1,1,1,1,1]}',
  "code:0=hole code:1=dealt first-row=top", ".???/????/????")

layout ("a flat grid with no size", '{"moves":5,"tiles":[0,1,1,1,1,1,1,1,1,1,1,1]}',
  "width=4 code:0=hole code:1=dealt first-row=top", ".???/????/????")

layout ("a size as a pair", '{"grid_size":[3,4],"moves":5}', "size=width-first", "???/???/???/???")

layout ("no size at all", '{"moves":5,"targetScore":500}', "width=4 height=3", "????/????/????")

layout ("digits as layers",
  '{"moves":5,"grid":[[0,10,11,12],[20,21,22,30],[31,32,10,10]]}',
  [[first-row=top code:digit1:0=hole code:digit1:1=dealt code:digit1:2=R code:digit1:3=B
  code:digit2:0=nothing code:digit2:1=jelly1 code:digit2:2=lock]],
  ".???/RRRB/BB??, jelly ..1./.1../1..., locks ...L/..L./.L..")

layout ("grids as layers, named by their keys", [[{"rows":3,"columns":4,
  "jelly":[ [0,0,0,0],[0,1,2,0],[0,0,0,0] ],"locks":[],
  "activeCells":[ [false,true,true,true],[true,true,true,true],[true,true,true,true] ]}]],
  "first-row=top", ".???/????/????, jelly ..../.12./....")

layout ("layers in a list", [[{"width":4,"height":3,"moves":5,"layers":[
  {"name":"tiles","data":[0,1,1,1,1,1,1,1,1,1,1,1]},
  {"name":"crates","data":[0,0,0,0,0,3,0,0,0,0,0,1]}]}]],
  "code:0=hole code:1=dealt first-row=top", ".???/?3??/???1")

layout ("lists of points", [[{"width":5,"height":3,"moves":5,"holes":[ [0,0],[0,4] ],
  "crates":[{"row":1,"col":1,"hp":2},{"row":1,"col":2,"hp":1}],"lockedCells":["2,3"],
  "tutorial":{"swap":[ [0,1],[0,2] ]}}]], "first-row=top",
  ".???./?21??/?????, locks ...../...../...L.")

layout ("points that could be either way round",
  '{"boardSize":4,"moves":5,"holes":[[1,2],[1,3]]}', "origin=1 axes=yx first-row=top",
  "?..?/????/????/????")

layout ("cell numbers", '{"rows":3,"cols":4,"moves":5,"holes":[0,5]}', "first-row=top",
  ".???/?.??/????")

layout ("obstacles with types", [[{"grid":{"width":4,"height":3},"moves":5,"obstacles":[
  {"id":1,"type":"crate","position":{"x":0,"y":0},"layers":2},
  {"id":2,"type":"jelly","position":{"x":0,"y":0},"layers":1},
  {"id":3,"type":"frog","position":{"x":3,"y":2},"layers":1}]}]],
  "first-row=top code:obstacles:frog-layers-1=stone", "2???/????/???X, jelly 1.../..../....")

layout ("Godot's dictionary of places",
  '{"width":3,"height":3,"moves":5,"cells":{"(0, 0)":"hole","(2, 0)":"crate"}}',
  "axes=xy first-row=top unlisted:cells=dealt", ".?1/???/???")

local function list_cells (write)
  local cells = {}
  for i = 0, 11 do
    cells[i + 1] = write (i % 4, i // 4, i)
  end
  return cells
end

layout ("every cell with its place", '{"moves":5,"cells":[' .. table.concat (list_cells (
  function (x, y, i)
    return ('{"X":%d,"Y":%d,"IsHole":%s,"JellyLayers":%d}'):format (x, y, i == 0, i == 5 and 2 or 0)
  end), ",") .. "]}", "first-row=bottom", "????/????/.???, jelly ..../.2../....")

layout ("only the cells that exist", '{"moves":5,"cells":[' .. table.concat (list_cells (
  function (x, y) return ('{"r":%d,"c":%d}'):format (y, x) end), ",", 2) .. "]}",
  "first-row=top cells:cells=dealt", ".???/????/????")

layout ("cells with an id and a colour",
  '{"width":4,"height":3,"tiles":[' .. table.concat (list_cells (
  function (x, _y, i)
    return i == 0 and '{"id":0,"kind":"BOX"}'
      or ('{"id":%d,"kind":"GEM","color":"%s"}'):format (i, x % 2 == 0 and "RED" or "BLUE")
  end), ",") .. "]}", "first-row=top", "1BRB/RBRB/RBRB")

layout ("a code that is two things", '{"moves":5,"grid":["171","111","119"]}', [[code:1=dealt
  code:7=several code:7:1=R code:7:2=lock code:9=several code:9:1=jelly1 code:9:2=crate2]],
  "?R?/???/??2, jelly .../.../..1, locks .L./.../...")

layout ("words that are two things",
  '{"moves":5,"grid":["any red_locked any","any any any","any any BlueWrapped"]}', "",
  "?R?/???/??B, locks .L./.../..., placed .../.../..*")

layout ("a size line above the rows", "4 3\n1 1 1 0\n1 1 1 1\n1 1 1 1\n",
  "code:0=hole code:1=dealt",
  "???./????/????")

layout ("a well of numbers, floor first", '{"field":[[1,1,0,2,2,2,2,2,2,2],[1,0,0,0,0,0,0,0,0,0],'
  .. "[0,0,0,0,0,0,0,0,0,0]]}", "code:1=J code:2=rubble", "J........./JJ.#######",
  "rogue-tetris")

layout ("a well of letters", '{"name":"TSD","board":["LL...ZZ...","XXX.XXXXXX"]}', "",
  "LL...ZZ.../###.######", "rogue-tetris")

layout ("a THUAI6 map of characters", '{"map":["..g#","#...","S..."]}',
  "code:g=generator code:S=student0", "008/6000/1000", "thuai6")

layout ("a file that is only a grid", "[[0,1,1,1],[1,1,1,1],[1,1,1,1]]",
  "code:0=hole code:1=dealt first-row=top", ".???/????/????")

layout ("rows that are long enough to be flat grids",
  '{"map":[[0,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1]]}',
  "code:0=hole code:1=dealt first-row=top", ".????????/?????????/?????????")

layout ("a size that a list settles", '{"grid_size":[4,3],"moves":5,"holes":[{"x":3,"y":0}]}',
  "first-row=top", "???./????/????")

layout ("a level without the cells that others have",
  '{"levels":[{"moves":5},{"moves":6,"layout":["#??","???","???"]}]}',
  "code:#=hole height=3 width=4", "????/????/????")

layout ("numbered colours are not dealt tiles",
  '{"moves":5,"board":[["gem0","gem1","any"],["any","gem1_locked","any"],["any","any","any"],'
  .. '["any","any","any"]]}', "code:gem0=B code:gem1=T code:gem1_locked=T+lock first-row=top",
  "BT?/?T?/???/???, locks .../.L./.../...")

layout ("a colour's number in a field", '{"width":4,"height":3,"cells":[' .. table.concat (
  list_cells (function (_x, y)
    return y < 2 and ('{"$type":"GemCell","Color":%d}'):format (y) or '{"$type":"RandomCell"}'
  end), ",") .. "]}", "code:GemCell-Color-0=B code:GemCell-Color-1=R first-row=top",
  "BBBB/RRRR/????")

layout ("objects among plain codes",
  '{"moves":5,"layout":[[null,0,0,0],[0,{"type":"crate","hp":2},0,0],[0,0,0,"jelly"]]}',
  "code:0=dealt code:null=hole first-row=top", ".???/?2??/????, jelly ..../..../...1")

layout ("a letter in both cases", '{"moves":5,"board":["rgby","gByr","byrg"]}',
  "code:B=crate1 code:b=B", "RTBG/T1GR/BGRT")

layout ("a THUAI6 map in the contest's numbers", "[[6,1,2,3],[4,5,0,15],[7,8,9,10]]", "",
  "6123/450F/789A", "thuai6")

layout ("a well of 0 and 1", "[[0,0,0,0,0,0,0,0,0,0],[1,1,1,0,0,1,1,1,1,1]]", "", "###..#####",
  "rogue-tetris")

test ("a new level is spelt as the examples are", function ()
  local cells = table.concat (list_cells (function (x, y, i)
    return ('{"x":%d,"y":%d,"type":"%s","seen":false}'):format (x, y, i == 0 and "hole" or "normal")
  end), ",")

  for members, answers in pairs {
    ['"grid":["x???","????","????"]'] = "code:x=hole",
    ['"grid":"x???\\n????\\n????"'] = "code:x=hole",
    ['"width":4,"height":3,"holes":["0,0"],"lockedCells":["3,2"]'] = "first-row=top",
    ['"width":4,"height":3,"cells":{"(0, 0)":"hole","(3, 2)":"crate"}'] = "first-row=top",
    ['"cells":[' .. cells .. "]"] = "first-row=top",
  } do
    local file = support.file ("1.json", '{"moves":5,' .. members .. "}")
    local adapter = support.load (guess ({ file }, "match3", (parse_answers (answers)), ABOUT).text)
    local data = assert (host.complete ("match3", adapter.read (file)[1].data))

    assert_equal (adapter.write ({ data = data }, 1), file.json)
  end
end)

test ("a list with a faulty entry is not passed over, and gives no size", function ()
  local cells = list_cells (function (x, y) return ('{"r":%d,"c":%d}'):format (y, x) end)
  local text = '{"moves":5,"cells":[' .. table.concat (cells, ",") .. ",7]}"
  local file = support.file ("1.json", text)
  local draft = guess ({ file }, "match3", {}, ABOUT)

  assert_equal (list_open (draft), "height unread:cells width")
  assert (support.load (draft.text).read (file))
end)

test ("a size that is not the grid's is not passed over", function ()
  local file = support.file ("1.json", '{"width":3,"height":3,"board":["????","????","????"]}')

  assert_equal (list_open (guess ({ file }, "match3", {}, ABOUT)), "stored")
  assert_equal (list_open (guess ({ file }, "match3", { stored = "whole" }, ABOUT)),
    "unread:width")
end)

test ("each code is a question with its count, pictures, and a way out", function ()
  local question = find_question (guess ({ support.case ("comma-rows.json") }, "match3", {}, ABOUT),
    "code:1")

  assert_equal (question.subtitle, "10 cells in one level")
  assert_equal (question.choices[#question.choices].label, "Not played")
end)

test ("every picture is a level", function ()
  for _i, game in ipairs { "match3", "thuai6", "rogue-tetris" } do
    local cells = require ("guess.games." .. game).cells
    for _j, meaning in ipairs (cells.meanings) do
      assert (host.complete (game, cells.picture (meaning.says)))
    end
  end
end)

test ("a code that is not played is named in the levels that have it", function ()
  local file = support.file ("1.json", '{"moves":5,"grid":["171","111","111"]}')
  local _draft, level = check (file, "match3", "code:1=dealt code:7=not-played", "???/???/???")

  assert (table.concat (level.notPlayed, " "):find ("“7”"))
end)

test ("whole codes can be chosen over fields", function ()
  local draft = guess ({ support.case ("match3-kit.json") }, "match3", { layers = "whole" }, ABOUT)

  assert (not find_question (draft, "code:elementType:Ice"))
  assert (find_question (draft, "code:Ice-CandyTile-RandomCandy"))
end)

test ("a grid that does not fit its size is not passed over", function ()
  local file = support.file ("1.json",
    '{"width":4,"height":4,"moves":5,"tiles":[1,1,1,0,1,1,1,1,1,1]}')

  assert_equal (list_open (guess ({ file }, "match3", {}, ABOUT)), "unread:tiles")
end)

test ("the cases are taken for match-3", function ()
  for name in ([[comma-rows.json header.txt flat-grid.json level.asset
    match3-kit.json]]):gmatch ("%S+") do
    assert_equal (guess ({ support.case (name) }, nil, {}, ABOUT).game, "match3")
  end
end)
