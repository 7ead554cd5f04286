-- Asks what each code of a layer means, and guesses it where words settle it.

local codes = require "playbench.codes"
local host = require "host"
local kinds = require "playbench.goal-kinds"
local set_of = require "playbench.word-set"
local tree = require "playbench.tree"
local words = require "guess.cell-words"

local NOTHING, NOT_PLAYED, SEVERAL = "nothing", "not-played", "several"

local UNSET = set_of "0 -1 none no false null empty nothing default normal . - _"
local NONE = set_of "none no false null nothing"
local PRESENT = set_of [[active enabled enable exist playable valid usable used available mask
  visible open]]
local MISSING = set_of "inactive disabled unused invalid removed missing"
local COLOR_KEYS = set_of "color colour"
local TILE_WORDS = set_of "color colour gem candy jewel cookie tile piece cube fruit"
local INITIALS = { r = "red", g = "green", b = "blue", y = "yellow", p = "purple" }

---@class CodeContext
---@field id string what its questions' ids have before the code
---@field name string the key that holds the codes
---@field where string? the same for a designer, if there are several layers
---@field is_overlay boolean whether another layer says what the cell is
---@field is_sparse boolean? whether only the cells with something on them are there
---@field topic string? the key, if it names the thing that all its codes are kinds of

---Asks about the codes of one grid part.
---@class CodeAsker
---@field survey Survey
---@field cells GameCells
---@field by_value table<string, CellMeaning>
---@field colors table<string, string> the meaning that each of the file's colours got
---@field ids table<string, boolean>
---@field pictures table<string, table>
local Asker = {}
Asker.__index = Asker

---@param survey Survey
---@param cells GameCells
---@return CodeAsker
function Asker.new (survey, cells)
  local self = {
    survey = survey, cells = cells, by_value = {}, colors = {}, ids = {}, pictures = {},
  }

  for _i, meaning in ipairs (cells.meanings) do
    self.by_value[meaning.value] = meaning
  end
  return setmetatable (self, Asker)
end

