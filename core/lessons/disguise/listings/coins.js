/* exported winning_move */
// The places are BigInts. It returns a head, from 0, and the other coin's place, or 0 for none.
// @show
function winning_move(heads) {
    let nim_sum = 0n;
    for (const place of heads)
        nim_sum ^= place;  // @fold
    for (const [i, place] of heads.entries()) {
        const other = place ^ nim_sum;
        if (other < place)
            return [i, other];  // @return
    }
    return null;  // @none
}
