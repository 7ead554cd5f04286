-- pb.goals: the part that reads and writes a match-3 level's goals.

local Items = require "playbench.goal-items"
local host = require "host"
local kinds = require "playbench.goal-kinds"
local make_list = require "playbench.goal-lists"
local tree = require "playbench.tree"

---@class GoalsSpec
---@field always GoalKind[]? goals that are no members of a list, such as a target score
---@field mode string? the path of a value that selects among `modes`
---@field modes GoalKind[]? several may have one code
---@field at GoalPlace? the list of goals, or with `counts_at` that of their kinds
---@field kinds GoalKind[]? what the list's kinds mean
---@field kind string? for objects: the path of the kind
---@field count string? for objects: the path of the count
---@field template table? for objects: what a new one starts as, if no sibling is like it
---@field text string? for strings: their form, such as "{count};{kind}"
---@field keyed boolean? the list is an object from kinds to counts
---@field counts_at GoalPlace? a list of counts; without `at`, their paths or positions are kinds
---@field separator string? a list is one string, with this between its members
---@field packed boolean? a list is one of Unity's packed arrays
---@field fixed boolean? a goal that goes leaves its member in the list, with a count of 0

local MEMBERS = {
  always = "table?", mode = "string?", modes = "table?", at = "string|table?", kinds = "table?",
  kind = "string?", count = "string?", template = "table?", text = "string?", keyed = "boolean?",
  counts_at = "string|table?", separator = "string?", packed = "boolean?", fixed = "boolean?",
}

local KIND_MEMBERS = {
  type = "string?", tile = "string?", notPlayed = "string?", count = "number|boolean?",
  cells = "string|function?", at = "string?", list = "boolean?", with = "table?", twin = "string?",
}

