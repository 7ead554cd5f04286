-- pb.goals, in each form in which files store goals.

local goals = require "playbench.goals"
local host = require "host"
local support = require "support"

local json = support.json

-- Three cells of jelly with four layers, two crates, a vine and an acorn.
local DATA = { board = { "?A?", "1?1", "??#" }, jelly = { "2..", ".1.", "1.." } }

local KINDS = {
  { "red", type = "collect", tile = "R" }, { "blue", type = "collect", tile = "B" },
  { "jelly", type = "jelly" }, { "score", type = "score" }, { "frog", notPlayed = "frogs" },
  { "box", type = "crates", cells = "1" }, { "ivy", type = "crates", cells = "#" },
  { "cherry", type = "drop" }, { "nut", type = "drop" },
}

-- Goals are written here as "R:4 jelly score:100".
local function show (list)
  local texts = {}
  for i, goal in ipairs (list) do
    local count = goal.need or goal.count
    texts[i] = (goal.tile or goal.type) .. (count and ":" .. count or "")
  end
  return table.concat (texts, " ")
end

local function parse (text)
  local list = {}
  for name, count in text:gmatch ("(%a+):?(%d*)") do
    local key = (name == "jelly" or name == "crates") and "need" or "count"
    local tile = #name == 1 and name or nil
    list[#list + 1] = { type = tile and "collect" or name, tile = tile, [key] = tonumber (count) }
  end
  return list
end

local function read (spec, source)
  local level = { data = host.copy (DATA), source = host.copy (source) }
  goals (spec).read (source, level)
  return level
end

local function reads (spec, text, expected, not_played)
  local level = read (spec, json (text))
  assert_equal (show (level.data.goals), expected)
  assert_equal (level.notPlayed or {}, not_played or {})
end

local function writes (spec, text, wanted, expected, jelly)
  local source, data = json (text), host.copy (DATA)
  data.goals, data.jelly = parse (wanted), jelly or data.jelly
  goals (spec).write (source, { data = data }, read (spec, source))
  assert_equal (support.write (source), support.write (json (expected)))
end

local STRINGS = { at = "g", text = "{count};{kind}", kinds = KINDS }
local OBJECTS = { at = "g", kind = "t", count = "n", kinds = KINDS }

test ("strings", function ()
  reads (STRINGS, '{"g": ["4;blue", "jelly", "0;red"]}', "B:4 jelly")
  writes (STRINGS, '{"g": ["04;blue", "2;red"]}', "B:4 R:3 score:50",
    '{"g": ["04;blue", "3;red", "50;score"]}')
  writes (STRINGS, '{"g": ["4;blue"]}', "", '{"g": []}')
end)

test ("one string", function ()
  local spec = { at = "g", text = "{kind}%{count}", separator = ".", kinds = KINDS }
  reads (spec, '{"g": "red%4.blue%5"}', "R:4 B:5")
  writes (spec, '{"g": "red%4.blue%5"}', "B:6", '{"g": "blue%6"}')
end)

test ("objects keep their other fields", function ()
  local text = '{"g": [{"t": "red", "n": "4", "x": 1}, {"t": "blue", "n": 5, "x": 2}]}'
  reads (OBJECTS, text, "R:4 B:5")
  writes (OBJECTS, text, "B:5 R:7",
    '{"g": [{"t": "blue", "n": 5, "x": 2}, {"t": "red", "n": "7", "x": 1}]}')
  writes (OBJECTS, text, "score:9 B:5",
    '{"g": [{"t": "score", "n": "9", "x": 1}, {"t": "blue", "n": 5, "x": 2}]}')
end)

test ("pairs, and a single object", function ()
  local pair = { at = "g", kind = "1", count = "2", kinds = KINDS }
  writes (pair, '{"g": [["red", 4]]}', "R:4 B:2", '{"g": [["red", 4], ["blue", 2]]}')
  writes (pair, '{"g": []}', "B:2", '{"g": [["blue", 2]]}')
  writes ({ at = { "g" }, kind = "t", count = "n", kinds = KINDS }, '{"g": {"t": "red", "n": 4}}',
    "B:2", '{"g": {"t": "blue", "n": 2}}')
end)

test ("an object of counts", function ()
  local spec = { at = "g", keyed = true, kinds = KINDS }
  reads (spec, '{"g": {"red": 4, "blue": 0, "jelly": true}}', "R:4 jelly")
  writes (spec, '{"g": {"red": 4, "frog": 1}}', "B:2", '{"g": {"frog": 1, "blue": 2}}')
  spec.fixed = true
  writes (spec, '{"g": {"red": 4, "blue": 0}}', "B:2", '{"g": {"red": 0, "blue": 2}}')
end)

test ("parallel lists", function ()
  local spec = { at = "t", counts_at = "n", kinds = KINDS }
  reads (spec, '{"t": ["red", "blue"], "n": [4, 5]}', "R:4 B:5")
  writes (spec, '{"t": ["red", "blue"], "n": [4, 5]}', "B:6", '{"t": ["blue"], "n": [6]}')
  writes ({ at = { "t1", "t2" }, counts_at = { "n1", "n2" }, kinds = KINDS },
    '{"t1": "red", "n1": 4, "t2": "red", "n2": 0}', "R:4 B:1",
    '{"t1": "red", "n1": 4, "t2": "blue", "n2": 1}')
end)

test ("counts by position, packed as Unity does", function ()
  local spec = { counts_at = "n", packed = true, kinds = {
    { 0, type = "collect", tile = "R" }, { 1, type = "collect", tile = "B" } } }
  reads (spec, '{"n": "000000002c010000"}', "B:300")
  writes (spec, '{"n": "000000002c010000"}', "R:10", '{"n": "0a00000000000000"}')
end)

test ("a number is a goal, unless it is 0", function ()
  local spec = { always = { { type = "score", at = "s" }, { type = "jelly" }, { type = "locks" } } }
  reads (spec, '{"s": 400}', "score:400 jelly")
  reads (spec, '{"s": 0}', "jelly")
  writes (spec, '{"s": 400}', "jelly", '{"s": 0}')
  writes (spec, '{}', "score:7 jelly", '{"s": 7}')
end)

test ("a mode selects the goal", function ()
  local spec = { mode = "m", at = "g", text = "{count};{kind}", kinds = KINDS, modes = {
    { 0, type = "score", at = "s.1" }, { 1, type = "jelly" }, { 2, list = true } } }
  local function level (mode)
    return ('{"m": %d, "s": [10, 20], "g": ["4;red"]}'):format (mode)
  end
  reads (spec, level (0), "score:10")
  reads (spec, level (1), "jelly")
  reads (spec, level (2), "R:4")
  reads (spec, level (3), "", { "the goal “3”" })
  writes (spec, level (0), "jelly", level (1))
  writes (spec, level (1), "R:4", level (2))
  writes (spec, level (3), "", level (3))
end)

test ("a count of all cells or layers means all", function ()
  for count, expected in pairs { [2] = "jelly:2", [3] = "jelly", [4] = "jelly", [5] = "jelly:5" } do
    reads (STRINGS, ('{"g": ["%d;jelly"]}'):format (count), expected)
  end
  writes (STRINGS, '{"g": ["4;jelly"]}', "jelly R:1", '{"g": ["4;jelly", "1;red"]}')
  writes (STRINGS, '{"g": ["3;jelly"]}', "jelly", '{"g": ["1;jelly"]}', { "1..", "...", "..." })
end)

test ("several of theirs are one of ours", function ()
  local text = '{"g": ["2;box", "4;red", "1;ivy", "2;cherry", "3;nut"]}'
  reads (STRINGS, text, "crates R:4 drop:5")
  writes (STRINGS, text, "crates R:9 drop:5", (text:gsub ("4;red", "9;red")))
  writes (STRINGS, text, "crates:1 drop:6", '{"g": ["1;box", "3;cherry", "3;nut"]}')
  writes (STRINGS, '{"g": []}', "crates", '{"g": ["2;box", "1;ivy"]}')
end)

test ("what is not played is said and kept", function ()
  local text = '{"g": ["1;frog", "4;red", "2;owl"]}'
  reads (STRINGS, text, "R:4", { "frogs", "the goal “owl”" })
  writes (STRINGS, text, "specials:3", '{"g": ["1;frog", "2;owl"]}')
end)

test ("a count that is no number is an error", function ()
  local is_read, message = pcall (read, OBJECTS, json '{"g": [{"t": "red", "n": "many"}]}')
  assert (not is_read and message:find ("many"))
end)

test ("any edit reads back", function ()
  local pool = { "R:", "B:", "score:", "drop:", "jelly", "crates" }
  local state = 1
  local function random (n)
    state = state * 48271 % 2147483647
    return state % n + 1
  end

  for _i, spec in ipairs { STRINGS, OBJECTS, { at = "t", counts_at = "n", kinds = KINDS } } do
    local source = json "{}"
    for _j = 1, 200 do
      local names, texts, data = { table.unpack (pool) }, {}, host.copy (DATA)
      for i = 1, random (4) do
        texts[i] = table.remove (names, random (#names)):gsub (":", ":" .. random (3))
      end
      data.goals = parse (table.concat (texts, " "))
      goals (spec).write (source, { data = data }, read (spec, source))
      assert_equal (show (read (spec, source).data.goals), table.concat (texts, " "))
    end
  end
end)
