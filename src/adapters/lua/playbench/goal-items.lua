-- Between the items of a file's list of goals and our goals, of which one may stand for several.

local host = require "host"
local kinds = require "playbench.goal-kinds"
local tree = require "playbench.tree"

---@class GoalEntry
---@field item table as the list has it
---@field kind GoalKind? nil if the adapter does not know it
---@field count integer? nil if it has none
---@field rank integer? while writing, the place of its goal among ours
---@field place integer? while sorting, its own place
---@field is_changed boolean? while writing, whether its count is to be set
---@field is_dropped boolean? while writing, whether its goal has gone

---The entries that make one of our goals.
---@class GoalGroup
---@field [integer] GoalEntry
---@field goal Goal?

---@class GoalItems
---@field list GoalList
---@field kinds GoalKind[]
---@field fields table<GoalKind, table<string, any>> the values by which an item is of each kind
---@field template table?
local Items = {}
Items.__index = Items

---@param list GoalList
---@param spec GoalsSpec
---@return GoalItems
function Items.new (list, spec)
  local fields = {}
  for _i, kind in ipairs (spec.kinds or {}) do
    fields[kind] = type (kind[1]) == "table" and kind[1] or { [list.kind] = kind[1] }
  end
  local items = { list = list, kinds = spec.kinds or {}, fields = fields, template = spec.template }
  return setmetatable (items, Items)
end

---@param item table
---@return GoalKind?
function Items:kind_of (item)
  local values = {}
  for _i, kind in ipairs (self.kinds) do
    local is_match = true
    for path, code in next, self.fields[kind] do
      values[path] = values[path] or tree.get (item, path)
      if not kinds.is_same_code (values[path], code) then
        is_match = false
        break
      end
    end
    if is_match then
      return kind
    end
  end
end

