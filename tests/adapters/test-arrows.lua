-- The parts for the arrow game, and the helpers for points.

local host = require "host"
local points = require "playbench.points"
local support = require "support"

local json = support.json

local function load (part)
  return support.load ([[
    local pb = playbench
    return pb.format { id = "test", game = "path", ]] .. part .. "}")
end

local function read (part, text)
  return load (part).read (support.file ("1.json", text))[1]
end

local function corners (level)
  local lines = {}
  for i, path in ipairs (level.data.paths) do
    lines[i] = points.corners (path.points)
  end
  return lines
end

local function edited (part, text, edit)
  local level = read (part, text)
  level.data = assert (host.complete ("path", level.data))
  edit (level.data)
  level.data = assert (host.complete ("path", level.data))
  return load (part).write (level, 1)
end

test ("corners and cells", function ()
  local line = { { 0, 0 }, { 1, 0 }, { 1, 0 }, { 2, 0 }, { 2, 2 } }
  assert_equal (points.corners (line), { { 0, 0 }, { 2, 0 }, { 2, 2 } })
  assert_equal (points.cells (line), { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 2, 1 }, { 2, 2 } })
  assert_equal (points.last_step (line), "down")
  assert_equal (points.direction ({ 0, 0 }, { 1, 1 }), nil)
end)

-- On 4x3, from the top left two cells right and one down; and then, edited, one down and one right.
local FORMS = {
  { 'points = ""', '[[0,0],[1,0],[2,0],[2,1]]', '[[0,0],[0,1],[1,1]]' },
  { 'points = "", axes = "rowcol", head = "first", origin = 1, corners = true',
    '["2,3","1,3","1,1"]', '["2,2","2,1","1,1"]' },
  { 'points = "p", y = "up"', '{"p":[{"x":0,"y":2,"z":0},{"x":2,"y":2,"z":0},{"x":2,"y":1,"z":0}]}',
    '{"p":[{"x":0,"y":2,"z":0},{"x":0,"y":1,"z":0},{"x":1,"y":1,"z":0}]}' },
  { 'points = "p"', '{"p":["Vector2i(0, 0)","Vector2i(2, 0)","Vector2i(2, 1)"]}',
    '{"p":["Vector2i(0, 0)","Vector2i(0, 1)","Vector2i(1, 1)"]}' },
  { 'points = "p"', '{"p":[0,1,2,6]}', '{"p":[0,4,5]}' },
  { 'points = "p"', '{"p":"00000000010000000200000006000000"}',
    '{"p":"000000000400000005000000"}' },
  { 'points = "", interleaved = true', '"(0,0) (2,0) (2,1)"', '"(0,0) (0,1) (1,1)"' },
  { 'points = { "xs", "ys" }', '{"xs":[0,2,2],"ys":[0,0,1]}', '{"xs":[0,0,1],"ys":[0,1,1]}' },
  { 'points = "p", origin = "centre"', '{"p":[[-2,-1],[0,-1],[0,0]]}',
    '{"p":[[-2,-1],[-2,0],[-1,0]]}' },
  { 'points = "p"', '{"p":[{"from":[0,0],"to":[2,0]},{"from":[2,0],"to":[2,1]}]}',
    '{"p":[{"from":[0,0],"to":[0,1]},{"from":[0,1],"to":[1,1]}]}' },
  { [[points = "b", head = "first", head_cell = { "c", "r" }, apart = true, direction = "d",
      length = "n"]],
    '{"r":1,"c":2,"b":[[2,0],[1,0],[0,0]],"d":"Dir.DOWN","n":4}',
    '{"r":1,"c":1,"b":[[0,1],[0,0]],"d":"Dir.RIGHT","n":3}' },
  { 'points = "p", head_end = "first"', '{"first":true,"p":[[2,1],[2,0],[0,0]]}',
    '{"first":true,"p":[[1,1],[0,1],[0,0]]}' },
  { 'tail_cell = "s", steps = "m"', '{"s":[0,0],"m":"R2D1"}', '{"s":[0,0],"m":"D1R1"}' },
  { 'head_cell = "s", steps = "m"', '{"s":[2,1],"m":["n","w","w"]}', '{"s":[1,1],"m":["w","n"]}' },
  { 'tail_cell = "s", steps = "m", corners = true, y = "up"', '{"s":[0,2],"m":[[2,0],[0,-1]]}',
    '{"s":[0,2],"m":[[0,-1],[1,0]]}' },
}

