-- The shipped adapter for fumen codes. The codes here were made by the tetris-fumen package.

local support = require "support"

local fumen = support.shipped ("fumen")

-- Each piece of ILOZTJS in each turn, with its centre at [4, 2] from the lower left. An unchanged
-- page follows each.
local TURNS = table.concat {
  "v115@vhBRGJAAAKhTageJmBvhAAAABhQaIeQaIeQaIeQaOe?",
  "hlBvhAAAAJhTaheZhBvhAAAA3gQaIeQaIeQaIeQaYeSmBvh?",
  "AAAAChgWGeiWheKmBvhAAAABhgWIegWIehWXeCmBvhAAAAK?",
  "hiWGegWZeamBvhAAAAAhhWIegWIegWYeThBvhAAAABhxSHe?",
  "xSheLmBvhAAAALhxSHexSXejlBvhAAAAKhxSHexSYe7gBvh?",
  "AAAAAhxSHexSieUhBvhAAAAAhBPIeBPheMmBvhAAAAChAPH?",
  "eBPHeAPYeEmBvhAAAAKhBPIeBPXe8lBvhAAAABhAPHeBPHe?",
  "APZeVmBvhAAAABhQLHeSLheNmBvhAAAABhQLIeRLHeQLYeF?",
  "mBvhAAAAKhSLHeQLYedmBvhAAAABhQLHeRLIeQLYeWmBvhA?",
  "AAAAhgHIeiHheOmBvhAAAABhhHHegHIegHYeGmBvhAAAAKh?",
  "iHIegHXeemBvhAAAABhgHIegHHehHYeXhBvhAAAABhxDGex?",
  "DievmBvhAAAABhwDIexDIewDXeHmBvhAAAALhxDGexDYefm?",
  "BvhAAAA",
}

-- An I clears the row; a T locks, and the field is mirrored. The first page has a comment.
local STEPS = "v115@bhF8NexRYMAUouXEpN98AwXrVBvhB1eFAAA"

local function read (text)
  return fumen.read (support.file ("codes.txt", text))
end

local function write (levels, text)
  return fumen.write_pack (levels, text and support.file ("codes.txt", text))
end

local function boards (text)
  local list = {}
  for i, level in ipairs (read (text)) do
    list[i] = table.concat (level.data.board, "/")
  end
  return list
end

test ("the case", function ()
  local file = support.case ("fumen.txt")
  assert (fumen.recognise (file))
  assert (not fumen.recognise (support.case ("well.txt")))
  assert_equal (boards (file.text), { "######...." })
  assert_equal (read (file.text)[1].notPlayed, {})
end)

test ("new levels are a code a line", function ()
  local row = "#.#.#.#.#."
  local levels = { { data = { board = { "ILOZTJS#.." } } } }
  levels[2] = { data = { board = { row, row, row } } }
  assert_equal (write (levels), "v115@bhwhglQpAtwwg0Q4A8LeAgH\n"
    .. "v115@HhA8AeA8AeA8AeA8AeA8AeA8AeA8AeA8AeA8AeA8Ae?A8AeA8AeA8AeA8AeA8KeAgH\n")
  assert_equal (boards (write (levels)), { "ILOZTJS#..", row .. "/" .. row .. "/" .. row })
end)

test ("a page starts from what the last left", function ()
  assert_equal (boards (STEPS), { "######....", "", "........T./.......TTT" })
  assert_equal (boards ("v115@bhA8IeD8AeE8AYJvhAAAA"), { "#.........", "#........./####.#####" })
end)

