-- Chooses among the readings of arrow files, one question at a time.

local fields = require "guess.arrow-fields"
local host = require "host"
local orders = require "guess.arrow-orders"
local trial = require "guess.arrow-trial"

local questions = {}

---@class ArrowQuestion
---@field id string
---@field title string
---@field labels table<string, string> by answer
---@field may_mirror boolean? convention decides between mirror images
---@field is_quiet boolean? it is put only if the usual answer is in doubt

---@return ArrowQuestion[]
local function list_questions ()
  return {
    { id = "list", title = _("What does an arrow list?"), is_quiet = true, labels = {
      points = _("Its cells"), offsets = _("Its cells, counted from its position"),
      numbers = _("The numbers of its cells"), pairs = _("Two numbers for each cell"),
      steps = _("Its steps"), lengths = _("Its stretches, the first with the starting cell") } },
    { id = "size", title = _("What gives the board’s columns and rows?"), is_quiet = true,
      may_mirror = true, labels = { none = _("Nothing; the board reaches as far as its cells") } },
    { id = "origin", title = _("Where does counting start?"), is_quiet = true, labels = {
      ["0"] = _("At 0"), ["1"] = _("At 1"), centre = _("At the board’s centre"),
      least = _("Anywhere; the board begins at the first cell in use") } },
    { id = "lines", title = _("How does the grid list its cells?"), may_mirror = true, labels = {
      rows = _("Row by row"), columns = _("Column by column") } },
    { id = "x", title = _("What does the first axis count?"), may_mirror = true, is_quiet = true,
      labels = { column = _("Columns"), row = _("Rows") } },
    { id = "axes", title = _("What is a point?"), may_mirror = true, labels = {
      xy = _("Column, then row"), rowcol = _("Row, then column") } },
    { id = "length", title = _("What does an arrow’s length count?"), is_quiet = true, labels = {
      whole = _("All its cells"), body = _("Its cells without the head"),
      none = _("The number is no length") } },
    { id = "cell", title = _("Which end of an arrow is at its position?"), labels = {
      head = _("The head"), tail = _("The tail") } },
    { id = "head", title = _("Which end of an arrow’s points is nearer the head?"), labels = {
      first = _("First point"), last = _("Last point") } },
    { id = "y", title = _("Which way do rows count?"), may_mirror = true, labels = {
      down = _("Down from the top"), up = _("Up from the bottom") } },
  }
end

---@class ArrowInquiry
---@field survey Survey
---@field levels table[] those to try
---@field orders ArrowOrder[]
---@field conventions ArrowConventions
---@field pool ArrowReading[] the readings that the answers so far allow
---@field verdict ArrowVerdict
---@field example table the level for pictures

---A common order of directions goes before an odd one that fits no better.
---@param survivors ArrowReading[]
---@return ArrowReading[]
local function prefer_common (survivors)
  ---@param reading ArrowReading
  ---@return string
  local function ends (reading)
    return tostring (reading.choices.cell) .. tostring (reading.choices.head)
  end
  local least_flawed = {}
  for _, reading in ipairs (survivors) do
    if reading.order and reading.order.is_common then
      least_flawed[ends (reading)] = least_flawed[ends (reading)] or reading.total.flawed
    end
  end
  return fields.filter (survivors, function (reading)
    return not reading.order or reading.order.is_common
      or reading.total.flawed < (least_flawed[ends (reading)] or math.huge)
  end)
end

---Whether another answer than the best leaves a level that the best cannot give.
---@param survivors ArrowReading[]
---@param id string
---@param hash "exact"|"form"
---@return boolean
local function has_rival (survivors, id, hash)
  local best, can_give = survivors[1].choices[id], {}
  for _, reading in ipairs (survivors) do
    can_give[reading.total[hash]] = can_give[reading.total[hash]] or reading.choices[id] == best
  end
  return fields.any (survivors, function (reading)
    return reading.choices[id] and not can_give[reading.total[hash]]
  end) ~= nil
end

---The reading that is most like the best, among those with some answer.
---@param inquiry ArrowInquiry
---@param id string
---@param value string
---@return ArrowReading
local function nearest_with (inquiry, id, value)
  local survivors = inquiry.verdict.survivors
  local nearest = fields.any (survivors, function (reading) return reading.choices[id] == value end)
  local most = -1
  for _, reading in ipairs (nearest and {} or inquiry.pool) do
    local shared = 0
    for key, choice in next, reading.choices do
      shared = shared + (survivors[1].choices[key] == choice and 1 or 0)
    end
    if reading.choices[id] == value and shared > most then
      nearest, most = reading, shared
    end
  end
  return (nearest.order or not survivors[1].order) and nearest
    or trial.with_order (nearest, survivors[1].order)
end

---@param inquiry ArrowInquiry
---@param reading ArrowReading
---@return table?
local function picture (inquiry, reading)
  local level = trial.read (reading, inquiry.example)
  return level and (host.complete ("path", level.data))
