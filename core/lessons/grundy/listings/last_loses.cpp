#include <cstddef>
#include <vector>

using std::size_t;

// Supply options(n): the size that each move from a pile of n leaves.
// @show
auto won_table(size_t last, auto options) {
    std::vector<bool> won(last + 1);
    for (size_t n = 0; n <= last; ++n) {
        won[n] = options(n).empty();
        for (size_t m : options(n))
            if (!won[m])
                won[n] = true;
    }
    return won;
}
