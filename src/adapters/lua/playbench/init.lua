-- What an adapter sees as the global `playbench`.

local grid = require "playbench.grid"
local host = require "host"
local tree = require "playbench.tree"
local value = require "playbench.value"

return {
  null = host.null,
  list = host.list,
  object = host.object,
  copy = host.copy,
  equal = host.equal,
  note = host.note,
  get = tree.get,
  set = tree.set,

  format = require "playbench.format",
  value = value.part,
  not_played = value.not_played,
  grid = grid.part,
  codes = grid.codes,
  split = grid.split,
  goals = require "playbench.goals",
  arrows = require ("playbench.arrows").part,
  arrow_grid = require ("playbench.arrow-grid").part,
  points = require "playbench.points",
}
