-- Code tables: what a cell of the file means, and the cell that has given codes.

local host = require "host"
local tree = require "playbench.tree"

local null = host.null
local codes = {}

---@class Code
---@field value any the code as the adapter gives it
---@field says Symbols
---@field notPlayed string?
---@field is_void boolean? whether it stands for a null or a cell that is not listed

---One code table, and the piece of a cell that it is about.
---@class Layer
---@field list Code[] the codes that are not void, in the adapter's order
---@field void Code
---@field has_void boolean whether the adapter says what a void cell means
---@field plain Code? the code that says least
---@field fields string[]? the fields of an object that make up its code
---@field digit integer?
---@field n_digits integer?
---@field index table the codes by value; with fields, a table in a table for each
---@field simple table with fields, the codes that are no objects, by value
---@field find fun(cell: any): Code?

---A value as an error or a question shows it.
---@param value any
---@return string
function codes.show (value)
  if value == null or value == nil then
    return "null"
  elseif type (value) ~= "table" then
    return tostring (math.type (value) and math.tointeger (value) or value)
  end

  local words = {}
  if value[1] ~= nil then
    for i, item in ipairs (value) do
      words[i] = codes.show (item)
    end
    return "[" .. table.concat (words, ", ") .. "]"
  end
  for key, item in next, value do
    words[#words + 1] = key .. ": " .. codes.show (item)
  end
  table.sort (words)
  return table.concat (words, ", ")
end

---Files an item under a value, and under its other spelling: 1 and "1" are the same code.
---@param index table
---@param value any
---@param item table
local function file_under (index, value, item)
  if type (value) == "table" then
    value = codes.show (value)
  end
  index[value] = index[value] or item

  local other = math.type (value) and codes.show (value)
    or type (value) == "string" and value:find ("^%-?%d+$") and tonumber (value)
  if other and codes.show (other) == codes.show (value) then
    index[other] = index[other] or item
  end
end

---@param layer Layer
---@param code Code
local function add_code (layer, code)
  local index, fields = layer.index, layer.fields

  layer.list[#layer.list + 1] = code
  if not fields or type (code.value) ~= "table" then
    file_under (fields and layer.simple or index, code.value, code)
    return
  end
  for i, field in ipairs (fields) do
    local value = code.value[field]
    if value == nil then
      value = null
    end
    file_under (index, value, i == #fields and code or {})
    index = index[type (value) == "table" and codes.show (value) or value]
  end
end

---@param layer Layer
---@return fun(cell: any): Code?
local function make_field_finder (layer)
  local fields, index = layer.fields or {}, layer.index
  local n_fields, is_path = #fields, {}

  for i, field in ipairs (fields) do
    is_path[i] = field:find ("%.") or field:find ("^%d+$")
  end
  return function (cell)
    if type (cell) ~= "table" then
      return layer.simple[cell]
    end
    local node = index ---@type any
    for i = 1, n_fields do
      local value = cell[fields[i]]
      if value == nil and is_path[i] then
        value = tree.get (cell, fields[i])
      end
      if value == nil then
        value = null
      end
      node = node[value] or type (value) == "table" and node[codes.show (value)]
      if not node then
        return nil
      end
    end
    return node
  end
end

---A cell's digits, with the zeros that a number leaves out in front.
---@param cell any
---@param n_digits integer
---@return string
function codes.digits (cell, n_digits)
  local text = codes.show (cell)
  return text:find ("^%d+$") and ("0"):rep (n_digits - #text) .. text or text
end

---@param layer Layer
---@return fun(cell: any): Code?
local function make_finder (layer)
  local index, digit = layer.index, layer.digit

  if layer.fields then
    return make_field_finder (layer)
  elseif not digit then
    return function (cell)
      return index[cell] or type (cell) == "table" and index[codes.show (cell)] or nil
    end
  end

  local known = {}
  return function (cell)
    if not known[cell] then
      local text = codes.digits (cell, layer.n_digits)
      known[cell] = #text == layer.n_digits and index[text:sub (digit, digit)] or nil
    end
    return known[cell]
  end
end

---@param row table a row of a code table, or a meaning alone
---@param board Board
---@return Code
local function make_code (row, board)
  local code = { value = row[1], says = {}, notPlayed = row.notPlayed }

  for key, symbol in pairs (row) do
    if board.blank[key] and #tostring (symbol) == 1 then
      code.says[key] = tostring (symbol):upper ()
    elseif key ~= 1 and key ~= "notPlayed" then
      error (_("The code “%s” has “%s”, but a code gives one symbol for any of these layers: %s.")
        :format (codes.show (row[1]), key, table.concat (board.keys, ", ")), 0)
    end
  end
  return code
end

---The fields that the codes of a layer name, if they are objects.
---@param spec GridLayerSpec
---@return string[]?
local function list_fields (spec)
  local fields, seen = { spec.field }, {}

  for _i, row in ipairs (not spec.field and spec.codes or {}) do
    for key in next, type (row[1]) == "table" and row[1] or {} do
      if type (key) == "string" and not seen[key] then
        seen[key] = true
        fields[#fields + 1] = key
      end
    end
  end
  table.sort (fields)
  return fields[1] and fields or nil
end

---@param code Code
---@param board Board
---@return integer
local function weigh (code, board)
  local weight = code.notPlayed and 100 or 0

  for key, symbol in next, code.says do
    weight = weight + (symbol == board.blank[key] and 0 or symbol == board.outside[key] and 3 or 1)
  end
  return weight
end

---Many programs leave out a field that has its default value. A cell is written so only where the
---field is a flag, or lies over the board.
---@param layer Layer
---@param board Board
local function add_absence (layer, board)
  local code, n_main = { value = {}, says = {} }, 0

  for _i, other in ipairs (layer.list) do
    n_main = n_main + (other.says[board.keys[1]] and 1 or 0)
  end
  layer.index[null] = code
  layer.list[#layer.list + 1] = n_main <= 1 and code or nil
end

---@param spec GridLayerSpec
---@param board Board
---@return Layer
function codes.new_layer (spec, board)
  local layer = {
    list = {}, index = {}, simple = {}, fields = list_fields (spec),
    digit = spec.digit, n_digits = spec.digit,
    void = make_code (spec.unlisted or {}, board), has_void = spec.unlisted ~= nil,
  }

  for _i, row in ipairs (spec.codes or {}) do
    local code = make_code (row, board)

    if code.value == null or code.value == nil then
      layer.void, layer.has_void = code, true
    else
      code.value = spec.field and { [spec.field] = code.value } or code.value
      add_code (layer, code)
    end
  end
  layer.void.is_void = true

  if spec.means then
    local code = make_code (spec.means, board)
    layer.list, layer.find = { code }, function () return code end
  else
    layer.find = make_finder (layer)
  end
  if spec.field then
    add_absence (layer, board)
  end

  for _i, code in ipairs (layer.list) do
    if not layer.plain or weigh (code, board) < weigh (layer.plain, board) then
      layer.plain = code
    end
  end
  return layer
end

---The piece of a cell that a layer looks at, for an error.
---@param layer Layer
---@param cell any
---@return string
function codes.show_piece (layer, cell)
  if not layer.fields or type (cell) ~= "table" then
    return codes.show (cell)
  end

  local piece = {}
  for _i, field in ipairs (layer.fields) do
    piece[field] = tree.get (cell, field)
  end
  return codes.show (piece)
end

---Takes a field out of a cell, with the objects that this empties. It is null if another cell's is.
---@param cell table
---@param field string
---@param others any[]
local function clear_field (cell, field, others)
  local parent, none = field:match ("^(.*[^\\])%."), nil

  for _place, other in next, others do
    none = none or tree.raw (other, field) == null and null or nil
  end
  tree.set (cell, field, none)
  if parent and next (tree.get (cell, parent)) == nil then
    clear_field (cell, parent, others)
  end
end

---Gives a cell a layer's code, and leaves the rest of it alone.
---@param layer Layer
---@param cell any the cell or a model for it, which may be changed in place
---@param code Code
---@param others any[] cells that show how a field without a value is spelt
---@return any cell
function codes.put (layer, cell, code, others)
  if layer.fields and type (code.value) == "table" then
    cell = type (cell) == "table" and cell or host.object ({})
    for _i, field in ipairs (layer.fields) do
      local value = code.value[field]
      if value ~= nil then
        tree.set (cell, field, host.copy (value))
      elseif tree.get (cell, field) ~= nil then
        clear_field (cell, field, others)
      end
    end
    return cell
  elseif layer.digit then
    local text = codes.digits (cell or 0, layer.n_digits)
    text = text:sub (1, layer.digit - 1) .. codes.show (code.value) .. text:sub (layer.digit + 1)
    return type (cell) ~= "string" and tonumber (text) or text
  elseif code.value == nil then
    return cell or true
  end
  return host.copy (code.value)
end

return codes
