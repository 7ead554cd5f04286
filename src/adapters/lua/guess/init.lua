-- Drafts an adapter from example files and the answers so far.

local Survey = require "guess.survey"
local find_levels = require "guess.container"
local host = require "host"
local rest = require "guess.rest"
local write_source = require "guess.source"

-- The game is taken as settled if its score is this high, and this far above the next.
local SURE_SCORE = 0.6
local SURE_LEAD = 0.2

---What the guess knows of a game: the module "guess.games.ID".
---@class GameGuess
---@field cells GameCells? for a game whose board is a grid of codes
---@field scores (fun(survey: Survey): number)[] each from 0 to 1: how much the files look like it
---@field steps fun(survey: Survey)[]

---@class Draft
---@field game string
---@field text string the adapter's Lua
---@field guesses string[]
---@field questions Question[]
---@field others string[] the names of the files that hold no levels of the format

---@param survey Survey
---@param game string
---@return number # each score makes up its share of the doubt that the others leave
local function score (survey, game)
  local doubt = 1

  for _i, judge in ipairs (require ("guess.games." .. game).scores) do
    doubt = doubt * (1 - judge (survey:branch (game)))
  end
  return 1 - doubt
end

---@param survey Survey
---@return Question
local function ask_game (survey)
  local choices, best, best_score, next_score = host.games (), nil, 0, 0

  for _i, choice in ipairs (choices) do
    local own = score (survey, choice.value)

    next_score = math.max (next_score, math.min (own, best_score))
    if own > best_score then
      best, best_score = choice.value, own
    end
  end
  if best_score == 0 then
    error (_("The files hold nothing that looks like a level."), 0)
  end
  survey.game = survey:ask {
    id = "game", section = "layout", title = _("Which game are these levels for?"),
    choices = choices, guess = best,
    is_open = best_score < SURE_SCORE or best_score - next_score < SURE_LEAD,
  }
  table.insert (survey.questions, 1, table.remove (survey.questions))
  return survey.questions[1]
end

---@param survey Survey
local function run_steps (survey)
  rest.first_step (survey)
  for _i, step in ipairs (require ("guess.games." .. survey.game).steps) do
    step (survey)
  end
  rest.last_step (survey)
end

---@param files File[]
---@param game string? nil to guess it
---@param answers table<string, string>?
---@param about { id: string, title: string }
---@return Draft
return function (files, game, answers, about)
  local survey = Survey.new (answers)
  local others = find_levels (survey, files)
  local question = game == nil and ask_game (survey)

  survey.game = game or survey.game
  if question and question.state ~= "guessed" then
    -- The designer must be able to take back a game that the files do not fit.
    local fits, message = pcall (run_steps, survey)
    if not fits then
      question.state, question.subtitle = "open", tostring (message)
    end
  else
    run_steps (survey)
  end

  return {
    game = survey.game,
    text = write_source (survey, about),
    guesses = survey.guesses,
    questions = survey.questions,
    others = others,
  }
end
