-- Replace a pile by a smaller divisor of it.
function options(n)
  local found = {}
  local d = 1
  while d * d <= n and n > 1 do
    if n % d == 0 then
      found[#found + 1] = d
      if d > 1 then
        found[#found + 1] = n // d
      end
    end
    d = d + 1
  end
  return found
end