---A code in few words: an object's values, without the namespace of a class; an asset's GUID.
---@param value any
---@param fields string[]?
---@return string
function Asker.name_code (value, fields)
  if type (value) == "table" and value.fileID then
    return codes.show (value.guid or value.fileID)
  elseif not fields or type (value) ~= "table" then
    local text = codes.show (value)
    return text:match ("^%a[%w.]*%.(%a%w+)$") or text:match ("^%a[%w.]*%.(%a%w+), [%w-]+$") or text
  end

  local parts = {}
  for _i, field in ipairs (fields) do
    if value[field] ~= nil then
      parts[#parts + 1] = (type (value[field]) == "string" and "" or field .. " ")
        .. Asker.name_code (value[field])
    end
  end
  return table.concat (parts, " ")
end

---One of our colours for one of the file's: the nearest, unless another has that.
---@param word string
---@param nearest CellMeaning?
---@return string? value nil if all are taken
function Asker:take_color (word, nearest)
  local is_taken = {}

  for _word, value in next, self.colors do
    is_taken[value] = true
  end
  for _i, meaning in ipairs { nearest or {}, table.unpack (self.cells.meanings) } do
    if meaning.is_color and not is_taken[meaning.value] then
      self.colors[word] = self.colors[word] or meaning.value
    end
  end
  return self.colors[word]
end

---@param reading WordReading
---@param grade integer?
---@return string? value such as "R+lock"
---@return boolean is_sure
---@return string? color the word for the colour in it
function Asker:spell (reading, grade)
  local values, is_sure, is_graded, color = {}, reading.is_sure, false, nil

  for _i, match in ipairs (reading.matches) do
    local value = match.meaning.value
    local stem = match.meaning.is_graded and value:match ("^(%a+)1$")

    if match.meaning.is_color then
      color, value = match.word, self:take_color (match.word, match.meaning) or NOT_PLAYED
    elseif stem and grade then
      value, is_graded = self.by_value[stem .. grade] and stem .. grade or value, true
      is_sure = is_sure and self.by_value[stem .. grade] ~= nil
    end
    is_sure = is_sure and value ~= NOT_PLAYED
    values[#values + 1] = value
  end
  return values[1] and table.concat (values, "+"),
    is_sure and (is_graded or (grade or 1) <= 1 and not reading.is_numbered), color
end

---The meaning of a flag or a number that the name of its key explains.
---@param context CodeContext
---@param text string
---@param share number of the layer's cells
---@return string? value
---@return boolean? is_sure
function Asker:guess_by_key (context, text, share)
  local is_unset = UNSET[text:lower ()] or text == "" or text == " "
  local grade = text == "true" and 1 or math.tointeger (tonumber (text))
  local is_missing = words.find (context.name, MISSING)

  if not is_unset and not grade then
    return nil
  elseif words.find (context.name, PRESENT) or is_missing then
    local is_there = (is_missing ~= nil) == (is_unset == true)
    return is_there and self.cells.plain or self.cells.absent,
      (grade or 0) <= 1
      and (not words.find (context.name, set_of "mask") or is_there == (share > 0.5))
  elseif words.find (context.name, COLOR_KEYS) and grade then
    return grade >= 0 and self:take_color (text) or self.cells.plain, false
  end

  local is_telling = words.is_telling (self.cells, context.name)
  if is_unset and context.is_sparse then
    return nil
  elseif is_unset and (context.is_overlay or is_telling) then
    return context.is_overlay and NOTHING or self.cells.plain,
      share > 0.5 or NONE[text:lower ()] or is_telling and grade == 0
  elseif is_telling then
    local value, is_sure = self:spell (words.read (self.cells, context.name), grade)
    return value, is_sure and not words.find (context.name, set_of "type kind id")
  end
end

---A first idea of a code that has no known word, for the picture.
---@param context CodeContext
---@param text string
---@param share number
---@param n_common integer how many of the layer's codes are common
---@param tallies Tally[]
---@return string value
---@return boolean? is_sure
function Asker:guess_blindly (context, text, share, n_common, tallies)
  local cells, own, is_sure = self.cells, nil, nil

  if cells.by_symbol then
    own, is_sure = cells.by_symbol (text, tallies)
  end

  if own and not context.is_overlay then
    return own, is_sure and not context.is_sparse
  elseif n_common >= 4 and share >= 0.08 and text ~= "0" and text ~= "-1"
    and not context.is_sparse then
    return self:take_color (text) or NOT_PLAYED
  elseif context.is_overlay or context.is_sparse then
    return context.is_overlay and share > 0.5 and NOTHING or NOT_PLAYED
  elseif share > 0.4 then
    return cells.plain
  end
  return (UNSET[text] or tonumber (text) == 0 or text == " ") and cells.absent or NOT_PLAYED
end

---@param value string one meaning, or several with "+" between them
---@return table row what a code table says for it
---@return string label
function Asker:combine (value)
  local row, labels = {}, {}

  for name in value:gmatch ("[^+]+") do
    local meaning = self.by_value[name]
    for key, symbol in next, meaning and meaning.says or {} do
      row[key] = name == self.cells.plain and row[key] or symbol
    end
    labels[#labels + 1] = meaning and meaning.label or _("Not played")
  end
  return row, table.concat (labels, " + ")
end

---@param guess string
---@param has_nothing boolean
---@param has_several boolean
---@return table[]
function Asker:list_choices (guess, has_nothing, has_several)
  local choices = {}
  local function add (value)
    local says, label = self:combine (value)
    self.pictures[value] = self.pictures[value] or self.cells.picture (says)
    choices[#choices + 1] = { value = value, label = label, picture = self.pictures[value] }
  end

  if guess:find ("+", 1, true) then
    add (guess)
  end
  for _i, meaning in ipairs (self.cells.meanings) do
    add (meaning.value)
  end
  choices[#choices + 1] = has_nothing and { value = NOTHING, label = _("Nothing") } or nil
  choices[#choices + 1] = has_several and { value = SEVERAL, label = _("Several things at once") }
    or nil
  choices[#choices + 1] = { value = NOT_PLAYED, label = _("Not played") }
  return choices
end

---@param id string
---@param name string
---@return string value
function Asker:ask_several (id, name)
  local titles = {
    _("The first thing in “%s”"), _("The second thing in “%s”"), _("A third thing in “%s”"),
  }
  local values = {}

  for i, title in ipairs (titles) do
    values[i] = self.survey:ask {
      id = id .. ":" .. i, section = "cells", title = title:format (name),
      choices = self:list_choices (NOTHING, true, false), guess = NOTHING, is_open = i < 3,
    }
  end
  return table.concat (values, "+")
end

---@class CodeQuestion
---@field name string the code as the designer sees it
---@field title string
---@field subtitle string
---@field guess string
---@field is_sure boolean?
---@field color string? the file's word for its colour
---@field phrase string what the level's notPlayed says of it

---Asks one question.
---@param context CodeContext
---@param question CodeQuestion
---@return table row of a code table, without the code
function Asker:ask (context, question)
  local id = context.id .. question.name:gsub ("([,:]) ", "%1"):gsub ("^ $", "space")
    :gsub ("[%s=]+", "-")

  while self.ids[id] do
    id = id .. "+"
  end
  self.ids[id] = true

  local value = self.survey:ask {
    id = id, section = "cells", title = question.title, subtitle = question.subtitle,
    choices = self:list_choices (question.guess, context.is_overlay or question.guess == NOTHING,
      self.cells.has_layers == true),
    guess = question.guess, is_open = not question.is_sure,
  }
  value = value == SEVERAL and self:ask_several (id, question.name) or value

  local row = self:combine (value)
  row.notPlayed = value:find (NOT_PLAYED, 1, true) and question.phrase or nil
  self.survey.facts.symbols[question.name:lower ()] = not value:find ("+", 1, true) and row or nil
  for key, symbol in next, row do
    self.survey.facts.countings[kinds.find_counting { [key] = symbol } or ""] = true
  end
  for name in value:gmatch ("[^+]+") do
    if self.by_value[name] and self.by_value[name].is_color then
      local colors, word = self.survey.facts.colors, question.color or question.name
      colors[word] = colors[word] or (name == value or question.color) and name or nil
    end
  end
  return row
end

---@param n_cells integer
---@param levels table<integer, boolean>
---@return string
function Asker.describe_count (n_cells, levels)
  local n_levels = 0

  for _level in next, levels do
    n_levels = n_levels + 1
  end
  if n_levels == 1 then
    return ngettext ("%d cell in one level", "%d cells in one level", n_cells):format (n_cells)
  end
  return ngettext ("%d cell in %d levels", "%d cells in %d levels", n_cells)
    :format (n_cells, n_levels)
end

---The colour that a letter stands for, if the layer's letters are the initials of colours.
---@param layer FoundLayer
---@param text string
---@return string? color
---@return boolean is_alone false if the layer has the letter in both cases
local function read_initial (layer, text)
  local n_initials, n_same = 0, 0

  for _i, tally in ipairs (layer.tallies) do
    local code = codes.show (tally.value):lower ()
    n_initials = n_initials + (code:find ("^[rgby]$") and 1 or 0)
    n_same = n_same + (code == text:lower () and 1 or 0)
  end
  return n_initials >= 3 and INITIALS[text:lower ()] or nil, n_same <= 1
end

---Takes a numbered colour, such as "gem3" or a field's "color 3", out of a code's words.
---@param text string
---@return string? color as goals would name it
---@return string? rest
local function take_numbered_color (text)
  for first, word, gap, number, after in text:gmatch ("()(%a+)([ _-]?)(%d+)()") do
    if TILE_WORDS[table.remove (words.split (word))] then
      return gap == " " and number or word .. gap .. number,
        text:sub (1, first - 1) .. text:sub (after)
    end
  end
end

---What the words of a code and of its key suggest.
---@param context CodeContext
---@param layer FoundLayer
---@param tally Tally
---@param share number
---@return string? value
---@return boolean? is_sure
---@return string? color
function Asker:guess (context, layer, tally, share)
  local value = tally.value
  local text = Asker.name_code (value, layer.fields)

  if value == host.null and not context.is_overlay then
    return self.cells.absent, not self.cells.has_layers
  elseif layer.fields and type (value) == "table"
    and (#layer.fields == 1 or context.is_overlay and not tree.is_set (value[layer.fields[1]])) then
    text = value[layer.fields[1]] == nil and "" or Asker.name_code (value[layer.fields[1]])
  end

  local has_colors = words.read (self.cells, "red").is_sure
  local numbered, rest = take_numbered_color (text)
  if has_colors and numbered and rest then
    local other = self:spell (words.read (self.cells, rest)) or self.cells.plain
    local says = self:combine (other)
    if other == self.cells.plain or not says.board then
      local tile = self:take_color (numbered) or NOT_PLAYED
      return says.board and tile or tile .. "+" .. other, false, numbered
    end
  elseif layer.fields and #layer.fields > 1 then
    -- A strength of 0 or a flag that is off adds nothing to a kind.
    text = text:gsub (" (%S+) 0%f[%W]", function (key)
      return (words.is_grade (key) or words.is_telling (self.cells, key)) and "" or nil
    end):gsub (" %S+ false%f[%W]", "")
  end

  local guess, is_sure = self:guess_by_key (context, text, share)
  if guess then
    return guess, is_sure
  end

  local initial, is_alone = read_initial (layer, text)
  initial = has_colors and initial or nil
  local reading = words.read (self.cells,
    initial or context.topic and context.topic .. " " .. text or text)
  local color
  guess, is_sure, color = self:spell (reading, reading.grade)
  if color and (initial or not layer.fields and #words.split (text) == 1) then
    color = text
  end
  return guess, is_sure and (is_alone or not initial), color
end

---Asks about each code of a layer.
---@param context CodeContext
---@param layer FoundLayer
---@return table[] code_table
function Asker:ask_layer (context, layer)
  local n_cells, n_common, questions, rows = 0, 0, {}, {}

  for _i, tally in ipairs (layer.tallies) do
    n_cells = n_cells + tally.n_cells
  end
  for i, tally in ipairs (layer.tallies) do
    local name = Asker.name_code (tally.value, layer.fields)
    local guess, is_sure, color = self:guess (context, layer, tally, tally.n_cells / n_cells)

    n_common = n_common + (tally.n_cells >= 0.08 * n_cells and 1 or 0)
    questions[i] = {
      name = name, guess = guess, is_sure = is_sure, color = color,
      title = context.where and _("“%s” in %s"):format (name, context.where)
        or not name:find ("%S") and _("A blank code") or _("The code “%s”"):format (name),
      subtitle = Asker.describe_count (tally.n_cells, tally.levels),
      phrase = context.where and ("“%s” in %s"):format (name, context.where)
        or ("cells with the code “%s”"):format (name),
    }
  end

  for i, tally in ipairs (layer.tallies) do
    local question = questions[i]
    if not question.guess then
      question.guess, question.is_sure = self:guess_blindly (context, question.name,
        tally.n_cells / n_cells, n_common, layer.tallies)
    end
    rows[i] = self:ask (context, question)
    rows[i][1] = tally.value
  end
  return rows
end

return Asker
