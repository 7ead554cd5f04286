-- What the guess knows of Farmix's files, which have numbers only.

local fields = require "guess.fields"
local values = require "guess.values"

---@type Field[]
local FIELDS = {
  { "lives", names = "life, heart, player life", is_limit = true },
  { "playerStepPerSecond", names = "player speed, farmer speed, player step per second" },
  { "winOccupyRatio", names = [[win ratio, win percent, target percent, fill percent, coverage,
    required percent, target ratio, target coverage, win share, fill target, percent to win,
    fill to win, area to win]],
    units = "share", usual = { 0.2, 1 } },
  { "levelTimerSeconds", names = "time, timer, duration", units = "s", usual = { 5, 1800 },
    is_limit = true },
  { "numWolves" },
  { "wolfSize", is_quiet = true },
  { "wolfSpeed" },
  { "initialBears" },
  { "extraBearsOnFirstTimeout", names = "extra bear", is_quiet = true },
  { "bearSpeed" },
  { "bearFastSpeed", is_quiet = true },
  { "bearFasterSpeed", is_quiet = true },
  { "locustMaxConcurrent", names = "locust, locust concurrent" },
  { "locustSpeed", is_quiet = true },
  { "locustSpawnInterval", names = "locust interval, locust spawn interval", is_quiet = true },
  { "locustRespawnCooldown", names = "locust cooldown, locust respawn cooldown", is_quiet = true },
  { "numSheep" },
  { "scorePerCell", names = "score per cell, point per cell, cell score", is_quiet = true },
  { "scorePerSheep", names = "score per sheep, point per sheep, sheep score", is_quiet = true },
  { "width", names = "width, col, column, field width, grid width, map width" },
  { "height", names = "height, row, field height, grid height, map height" },
}

---Files that do not say how many wolves there are may be another game's, or call them otherwise.
---@param survey Survey
local function require_wolves (survey)
  if not fields.get (survey, "numWolves") then
    values.say_default (survey, "numWolves")
    for _i, question in ipairs (survey.questions) do
      if question.id == "value:numWolves" and question.state == "guessed" then
        question.state = "open"
      end
    end
  end
end

---@type GameGuess
return {
  scores = { values.score ("wolf bear sheep locust farmer occupy", 0.6) },
  steps = { values.step (FIELDS), require_wolves },
}
