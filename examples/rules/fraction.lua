-- Take at most half of a pile.
local share = 2  -- With 3, at most a third.

function options(n)
  local found = {}
  for taken = 1, n // share do
    found[#found + 1] = n - taken
  end
  return found
end
