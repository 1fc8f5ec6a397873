-- Eat a square, with all above it and to its right.
-- A position is the length of each row, from the
-- bottom. The corner is poisoned, so it is no move.
function moves(rows)
  local found = {}
  for r = 1, #rows do
    for left = (r == 1 and 1 or 0), rows[r] - 1 do
      local after = {table.unpack(rows)}
      for above = r, #rows do
        after[above] = math.min(rows[above], left)
      end
      found[#found + 1] = after
    end
  end
  return found
end
