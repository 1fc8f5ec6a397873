#include "app/session/common/home_screen.hpp"

#include <fmt/ranges.h>

#include "core/base/unicode.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/input/number.hpp"

namespace nimstep::session {
using lessons::Lesson;
using storage::LessonProgress;
using trace::Prose, trace::say;

namespace {

trace::Panel poster_of(const Lesson& lesson) {
    const deck::OpenLesson example(lesson);
    return example.trace()
        .at(trace::find_step(example.trace(), lesson.poster.step))
        .panels.at(lesson.poster.panel);
}

/// A sum that is half worked.
trace::Panel practice_poster() {
    games::Random random(1);
    const auto drills = practice::drills();
    trace::WorkPanel work =
        std::ranges::find(drills, "xor", &practice::Drill::id)->make(random).work.value().solved();
    for (trace::WorkCell& cell : work.rows.back().cells) cell.entry.reset();
    return work;
}

Prose standing_in(const LessonProgress& progress) {
    std::vector<std::string> marks;
    if (progress.stop) {
        marks.push_back(fmt::format("[focus:Stopped at {} of {}]", progress.stop->number,
                                    progress.stop->steps));
    } else if (progress.finished) {
        marks.emplace_back("Done");
    }
    if (progress.asked > 0 && !progress.stop)
        marks.push_back(fmt::format("quiz {}/{}", progress.right, progress.asked));
    if (progress.won) marks.emplace_back("[odd:won]");
    return say("{}", fmt::join(marks, " · "));
}

Prose standing_in(const practice::Record& record) {
    practice::Tally all;
    for (const auto& [drill, tally] : record) {
        all.asked += tally.asked;
        all.right += tally.right;
    }
    return all.asked == 0 ? Prose() : say("{} of {} right", all.right, all.asked);
}

LessonProgress progress_in(const storage::LessonRecord& record, const Lesson& lesson) {
    const auto found = record.lessons.find(lesson.name);
    return found == record.lessons.end() ? LessonProgress{} : found->second;
}

/// The card of the lesson that was left last, or the one after it if it is done.
std::size_t card_to_go_on_with(const storage::LessonRecord& record) {
    const Lesson* const last = lessons::find_lesson(record.last);
    if (!last) return 0;
    const LessonProgress progress = progress_in(record, *last);
    return static_cast<std::size_t>(last - lessons::catalog().data()) +
           (progress.finished && !progress.stop ? 1 : 0);
}

/// None if this version cannot read its rules.
std::optional<PositionRequest> way_back_to(const Lesson& lesson, const storage::Stop& stop) {
    try {
        return PositionRequest{.lesson = &lesson,
                               .source = Piles(stop.position),
                               .rules = games::read_rules(stop.rules),
                               .or_example = true,
                               .start = LessonStart{stop.mode, stop.step}};
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}  // namespace

std::vector<scene::HomeCard> home_cards(const storage::LessonRecord& record,
                                        const practice::Record& practised) {
    std::vector<scene::HomeCard> cards;
    for (const Lesson& lesson : lessons::catalog()) {
        const LessonProgress progress = progress_in(record, lesson);
        cards.push_back({std::string(lesson.title), std::string(lesson.teaches), poster_of(lesson),
                         standing_in(progress), progress.finished});
    }
    if (cards.front().standing.empty())
        cards.front().standing = say("[focus:New to it? Start here]");
    cards.push_back(
        {"Practice", "exercises, marked as you go", practice_poster(), standing_in(practised)});
    return cards;
}

HomeChoice choice_at(std::size_t card, const storage::LessonRecord& record) {
    if (card == lessons::catalog().size())
        return {FileAction::practise, say("Choose a topic and a level to [focus:practise]")};
    const Lesson& lesson = lessons::catalog()[card];
    const LessonProgress progress = progress_in(record, lesson);
    if (const auto request = progress.stop ? way_back_to(lesson, *progress.stop) : std::nullopt)
        return {*request,
                say("Go on with [focus:{}], from step {}", lesson.title, progress.stop->number)};
    // The first lesson is done by hand, and that is in its questions.
    const deck::Mode mode = card == 0 ? deck::Mode::predict : deck::Mode::watch;
    return {PositionRequest{
                .lesson = &lesson, .source = Piles(lesson.example), .start = LessonStart{mode}},
            say("Start [focus:{}]{}", lesson.title, progress.finished ? " again" : "")};
}

void welcome_back(const storage::LessonRecord& record, Notices& notices) {
    const HomeChoice next = choice_at(card_to_go_on_with(record), record);
    notices.offer_way_on("Welcome back", {trace::plain_text(next.caption), {next.action}});
}

HomeScreen::HomeScreen(const storage::LessonRecord& record, const practice::Record& practised,
                       const scene::View& view, const text::Fonts& fonts)
    : view_{view.theme, view.language}, fonts_(&fonts), cards_(home_cards(record, practised)) {
    for (std::size_t card = 0; card < cards_.size(); ++card)
        choices_.push_back(choice_at(card, record));
    select(card_to_go_on_with(record));
}

void HomeScreen::select(std::size_t index) {
    if (index >= cards_.size()) return;
    selected_ = index;
    Prose caption = choices_[index].caption;
    caption.push_back({"    Click it, or press Enter", trace::Role::dimmed});
    picture_ = scene::home_picture(cards_, index, caption, view_, *fonts_);
}

std::optional<Action> HomeScreen::action_for(const Keystroke& stroke) const {
    const std::string& key = stroke.key;
    if (key == "Enter" || key == "KpEnter" || key == "Space") return choices_[selected_].action;
    if (key == "Right" || key == "Tab") return action::SelectCard{selected_ + 1};
    if (key == "Left") return action::SelectCard{selected_ - 1};
    if (key == "Down") return action::SelectCard{selected_ + scene::home_cards_across};
    if (key == "Up") return action::SelectCard{selected_ - scene::home_cards_across};
    if (const char32_t digit = ascii_digit(stroke.character); digit >= '1' && digit <= '9')
        return action::SelectCard{digit - U'1'};
    const std::optional<Action> bound = bound_to(stroke);
    const bool is_about_the_window = bound && (std::holds_alternative<action::Dismiss>(*bound) ||
                                               std::holds_alternative<action::ToggleHome>(*bound) ||
                                               std::holds_alternative<action::ToggleHelp>(*bound));
    return is_about_the_window ? bound : std::nullopt;
}

std::optional<std::size_t> HomeScreen::card_at(Point point) const {
    const scene::Subject subject = scene::pick(picture_, point);
    const auto* const button = std::get_if<scene::subject::Button>(&subject);
    if (!button || button->name == scene::home_back_button) return std::nullopt;
    return static_cast<std::size_t>(input::parse_count(button->name));
}

std::optional<Action> HomeScreen::action_at(Point point) const {
    if (const auto card = card_at(point)) return choices_[*card].action;
    return scene::pick(picture_, point) == scene::Subject{}
               ? std::nullopt
               : std::optional<Action>(action::Dismiss{});
}

}  // namespace nimstep::session
