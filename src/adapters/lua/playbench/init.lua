-- What an adapter sees as the global `playbench`.

local host = require "host"

-- Each adapter compiles the modules anew, so a helper is loaded only when it is first used.
---@type table<string, [string, string?]> a helper's module, and its name there
local HELPERS = {
  get = { "tree", "get" },
  set = { "tree", "set" },
  format = { "format" },
  value = { "value", "part" },
  not_played = { "value", "not_played" },
  grid = { "grid", "part" },
  codes = { "grid", "codes" },
  split = { "grid", "split" },
  goals = { "goals" },
  arrows = { "arrows", "part" },
  arrow_grid = { "arrow-grid", "part" },
  points = { "points" },
}

---@param playbench table
---@param name string
---@return any
local function load_helper (playbench, name)
  local place = HELPERS[name]
  local module = place and require ("playbench." .. place[1])

  playbench[name] = place and place[2] and module[place[2]] or module
  return rawget (playbench, name)
end

return setmetatable ({
  null = host.null,
  list = host.list,
  object = host.object,
  copy = host.copy,
  equal = host.equal,
  note = host.note,
}, { __index = load_helper })
