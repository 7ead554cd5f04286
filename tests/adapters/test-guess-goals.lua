-- The guess of a match-3 format's goals.

local guess = require "guess"
local host = require "host"
local support = require "support"

local BOARD = '"width": 3, "height": 3, "moves": 9, '
  .. '"grid": ["red", "blue", "green", "jelly", "crate", "red", "blue", "green", "yellow"]'

local function show (goals)
  local texts = {}
  for i, goal in ipairs (goals) do
    local count = goal.need or goal.count
    texts[i] = (goal.tile or goal.type) .. (count and ":" .. count or "")
  end
  return table.concat (texts, " ")
end

-- Files with the usual board, and the given members each.
local function files_with (...)
  local files = {}
  for i, members in ipairs { ... } do
    files[i] = support.file (i .. ".json", "{" .. BOARD .. ", " .. members .. "}")
  end
  return files
end

-- The adapter, and the ids of the open questions about goals.
local function draft (files, answers)
  local result, open = guess (files, "match3", answers or {}, { id = "t", title = "T" }), {}
  for _i, question in ipairs (result.questions) do
    local is_open = question.section == "goals" and question.state == "open"
    open[#open + 1] = is_open and question.id or nil
  end
  return support.load (result.text), table.concat (open, " ")
end

-- Checks the open questions, then with the answers each file's goals, its round trip and an edit.
local function check (files, expected, open, answers)
  assert_equal (select (2, draft (files)), open or "")
  local adapter, still_open = draft (files, answers)
  assert_equal (still_open, "")

  for i, file in ipairs (files) do
    local level = adapter.read (file)[1]
    assert_equal (show (level.data.goals), expected[i])

    local function write ()
      local copy = { data = assert (host.complete ("match3", level.data)) }
      copy.source, copy.id, copy.name = host.copy (level.source), level.id, level.name
      return adapter.write and adapter.write (copy, i) or adapter.write_pack ({ copy }, file)
    end
    assert_equal (write (), file.json or file.text)

    local goal = level.data.goals[#level.data.goals]
    if goal and goal.count and file.name:find ("json$") then
      goal.count = goal.count + 1
      local edited = support.file (file.name, support.write (write ()))
      assert_equal (show (adapter.read (edited)[1].data.goals), show (level.data.goals))
    end
  end
end

-- Each is a name, the members of some levels, their goals, the open questions and their answers.
local LAYOUTS = {
  { "strings", { '"objectives": ["4;blue", "1;jelly"]' }, { "B:4 jelly" } },
  { "one string", { '"targets": "red:5,blue:3"', '"targets": "red:7"' }, { "R:5 B:3", "R:7" } },
  { "strings with x", { '"collect": ["5xRed"]' }, { "R:5" } },
  { "words alone", { '"goals": ["clear_jelly", "break_crates"]' }, { "jelly crates" } },
  { "objects", { [["goals": [{"id": 1, "type": "collect", "color": "red", "count": 5, "current": 0},
      {"id": 2, "type": "score", "color": "red", "count": 900, "current": 0}] ]] },
    { "R:5 score:900" } },
  { "objects with counts of two names", { [["missions": [{"kind": "score", "points": 500},
      {"kind": "gem", "gem": "blue", "amount": 8}, {"kind": "jelly"}] ]] },
    { "score:500 B:8 jelly" } },
  { "objects with a tag", { '"levelGoals": [{"numberNeeded": 9, "numberCollected": 0, '
      .. '"matchValue": "Blue Dot"}]' }, { "B:9" } },
  { "numbers for kinds", { '"targets": [{"type": 3, "num": 20}, {"type": 11, "num": 1}]' },
    { "R:20 crates" }, "goal:3 goal:11", { ["goal:3"] = "collect:R", ["goal:11"] = "crates" } },
  { "references", { '"goals": [{"item": {"fileID": 114, "guid": "ab1"}, "count": 7}]' },
    { "B:7" }, "goal:ab1", { ["goal:ab1"] = "collect:B" } },
  { "pairs", { '"goal": [["red", 4], ["blue", 6]]' }, { "R:4 B:6" } },
  { "one object", { '"objective": {"type": "score", "target": 800}',
      '"objective": {"type": "collect", "color": "blue", "target": 12}' },
    { "score:800", "B:12" } },
  { "numbered objects",
    { '"goal1": {"tile": "red", "n": 4}, "goal2": {"tile": "blue", "n": 5}' }, { "R:4 B:5" } },
  { "an object of counts", { '"goals": {"red": 4, "score": 100}', '"goals": {"crate": 1}' },
    { "R:4 score:100", "crates" } },
  { "an object of a score and colours", { '"goals": {"score": 300, "collect": {"red": 4}}' },
    { "score:300 R:4" } },
  { "parallel lists", { '"goalTypes": ["red", "blue"], "goalCounts": [4, 5]' }, { "R:4 B:5" } },
  { "a kind and a count", { '"target_color": "red", "target_count": 14' }, { "R:14" } },
  { "numbered kinds and counts", { '"goal1Type": "red", "goal1Amount": 4, "goal2Type": "none", '
      .. '"goal2Amount": 0', '"goal1Type": "jelly", "goal1Amount": 1, "goal2Type": "blue", '
      .. '"goal2Amount": 3' }, { "R:4", "jelly B:3" } },
  { "counts by position", { '"collectGoals": [0, 15, 0]' }, { "B:15" }, "goal:1",
    { ["goal:1"] = "collect:B" } },
  { "a score", { '"scoreToWin": 1500' }, { "score:1500" } },
  { "a bare target", { '"target": 1500' }, { "score:1500" } },
  { "a number for each colour", { '"redGoal": 5, "blueGoal": 0', '"redGoal": 0, "blueGoal": 6' },
    { "R:5", "B:6" } },
  { "a mode in words", { '"levelType": "Jelly", "starScores": [100, 200, 300]',
      '"levelType": "Score", "starScores": [500, 600, 700]' }, { "jelly", "score:500" } },
  { "boosters are no goals", { '"boosters": [{"type": "bomb", "count": 2}], "targetScore": 200, '
      .. '"spawnWeights": {"red": 1, "blue": 2}' }, { "score:200" } },
  { "a list with no telling name", { '"list": [{"color": "red", "count": 2}]' }, { "R:2" }, "goals",
    { goals = "list" } },
  { "an unknown word", { '"goals": ["3;frog", "4;red"]' }, { "R:4" }, "goal:frog",
    { ["goal:frog"] = "not-played" } },
  { "a score beside a kind and a count",
    { '"goal": {"targetScore": 500, "targetColor": "red", "targetCount": 10}' },
    { "score:500 R:10" } },
  { "a mode with its own members", { '"winCondition": {"type": "SCORE", "score": 900}',
      '"winCondition": {"type": "COLLECT", "items": {"red": 5}}' }, { "score:900", "R:5" } },
  { "a target that is a colour or a count", { [["goals": [{"type": "collect", "target": "red",
      "amount": 9}, {"type": "score", "target": 800}] ]] }, { "R:9 score:800" } },
  { "a flag", { '"goals": {"clearJelly": true, "collect": [{"color": "red", "n": 5}]}' },
    { "jelly R:5" } },
  { "objects with a sprite", { '"levelGoals": [{"numberNeeded": 9, "matchValue": "Blue Dot", '
      .. '"goalSprite": {"fileID": 213, "guid": "ab1", "type": 3}}]' }, { "B:9" } },
  { "a mode whose list has only zeros", { '"mode": 0, "goalItems": [0], "goalCounts": [0]',
      '"mode": 1, "goalItems": [2], "goalCounts": [8]' }, { "jelly", "B:8" },
    "goal:2 mode:0 goal:score", { ["goal:2"] = "collect:B", ["mode:0"] = "jelly" } },
  { "no goals", { '"par": 700' }, { "score:700" }, "win", { win = "score:par" } },
}

for _i, layout in ipairs (LAYOUTS) do
  test (layout[1], function ()
    check (files_with (table.unpack (layout[2])), table.unpack (layout, 3))
  end)
end

local function case (name)
  return { support.case (name) }
end

test ("the cases", function ()
  check (case "comma-rows.json", { "T:6" })
  check (case "cookie-crunch.json", { "score:400" })
  check (case "header.txt", { "score:100" }, "mode:0", { ["mode:0"] = "score" })
  check (case "header.txt", { "jelly" }, "mode:0", { ["mode:0"] = "jelly" })
  check (case "flat-grid.json", { "crates" }, "win", { win = "crates", ["code:bo"] = "crate" })
  check (case "level.asset", { "score:1000" }, "win", { win = "score" })
  check (case "match3-kit.json", { "R:12 drop:1" })
end)

test ("a colour that no file asks for can be written", function ()
  local files = files_with ('"goals": [{"color": "red", "count": 5}]')
  local adapter = draft (files)
  local level = adapter.read (files[1])[1]
  level.data.goals[2] = { type = "collect", tile = "B", count = 3 }
  assert_equal (adapter.write (level, 1).goals[2], { color = "blue", count = 3 })
end)

test ("a goal that names a code of the board means what the code does", function ()
  local text = '{"moves": 9, "grid": ["?W?", "???", "???"], "goals": ["1;W"]}'
  local answers = { ["code:W"] = "crate2" }
  local adapter, open = draft ({ support.file ("1.json", text) }, answers)

  assert_equal ({ open, show (adapter.read (support.file ("1.json", text))[1].data.goals) },
    { "", "crates" })
end)

test ("a new level's goals have every field of the examples'", function ()
  local files = files_with ('"goals": [{"item": {"fileID": 114, "guid": "ab1", "type": 2}, '
    .. '"count": 7, "collected": 0}]')
  local adapter = draft (files, { ["goal:ab1"] = "collect:B" })
  local data = assert (host.complete ("match3", adapter.read (files[1])[1].data))

  assert_equal (adapter.write ({ data = data }, 1).goals, files[1].json.goals)
end)
