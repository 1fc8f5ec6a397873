/* exported winning_move */
// The stairs are BigInts, the floor first. It returns a stair, and how many stones to leave on it.
// @show
function winning_move(stairs) {
    const n = stairs.length;
    let nim_sum = 0n;
    for (let i = 1; i < n; i += 2)
        nim_sum ^= stairs[i];  // @fold
    for (let i = 1; i < n; i += 2) {
        const target = stairs[i] ^ nim_sum;
        if (target < stairs[i])
            return [i, target];  // @return
    }
    return null;  // @none
}