test ("each form is read, and written in its own spelling", function ()
  for _, form in ipairs (FORMS) do
    local part = 'pb.arrows { at = "a", cols = "w", rows = "h", ' .. form[1] .. " }"
    local text = '{"w":4,"h":3,"a":[' .. form[2] .. "]}"
    assert_equal (corners (read (part, text)), { { { 0, 0 }, { 2, 0 }, { 2, 1 } } })
    assert_equal (edited (part, text, function (data)
      data.paths[1].points = { { 0, 0 }, { 0, 1 }, { 1, 1 } }
    end).a[1], json ("[" .. form[3] .. "]")[1])
  end
end)

local KEYED = [[pb.arrows {
  at = "arrows", cols = "size", rows = "size", axes = "rowcol", points = "path", head = "first",
  head_cell = { "col", "row" }, direction = "direction", id = "id", link = "group", color = "color",
  directions = { up = 0, down = 1, left = 2, right = 3, none = 4 }, mask = { at = "mask" },
  pieces = { { at = "dots", type = "turn", once = true, cell = { "col", "row" },
               direction = "type" } },
}]]
local KEYED_LEVEL = [[{"size": 3, "arrows": [
  {"id": "a09", "row": 0, "col": 1, "direction": 0, "group": 2, "color": "red", "ice": 2,
   "path": [ [0, 1], [1, 1] ]},
  {"id": "a03", "row": 2, "col": 0, "direction": 1, "group": null, "color": "blue", "ice": 0,
   "path": [ [2, 0], [2, 1] ]}],
  "mask": ["2,0", "2,1", "0,1", "1,1"],
  "dots": [{"row": 0, "col": 0, "type": 4}, {"row": 1, "col": 2, "type": 2}]}]]

test ("links, turned heads, the shape and turners are read, and a mechanic is listed", function ()
  local level = read (KEYED, KEYED_LEVEL)
  assert_equal (level.data.paths, {
    { points = { { 1, 1 }, { 1, 0 } }, link = 2, color = "#e5484d" },
    { points = { { 1, 2 }, { 0, 2 } }, direction = "down", color = "#3584e4" },
  })
  assert_equal (level.data.mask, { ".#.", ".#.", "##." })
  assert_equal (level.data.pieces,
                { { type = "turn", cell = { 2, 1 }, direction = "left", once = true } })
  assert_equal (level.notPlayed, { "ice" })
end)

test ("a new arrow takes after its siblings, without their mechanics", function ()
  local source = edited (KEYED, KEYED_LEVEL, function (data)
    data.paths[3] = { points = { { 0, 1 }, { 0, 0 } }, color = "#3fa34d" }
    data.pieces[2] = { type = "turn", cell = { 2, 2 }, direction = "right", once = true }
    data.mask[1] = "##."
  end)
  assert_equal (source.arrows[3], json [[{"id": "a10", "row": 0, "col": 0, "direction": 0,
    "group": null, "color": "green", "ice": 0, "path": [ [0, 0], [1, 0] ]}]])
  assert_equal (source.arrows[1], json (KEYED_LEVEL).arrows[1])
  assert_equal (source.dots,
                json [=[[{"row": 0, "col": 0, "type": 4}, {"row": 1, "col": 2, "type": 2},
    {"row": 2, "col": 2, "type": 3}]]=])
  assert_equal (source.mask, { "2,0", "2,1", "0,1", "1,1", "0,0" })
end)

