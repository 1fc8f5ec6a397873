#include "core/render/page/page_question.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/lessons/shared/bundling.hpp"
#include "core/playback/answers.hpp"
#include "core/playback/handwork.hpp"
#include "core/render/markup.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::render {
using namespace trace;
using nlohmann::json;

namespace {

std::string name_of(Slot slot) { return fmt::format("{} {}", slot.row, slot.column); }

/// A rectangle for each part that means something, but for those inside another that means the
/// same.
json places_in(const scene::Scene& picture,
               const std::function<std::optional<std::string>(const Part&)>& meaning_of) {
    std::vector<std::pair<Rect, std::string>> all;
    for (const scene::Item& item : picture.items) {
        const auto* const part = std::get_if<Part>(&item.subject);
        if (const auto meaning = part ? meaning_of(*part) : std::nullopt)
            all.emplace_back(scene::bounds(item.shape), *meaning);
    }
    json places = json::array();
    for (const auto& place : all) {
        const auto holds_it = [&](const auto& other) {
            return other.second == place.second && other.first != place.first &&
                   other.first.contains(place.first);
        };
        if (std::ranges::any_of(all, holds_it)) continue;
        const auto [x, y, w, h] = place.first;
        places.push_back(
            {std::lround(x), std::lround(y), std::lround(w), std::lround(h), place.second});
    }
    return places;
}

/// Every picture that a hand can reach, and what each click and drag does in it.
class Reachable {
public:
    /// Five columns have this many. Past it the pictures would swell the page.
    static constexpr std::size_t most = 32;

    explicit Reachable(const BundlesPanel& start) : panels_{start} {
        const bool in_one_row =
            start.task != BundlesPanel::Task::add && start.task != BundlesPanel::Task::pair;
        for (std::size_t row = 0; row < start.rows.size(); ++row) {
            for (int column = start.tray ? Slot::tray : 0; column < start.width; ++column) {
                if (start.rows[row].pile && (!in_one_row || row == lessons::row_in_hand(start)))
                    slots_.push_back({row, column});
            }
        }
        while (moves_.size() < panels_.size() && panels_.size() <= most)
            moves_.push_back(moves_from(BundlesPanel(panels_[moves_.size()])));
    }

    bool is_whole() const { return moves_.size() == panels_.size(); }
    bool has(Slot slot) const { return std::ranges::count(slots_, slot) > 0; }
    const std::vector<BundlesPanel>& panels() const { return panels_; }

    /// By "from,to", which for a click are the same: the next picture, and a remark.
    const json& moves(std::size_t index) const { return moves_[index]; }

private:
    json moves_from(const BundlesPanel& panel) {
        json moves;
        for (const Slot from : slots_) {
            for (const Slot to : slots_) {
                const bool is_plain_drag =
                    from.row == to.row ? from.is_tray() || to.is_tray() : from.column == to.column;
                if (from == to || (is_plain_drag && lessons::is_occupied(panel, from)))
                    moves[name_of(from) + "," + name_of(to)] = move(panel, from, to);
            }
        }
        return moves;
    }

    json move(const BundlesPanel& panel, Slot from, Slot to) {
        try {
            const auto [next, remark] =
                from == to ? lessons::pressed(panel, from) : lessons::dragged(panel, from, to);
            return {index_of(next), plain_text(remark)};
        } catch (const BadInput& refusal) {
            return {index_of(panel), refusal.what()};
        }
    }

    /// Which stone lies where makes no difference to a still picture.
    std::size_t index_of(const BundlesPanel& panel) {
        const auto found = std::ranges::find_if(panels_, [&](const BundlesPanel& known) {
            return std::ranges::is_permutation(known.partners, panel.partners) &&
                   std::ranges::equal(known.rows, panel.rows, {}, &BundleRow::value,
                                      &BundleRow::value);
        });
        const auto index = static_cast<std::size_t>(found - panels_.begin());
        if (found == panels_.end()) panels_.push_back(panel);
        return index;
    }

    std::vector<Slot> slots_;
    std::vector<BundlesPanel> panels_;
    std::vector<json> moves_;
};

}  // namespace

/// Answers are strings, since a number in JavaScript is exact only up to 2^53.
json marking_json(const Question& question) {
    constexpr std::array forms{"number", "bits", "choice", "pile", "column"};
    json accepted = json::array();
    for (const Count answer : question.accepted) accepted.push_back(std::to_string(answer));
    json mistakes = json::object();
    for (const Mistake& mistake : question.mistakes)
        mistakes.emplace(std::to_string(mistake.answer), mistake.reason);
    const std::optional<WorkPanel> switches = playback::switches_for(question);
    return {{"form", forms.at(static_cast<std::size_t>(question.form))},
            {"choices", question.choices},
            {"count", question.places()},
            {"switches", switches ? switches->headings : std::vector<std::string>()},
            {"label", how_to_type(question)},
            {"accepted", accepted},
            {"mistakes", mistakes},
            {"otherwise", question.otherwise}};
}

json clicking_json(const Step& posed, const Question& question, const scene::View& view,
                   const text::Fonts& fonts, PageItems& items) {
    const scene::Scene picture = scene::layout(posed, view, fonts);
    const auto* const bundles = posed.panel<BundlesPanel>();
    const auto reachable = bundles && bundles->task != BundlesPanel::Task::none
                               ? std::optional<Reachable>(*bundles)
                               : std::nullopt;
    if (!reachable || !reachable->is_whole()) {
        return {{"places", places_in(picture, [&](const Part& part) {
                     const auto answer = playback::answer_at(part, question);
                     return answer ? std::optional(std::to_string(*answer)) : std::nullopt;
                 })}};
    }
    json states = json::array();
    for (const BundlesPanel& panel : reachable->panels()) {
        const std::optional<Count> answer = playback::answer_in(panel, question);
        Step worked = posed;
        playback::show_work(worked.panels, panel);
        states.push_back({{"picture", items.add(scene::layout(worked, view, fonts))},
                          {"answer", answer ? playback::answer_text(*answer, question) : ""},
                          {"moves", reachable->moves(states.size())}});
    }
    return {{"states", states}, {"places", places_in(picture, [&](const Part& part) {
                                     return part.slot && reachable->has(*part.slot)
                                                ? std::optional(name_of(*part.slot))
                                                : std::nullopt;
                                 })}};
}

}  // namespace nimstep::render
