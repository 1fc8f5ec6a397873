/* exported winning_move */
// The squares are BigInts, in rising order. It returns a coin, from 0, and its new square.
// @show
function winning_move(at) {
    const low = (i) => (at[i - 1] ?? 0n) + 1n;
    const n = at.length, first = 1 - n % 2;
    let nim_sum = 0n;
    for (let i = first; i < n; i += 2)
        nim_sum ^= at[i] - low(i);  // @fold
    for (let i = first; i < n; i += 2) {
        const gap = at[i] - low(i);
        const target = gap ^ nim_sum;
        if (target < gap)
            return [i, low(i) + target];  // @return
    }
    return null;  // @none
}
