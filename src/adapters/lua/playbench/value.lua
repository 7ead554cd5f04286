-- The parts for single fields: pb.value maps a place in the file to a field of a level, and
-- pb.not_played names a place that Playbench does not play.

local container = require "playbench.container"
local host = require "host"
local packed = require "playbench.packed"
local tree = require "playbench.tree"

local value = {}

---@class ValueSwitch
---@field at string its place
---@field on any their value for on
---@field off any their value for off
---@field default any their value where the place is missing; else that is on
---@field means number? our value while it is off, if that is not 0

---@class ValueSpec
---@field [1] string our field: "moves", "goal.lines", "stars.1", "id", "name"
---@field at string|string[] its place; several places make a list
---@field scale number? ours is theirs times this
---@field names table? their word or number -> ours
---@field letters table? their word or number -> our letter; their list is our string of letters
---@field repeats boolean? a letter may come more than once, and their order matters
---@field count string? theirs is a count or a list's length, and ours is that many of these letters
---@field separator string? their list is one string, with this between the items
---@field packed boolean? their list is Unity's, with eight hex digits for each number
---@field flags integer? their list has a flag for each number of `letters`, from this one on
---@field none any their value for "not set", such as -1
---@field default any their value where the place is missing or null
---@field when table<string, any>? it applies only while each of these places has this value,
--- or one of this list
---@field switch ValueSwitch? what turns it off, whatever number its place has
---@field unless string? a field of ours that, when set, takes this one's place

local MEMBERS = {
  at = "string|table", scale = "number?", names = "table?", letters = "table?", count = "string?",
  separator = "string?", none = "any?", default = "any?", when = "table?", unless = "string?",
  repeats = "boolean?", packed = "boolean?", flags = "number?", switch = "table?",
}
local SWITCH_MEMBERS = {
  at = "string", on = "any", off = "any", default = "any?", means = "number?",
}

---Drops the noise of scaling, and makes 5.0 an integer.
---@param number number
---@return number
local function tidy (number)
  local rounded = math.tointeger (number) or tonumber (("%.12g"):format (number)) or number

  return math.tointeger (rounded) or rounded
end

---@param a any
---@param b any
---@return boolean
local function is_same (a, b)
  return a == b or (tonumber (a) ~= nil and tonumber (a) == tonumber (b))
end

---@param theirs any
---@param wanted any a value, or a list of them
---@return boolean
local function is_wanted (theirs, wanted)
  for _i, one in ipairs (type (wanted) == "table" and wanted or { wanted }) do
    if is_same (theirs, one) or (theirs == nil and one == false) then
      return true
    end
  end
  return false
end

---@param switch ValueSwitch?
---@param source table
---@return boolean
function value.is_off (switch, source)
  if switch == nil then
    return false
  end

  local theirs = tree.get (source, switch.at)
  if theirs == nil then
    theirs = switch.default
  end
  return is_same (theirs, switch.off)
end

---A new value in the way that the old one was written: as text, or with a decimal point.
---@param new any
---@param old any
---@return any
local function spell_like (new, old)
  if is_same (new, old) then
    return old
  elseif type (new) == "number" and type (old) == "string" then
    return tostring (new)
  elseif type (new) == "number" and math.type (old) == "float" then
    return new + 0.0
  end
  return new
end

---@param spec ValueSpec
---@param theirs any one value, or one item of a list
---@param level Level
---@return any
local function decode (spec, theirs, level)
  local names = spec.names or spec.letters

  if names then
    local ours = names[theirs]
    if ours == nil then
      ours = names[tonumber (theirs) or tostring (theirs)]
    end
    if ours == nil then
      local place = tree.show (spec.at[1] or spec.at --[[@as string]])
      tree.not_played (level, ("%s: %s"):format (place, type (theirs) == "table" and "…" or theirs))
    end
    return ours
  end

  local number = tonumber (theirs)
  if number then
    return tidy (number * (spec.scale or 1))
  elseif spec.scale or spec.count then
    error (_("“%s” is not a number."):format (spec.at), 0)
  end
  return host.copy (theirs)
end

---@param spec ValueSpec
---@param ours any
---@param old any what stands there now
---@return any theirs nil if they have no word for it
local function encode (spec, ours, old)
  local names = spec.names or spec.letters

  if names then
    if old ~= nil and names[old] == ours then
      return old
    end
    for theirs, meaning in pairs (names) do
      if meaning == ours then
        return spell_like (theirs, old)
      end
    end
    return nil
  end
  return spell_like (spec.scale and tidy (ours / spec.scale) or ours, old)
end

