/* exported grundy_table */
// Supply options(n): a pair [a, b] for each move from a pile of n, the two piles that it leaves.
// @show
function grundy_table(last, options) {
    const G = [];  // @start
    for (let n = 0; n <= last; n += 1) {
        const moves = options(n);  // @options
        const seen = new Set();
        for (const [a, b] of moves)
            seen.add(G[a] ^ G[b]);  // @seen
        G.push(mex(seen));  // @mex
    }
    return G;  // @return
}

function mex(seen) {
    let g = 0;
    while (seen.has(g)) g += 1;
    return g;
}
