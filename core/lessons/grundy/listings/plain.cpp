#include <cstddef>
#include <set>
#include <vector>

using std::size_t;

using Table = std::vector<size_t>;
// What options(n) gives: the size that each move leaves.
using Moves = std::vector<size_t>;

size_t mex(const std::set<size_t>& seen);

// @show
auto grundy_table(size_t last, auto options) {
    Table G;  // @start
    for (size_t n = 0; n <= last; ++n) {
        Moves moves = options(n);  // @options
        std::set<size_t> seen;
        for (size_t m : moves)
            seen.insert(G[m]);  // @seen
        G.push_back(mex(seen));  // @mex
    }
    return G;  // @return
}

size_t mex(const std::set<size_t>& seen) {
    size_t g = 0;
    while (seen.contains(g))
        ++g;
    return g;
}