---The items of a list that is written as one text.
---@param spelling { separator: string?, packed: boolean? }
---@param text string
---@return any[]
function value.split (spelling, text)
  local items = host.list ({})

  if spelling.packed then
    return host.list (packed.read (text))
  end
  for item in text:gmatch (spelling.separator == "" and "."
    or "[^" .. spelling.separator:gsub ("%p", "%%%0") .. "]+") do
    items[#items + 1] = item:match ("^%s*(.*%S)")
  end
  return items
end

---The numbers of the flags that are on.
---@param flags any[]
---@param first integer the number of the first
---@return integer[]
function value.list_flags (flags, first)
  local numbers = host.list ({})

  for i, flag in ipairs (flags) do
    numbers[#numbers + 1] = tree.is_set (flag) and first + i - 1 or nil
  end
  return numbers
end

---The file's value, with a list in any spelling made a table.
---@param spec ValueSpec
---@param source table
---@return any
local function fetch (spec, source)
  local at = spec.at

  if type (at) == "table" then
    local items = {}
    for _i, place in ipairs (at) do
      items[#items + 1] = tree.get (source, place)
    end
    return items[1] ~= nil and items or nil
  end

  local theirs = tree.get (source, at)
  if (spec.separator or spec.packed) and theirs ~= nil then
    return value.split (spec, tostring (theirs))
  elseif spec.flags and type (theirs) == "table" then
    return value.list_flags (theirs, spec.flags)
  end
  return theirs
end

---@param spec ValueSpec
---@param source table
---@param theirs any
local function store (spec, source, theirs)
  local at = spec.at

  if type (at) == "table" then
    for i, place in ipairs (at) do
      local old = tree.get (source, place)
      if theirs[i] ~= nil or old ~= nil then
        tree.set (source, place, spell_like (theirs[i] or spec.none or 0, old))
      end
    end
  elseif spec.flags then
    local flags = host.list ({})
    for i = 1, math.max (#(tree.get (source, at) or {}),
      math.max (0, table.unpack (theirs)) - spec.flags + 1) do
      flags[i] = is_wanted (spec.flags + i - 1, theirs)
    end
    tree.set (source, at, flags)
  else
    tree.set (source, at, spec.packed and packed.write (theirs)
      or spec.separator and table.concat (theirs, spec.separator) or theirs)
  end
end

---@param spec ValueSpec
---@param items any[]
---@param level Level
---@return any
local function decode_list (spec, items, level)
  local none = spec.none or (type (spec.at) == "table" and not spec.letters and 0 or nil)
  local ours = {}

  for _i, item in ipairs (items) do
    if item ~= host.null and not is_same (item, none) then
      ours[#ours + 1] = decode (spec, item, level)
    end
  end
  if not spec.letters then
    return host.list (ours)
  end

  local letters = ""
  for _i, letter in ipairs (ours) do
    letters = not spec.repeats and letters:find (letter, 1, true) and letters or letters .. letter
  end
  return letters ~= "" and letters or nil
end

---The items that are still there keep their order, and those that we have no letter for stay.
---@param spec ValueSpec
---@param letters string
---@param old any[]
---@return any[]
local function encode_letters (spec, letters, old)
  local items, kept = host.list ({}), {}

  for _i, item in ipairs (spec.repeats and {} or old) do
    local letter = decode (spec, item, { data = {} })
    if letter == nil or letters:find (letter, 1, true) then
      items[#items + 1], kept[letter or ""] = item, true
    end
  end
  for letter in letters:gmatch (".") do
    if not kept[letter] then
      items[#items + 1] = encode (spec, letter, old[1])
    end
  end
  return items
end

---@param spec ValueSpec
---@param ours any[]
---@param old any[]
---@return any[]
local function encode_list (spec, ours, old)
  local items = host.list ({})

  for i, item in ipairs (ours) do
    items[#items + 1] = encode (spec, item, old[i] or old[1])
  end
  for i = #items + 1, spec.none and #old or 0 do
    items[i] = spell_like (spec.none, old[i])
  end
  return items
end

---@param spec ValueSpec
---@param source table
---@param level Level
local function read (spec, source, level)
  for place, wanted in next, spec.when or {} do
    if not is_wanted (tree.get (source, place), wanted) then
      return
    end
  end
  if value.is_off (spec.switch, source) then
    tree.set (level.data, spec[1], spec.switch.means or 0)
    return
  end

  local ours
  local theirs = fetch (spec, source)
  if theirs == nil then
    theirs = spec.default
  end
  if theirs == nil or is_same (theirs, spec.none) then
    return
  elseif spec.count then
    local count = host.is_list (theirs) and #theirs or math.floor (decode (spec, theirs, level))
    if count > #spec.count then
      tree.not_played (level, ("%s: %d"):format (tree.show (spec.at --[[@as string]]), count))
    end
    ours = count > 0 and spec.count:sub (1, count) or nil
  elseif type (theirs) == "table" and not host.is_object (theirs) then
    ours = decode_list (spec, theirs, level)
  else
    ours = decode (spec, theirs, level)
  end
  tree.set (level.data, spec[1], ours)
end

---@param spec ValueSpec
---@param source table
---@param level Level
---@param before Level?
local function write (spec, source, level, before)
  local ours = tree.get (level.data, spec[1])

  if spec.unless and tree.is_set (tree.get (level.data, spec.unless)) then
    return
  elseif spec.when then
    if not tree.is_set (ours) then
      return
    end
    for place, wanted in pairs (spec.when) do
      local kind = tree.get (source, place)
      if not is_wanted (kind, wanted) then
        local first = type (wanted) == "table" and wanted[1] or wanted
        tree.set (source, place, spell_like (first, kind))
      end
    end
  elseif before and not spec.unless and host.equal (ours, tree.get (before.data, spec[1])) then
    return
  end

  local switch = spec.switch
  if switch and (ours or 0) == (switch.means or 0) then
    tree.set (source, switch.at, switch.off)
    return
  elseif switch and (not before or value.is_off (switch, source)) then
    tree.set (source, switch.at, switch.on)
  end

  local theirs
  local old = fetch (spec, source)
  local old_items = type (old) == "table" and old or {}
  if spec.letters then
    theirs = encode_letters (spec, ours or "", old_items)
  elseif spec.count and type (old) == "table" then
    theirs = table.move (old, 1, #(ours or ""), 1, host.list ({}))
  elseif type (ours) == "table" or (ours == nil and type (old) == "table") then
    theirs = encode_list (spec, ours or {}, old_items)
  elseif spec.none ~= nil and not tree.is_set (ours) then
    theirs = spell_like (spec.none, old)
  elseif spec.count then
    theirs = spell_like (#(ours or ""), old)
  elseif ours ~= nil or tonumber (old) then
    theirs = encode (spec, ours == nil and 0 or ours, old)
  end
  if theirs ~= nil then
    store (spec, source, theirs)
  end
end

---The part for a level's id or name, which is text to us whatever it is in the file.
---@param key string
---@param at string
---@return Part
local function label_part (key, at)
  return {
    keys = { key },
    line = host.line (),
    read = function (source, level)
      local theirs = tree.get (source, at)
      if type (theirs) == "number" or (type (theirs) == "string" and theirs ~= "") then
        level[key] = tostring (theirs)
      end
    end,
    write = function (source, level, before, number)
      local ours, old = level[key], tree.get (source, at)
      if type (old) == "number" then
        tree.set (source, at, tonumber (ours) or old)
      elseif before and old ~= nil or not before and ours ~= nil then
        tree.set (source, at, ours or "")
      elseif not before and type (old) == "string" and old:find ("%d") and old ~= level.id then
        tree.set (source, at, container.renumber (old, number or 1))
      end
    end,
  }
end

---@param spec ValueSpec
---@return Part
function value.part (spec)
  tree.check_members ("pb.value", spec, MEMBERS)
  if spec.switch then
    tree.check_members ("pb.value", spec.switch, SWITCH_MEMBERS)
  end
  if type (spec[1]) ~= "string" then
    error (_("pb.value needs the name of a level’s field first."), 0)
  elseif spec[1] == "id" or spec[1] == "name" then
    return label_part (spec[1], spec.at --[[@as string]])
  end

  return {
    keys = { tree.split (spec[1])[1], spec.unless and tree.split (spec.unless)[1] },
    line = host.line (),
    read = function (source, level) read (spec, source, level) end,
    write = function (source, level, before) write (spec, source, level, before) end,
  }
end

---A part that lists a phrase as not played in the levels that set a place.
---@param spec { [1]: string?, at: string, none: any } `none`: the only values that are played
---@return Part
function value.not_played (spec)
  tree.check_members ("pb.not_played", spec, { at = "string", none = "any?" })

  return {
    keys = {},
    line = host.line (),
    read = function (source, level)
      local theirs = tree.get (source, spec.at)
      if spec.none == nil and tree.is_set (theirs)
        or (spec.none ~= nil and theirs ~= nil and not is_wanted (theirs, spec.none)) then
        tree.not_played (level, spec[1] or tree.show (spec.at))
      end
    end,
    write = function () end,
  }
end

return value
