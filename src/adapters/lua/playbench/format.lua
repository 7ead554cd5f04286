-- pb.format: makes an adapter of a description and its parts, and keeps the round trip, in which
-- only the parts whose fields were edited write into a level's source.

local container = require "playbench.container"
local host = require "host"
local text = require "playbench.text"
local tree = require "playbench.tree"

---@class Part
---@field keys string[] the keys of a level's data (or "id", "name") that it reads and writes
---@field read fun(source: table, level: Level) sets level.data.KEY, and never changes source
---@field write fun(source: table, level: Level, before: Level?, number: integer?) changes
--- source in place
---@field line integer? host.line () when it was made

---@class FormatSpec
---@field [integer] Part
---@field id string
---@field title string?
---@field game string
---@field extension string?
---@field syntax "text"? for files that are neither JSON nor Unity's
---@field levels string? the place of the levels; left out for one level a file
---@field keyed boolean? a new file has an object keyed by level there, and not a list
---@field shared table<string, string>? a level's key -> the place in the file that stands in for it
---@field total string? the place in the file that says how many levels it has
---@field number string|string[]? where a level's number is, of which a new level gets the next
---@field signs string[]? places that every level has, by which the files are recognised
---@field rules table? data that is the same in every level
---@field template table|string? the source of a new level
---@field file_template table? what a new file has beside its levels
---@field counts table<string, string|fun(source: table, level: Level): any>? place -> its list
---@field derived string[]? places that follow from the level, and that an edit outdates
---@field open string[]? what is not settled, and so not played

local UNITY_NAME = "MonoBehaviour.m_Name"

local MEMBERS = {
  id = "string", title = "string?", game = "string", extension = "string?", syntax = "string?",
  levels = "string?", keyed = "boolean?", number = "string|table?", signs = "table?",
  template = "table|string?", file_template = "table?", counts = "table?", derived = "table?",
  shared = "table?", total = "string?", rules = "table?", open = "table?",
}

---@class Format: FormatSpec
---@field line integer?
---@field numbers string[] the places of a level's number

---@param format Format
---@param file File
---@return Entry[]?
local function find_entries (format, file)
  if format.syntax == "text" then
    local entries = {}
    for i, chunk in ipairs (format.levels and text.split (file.text) or { file.text }) do
      entries[i] = { source = text.parse (chunk), group = 1 }
    end
    return entries
  elseif format.levels then
    return container.entries (file.json, format.levels)
  end
  return file.json and { { source = file.json } }
end

---@param format Format
---@param source table
---@param label string|integer? what errors call the level
---@return Level
local function read_level (format, source, label)
  local level = { data = format.rules and host.copy (format.rules) or {}, source = source }

  host.locate (format.line, label)
  if type (source) ~= "table" then
    error (_("This is not a level."), 0)
  end
  for i = 1, #format do
    host.locate (format[i].line or format.line)
    format[i].read (source, level)
  end
  for i = 1, format.open and #format.open or 0 do
    tree.not_played (level, format.open[i])
  end
  return level
end

---@param format Format
---@param source any
---@return string? place the first sign that a level lacks
local function find_missing_sign (format, source)
  for _i, sign in ipairs (format.signs or {}) do
    if tree.raw (source, sign) == nil then
      return sign
    end
  end
end

