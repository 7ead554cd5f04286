-- Tetris boards as fumen codes, version 115. Each page of each code in a file is a level.
--
-- A code is a row of numbers in base 64, the lowest digit first. A page has its field, as runs of
-- differences from what the page before it left, then its action, and then perhaps a comment.

local DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
local BLOCKS = ".ILOZTJS#"

-- A field is a string of BLOCKS: three rows above our twenty, and a garbage row below them.
local WIDTH, ABOVE, WELL, CELLS = 10, 30, 230, 240
local EMPTY_ROW, EMPTY = ("."):rep (WIDTH), ("."):rep (CELLS)
local UNCHANGED = 8 * CELLS + CELLS - 1

-- An action is a piece, its turn and its cell, and above those its flags.
local FLAGS = 8 * 4 * CELLS
local RISE, MIRROR, COLORS, COMMENT, NO_LOCK = 1, 2, 4, 8, 16

-- For each piece and turn, its other three cells from the action's cell.
local SHAPES = {
  { { -1, 1, 2 }, { -10, 10, 20 } },
  { { -1, 1, 9 }, { -10, 10, 11 }, { -9, -1, 1 }, { -11, -10, 10 } },
  { { 1, 10, 11 } },
  { { -1, 10, 11 }, { -9, 1, 10 } },
  { { -1, 1, 10 }, { -10, 1, 10 }, { -10, -1, 1 }, { -10, -1, 10 } },
  { { -1, 1, 11 }, { -10, -9, 10 }, { -11, -1, 1 }, { -10, 9, 10 } },
  { { 1, 9, 10 }, { -11, -1, 10 } },
}

---@class FumenPage
---@field field string before the piece locks
---@field action integer without the flag for a comment
---@field comment string the page's own or the last before it, escaped as by JavaScript
---@field code integer? which of the file's codes it is in

---@class FumenCode
---@field before string the text before it, up to and with its version
---@field digits string as they are written, which in a link may be with escapes such as %2B
---@field after string the rest of its word and line, or what parts it from a code in the same word

---@param alphabet string
---@return table<string, integer> values from 0
---@return table<integer, string> characters
local function number_characters (alphabet)
  local values, characters = {}, {}
  for i = 1, #alphabet do
    values[alphabet:sub (i, i)], characters[i - 1] = i - 1, alphabet:sub (i, i)
  end
  return values, characters
end

local DIGIT_VALUE, DIGIT = number_characters (DIGITS)
local BLOCK_VALUE, BLOCK = number_characters (BLOCKS)

