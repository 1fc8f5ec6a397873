#include <algorithm>
#include <cstdint>

using Pile = std::uint64_t;

// @show
// Is x / y < 1.618...?
bool below_phi(Pile x, Pile y) {
    return x <= y || !below_phi(y, x - y);
}

bool first_player_wins(Pile a, Pile b) {
    Pile low = std::min(a, b);
    Pile d = std::max(a, b) - low;
    if (!below_phi(low, d))
        return true;
    return below_phi(low + 1, d);  // @test
}
