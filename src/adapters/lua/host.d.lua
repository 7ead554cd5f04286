---@meta host
-- What the program gives the bundled modules (pb-host.c and pb-lua-tables.c), for the type checker.

---@class File
---@field name string without its folder; empty for pasted text
---@field text string with LF line ends
---@field json any the parsed JSON or Unity YAML, or nil

---A level as in a pack.
---The file that `write` makes.
---@class Target
---@field name string
---@field new_number integer? for a new level or a copy, a number that no other level has

---@class Level
---@field data table
---@field id string?
---@field name string?
---@field notPlayed string[]?
---@field source any what the adapter keeps of it; nil for a new level

---@class HostChoice
---@field value string
---@field label string

---@class HostParam
---@field key string
---@field type string
---@field label string
---@field help string?
---@field unit string?
---@field min number
---@field max number
---@field default any
---@field choices HostChoice[]?
---@field item HostParam?
---@field fields HostParam[]?
---@field cosmetic boolean
---@field hidden boolean

---@class HostProblem
---@field severity "warning"|"error"|"fatal"
---@field code string
---@field message string

local host = {}

---JSON's null.
---@type lightuserdata
host.null = nil

---Marks a table as a JSON list.
---@generic T: table
---@param list T?
---@return T
function host.list (list) end

---Marks a table as a JSON object, whose first keys are `keys`.
---@generic T: table
---@param object T?
---@param keys string[]?
---@return T
function host.object (object, keys) end

---@param value any
---@return boolean
function host.is_list (value) end

---@param value any
---@return boolean
function host.is_object (value) end

---The keys in the file's order, and then the others sorted.
---@param object table
---@return any[]
function host.keys (object) end

---@generic T
---@param value T
---@return T
function host.copy (value) end

---@param a any
---@param b any
---@return boolean
function host.equal (a, b) end

---A list of `values[key]` for each of the keys, or nil if one has no value. It spares a loop over
---a board's cells, whose steps would be counted one by one.
---@param keys any[]
---@param values table
---@return any[]?
function host.look_up (keys, values) end

---A level's data in its usual spelling and with every default, or else why it cannot be read.
---@param game string
---@param data table
---@return table?, string?
function host.complete (game, data) end

---@param game string
---@param data table
---@return HostProblem[]?, string?
function host.check (game, data) end

---@param game string
---@return HostParam[]
function host.params (game) end

---The games' ids and titles.
---@return HostChoice[]
function host.games () end

---The line of the adapter's file that is running, or 0.
---@return integer
function host.line () end

---Sets the line and the level that an error names. What is nil stays as it was.
---@param line integer?
---@param level string|integer|nil
function host.locate (line, level) end

---A remark that is shown once.
---@param text string
function host.note (text) end

---@param text string
---@return string
function _ (text) end

---Marks a text that is saved in English and translated when it is shown, as a phrase of notPlayed is.
---@param text string
---@return string
function N_ (text) end

---@param one string
---@param many string
---@param count integer
---@return string
function ngettext (one, many, count) end

---Raises an error if a pack cannot hold so many levels.
---@param n_levels integer
function host.check_count (n_levels) end

---Raises an error for input past a limit, so that a very large file is not parsed to its end.
---@param sentence string
function host.refuse_size (sentence) end

return host