---@param page FumenPage
---@return string field that the next page starts from
local function field_after (page)
  local field, action = page.field, page.action
  local flags, shapes = action // FLAGS, SHAPES[action % 8]
  if flags & NO_LOCK ~= 0 then
    return field
  end

  local shape = shapes and shapes[action // 8 % 4 % #shapes + 1]
  for _i, offset in ipairs (shape and { 0, table.unpack (shape) } or {}) do
    local cell = action // 32 % CELLS + offset
    if cell >= 0 and cell < CELLS then
      field = field:sub (1, cell) .. BLOCK[action % 8] .. field:sub (cell + 2)
    end
  end

  local well = field:sub (1, WELL):gsub (EMPTY_ROW, function (row)
    return not row:find (".", 1, true) and "" or nil
  end)
  local garbage = field:sub (WELL + 1)
  well = ("."):rep (WELL - #well) .. well
  if flags & RISE ~= 0 then
    well, garbage = well:sub (WIDTH + 1) .. garbage, EMPTY_ROW
  end
  return (flags & MIRROR ~= 0 and well:gsub (EMPTY_ROW, string.reverse) or well) .. garbage
end

---@param take fun(n_digits: integer): integer
---@param old string
---@return string field
---@return integer repeats how many of the next pages leave out their field
local function decode_field (take, old)
  local field = ""
  while #field < CELLS do
    local run = take (2)
    if run == UNCHANGED and field == "" then
      return old, take (1)
    end
    local change, last = run // CELLS - 8, #field + run % CELLS + 1
    local cells = old:sub (#field + 1, last)
    field = field .. (change == 0 and cells or cells:gsub (".", function (block)
      return BLOCK[BLOCK_VALUE[block] + change] or "?"
    end))
    if last > CELLS or field:find ("?", 1, true) then
      error ("The fumen code is damaged: it describes no field.", 0)
    end
  end
  return field, 0
end

---@param take fun(n_digits: integer): integer
---@return string
local function decode_comment (take)
  local characters, four = {}, 0
  for i = 1, take (2) do
    four = i % 4 == 1 and take (5) or four // 96
    characters[i] = string.char (32 + four % 96)
  end
  return table.concat (characters)
end

---@param escape string such as %2B
---@return string
local function unescape (escape)
  return string.char (tonumber (escape:sub (2), 16))
end

---@param text string a code without its version
---@return FumenPage[]
local function decode (text)
  local digits, at = text:gsub ("%%%x%x", unescape):gsub ("%?", ""), 0
  local function take (n_digits)
    if at + n_digits > #digits then
      error ("The fumen code ends in the middle of a page.", 0)
    end
    local value = 0
    for i = at + n_digits, at + 1, -1 do
      value = value * 64 + DIGIT_VALUE[digits:sub (i, i)]
    end
    at = at + n_digits
    return value
  end

  local pages, repeats, comment = {}, 0, ""
  repeat
    local field = #pages > 0 and field_after (pages[#pages]) or EMPTY
    if repeats > 0 then
      repeats = repeats - 1
    else
      field, repeats = decode_field (take, field)
    end
    local action = take (3)
    if action // FLAGS & COMMENT ~= 0 then
      action, comment = action - COMMENT * FLAGS, decode_comment (take)
    end
    pages[#pages + 1] = { field = field, action = action, comment = comment }
  until at == #digits
  return pages
end

---@param put fun(value: integer, n_digits: integer)
---@param old string
---@param new string
local function encode_field (put, old, new)
  local change, length = nil, 0
  for i = 1, CELLS do
    local here = BLOCK_VALUE[new:sub (i, i)] - BLOCK_VALUE[old:sub (i, i)] + 8
    if change and here ~= change then
      put (change * CELLS + length - 1, 2)
      length = 0
    end
    change, length = here, length + 1
  end
  put (change * CELLS + length - 1, 2)
end

---@param put fun(value: integer, n_digits: integer)
---@param comment string
local function encode_comment (put, comment)
  put (#comment, 2)
  for first = 1, #comment, 4 do
    local four = 0
    for i = math.min (first + 3, #comment), first, -1 do
      four = four * 96 + comment:byte (i) - 32
    end
    put (four, 5)
  end
end

---@param pages FumenPage[]
---@return string # the code without its version, with a "?" after every 47 characters
local function encode (pages)
  local digits = {}
  local function put (value, n_digits)
    for i = 0, n_digits - 1 do
      digits[#digits + 1] = DIGIT[value >> 6 * i & 63]
    end
  end

  local field, comment, repeats_at = EMPTY, "", nil
  for _i, page in ipairs (pages) do
    if page.field ~= field then
      encode_field (put, field, page.field)
      repeats_at = nil
    elseif repeats_at and digits[repeats_at] ~= "/" then
      digits[repeats_at] = DIGIT[DIGIT_VALUE[digits[repeats_at]] + 1]
    else
      put (UNCHANGED, 3)
      repeats_at = #digits
    end
    put (page.action + (page.comment ~= comment and COMMENT * FLAGS or 0), 3)
    if page.comment ~= comment then
      encode_comment (put, page.comment)
    end
    field, comment = field_after (page), page.comment
  end

  for i = 47 - #"v115@", #digits - 1, 47 do
    digits[i] = digits[i] .. "?"
  end
  return table.concat (digits)
end

---@param text string
---@param from integer
---@return integer? first where the next code's version starts
---@return integer? last where its "@" ends, which a link may write as %40
local function find_version (text, from)
  for first, at in text:gmatch ("()[vmd]115()[@%%]", from) do
    local last = select (2, text:find ("^@", at)) or select (2, text:find ("^%%40", at))
    if last then
      return first --[[@as integer]], last
    end
  end
end

---@param text string
---@return FumenCode[] codes
---@return string rest the lines after the last
local function find_codes (text)
  local codes, from = {}, 1
  local _first, last = find_version (text, 1)

  while last do
    local next_first, next_last = find_version (text, last + 1)
    local tail = text:sub (last + 1, (next_first or 0) - 1)
    local plain = tail:gsub ("%%2[BbFf]", "+++"):gsub ("%%3[Ff]", "???")
    local digits = tail:sub (1, #plain:match ("^[%w+/?]*"))
    local after = tail:match ("^%S*[ \t]*\n?", #digits + 1)
    if next_first and not tail:find ("%s") then
      after = after:match ("^[%])>\"']*[,;]?")
    end
    codes[#codes + 1] = { before = text:sub (from, last), digits = digits, after = after }
    from, last = last + #digits + #after + 1, next_last
  end
  return codes, text:sub (from)
end

---@param page FumenPage
---@return Level
local function read_page (page)
  local board, not_played = {}, {}
  local top = page.field:find ("[^.]", ABOVE + 1) or CELLS
  for first = top - (top - 1) % WIDTH, WELL, WIDTH do
    board[#board + 1] = page.field:sub (first, first + WIDTH - 1)
  end

  local function remark (is_there, phrase)
    not_played[#not_played + 1] = is_there and phrase or nil
  end
  remark (page.field:sub (1, ABOVE):find ("[^.]"), "blocks above the twentieth row")
  remark (page.field:find ("[^.]", WELL + 1), "a garbage row")
  remark (page.action % 8 > 0, "a placed piece")
  remark (page.comment:find ("^%%23Q%%3D"), "a quiz’s pieces")
  return { data = { board = board }, notPlayed = not_played, source = page }
end

---@param level Level
---@return FumenPage
local function write_page (level)
  local page = level.source or { field = EMPTY, action = COLORS * FLAGS, comment = "" }
  local well = table.concat (level.data.board)
  well = ("."):rep (WELL - ABOVE - #well) .. well
  page.field = page.field:sub (1, ABOVE) .. well .. page.field:sub (WELL + 1)
  return page
end

---@param pages FumenPage[]
---@param old FumenCode? the code that they came from
---@return string
local function write_code (pages, old)
  local digits = encode (pages)
  if not old then
    return "v115@" .. digits .. "\n"
  end
  if digits == old.digits or digits == encode (decode (old.digits)) then
    digits = old.digits
  elseif old.before:sub (-3) == "%40" or old.digits:find ("%", 1, true) then
    digits = digits:gsub ("[+/?]", { ["+"] = "%2B", ["/"] = "%2F", ["?"] = "%3F" })
  end
  return old.before .. digits .. old.after
end

return {
  id = "fumen",
  title = "Fumen",
  game = "rogue-tetris",
  extension = "txt",
  keeps_files_apart = true,

  contains = "115",
  recognise = function (file)
    return file.json == nil and find_version (file.text, 1) ~= nil
  end,

  read = function (file)
    local levels = {}
    for number, code in ipairs ((find_codes (file.text))) do
      for _i, page in ipairs (decode (code.digits)) do
        levels[#levels + 1] = read_page (page)
        levels[#levels].source.code = number
      end
    end
    if #levels == 0 then
      error ("There is no fumen code of version 115. Fumen itself can convert an older one.", 0)
    elseif file.text:find ("[vmd]1[01]0@") then
      playbench.note ("Codes older than version 115 are left out. Fumen itself can convert them.")
    end
    return levels
  end,

  -- Neighbours from one code stay its pages, within the text that was around it. A new level is a
  -- code on a line of its own.
  write_pack = function (levels, file)
    local codes, rest = find_codes (file and file.text or "")
    local texts, pages, last = {}, {}, 0
    for i, level in ipairs (levels) do
      local page, following = write_page (level), levels[i + 1] and levels[i + 1].source
      pages[#pages + 1] = page
      if not (page.code and following and following.code == page.code) then
        local is_in_place = #texts == 0 or last and page.code == last + 1
        local gap = not is_in_place and not texts[#texts]:find ("%s$") and "\n" or ""
        texts[#texts + 1] = gap .. write_code (pages, codes[page.code])
        pages, last = {}, page.code
      end
    end
    return table.concat (texts) .. rest
  end,
}
