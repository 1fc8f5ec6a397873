#include "app/ui/dialogs/case_chooser.hpp"

#include "app/ui/widgets/widgets.hpp"
#include "core/input/number.hpp"

namespace nimstep::ui {

CaseChooser::CaseChooser(const session::modal::ChooseCase& cases) : cases_(cases.all) {
    list_.select(cases.chosen);
}

Verdict CaseChooser::show(const Style& style) {
    const std::string title = "Choose one of " + counted(cases_->size(), "case");
    const bool warned = !warning_.empty();
    const std::string remark = warned ? warning_ : "Click one, type its number, or use Up and Down";
    const ScrollList::Rows rows{
        cases_->size(), [](std::size_t index) { return fmt::format("case/{}", index + 1); },
        [&](std::size_t index, const Rect& row) { draw_case(style, index, row); }};
    auto use = ScrollList::Use::none;
    const Verdict verdict =
        dialog(style, {title, "Open", ScrollList::height + 44, remark, warned}, [&](Rect area) {
            use = list_.show(style, area.cut_top(style.px(ScrollList::height)), rows);
            if (number_.show(style, style.fonts.body, area.cut_bottom(style.px(32)), "Case number",
                             true))
                find_typed();
        });
    if (use != ScrollList::Use::none) {
        warning_.clear();
        number_.set("");
    }
    if (use == ScrollList::Use::clicked || use == ScrollList::Use::clicked_again)
        return Verdict::accepted;
    return verdict == Verdict::accepted && !warning_.empty() ? Verdict::undecided : verdict;
}

void CaseChooser::find_typed() {
    warning_.clear();
    if (number_.text().empty()) return;
    try {
        list_.select(cases_->index_of(input::parse_count(number_.text())));
    } catch (const BadInput&) {
        warning_ = fmt::format("The cases run from 1 to {}", cases_->size());
    }
}

void CaseChooser::draw_case(const Style& style, std::size_t index, Rect row) const {
    // More than this could not be seen.
    constexpr std::size_t most_spelled = 30;
    const std::span<const Count> piles = (*cases_)[index];
    const float y = row.centre().y;
    row = row.inset(style.px(10), 0);
    draw_text(style.fonts.body, {row.cut_left(style.px(130)).x, y}, style.theme.ink,
              fmt::format("Case {}", index + 1));
    const std::string count = counted(piles.size(), "pile");
    const Rect end = row.cut_right(text_width(style.fonts.small, count));
    draw_text(style.fonts.small, {end.x, y}, style.theme.muted, count);
    draw_text(style.fonts.mono, {row.x, y}, style.theme.ink,
              fitted(style.fonts.mono, spelled(piles.first(std::min(piles.size(), most_spelled))),
                     row.w - style.px(16)));
}

}  // namespace nimstep::ui
