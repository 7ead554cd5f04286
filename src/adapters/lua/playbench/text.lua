-- Makes a tree of a text file, and writes it back with only the changed values replaced.
--
-- A header line is a member under its label: `SIZE 4/3`, `moves=5`, `name: Pond`. Several numbers
-- are a list. A line `[board]` starts an object for the lines after it, and `jelly:` names the
-- block after it. Other blocks of grid lines are `lines`, `lines2`..., and a short line of numbers
-- before a block is `numbers`, `numbers2`... The text itself is kept under text.KEY.

local host = require "host"
local scan = require "playbench.text-lines"
local tree = require "playbench.tree"

local text = { KEY = "$text" }

---@param word string
---@return number?
local function to_number (word)
  local is_plain = word:find ("^%-?%d+%.?%d*$") and not word:find ("^%-?0%d")

  return is_plain and tonumber (word) or nil
end

---@param written string
---@return any value
---@return string? separator between the items of a list
---@return string? before what stands around the items: `[`, `Vector2(`
---@return string? after
local function parse_value (written)
  local before, inner, after = written:match ("^([%w_]*[%[(] *)(%-?%d.-)( *[%])])$")
  if inner == nil then
    before, inner, after = "", written:match ("^(.-)([,;/|]?)$")
  end

  local separator = inner:match ("^%-?[%d.]+([%s,;/x|]+)%-?%d")
  if separator and not inner:find ("[^%d%s,;/x|.-]") then
    local items = host.list ({})
    for word in inner:gmatch ("[^%s,;/x|]+") do
      items[#items + 1] = to_number (word) or word
    end
    return items, separator, before, after
  elseif written == "true" or written == "false" then
    return written == "true"
  end
  return to_number (written) or written:match ('^"(.*)"$') or written
end

---Builds the tree, and gives each line its place in it.
---@param lines TextLine[]
---@return table
local function build (lines)
  local root, keys = {}, {}
  local node, node_keys, prefix = root, keys, ""
  local title, block

  ---@param label string
  ---@param value any
  ---@return string place
  local function add (label, value)
    local key, n = label, 1
    while node[key] ~= nil do
      n = n + 1
      key = label .. n
    end
    node[key], node_keys[#node_keys + 1] = value, key
    host.object (node, node_keys)
    return tree.join (prefix, key)
  end

  for i, line in ipairs (lines) do
    if line.kind == "row" then
      if block == nil then
        block = { rows = host.list ({}) }
        block.place, title = add (title or "lines", block.rows), nil
      end
      block.rows[#block.rows + 1], line.place = line.text, block.place
    elseif line.kind ~= "comment" then
      block = nil
    end

    local stem, number = (line.label or ""):match ("^(%a+)[ _.-]*(%d+)$")
    if (line.kind == "section" or line.kind == "title") and number and keys[1] == nil then
      -- "[Level 3]" heads the level, and must not give each level other places.
      line.from, line.to = line.text:find ("%d+")
      line.place = add (stem, parse_value (number))
    elseif line.kind == "section" then
      local section = host.object ({})
      node, node_keys, prefix = root, keys, ""
      prefix = add (line.label, section)
      node, node_keys = section, {}
    elseif line.kind == "title" then
      title = line.label
      if lines[i + 1] == nil or (lines[i + 1].kind ~= "row" and lines[i + 1].kind ~= "numbers") then
        line.from, line.to = #line.text + 1, #line.text
        line.place, title = add (line.label, ""), nil
      end
    elseif line.from and line.kind ~= "row" then
      line.place = add (line.label or "numbers", (parse_value (line.text:sub (line.from, line.to))))
    end
  end
  return host.object (root, keys)
end

---@param content string
---@return table source
function text.parse (content)
  local source = build (scan (content))

  source[text.KEY] = content
  return source
end

---@param value any
---@param old string how the former value was written
---@return string
local function write_value (value, old)
  if type (value) == "table" then
    local _items, separator, before, after = parse_value (old)
    return (before or "") .. table.concat (value, separator or " ") .. (after or "")
  end
  return (old:find ('^".*"$') and '"%s"' or "%s"):format ((tostring (value):gsub ("%c", " ")))
end

---Adds the members that the text had no line for: headers before its first block, and blocks last.
---@param out string[]
---@param at integer
---@param source table
---@param old table
---@param joint string what stands between a label and its value
---@param spellings table<string, string> a written value for each label without its number
local function add_new_members (out, at, source, old, joint, spellings)
  for key, value in pairs (source) do
    if old[key] == nil and key ~= text.KEY then
      local spelling = spellings[key:match ("^(.-)%d*$")]

      if type (value) == "table" and type (value[1]) == "string" and not spelling then
        if not key:find ("^lines%d*$") then
          out[#out + 1] = key .. ":"
        elseif key ~= "lines" then
          out[#out + 1] = ""
        end
        table.move (value, 1, #value, #out + 1, out)
      elseif not host.is_object (value) then
        local label = key:find ("^numbers%d*$") and "" or key .. joint
        table.insert (out, at, label .. write_value (value, spelling or ""))
        at = at + 1
      end
    end
  end
end

---@param source table
---@return string
function text.write (source)
  local content = source[text.KEY] or ""
  local lines = scan (content)
  local old = build (lines)
  local out, n_written, joint, headers_end, spellings = {}, {}, " ", 0, {}

  for _i, line in ipairs (lines) do
    local value = line.place and tree.get (source, line.place)

    if line.kind == "row" then
      local n = (n_written[line.place] or 0) + 1
      local is_last = n == #tree.get (old, line.place)
      table.move (value or {}, n, is_last and #(value or {}) or n, #out + 1, out)
      n_written[line.place] = n
    elseif line.place == nil or host.equal (value, tree.get (old, line.place)) then
      out[#out + 1] = line.text
    elseif value ~= nil then
      out[#out + 1] = line.text:sub (1, line.from - 1):gsub ("^[%u ]*%u$", "%0 ")
        .. write_value (value, line.text:sub (line.from, line.to)) .. line.text:sub (line.to + 1)
    end
    if line.kind == "header" and next (n_written) == nil then
      joint, headers_end = line.text:sub (1, line.from - 1):match ("[%s=:]*$"), #out
      spellings[line.label:match ("^(.-)%d*$")] = line.text:sub (line.from, line.to)
    end
  end
  add_new_members (out, headers_end + 1, source, old, joint, spellings)
  return table.concat (out, "\n") .. (content:find ("[^\n]$") and "" or "\n")
end

---What tells the first line of a level: its label without a number, or else its kind.
---@param line TextLine
---@return string
local function signature (line)
  return line.label and line.kind ~= "row" and line.label:gsub ("[ _.-]*%d+$", "") or line.kind
end

---Cuts a text of several levels before each line that is like its first, and follows a grid.
---The comments just above that line go with it.
---@param content string
---@return string[] chunks which together are the text
function text.split (content)
  local lines = scan (content)
  local chunks, first = {}, nil
  local start, offset, cut, has_rows = 1, 1, nil, false

  for i, line in ipairs (lines) do
    if line.kind == "comment" then
      cut = cut or offset
    elseif line.kind == "blank" then
      cut = nil
    else
      if signature (line) == first and (has_rows or line.kind == "section")
        and not (line.kind == "row" and lines[i - 1].kind == "row") then
        chunks[#chunks + 1] = content:sub (start, (cut or offset) - 1)
        start, has_rows = cut or offset, false
      end
      first = first or signature (line)
      cut, has_rows = nil, has_rows or line.kind == "row"
    end
    offset = offset + #line.text + 1
  end
  chunks[#chunks + 1] = content:sub (start)
  return chunks
end

---@param chunk string
---@return string body
---@return string gap the line end, blank lines and rules after the level
local function split_gap (chunk)
  local length, offset = 0, 0

  for _i, line in ipairs (scan (chunk)) do
    length = line.kind == "blank" and length or offset + #line.text
    offset = offset + #line.text + 1
  end
  return chunk:sub (1, length), chunk:sub (length + 1)
end

---Joins levels' texts with what stood between them, or else with blank lines.
---@param chunks string[]
---@param old string? the text that they came from
---@return string
function text.join (chunks, old)
  local gaps, joined = {}, {}

  for i, chunk in ipairs (text.split (old or table.concat (chunks))) do
    gaps[i] = select (2, split_gap (chunk))
  end

  local last_gap = table.remove (gaps)
  for i, chunk in ipairs (chunks) do
    local body, gap = split_gap (chunk), i == #chunks and last_gap or gaps[i] or gaps[#gaps]
    joined[i] = body .. (gap or "\n\n")
  end
  return table.concat (joined)
end

return text
