-- What the guess knows of match-3 files.

local colors = require "guess.colors"
local goals = require "guess.goals"
local grid = require "guess.grid"
local limits = require "guess.limits"
local rules = require "guess.rules"
local values = require "guess.values"

---@param letter string
---@param label string
---@param names string
---@return CellMeaning
local function tile (letter, label, names)
  return {
    value = letter, label = label, says = { board = letter }, words = names, is_color = true,
  }
end

---@type CellMeaning[]
local MEANINGS = {
  { value = "dealt", label = _("Random tile"), says = { board = "?" },
    words = [[? rand random rnd any normal regular default basic standard plain candy gem tile
      jewel cookie piece]] },
  { value = "hole", label = _("Hole"), says = { board = "." },
    words = "hole void disabled inactive unused no+cell no+tile",
    hints = "x . - none null empty blank gap off blocked" },
  { value = "empty", label = _("Empty start"), says = { board = "_" }, hints = "_" },
  tile ("R", _("Red leaf"), "red"),
  tile ("T", _("Teal wave"), "green teal cyan"),
  tile ("G", _("Gold sun"), "yellow gold"),
  tile ("V", _("Violet bell"), "purple violet"),
  tile ("B", _("Blue drop"), "blue"),
  tile ("P", _("Pink blossom"), "pink orange magenta white brown"),
  { value = "stone", label = _("Stone"), says = { board = "X" },
    words = "unbreakable indestructible undestroyable", hints = "stone rock wall metal #" },
  { value = "vine", label = _("Vine"), says = { board = "#" }, words = "chocolate",
    hints = "vine slime virus" },
  { value = "acorn", label = _("Acorn"), says = { board = "A" },
    words = "acorn ingredient collectable collectible", hints = "cherry watermelon nut" },
  { value = "lock", label = _("Lock"), says = { locks = "L" }, words = "lock locked cage caged",
    hints = "ice frozen chain chained licorice rope" },
  { value = "row", label = _("Row clearer"), says = { placed = "-" },
    words = [[horizontal+striped horizontal+stripe h+striped horizontal+rocket h+rocket row+bomb
      row+clear row+clearer horizontal+line]], hints = "horizontal hro rocket striped" },
  { value = "column", label = _("Column clearer"), says = { placed = "|" },
    words = [[vertical+striped vertical+stripe v+striped vertical+rocket v+rocket column+bomb
      column+clear column+clearer vertical+line]], hints = "vertical vro" },
  { value = "bomb", label = _("Bomb"), says = { placed = "*" }, words = "wrapped tnt",
    hints = "bomb" },
  { value = "color-clearer", label = _("Colour clearer"), says = { placed = "@" },
    words = "color+bomb colour+bomb rainbow" },
  { value = "spawner", label = _("Spawner"), says = { spawners = "S" },
    hints = "spawner spawn generator" },
}

for n = 1, 5 do
  table.insert (MEANINGS, 9 + n, {
    value = "crate" .. n, says = { board = tostring (n) }, is_graded = true,
    label = ngettext ("Crate of %d point", "Crate of %d points", n):format (n),
    words = n == 1 and "crate box bo" or nil,
    hints = n == 1 and "wood marshmallow vase breakable brick frosting icing concrete" or nil,
  })
  table.insert (MEANINGS, {
    value = "jelly" .. n, says = { jelly = tostring (n) }, is_graded = true,
    label = ngettext ("%d layer of jelly", "%d layers of jelly", n):format (n),
    words = n == 1 and "jelly" or nil, hints = n == 1 and "honey syrup grass carpet glass" or nil,
  })
end

---@type GameCells
local CELLS = {
  meanings = MEANINGS,
  plain = "dealt", absent = "hole", listed = "dealt", has_layers = true,
  usual_side = 8, max_side = 16,
  fillers = [[block cell type kind item special element color colour cube is has m position list
    grid map data point space overlay obstacle blocker]],
  keys = [[move goal objective color colour candy gem jelly star match swap booster jewel cookie
    limit target]],
  -- The letters of a much-copied exercise: a stone, a vase and TNT.
  by_symbol = function (code) return ({ s = "stone", v = "crate2", t = "bomb" })[code] end,
  picture = function (says)
    local data = { board = { "???", "?" .. (says.board or "?") .. "?", "???" } }
    for key, symbol in next, says do
      data[key] = data[key] or { "...", "." .. symbol .. ".", "..." }
    end
    data.placed = data.board[2]:find ("^.[RTGVBP?]") and data.placed or nil
    return data
  end,
  fit = function (cols, rows)
    return math.max (cols, rows) <= 16 and math.min (cols, rows) >= 3 and 1 or 0.1
  end,
}

---@type Field[]
local FIELDS = {
  { "specials", names = "special, special candy, special tile, power up", is_quiet = true },
  { "moveBonus", names = "move bonus, score per move, point per move", is_quiet = true },
  { "gravity", is_quiet = true },
}

---@param survey Survey
local function ask_rules (survey)
  local levels = survey:read ()
  local has_blockers = rules.has_cell (levels, "board", "[1-5#X]")
    or rules.has_cell (levels, "locks", "L")
  local has_specials = rules.has_cell (levels, "placed", "[^.]")

  colors.settle (survey, levels)
  survey:set_rule ("refill", "random")
  survey:say (_("New tiles come at random."))
  rules.ask (survey, {
    "gravity", title = _("What do falling tiles do at a blocker?"), guess = "stop",
    subtitle = not has_blockers and _("No example has a blocker") or nil, is_open = has_blockers,
  })
  rules.ask (survey, {
    "specials", title = _("Do long runs make specials?"), guess = "yes",
    subtitle = has_specials and _("Some levels start with specials") or nil,
    is_open = not has_specials,
  })
  rules.ask (survey, { "onStuck", title = _("What happens when no swap is left?"),
    guess = "shuffle", usual = "shuffle" })
end

---@type GameGuess
return {
  cells = CELLS,
  scores = {
    grid.score,
    values.score ("move swap candy gem jewel jelly star objective color", 0.4),
  },
  steps = {
    grid.step,
    limits.step,
    limits.ask_stars,
    colors.step,
    values.step (FIELDS),
    goals,
    ask_rules,
  },
}
