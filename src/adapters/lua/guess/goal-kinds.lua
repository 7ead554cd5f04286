-- Lists the kinds in the files' list of goals, and makes the adapter's table of them.

local host = require "host"
local look = require "guess.goal-values"
local make_list = require "playbench.goal-lists"
local questions = require "guess.goal-questions"
local tree = require "playbench.tree"
local words = require "guess.goal-words"

---@class FoundKind
---@field code table<string, any> the values that tell it
---@field paths string[] those of the code, in order
---@field name string
---@field counts integer[]
---@field count_path string?
---@field n_levels integer
---@field columns table<string|integer, any> its items' values by path, and the paths in order
---@field last table? the last level that had it

---@param value any
---@return string # without the namespace of a class
local function show (value)
  local text = tostring (math.tointeger (math.type (value) and value) or value)
  return text:match ("^%a[%w.]*%.(%a%w*)$") or text:match ("^%a[%w.]*%.(%a%w*), ") or text
end

---@param digits string
---@return string # so that numbers sort as text
local function pad (digits)
  return string.char (math.min (#digits, 9) + 48) .. digits
end

---The fields that tell an item's kind. A colour means nothing beside a word such as "score".
---@param item table
---@param fields string[]
---@return string[]
local function telling_paths (item, fields)
  local paths, plain, is_settled = {}, {}, false
  for _i, path in ipairs (fields) do
    local value = tree.get (item, path)
    if value ~= nil and type (value) ~= "table" then
      local is_color = words.has (path, "color") or words.color (value) ~= nil
      paths[#paths + 1], plain[#plain + 1] = path, not is_color and path or nil
      is_settled = is_settled or not is_color and select (2, words.meaning (show (value)))
    end
  end
  return is_settled and plain or paths
end

---@param item table
---@param fields string[]
---@return FoundKind
local function new_kind (item, fields)
  local paths, code, names = telling_paths (item, fields), {}, {}
  for _i, path in ipairs (paths) do
    code[path] = tree.get (item, path)
    if not (path:find ("fileID$") and tree.get (item, (path:gsub ("fileID$", "guid")))) then
      local is_number = #fields > 1 and tonumber (code[path]) and not path:find ("guid$")
      names[#names + 1] = (is_number and path .. " " or "") .. show (code[path])
    end
  end
  return {
    code = code, paths = paths, name = table.concat (names, " "), counts = {}, n_levels = 0,
    columns = {},
  }
end

---Finds an item's count. A field such as "target" may be that in one item, and a kind in another.
---@param item table
---@param fields string[]
---@param counts string[]
---@return string[] fields without the count
---@return string? count_path
local function sort_fields (item, fields, counts)
  for _i, path in ipairs (counts) do
    if tree.get (item, path) ~= nil then
      return fields, path
    end
  end
  for i, path in ipairs (fields[2] and fields or {}) do
    if math.type (tree.get (item, path)) and words.has (path, "count")
      and not words.has (path, "kind") then
      local others = { table.unpack (fields) }
      return others, table.remove (others, i)
    end
  end
  return fields
end

---@param survey Survey
---@param candidate GoalCandidate
---@param list GoalList
---@return FoundKind[] kinds that some level asks for, with the most particular first
---@return table? template an item, if all have the same keys, and else an empty one
local function find_kinds (survey, candidate, list)
  local found, by_name, shape, template = {}, {}, nil, nil
  for _i, source in ipairs (survey.all_levels) do
    local is_list, items = pcall (list.load, source)
    for _j, item in ipairs (is_list and items or {}) do
      local fields, count_path = sort_fields (item, candidate.fields or { list.kind },
        candidate.counts or { list.count })
      local kind, count = new_kind (item, fields), count_path and tree.get (item, count_path)
      local keys = candidate.fields and table.concat (host.keys (item), " ")
      shape = shape or keys
      template = shape ~= keys and {} or template or keys and item
      if kind.paths[1] and count ~= false and (tonumber (count) or 1) > 0 then
        if not by_name[kind.name] then
          by_name[kind.name], found[#found + 1] = kind, kind
        end
        kind = by_name[kind.name]
        kind.counts[#kind.counts + 1] = math.tointeger (tonumber (count))
        look.add_columns (candidate.fields and item or {}, "", kind.columns)
        kind.count_path = kind.count_path or count_path
        kind.n_levels, kind.last = kind.n_levels + (kind.last == source and 0 or 1), source
      end
    end
  end

  table.sort (found, function (a, b)
    if #a.paths ~= #b.paths then
      return #a.paths > #b.paths
    end
    return (a.name:gsub ("%d+", pad)) < (b.name:gsub ("%d+", pad))
  end)
  return found, template
end

---@param kind FoundKind
---@param places string[]
---@return string? path of the value that may be a colour
---@return boolean is_color whether its key says so
local function find_color (kind, places)
  for _i, path in ipairs (kind.paths) do
    if words.has (path, "color") or words.color (kind.code[path]) then
      return path, #kind.paths == 1 or words.has (kind.name, "goal")
    end
  end
  return kind.paths[#kind.paths], #kind.paths == 1 and words.has (places[1], "color")
end

---Adds the board's other colours, so that an edited level can ask for them too.
---@param survey Survey
---@param rows GoalKind[]
---@param model GoalKind a row whose colour is spelt as the board's codes are
---@param path string
local function add_other_colors (survey, rows, model, path)
  local is_object, has_tile, has_code = type (model[1]) == "table", {}, {}
  for _i, row in ipairs (rows) do
    has_tile[row.tile or ""] = true
    has_code[tostring (is_object and row[1][path] or row[1])] = true
  end
  for word, letter in pairs (survey.facts.colors) do
    if not has_tile[letter] and not has_code[tostring (word)] then
      local row = { host.copy (model[1]), type = "collect", tile = letter }
      local holder, key = is_object and row[1] or row, is_object and path or 1
      holder[key] = math.type (holder[key]) and tonumber (word) or tostring (word)
      rows[#rows + 1], has_tile[letter] = row, true
    end
  end
end

---Whether a new item needs a template: it has fields beside its kind and count, or must have none.
---@param template table
---@param candidate GoalCandidate
---@return boolean
local function adds_to (template, candidate)
  local rest = host.copy (template)

  for _i, paths in ipairs { candidate.fields, candidate.counts } do
    for _j, path in ipairs (paths) do
      rest[path] = nil
    end
  end
  return next (rest) ~= nil or next (template) == nil
end

---The values that go with a kind, such as its sprite: each kind has one, and not all the same.
---@param kind FoundKind
---@param found FoundKind[]
---@return table<string, any>?
local function find_companions (kind, found)
  local with = {}

  for _i, path in ipairs (kind.columns) do
    local own, is_steady, differs = kind.columns[path][1], true, false

    for _j, other in ipairs (found) do
      for _k, value in ipairs (other.columns[path] or {}) do
        is_steady, differs = is_steady and value == other.columns[path][1], differs or value ~= own
      end
    end
    if is_steady and differs and kind.code[path] == nil and path ~= kind.count_path then
      with[path] = own
    end
  end
  return next (with) and with or nil
end

---Asks what each kind is.
---@param survey Survey
---@param candidate GoalCandidate
---@return GoalsSpec
return function (survey, candidate)
  local spec = host.copy (candidate.spec)
  local list = make_list (spec) --[[@as GoalList]]
  local found, template = find_kinds (survey, candidate, list)
  local is_plain = #(candidate.fields or {}) <= 1
  local colors, model, model_path = survey.facts.colors or {}, nil, ""

  spec.kind = candidate.fields and is_plain and candidate.fields[1] or nil
  spec.template = template and adds_to (template, candidate) and template or nil
  spec.kinds = {}
  for i, kind in ipairs (found) do
    local path, is_color = find_color (kind, candidate.places)
    local color = kind.code[path]
    local answer = questions.ask (survey, {
      id = "goal:" .. kind.name:gsub ("%s", "-"),
      name = kind.name,
      subtitle = questions.evidence (kind.n_levels, kind.counts),
      color = color,
      is_color = is_color,
      has_count = #kind.counts > 0,
    })

    local row = questions.row (answer, kind.name,
      is_plain and kind.code[kind.paths[1]] or host.object (kind.code, kind.paths))
    row.with = row.type and find_companions (kind, found)
    if row.type and list.count and not kind.count_path then
      row.count = false
    elseif row.type and kind.count_path ~= list.count then
      row.at = kind.count_path
    end
    if path and row.tile and row.tile == (colors[color] or colors[tostring (color)])
      and spec.at then
      model, model_path = row, path
    end
    spec.kinds[i] = row
  end
  if model then
    add_other_colors (survey, spec.kinds, model, model_path)
  end
  return spec
end
