-- The guess's container, game, numbers, rules and draft, on layouts that are not among the cases.

local guess = require "guess"
local host = require "host"
local support = require "support"

local GRID = '"grid": [[1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]]'
local ARROWS = '"width": 4, "height": 3, "arrows": [{"direction": "RIGHT",'
  .. '"head": {"row": 1, "col": 2}, "body": [{"row": 1, "col": 1}]}]'
local UNITY = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n"
  .. "  m_ObjectHideFlags: 0\n  m_Enabled: 1\n  m_Script: {fileID: 11500000, guid: 0a1b, type: 3}\n"

-- Drafts an adapter, opens the files with it, and checks their round trip.
local function draft (texts, game, answers, about)
  local files = {}
  for i, text in ipairs (texts) do
    local extension = text:find ('^[{[][%s{["n]') and "json"
      or text:find ("^%%") and "asset" or "txt"
    files[i] = support.file (("%d.%s"):format (i, extension), (text:gsub ("GRID", GRID)))
  end

  local result = guess (files, game, answers or {}, about or { id = "t", title = "T" })
  result.adapter, result.levels, result.asked = support.load (result.text), {}, {}
  for _i, question in ipairs (result.questions) do
    result.asked[question.id] = question
  end
  for _i, file in ipairs (files) do
    local levels = result.adapter.recognise (file) and result.adapter.read (host.copy (file)) or {}
    for _j, level in ipairs (levels) do
      level.data = assert (host.complete (result.game, level.data))
      result.levels[#result.levels + 1] = host.copy (level)
    end
    if levels[1] then
      assert_equal (result.adapter.write and result.adapter.write (levels[1], 1)
        or result.adapter.write_pack (levels, file), file.json or file.text)
    end
  end
  return result
end

local function list (result, key)
  local values = {}
  for i, level in ipairs (result.levels) do
    values[i] = level.data[key] or level[key] or false
  end
  return values
end

local function state (result, id)
  return result.asked[id] and result.asked[id].state
end

local ONE, TWO = '{"moves": 5, GRID}', '{"moves": 6, GRID}'

test ("containers", function ()
  for _i, texts in ipairs {
    { ONE, TWO },
    { '{"data": ' .. ONE .. "}", '{"data": ' .. TWO .. "}" },
    { ("[%s, %s]"):format (ONE, TWO) },
    { ("[%s]"):format (ONE), ("[%s]"):format (TWO) },
    { ('{"version": 1, "game": {"stages": [%s, %s]}}'):format (ONE, TWO) },
    { ('{"items": [%s, %s]}'):format (ONE, TWO) },
    { ('{"1": %s, "2": %s}'):format (ONE, TWO) },
    { ('{"v": 1, "level_1": %s, "level_2": %s}'):format (ONE, TWO) },
    { ('{"levels": {"easy": %s, "hard": %s}}'):format (ONE, TWO) },
    { ('{"worlds": [{"name": "A", "levels": [%s]}, {"levels": [%s]}]}'):format (ONE, TWO) },
    { ('{"forest": %s, "cave2": %s}'):format (ONE, TWO) },
    { ('{"easy": [%s], "hard": [%s]}'):format (ONE, TWO) },
    { ("[null, %s, %s]"):format (ONE, TWO) },
    { ('{"defaultMoves": 5, "levels": [{GRID}, %s]}'):format (TWO) },
    { ('{"settings": {"moves": 5}, "levels": [{GRID}, %s]}'):format (TWO) },
    { "moves 5\n1111\n1011\n1111\n---\nmoves 6\n1111\n1111\n1111\n" },
    { UNITY .. "  levels:\n  - width: 5\n    height: 5\n    moves: 5\n"
      .. "  - width: 5\n    height: 5\n    moves: 6\n" },
    { "moves: 5\n111\n101\n111\n", "moves: 6\n111\n111\n111\n" },
    { "Level 1\nmoves=5\n111\n101\n111\n\nLevel 2\nmoves=6\n111\n111\n111\n" },
  } do
    local result = draft (texts, "match3")
    assert_equal ({ texts[1], list (result, "moves") }, { texts[1], { 5, 6 } })
    assert (state (result, "levels") ~= "open", texts[1])
  end
end)

test ("the parts of a level are not levels", function ()
  for _i, text in ipairs {
    '{"moves": 5, "layers": [{"width": 4, "height": 3, GRID}, {"width": 4, "height": 3, GRID}]}',
    '{"moves": 5, "rows": [{"cells": [1, 1, 1]}, {"cells": [1, 0, 1]}, {"cells": [1, 1, 1]}]}',
  } do
    assert_equal (list (draft ({ text }, "match3"), "moves"), { 5 })
  end
  assert_equal (state (draft ({ "111\n101\n111\n\n000\n010\n000\n" }, "match3"), "levels"), "open")
end)

test ("files that are no levels are left out", function ()
  local result = draft ({ '{"name": "game", "dependencies": {"a": "1"}}', ONE, "Read me first.\n",
    '{"levels": [{"level": 1, "file": "2.json"}]}', TWO }, "match3")
  assert_equal (result.others, { "1.json", "3.txt", "4.json" })
  assert_equal (list (result, "moves"), { 5, 6 })
  assert (not pcall (draft, { '{"name": "game"}' }))
end)

test ("the game", function ()
  for game, text in pairs {
    path = "{" .. ARROWS .. "}",
    match3 = '{"moves": 5, "colors": 4, GRID}',
    farmix = '{"wolves": 2, "bears": 1, "lives": 3}',
    ["rogue-tetris"] = '{"queue": "TIO", "well": ["#########.", "####.#####"]}',
  } do
    local question = draft ({ text }).questions[1]
    assert_equal ({ question.id, question.answer, question.state }, { "game", game, "guessed" })
  end
  assert_equal (state (draft { "{GRID}" }, "game"), "open")
  assert_equal (state (draft ({ ONE }, "match3"), "game"), nil)

  local wrong = guess ({ support.file ("a.json", '{"wolves": 2, "lives": 3}') }, nil,
    { game = "path" }, { id = "t", title = "T" })
  assert_equal ({ wrong.questions[1].answer, wrong.questions[1].state }, { "path", "open" })
end)

test ("moves under their usual names, and not under others", function ()
  for _i, member in ipairs { '"maxMoves": 7', '"move_limit": "7"', '"NumberOfTurns": 7',
    '"limits": {"moves": 7}', '"moves": {"max": 7}', '"extraMoves": 5, "MOVES": 7, "minMoves": 3',
    '"limitType": "Moves", "limit": 7', '"limit": {"type": "MOVES", "value": 7}',
    '"<MaxMoves>k__BackingField": 7', '"m_MaxMove": 7, "m_LowMoveTrigger": 5',
    '"properties": [{"name": "moves", "type": "int", "value": 7}]' } do
    local result = draft ({ "{" .. member .. ", GRID}" }, "match3")
    assert_equal ({ member, list (result, "moves") }, { member, { 7 } })
    assert (state (result, "value:moves") ~= "open", member)
  end
  assert_equal (state (draft ({ '{"moveSpeed": 7, GRID}' }, "match3"), "value:moves"), "open")
end)

test ("the designer points a field at a key", function ()
  local texts = { '{"zet": 12, "q": 1, GRID}', '{"zet": 14, "q": 1, GRID}' }
  local question = draft (texts, "match3").asked["value:moves"]
  assert_equal ({ question.state, question.choices[1] },
    { "open", { value = "zet", label = "zet: 12, 14" } })
  assert_equal (list (draft (texts, "match3", { ["value:moves"] = "zet" }), "moves"), { 12, 14 })

  local result = draft ({ '{"moves": 50, GRID}' }, "match3", { ["value:timeLimit"] = "moves" })
  assert_equal ({ state (result, "value:moves"), list (result, "timeLimit") }, { "open", { 50 } })
end)

test ("levels with moves and levels with time", function ()
  for _i, pair in ipairs {
    { '"limitType": "Moves", "limit": 7', '"limitType": "Time", "limit": 60' },
    { '"moves": 7, "time": 0', '"moves": -1, "time": 60' },
    { '"isTimed": false, "moves": 7, "timeMs": 9000',
      '"isTimed": true, "moves": 9, "timeMs": 6e4' },
    { '"mode": "moves", "moves": 7, "seconds": 90', '"mode": "timed", "moves": 9, "seconds": 60' },
    { '"is_moves": true, "max_counter": 7', '"is_moves": false, "max_counter": 60' },
    { '"_isTimed": 0, "moves": 7, "time": 90', '"_isTimed": 1, "moves": 9, "time": 60' },
  } do
    local result = draft ({ "{" .. pair[1] .. ", GRID}", "{" .. pair[2] .. ", GRID}" }, "match3")
    assert_equal ({ pair[1], result.levels[1].data.moves, result.levels[1].data.timeLimit or 0,
      result.levels[2].data.timeLimit }, { pair[1], 7, 0, 60 })
    assert (state (result, "value:timeLimit") ~= "open", pair[1])
  end
  assert_equal (state (draft ({ '{"moves": 7, "time": 60, GRID}' }, "match3"), "value:timeLimit"),
    "open")
end)

test ("stars", function ()
  for _i, member in ipairs { '"stars": [100, 200, 300]', '"starScores": "100,200,300"',
    '"score1": 100, "score2": 200, "score3": 300', '"stars": {"1": 100, "2": 200, "3": 300}',
    '"oneStarScore": 100, "twoStarScore": 200, "threeStarScore": 300',
    '"medals": {"gold": 300, "silver": 200, "bronze": 100}',
    '"scoreGoals": "64000000c80000002c010000"',
    '"stars": [{"score": 100}, {"score": 200}, {"score": 300}]' } do
    local result = draft ({ '{"moves": 5, ' .. member .. ", GRID}" }, "match3")
    assert_equal ({ member, list (result, "stars"), state (result, "value:stars") },
      { member, { { 100, 200, 300 } }, "guessed" })
  end
end)

test ("colours", function ()
  local function read (members, answers)
    return draft ({ '{"moves": 5, ' .. members .. "GRID}" }, "match3", answers).levels[1].data
  end
  assert_equal (read ('"num_colors": 5, ').colors, "RTGVB")
  assert_equal (read ('"availableColors": ["Blue", "Red", "Yellow"], ').colors, "BRG")
  assert_equal (read ('"palette": "blue, red, yellow", ').colors, "BRG")
  assert_equal (#read ('"colors": "00000000010000000400000005000000", ').colors, 4)
  assert_equal (#read ('"gems": [{"fileID": 1}, {"fileID": 2}, {"fileID": 3}], ').colors, 3)
  assert_equal (read ("", { colors = "6" }).colors, "RTGVBP")

  local data = read ('"colorCount": 4, "objective": ["6;blue"], ')
  assert_equal ({ data.colors, data.goals[1].tile }, { "BRTG", "B" })
end)

test ("rules are open only where they decide play", function ()
  local plain = draft ({ ONE }, "match3")
  assert_equal ({ state (plain, "gravity"), state (plain, "specials") }, { "guessed", "open" })

  local text = '{"moves": 5, "grid": [["red", "crate", "blue"], ["blue", "red", "green"],'
    .. '["red", "red", "blue"]]}'
  assert_equal (state (draft ({ text }, "match3"), "gravity"), "open")

  local data = draft ({ text }, "match3", { gravity = "slide", specials = "no" }).levels[1].data
  assert_equal ({ data.gravity, data.specials, data.refill }, { "slide", false, "random" })
end)

test ("the other games' numbers", function ()
  local data = draft ({ '{"hearts": 2, "time_limit_ms": 90000, "maxTaps": 9, ' .. ARROWS .. "}" },
    "path", { click = "body" }).levels[1].data
  assert_equal ({ data.lives, data.levelTime, data.maxClicks, data.click }, { 2, 90, 9, "body" })

  data = draft ({ '{"queue": ["T", "I", "T"], "goal": {"lines": 4}, "dropInterval": 0.5,'
    .. '"board": ["#########.", "####.#####"]}' }, "rogue-tetris").levels[1].data
  assert_equal ({ data.sequence, data.goal.lines, data.fallMs }, { "TIT", 4, 500 })

  data = draft ({ '{"wolf": {"count": 2, "speed": 4.5}, "bear_count": 3, "targetPercent": 80}' },
    "farmix").levels[1].data
  assert_equal ({ data.numWolves, data.wolfSpeed, data.initialBears, data.winOccupyRatio },
    { 2, 4.5, 3, 0.8 })

  local row = ("0"):rep (50)
  data = draft ({ ('{"duration": 300, "gate_ms": 9000, "map": [%s"%s"]}')
    :format (('"' .. row .. '",'):rep (49), row) }, "thuai6").levels[1].data
  assert_equal ({ data.rules.matchMs, data.rules.gateMs }, { 300000, 9000 })
end)

test ("places that no step claims", function ()
  local texts = { '{"moves": 5, "conveyorSpeed": 2, "portals": [], "music": "a", GRID}',
    '{"moves": 5, "conveyorSpeed": 0, "portals": [], "music": "a", GRID}' }
  local result = draft (texts, "match3")
  assert_equal ({ state (result, "other:conveyorSpeed"), state (result, "other:portals") },
    { "open" })
  assert (table.concat (result.guesses):find ("music"))

  local answers = {}
  for _i, question in ipairs (result.questions) do
    answers[question.id] = question.answer
  end
  assert_equal (list (draft (texts, "match3", answers), "notPlayed"),
    { { "conveyorSpeed" }, false })
  answers["other:conveyorSpeed"] = "keep"
  assert_equal (list (draft (texts, "match3", answers), "notPlayed"), { false, false })
end)

test ("a new level is like the others", function ()
  local text = '{"v": 2, "levels": [{"id": "L01", "name": "A", "music": "a", "solution": [1, 2],'
    .. '"moves": "5", GRID}, {"id": "L02", "name": "B", "music": "a", "solution": [3],'
    .. '"moves": "6", GRID}]}'
  local result = draft ({ text }, "match3")
  assert_equal ({ list (result, "id"), list (result, "name") }, { { "L01", "L02" }, { "A", "B" } })

  local new = { id = "new", name = "C", data = result.levels[1].data }
  local written = result.adapter.write_pack ({ result.levels[1], result.levels[2], new })
  assert_equal ({ written.v, written.levels[3] }, { 2, support.json ('{"id": "L03", "name": "C",'
    .. '"music": "a", "solution": [], "moves": "5", ' .. GRID .. "}") })
end)

test ("a new level has all the keys of the others", function ()
  local own = "  m_Name: %s\n  width: 5\n  height: 5\n  isTimed: 0\n  moves: 7\n  seconds: 60\n"
  local result = draft ({ UNITY .. own:format ("A") }, "match3")
  local written = result.adapter.write ({ id = "new", name = "B", data = result.levels[1].data }, 2)

  assert_equal (written, support.file ("b.asset", UNITY .. own:format ("B")).json)
  for _i, choice in ipairs (result.asked["value:moves"].choices) do
    assert (not choice.value:find ("m_"), choice.value)
  end
end)

test ("a draft marks what is open", function ()
  local result = draft ({ ONE }, "match3")
  local n_open = 0
  for _i, question in ipairs (result.questions) do
    n_open = n_open + (question.state == "open" and 1 or 0)
  end
  assert (n_open > 0)
  assert_equal (select (2, result.text:gsub ("%-%- OPEN:", "")), n_open)
  assert_equal (#result.levels[1].notPlayed, n_open)
end)

test ("the files' text stays text", function ()
  local title = 'A "b"\n]] error ("x") --\r\\ é' .. ("é"):rep (60)
  local key = 'portal \\"x\\".\\n]] error (1) \\\\ ' .. ("y"):rep (50)
  local result = draft ({ '{"end": "\\u0001", "' .. key .. '": 3, "moves": 5, GRID}' }, "match3",
    {}, { id = "t", title = title })
  assert_equal (result.adapter.title, title)
  assert (table.concat (result.levels[1].notPlayed):find ("]] error (1) \\ y", 1, true))
  for line in result.text:gmatch ("[^\n]+") do
    assert (utf8.len (line) <= 100 and not line:find ("%s$") and not line:find ("%c"), line)
  end
end)
