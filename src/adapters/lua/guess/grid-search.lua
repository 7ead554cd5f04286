-- Finds the grids of the example levels: the main one, its size, and those that lie over it.

local ask_stored = require "guess.grid-stored"
local grid_rows = require "playbench.grid-rows"
local host = require "host"
local set_of = require "playbench.word-set"
local shapes = require "guess.grid-shapes"
local sizes = require "guess.grid-sizes"
local tree = require "playbench.tree"
local words = require "guess.cell-words"

---One shape that a place has in the levels.
---@class GridCandidate: GridPlace
---@field shape GridShape that of the first level that has it
---@field shapes table<integer, GridShape> by level
---@field n_levels integer
---@field size GridSize?
---@field rating number? how likely it is the board
---@field is_named boolean? whether a list's name says that it holds cells
---@field own_place GridLayerSpec? where the cells of a full grid repeat their place

---@class GridFinding
---@field main GridCandidate? the grid that gives the size; nil if only keys or lists do
---@field size GridSize
---@field overlays GridCandidate[]
---@field lists GridCandidate[]
---@field strength number how sure it is that this is a board, up to 1
---@field unread string[] places that are named like a board, and have no shape of one
---@field unfit SideKey? a key that is named like a side, and is not the main grid's

local LEAST_RATING = 0.12

local BOARD = set_of [[grid board tile cell layout map field matrix well playfield terrain
  square slot]]
local BOARDLIKE = set_of "data line row column level block item piece gem candy layer shape"
local LINES = set_of "row col column lane"
local ROW_KEYS = set_of "row line r y col column"
local PALETTE = set_of "type kind color colour prefab sprite pool set"
local NO_BOARD = set_of [[goal objective target order mission tutorial hint solution move star
  score reward booster weight chance probability queue portal teleport teleporter conveyor path
  arrow name title description text guid script comment sequence]]

---@class GridPlace
---@field path string
---@field name string the keys and labels that say what it holds
---@field rows string[]? the places of all rows, if each has a key and `path` is the first

