// Usage: playback_monkey COMMANDS [SEED]
// Sends random commands through a Playback, over every lesson and mode. It fails on an exception,
// on a picture with two items of one key, or if the heap keeps growing.

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/games/grundy/rule_text.hpp"
#include "core/playback/playback.hpp"

namespace nimstep {
using namespace deck;
using namespace games;
using namespace lessons;
using namespace playback;
using namespace practice;
using namespace scene;
using namespace text;
using namespace trace;

namespace {

using namespace command;

class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {}

    void act() {
        now_ += std::chrono::milliseconds(below(900));
        playback_.apply(playback_.due(now_).value_or(choose()), now_);
        const State& state = playback_.state();
        visited_.emplace(state.lesson().name, state.mode());
        if (state.index() >= state.trace().size()) throw Failure("the playhead is off the trace");
    }

    void check_resting_picture() {
        now_ += std::chrono::minutes(1);
        std::set<std::string> keys;
        for (const Item& item : playback_.resting_picture().items) {
            if (!keys.insert(item.key).second) throw Failure("two items have the key {}", item.key);
        }
    }

    std::size_t visited() const { return visited_.size(); }
    std::string place() const {
        const State& state = playback_.state();
        return fmt::format("{} in {} on {}, step {}", state.lesson().name, mode_names[state.mode()],
                           spelled(state.open_lesson().piles().position()), state.index() + 1);
    }

private:
    Count below(Count bound) { return random_between(random_, 0, bound - 1); }
    bool coin() { return below(2) == 0; }

    template <typename Choices>
    const auto& one_of(const Choices& choices) {
        return choices[below(std::size(choices))];
    }

    Count number() { return below(12) == 0 ? ~Count{0} >> below(64) : below(9); }

    std::optional<Count> node() { return coin() ? std::optional<Count>(below(9)) : std::nullopt; }
    Slot slot() { return {below(4), static_cast<int>(below(6)) - 1}; }
    Point point() { return {static_cast<float>(below(1920)), static_cast<float>(below(1080))}; }

    OpenLesson opened() {
        static const std::vector<std::string> names{"nim",        "subtract:1,3,4", "subtract:7",
                                                    "kayles",     "dawson",         "lasker",
                                                    "octal:0.07", "subtract:2..9"};
        const Lesson& lesson = one_of(catalog());
        Position position(lesson.takes == Takes::one_pile ? 1 : below(coin() ? 5 : 14));
        // Lasker's Nim rightly refuses the largest pile of all.
        const Count largest = ~Count{0} - (lesson.takes_rules() ? 1 : 0);
        for (Count& pile : position) pile = std::min(number(), largest);
        std::vector<Rule> rules;
        if (lesson.takes_rules()) rules.push_back(read_rule(one_of(names)));
        if (lesson.takes == Takes::nodes) rules = lesson.default_rules(1);
        if (lesson.takes == Takes::two_piles) position.resize(2);
        if (lesson.takes == Takes::one_pile)
            rules.front().misere = !rules.front().can_split() && coin();
        if (lesson.kind.arrange) position = lesson.kind.arrange(position, rules);
        // The stones of a staircase must all fit on its floor.
        for (Count& pile : position) pile /= lesson.name == "staircase" ? 16 : 1;
        return lesson.takes_position() ? OpenLesson(lesson, Piles(position), rules)
                                       : OpenLesson(lesson);
    }

    Command open_deck() {
        Deck deck{.slides = {lesson_slide(opened()), card_slide(Card({trace::say("A card")})),
                             lesson_slide(opened())}};
        for (Slide& scene : deck.slides) {
            if (scene.lesson()) scene.mode = one_of(mode_names.values());
        }
        deck.slides[1].question = {{}, {{{"Yes", "It is."}, {"No", "It is not."}}}};
        if (deck.slides[2].mode != Mode::play)
            deck.slides[2].question = {trace::say("Is it?"), deck.slides[1].question->poll};
        if (deck.slides[0].mode == Mode::play && deck.slides[0].lesson()->lesson().takes_position())
            deck.slides[0].match = {{one_of(opponent_names.values()), coin()}, coin()};
        const auto shared = std::make_shared<const Deck>(deck);
        return one_of(std::vector<Command>{OpenDeck{shared}, OpenDeck{shared}, ReviseDeck{shared},
                                           AddSlide{}, KeepStage{}, CloseDeck{},
                                           ShowInEditor{shared, {below(3), below(9)}}});
    }

