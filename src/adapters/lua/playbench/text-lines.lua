-- Tells the lines of a text file apart: headers, sections, comments and the rows of grids.

---@class TextLine
---@field text string without its line end
---@field kind "blank"|"comment"|"section"|"title"|"header"|"numbers"|"row"
---@field label string?
---@field from integer? where its value starts
---@field to integer? where its value ends
---@field place string? where its value, or its block, is in the tree

---@param line string
---@return integer n_tokens
---@return integer n_characters
local function measure (line)
  return select (2, line:gsub ("[^%s,;]+", "")), #line
end

---@param line string
---@param label string
---@param from integer
---@return TextLine
local function header (line, label, from)
  local last = line:find ("%s+//", from) or line:find ("%s+# ", from) or line:find (";?%s*$", from)

  return { text = line, kind = "header", label = label, from = from, to = last - 1 }
end

---What a line looks like by itself. `WORD 1 2` may yet turn out to be a row of a grid.
---@param line string
---@return TextLine
local function classify (line)
  if not line:find ("%S") then
    return { text = line, kind = "blank" }
  elseif not line:find ("[%a/]") then
    return { text = line, kind = "row" }
  elseif line:find ("^%s*//") or line:find ("^%s*[#;]+ *%a%l%l") or line:find ("^%s*[#;] +%a%a%a")
    or line:find ("^%s*[#;] +%a+ +%a%l%l%l") or line:find ("^%s*%-%- +%a%a") then
    return { text = line, kind = "comment" }
  end

  local label = line:match ("^%s*%[(%a[%w_ .-]*)%]%s*$")
  if label then
    return { text = line, kind = "section", label = label }
  elseif line:find ("^%[[%a_]+ [%a_]+=.*%]%s*$") then
    return { text = line, kind = "comment" } -- Godot's `[ext_resource path="…"]`
  end

  local from
  label, from = line:match ("^%s*(%a[%w_ .-]-)%s*[=:]%s*()")
  if label and from > #line then
    return { text = line, kind = "title", label = label }
  elseif label and not line:find ("^%s*%w+:%w+[%s,]+%w+:%w") then
    return header (line, label, from)
  end

  label, from = line:match ("^%s*(%a%a[%a_ ]-)%s+()%-?%d")
  if label == nil or label:find (" %a ") then
    label, from = line:match ("^%s*(%u%u%u+)%s+()%a%l%l")
  end
  return label and header (line, label, from) or { text = line, kind = "row" }
end

---@param line TextLine?
---@param other TextLine?
---@return boolean
local function is_row_like (line, other)
  return line ~= nil and other ~= nil and other.kind == "row"
    and measure (line.text) >= 3 and measure (line.text) == measure (other.text)
end

---@param other TextLine?
---@param line TextLine
---@return boolean # whether the other is a row of the line's length
local function is_as_long (other, line)
  return other ~= nil and other.kind == "row" and #other.text == #line.text
end

---A line of a few numbers is no row if the lines after it are alike, and unlike it.
---@param lines TextLine[]
---@param i integer
---@return boolean
local function is_number_line (lines, i)
  local tokens, length = measure (lines[i].text)
  if not lines[i].text:find ("^%s*%-?%d[%d%s,;/x.-]*$") or lines[i].text:find ("%.%D")
    or tokens > 6 or (tokens == 1 and length > 7) then
    return false
  end

  local last = i
  while lines[last + 1] and lines[last + 1].kind == "row" do
    last = last + 1
  end
  if last == i then
    return true
  end

  local row_tokens, row_length = measure (lines[last].text)
  return tokens ~= row_tokens or (tokens == 1 and length ~= row_length)
end

---Settles the lines that only their neighbours explain.
---@param lines TextLine[]
local function settle (lines)
  for i, line in ipairs (lines) do
    if line.text:find ("^[-=*][-=*][-=*]+$") and not is_as_long (lines[i - 1], line)
      and not is_as_long (lines[i + 1], line) then
      line.kind = "blank" -- a rule between levels
    end
  end
  for _pass, range in ipairs { { 1, #lines, 1 }, { #lines, 1, -1 } } do
    for i = range[1], range[2], range[3] do
      local line = lines[i]
      if line.kind == "header" and not line.text:find ("[=:]") and not line.label:find ("^%a%a%a%a")
        and is_row_like (line, lines[i - range[3]]) then
        line.kind = "row"
      end
    end
  end
  for i, line in ipairs (lines) do
    local above = i > 1 and lines[i - 1].kind == "row" and lines[i - 1].text
    local below = lines[i + 1] and lines[i + 1].kind == "row" and lines[i + 1].text
    -- In a text of several levels, the line of a level's size may follow the grid before it.
    local starts_level = lines[1].kind == "numbers" and above and below
      and measure (line.text) == measure (lines[1].text) and measure (line.text) ~= measure (above)

    if line.kind == "row" and (starts_level or not above) and is_number_line (lines, i) then
      line.kind, line.from, line.to = "numbers", line.text:find ("%S"), line.text:find ("%S%s*$")
    elseif line.kind == "row" and i > 1 and lines[i - 1].kind == "header"
      and (line.text:find ("^%u%u%u+ %u%u%u+ *$") or line.text:find ("^%u%u%u+ +$"))
      and not (is_as_long (lines[i + 1], line) and lines[i + 1].text:find ("^%u+ *$")) then
      -- A label without a value, such as that of an empty list.
      line.kind, line.label = "header", line.text:match ("^.*%u")
      line.from, line.to = #line.text + 1, #line.text
    elseif line.kind == "row" and line.text:find ("^%a%a%a+%s*$") and below
      and not is_as_long (lines[i + 1], line) and not is_as_long (lines[i - 1], line) then
      line.kind, line.label = "title", line.text:match ("%a+")
    end
  end
end

---@param content string
---@return TextLine[]
return function (content)
  local lines, uncommented = {}, {}

  for written in (content:find ("[^\n]$") and content .. "\n" or content):gmatch ("(.-)\n") do
    local line = classify (written)
    lines[#lines + 1], uncommented[#uncommented + 1] = line, line.kind ~= "comment" and line or nil
  end
  settle (uncommented)
  return lines
end
