#include "app/ui/dialogs/sheet_form.hpp"

#include <array>

#include "core/render/paper/printout.hpp"

namespace nimstep::ui {
using namespace practice;
namespace {

constexpr std::array<std::size_t, 5> drawn_counts{0, 4, 8, 12, 20};

struct Topic {
    const char* label;
    std::string_view levels;
};

constexpr auto topics = std::to_array<Topic>({{"Binary", "1"},
                                              {"Binary to the nim-sum", "1..2"},
                                              {"Nim", "2..4"},
                                              {"Other games", "5..6"},
                                              {"All", "1..7"}});

}  // namespace

void SheetForm::begin(const session::modal::Sheet& about) {
    form_ = {};
    seed_ = std::random_device{}() % Sheet::short_seeds;
    if (title_.text().empty()) title_.set(about.title);
    for (std::size_t i = 0; i < numbers_.size() && !about.exercises.empty(); ++i) {
        const std::string kind = fmt::format("{}:", own_drills()[i].id);
        std::string text;
        for (const std::string& exercise : about.exercises) {
            if (exercise.starts_with(kind))
                text += (text.empty() ? "" : "; ") + exercise.substr(kind.size());
        }
        numbers_[i].set(text);
    }
}

std::vector<std::string> SheetForm::exercises() const {
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
        if (!own_tasks(own_drills()[i], numbers_[i].text()).empty())
            texts.push_back(fmt::format("{}:{}", own_drills()[i].id, numbers_[i].text()));
    }
    return texts;
}

std::vector<FormRow> SheetForm::rows() {
    std::vector<FormRow> all{
        {.label = "Title", .field = &title_, .hint = std::string(usual_sheet_title)}};
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
        const OwnDrill& drill = own_drills()[i];
        all.push_back({.label = drill.label,
                       .field = &numbers_[i],
                       .hint = fmt::format("such as {}", drill.example)});
    }
    FormRow& drawn = all.emplace_back(FormRow{"At random", {}, &drawn_});
    for (const std::size_t count : drawn_counts)
        drawn.choices.push_back(count == 0 ? "None" : fmt::format("{} more", count));
    if (drawn_ > 0) {
        FormRow& about = all.emplace_back(FormRow{"About", {}, &topic_});
        for (const Topic& topic : topics) about.choices.emplace_back(topic.label);
    }
    all.push_back({"Paper", {"A4", "Letter"}, &paper_});
    return all;
}

Sheet SheetForm::sheet() const {
    Sheet made{.paper = paper_names.values().at(paper_)};
    if (!title_.text().empty()) made.title = title_.text();
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
        try {
            std::ranges::move(own_tasks(own_drills()[i], numbers_[i].text()),
                              std::back_inserter(made.tasks));
        } catch (const BadInput& error) {
            throw BadInput("{}: {}", own_drills()[i].label, error.what());
        }
    }
    made.add_drawn({.levels = read_levels(topics.at(topic_).levels)}, drawn_counts.at(drawn_),
                   seed_);
    return made;
}

Verdict SheetForm::show(const Style& style, const text::Fonts& fonts) {
    constexpr float every_row = 440;
    DialogFrame frame{
        .title = "Practice sheet", .accept = "Choose a file…", .height = every_row, .width = 780};
    std::string remark = "Type your own numbers in any row, or choose some at random.";
    bool is_ready = false;
    try {
        const Sheet made = sheet();
        render::check_sheet_title(made.title, fonts);
        is_ready = !made.tasks.empty();
        if (is_ready)
            remark = counted(made.tasks.size(), "exercise") +
                     " as a PDF, with columns to work in. The answers go in a second file.";
    } catch (const BadInput& error) {
        remark = error.what();
        frame.warning = true;
    }
    frame.remark = remark;
    const Verdict verdict = form_.show(style, frame, rows());
    return verdict == Verdict::accepted && !is_ready ? Verdict::undecided : verdict;
}

}  // namespace nimstep::ui
