-- Take any amounts from one pile, or from two.
function moves(piles)
  local found = {}
  local function take(from, first, piles_left)
    for i = first, #from do
      for left = 0, from[i] - 1 do
        local after = {table.unpack(from)}
        after[i] = left
        found[#found + 1] = after
        if piles_left > 1 then
          take(after, i + 1, piles_left - 1)
        end
      end
    end
  end
  take(piles, 1, 2)
  return found
end
