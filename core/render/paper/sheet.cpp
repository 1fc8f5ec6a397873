#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/deck/faults.hpp"
#include "core/render/paper/printout.hpp"
#include "core/render/worksheet.hpp"
#include "core/scene/panels/painters.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::render {
using namespace scene;
using practice::Exercise, practice::Sheet, text::Face;
namespace {

// A unit is about a third of a point, so the stage's sizes of text suit paper too.
constexpr float page_width = 1680;
constexpr float page_margin = 100;
constexpr float gutter = 60;
constexpr float number_width = 64;
constexpr float words_size = 32;
constexpr float code_size = 26;
constexpr float work_row_height = 76;
constexpr float blank_height = 76;
constexpr float between_exercises = 44;

enum class Side { exercises, key };

Point size_of(practice::Paper paper) {
    return paper == practice::Paper::a4 ? Point{595.28F, 841.89F} : Point{612, 792};
}

float height_of(std::span<const trace::Prose> lines, float size) {
    return Painter::line_pitch(size) * static_cast<float>(lines.size());
}

/// One exercise, set for a width.
struct SetExercise {
    SetExercise(const Exercise& exercise, Side side, float width, const text::Fonts& fonts)
        : words(wrap({{statement(exercise, '\n')}}, {Face::sans, words_size, width}, fonts)),
          work(exercise.work) {
        const std::string listing = numbered_code(exercise);
        for (const std::string_view line : split(listing, '\n')) {
            if (!line.empty()) code.push_back(trace::unmarked(line));
        }
        if (work) work->note.clear();
        if (side == Side::exercises) return;
        if (work) work = work->solved();
        answer = wrap({{exercise.answer, trace::Role::focus}}, {Face::sans_bold, words_size, width},
                      fonts);
    }

    float round_code() const { return code.empty() ? 0 : 16; }
    float work_height() const {
        return work ? 96 + work_row_height * static_cast<float>(work->rows.size()) : 0;
    }
    float answer_height() const {
        return answer.empty() ? blank_height : height_of(answer, words_size);
    }
    float height() const {
        return height_of(words, words_size) + height_of(code, code_size) + 2 * round_code() +
               work_height() + answer_height();
    }

    std::vector<trace::Prose> words;
    std::vector<trace::Prose> code;
    std::optional<trace::WorkPanel> work;
    std::vector<trace::Prose> answer;
};

bool needs_whole_width(const Exercise& exercise) {
    return !exercise.code.empty() || (exercise.work && exercise.work->headings.size() > 6);
}

void paint_blank(Painter& painter, const std::string& label, Rect line) {
    const Color ink = painter.colors().muted;
    const float y = line.bottom() - 22;
    const Item& words = painter.text(label, label, {line.x, y}, {Face::sans, 28, ink, Align::left});
    painter.line(label + "/line", {bounds(words.shape).right() + 14, y + 14},
                 {line.right(), y + 14}, ink, 2);
}

void paint_exercise(Painter& painter, std::size_t number, const SetExercise& set, Rect area) {
    const Color ink = painter.colors().ink;
    const auto lines = [&](const std::string& key, std::span<const trace::Prose> text, Face face,
                           float size) {
        const Rect place = area.cut_top(height_of(text, size));
        painter.paragraph(key, text, {place.x, place.centre().y}, {face, size, ink, Align::left});
    };
    const Rect margin = area.cut_left(number_width);
    painter.text("number", fmt::format("{}.", number),
                 {margin.right() - 14, margin.y + Painter::line_pitch(words_size) / 2},
                 {Face::sans_bold, words_size, ink, Align::right});
    lines("words", set.words, Face::sans, words_size);
    area.cut_top(set.round_code());
    lines("code", set.code, Face::mono, code_size);
    area.cut_top(set.round_code());
    if (set.work) {
        Rect place = area.cut_top(set.work_height());
        place.w = std::min(place.w, demand(*set.work).width);
        paint(painter, *set.work, place, {});
    }
    if (!set.answer.empty()) return lines("answer", set.answer, Face::sans_bold, words_size);
    paint_blank(painter, "Answer", {area.x, area.y, std::min(area.w, 600.0F), blank_height});
}

/// Fills pages from the top, two exercises to a row where they fit.
class SheetPrinter {
public:
    SheetPrinter(const Sheet& sheet, Side side, const text::Fonts& fonts)
        : sheet_(sheet),
          side_(side),
          fonts_(fonts),
          printout_{side == Side::key ? sheet.title + " (answers)" : sheet.title,
                    size_of(sheet.paper), page_width} {}

