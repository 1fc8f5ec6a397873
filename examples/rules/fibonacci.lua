-- Take at most twice what was taken last.
-- A position is the pile, and the most that may be
-- taken. The first move must leave a stone.
function moves(position)
  local pile = position[1]
  local most = position[2] or pile - 1
  local found = {}
  for taken = 1, math.min(most, pile) do
    local left = pile - taken
    found[taken] = {left, math.min(2 * taken, left)}
  end
  return found
end
