-- What the guess knows of THUAI6 maps' files.

local values = require "guess.values"

---@type Field[]
local FIELDS = {
  { "rules.matchMs", names = "time, match time, match, duration, match length", units = "ms",
    usual = { 60000, 3600000 } },
  { "rules.generatorsForGates", names = [[generator for gate, required generator,
    generator required, generator to repair, generator needed]] },
  { "tricker", is_quiet = true },
}

---@type GameGuess
return {
  title = _("THUAI6"),
  scores = {
    values.score ("student tricker classroom generator", 0.4),
  },
  steps = {
    values.step (FIELDS),
    values.step_by_name ("rules"),
  },
}
