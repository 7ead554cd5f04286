-- What the codes of a cell mean together, and the codes that come nearest to a meaning.

local meanings = {}

---A meaning is also a cache: `meaning[code]` is what it becomes with that code.
---@class Meaning
---@field symbols Symbols the cell in every layer
---@field said Symbols
---@field notPlayed string[]
---@field [Code] Meaning

---A place for one code in a cell.
---@class Slot
---@field layer Layer
---@field plane table slots of one plane are pieces of the same value in the file
---@field codes Code[] the layer's, of which the first that fits is chosen
---@field void Code
---@field may_be_void boolean

---@param board Board
---@param said Symbols
---@param not_played string[]
---@return Meaning
local function make (board, said, not_played)
  local main, symbols = board.keys[1], {}

  for _i, key in ipairs (board.keys) do
    symbols[key] = said[key] or board.blank[key]
  end
  if board.settle then
    board.settle (symbols)
  end

  local function add (meaning, code)
    local sum, phrases = {}, { table.unpack (not_played) }

    for _i, key in ipairs (board.keys) do
      local old, new = said[key], code.says[key]
      local is_weaker = old and new
        and (key == main and (board.rank[new] or 1) < (board.rank[old] or 1)
          or key ~= main and new < old)
      sum[key] = not is_weaker and new or old
    end
    phrases[#phrases + 1] = code.notPlayed
    meaning[code] = make (board, sum, phrases)
    return meaning[code]
  end

  return setmetatable ({ symbols = symbols, said = said, notPlayed = not_played },
    { __index = add })
end

---The meaning of a cell without codes.
---@param board Board
---@return Meaning
function meanings.new (board)
  return make (board, {}, {})
end

---How far a cell is from the wanted one: 0 if it is the same.
---@param board Board
---@param got Symbols
---@param wanted Symbols
---@return integer
function meanings.distance (board, got, wanted)
  local sum = 0

  for i, key in ipairs (board.keys) do
    local a, b = got[key], wanted[key]

    if a ~= b then
      local steps = not board.side and tonumber (a) and tonumber (b)
        and math.abs (tonumber (a) - tonumber (b))
      local is_block = board.has_floor and b ~= board.blank[key] and a ~= board.blank[key]
      local cost = steps or is_block and (a == "#" and 3 or 4) or a == board.blank[key] and 6 or 8
      sum = sum + cost * (i == 1 and 10 or 1)
    end
  end
  return sum
end

---@param start Meaning
---@param chosen Code[]
---@return Meaning
local function add_up (start, chosen)
  for _i, code in ipairs (chosen) do
    start = start[code]
  end
  return start
end

---The same codes with one replaced. The slots of a plane are void together or not at all.
---@param slots Slot[]
---@param chosen Code[]
---@param at integer
---@param code Code
---@return Code[]
local function replace (slots, chosen, at, code)
  local result = { table.unpack (chosen) }

  for i, slot in ipairs (slots) do
    if slot.plane == slots[at].plane and chosen[i].is_void ~= code.is_void then
      result[i] = code.is_void and slot.void or slot.layer.plain or slot.void
    end
  end
  result[at] = code
  return result
end

---Whether a code says something that the cell had and is to lose.
---@param board Board
---@param code Code
---@param had Symbols
---@param wanted Symbols
---@return boolean
local function is_outdated (board, code, had, wanted)
  for key, symbol in next, code.says do
    if had[key] ~= wanted[key] and symbol ~= wanted[key] and symbol ~= board.blank[key] then
      return true
    end
  end
  return false
end

---The codes for a cell: as near to the wanted meaning as can be, and then as near to its old codes.
---A code that is not played is kept, but never chosen.
---@param board Board
---@param start Meaning
---@param slots Slot[]
---@param old Code[]
---@param wanted Symbols
---@return Code[]
function meanings.choose (board, start, slots, old, wanted)
  local had = add_up (start, old).symbols

  local function cost (chosen)
    local sum = 1000 * meanings.distance (board, add_up (start, chosen).symbols, wanted)

    for i, code in ipairs (chosen) do
      if is_outdated (board, code, had, wanted) then
        sum = sum + 100
      end
      if code ~= old[i] then
        sum = sum + (code.is_void and 1 or old[i].is_void and 4 or 2)
          + (code.notPlayed and 500 or 0)
      end
    end
    return sum
  end

  local best, least = old, cost (old)
  local function try (from, at, code)
    local chosen = replace (slots, from, at, code)
    local sum = (not code.notPlayed or code == old[at]) and cost (chosen)

    if sum and sum < least then
      best, least = chosen, sum
    end
  end

  while least > 0 do
    local from = best

    for at, slot in ipairs (slots) do
      if slot.may_be_void then
        try (from, at, slot.void)
      end
      for _i, code in ipairs (slot.codes) do
        try (from, at, code)
      end
    end
    if best == from then
      break
    end
  end
  return best
end

return meanings
