# Turns each entry of Meson's testlog.json into lines of "passed NAME" and "failed NAME": one for
# each TAP case, or one for the whole program if it reports no cases. Skipped cases are left out.

.name as $program
| (.result | IN("OK", "SKIP", "EXPECTEDFAIL")) as $succeeded
| [(.stdout // "") | split("\n")[] | select(test("^(not )?ok\\b"))] as $cases
| ($cases | map(select(test("# *(SKIP|TODO)"; "i") | not))) as $ran
| ($ran | map(select(startswith("not ")))) as $failures
| ([(.stdout, .stderr) // "" | split("\n")[] | select(test("Bail out!|WARNING|CRITICAL|ERROR"))]
  | map(": " + .[:300]) | first // "") as $cause
| ($ran[] | select(startswith("ok")) | "passed \($program): \(.)"),
  ($failures[] | "failed \($program): \(.)"),
  # A crash, a time-out or a leak at exit fails the program and none of its cases.
  (select(($succeeded | not) and $failures == []) | "failed \($program): \(.result)\($cause)"),
  (select(.result == "OK" and $cases == []) | "passed \($program)")
