/* exported first_player_wins */
// The piles are BigInts.
// @show
// Is x / y < 1.618...?
function below_phi(x, y) {
    return x <= y || !below_phi(y, x - y);
}

function first_player_wins(a, b) {
    const low = a < b ? a : b;
    const d = a + b - 2n * low;
    if (!below_phi(low, d))
        return true;
    return below_phi(low + 1n, d);  // @test
}
