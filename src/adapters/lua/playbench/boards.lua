-- What the grid helpers know of each game's board: its layers, and what a cell holds when several
-- codes speak of it.

---@alias Symbols table<string, string> a cell's symbol in each layer, by the layer's key

---@class Board
---@field keys string[] its layers, the main one first
---@field blank Symbols a cell of which no code says anything
---@field outside Symbols a cell beyond the edge
---@field rank table<string, integer> which symbol of the main layer prevails; 1 if not listed
---@field settle fun(symbols: Symbols)? takes away what cannot lie on the main layer's symbol
---@field side integer? the size of every level, to which a smaller grid is filled up
---@field has_floor boolean? whether empty rows at the top do not count

local boards = {}

---@type table<string, Board>
boards.of_game = {
  match3 = {
    keys = { "board", "jelly", "locks", "placed", "spawners" },
    blank = { board = "?", jelly = ".", locks = ".", placed = ".", spawners = "." },
    outside = { board = ".", jelly = ".", locks = ".", placed = ".", spawners = "." },
    rank = {
      ["?"] = 0, ["_"] = 0.5, ["1"] = 2, ["2"] = 3, ["3"] = 4, ["4"] = 5, ["5"] = 6,
      ["#"] = 7, A = 7, X = 7, ["."] = 8,
    },
    settle = function (symbols)
      if not symbols.board:find ("[RTGVBP?]") then
        symbols.placed = "."
      end
      if symbols.board == "." then
        symbols.jelly, symbols.locks = ".", "."
      end
    end,
  },
  thuai6 = {
    keys = { "map" },
    blank = { map = "0" },
    outside = { map = "6" },
    rank = { ["0"] = 0, ["7"] = 0.5 },
    side = 50,
  },
  ["rogue-tetris"] = {
    keys = { "board" },
    blank = { board = "." },
    outside = { board = "." },
    rank = { ["."] = 0, ["#"] = 0.5 },
    has_floor = true,
  },
}

---The cells of a level's data, row by row from the top, at the given size.
---@param board Board
---@param data table
---@param cols integer
---@param rows integer
---@return Symbols[]
function boards.cells (board, data, cols, rows)
  local main = data[board.keys[1]] or {}
  local shift = board.has_floor and #main - rows or 0
  local cells = {}

  for row = 1 + shift, rows + shift do
    for col = 1, cols do
      local cell = board.outside

      if main[row] and col <= #main[row] then
        cell = {}
        for _i, key in ipairs (board.keys) do
          local line = data[key] and data[key][row]
          cell[key] = line and line:sub (col, col) or board.blank[key]
        end
      end
      cells[#cells + 1] = cell
    end
  end
  return cells
end

---The size of the grid that holds a level's data, given that of the grid that it came from.
---@param board Board
---@param data table
---@param old_cols integer
---@param old_rows integer
---@return integer cols
---@return integer rows
function boards.measure (board, data, old_cols, old_rows)
  local key = board.keys[1]
  local main = data[key] or {}

  if board.has_floor then
    return 10, math.max (#main, old_rows, 1)
  elseif not board.side then
    return #(main[1] or ""), #main
  end

  local cols, rows = old_cols, old_rows
  for row, line in ipairs (main) do
    local last = line:match ("^.*()[^" .. board.outside[key] .. "]")
    if last then
      cols, rows = math.max (cols, last), math.max (rows, row)
    end
  end
  return cols, rows
end

---Makes the rows of a grid those of a level.
---@param board Board
---@param lines string[] the main layer, which is changed in place
function boards.fit (board, lines)
  if board.has_floor then
    while lines[1] and not lines[1]:find ("[^.]") do
      table.remove (lines, 1)
    end
  elseif board.side then
    local outside = board.outside[board.keys[1]]
    for row = 1, board.side do
      local line = lines[row] or ""
      lines[row] = line .. outside:rep (board.side - #line)
    end
  end
end

return boards
