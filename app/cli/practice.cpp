#include <cstdint>
#include <filesystem>
#include <iostream>
#include <optional>
#include <random>
#include <string>

#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/dialogue.hpp"
#include "app/platform/console.hpp"
#include "app/platform/output_file.hpp"
#include "app/session/user_files.hpp"
#include "core/base/unicode.hpp"
#include "core/input/number.hpp"
#include "core/render/worksheet.hpp"

namespace nimstep::cli {

using namespace platform;
using namespace practice;

namespace {

constexpr Count most_exercises = 1000;

/// A short seed is easy to copy from a sheet.
constexpr std::uint64_t fresh_seeds = 1'000'000;

struct Wish {
    Syllabus syllabus;
    std::optional<Count> count;
    std::optional<std::uint64_t> seed;
};

std::optional<Count> one_to(Count most, std::string_view option,
                            const std::optional<std::string>& text) {
    const auto number = read_option(option, text, input::parse_count);
    if (number && (*number < 1 || *number > most))
        throw BadInput("{}: {} is not from 1 to {}", option, *number, most);
    return number;
}

Wish chosen_wish(const Request& request) {
    if (!request.words.empty()) {
        throw BadInput("practice takes no {}; to choose a lesson, use --topic",
                       in_quotes(request.words.front()));
    }
    Wish wish{.syllabus = {.topic = request.topic},
              .count = one_to(most_exercises, "--count", request.count),
              .seed = read_option("--seed", request.seed, input::parse_count)};
    if (const auto level = one_to(highest_level, "--level", request.level))
        wish.syllabus.level = static_cast<int>(*level);
    return wish;
}

std::vector<Task> sheet_for(const Wish& wish, std::uint64_t seed) {
    return worksheet(wish.syllabus, seed, wish.count.value_or(drills().size()));
}

void write_sheet(const Wish& wish, const std::filesystem::path& path, Existing existing) {
    const std::string extension = lower_case(path.extension().string());
    if (extension != ".html" && extension != ".md") {
        throw BadInput("cannot write a sheet to {}; the name must end in .html or .md",
                       in_quotes(path.filename().string()));
    }
    const std::uint64_t seed = wish.seed.value_or(std::random_device{}() % fresh_seeds);
    const auto write = extension == ".md" ? render::worksheet_markdown : render::worksheet_html;
    write_file(path, write(sheet_for(wish, seed), seed), existing);
}

/// With a seed the exercises are those of its sheet, so a whole class gets the same ones.
void practise(const Wish& wish) {
    session::UserFiles files;
    auto tutor = std::make_shared<Tutor>(wish.syllabus, std::random_device{}(), files.record());
    std::optional<Count> count = wish.count;
    if (wish.seed) {
        const std::vector<Task> sheet = sheet_for(wish, *wish.seed);
        tutor->assign(sheet);
        count = sheet.size();
    }

    playback::State state;
    const Send send = [&](const playback::Command& command) {
        playback::apply(state, command);
        files.follow_practice(state);
        for (const std::string& message : files.take_messages()) tell(message);
    };
    send(playback::command::StartPractice{tutor});
    print(how_to_answer);
    for (Count number = 1; put_to_learner(state, number, std::cin, send) && number != count;
         ++number)
        send(playback::command::NextExercise{});
    print(farewell_text(state.practice()->tutor.today()));
}

}  // namespace

void run_practice(const Request& request) {
    const Wish wish = chosen_wish(request);
    if (!request.output) return practise(wish);
    write_sheet(wish, *request.output, request.force ? Existing::replace : Existing::keep);
}

}  // namespace nimstep::cli
