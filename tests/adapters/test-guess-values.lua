-- A drafted adapter follows the switches of numbers, and keeps what goes with a value true.

local guess = require "guess"
local host = require "host"
local support = require "support"

local ARROWS = [=["width":4,"height":3,"arrows":[{"cells":[[0,0],[1,0]],"dir":"right"},
  {"cells":[[0,1],[0,2]],"dir":"down"}%s],]=]
local BOARD = '"grid":["RGB","GBR","BRG"],'
local STARTS = { path = ARROWS:format (""), match3 = BOARD }

-- Returns the adapter and the level of each text.
local function draft (game, texts, extension)
  local files, levels = {}, {}

  for i, text in ipairs (texts) do
    files[i] = support.file (i .. (extension or ".json"), text)
  end

  local adapter = support.load (guess (files, game, {}, { id = "pond", title = "Pond" }).text)
  for i, file in ipairs (files) do
    levels[i] = adapter.read (file)[1]
    levels[i].data = assert (host.complete (game, levels[i].data))
    levels[i].source = host.copy (levels[i].source)
  end
  return adapter, table.unpack (levels)
end

-- The game, our field, its value for none, the files' form, and their words for off and on.
for _i, case in ipairs {
  { "path", "levelTime", 0, '"config":{"timer":{"enabled":%s,"seconds":%d}}', "false", "true" },
  { "path", "levelTime", 0, '"hasTimeLimit":%s,"timeLimit":%d', "false", "true" },
  { "path", "levelTime", 0, '"useTimer":%s,"time":%d', "0", "1" },
  { "path", "maxClicks", 0, '"limitMoves":%s,"maxMoves":%d', "false", "true" },
  { "path", "lives", 999, '"infiniteLives":%s,"lives":%d', "true", "false" },
  { "match3", "timeLimit", 0, '"moves":9,"timer":{"enabled":%s,"seconds":%d}', "false", "true" },
  { "match3", "moves", 9999, '"hasMoveLimit":%s,"moves":%d', "false", "true" },
  { "match3", "moves", 9999, '"hasMoveLimit":%s,"moves":%d,"hasTimeLimit":false,"time":90',
    "false", "true" },
} do
  local game, key, none, form, off, on = table.unpack (case)

  test ("a switch is read and follows an edit: " .. form, function ()
    local function text (flag, number)
      return "{" .. STARTS[game] .. form:format (flag, number) .. "}"
    end
    local adapter, level = draft (game, { text (off, 60) })

    assert_equal (level.data[key], none)
    assert_equal (adapter.read (support.file ("2.json",
      support.write (adapter.write ({ data = level.data }, 2))))[1].data[key], none)
    level.data[key] = 45
    assert_equal (adapter.write (level, 1), support.json (text (on, 45)))

    adapter, level = draft (game, { text (on, 60) })
    assert_equal (level.data[key], 60)
    level.data[key] = none
    assert_equal (adapter.write (level, 1), support.json (text (off, 60)))
  end)
end

test ("a switch of something else leaves a limit on", function ()
  local _adapter, level = draft ("path",
    { "{" .. STARTS.path .. '"showTimer":false,"music":{"enabled":false},"time":60}' })

  assert_equal (level.data.levelTime, 60)
end)

-- The places that the notes name, without repeats, as the host shows them.
local function list_notes (run)
  local note, notes = host.note, {}

  host.note = function (text)
    local place = text:match ("“(.-)”")
    notes[#notes + 1] = place ~= notes[#notes] and place or nil
  end
  run ()
  host.note = note
  return notes
end

test ("a new goal gets the sprite of its kind, or a note if no example has that", function ()
  local function text (...)
    local goals = {}
    for i, color in ipairs { ... } do
      goals[i] = ('{"color":"%s","count":5,"sprite":{"guid":"%s"}}'):format (color, color:byte ())
    end
    return '{"grid":[["red","green","blue"],["green","blue","red"],["blue","red","green"]],'
      .. '"moves":9,"goals":[' .. table.concat (goals, ",") .. "]}"
  end
  local adapter, level = draft ("match3", { text ("blue"), text ("red", "blue") })
  local expected = support.json (text ("blue", "red")).goals

  level.data.goals[2] = { type = "collect", tile = "R", count = 5 }
  assert_equal (list_notes (function ()
    assert_equal (adapter.write ({ data = level.data }, 3).goals, expected)
    assert_equal (adapter.write (host.copy (level), 1).goals, expected)
  end), {})
  level.data.goals[2].tile = "T"
  assert_equal (list_notes (function () adapter.write (level, 1) end), { "sprite.guid" })
end)

test ("a twin of the score goal follows it, and another target is named", function ()
  local form = "{" .. BOARD .. '"moves":9,"targetScore":%d,"goals":[{"type":"score","count":%d}]}'
  local adapter, level = draft ("match3", { form:format (2500, 2500) })

  level.data.goals[1].count = 3000
  assert_equal (adapter.write (level, 1), support.json (form:format (3000, 3000)))
  assert_equal (adapter.write ({ data = level.data }, 2).targetScore, 3000)

  adapter, level = draft ("match3", { form:format (2500, 2500), form:format (900, 4000) })
  level.data.goals[1].count = 3000
  assert_equal (list_notes (function ()
    assert_equal (adapter.write (level, 1).targetScore, 2500)
  end), { "targetScore" })
end)

test ("the best moves follow the arrows if they are one for each, and else are named", function ()
  for best, expected in pairs { [3] = { 1, {} }, [7] = { 2, { "bestMoves" } } } do
    local adapter, level = draft ("path", { "{" .. STARTS.path .. '"bestMoves":2}',
      ('{%s"bestMoves":%d}'):format (ARROWS:format (',{"cells":[[2,2],[3,2]],"dir":"right"}'),
        best) })

    table.remove (level.data.paths)
    assert_equal (list_notes (function ()
      assert_equal (adapter.write (level, 1).bestMoves, expected[1])
    end), expected[2])
  end
end)

test ("a new level of a text format does not take an example's name", function ()
  for _i, name in ipairs { "Level 1", "Sweet Start" } do
    local adapter, level = draft ("path", { "name: " .. name .. "\nlives: 3\n\n^..\n<<.\n..v\n" },
      ".txt")

    assert_equal (adapter.write ({ data = level.data }, 3):match ("name: (.-)\n"), "Level 3")
    assert_equal (adapter.write ({ name = "Maze", data = level.data }, 3):match ("name: (.-)\n"),
      "Maze")
  end
end)
