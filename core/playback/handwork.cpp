#include "core/playback/handwork.hpp"

#include "core/base/overloaded.hpp"
#include "core/base/wording.hpp"
#include "core/lessons/shared/bundling.hpp"

namespace nimstep::playback {
using namespace trace;

void Handwork::add(Workpiece version) {
    constexpr std::size_t most_versions = 200;
    versions_.resize(done_);
    versions_.push_back(std::move(version));
    if (versions_.size() > most_versions) versions_.erase(versions_.begin());
    done_ = versions_.size();
}

std::optional<Workpiece> work_among(const std::vector<Panel>& panels) {
    for (const Panel& panel : panels) {
        if (const auto* const cells = std::get_if<WorkPanel>(&panel)) return *cells;
        const auto* const bundles = std::get_if<BundlesPanel>(&panel);
        if (bundles && !bundles->rows.empty()) return *bundles;
    }
    return std::nullopt;
}

std::optional<WorkPanel> switches_for(const Question& question) {
    constexpr int most_in_a_row = 8;
    if (!question.has_switches || question.width == 0 || question.width > most_in_a_row)
        return std::nullopt;
    WorkPanel switches{.rows = {{}}, .answer_cells = question.width};
    for (int bit = question.width - 1; bit >= 0; --bit) {
        switches.headings.push_back(column_name(bit));
        switches.rows.front().cells.emplace_back();
    }
    return switches;
}

namespace {

void fill_unknown_row(BitsPanel& table, Count bits) {
    for (std::optional<BitRow>* const row : {&table.target, &table.total}) {
        if (!*row || (*row)->unknown == 0) continue;
        (*row)->value = bits;
        (*row)->unknown = 0;
        return;
    }
}

}  // namespace

void show_work(std::vector<Panel>& panels, const Workpiece& work) {
    for (Panel& panel : panels) {
        std::visit(
            Overloaded{[](BundlesPanel& shown, const BundlesPanel& worked) { shown = worked; },
                       [](WorkPanel& shown, const WorkPanel& worked) { shown = worked; },
                       [](BitsPanel& table, const WorkPanel& switches) {
                           fill_unknown_row(table, switches.answer().value_or(0));
                       },
                       [](auto& /*other*/, const auto& /*worked*/) {}},
            panel, work);
    }
}

std::optional<Count> answer_in(const Workpiece& work, const Question& question) {
    if (question.form != AnswerForm::number && question.form != AnswerForm::bits)
        return std::nullopt;
    if (const auto* const cells = std::get_if<WorkPanel>(&work)) return cells->answer();
    return lessons::outcome_of(std::get<BundlesPanel>(work));
}

bool has_slot(const Workpiece& work, Slot slot) {
    if (const auto* const cells = std::get_if<WorkPanel>(&work)) return cells->has(slot);
    const auto& bundles = std::get<BundlesPanel>(work);
    return lessons::has_slot(bundles, slot) &&
           (!slot.is_tray() || bundles.tray || lessons::is_occupied(bundles, slot));
}

Slot first_slot(const Workpiece& work) {
    if (const auto* const cells = std::get_if<WorkPanel>(&work)) return cells->blanks().front();
    const auto& bundles = std::get<BundlesPanel>(work);
    const Slot tray{lessons::row_in_hand(bundles), Slot::tray};
    return lessons::is_occupied(bundles, tray) ? tray : Slot{tray.row, bundles.focus_bit};
}

}  // namespace nimstep::playback