    /// On something that is drawn, since most of the canvas means nothing.
    Command click() {
        const std::vector<Item> items = playback_.frame(now_).items;
        // With every part hidden, nothing is.
        const Point at = items.empty() ? point() : bounds(one_of(items).shape).centre();
        return playback_.click(at).value_or(PointAt{at});
    }

    StageParts some_parts() {
        StageParts parts;
        for (const StagePart part : part_names.values()) parts.set(part, below(4) == 0);
        return parts;
    }

    View some_view() {
        return {one_of(theme_names.values()), one_of(language_names.values()), some_parts(),
                below(4) == 0 ? some_parts() : StageParts{}, one_of(layout_names.values())};
    }

    Command rare_command() {
        switch (below(9)) {
            case 0: return open_deck();
            case 1:
                return StartPractice{std::make_shared<const Tutor>(
                    Syllabus{.levels = {1 + static_cast<int>(below(highest_level))}}, below(999))};
            case 2: return EndPractice{};
            case 3: return SetView{some_view()};
            case 4: return StartLesson{opened(), one_of(mode_names.values()), below(30), coin()};
            case 5: return Spotlight{coin()};
            default: return Open{opened()};
        }
    }

    Command choose() {
        if (below(20) == 0) return rare_command();
        if (below(4) == 0) return click();
        const std::string draft =
            fmt::format("{} {}", below(3), coin() ? "" : spelled(Position{number()}));
        const std::vector<Command> commands{
            Forward{},
            Forward{},
            Forward{},
            Forward{},
            Back{},
            First{},
            Last{},
            Replay{},
            Seek{static_cast<unsigned>(below(1100))},
            GoTo{below(60)},
            Autoplay{below(4) == 0},
            SetSpeed{static_cast<int>(below(400))},
            PointAt{point()},
            SetMode{one_of(mode_names.values())},
            Resize{below(5), number()},
            AddPile{},
            RemovePile{below(5)},
            Undo{},
            Redo{},
            Type{draft},
            Submit{},
            Answer{number()},
            Skip{},
            Retry{},
            Play{games::Change{below(4), below(4), Position(below(2), 1)}},
            Touch{below(9), below(9)},
            Pull{node()},
            Link{node(), node()},
            RemoveNode{below(9)},
            Hint{},
            ShowColumns{coin()},
            SetOpponent{one_of(opponent_names.values()), coin()},
            GoToSlide{below(4)},
            ShowKey{"K"},
            ReduceMotion{coin()},
            NextExercise{},
            ShowMe{},
            Review{},
            AskTheRoom{below(20)},
            LeaveEditor{},
            Erase{},
            Draw{one_of(ink_tool_names.values()), point(), coin()},
            AskAgain{below(40)},
            ShowWinningMove{},
            MoveCursor{slot()},
            Lift{slot()},
            Drop{slot()},
            Drop{},
            Press{slot()},
            Fill{slot(), below(3)},
            Explain{coin() ? "XOR" : ""}};
        return one_of(commands);
    }

    Random random_;
    Fonts fonts_;
    Playback playback_{{.source = OpenLesson(lesson_named("nim"))}, fonts_};
    Time now_{};
    std::set<std::pair<std::string_view, Mode>> visited_;
};

std::size_t heap_in_use() { return mallinfo2().uordblks; }

void run(Monkey& monkey, std::size_t commands) {
    // The least in each fifth, since a large lesson may be open at any one moment.
    constexpr std::size_t allowed_growth = 1U << 20U;
    std::vector<std::size_t> least(5, ~std::size_t{0});
    for (std::size_t i = 0; i < commands; ++i) {
        monkey.act();
        if (i % 20 != 0) continue;
        monkey.check_resting_picture();
        std::size_t& fifth = least[i * least.size() / commands];
        fifth = std::min(fifth, heap_in_use());
    }
    fmt::print("{} commands, {} pairs of lesson and mode, heap from {} to {} bytes\n", commands,
               monkey.visited(), least[1], least.back());
    if (least.back() > least[1] + allowed_growth) throw Failure("the heap grew");
    if (monkey.visited() < 3 * catalog().size() - 1) throw Failure("a mode was never reached");
}

}  // namespace
}  // namespace nimstep

int main(int argc, char** argv) {
    if (argc < 2) return 2;
    nimstep::Monkey monkey(argc > 2 ? std::stoull(argv[2]) : 1901);
    try {
        nimstep::run(monkey, std::stoull(argv[1]));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", monkey.place(), error.what());
        return 1;
    }
}
