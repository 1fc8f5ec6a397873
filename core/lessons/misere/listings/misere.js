/* exported first_player_wins */
// The piles are BigInts, since ^ on plain numbers keeps only 32 bits.
// @show
function first_player_wins(piles) {
    let nim_sum = 0n;
    for (const p of piles)
        nim_sum = nim_sum ^ p;
    if (piles.every((p) => p <= 1n))
        return nim_sum === 0n;  // @small
    return nim_sum !== 0n;  // @large
}
