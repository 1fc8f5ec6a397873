#include <cstddef>
#include <set>
#include <vector>

using std::size_t;
using Nodes = std::vector<size_t>;
// arrows[v] lists where the arrows of node v lead.
using Arrows = std::vector<Nodes>;

Nodes ends_first(const Arrows& arrows) {
    Nodes waiting(arrows.size()), order;
    for (const Nodes& goals : arrows)
        for (size_t w : goals)
            ++waiting[w];
    for (size_t v = 0; v < arrows.size(); ++v)
        if (waiting[v] == 0)
            order.push_back(v);
    for (size_t i = 0; i < order.size(); ++i)
        for (size_t w : arrows[order[i]])
            if (--waiting[w] == 0)
                order.push_back(w);
    return {order.rbegin(), order.rend()};
}

size_t mex(const std::set<size_t>& seen) {
    size_t g = 0;
    while (seen.contains(g))
        ++g;
    return g;
}

// `to` has the arrows, and `at` the nodes that hold a token.
// @show
bool wins(const Arrows& to, const Nodes& at) {
    Nodes G(to.size());  // @start
    for (size_t v : ends_first(to)) {
        std::set<size_t> seen;
        for (size_t w : to[v])
            seen.insert(G[w]);
        G[v] = mex(seen);  // @mex
    }
    size_t nim_sum = 0;
    for (size_t v : at)
        nim_sum ^= G[v];
    return nim_sum != 0;  // @return
}
