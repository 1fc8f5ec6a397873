/* exported alice_wins */
// The numbers are BigInts, such as [1n, 1n, 2n]: on plain numbers, ^ keeps only 32 bits.
// @show
const xor = (a, b) => a ^ b;

function alice_wins(nums) {
    return nums.length % 2 === 0 ||
        nums.reduce(xor, 0n) === 0n;
}