end

---@param inquiry ArrowInquiry
---@param is_open boolean
---@param is_conventional boolean
---@return string
local function evidence (inquiry, is_open, is_conventional)
  local count = inquiry.verdict.n_tried
  if is_open then
    return _("The files fit more than one answer.")
  elseif is_conventional then
    return _("Another answer only mirrors the picture. This is the usual one.")
  end
  return ngettext ("Tried on %d level", "Tried on %d levels", count):format (count)
end

---@param inquiry ArrowInquiry
---@param question ArrowQuestion
local function put (inquiry, question)
  local id, survivors = question.id, prefer_common (inquiry.verdict.survivors)
  local guess, values, seen = survivors[1].choices[id], {}, {}
  for _, reading in ipairs (inquiry.pool) do
    local value = reading.choices[id]
    values[#values + 1] = value and not seen[value] and value or nil
    seen[value or guess or id] = true
  end
  if not guess or #values < 2 then
    return
  end
  local differs = has_rival (survivors, id, "exact")
  local has_convention = question.may_mirror and (id ~= "axes" or inquiry.conventions.axes ~= nil)
  local is_open = differs and (not has_convention or has_rival (survivors, id, "form"))
  local total = survivors[1].total
  local is_moot = id == "head" and not differs and fields.any (survivors, function (reading)
    return reading.choices.head ~= guess
  end)
  local is_plain = question.is_quiet and survivors[1].rarity == 0 and not differs
    and total.flawed * 2 <= inquiry.verdict.n_tried

  local answer = guess
  if not is_plain and not is_moot then
    local choices = {}
    for i, value in ipairs (values) do
      local label = question.labels[value] or value:gsub ("([^,]+)(,?)", function (place, comma)
        return inquiry.survey:name_place (place) .. comma:gsub (",", " × ")
      end)
      choices[i] = { value = value, label = label,
                     picture = picture (inquiry, nearest_with (inquiry, id, value)) }
    end
    answer = inquiry.survey:ask {
      id = id, section = "layout", title = question.title, choices = choices, guess = guess,
      subtitle = evidence (inquiry, is_open, differs), is_open = is_open,
    }
  elseif is_plain then
    -- The other answers stay in the pool, in case a later one of the designer's needs them.
    return
  end

  ---@param reading ArrowReading
  ---@return boolean
  local function agrees (reading)
    return reading.choices[id] == answer
  end
  inquiry.pool = fields.filter (inquiry.pool, agrees)
  inquiry.verdict.survivors = fields.filter (inquiry.verdict.survivors, agrees)
  if #inquiry.verdict.survivors == 0 then
    inquiry.verdict = trial.judge (inquiry.pool, inquiry.levels, inquiry.orders)
  end
end

---The values whose meaning nothing in the levels that were tried depends on.
---@param survivors ArrowReading[]
---@param best ArrowReading
---@return any[]
local function find_unconfirmed (survivors, best)
  local values = table.move (best.order.values, 1, 4, 1, {})
  values[5] = best.order.directions.none
  return fields.filter (values, function (value)
    return fields.any (survivors, function (reading)
      local meaning = reading.order.meanings[value]
      return reading.total.exact == best.total.exact and meaning
        and meaning ~= best.order.meanings[value]
    end)
  end)
end

---@param inquiry ArrowInquiry
---@return ArrowReading
local function put_directions (inquiry)
  local survivors = prefer_common (inquiry.verdict.survivors)
  local best, choices, by_name, is_offered = survivors[1], {}, {}, {}
  for _, reading in ipairs (survivors) do
    is_offered[reading.order] = true
  end
  for _, order in ipairs (inquiry.orders) do
    if is_offered[order] or order.values == best.order.values then
      by_name[order.name] = trial.with_order (best, order)
      choices[#choices + 1] = { value = order.name, label = orders.label (order),
                                picture = is_offered[order]
                                  and picture (inquiry, by_name[order.name]) or nil }
    end
  end
  local is_open = has_rival (survivors, "directions", "exact")
  local unconfirmed = find_unconfirmed (inquiry.verdict.survivors, best)
  local answer = inquiry.survey:ask {
    id = "directions", section = "layout", title = _("What do the numbers for directions mean?"),
    choices = choices, guess = best.order.name, is_open = is_open,
    subtitle = not is_open and unconfirmed[1]
      and _("The files show only some of them. This is the usual order.")
      or evidence (inquiry, is_open, false),
  }
  local chosen = by_name[answer]
  if not inquiry.survey.answers.directions then
    chosen.spec.unconfirmed = unconfirmed[1] and unconfirmed
  end
  return chosen
end

---@param inquiry ArrowInquiry
---@return ArrowReading
function questions.settle (inquiry)
  for _, question in ipairs (list_questions ()) do
    put (inquiry, question)
  end
  return #inquiry.orders > 0 and put_directions (inquiry) or inquiry.verdict.survivors[1]
end

return questions
