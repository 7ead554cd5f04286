std = "lua54"
max_line_length = 100

-- `_` is gettext, so an unused variable is named like `_i`.
ignore = { "21./_.*" }

files["src"] = { read_globals = { "_", "N_", "ngettext" } }
files["data/adapters"] = { read_globals = { "playbench" } }
files["docs"] = { read_globals = { "playbench" } }
files["tests"] = { read_globals = { "assert_equal", "playbench", "test" } }

-- It only declares types.
exclude_files = { "src/adapters/lua/host.d.lua" }
