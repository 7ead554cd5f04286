-- The guess, on the files of arrow games.

local guess = require "guess"
local host = require "host"
local points = require "playbench.points"
local support = require "support"

local function draft (file, answers)
  file = type (file) == "string" and support.file ("levels.json", file) or file
  local result = guess ({ file }, nil, answers or {}, { id = "test", title = "Test" })
  assert_equal (result.game, "path")
  result.adapter, result.open, result.asked = support.load (result.text), {}, {}
  result.levels = result.adapter.read (file)
  for _, question in ipairs (result.questions) do
    result.open[#result.open + 1] = question.state == "open" and question.id or nil
    result.asked[question.id] = question
  end
  result.data, result.said = result.levels[1].data, table.concat (result.guesses, "\n")
  return result
end

local function corners (data)
  local lines = {}
  for i, path in ipairs (data.paths) do
    lines[i] = points.corners (path.points)
  end
  return lines
end

test ("head and body", function ()
  local result = draft (support.case "head-and-body.json")
  assert_equal (result.open, {})
  assert_equal ({ result.data.cols, result.data.rows }, { 4, 3 })
  assert_equal (result.data.paths, { { points = { { 1, 1 }, { 2, 1 } } } })
  assert_equal (result.levels[1].notPlayed or {}, {})
end)

test ("a head that is stated twice", function ()
  local result = draft (support.case "keyed.json")
  assert_equal (result.open, {})
  assert_equal ({ result.data.cols, result.data.rows }, { 4, 4 })
  assert_equal (result.data.paths, { { points = { { 1, 1 }, { 1, 0 } } } })
  assert_equal (result.levels[1].notPlayed or {}, {})
end)

local LATER_KEYED = [[{"2": {"levelNumber": 2, "gridSize": 4, "arrows": [
  {"id": "a", "row": 0, "col": 1, "direction": 0, "mechanic": 0, "colorGroup": 0,
   "path": [ [0, 1], [1, 1] ]},
  {"id": "b", "row": 2, "col": 1, "direction": 3, "mechanic": 0, "colorGroup": 0,
   "path": [ [2, 1], [2, 0] ]},
  {"id": "c", "row": 1, "col": 3, "direction": 1, "mechanic": 0, "colorGroup": null,
   "path": [ [1, 3], [0, 3] ]},
  {"id": "d", "row": 3, "col": 0, "direction": 2, "mechanic": 0, "colorGroup": null,
   "path": [ [3, 0], [3, 1] ]}],
  "mask": [], "orphanDots": [{"row": 2, "col": 2, "type": 1}, {"row": 0, "col": 0, "type": 4}]}}]]

test ("turners and links, whether or not the examples had any", function ()
  local early = draft (support.case "keyed.json").adapter.read (support.file ("2.json",
                                                                              LATER_KEYED))[1]
  local later = draft (LATER_KEYED)
  for _, data in ipairs { early.data, later.data } do
    assert_equal (data.pieces,
                  { { type = "turn", cell = { 2, 2 }, direction = "down", once = true } })
    assert_equal (data.paths[2], { points = { { 0, 2 }, { 1, 2 } }, link = 0 })
    assert_equal (data.paths[3], { points = { { 3, 0 }, { 3, 1 } } })
  end
  assert_equal (early.notPlayed or {}, {})
  assert_equal (later.levels[1].notPlayed or {}, {})
  assert_equal (later.open, {})
end)

test ("a direction that neither the examples nor the level bear out is not played", function ()
  local file = support.file ("2.json", (LATER_KEYED:gsub ("%[1, 3%], %[0, 3%]", "[1, 3]")))
  assert_equal (draft (support.case "keyed.json").adapter.read (file)[1].notPlayed,
                { "directions that the examples did not show" })
end)

test ("axes and a head's end that the file does not settle", function ()
  local result = draft (support.case "rows-cols.json")
  assert_equal (result.open, { "axes", "head" })
  assert_equal (result.asked.head.choices[1].picture.paths[1].points, { { 2, 1 }, { 1, 1 } })
  result = draft (support.case "rows-cols.json", { axes = "xy", head = "first" })
  assert_equal (result.open, {})
  assert_equal (corners (result.data), { { { 1, 1 }, { 1, 2 } } })
end)

-- Read from the other end, the first two arrows face each other.
local SOUND = '{"width":5,"height":2,"lines":[[[1,0],[0,0]],[[3,0],[4,0]],[[0,1],[2,1]]]}'
local FACING = '{"width":5,"height":2,"lines":[[[0,0],[1,0]],[[4,0],[3,0]]]}'
local OFF_BOARD = '{"width":5,"height":2,"lines":[[[0,0],[5,0]]]}'

test ("one flawed level among many overturns nothing, and is named", function ()
  for _, flawed in ipairs { FACING, OFF_BOARD } do
    local result = draft ("[" .. (SOUND .. ","):rep (7) .. flawed .. "]")
    assert_equal (result.open, {})
    assert_equal (corners (result.data)[1], { { 1, 0 }, { 0, 0 } })
    assert (result.said:find "level 8 of levels.json", result.said)
  end
end)

test ("files that no reading fits are not taken in silence", function ()
  for _, arrow in ipairs {
    '{"direction": "up", "x": 0, "y": 0, "curve": [{"radius": 2}]}',
    '{"id": 1, "dir": "up", "x": 0, "y": 0}, {"id": 1, "dir": "up", "x": 0, "y": 1}',
    '{"direction": "right", "cells": [[0, 4], [4, 4]]}',
  } do
    local result = draft ('{"width": 4, "height": 4, "arrows": [' .. arrow .. "]}")
    assert_equal (result.asked.fit.state, "open")
  end
end)

test ("arrows that lie on no board are refused, whatever the answers", function ()
  for _, arrow in ipairs {
    '{"direction": "up", "head": [0, 0], "body": [[1, 1], [2, 2]]}',
    '{"points": [{"x": 270, "y": 150}, {"x": 210, "y": 150}]}',
  } do
    local is_drafted, message = pcall (draft, '{"width": 5, "height": 6, "cellSize": 60, '
                                         .. '"arrows": [' .. arrow .. "]}", { fit = "yes" })
    assert (not is_drafted and message:find "do not fit the board", arrow)
  end
end)

test ("arrows as triples, as stretches, and with a tail's length", function ()
  local function read (arrows)
    local text = '{"numCols": 4, "numRows": 3, "arrows": [' .. arrows .. "]}"
    return draft (text, { y = "down", cell = "head" }).data
  end
  assert_equal (read '[2, 3, "left"]'.paths, { { points = { { 3, 2 } }, direction = "left" } })
  assert_equal (corners (read [[{"facing": "S", "segments": [
    {"from": {"x": 0, "y": 0}, "to": {"x": 3, "y": 0}},
    {"from": {"x": 3, "y": 0}, "to": {"x": 3, "y": 2}}]}]]), { { { 0, 0 }, { 3, 0 }, { 3, 2 } } })
  assert_equal (corners (read [[{"row": 0, "col": 3, "dx": 1, "dy": 0, "tailLength": 2},
    {"row": 1, "col": 0, "dx": 1, "dy": 0, "tailLength": 0}]]),
                { { { 1, 0 }, { 3, 0 } }, { { 0, 1 } } })
end)

test ("a Unity asset counts its rows upwards", function ()
  local result = draft (support.file ("Level_1.asset", [[
%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  m_Name: Level_1
  gridSize: {x: 5, y: 2}
  arrows:
  - nodes:
    - position: {x: 1, y: 0}
    - position: {x: 0, y: 0}
    color: {r: 1, g: 0, b: 0, a: 1}
  - nodes:
    - position: {x: 3, y: 0}
    - position: {x: 4, y: 0}
    color: {r: 0, g: 0, b: 1, a: 1}
]]))
  assert_equal (result.open, {})
  assert_equal (result.asked.y.state, "guessed")
  assert_equal (result.data.paths[1], { points = { { 1, 1 }, { 0, 1 } }, color = "#ff0000" })
end)

test ("pieces by their names, and the rest not played", function ()
  local text = [[{"size": "5x3",
                  "snakes": [{"cells": "1,0;0,0", "dir": "L", "frozen": 2, "isDoubleHeaded": true}],
    "items": [{"type": "Rock", "x": 4, "y": 2}, {"type": "Redirect", "x": 3, "y": 1, "dir": "U"}],
    "portals": [{"a": [0, 2], "b": [2, 2]}], "coins": [ [4, 0] ], "solution": [ [0, 0] ]}]]
  local result = draft (text, { ["arrow:frozen"] = "not-played" })
  assert_equal (result.data.paths, { { points = { { 1, 0 }, { 0, 0 } }, twoHeaded = true } })
  assert_equal (result.data.pieces, {
    { type = "wall", cell = { 4, 2 } }, { type = "turn", cell = { 3, 1 }, direction = "up" },
    { type = "tunnel", cell = { 0, 2 }, to = { 2, 2 } },
  })
  assert_equal (result.levels[1].notPlayed, { "frozen", "coins" })
  result = draft (text, { ["arrow:frozen"] = "keep", ["pieces:coins"] = "hole" })
  assert_equal (result.data.pieces[4], { type = "hole", cell = { 4, 0 } })
  assert_equal (result.levels[1].notPlayed or {}, {})
end)

---SOUND, with some members in each of its three arrows.
local function sound_with (...)
  return ([[{"width": 5, "height": 2, "arrows": [{"cells": [ [1, 0], [0, 0] ], %s},
    {"cells": [ [3, 0], [4, 0] ], %s}, {"cells": [ [0, 1], [1, 1], [2, 1] ], %s}]}]]):format (...)
end

test ("an arrow's keys about drawing do not matter, and a doubtful one is open", function ()
  for _, member in ipairs { '"width": 0.3', '"width": 8', '"zIndex": 2', '"z_order": 2',
                            '"renderLayer": 3', '"headWidth": 12' } do
    local result = draft (sound_with (member, member, member))
    assert_equal ({ result.open, result.levels[1].notPlayed or {} }, { {}, {} })
  end
  for key, value in pairs { frozen = "true", width = "2", z = "1" } do
    local text = sound_with (('"%s": %s'):format (key, value), '"n": 0', '"n": 0')
    assert_equal (draft (text).open, { "arrow:" .. key })
    assert_equal (draft (text, { ["arrow:" .. key] = "not-played" }).levels[1].notPlayed, { key })
    assert_equal (draft (text, { ["arrow:" .. key] = "keep" }).levels[1].notPlayed or {}, {})
  end
end)

test ("arrows that fit and can be won settle the game, whatever they are called", function ()
  local function game (text)
    local question = guess ({ support.file ("1.json", text) }, nil, {},
                            { id = "test", title = "Test" }).questions[1]
    return question.state == "guessed" and question.answer
  end
  assert_equal (game [[{"w": 5, "h": 6,
    "lines": ["2,5;2,3", "1,1;2,1", "1,3;0,3;0,5;1,5", "4,0;3,0", "4,3;4,2"]}]], "path")
  assert_equal (game [[{"width": 4, "height": 3, "moveLimit": 9, "blocks": [
    {"x": 0, "y": 0, "direction": 2}, {"x": 1, "y": 0, "direction": 0},
    {"x": 3, "y": 1, "direction": 3}, {"x": 2, "y": 2, "direction": 1},
    {"x": 1, "y": 1, "direction": 3}]}]], "path")
  local grid = '"rows": 4, "cols": 4, "grid": [[0,3,0,0], [0,4,0,4], [1,0,3,3], [1,0,0,2]]'
  assert_equal (game ("{" .. grid .. "}"), "path")
  assert (game ('{"moves": 20, "colors": 5, ' .. grid .. "}") ~= "path")
  assert (game '{"rows": 3, "cols": 3, "grid": [[0,1,0], [1,1,1], [1,1,1]]}' ~= "path")
end)

test ("what follows from an arrow's line is kept true, or else named after an edit", function ()
  local members = '"BendCount": 0, "speed": 4, "length": '
  local result = draft (sound_with (members .. 2, members .. 2, members .. 3))
  local level, note, notes = result.levels[1], host.note, {}
  level.data = host.complete ("path", level.data)
  level.data.paths[3].points = { { 1, 1 }, { 2, 1 }, { 2, 0 } }
  level.data.paths[2].points = { { 3, 1 }, { 3, 0 }, { 4, 0 } }
  host.note = function (sentence) notes[#notes + 1] = sentence:match "“(.*)”" end
  local written = result.adapter.write (level, 1)
  host.note = note
  assert_equal ({ notes, written.arrows[2].length }, { { "BendCount" }, 3 })
end)

test ("a hexagonal level is not played", function ()
  local levels = draft ("[" .. SOUND:gsub ("{", '{"topology":"square",') .. ","
                          .. SOUND:gsub ("{", '{"topology":"hex",') .. "]").levels
  assert_equal ({ levels[1].notPlayed or {}, levels[2].notPlayed }, { {}, { "a hexagonal grid" } })
end)

test ("a shape that arrows have to leave at", function ()
  local result = draft [[{"mask": ["##.##", "#...#"], "arrows": [
    {"direction": "right", "cells": [{"r": 0, "c": 0}, {"r": 0, "c": 1}]},
    {"direction": "left", "cells": [{"r": 0, "c": 4}, {"r": 0, "c": 3}]}]}]]
  assert_equal (result.open, {})
  assert_equal ({ result.data.mask, result.data.exit }, { { "##.##", "#...#" }, "shape" })
end)

test ("grids of signs, of ids with a sign for the head, and of objects", function ()
  assert_equal (draft '{"grid": ["<.^", ".v>"]}'.data.paths[3],
                { points = { { 1, 1 } }, direction = "down" })
  assert_equal (corners (draft '{"map": ["aa>.", "bc^.", "vcc."]}'.data),
                { { { 0, 0 }, { 2, 0 } }, { { 0, 1 }, { 0, 2 } },
                  { { 1, 1 }, { 1, 2 }, { 2, 2 }, { 2, 1 } } })
  local result = draft ([[{"cols": 2, "rows": 2,
    "tiles": [{"dir": "left"}, null, null, {"dir": "right"}]}]], { y = "down" })
  assert_equal (result.data.paths[2], { points = { { 1, 1 } }, direction = "right" })
end)

test ("a level made in Playbench is written like the examples", function ()
  local data = host.complete ("path", { cols = 3, rows = 2, paths = {
    { points = { { 0, 0 }, { 0, 1 }, { 1, 1 } } }, { points = { { 2, 1 }, { 2, 0 } } } } })
  local source = draft (support.case "head-and-body.json").adapter.write ({ id = "new",
                                                                            data = data }, 1)
  assert_equal ({ source.width, source.height, #source.arrows }, { 3, 2, 2 })
  assert_equal (source.arrows[1], support.json [[{"id": "q", "direction": "RIGHT",
    "head": {"row": 1, "col": 1}, "body": [{"row": 1, "col": 0}, {"row": 0, "col": 0}]}]])
  assert_equal (source.arrows[2].id, "r")
end)
