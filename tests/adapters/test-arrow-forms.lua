-- Writes solvable levels in many forms, with an encoder that shares nothing with the adapters. The
-- guess has to read each right or ask, and the round trip and an edit have to hold.

local guess = require "guess"
local host = require "host"
local support = require "support"

local N_FORMS = 24

local seed
local function random (n)
  seed = seed * 6364136223846793005 + 1442695040888963407
  return (seed >> 33) % n + 1
end

local function pick (list)
  return list[random (#list)]
end

local WAYS = { "up", "down", "left", "right" }
local DX = { up = 0, down = 0, left = -1, right = 1 }
local DY = { up = -1, down = 1, left = 0, right = 0 }

local function way_between (a, b)
  for _, way in ipairs (WAYS) do
    if DX[way] == math.max (-1, math.min (1, b[1] - a[1]))
      and DY[way] == math.max (-1, math.min (1, b[2] - a[2])) then
      return way
    end
  end
end

-- Each arrow has a free way out when it is added, so they can leave in the opposite order.
local function make_level (cols, rows, form)
  local taken, arrows = {}, {}
  local function is_on_board (x, y)
    return x >= 0 and y >= 0 and x < cols and y < rows
  end
  for _ = 1, cols * rows do
    local x, y, way = random (cols) - 1, random (rows) - 1, pick (WAYS)
    local cells, own, is_free = { { x, y } }, {}, true
    for i = 0, cols + rows do
      local key = (x + i * DX[way]) .. "," .. (y + i * DY[way])
      is_free, own[key] = is_free and not taken[key], true
    end
    local heading = way
    for _ = 2, form.shape:find "^single" and 1 or 1 + random (5) do
      x, y = x - DX[heading], y - DY[heading]
      if not is_on_board (x, y) or taken[x .. "," .. y] or own[x .. "," .. y] then
        break
      end
      table.insert (cells, 1, { x, y })
      own[x .. "," .. y] = true
      heading = form.shape ~= "length" and random (3) == 1 and pick (WAYS) or heading
    end
    if is_free and (#cells > 1 or form.shape:find "^single") then
      for _, cell in ipairs (cells) do
        taken[cell[1] .. "," .. cell[2]] = true
      end
      table.insert (arrows, random (#arrows + 1), { cells = cells, way = way })
    end
  end
  return { cols = cols, rows = rows, arrows = arrows }
end

local function make_form ()
  local form = {
    shape = pick { "bare", "points", "points", "twice", "body", "segments", "letters", "single",
                   "length", "numbers", "lists", "single-grid", "id-grid", "offsets" },
    point = pick { "xy", "rowcol", "pair-xy", "pair-rowcol", "text-xy", "text-rowcol" },
    size = pick { "width", "cols", "square", "nested", "pair" },
    direction = pick { "none", "lower", "upper", "letter", "compass", "number", "number",
                       "vector" },
    order = pick { { "up", "down", "left", "right" }, { "up", "right", "down", "left" },
                   { "right", "up", "left", "down" }, { "left", "right", "up", "down" } },
    is_y_up = random (2) == 1, origin = random (4) == 1 and 1 or 0,
    is_head_first = random (2) == 1, has_corners = random (3) == 1,
    n_levels = pick { 1, 2, 5 }, side = pick { 3, 5, 7 },
  }
  local needs_direction = form.shape:find "single" or form.shape == "length"
    or form.shape == "segments" or form.shape == "id-grid"
  if form.direction == "none" and needs_direction
    or form.shape:find "grid" and form.direction == "vector" then
    form.direction = "lower"
  end
  form.origin = (form.shape == "numbers" or form.shape:find "grid") and 0 or form.origin
  return form
end

local function encode_pair (form, x, y)
  return ({
    xy = host.object { x = x, y = y }, rowcol = host.object { row = y, col = x },
    ["pair-xy"] = { x, y }, ["pair-rowcol"] = { y, x },
    ["text-xy"] = x .. "," .. y, ["text-rowcol"] = y .. "," .. x,
  })[form.point]
end

local function encode_way (form, way)
  if form.direction == "vector" then
    return encode_pair (form, DX[way], form.is_y_up and -DY[way] or DY[way])
  end
  local number
  for i, each in ipairs (form.order) do
    number = each == way and i - 1 or number
  end
  return ({ lower = way, upper = way:upper (), letter = way:sub (1, 1):upper (), number = number,
            compass = ({ up = "North", down = "South", left = "West",
                         right = "East" })[way] })[form.direction]
end

local function encode_arrow (form, level, arrow, id)
  local function coordinates (cell)
    return cell[1] + form.origin, (form.is_y_up and level.rows - 1 - cell[2] or cell[2])
      + form.origin
  end
  local function point (cell)
    return encode_pair (form, coordinates (cell))
  end
  local cells, head, listed = arrow.cells, arrow.cells[#arrow.cells], {}
  local head_x, head_y = coordinates (head)
  for i, cell in ipairs (cells) do
    local is_corner = i == 1 or i == #cells
      or way_between (cells[i - 1], cell) ~= way_between (cell, cells[i + 1])
    if (is_corner or not form.has_corners) and not (form.shape == "body" and i == #cells) then
      table.insert (listed, form.is_head_first and 1 or #listed + 1, cell)
    end
  end
  local function map (encode)
    local list = host.list {}
    for i, cell in ipairs (listed) do
      list[i] = encode (cell)
    end
    return list
  end

  local out = host.object { id = id, direction = encode_way (form, arrow.way), skin = "s" .. id }
  if form.shape == "bare" then
    return map (point)
  elseif form.shape == "points" then
    out.points = map (point)
  elseif form.shape == "twice" then
    out.path, out.head = map (point), point (head)
  elseif form.shape == "body" then
    out.body, out.head = map (point), point (head)
  elseif form.shape == "offsets" then
    out.head, out.offsets = point (head), map (function (cell)
      local x, y = coordinates (cell)
      return encode_pair (form, x - head_x, y - head_y)
    end)
  elseif form.shape == "single" or form.shape == "length" then
    out.position, out.length = point (head), form.shape == "length" and #cells or nil
  elseif form.shape == "numbers" then
    out.cells = map (function (cell)
      local x, y = coordinates (cell)
      return y * level.cols + x
    end)
  elseif form.shape == "lists" then
    out.xs = map (function (cell) return (coordinates (cell)) end)
    out.ys = map (function (cell) return select (2, coordinates (cell)) end)
  elseif form.shape == "id-grid" then
    out.head = point (head)
  else
    local segments, letters, last = host.list {}, "", nil
    for i = 2, #cells do
      local way = way_between (cells[i - 1], cells[i])
      if way ~= last then
        segments[#segments + 1] = host.object { dir = encode_way (form, way), length = 0 }
      end
      segments[#segments].length = segments[#segments].length + 1
      letters, last = letters .. way:sub (1, 1):upper (), way
    end
    out.start, out.direction = point (cells[1]), nil
    out.segments = form.shape == "segments" and segments or letters
  end
  return out
end

local function encode_level (form, level)
  local cols, rows = level.cols, level.rows
  local out = host.object (({
    width = { width = cols, height = rows }, cols = { cols = cols, rows = rows },
    square = { gridSize = cols }, nested = { grid = host.object { w = cols, h = rows } },
    pair = { grid_size = { cols, rows } },
  })[form.size])
  local board = {}
  for row = 1, rows do
    board[row] = {}
    for col = 1, cols do
      board[row][col] = (form.shape == "id-grid" or form.direction == "number") and -1 or "."
    end
  end
  out.arrows = host.list {}
  for id, arrow in ipairs (level.arrows) do
    for _, cell in ipairs (arrow.cells) do
      board[form.is_y_up and rows - cell[2] or cell[2] + 1][cell[1] + 1] =
        form.shape == "id-grid" and id or encode_way (form, arrow.way) or false
    end
    out.arrows[id] = encode_arrow (form, level, arrow, id)
  end
  if form.shape:find "grid" then
    out.board, out.arrows = board, form.shape == "id-grid" and out.arrows or nil
  end
  return out
end

-- All that play depends on, in one of the eight mirror images.
local function describe (level, mirror)
  local function place (x, y, cols, rows)
    x, y = mirror & 1 == 1 and cols - 1 - x or x, mirror & 2 == 2 and rows - 1 - y or y
    return mirror & 4 == 4 and y .. "," .. x or x .. "," .. y
  end
  local parts = {}
  for i, arrow in ipairs (level.arrows) do
    local cells, head = {}, arrow.cells[#arrow.cells]
    for j, cell in ipairs (arrow.cells) do
      cells[j] = place (cell[1], cell[2], level.cols, level.rows)
    end
    table.sort (cells)
    parts[i] = table.concat (cells, " ") .. " head "
      .. place (head[1], head[2], level.cols, level.rows)
      .. " way " .. place (DX[arrow.way], DY[arrow.way], 1, 1)
  end
  table.sort (parts)
  return (mirror & 4 == 4 and level.rows .. "x" .. level.cols or level.cols .. "x" .. level.rows)
    .. "\n" .. table.concat (parts, "\n")
end

local function from_data (data)
  local level = { cols = data.cols, rows = data.rows, arrows = {} }
  for i, path in ipairs (data.paths) do
    local cells, way = { path.points[1] }, nil
    for j = 2, #path.points do
      local to = path.points[j]
      way = way_between (cells[#cells], to)
      while way and way_between (cells[#cells], to) do
        cells[#cells + 1] = { cells[#cells][1] + DX[way], cells[#cells][2] + DY[way] }
      end
    end
    level.arrows[i] = { cells = cells, way = DX[path.direction] and path.direction or way or "up" }
  end
  return level
end

-- Counting from 0 in place of 1 only moves the arrows, where they all fit.
local function is_right (form, truths, levels)
  for mirror = 0, 7 do
    for shift = 0, form.origin * 4 do
      local fits = true
      for i, truth in ipairs (truths) do
        local got = from_data (levels[i].data)
        for _, arrow in ipairs (shift > 0 and got.arrows or {}) do
          for j, cell in ipairs (arrow.cells) do
            arrow.cells[j] = { cell[1] - 1, cell[2] + (shift % 2 == 0 and 1 or -1) }
          end
        end
        fits = fits and describe (truth, mirror) == describe (got, 0)
      end
      if fits then
        return true
      end
    end
  end
  return false
end

local function true_answers (form)
  local numbers = {}
  for i, way in ipairs (form.order) do
    numbers[i] = (i - 1) .. ":" .. way
  end
  return {
    axes = form.point:find "rowcol" and "rowcol" or "xy", y = form.is_y_up and "up" or "down",
    head = form.is_head_first and "first" or "last", directions = table.concat (numbers, ","),
    cell = (form.shape == "segments" or form.shape == "letters") and "tail" or "head",
    origin = tostring (form.origin), lines = "rows", x = "column", fit = "yes",
    list = ({ numbers = "numbers", offsets = "offsets", segments = "steps",
              letters = "steps" })[form.shape]
      or "points",
  }
end

local function read_completed (adapter, file)
  local levels = adapter.read (file)
  for _, level in ipairs (levels) do
    assert_equal (level.notPlayed or {}, {})
    level.data, level.source = assert (host.complete ("path", level.data)), host.copy (level.source)
  end
  return levels
end

-- One arrow goes, one turns round, and a new one lies in a new row and column.
local function edit (form, data)
  local is_single = form.shape:find "^single"
  table.remove (data.paths, 1)
  local turned = data.paths[1]
  if turned and is_single then
    turned.direction = turned.direction == "up" and "left" or "up"
  elseif turned then
    local reversed = {}
    for _, point in ipairs (turned.points) do
      table.insert (reversed, 1, point)
    end
    turned.points = reversed
  end
  local x, y = data.cols, data.rows
  data.cols, data.rows = x + 1, y + 1
  table.insert (data.paths, is_single and { points = { { x, y } }, direction = "left" }
                  or { points = form.shape == "length" and { { 0, y }, { 2, y } }
                         or { { 0, y }, { x, y }, { x, y - 2 } } })
end

local function check_form (number)
  seed = number * 7919
  local form, truths, sources = make_form (), {}, {}
  for i = 1, form.n_levels do
    local cols = form.side + random (3) - 1
    repeat
      truths[i] = make_level (cols, form.size == "square" and cols or form.side + random (3) - 1,
                              form)
    until #truths[i].arrows > 0
    sources[i] = encode_level (form, truths[i])
  end
  local file = support.file ("levels.json", support.write (host.object { levels = sources }))
  local about, draft = { id = "test", title = "Test" }, nil
  local is_checked, result = pcall (function ()
    draft = guess ({ file }, "path", {}, about)
    local was_open
    for _, question in ipairs (draft.questions) do
      was_open = was_open or question.state == "open" and question.id
    end
    if not was_open then
      assert (is_right (form, truths, support.load (draft.text).read (file)), "a wrong reading")
    end

    draft = guess ({ file }, "path", true_answers (form), about)
    local adapter = support.load (draft.text)
    local levels = read_completed (adapter, file)
    assert (is_right (form, truths, levels), "a wrong reading after the answers")
    assert_equal (support.write (adapter.write_pack (levels, file)), support.write (file.json))

    levels = read_completed (adapter, file)
    edit (form, levels[1].data)
    local text = support.write (adapter.write_pack (levels, file))
    local again = read_completed (adapter, support.file ("levels.json", text))
    for i, level in ipairs (levels) do
      assert_equal (describe (from_data (again[i].data), 0), describe (from_data (level.data), 0))
    end
    local kept = sources[1].arrows and sources[1].arrows[2]
    assert (not kept or again[1].source.arrows[1].skin == kept.skin, "a lost field")
    return was_open
  end)
  if not is_checked then
    error (("form %d, %s: %s\n%s\n%s"):format (number, support.write (host.object (form)), result,
                                              support.write (sources[1]), draft and draft.text), 0)
  end
  return result, form
end

test ("every form is read right or asked about, and survives an edit", function ()
  local n_telling, n_open = 0, 0
  for number = 1, N_FORMS do
    local was_open, form = check_form (number)
    if form.n_levels == 5 and form.side > 3 then
      n_telling, n_open = n_telling + 1, n_open + (was_open and 1 or 0)
    end
  end
  assert (n_open * 4 <= n_telling,
          ("%d of %d telling packs were left open"):format (n_open, n_telling))
end)
