-- One level in the layouts that arrow games have. The guess has to read each without a question,
-- and to write an edited and a new level that read back the same.

local guess = require "guess"
local host = require "host"
local points = require "playbench.points"
local support = require "support"

-- On a board of 4 by 3, two arrows that would face each other if they were turned round:
--   < a b b
--   . a . b
--   . a . v
local BENT = { { { 1, 2 }, { 1, 0 }, { 0, 0 }, "left" }, { { 2, 0 }, { 3, 0 }, { 3, 2 }, "down" } }
local STRAIGHT = { { { 1, 0 }, { 0, 0 }, "left" }, { { 3, 0 }, { 3, 2 }, "down" } }
local SINGLE = { { { 0, 0 }, "left" }, { { 2, 1 }, "down" } }

local LAYOUTS = {
  { "ids that look like points", BENT, [=[{"rows": 3, "cols": 4, "maskShape": 2, "mask": [],
    "arrows": [
      {"id": "a_1_0", "row": 0, "col": 0, "dir": "left", "path": [[0, 0], [0, 1], [2, 1]]},
      {"id": "a_1_1", "row": 2, "col": 3, "dir": "down", "path": [[2, 3], [0, 3], [0, 2]]}]}]=] },
  { "cell numbers from the bottom", BENT, [=[{"XSize": 4, "YSize": 3, "BlackHoles": [], "Arrows": [
    {"Dx": -1, "Dy": 0, "X": 0, "Y": 2, "Indices": [8, 9, 5, 1]},
    {"Dx": 0, "Dy": -1, "X": 3, "Y": 0, "Indices": [3, 7, 11, 10]}]}]=] },
  { "a list with a vague name", BENT, [=[{"mapWidth": 4, "mapHeight": 3, "items": [
    {"posList": ["1_2", "1_0", "0_0"], "dir": "L", "type": "bent"},
    {"posList": ["2_0", "3_0", "3_2"], "dir": "D", "type": "bent"}]}]=] },
  { "a head with steps to the tail", BENT, [=[{"board": {"w": 4, "h": 3}, "pieces": [
    {"head": {"x": 0, "y": 0, "facing": "W"}, "tail": "ESS"},
    {"head": {"x": 3, "y": 2, "facing": "S"}, "tail": "NNW"}]}]=] },
  { "a list of heads", BENT, [=[{"width": 4, "height": 3, "arrows": [
    {"path": [{"x": 0, "y": 2}, {"x": 1, "y": 2}, {"x": 1, "y": 0}], "isHeadFirst": true,
     "endpoints": [{"pathIndex": 0, "exitDirection": "Left"}]},
    {"path": [{"x": 2, "y": 2}, {"x": 3, "y": 2}, {"x": 3, "y": 0}], "isHeadFirst": false,
     "endpoints": [{"pathIndex": 2, "exitDirection": "Down"}]}]}]=] },
  { "a grid of ids beside the points", BENT, [=[{"grid": [[1, 1, 2, 2], [0, 1, 0, 2], [0, 1, 0, 2]],
    "arrows": [{"id": 1, "dir": "left", "cells": [[2, 1], [0, 1], [0, 0]]},
               {"id": 2, "dir": "down", "cells": [[0, 2], [0, 3], [2, 3]]}]}]=] },
  { "tuples with a length", STRAIGHT, [=[{"w": 4, "h": 3,
    "arrows": [[0, 0, "L", 2], [3, 2, "D", 3]]}]=] },
  { "a list with a wall", SINGLE, [=[{"rows": 3, "cols": 4, "blocks": [
    {"type": "arrow", "row": 0, "col": 0, "dir": "left"}, {"type": "wall", "row": 0, "col": 2},
    {"type": "arrow", "row": 1, "col": 2, "dir": "down"}]}]=] },
}

local function describe (data)
  local lines = {}
  for i, path in ipairs (data.paths) do
    lines[i] = points.corners (path.points)
    table.insert (lines[i], points.STEPS[path.direction] and path.direction
                    or points.last_step (path.points))
  end
  return lines
end

