#include "core/lessons/shared/reasoning_motion.hpp"

#include <algorithm>
#include <utility>

namespace nimstep::lessons {
using namespace trace;

void gather_terms(Storyboard& board, std::span<const TermSource> sources) {
    std::vector<Term>& terms = board.panel<FormulaPanel>().terms;
    const std::vector<Term> whole = terms;
    std::size_t gathered = 0;
    std::vector<Act> acts;
    for (const auto& [term, from] : sources) {
        const auto place = std::ranges::find(whole, term, &Term::key) - whole.begin();
        gathered = std::max(gathered, static_cast<std::size_t>(place) + 1);
        acts.push_back(act::split(from, {keys::term(term)}));
    }
    // A closing bracket is there from the start, with its opening one.
    const auto is_sign = [](const Term& term) { return term.key.empty(); };
    if (std::ranges::all_of(std::span(whole).subspan(gathered), is_sign)) gathered = whole.size();
    for (std::size_t i = 0; i < terms.size(); ++i) {
        if (i >= gathered || std::ranges::count(sources, terms[i].key, &TermSource::term) > 0)
            terms[i].look = Term::Look::unwritten;
    }
    board.play(std::move(acts));
    std::copy_n(whole.begin(), gathered, terms.begin());
    if (gathered < whole.size()) board.play({}, 0.8F);
    terms = whole;
}

Step captioned(Step step, std::size_t under, const Prose& words) {
    const auto add = [&](std::vector<Panel>& panels) {
        panels.insert(panels.begin() + static_cast<std::ptrdiff_t>(under) + 1, FormulaPanel{words});
    };
    add(step.panels);
    for (Beat& beat : step.beats) add(beat.panels);
    return step;
}

void find_the_gap(Storyboard& board, MexWorking& tray, Count gap) {
    constexpr Count most_hops = 4;
    tray.marker = 0;
    while (tray.marker < gap) {
        board.play({}, gap <= most_hops ? 0.5F : 1.4F);
        tray.marker = gap <= most_hops ? *tray.marker + 1 : gap;
    }
    board.play({}, 0.5F);
    tray.gap = gap;
    tray.marker.reset();
}

std::vector<Act> labels_back_to(std::size_t node, std::span<const std::size_t> reasons) {
    std::vector<Act> acts;
    for (const std::size_t reason : reasons) {
        acts.push_back(act::copy(keys::node_caption(reason), keys::node_caption(node))
                           .along({keys::edge(node, reason)})
                           .turning_over());
    }
    return acts;
}

}  // namespace nimstep::lessons