---@param format Format
---@param file File
---@return boolean
local function recognise (format, file)
  local is_text = format.syntax == "text"
  local ending = "." .. (format.extension or "txt"):lower ()

  -- Any text has lines, so its signs say less than those of JSON.
  if is_text and (file.json ~= nil or file.name:lower ():sub (-#ending) ~= ending) then
    return false
  end

  local first = (find_entries (format, file) or {})[1]
  return first ~= nil and find_missing_sign (format, first.source) == nil
    and (not is_text or (pcall (read_level, format, first.source)))
end

---@param format Format
---@param file File
---@return Level[]
local function read (format, file)
  host.locate (format.line)
  if file.json == nil and format.syntax ~= "text" then
    error (_("The file is neither JSON nor a Unity asset."), 0)
  end

  local entries = find_entries (format, file)
  if entries == nil then
    error (_("The file has no levels at “%s”."):format (format.levels), 0)
  end
  host.check_count (#entries)

  -- A file with none of the signs would open as a level of nothing but defaults.
  local is_like = entries[1] == nil or format.signs == nil or format.signs[1] == nil
  for _i, sign in ipairs (not is_like and format.signs or {}) do
    is_like = is_like or tree.raw (entries[1].source, sign) ~= nil
  end
  if not is_like then
    error (_("The file is not of this format: it has no “%s”."):format (format.signs[1]), 0)
  end

  local levels = {}
  for i, entry in ipairs (entries) do
    local level = read_level (format, container.inherit (entry.source, file.json, format.shared),
      format.levels and (entry.key or i))
    local number = format.numbers[1] and tree.get (entry.source, format.numbers[1])

    level.source = entry.source
    level.id = level.id or entry.key or (number and tostring (number))
    levels[i] = level
  end
  return levels
end

---@param part Part
---@param level Level
---@param before Level?
---@return boolean is_changed
---@return boolean is_data_changed
local function compare (part, level, before)
  local is_changed = false

  if before == nil then
    return true, true
  end
  for _i, key in ipairs (part.keys) do
    if key == "id" or key == "name" then
      is_changed = is_changed or level[key] ~= before[key]
    elseif not host.equal (level.data[key], before.data[key]) then
      return true, true
    end
  end
  return is_changed, false
end

---Brings what follows from a level up to date after an edit, or says that it cannot.
---@param format Format
---@param source table
---@param level Level
---@param is_new boolean
local function update_derived (format, source, level, is_new)
  for place, counted in pairs (format.counts or {}) do
    local old = tree.get (source, place)

    if old ~= nil or is_new then
      local count = type (counted) == "function" and counted (source, level)
        or #(tree.get (source, counted --[[@as string]]) or {})
      tree.set (source, place, type (old) == "string" and tostring (count) or count)
    end
  end
  for _i, place in ipairs (format.derived or {}) do
    if is_new or tree.is_set (tree.get (source, place)) then
      tree.note_outdated (place)
    end
  end
end

---@param format Format
---@return table
local function new_source (format)
  local template = format.template

  if format.syntax == "text" then
    return text.parse (template --[[@as string]] or "")
  end
  return template and host.copy (template --[[@as table]]) or host.object ({})
end

---@param format Format
---@param source table
---@param level Level
---@param number integer
local function set_number (format, source, level, number)
  for _i, place in ipairs (format.numbers) do
    local model, own = tree.get (source, place), tonumber ((level.id or ""):match ("%d+"))
    local is_like_id = own and container.renumber (model, own) == level.id

    tree.set (source, place, is_like_id and level.id or container.renumber (model, number))
  end
end

---@param format Format
---@param level Level
---@param number integer
---@param root any the file that it goes into, if that has several levels
---@param new_number integer? for a level that gets a file that it did not have
---@return table source
local function write_level (format, level, number, root, new_number)
  local source = container.inherit (level.source or new_source (format), root, format.shared)
  local is_edited = false
  local before

  if level.source then
    before = read_level (format, host.copy (source), number)
    before.data = host.complete (format.game, before.data) or before.data
  end
  if new_number then
    set_number (format, source, level, new_number)
  end
  for _i, part in ipairs (format) do
    local is_changed, is_data_changed = compare (part, level, before)
    if is_changed and part.write then
      host.locate (part.line or format.line, number)
      part.write (source, level, before, new_number or number)
    end
    is_edited = is_edited or is_data_changed
  end
  host.locate (format.line, number)
  if is_edited then
    update_derived (format, source, level, before == nil)
  end
  return source
end

---@param format Format
---@param level Level
---@param number integer
---@param target Target?
---@return table|string
local function write (format, level, number, target)
  local new_number = target and target.new_number or not level.source and number or nil
  local source = write_level (format, level, number, nil, new_number)

  -- Unity expects an asset to have the name of its file.
  if target and new_number and tree.get (source, UNITY_NAME) then
    tree.set (source, UNITY_NAME, target.name:match ("^(.*)%."))
  end
  return format.syntax == "text" and text.write (source) or source
end

---Gives new levels and copies the next numbers. The others keep theirs.
---@param get fun(entry: Entry): any
---@param entries Entry[]
---@param old Entry[]
---@param is_new table<integer, boolean>
---@param model any
---@return any[]
local function number_entries (get, entries, old, is_new, model)
  local values, old_values = {}, {}

  for i, entry in ipairs (entries) do
    values[i] = not is_new[i] and get (entry) or false
  end
  for _i, entry in ipairs (old) do
    old_values[#old_values + 1] = get (entry)
  end
  values = container.number (values, old_values, model)
  if container.is_ascending (old_values) and not container.is_ascending (values) then
    host.note (_("The levels keep their numbers, which are no longer in the pack’s order."))
  end
  return values
end

---@param format Format
---@param entries Entry[]
---@param old Entry[]
---@param is_new table<integer, boolean>
local function number_levels (format, entries, old, is_new)
  for _i, place in ipairs (format.numbers) do
    local numbers = number_entries (function (entry) return tree.get (entry.source, place) end,
      entries, old, is_new, tree.get (new_source (format), place))
    for i, entry in ipairs (entries) do
      if is_new[i] or tree.get (entry.source, place) ~= nil then
        tree.set (entry.source, place, numbers[i])
      end
    end
  end
  if old[1] and old[1].key or (old[1] == nil and format.keyed) then
    local keys = number_entries (function (entry) return entry.key end, entries, old, is_new, "1")
    for i, entry in ipairs (entries) do
      entry.key = keys[i]
    end
  end
end

---@param format Format
---@param levels Level[]
---@param file File?
---@return table|string
local function write_pack (format, levels, file)
  local old = file and find_entries (format, file) or {}
  local matches = container.match (levels, old)
  local root = file and file.json or format.file_template or host.object ({})
  local entries, is_new, groups = {}, {}, {}

  for i, level in ipairs (levels) do
    local match = matches[i] or { group = groups[i - 1] or 1 }
    local key = match.key
      or (old[1] == nil and format.keyed and (level.id or ""):match ("^%d+$") or nil)

    entries[i] = { source = write_level (format, level, i, root), key = key }
    container.disinherit (entries[i], level.source, root, format.shared, old)
    is_new[i], groups[i] = level.source == nil, match.group
  end
  -- Worlds keep their sizes, and take the levels in the pack's order.
  table.sort (groups)
  for i, entry in ipairs (entries) do
    entry.group = groups[i]
  end
  host.locate (format.line)
  number_levels (format, entries, old, is_new)

  if format.syntax == "text" then
    local chunks = {}
    for i, entry in ipairs (entries) do
      chunks[i] = text.write (entry.source)
    end
    return text.join (chunks, file and file.text)
  end
  root = container.fill (host.copy (root), format.levels, entries)
  if format.total and #entries ~= #old then
    tree.set (root, format.total, container.renumber (tree.get (root, format.total), #entries))
  end
  return root
end

---@param spec FormatSpec
---@return table adapter
return function (spec)
  tree.check_members ("pb.format", spec, MEMBERS)
  if spec.syntax ~= nil and spec.syntax ~= "text" then
    error (_("The syntax of pb.format is “text”, or is left out."), 0)
  end
  for i, part in ipairs (spec) do
    if type (part) ~= "table" or type (part.read) ~= "function" or type (part.keys) ~= "table" then
      error (_("Part %d of pb.format needs “keys” and “read”."):format (i), 0)
    end
  end

  local format = spec --[[@as Format]]
  local adapter = {
    id = spec.id,
    title = spec.title or spec.id,
    game = spec.game,
    extension = spec.extension or (spec.syntax == "text" and "txt" or "json"),
    recognise = spec.signs and function (file) return recognise (format, file) end,
    read = function (file) return read (format, file) end,
  }

  format.line = host.line ()
  format.numbers = type (spec.number) == "table" and spec.number --[[@as string[] ]]
    or { spec.number }
  if spec.levels then
    adapter.keeps_files_apart = true
    adapter.write_pack = function (levels, file) return write_pack (format, levels, file) end
  else
    adapter.write = function (...) return write (format, ...) end
  end
  return adapter
end
