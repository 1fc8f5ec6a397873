#include "app/web/address.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/games/grundy/rule_text.hpp"
#include "core/input/number.hpp"

namespace nimstep::web {
using namespace playback;
namespace {

/// Firefox refuses an address of over a mebibyte, and encoding may treble its length.
constexpr std::size_t longest_address = std::size_t{256} << 10U;
constexpr std::size_t most_piles_in_address = 10'000;

enum class Name { lesson, position, rule, step, mode, opponent, first, topic, level, lang, theme };
constexpr Names<Name, 11> address_names{"name",
                                        {"lesson", "position", "rule", "step", "mode", "opponent",
                                         "first", "topic", "level", "lang", "theme"}};
constexpr Names<bool, 2> starter_names{"first player", {"you", "computer"}};
constexpr std::string_view practice_mode = "practice";

/// Only a rule may be given more than once, and then each pile has its own.
class Fields {
public:
    explicit Fields(const Address& address) {
        for (const auto& [name, value] : address) {
            std::vector<std::string>& values = values_[address_names.parse(name)];
            values.push_back(value);
            if (values.size() > 1 && name != address_names[Name::rule])
                throw BadInput("{} is given twice; keep one", in_quotes(name));
        }
    }

    std::vector<std::string> all(Name name) const {
        return values_.contains(name) ? values_.at(name) : std::vector<std::string>();
    }

    std::optional<std::string> operator[](Name name) const {
        return values_.contains(name) ? std::optional(values_.at(name).front()) : std::nullopt;
    }

    template <typename Enum, std::size_t Size>
    std::optional<Enum> one_of(Name name, const Names<Enum, Size>& names) const {
        const std::optional<std::string> value = (*this)[name];
        return value ? std::optional(names.parse(*value)) : std::nullopt;
    }

    void refuse(std::initializer_list<Name> names, std::string_view why) const {
        for (const Name name : names) {
            if ((*this)[name]) throw BadInput("{} {}", in_quotes(address_names[name]), why);
        }
    }

private:
    std::map<Name, std::vector<std::string>> values_;
};

/// In an address a comma always parts two numbers, and never marks thousands. With no digit in it,
/// it may be a row of coins.
session::PositionRequest::Source position_in(const std::string& text) {
    if (text.empty()) return Piles();
    if (text.find_first_of("0123456789") == std::string::npos) return text;
    std::string numbers = text;
    std::ranges::replace_if(
        numbers, [](char c) { return c == ' ' || c == '+'; }, ',');
    Position position;
    for (const std::string_view number : split(numbers, ',')) {
        if (!number.empty()) position.push_back(input::parse_count(number));
    }
    return Piles(std::move(position));
}

session::PositionRequest lesson_request(const Fields& fields) {
    fields.refuse({Name::topic, Name::level}, "needs mode=practice");
    const lessons::Lesson& lesson = lessons::lesson_named(fields[Name::lesson].value_or("nim"));
    session::PositionRequest request{
        .lesson = &lesson,
        .rules = games::read_rules(fields.all(Name::rule)),
        .start = session::LessonStart{
            fields.one_of(Name::mode, deck::mode_names).value_or(deck::Mode::watch),
            fields[Name::step].value_or("")}};
    if (const std::optional<std::string> position = fields[Name::position]) {
        lesson.require_position();
        request.source = position_in(*position);
    } else {
        request.source = Piles(lesson.example_under(request.rules));
    }
    return request;
}

practice::Syllabus syllabus_in(const Fields& fields) {
    fields.refuse({Name::lesson, Name::position, Name::rule, Name::step},
                  "has no meaning in practice, which takes a topic and a level");
    practice::Syllabus syllabus;
    if (const auto topics = fields[Name::topic]) syllabus.topics = practice::read_topics(*topics);
    if (const auto levels = fields[Name::level]) syllabus.levels = practice::read_levels(*levels);
    return syllabus;
}

void add(Address& address, Name name, std::string_view value) {
    address.emplace_back(address_names[name], value);
}

std::string listed(const auto& values) { return fmt::format("{}", fmt::join(values, ",")); }

Address practice_address(const practice::Syllabus& syllabus) {
    Address address;
    add(address, Name::mode, practice_mode);
    if (!syllabus.topics.empty()) add(address, Name::topic, listed(syllabus.topics));
    if (!syllabus.levels.empty()) add(address, Name::level, listed(syllabus.levels));
    return address;
}

void add_activity(Address& address, const State& state) {
    if (state.mode() != deck::Mode::watch) add(address, Name::mode, deck::mode_names[state.mode()]);
    if (!state.playing()) return;
    const match::Players& players = state.prefs.players;
    if (players.opponent != match::Players{}.opponent)
        add(address, Name::opponent, games::opponent_names[players.opponent]);
    if (players.computer_first) add(address, Name::first, starter_names[true]);
}

}  // namespace

Destination read_address(const Address& address) {
    const Fields fields(address);
    Destination wanted;
    if (fields[Name::mode] == practice_mode) {
        wanted.syllabus = syllabus_in(fields);
    } else {
        wanted.request = lesson_request(fields);
    }
    wanted.settings.theme = fields.one_of(Name::theme, scene::theme_names);
    wanted.settings.language = fields.one_of(Name::lang, trace::language_names);
    wanted.players.opponent =
        fields.one_of(Name::opponent, games::opponent_names).value_or(wanted.players.opponent);
    wanted.players.computer_first = fields.one_of(Name::first, starter_names).value_or(false);
    return wanted;
}

std::optional<Address> address_of(const State& state, const practice::Syllabus& practised) {
    if (state.in_exercise()) return practice_address(practised);
    const deck::OpenLesson& opened = state.open_lesson();
    const lessons::Lesson& lesson = opened.lesson();
    if (state.on_script() || opened.piles().size() > most_piles_in_address) return std::nullopt;

    Address address;
    add(address, Name::lesson, lesson.name);
    if (lesson.takes_position()) add(address, Name::position, listed(opened.piles().position()));
    const std::vector<games::Rule> rules = opened.game()->rules();
    if (lesson.takes_rules() && rules != lesson.default_rules(opened.piles().size())) {
        for (const std::string& rule : games::rule_texts(rules)) add(address, Name::rule, rule);
    }
    if (state.source_step > 0) add(address, Name::step, opened.trace().id_at(state.source_step));
    add_activity(address, state);

    std::size_t length = 0;
    for (const auto& [name, value] : address) length += value.size();
    return length <= longest_address ? std::optional(std::move(address)) : std::nullopt;
}

}  // namespace nimstep::web
