#include "app/ui/editor/slide_panel.hpp"

#include "app/ui/named_places.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/deck/voice_edits.hpp"

namespace nimstep::ui {
using namespace session;
namespace edit = deck::edit;
namespace {

constexpr float tick_room = 28;

/// Side by side, cut from the top of the area.
void button_row(const Bar& in, Rect& area, const MenuItems& items) {
    Rect row = area.cut_top(in.style.px(30));
    area.cut_top(in.style.px(5));
    const float gap = in.style.px(5);
    const float width = std::floor((row.w + gap) / static_cast<float>(items.size()) - gap);
    for (const MenuItem& item : items) {
        in.offer(row.cut_left(width), item);
        row.cut_left(gap);
    }
}

void caption(const Style& style, Rect& area, std::string_view text) {
    const Rect line = area.cut_top(style.px(26));
    draw_text(style.fonts.small, {line.x + style.px(2), line.centre().y}, style.theme.muted,
              fitted(style.fonts.small, text, line.w));
}

void draw_tick_box(const Style& style, Point centre, bool is_ticked, float radius) {
    const Rect box = Rect::around(centre, style.px(17), style.px(17));
    if (!is_ticked) return outline(box, style.theme.muted, radius, 1);
    fill(box, style.theme.focus, radius);
    draw_icon(style, Icon::tick, centre, style.theme.ground);
}

/// A line that shows a field's words, and is clicked to type them.
void words_line(const Bar& in, const Rect& place, deck::Field field, const std::string& words,
                std::string_view hint) {
    const Style& style = in.style;
    if (hit_area(field.label().c_str(), place)) in.actions.emplace_back(action::TypeIn{field});
    const auto& typing = in.session.editor().typing();
    fill(place, style.theme.ground, style.px(5));
    const bool is_lit = ImGui::IsItemHovered() || (typing && typing->field == field);
    outline(place, is_lit ? style.theme.focus : style.theme.edge, style.px(5), 1);
    draw_text(style.fonts.small, {place.x + style.px(7), place.centre().y},
              words.empty() ? style.theme.muted : style.theme.ink,
              fitted(style.fonts.small, words.empty() ? hint : words, place.w - style.px(14)));
}

void show_choice(const Bar& in, Rect& area, const trace::Poll& poll, std::size_t index) {
    const Style& style = in.style;
    Rect both = area.cut_top(style.px(54));
    area.cut_top(style.px(6));
    const Rect mark = both.cut_left(style.px(tick_room)).cut_top(style.px(26));
    if (hit_area(fmt::format("right/{}", index + 1).c_str(), mark))
        in.actions.emplace_back(edit::MarkRight{index});
    tooltip(style, fmt::format("This is the right answer ({})", index + 1));
    draw_tick_box(style, mark.centre(), index == poll.right, style.px(9));
    if (poll.choices.size() > trace::Poll::fewest_choices) {
        const Rect cross =
            both.cut_right(style.px(26)).cut_top(style.px(26)).inset(style.px(2), style.px(2));
        if (icon_button(style, fmt::format("remove/{}", index + 1).c_str(), cross, Icon::close))
            in.actions.emplace_back(edit::RemoveChoice{index});
        tooltip(style, "Remove this choice");
    }
    const auto& [text, reason] = poll.choices[index];
    words_line(in, both.cut_top(style.px(26)), {deck::Field::Kind::choice, index}, text,
               deck::Field{deck::Field::Kind::choice, index}.label());
    words_line(in, both.cut_bottom(style.px(26)), {deck::Field::Kind::reason, index}, reason,
               index == poll.right ? "Why it is right" : "Why it is wrong");
}

void show_question(const Bar& in, Rect& area, const deck::Slide& slide) {
    const trace::Poll& poll = slide.question->poll;
    caption(in.style, area, "The choices; tick the right one");
    for (std::size_t i = 0; i < poll.choices.size(); ++i) show_choice(in, area, poll, i);
    button_row(in, area,
               {{"Add a choice", "Another choice",
                 only_if(poll.choices.size() < trace::Poll::most_choices, edit::AddChoice{})},
                {"No question", "Remove the question and its choices", edit::RemoveQuestion{}}});
}

void show_card(const Bar& in, Rect& area, const deck::Slide& slide) {
    const deck::Card& card = *slide.card();
    const auto& image = card.panel().image;
    if (slide.question) {
        show_question(in, area, slide);
    } else {
        caption(in.style, area, "The card's points come");
        const auto toggle = [&](const char* label, bool wanted) {
            const bool is_so = card.one_at_a_time() == wanted;
            return MenuItem{
                .label = label,
                .action = is_so ? Action(playback::command::Last{}) : edit::ToggleOneAtATime{},
                .selected = is_so};
        };
        button_row(in, area, {toggle("All at once", false), toggle("One at a time", true)});
    }
    caption(in.style, area,
            image ? std::filesystem::path(image->file).filename().string() : "No image");
    button_row(in, area,
               {{"Image…", "A PNG or a JPEG; or drop one on the window", FileAction::choose_image},
                {"Remove it", "Take the image off the card",
                 only_if(image.has_value(), edit::SetImage{})}});
}

void show_recording(const Bar& in, Rect& area, const deck::Slide& slide) {
    const std::filesystem::path file = in.session.state().deck()->deck->folder / slide.recording;
    caption(in.style, area, "The recording " + file.filename().string());
    button_row(in, area,
               {{"Play it", "With its sound", TakeAction::listen},
                {"Open it", "To cut it. This deck is closed.", action::OpenDeckFile{file}}});
}

void show_match(const Bar& in, Rect& area) {
    const MenuItems players = menu_items(MenuName::opponent, in.session);
    caption(in.style, area, "The room plays against");
    for (std::size_t i = 0; i + 2 < players.size(); ++i) button_row(in, area, {players[i]});
    button_row(in, area, {players.end() - 2, players.end()});
    caption(in.style, area, "The columns, which say who wins, are");
    const bool are_shown = in.session.state().prefs.columns_shown;
    button_row(in, area,
               {{.label = "Hidden",
                 .action = playback::command::ShowColumns{false},
                 .selected = !are_shown},
                {.label = "Shown",
                 .action = playback::command::ShowColumns{true},
                 .selected = are_shown}});
}

void show_step_buttons(const Bar& in, Rect& area, const deck::Slide& slide, std::size_t step) {
    const bool is_shown = slide.shows(step);
    button_row(in, area,
               {{"From this step", "The slide starts here", edit::StartHere{}},
                {"To this step", "The slide ends here", edit::EndHere{}}});
    button_row(in, area,
               {{is_shown ? "Leave it out" : "Put it in", "This step alone", edit::ToggleStep{}},
                {"Only its chapter", "The slide has just this chapter of the lesson",
                 edit::KeepOnlyChapter{}}});
    button_row(in, area,
               {{"Split here", "This step starts a second slide",
                 only_if(is_shown && step > slide.runs().front().first, edit::Split{})},
                {"Ask a question", "Your own, over this picture",
                 only_if(is_shown, edit::AddQuestion{})}});
    if (slide.script(step).say)
        button_row(in, area,
                   {{"Use the lesson's words", "In place of yours, at this step",
                     edit::RestoreNarration{}}});
}

}  // namespace

void SlidePanel::draw_step(const Bar& in, std::size_t index, Rect row) {
    const Style& style = in.style;
    const deck::Slide& slide = in.session.state().deck()->current();
    const std::size_t whole = listed_->whole_index(index);
    const auto [words, is_new] = first_words_.try_emplace(index);
    if (is_new) {
        const std::string all = plain_text(listed_->at(index).narration, '\n');
        words->second = fmt::format("{}. {}", index + 1, all.substr(0, all.find('\n')));
    }
    const Rect box = row.cut_left(style.px(tick_room));
    NamedPlaces::note("tick/" + listed_->id_at(index), box);
    if (whole < slide.whole().size())
        draw_tick_box(style, box.centre(), slide.shows(whole), style.px(4));
    if (deck::clip_over(*in.session.state().deck()->deck,
                        {in.session.state().slide_index(), whole}))
        draw_icon(style, Icon::record, row.cut_right(style.px(22)).centre(), style.theme.literal);
    const scene::Color ink = slide.script(whole).say || whole >= slide.whole().size()
                                 ? style.theme.focus
                                 : style.theme.ink;
    draw_text(style.fonts.small, {row.x, row.centre().y},
              slide.shows(whole) ? ink : style.theme.muted.faded(0.7F),
              fitted(style.fonts.small, words->second, row.w - style.px(4)));
}

void SlidePanel::show_steps(const Bar& in, const Rect& area) {
    const playback::State& state = in.session.state();
    if (std::exchange(listed_, state.source_trace()) != state.source_trace()) first_words_.clear();
    // A slide's steps mostly lie after the one that it opens at.
    if (std::exchange(slide_, state.slide_index()) != state.slide_index())
        steps_.scroll_to_top(state.index());
    if (std::exchange(height_, area.h) != area.h || steps_.selected() != state.index())
        steps_.select(state.index());
    const ScrollList::Use use = steps_.show(
        in.style, area,
        {listed_->size(), [&](std::size_t index) { return "step/" + listed_->id_at(index); },
         [&](std::size_t index, const Rect& row) { draw_step(in, index, row); }},
        ScrollList::Place::panel);
    if (use == ScrollList::Use::none) return;
    in.actions.emplace_back(playback::command::GoTo{steps_.selected().value()});
    if (mouse_place().x < area.x + in.style.px(4 + tick_room))
        in.actions.emplace_back(edit::ToggleStep{});
}

void SlidePanel::show(const Bar& in, Rect area) {
    const playback::State& state = in.session.state();
    const deck::Slide& slide = state.deck()->current();
    const std::size_t step = state.spot().step;
    bar(in.style, "panel", area, [&] {
        area = area.inset(in.style.px(12), in.style.px(4));
        if (!slide.recording.empty()) return show_recording(in, area, slide);
        if (slide.card()) return show_card(in, area, slide);
        if (slide.mode == deck::Mode::play) return show_match(in, area);
        step < slide.whole().size() ? show_step_buttons(in, area, slide, step)
                                    : show_question(in, area, slide);
        caption(
            in.style, area,
            fmt::format("{} of {} steps are in this slide", slide.size(), state.trace().size()));
        if (area.h > in.style.px(40)) show_steps(in, area);
    });
}

}  // namespace nimstep::ui