local function draft (text, answers)
  local file = support.file ("level.json", text)
  local result = guess ({ file }, "path", answers or {}, { id = "test", title = "Test" })
  for _, question in ipairs (result.questions) do
    assert (question.state ~= "open", question.id)
  end
  local adapter = support.load (result.text)
  return adapter, adapter.read (file)
end

local function write_and_read (adapter, level)
  level.data = assert (host.complete ("path", level.data))
  local file = support.file ("level.json", support.write (adapter.write (level, 1)))
  assert (adapter.recognise (file), file.text)
  local again = adapter.read (file)[1]
  assert_equal (again.notPlayed or {}, {})
  return again
end

for _, layout in ipairs (LAYOUTS) do
  local name, expected, text = table.unpack (layout)
  test (name, function ()
    local adapter, levels = draft (text)
    local level = levels[1]
    assert_equal (level.notPlayed or {}, {})
    assert_equal ({ level.data.cols, level.data.rows }, { 4, 3 })
    assert_equal (describe (level.data), expected)

    level.data.cols, level.data.rows = 5, 4
    level.data.paths[1] = { points = { { 0, 3 }, expected ~= SINGLE and { 4, 3 } or nil },
                            direction = "right" }
    for _, edited in ipairs { level, { id = "new", data = level.data } } do
      local data = write_and_read (adapter, edited).data
      assert_equal (describe (data), describe (level.data))
      assert_equal ({ data.cols, data.rows, data.pieces }, { 5, 4, level.data.pieces })
    end
  end)
end

test ("a list of every cell stays whole and in order", function ()
  local adapter, levels = draft ([[{"width": 2, "height": 2, "cells": [
    {"row": 0, "col": 0, "dir": "Left"}, {"row": 0, "col": 1, "dir": "None", "art": 7},
    {"row": 1, "col": 0, "dir": "None"}, {"row": 1, "col": 1, "dir": "Down"}]}]], { y = "down" })
  assert_equal (describe (levels[1].data), { { { 0, 0 }, "left" }, { { 1, 1 }, "down" } })
  levels[1].data.paths[2].points = { { 0, 1 } }
  local cells = write_and_read (adapter, levels[1]).source.cells
  assert_equal ({ #cells, cells[2].art, cells[3].dir, cells[4].dir }, { 4, 7, "Down", "None" })
end)

test ("a body that only the last of many levels has", function ()
  local early = '{"gridSize": 3, "arrows": [{"row": 0, "col": 0, "dir": "up"}]},'
  local _, levels = draft ("[" .. early:rep (500) .. [[{"gridSize": 3, "arrows": [{"row": 0,
    "col": 0, "dir": "up", "tail": [{"row": 1, "col": 0}, {"row": 1, "col": 1}]}]}]] .. "]")
  assert_equal (describe (levels[501].data), { { { 1, 1 }, { 0, 1 }, { 0, 0 }, "up" } })
end)

test ("a point that says it is the head follows the head", function ()
  local adapter, levels = draft [[{"rows": 3, "cols": 3, "arrows": [{"dir": "left", "cells": [
    {"r": 0, "c": 0, "part": "head"}, {"r": 0, "c": 1, "part": "body"},
    {"r": 1, "c": 1, "part": "tail"}]}]}]]
  levels[1].data.paths[1].points = { { 0, 0 }, { 1, 0 }, { 1, 2 } }
  local parts = {}
  for i, cell in ipairs (write_and_read (adapter, levels[1]).source.arrows[1].cells) do
    parts[i] = cell.part
  end
  assert_equal (parts, { "head", "body", "body", "tail" })
end)

test ("parts without a model write every direction of a new level", function ()
  local level = { id = "new", data = host.complete ("path", { cols = 2, rows = 1, paths = {
    { points = { { 0, 0 }, { 1, 0 } } } } }) }
  local function write (part)
    return support.load ('return playbench.format { id = "t", game = "path", playbench.' .. part
                           .. "}").write (level, 1)
  end
  assert_equal (write 'arrows { at = "all", points = "cells", direction = "dir" }'.all[1].dir,
                "right")
  assert_equal (write 'arrow_grid { at = "rows", split = "", empty = "." }'.rows, { ".>" })
end)
