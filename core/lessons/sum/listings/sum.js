/* exported winning_move */
// A game is {rule, size}. A rule lists what one move can leave of a size: a pair of sizes.
const known = new Map();

function worth(rule, [a, b]) {
    return value({rule, size: a}) ^ value({rule, size: b});
}

function value({rule, size}) {
    if (!known.has(rule)) known.set(rule, []);
    const values = known.get(rule);
    while (values.length <= size) {
        const seen = new Set(rule(values.length).map((left) => worth(rule, left)));
        let g = 0;
        while (seen.has(g)) ++g;
        values.push(g);
    }
    return values[size];
}

function option({rule, size}, target) {
    return rule(size).find((left) => worth(rule, left) === target);
}

// @show
function winning_move(games) {
  let nim_sum = 0;  // @start
  for (const game of games) {  // @visit
    const g = value(game);  // @value
    nim_sum = nim_sum ^ g;  // @fold
  }
  if (nim_sum === 0)  // @verdict
    return null;  // @none
  for (const [i, game] of games.entries()) {  // @try
    const target = value(game) ^ nim_sum;  // @target
    if (target < value(game))  // @test
      return [i, option(game, target)];  // @return
  }
}
