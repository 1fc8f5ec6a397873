#include "core/lessons/glossary.hpp"

#include <algorithm>
#include <map>

#include "core/base/wording.hpp"
#include "core/lessons/catalog.hpp"

namespace nimstep::lessons {
using namespace trace;

std::span<const Definition> glossary() {
    // clang-format off
    static const std::vector<Definition> terms{
        {{"binary"}, "[focus:Binary] writes a number as bundles of 1, 2, 4, 8 and so on.\nA size that is there gets a 1, and one that is not gets a 0.", "binary", "write/2/tie"},
        {{"bit", "bits"}, "A [focus:bit] is one digit of a binary number: a 0 or a 1.\nA 1 stands for the stones of its column.", "binary", "read/switch"},
        {{"bundle", "bundles"}, "A [focus:bundle] is 1, 2, 4, 8 or more stones, tied together.\nTwo of one size make the next size.", "binary", "count/3/add"},
        {{"carry", "carries"}, "A [focus:carry] is what two equal bundles become when they are added:\none bundle of the next size, in the next column.", "binary", "add/0/column"},
        {{"XOR", "XORs", "XORed", "XORing"}, "[focus:XOR] puts numbers together so that two equal bundles cancel.\nWhat has no partner is the result. In code it is written ^.", "binary", "xor/twice"},
        {{"nim-sum"}, "The [focus:nim-sum] is the XOR of all the piles: the bundles that have no partner.\nWhoever leaves it at 0 can win.", "columns", "leftovers"},
        {{"odd column", "odd columns"}, "An [focus:odd column] holds an odd number of bundles, or of 1s.\nSo one of them has no partner.", "columns", "pair/2/column"},
        {{"balanced", "balance", "balances", "unbalance", "unbalances"}, "Piles are [focus:balanced] when every bundle has a partner, so the nim-sum is 0.\nAny move spoils that, and the reply can restore it.", "columns", "repair/mend"},
        {{"target"}, "A pile's [focus:target] is the size that would make the nim-sum 0.\nIt is the pile XOR the nim-sum, and it is a move only if it is smaller.", "nim", "search/0/target"},
        {{"invariant"}, "An [focus:invariant] is something that is kept true, turn after turn.\nThe winner's is to leave a nim-sum of 0.", "proof", "play/invariant"},
        {{"misère"}, "In [focus:misère] play, whoever makes the last move loses.", "misere", "ones/verdict"},
        {{"option", "options"}, "A position's [focus:options] are the positions that are one move away.", "grundy", "table/4/options"},
        {{"mex"}, "The [focus:mex] of some numbers is the first of 0, 1, 2, 3… that is not among them.", "grundy", "table/3/mex"},
        {{"Grundy value", "Grundy values"}, "A pile's [focus:Grundy value] is the smallest value that no move from it reaches.\nThe pile plays like a Nim pile of that size.", "grundy", "table/4/mex"},
        {{"period", "periods"}, "The [focus:period] is the length of the stretch of values that repeats for ever.", "grundy", "pattern/period"},
        {{"fatal"}, "An erasure is [focus:fatal] if it makes the XOR of the board 0, and so loses at once.", "chalkboard", "safe/fatal"},
        {{"impartial"}, "A game is [focus:impartial] if both players have the same moves.\nThis one is not: Alice and Bob each have a rule of their own.", "pitfalls", "checklist/impartial"},
    };
    // clang-format on
    return terms;
}

Step Definition::shown() const {
    const Lesson& teacher = lesson_named(lesson);
    const Trace trace = teacher.build(Piles(teacher.example));
    Step found = trace.at(find_step(trace, step));
    found.narration = marked(meaning);
    found.offer.reset();
    found.new_example = true;
    return found;
}

const Definition* definition_of(std::string_view spelling) {
    for (const Definition& term : glossary()) {
        if (std::ranges::count(term.spellings, spelling) > 0) return &term;
    }
    return nullptr;
}

std::vector<std::string> terms_in(const Prose& words) {
    const std::string text = plain_text(words);
    std::map<std::size_t, std::string_view> by_place;
    for (const Definition& term : glossary()) {
        for (const std::string_view spelling : term.spellings) {
            const auto place = find_word(text, spelling);
            if (!place) continue;
            by_place.emplace(*place, spelling);
            break;
        }
    }
    std::vector<std::string> terms;
    for (const auto& found : by_place) terms.emplace_back(found.second);
    return terms;
}

}  // namespace nimstep::lessons