test ("every piece locks in every turn", function ()
  local spawn = {
    { "I", -1, 0, 1, 0, 2, 0 }, { "L", -1, 0, 1, 0, 1, 1 }, { "O", 1, 0, 0, 1, 1, 1 },
    { "Z", 1, 0, 0, 1, -1, 1 }, { "T", -1, 0, 1, 0, 0, 1 }, { "J", -1, 0, 1, 0, -1, 1 },
    { "S", -1, 0, 0, 1, 1, 1 },
  }
  local levels = read (TURNS)
  for i = 0, 27 do
    local piece, board = spawn[i // 4 + 1], levels[2 * i + 2].data.board
    for at = 2, 8, 2 do
      local x, y = piece[at] or 0, piece[at + 1] or 0
      for _turn = 1, i % 4 do
        x, y = y, -x
      end
      assert_equal (board[#board - 2 - y]:sub (5 + x, 5 + x), piece[1])
    end
  end
  assert_equal (write (levels), TURNS .. "\n")
end)

test ("what is not played is said", function ()
  assert_equal (read (STEPS)[1].notPlayed, { "a placed piece" })
  assert_equal (read ("v115@bhA8IeD8AeE8AYJ")[1].notPlayed, { "a garbage row" })
  assert_equal (read ("v115@TeA8ahAgH")[1].notPlayed, { "blocks above the twentieth row" })
  assert_equal (read ("v115@vhAAgWWAFLDmClcJSAVDEHBEooRBUoAVBJHBAA")[1].notPlayed,
    { "a quiz’s pieces" })
end)

test ("an edit keeps the rest of its page, and the other pages", function ()
  local levels = read (STEPS)
  levels[1].data.board = { "#####....." }
  assert_equal (write (levels, STEPS), "v115@bhE8OexRYMAUouXEpN98AwXrVBbhEAAeTaJe1eFvhA?AAA")

  levels = read ("v115@bhA8IeD8AeE8AYJ")
  levels[1].data.board = { "##........" }
  assert_equal (write (levels), "v115@bhB8HeD8AeE8AYJ\n")
end)

test ("the text around the codes stays", function ()
  local text = "One: https://example.org/?m115@bhF8?NeAgH#en\n\n" .. STEPS .. " (hard)\nThe end"
  local levels = read (text)
  assert_equal (#levels, 4)
  assert_equal (write (levels, text), text)
  levels[1].data.board = { "ILOZTJS#.." }
  assert_equal (write (levels, text), (text:gsub ("bhF8%?NeAgH", "bhwhglQpAtwwg0Q4A8LeAgH")))
  assert_equal (write ({ levels[2], levels[3], levels[4] }, text),
    "\n" .. STEPS .. " (hard)\nThe end")
end)

test ("a damaged or older code is an error", function ()
  for text, cause in pairs {
    ["v115@"] = "ends", ["v115@bhF8Ne"] = "ends", ["v115@AAAgH"] = "damaged",
    ["v115@bhbhAgH"] = "damaged", ["v110@7eAA4G"] = "version 115",
  } do
    local is_read, message = pcall (read, text)
    assert (not is_read and message:find (cause), text)
  end
end)

test ("a level with an empty well is written", function ()
  assert_equal (fumen.write_pack ({ { data = { board = {} } } }), "v115@vhAAgH\n")
end)

test ("codes on one line are all read, and stay on it", function ()
  local one, two = "v115@bhF8NeAgH", "v115@bhE8OeAgH"
  for _i, form in ipairs {
    "%s,%s", "%s;%s\n", '"%s","%s"', "see [here](https://example.org/?%s),%s", "%s%s", "%s | %s",
    "[a](https://example.org/?%s)[b](https://example.org/?%s)",
  } do
    local text = form:format (one, two)
    local levels = read (text)
    assert_equal (boards (text), { "######....", "#####....." })
    assert_equal (write (levels, text), text)
    assert_equal (boards (write ({ levels[2], levels[1] }, text)), { "#####.....", "######...." })
    levels[1].data.board = { "#####....." }
    assert_equal (write (levels, text), form:format (two, two))
  end
end)

test ("a link may have escapes", function ()
  local text = "https://example.org/?v115%40bhF8%3FNeAgH%20x\n"
  local levels, row = read (text), "#.#.#.#.#."
  assert (fumen.recognise (support.file ("a.txt", text)) and text:find (fumen.contains, 1, true))
  assert_equal (boards (text), { "######...." })
  assert_equal (write (levels, text), text)
  levels[1].data.board = { row, row, row }
  assert_equal (write (levels, text), "https://example.org/?v115%40HhA8AeA8AeA8AeA8AeA8AeA8AeA8Ae"
    .. "A8AeA8AeA8Ae%3FA8AeA8AeA8AeA8AeA8KeAgH%20x\n")
end)