---@param spec GoalsSpec
---@param mode any
---@return GoalKind[] singles the goals outside the list, in this mode
---@return boolean has_list whether the list applies
---@return boolean is_known whether the adapter knows the mode
local function select_mode (spec, mode)
  local always = spec.always or {}
  local singles = table.move (always, 1, #always, 1, {})
  local is_known, is_listed, is_ever_listed = mode == nil, false, false
  for _i, kind in ipairs (spec.modes or {}) do
    is_ever_listed = is_ever_listed or kind.list == true
    if kinds.is_same_code (kind[1], mode) then
      singles[#singles + 1] = kind
      is_known, is_listed = true, is_listed or kind.list == true
    end
  end
  return singles, is_listed or not is_ever_listed, is_known
end

---@param kind GoalKind
---@param source table
---@param level Level
local function read_single (kind, source, level)
  local count = kind.count or nil
  if kind.at then
    local value = tree.get (source, kind.at)
    count = kinds.get_count (value or 0)
  elseif kind[1] == nil and kinds.is_on_board (kind.type) and not count then
    count = kinds.total (kind.type, level.data) == 0 and 0 or nil
  end

  if count and count <= 0 then
    return
  elseif kind.notPlayed then
    tree.not_played (level, kind.notPlayed)
  end
  if kind.type then
    table.insert (level.data.goals, kinds.goal (kind, count, level.data))
  end
end

---Where a mode would put each goal.
---@class GoalPlan
---@field mode any
---@field singles GoalKind[]
---@field goal_of table<GoalKind, Goal>
---@field listed Goal[]? nil if the list does not apply
---@field misses integer how many goals it would lose or add

---@param spec GoalsSpec
---@param items GoalItems?
---@param mode any
---@param goals Goal[]
---@return GoalPlan
local function plan_mode (spec, items, mode, goals)
  local singles, has_list = select_mode (spec, mode)
  local plan = { mode = mode, singles = singles, goal_of = {}, misses = 0 }
  plan.listed = items and has_list and {} or nil

  for _i, goal in ipairs (goals) do
    local single
    for _j, kind in ipairs (singles) do
      single = single or not plan.goal_of[kind] and kinds.fits (kind, goal) and kind
    end
    if single then
      plan.goal_of[single] = goal
    elseif items and has_list and items:kind_for (goal) then
      table.insert (plan.listed, goal)
    else
      plan.misses = plan.misses + 1
    end
  end
  for _i, kind in ipairs (singles) do
    if kind[1] ~= nil and kind.type and not kind.at and not plan.goal_of[kind] then
      plan.misses = plan.misses + 1
    end
  end
  return plan
end

---@param spec GoalsSpec
---@param items GoalItems?
---@param source table
---@param goals Goal[]
---@return GoalPlan # that of the source's own mode, unless another fits the goals better
local function choose_plan (spec, items, source, goals)
  local best = plan_mode (spec, items, spec.mode and tree.get (source, spec.mode), goals)
  for _i, kind in ipairs (spec.modes or {}) do
    local plan = plan_mode (spec, items, kind[1], goals)
    if not kind.notPlayed and (plan.misses < best.misses or best.mode == nil) then
      best = plan
    end
  end
  return best
end

---@param kind GoalKind
---@param goal Goal?
---@param source table
---@param data table
---@param before table? the level's data as the source had it
local function write_single (kind, goal, source, data, before)
  local old = kinds.get_count (tree.get (source, kind.at) or 0)
  if not goal then
    if old == nil or old > 0 then
      kinds.set_count (source, kind.at, 0)
    end
    return
  end

  -- A count that still means the same stays, such as one of layers where we count cells.
  local count = kinds.count (goal, data)
  local is_same = before and old ~= 0 and kinds.is_same_board (goal.type, data, before)
    and kinds.count (kinds.goal (kind, old, data), data) == count
  if not is_same then
    kinds.set_count (source, kind.at, count)
  end
end

---@param before Level?
---@param goal Goal?
---@return boolean # whether the level had that goal, which counts nothing on the board
local function had_goal (before, goal)
  for _i, old in ipairs (before and goal and before.data.goals or {}) do
    if host.equal (old, goal) and not kinds.is_on_board (old.type) then
      return true
    end
  end
  return false
end

---Makes the part. It comes after the grid, since counts may follow from the board.
---@param spec GoalsSpec
---@return Part
return function (spec)
  tree.check_members ("pb.goals", spec, MEMBERS)
  for _i, rows in ipairs { spec.always or {}, spec.modes or {}, spec.kinds or {} } do
    for _j, kind in ipairs (rows) do
      tree.check_members ("pb.goals", kind, KIND_MEMBERS)
    end
  end

  local list = make_list (spec)
  local items = list and Items.new (list, spec)

  local function read (source, level)
    local mode = spec.mode and tree.get (source, spec.mode)
    local singles, has_list, is_known = select_mode (spec, mode)
    level.data.goals = {}
    if not is_known then
      tree.not_played (level, ("the goal “%s”"):format (type (mode) == "table" and "?" or mode))
    end
    for _i, kind in ipairs (singles) do
      read_single (kind, source, level)
    end
    if items and has_list then
      items:read (source, level)
    end
  end

  local function write (source, level, before)
    local plan = choose_plan (spec, items, source, level.data.goals or {})
    local is_same_mode = not spec.mode or plan.mode == tree.get (source, spec.mode)
    if not is_same_mode then
      tree.set (source, spec.mode, plan.mode)
    end
    for _i, kind in ipairs (plan.singles) do
      local goal = plan.goal_of[kind]
      -- A count's place may be another part's too, such as the first star's.
      if kind.at and kind.type and not (is_same_mode and had_goal (before, goal)) then
        write_single (kind, goal, source, level.data, before and before.data)
      end
    end
    if items and plan.listed then
      items:write (source, plan.listed, level.data, before)
    end
  end

  return {
    keys = { "goals", "board", "jelly", "locks" },
    read = read,
    write = write,
    line = host.line (),
  }
end
