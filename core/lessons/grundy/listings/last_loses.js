/* exported won_table */
// Supply options(n): the size that each move from a pile of n leaves.
// @show
function won_table(last, options) {
    const won = Array(last + 1).fill(false);
    for (let n = 0; n <= last; n += 1) {
        won[n] = options(n).length === 0;
        for (const m of options(n))
            if (!won[m]) won[n] = true;
    }
    return won;
}
