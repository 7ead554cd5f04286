-- Asks once about the rules that are the same in all of a game's levels, and not in its files.

local fields = require "guess.fields"

local rules = {}

---@class Rule
---@field [1] string the key of a level's data: a switch, or one of some words
---@field title string
---@field guess string
---@field subtitle string?
---@field is_open boolean? it decides how the examples play, and they do not tell
---@field usual string? what holds if the data says nothing, where the schema does not tell

---@param survey Survey
---@param rule Rule
function rules.ask (survey, rule)
  local key = rule[1]
  if fields.get (survey, key) or (survey.format.rules or {})[key] ~= nil then
    return
  end

  local param, choices = fields.find_param (survey.game, key), {}
  for i, choice in ipairs (param.choices or {}) do
    choices[i] = { value = choice.value, label = choice.label }
  end
  if param.type == "bool" then
    choices = { { value = "yes", label = _("Yes") }, { value = "no", label = _("No") } }
  end

  local answer = survey:ask {
    id = key, section = "rules", title = rule.title, subtitle = rule.subtitle, choices = choices,
    guess = rule.guess, is_open = rule.is_open,
  }
  if param.type == "bool" then
    survey:set_rule (key, answer == "yes")
  elseif answer ~= (rule.usual or param.default) then
    survey:set_rule (key, answer)
  end
end

---Whether a layer of any of some levels has a cell that matches.
---@param levels Level[]
---@param layer string
---@param pattern string
---@return boolean
function rules.has_cell (levels, layer, pattern)
  for _i, level in ipairs (levels) do
    if table.concat (level.data[layer] or {}):find (pattern) then
      return true
    end
  end
  return false
end

return rules