---The places of rows that have a key each, such as "row0" and "row1", from the first of them.
---@param survey Survey
---@param path string
---@param is_place table<string, boolean>
---@return string[]?
local function list_rows (survey, path, is_place)
  local stem, rows = path:match ("([^.]-)0*[01]$"), {}

  if stem and (stem == "" or words.find (stem, ROW_KEYS)) and not survey:is_claimed (path) then
    while is_place[grid_rows.place_row (path, #rows + 1)] do
      rows[#rows + 1] = grid_rows.place_row (path, #rows + 1)
    end
  end
  return rows[3] and rows or nil
end

---The places that could hold a grid, with the members of short lists such as "layers".
---@param survey Survey
---@return GridPlace[]
local function list_places (survey)
  local places = { not survey.places[1] and { path = "", name = "grid" } or nil }
  local is_place, is_row = {}, {}

  for _i, path in ipairs (survey.places) do
    is_place[path] = true
  end
  for _i, path in ipairs (survey.places) do
    local keys = tree.split (path)
    local name, list = keys[#keys], tree.get (survey.levels[1], path)
    local rows = not is_row[path] and not words.find (path, NO_BOARD)
      and list_rows (survey, path, is_place)

    for _j, row in ipairs (rows or {}) do
      is_row[row] = true
    end
    if rows then
      places[#places + 1] = { path = path, name = keys[#keys - 1] or name, rows = rows }
    elseif not is_row[path] and not survey:is_claimed (path) and not name:find ("^%$")
      and not name:find ("%d[,;_ ]+%d")
      and (not words.find (path, NO_BOARD) or words.find (name, BOARD)
        and not words.find (name, NO_BOARD)
        and not words.find (path, set_of "tutorial hint")) then
      local is_generic = #keys > 1 and words.find (name, set_of "data value cell row array")
      places[#places + 1] = { path = path, name = is_generic and keys[#keys - 1] or name }

      for i, item in ipairs (host.is_list (list) and #list <= 6 and list or {}) do
        if host.is_list (item) and (host.is_list (item[1]) and #item[1] >= 3 or #item > 16
          or type (item[1]) == "string" and words.find (name, set_of "layer")) then
          places[#places + 1] = { path = tree.join (path, i), name = name }
        end
        for key, value in pairs (host.is_object (item) and item or {}) do
          if host.is_list (value) and (#value > 16 or words.find (name, set_of "layer")) then
            places[#places + 1] = {
              path = tree.join (tree.join (path, i), key),
              name = type (item.name) == "string" and item.name or key,
            }
          end
        end
      end
    end
  end
  return places
end

---The shapes that a place has in nearly all levels in which it is not empty.
---@param survey Survey
---@param place GridPlace
---@return GridCandidate[]
local function list_candidates (survey, place)
  local by_name, all, n_levels = {}, {}, 0

  for i, level in ipairs (survey.levels) do
    local value = grid_rows.get ({ at = place.path, numbered = place.rows ~= nil }, level)

    if type (value) == "table" and next (value) ~= nil
      or type (value) == "string" and value ~= "" then
      n_levels = n_levels + 1
      for _i, shape in ipairs (shapes.list (value)) do
        shape.spec.numbered = place.rows and true

        local name = shapes.name (shape)
        if not by_name[name] then
          by_name[name] = {
            path = place.path, name = place.name, shape = shape, shapes = {}, n_levels = 0,
            rows = place.rows,
          }
          all[#all + 1] = by_name[name]
        end
        local candidate = by_name[name]
        candidate.n_levels = candidate.n_levels + (candidate.shapes[i] and 0 or 1)
        candidate.shapes[i] = shape
      end
    end
  end

  local candidates = {}
  for _i, candidate in ipairs (all) do
    candidates[#candidates + 1] = candidate.n_levels >= 0.8 * n_levels
      and (candidate.shape.n_lines or not place.rows) and candidate or nil
  end
  return candidates
end

---@param shape GridShape
---@return integer? n_cells nil for a list
local function count_cells (shape)
  return shape.n_cells or shape.n_lines and shape.n_lines * shape.length
end

---How likely a candidate is the board; 0 if it cannot be.
---@param survey Survey
---@param candidate GridCandidate
---@param has_size_keys boolean
---@param is_list boolean whether the place could also be a list of cells
---@return number
local function rate (survey, candidate, has_size_keys, is_list)
  local shape, size = candidate.shape, candidate.size
  local least = survey.game == "rogue-tetris" and 1 or 3
  local name = (candidate.path == "" or words.find (candidate.path, BOARD)) and 0.3
    or words.find (candidate.path, BOARDLIKE) and 0.2 or 0

  if not sizes.hold (candidate.shapes, function (each)
    return each.n_lines and each.n_lines >= least and each.length >= 3 or (each.n_cells or 0) >= 9
  end) then
    return 0
  elseif is_list and (shape.n_cells or not size and (has_size_keys or shape.length < 5))
    and not (shape.n_cells == nil and not has_size_keys and name > 0 and shape.n_lines <= 5) then
    return 0
  end

  local rating = 0.1 * candidate.n_levels / #survey.levels + name
    + (size and 0.5 * size.strength or 0)
  if shape.n_lines then
    -- Words that happen to be equally long are a flat grid's cells.
    local is_words = shape.is_text and shape.spec.split == "" and shape.n_lines >= 4 * shape.length
    return (is_words or has_size_keys) and not size and rating / 2 or rating + 0.1
  elseif not size and (name == 0 or has_size_keys or shape.is_weak and name < 0.3) then
    return 0
  end
  return rating - (shape.is_weak and 0.05 or 0)
end

---Whether a candidate has as many cells as the main grid, in each level.
---@param candidate GridCandidate
---@param main GridCandidate
---@return boolean
local function lies_over (candidate, main)
  return sizes.hold (candidate.shapes, function (shape, i)
    local under = main.shapes[i]
    return under ~= nil and count_cells (shape) == count_cells (under)
      and (not shape.n_lines or not under.n_lines or shape.n_lines == under.n_lines)
  end)
end

---@param candidates GridCandidate[]
---@return GridCandidate? list the one that lists cells by their places
local function find_list (candidates)
  for _i, candidate in ipairs (candidates) do
    if not count_cells (candidate.shape) then
      return candidate
    end
  end
end

---@param a string
---@param b string
---@return boolean
local function are_nested (a, b)
  return (a .. "."):sub (1, #b + 1) == b .. "." or (b .. "."):sub (1, #a + 1) == a .. "."
end

---The likeliest grid of each place that could be the board.
---@param survey Survey
---@param places GridCandidate[][]
---@param keys SideKey[]
---@return GridCandidate[] grids
---@return integer n_lists how many other places list cells by their columns and rows
local function rate_places (survey, places, keys)
  local first_pair = sizes.list_pairs (keys)[1]
  local has_size_keys = first_pair ~= nil and first_pair.strength == 1
  local grids, n_lists = {}, 0

  for _i, candidates in ipairs (places) do
    local list, best = find_list (candidates), nil
    local is_list = list ~= nil and list.shape.spec.index == nil

    for _j, candidate in ipairs (candidates) do
      if count_cells (candidate.shape) then
        candidate.size = sizes.match (keys, candidate.shapes,
          not is_list and words.find (candidate.path, BOARD) ~= nil)
        candidate.rating = rate (survey, candidate, has_size_keys, is_list)
        best = candidate.rating > (best and best.rating or 0) and candidate or best
      end
    end
    grids[#grids + 1] = best
    n_lists = n_lists + (not best and list and list.shape.spec.x and 1 or 0)
  end
  return grids, n_lists
end

---Takes the likeliest grid for the board, or the designer's where there is a choice.
---@param survey Survey
---@param grids GridCandidate[]
---@param n_lists integer
---@return GridCandidate?
local function choose_main (survey, grids, n_lists)
  local choices, by_value, main, is_open = {}, {}, nil, false

  for i, grid in ipairs (grids) do
    choices[i] = { value = "at:" .. grid.path, label = survey:name_place (grid.path) }
    by_value[choices[i].value] = grid
    main = grid.rating > (main and main.rating or LEAST_RATING) and grid or main
  end
  if not grids[1] or #grids + n_lists == 1 then
    return main
  end
  for _i, grid in ipairs (grids) do
    is_open = is_open or main ~= nil and grid ~= main and grid.rating > main.rating - 0.05
      and not lies_over (grid, main) and not are_nested (grid.path, main.path)
  end
  choices[#choices + 1] = { value = "none", label = _("None of these") }
  return by_value[survey:ask {
    id = "board", section = "layout", title = _("Which grid is the board?"), choices = choices,
    guess = main and "at:" .. main.path or "none", is_open = is_open,
  }]
end

---@param survey Survey
---@param cells GameCells
---@return GridFinding
return function (survey, cells)
  local keys, places, all = sizes.list_keys (survey), {}, list_places (survey)

  for i, place in ipairs (all) do
    places[i] = list_candidates (survey, place)
  end

  local main = choose_main (survey, rate_places (survey, places, keys))
  if main and main.size and main.size.stored then
    main.size = ask_stored (survey, main)
  end

  local pair = sizes.list_pairs (keys)[1]
  local size = main and main.size or not main and pair and pair.strength > 0.6 and pair
  local found = {
    main = main, size = size or { strength = 0 }, overlays = {}, lists = {}, unread = {},
    strength = main and main.rating or size and 0.3 or 0,
  }
  local taken = { main and main.path }

  for i, candidates in ipairs (places) do
    local path, list, chosen = all[i].path, find_list (candidates), nil
    local is_free = true

    for _j, other in ipairs (taken) do
      is_free = is_free and not are_nested (path, other)
    end
    for _j, key in ipairs { found.size.cols or found.size.rows, found.size.rows } do
      is_free = is_free and not are_nested (path, key.path)
    end
    for _j, candidate in ipairs (is_free and candidates or {}) do
      if main and not chosen and count_cells (candidate.shape) and lies_over (candidate, main)
        and not (list and list.shape.spec.x and candidate.shape.n_cells) then
        chosen = candidate
        table.insert (found.overlays, candidate)
      end
    end

    local is_named = path == "" or words.find (path, BOARD) or words.is_telling (cells, all[i].name)
    if is_free and not chosen and list and (is_named or not list.shape.is_weak)
      and (list.shape.spec.x or (main or size) and (list.shape.spec.index ~= ""
        or words.is_telling (cells, all[i].name) and not words.find (path, LINES)
        or words.find (path, set_of "cell index"))) then
      chosen, list.is_named = list, is_named and true
      table.insert (found.lists, list)
      found.strength = math.max (found.strength, is_named and 0.5 or 0.2) + 0.1
    end

    if chosen then
      taken[#taken + 1] = path
    elseif is_free and not main and words.find (all[i].name, BOARD) and candidates[1]
      and not words.find (all[i].name, PALETTE)
      and (count_cells (candidates[1].shape) or 0) >= 3 then
      table.insert (found.unread, path)
    end
  end
  if main and pair and pair.strength == 1 and not (found.size.cols and found.size.rows) then
    found.unfit = found.size.cols and pair.rows or pair.cols
  end
  return found
end
