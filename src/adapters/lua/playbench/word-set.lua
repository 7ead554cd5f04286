-- Sets of words, which are written as text. Equal texts share one set, so none may be changed.

local sets = {}

---@param text string words with spaces between them
---@return table<string, boolean>
return function (text)
  if not sets[text] then
    sets[text] = {}
    for word in text:gmatch ("%S+") do
      sets[text][word] = true
    end
  end
  return sets[text]
end