test ("a moved or lengthened arrow keeps its fields", function ()
  local part = 'pb.arrows { at = "a", cols = 5, rows = 5, points = "p", id = "id" }'
  local text = '{"a":[{"id":1,"p":[[0,0],[1,0]]},{"id":2,"p":[[0,1],[0,2]]},'
    .. '{"id":3,"p":[[4,4],[4,3]]}]}'
  local source = edited (part, text, function (data)
    data.paths = { { points = { { 0, 1 }, { 0, 3 } } }, { points = { { 2, 2 }, { 3, 2 } } },
                   { points = { { 3, 0 }, { 3, 1 }, { 4, 1 } } } }
  end)
  assert_equal ({ source.a[1].id, source.a[2].id, source.a[3].id }, { 2, 1, 4 })
end)

test ("colours keep their form", function ()
  for _, case in ipairs {
    { '"FF0000"', '"00ff00"' }, { '{"r":1,"g":0,"b":0,"a":1}', '{"r":0,"g":1,"b":0,"a":1}' },
    { "[255,0,0]", "[0,255,0]" }, { "4294901760", "4278255360" }, { '"0xFFFF0000"',
                                                                    '"0xFF00ff00"' },
  } do
    local part = 'pb.arrows { at = "a", points = "p", color = "c" }'
    local text = '{"a":[{"p":[[0,0],[1,0]],"c":' .. case[1] .. "}]}"
    assert_equal (read (part, text).data.paths[1].color:lower (), "#ff0000")
    assert_equal (edited (part, text, function (data) data.paths[1].color = "#00ff00" end).a[1].c,
                  json ("[" .. case[2] .. "]")[1])
  end
end)

test ("what is not understood is not played", function ()
  local part = [[pb.arrows { at = "a", points = "p", direction = "d", pieces = {
    { at = "props", type = "wall", when = { "kind", "rock" } }, { at = "coins" } } }]]
  local level = read (part, [[{"a": [{"p": [ [0, 0], [1, 0, 2] ], "d": "up-left", "sprite": 3}],
    "props": [{"x": 2, "y": 2, "kind": "rock"},
              {"x": 0, "y": 1, "kind": "fan"}], "coins": [ [1, 1] ]}]])
  assert_equal (level.data.pieces, { { type = "wall", cell = { 2, 2 } } })
  assert_equal ({ level.data.cols, level.data.rows }, { 3, 3 })
  assert_equal (level.notPlayed,
                { "a direction that is not known", "props", "coins",
                  "a further number in a point" })
end)

test ("a point that is none is an error, and so is a misspelt member", function ()
  local is_read, message =
    pcall (read, 'pb.arrows { at = "a", points = "" }', '{"a":[[[0,0],[0.5,1]]]}')
  assert (not is_read and message:find "Item 2", message)
  assert (not pcall (load, 'pb.arrows { at = "a", points = "", axes = "yx" }'))
  assert (not pcall (load, 'pb.arrows { at = "a", point = "" }'))
end)

test ("a grid of signs, with a wall", function ()
  local part, text = 'pb.arrow_grid { at = "g", split = "", empty = ".", wall = "#" }',
  '{"g":[">.#","?^."]}'
  local level = read (part, text)
  assert_equal (level.data.paths, { { points = { { 0, 0 } }, direction = "right" },
                                    { points = { { 1, 1 } }, direction = "up" } })
  assert_equal (level.data.pieces, { { type = "wall", cell = { 2, 0 } } })
  assert_equal (level.notPlayed, { "cells of the kind “?”" })
  assert_equal (edited (part, text, function (data)
    data.paths[1] = { points = { { 1, 0 } }, direction = "down" }
  end).g, { ".v#", "?^." })
end)

test ("a grid of ids whose heads have a direction", function ()
  local part = 'pb.arrow_grid { at = "g", split = " ", empty = ".", ids = true }'
  local text = '{"g":["1 1 2U",". 1D 2",". . ."]}'
  assert_equal (corners (read (part, text)),
                { { { 0, 0 }, { 1, 0 }, { 1, 1 } }, { { 2, 1 }, { 2, 0 } } })
  assert_equal (edited (part, text, function (data)
    data.paths[3] = { points = { { 2, 2 }, { 0, 2 } } }
  end).g, { "1 1 2U", ". 1D 2", "3L 3 3" })
end)