    Printout print() && {
        start_page();
        const std::vector<practice::Task>& tasks = sheet_.tasks;
        for (std::size_t i = 0; i < tasks.size();) {
            const bool is_pair = i + 1 < tasks.size() && !needs_whole_width(tasks[i].exercise) &&
                                 !needs_whole_width(tasks[i + 1].exercise);
            add_row(i, is_pair ? 2 : 1);
            i += is_pair ? 2 : 1;
        }
        return std::move(printout_);
    }

private:
    /// Each part is painted apart, since they have the same keys.
    void add(const std::function<void(Painter&)>& paint_part) {
        const View on_paper{.theme = ThemeName::light};
        Painter painter(on_paper, fonts_);
        paint_part(painter);
        for (Item& item : flattened(std::move(painter).finish()).items)
            printout_.pages.back().scene.items.push_back(std::move(item));
    }

    void start_page() {
        printout_.pages.push_back({{.ground = Color::hex(0xffffff)}});
        const float height = page_width * printout_.size.y / printout_.size.x;
        room_ = Rect{0, 0, page_width, height}.inset(page_margin, page_margin - 20);
        add([&](Painter& painter) {
            const Theme& colors = painter.colors();
            const bool is_first = printout_.pages.size() == 1;
            const Rect title = room_.cut_top(is_first ? 90 : 56);
            painter.text(
                "title", printout_.title, {title.x, title.centre().y},
                {Face::sans_bold, is_first ? 56.0F : 28.0F, colors.ink, Align::left, title.w});
            if (side_ == Side::exercises) {
                Rect line = room_.cut_top(blank_height);
                paint_blank(painter, "Name", line.cut_left(900));
                if (is_first) paint_blank(painter, "Date", line.cut_right(line.w - gutter));
            }
            room_.cut_top(between_exercises);
            const Rect foot = room_.cut_bottom(40);
            const std::string seed = sheet_.seed ? fmt::format("Seed {} · ", *sheet_.seed) : "";
            painter.text("page", fmt::format("{}Page {}", seed, printout_.pages.size()),
                         {foot.right(), foot.bottom()},
                         {Face::sans, 24, colors.muted, Align::right});
        });
    }

    void add_row(std::size_t first, std::size_t count) {
        const float width = count == 1 ? room_.w : (room_.w - gutter) / 2;
        std::vector<SetExercise> row;
        float height = 0;
        for (std::size_t i = first; i < first + count; ++i) {
            row.emplace_back(sheet_.tasks[i].exercise, side_, width - number_width, fonts_);
            height = std::max(height, row.back().height());
        }
        if (height > room_.h) start_page();
        Rect area = room_.cut_top(height + between_exercises);
        for (const SetExercise& set : row) {
            add([&](Painter& painter) {
                paint_exercise(painter, ++first, set, area.cut_left(width));
            });
            area.cut_left(gutter);
        }
    }

    const Sheet& sheet_;
    Side side_;
    const text::Fonts& fonts_;
    Printout printout_;
    Rect room_;
};

}  // namespace

void check_sheet_title(const std::string& title, const text::Fonts& fonts) {
    deck::check_plain(title);
    if (const std::optional<char32_t> missing = fonts.shape(Face::sans_bold, title).missing)
        throw BadInput("no font here has {}, in the title", in_quotes(to_utf8({&*missing, 1})));
    if (fonts.width(Face::sans_bold, 32, title) > page_width - 2 * page_margin - 160)
        throw BadInput("the title does not fit on one line; shorten it to about 70 letters");
}

Printout printed_sheet(const Sheet& sheet, const text::Fonts& fonts) {
    check_sheet_title(sheet.title, fonts);
    return SheetPrinter(sheet, Side::exercises, fonts).print();
}

Printout printed_key(const Sheet& sheet, const text::Fonts& fonts) {
    check_sheet_title(sheet.title, fonts);
    return SheetPrinter(sheet, Side::key, fonts).print();
}

}  // namespace nimstep::render
