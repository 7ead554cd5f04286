-- Unity's packed arrays: numbers as hex digits, with the lowest byte first.

local packed = {}

---@param text string
---@param n_bytes integer? of each number; 4 if left out. Only a single byte has no sign.
---@return integer[]
function packed.read (text, n_bytes)
  local numbers, known, n = {}, {}, 0

  n_bytes = n_bytes or 4
  for word in text:gmatch (("%x"):rep (2 * n_bytes)) do
    known[word] = known[word] or string.unpack (n_bytes == 1 and "B" or "<i" .. n_bytes,
      string.pack (">I" .. n_bytes, tonumber (word, 16)))
    n = n + 1
    numbers[n] = known[word]
  end
  return numbers
end

---@param numbers any[] what is no whole number is written as 0
---@param n_bytes integer?
---@return string
function packed.write (numbers, n_bytes)
  local bytes = {}

  for _i, number in ipairs (numbers) do
    for i = 0, (n_bytes or 4) - 1 do
      bytes[#bytes + 1] = ("%02x"):format ((math.tointeger (tonumber (number)) or 0) >> 8 * i & 255)
    end
  end
  return table.concat (bytes)
end

return packed
