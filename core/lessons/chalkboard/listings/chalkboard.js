/* exported alice_wins */
// The numbers are BigInts, such as [1n, 1n, 2n]: on plain numbers, ^ keeps only 32 bits.
// @show
function alice_wins(nums) {
    let total = 0n;  // @start
    for (const x of nums)  // @visit
        total = total ^ x;  // @fold
    if (total === 0n)  // @zero
        return true;  // @won
    return nums.length % 2 === 0;  // @parity
}
