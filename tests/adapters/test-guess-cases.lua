-- Each case that no shipped adapter reads opens with its right reading, by answers alone.
-- It is written back as it was, and an edit changes only what was edited.

local guess = require "guess"
local host = require "host"
local support = require "support"
local tree = require "playbench.tree"

-- Fails if a question is left open, or an answer is not taken.
local function open (name, answers)
  local file = support.case (name)
  local draft = guess ({ file }, nil, answers, { id = "case", title = "Case" })
  local unused = host.copy (answers)

  for _i, question in ipairs (draft.questions) do
    assert (question.state ~= "open", question.id .. " is open")
    assert_equal (question.answer, answers[question.id] or question.answer)
    unused[question.id] = nil
  end
  assert_equal (unused, {})

  local adapter = support.load (draft.text)
  assert (adapter.recognise (file))

  local levels = adapter.read (support.case (name))
  local data = assert (host.complete (draft.game, levels[1].data))
  assert_equal ({ #levels, levels[1].notPlayed }, { 1 })

  local function write (changes)
    local level = adapter.read (support.case (name))[1]
    level.data = host.copy (data)
    for place, value in pairs (changes) do
      tree.set (level.data, place, value)
    end
    return adapter.write and adapter.write (level, 1)
      or adapter.write_pack ({ level }, support.case (name))
  end

  -- replacements are pairs of a piece of the file's text and what the edit makes of it.
  local function assert_edit (changes, replacements)
    local text = file.text
    for i = 1, #replacements, 2 do
      local from, to = assert (text:find (replacements[i], 1, true))
      text = text:sub (1, from - 1) .. replacements[i + 1] .. text:sub (to + 1)
    end

    local expected, written = support.file (name, text), write (changes)
    assert_equal (file.json and support.write (written) or written,
      file.json and support.write (expected.json) or text)
  end

  assert_edit ({}, {})
  return data, assert_edit
end

test ("head-and-body.json", function ()
  local data, assert_edit = open ("head-and-body.json", {})
  assert_equal ({ data.cols, data.rows, #data.paths, data.paths[1].points },
    { 4, 3, 1, { { 1, 1 }, { 2, 1 } } })
  assert_edit ({ ["paths.1.points.1"] = { 2, 2 } },
    { "RIGHT", "UP", '"row": 1, "col": 1', '"row": 2, "col": 2' })
end)

test ("keyed.json", function ()
  local data, assert_edit = open ("keyed.json", {})
  assert_equal ({ data.cols, data.rows, #data.paths, data.paths[1].points },
    { 4, 4, 1, { { 1, 1 }, { 1, 0 } } })
  assert_edit ({ cols = 5, rows = 5 }, { '"gridSize": 4', '"gridSize": 5' })
end)

test ("rows-cols.json", function ()
  assert (not pcall (open, "rows-cols.json", {}))

  local data, assert_edit = open ("rows-cols.json", { axes = "rowcol", head = "first" })
  assert_equal ({ data.cols, data.rows, data.lives, #data.paths, data.paths[1].points },
    { 4, 3, 2, 1, { { 1, 1 }, { 2, 1 } } })
  assert_edit ({ lives = 5, ["paths.1.points.1"] = { 2, 2 } },
    { '"hearts": 2', '"hearts": 5', "[1, 1]", "[2, 2]" })
end)

test ("comma-rows.json", function ()
  local data, assert_edit = open ("comma-rows.json", { ["code:1"] = "dealt", ["code:2"] = "lock",
    ["code:X"] = "hole", colors = "5", gravity = "stop", specials = "yes" })
  assert_equal ({ data.board, data.locks, data.moves },
    { { "???.", "????", "????" }, { "....", ".L..", "...." }, 7 })
  assert_equal ({ #data.goals, data.goals[1].count }, { 1, 6 })
  assert (data.colors:find (data.goals[1].tile))
  assert_edit ({ ["board.3"] = ".???", ["goals.1.count"] = 9 },
    { '"1,1,1,1"', '"X,1,1,1"', "6;green", "9;green" })
end)

test ("header.txt", function ()
  local data, assert_edit = open ("header.txt", { ["code:00"] = "hole", ["code:10"] = "dealt",
    ["code:20"] = "jelly1", ["limit:0"] = "moves", ["mode:0"] = "score", specials = "yes" })
  assert_equal ({ data.board, data.jelly, data.moves, #data.colors, data.stars },
    { { "???.", "????", "????" }, { "....", ".1..", "...." }, 5, 4, { 100, 200, 300 } })
  assert_edit ({ ["jelly.3"] = "1...", moves = 12, ["stars.3"] = 350 },
    { "10 10 10 10", "20 10 10 10", "LIMIT 0/5", "LIMIT 0/12", "/300", "/350" })
end)

test ("flat-grid.json", function ()
  local data, assert_edit = open ("flat-grid.json", { ["first-row"] = "top", win = "crates",
    colors = "4", gravity = "stop", specials = "yes" })
  assert_equal ({ data.board, data.moves }, { { "1RT", "??B", "?G?" }, 5 })
  assert_edit ({ ["board.3"] = "?1?" }, { '"y"', '"bo"' })
end)

test ("level.asset", function ()
  local data, assert_edit = open ("level.asset", { win = "score", specials = "yes" })
  assert_equal ({ data.board, #data.colors, data.moves },
    { { "?????", "?????", "?????", "?????", "?????" }, 4, 9 })
  assert_edit ({ moves = 12, colors = "RTGVB" },
    { "colorCount: 4", "colorCount: 5", "movesLimit: 9", "movesLimit: 12" })
end)