---@param item table one of no known kind
---@return string phrase for notPlayed
function Items:describe (item)
  local words, paths = {}, { [self.list.kind] = true }
  for _i, fields in next, self.fields do
    for path in next, fields do
      paths[path] = true
    end
  end
  for path in pairs (paths) do
    local value = tree.get (item, path)
    if value ~= nil and type (value) ~= "table" then
      words[#words + 1] = tostring (value):match ("^%a[%w.]*%.(%a%w*)$") or tostring (value)
    end
  end
  return ("the goal “%s”"):format (#words > 0 and table.concat (words, " ") or "?")
end

---@param kind GoalKind?
---@return string? path of the count in an item of that kind
function Items:count_path (kind)
  if kind and kind.count == false then
    return nil
  end
  return kind and kind.at or self.list.count
end

---@param source table
---@return GoalEntry[]
function Items:load (source)
  local entries = {}
  for i, item in ipairs (self.list.load (source)) do
    local kind = self:kind_of (item)
    local path = self:count_path (kind)
    local count = path and kinds.get_count (tree.get (item, path))
    entries[i] = { item = item, kind = kind, count = count }
  end
  return entries
end

---@param source table
---@param kind GoalKind
---@return integer count that of the level's first goal of that kind, or 0
function Items:count_of (source, kind)
  for _i, entry in ipairs (self:load (source)) do
    if entry.kind == kind then
      return entry.count or 0
    end
  end
  return 0
end

---@param entry GoalEntry
---@return boolean # whether it asks for anything
local function is_set (entry)
  return entry.count == nil or entry.count > 0
end

---@param group GoalGroup
---@param kind GoalKind
---@return GoalEntry?
local function find_entry (group, kind)
  for _i, entry in ipairs (group) do
    if entry.kind == kind then
      return entry
    end
  end
end

---Different kinds add up, unless they count the same cells.
---@param group GoalGroup
---@return integer? count nil for all that the board has
local function sum_counts (group)
  local sum, most = 0, {}
  for _i, entry in ipairs (group) do
    local kind = entry.kind --[[@as GoalKind]]
    local key, count = kind.cells or kind, entry.count
    if not count then
      return nil
    end
    sum = sum + math.max (0, count - (most[key] or 0))
    most[key] = math.max (count, most[key] or 0)
  end
  return sum > 0 and sum or nil
end

---@param entries GoalEntry[]
---@param data table
---@return GoalGroup[]
local function group_entries (entries, data)
  local groups = {}
  for _i, entry in ipairs (entries) do
    if entry.kind and entry.kind.type and is_set (entry) then
      local home
      for _j, group in ipairs (groups) do
        if kinds.fits (group[1].kind, entry.kind) and not find_entry (group, entry.kind) then
          home = home or group
        end
      end
      if home then
        home[#home + 1] = entry
      else
        groups[#groups + 1] = { entry }
      end
    end
  end
  for _i, group in ipairs (groups) do
    group.goal = kinds.goal (group[1].kind, sum_counts (group), data)
  end
  return groups
end

---@param group GoalGroup
---@param source table
---@param data table
---@return boolean # whether the board has cells that count for our goal, and not for theirs, or
---theirs ask for the same cells in two ways, or for more of a sort than there is
local function is_narrower (group, source, data)
  local sum, seen = 0, {}
  for _i, entry in ipairs (group) do
    local kind = entry.kind --[[@as GoalKind]]
    if not kind.cells or seen[kind.cells] then
      return kind.cells ~= nil
    end
    local cells, layers = kinds.cells (kind, source, data)
    if kinds.is_all (group.goal) and entry.count then
      if entry.count > (layers or entry.count) then
        return true
      end
      cells = math.min (cells, entry.count)
    end
    sum, seen[kind.cells] = sum + cells, true
  end
  return sum < kinds.total (group.goal.type, data)
end

---Adds the list's goals to the level's.
---@param source table
---@param level Level
function Items:read (source, level)
  local entries = self:load (source)
  for _i, entry in ipairs (entries) do
    if is_set (entry) and (not entry.kind or entry.kind.notPlayed) then
      tree.not_played (level, entry.kind and entry.kind.notPlayed or self:describe (entry.item))
    end
  end
  for _i, group in ipairs (group_entries (entries, level.data)) do
    table.insert (level.data.goals, group.goal)
    if is_narrower (group, source, level.data) then
      -- Kinds that name symbols tell apart what plays differently here too, as crates and vines do.
      if type (group[1].kind.cells) == "string" then
        tree.not_played (level, N_("a goal that counts only one sort of obstacle"))
      else
        host.note (_("Where a goal asks for one sort of jelly, crate or acorn, every sort counts."))
      end
    end
  end
end

---@param goal Goal
---@return GoalKind? # the first that can say it, with a count if any has one
function Items:kind_for (goal)
  local found
  for _i, kind in ipairs (self.kinds) do
    if kinds.fits (kind, goal) and (not found or found.count == false and kind.count ~= false) then
      found = kind
    end
  end
  return found
end

---@param a GoalKind?
---@param b GoalKind
---@return boolean # whether items of both kinds are told by the same fields
function Items:is_same_shape (a, b)
  local function shape (kind)
    local paths = table.concat (host.keys (self.fields[kind]), " ")
    return paths .. " " .. (self:count_path (kind) or "")
  end
  return a ~= nil and shape (a) == shape (b)
end

---Gives an item a kind's code and what goes with that, and names what it keeps of another kind.
---@param item table
---@param kind GoalKind
function Items:set_kind (item, kind)
  local own = host.copy (kind.with or {})

  for path, code in pairs (self.fields[kind]) do
    own[path] = code
  end
  for path, value in pairs (own) do
    tree.set (item, path, value)
  end
  for _i, other in ipairs (self.kinds) do
    for path in pairs (other.with or {}) do
      if own[path] == nil and path ~= self:count_path (kind) and tree.get (item, path) ~= nil then
        tree.note_outdated (path)
      end
    end
  end
end

---Finds an entry for a kind: one that is out of use, or else a new one like its siblings.
---@param entries GoalEntry[]
---@param kind GoalKind
---@return GoalEntry
function Items:take_entry (entries, kind)
  local spare, sibling
  for _i, entry in ipairs (entries) do
    local is_alike = self:is_same_shape (entry.kind, kind)
    local is_blank = entry.kind and not entry.kind.type and not entry.kind.notPlayed
    if not entry.rank and (not is_set (entry) or is_blank) then
      if entry.kind == kind then
        return entry
      elseif not self.list.is_keyed and (self.list.is_fixed or is_alike and entry.is_dropped) then
        spare = spare or entry
      end
    end
    sibling = is_alike and (not sibling or entry.kind.type == kind.type) and entry or sibling
  end

  if not spare then
    local model = sibling and sibling.item or self.template or entries[1] and entries[1].item
    spare = { item = host.copy (model or {}) }
    entries[#entries + 1] = spare
  end
  spare.kind = kind
  self:set_kind (spare.item, kind)
  return spare
end

---Shares a goal's count among kinds: as the board has them or else as before, and then the first
---takes what is missing, or the last give up what is too much.
---@param goal Goal
---@param group GoalGroup the entries that it had
---@param source table
---@param data table
---@param is_same_board boolean
---@return { kind: GoalKind, count: integer }[]
function Items:share (goal, group, source, data, is_same_board)
  local shares, seen, rest = {}, {}, kinds.count (goal, data)
  local is_whole = rest >= kinds.total (goal.type, data)
  local function add (kind, count)
    if not seen[kind.cells or kind] and (kind.count ~= false or is_whole) then
      seen[kind.cells or kind] = true
      shares[#shares + 1] = { kind = kind, count = math.min (count, rest) }
      rest = rest - shares[#shares].count
    end
  end

  local follows_board = not is_same_board or #group == 0 or kinds.is_all (goal)
  for _i, entry in ipairs (group) do
    follows_board = follows_board or not entry.count
  end
  for _i, entry in ipairs (group) do
    local is_recounted = not entry.count or follows_board and entry.kind.cells
    add (entry.kind, is_recounted and kinds.cells (entry.kind, source, data) or entry.count)
  end
  for _i, kind in ipairs (follows_board and self.kinds or {}) do
    if kind.cells and kinds.fits (kind, goal) and kinds.cells (kind, source, data) > 0 then
      add (kind, (kinds.cells (kind, source, data)))
    end
  end

  for _i, share in ipairs (shares) do
    if share.kind.count ~= false then
      share.count, rest = share.count + rest, 0
    end
  end
  if rest > 0 or #shares == 0 then
    shares[#shares + 1] = { kind = self:kind_for (goal), count = math.max (rest, 1) }
  end
  return shares
end

---Pairs each goal with its old self: an equal one, or else one that asks for the same thing.
---@param goals Goal[]
---@param groups GoalGroup[] loses those that are paired
---@param data table
---@return table<integer, GoalGroup>
local function pair_groups (goals, groups, data)
  local paired = {}
  for _i, must_be_equal in ipairs { true, false } do
    for rank, goal in ipairs (goals) do
      for i, group in ipairs (paired[rank] and {} or groups) do
        local is_equal = kinds.is_same_count (goal, group.goal, data)
        if kinds.fits (group.goal, goal) and (is_equal or not must_be_equal) then
          paired[rank] = table.remove (groups, i)
          break
        end
      end
    end
  end
  return paired
end

---Puts the entries of our goals into the goals' order, unless they read in that order already.
---@param entries GoalEntry[]
local function sort_entries (entries)
  local places, ranked, last, is_sorted, seen = {}, {}, 0, true, {}
  for i, entry in ipairs (entries) do
    if entry.rank then
      places[#places + 1], ranked[#ranked + 1], entry.place = i, entry, i
      if not seen[entry.rank] then
        is_sorted, last, seen[entry.rank] = is_sorted and entry.rank > last, entry.rank, true
      end
    end
  end
  if not is_sorted then
    table.sort (ranked, function (a, b)
      return a.rank < b.rank or a.rank == b.rank and a.place < b.place
    end)
    for i, place in ipairs (places) do
      entries[place] = ranked[i]
    end
  end
end

---@param source table
---@param data table
---@return boolean # whether any goal of the source counts less than ours does
function Items:has_narrower (source, data)
  for _i, group in ipairs (group_entries (self:load (source), data)) do
    if is_narrower (group, source, data) then
      return true
    end
  end
  return false
end

---Whether a goal's entries stay as they are. Only those that ask for everything on the board
---follow an edit of the board.
---@param goal Goal
---@param group GoalGroup the entries that it had
---@param data table
---@param before Level
---@return boolean
local function is_kept (goal, group, data, before)
  if kinds.is_same_board (goal.type, data, before.data) then
    return kinds.is_same_count (goal, group.goal, data)
  end

  local is_whole = kinds.asks_for_all (goal, data) and kinds.asks_for_all (goal, before.data)
  return kinds.is_all (goal) == kinds.is_all (group.goal)
    and kinds.is_same_count (goal, group.goal, data)
    and (not is_whole or is_narrower (group, before.source, before.data))
end

---@param source table
---@param goals Goal[] those for which kind_for finds a kind
---@param data table
---@param before Level? as the source had it
function Items:write (source, goals, data, before)
  local entries = self:load (source)
  local groups = group_entries (entries, before and before.data or data)
  local paired = pair_groups (goals, groups, data)
  local function drop (entry)
    entry.count, entry.is_dropped = 0, true
  end
  for _i, group in ipairs (groups) do
    for _j, entry in ipairs (group) do
      drop (entry)
    end
  end

  for rank, goal in ipairs (goals) do
    local group = paired[rank] or {}
    if before and group.goal and is_kept (goal, group, data, before) then
      for _i, entry in ipairs (group) do
        entry.rank = rank
      end
    else
      local is_same_board = before ~= nil and kinds.is_same_board (goal.type, data, before.data)
      local shares = self:share (goal, group, source, data, is_same_board)
      for _i, entry in ipairs (group) do
        drop (entry)
      end
      for _i, share in ipairs (shares) do
        if share.count > 0 or #shares == 1 or share.kind.count == false then
          local entry = find_entry (group, share.kind) or self:take_entry (entries, share.kind)
          entry.rank, entry.count, entry.is_dropped = rank, math.max (share.count, 1), false
          entry.is_changed = true
        end
      end
    end
  end

  sort_entries (entries)
  local items = {}
  for _i, entry in ipairs (entries) do
    local path = self:count_path (entry.kind)
    if path and (entry.is_changed or entry.is_dropped) then
      kinds.set_count (entry.item, path, entry.count)
    end
    if not entry.is_dropped or self.list.is_fixed and path then
      items[#items + 1] = entry.item
    end
  end
  self.list.save (source, items)
  for _i, kind in ipairs (self.kinds) do
    local count = kind.twin and self:count_of (source, kind)
    if kind.twin and count and not (before and count == self:count_of (before.source, kind)) then
      kinds.set_count (source, kind.twin, count)
    end
  end

  if self:has_narrower (source, data)
    and not (before and self:has_narrower (before.source, before.data)) then
    host.note (_("In the game itself, a goal will count only one sort of jelly, crate or acorn."))
  end
end

return Items
