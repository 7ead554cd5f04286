-- Writes a draft as Lua for people to read. What comes from a user's files is only ever put into
-- quoted strings and one-line comments.

local host = require "host"
local set_of = require "playbench.word-set"

local WIDTH = 100
local INDENT = "  "
local ESCAPES = { ["\n"] = "\\n", ["\t"] = "\\t", ['"'] = '\\"', ["\\"] = "\\\\" }
local KEYWORDS = set_of [[and break do else elseif end false for function goto
  if in local nil not or repeat return then true until while]]

---The members of pb.format after its first line, each with its comment.
local MEMBERS = {
  { "syntax" },
  { "levels", "Where the levels are in a file. The rest of the file is kept." },
  { "keyed" },
  { "shared", "Settings beside the levels, which hold where a level has none of its own." },
  { "signs", "A file is of this format if its first level has these." },
  { "number", "A new level gets the next number." },
  { "rules", "The same in every level of this game." },
}
local LATER_MEMBERS = {
  { "total", "Where a file says how many levels it has." },
  { "counts", "Counted anew after an edit." },
  { "derived", "Kept, though an edit outdates them. The export says so." },
  { "template", "What a new level starts from." },
  { "file_template", "What a new file has beside its levels." },
}

---@param text string
---@return string[] # the text for a quoted string, a character at a time
local function escape (text)
  local characters = {}

  for character in text:gmatch (utf8.len (text) and utf8.charpattern or ".") do
    local is_plain = #character > 1 or character:find ("[ -~]")
    characters[#characters + 1] = ESCAPES[character]
      or is_plain and character or ("\\%03d"):format (character:byte ())
  end
  return characters
end

---@param text string
---@return string
local function quote (text)
  return '"' .. table.concat (escape (text)) .. '"'
end

---A string in pieces that end at its line ends, or where the page does.
---@param text string
---@param column integer
---@param indent string
---@return string
local function quote_long (text, column, indent)
  local pieces, piece, room = {}, "", WIDTH - column - 3

  for _i, character in ipairs (escape (text)) do
    if #piece + #character > room or piece:sub (-2) == "\\n" then
      pieces[#pieces + 1], piece, room = piece, "", math.max (WIDTH - #indent - 8, 20)
    end
    piece = piece .. character
  end
  pieces[#pieces + 1] = piece
  return '"' .. table.concat (pieces, '"\n' .. indent .. INDENT .. '.. "') .. '"'
end

---@param value any no table
---@return string
local function write_scalar (value)
  if type (value) == "string" then
    return quote (value)
  elseif value == host.null then
    return "pb.null"
  elseif value == math.huge or value == -math.huge then
    return value > 0 and "math.huge" or "-math.huge"
  elseif math.type (value) == "float" and tonumber (tostring (value)) ~= value then
    return ("%.17g"):format (value)
  end
  return tostring (value)
end

---A table's items, and then its other members, each with what is written before its value.
---@param node table
---@return { prefix: string, value: any }[]
local function list_members (node)
  local members = {}
  local is_sequence = node[0] == nil and node[-1] == nil

  for i, item in ipairs (is_sequence and node or {}) do
    members[i] = { prefix = "", value = item }
  end

  local n_items = #members
  for key, value in pairs (node) do
    if not (math.type (key) == "integer" and key >= 1 and key <= n_items) then
      local is_name = type (key) == "string" and key:find ("^[A-Za-z_][A-Za-z0-9_]*$")
        and not KEYWORDS[key]
      members[#members + 1] = { prefix = (is_name and key or "[" .. write_scalar (key) .. "]")
        .. " = ", value = value }
    end
  end
  return members
end

---@param value any
---@return string
local function write_inline (value)
  if type (value) ~= "table" then
    return write_scalar (value)
  end

  local items = {}
  for i, member in ipairs (list_members (value)) do
    items[i] = member.prefix .. write_inline (member.value)
  end
  if items[1] == nil then
    return host.is_object (value) and "pb.object {}" or "{}"
  end
  return "{ " .. table.concat (items, ", ") .. " }"
end

---A value on one line if it fits. Else plain members share lines, and each table has its own.
---@param value any
---@param column integer where it starts
---@param indent string of the line that it starts on
---@return string
local function write_value (value, column, indent)
  local inline = write_inline (value)

  if type (value) == "string" and (column + #inline >= WIDTH or value:find ("\n.")) then
    return quote_long (value, column, indent)
  elseif type (value) ~= "table" or column + #inline < WIDTH then
    return inline
  end

  local lines, inner, is_shared = { "{" }, indent .. INDENT, false
  for _i, member in ipairs (list_members (value)) do
    local item = member.prefix .. write_value (member.value, #inner + #member.prefix, inner) .. ","
    local can_share = not item:find ("\n") and (type (member.value) ~= "table" or #item < 32)

    if is_shared and can_share and #lines[#lines] + #item < WIDTH then
      lines[#lines] = lines[#lines] .. " " .. item
    else
      lines[#lines + 1] = inner .. item
    end
    is_shared = can_share
  end
  return table.concat (lines, "\n") .. "\n" .. indent .. "}"
end

---@param lines string[]
---@param indent string
---@param comment string
local function add_comment (lines, indent, comment)
  local line = indent .. "--"

  for word in (utf8.len (comment) and comment or comment:gsub ("[\128-\255]", "?"))
    :gmatch ("[^\0- \127]+") do
    if (utf8.len (word) or 0) > 20 and #word > 80 then
      word = word:sub (1, utf8.offset (word, 20) - 1) .. "…"
    end
    if #line + #word >= WIDTH then
      lines[#lines + 1], line = line, indent .. "--"
    end
    line = line .. " " .. word
  end
  lines[#lines + 1] = line
end

---@param lines string[]
---@param prefix string
---@param value any
---@param comment string?
local function add_member (lines, prefix, value, comment)
  if comment then
    add_comment (lines, INDENT, comment)
  end
  lines[#lines + 1] = INDENT .. prefix .. write_value (value, #INDENT + #prefix, INDENT) .. ","
end

---@param lines string[]
---@param format table
---@param members string[][]
local function add_members (lines, format, members)
  for _i, member in ipairs (members) do
    if format[member[1]] ~= nil then
      add_member (lines, member[1] .. " = ", format[member[1]], member[2])
    end
  end
end

---@param question Question
---@return string
local function describe (question)
  local values = {}

  for i, choice in ipairs (question.choices) do
    values[i] = i <= 12 and choice.value or i == 13 and "…" or nil
  end
  return ("OPEN: %s (%s) For now %s, of: %s"):format (question.title, question.id, question.answer,
    table.concat (values, ", "))
end

---@param lines string[]
---@param questions Question[]
local function add_open (lines, questions)
  local entries = {}

  for _i, question in ipairs (questions) do
    if question.state == "open" then
      add_comment (entries, INDENT:rep (2), describe (question))
      entries[#entries + 1] = INDENT:rep (2)
        .. write_value (_("Not settled: %s"):format (question.title), 4, INDENT:rep (2)) .. ","
    end
  end
  if entries[1] then
    lines[#lines + 1] = ""
    add_comment (lines, INDENT, "Each of these marks every level as not played. Correct the parts"
      .. " above if they are wrong, and then delete it.")
    lines[#lines + 1] = INDENT .. "open = {"
    table.move (entries, 1, #entries, #lines + 1, lines)
    lines[#lines + 1] = INDENT .. "},"
  end
end

---@param survey Survey
---@param about { id: string, title: string }
---@return string
return function (survey, about)
  local lines, format = {}, survey.format

  add_comment (lines, "", ("Playbench opens and exports the levels of “%s” with this adapter.")
    :format (about.title))
  add_comment (lines, "", "It was drafted from examples. See “Adapters” in the manual.")
  lines[#lines + 1] = "local pb = playbench\n\nreturn pb.format {"

  local first = host.object ({ id = about.id, title = about.title, game = survey.game,
    extension = format.extension }, { "id", "title", "game", "extension" })
  lines[#lines + 1] = write_value (first, WIDTH, ""):sub (3, -3)
  add_members (lines, format, MEMBERS)
  lines[#lines + 1] = ""
  for _i, part in ipairs (survey.parts) do
    add_member (lines, "pb." .. part.name .. " ", part.spec, part.comment)
  end

  local later = {}
  add_members (later, format, LATER_MEMBERS)
  lines[#lines + 1] = later[1] and "\n" .. table.concat (later, "\n")
  add_open (lines, survey.questions)
  lines[#lines + 1] = "}\n"
  return table.concat (lines, "\n")
end
