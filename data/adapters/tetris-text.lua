-- A Tetris board as text: rows of ten cells, the last on the floor, perhaps below a line that says
-- how many they are. It is written by hand, with a code table and without pb.format.

local pb = playbench

local ROW = "^" .. ("[._#XGIOTSZJL]"):rep (10) .. "$"

---@param empty string
---@param rubble string
---@return CodeTable codes that read every spelling, and write these two
local function make_codes (empty, rubble)
  local codes = { { empty }, { rubble, board = "#" }, { "." }, { "_" } }

  for code in ("#XG"):gmatch (".") do
    codes[#codes + 1] = { code, board = "#" }
  end
  for letter in ("IOTSZJL"):gmatch (".") do
    codes[#codes + 1] = { letter, board = letter }
  end
  return pb.codes (codes, "rogue-tetris")
end

local DOTS = make_codes (".", "#")

---@class Well
---@field head string the text before the rows
---@field body string the rows as they are written
---@field rows string[]
---@field tail string the text after them

---@param text string
---@return Well
local function parse (text)
  local head = text:match ("^%s*%d%d?[ \t]*\n") or text:match ("^%s*")
  local last = #text - #text:reverse ():match ("^%s*")
  local body = text:sub (#head + 1, last)

  return { head = head, body = body, rows = pb.split (body, "\n"), tail = text:sub (last + 1) }
end

---Match-3 boards and mazes share some of these symbols, so the rows must also look like a well:
---none is full, no blocks float above an empty one, and not all blocks are tiles' letters too.
---@param rows string[]
---@return boolean
local function is_well (rows)
  for i, row in ipairs (rows) do
    local is_under_blocks = i > 1 and rows[i - 1]:find ("[^._]")
    if not row:find (ROW) or not row:find ("[._]")
      or is_under_blocks and not row:find ("[^._]") then
      return false
    end
  end

  local cells = table.concat (rows)
  return not (cells:find ("%.") and cells:find ("_"))
    and (cells:find ("[#XIOSZJL]") ~= nil or not (cells:find ("T") and cells:find ("G")))
end

return {
  id = "tetris-text", title = "Tetris Text", game = "rogue-tetris", extension = "txt",

  recognise = function (file)
    if file.json ~= nil or #file.text > 1000 then
      return false
    end

    local well = parse (file.text)
    local count = tonumber (well.head)
    return #well.rows > 0 and (count or #well.rows) == #well.rows and is_well (well.rows)
  end,

  read = function (file)
    local well = parse (file.text)

    return { { data = DOTS.decode (well.rows), source = well } }
  end,

  write = function (level)
    local well = level.source or { head = "", rows = { ".........." }, tail = "\n" }
    local cells = table.concat (well.rows)
    local codes = make_codes (cells:match ("[._]") or ".", cells:match ("[#XG]") or "#")
    local rows = codes.encode (level.data, well.rows)
    local head = #rows == #well.rows and well.head or well.head:gsub ("%d+", #rows)
    local body = pb.equal (rows, well.rows) and well.body or table.concat (rows, "\n")

    return head .. body .. well.tail
  end,
}
