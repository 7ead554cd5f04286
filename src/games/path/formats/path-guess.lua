-- What the guess knows of arrow games' files.

local arrows = require "guess.arrows"
local rules = require "guess.rules"
local values = require "guess.values"

---@type Field[]
local FIELDS = {
  { "lives", names = "life, heart, hp, health, mistake, player life", is_limit = true },
  { "levelTime", names = "time, timer, duration, countdown", units = "s", usual = { 10, 3600 } },
  { "maxClicks", names = "click, tap, move" },
  { "chainWindowMs", is_quiet = true },
}

---Neither rule changes which of the examples can be won, or the arrows' step has asked already.
---@param survey Survey
local function ask_rules (survey)
  values.say_default (survey, "lives")
  rules.ask (survey, { "click", title = _("Where does a player click an arrow?"), guess = "head" })
end

---@type GameGuess
return {
  scores = {
    arrows.score,
    values.score ("arrow snake heart", 0.3),
  },
  steps = {
    arrows.step,
    values.step (FIELDS),
    ask_rules,
  },
}
