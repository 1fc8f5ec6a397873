/* exported winning_move */
// The piles are BigInts, such as [3n, 4n, 5n]: on plain numbers, ^ keeps only 32 bits.
// @show
function winning_move(piles) {
    let nim_sum = 0n;  // @start
    for (const p of piles)  // @visit
        nim_sum = nim_sum ^ p;  // @fold
    if (nim_sum === 0n)  // @verdict
        return null;  // @none
    for (const [i, p] of piles.entries()) {  // @try
        const target = p ^ nim_sum;  // @target
        if (target < p)  // @test
            return [i, target];  // @return
    }
}
