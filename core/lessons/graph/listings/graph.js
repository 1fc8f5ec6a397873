/* exported wins */
// arrows[v] lists where the arrows of node v lead.
function ends_first(arrows) {
    const waiting = arrows.map(() => 0);
    for (const w of arrows.flat())
        waiting[w]++;
    const order = [...arrows.keys()].filter((v) => waiting[v] === 0);
    for (const v of order)
        for (const w of arrows[v])
            if (--waiting[w] === 0)
                order.push(w);
    return order.reverse();
}

function mex(seen) {
    let g = 0;
    while (seen.has(g))
        g++;
    return g;
}

// @show
function wins(arrows, tokens) {
    const G = [];  // @start
    for (const v of ends_first(arrows)) {
        const of = arrows[v].map((w) => G[w]);
        G[v] = mex(new Set(of));  // @mex
    }
    let nim_sum = 0;
    for (const v of tokens)
        nim_sum ^= G[v];
    return nim_sum !== 0;  // @return
}
