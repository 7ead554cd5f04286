-- What the guess knows of match-3 files.

local colors = require "guess.colors"
local goals = require "guess.goals"
local limits = require "guess.limits"
local rules = require "guess.rules"
local values = require "guess.values"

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
  title = _("Match-3"),
  scores = {
    values.score ("move swap candy gem jewel jelly star objective color", 0.4),
  },
  steps = {
    limits.step,
    limits.ask_stars,
    colors.step,
    values.step (FIELDS),
    goals,
    ask_rules,
  },
}
