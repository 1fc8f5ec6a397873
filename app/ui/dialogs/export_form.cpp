#include "app/ui/dialogs/export_form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace nimstep::ui {
using namespace deck;
using namespace playback;
namespace {

struct Format {
    const char* name;
    std::string_view extension;
    std::string_view use;
    bool sized = true;
    bool ranged = true;
};

constexpr auto formats = std::to_array<Format>({
    {"MP4", ".mp4", "A video that plays anywhere, with chapters"},
    {"WebM", ".webm", "A video in an open format"},
    {"GIF", ".gif", "A silent animation that loops"},
    {"PNG", ".png", "A picture of the step that is showing", true, false},
    {"SVG", ".svg", "A drawing of the step that is showing, sharp at any size", true, false},
    {"SRT", ".srt", "The narration as captions, in time with the video", false},
    {"VTT", ".vtt", "The narration as captions for the web, in time with the video", false},
    {"HTML", ".html", "A page to hand out: it works offline, asks the questions, and prints",
     false},
    {"MD", ".md", "Notes in Markdown, with a folder of pictures", false},
    {"PDF", ".pdf", "Slides with real text, a step to a page", false},
});

/// Room for every row, so that the dialog keeps still as they come and go.
constexpr float form_height = 264;

/// The place of `value` among the choices, which gain it if they lack it.
template <typename Value>
std::size_t offer(std::vector<Value>& choices, const Value& value) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(choices, value) - choices.begin());
    if (place == choices.size()) choices.push_back(value);
    return place;
}

template <typename Values, typename Spell>
std::vector<std::string> labels(const Values& values, Spell spell) {
    std::vector<std::string> texts(values.size());
    std::ranges::transform(values, texts.begin(), spell);
    return texts;
}

}  // namespace

void ExportForm::begin(const session::modal::Export& about) {
    const State& state = about.state;
    const auto deck_in = [](const State& each) {
        return each.deck() ? each.deck()->deck : nullptr;
    };
    const bool same_deck = std::exchange(begun_, true) && deck_in(about_.state) == deck_in(state);
    about_ = about;
    form_ = {};
    error_.clear();
    ranges_ = {Range::lesson, Range::step, Range::typed};
    if (state.deck()) ranges_.insert(ranges_.begin(), Range::deck);
    range_ = state.deck() && !state.on_script() && !about.whole.recording ? 1 : 0;
    steps_.set(fmt::format("{}..{}", state.index() + 1, state.trace().size()));
    if (!same_deck) suit_format();
}

void ExportForm::suit_format() {
    const bool gif = extension() == ".gif";
    const exporting::Usual usual = gif ? exporting::usual_gif : exporting::usual_video;
    const Deck& deck = about_.whole.deck;
    sizes_ = {{960, 540}, {1280, 720}, {1920, 1080}, {3840, 2160}};
    rates_ = gif ? std::vector{10, 25, 50} : std::vector{24, 25, 30, 60};
    size_ = offer(sizes_, deck.size.value_or(usual.size));
    rate_ = offer(rates_, gif ? usual.fps : deck.fps.value_or(usual.fps));
    if (other_size_.text().empty()) other_size_.set("853x480");
}

std::vector<FormRow> ExportForm::rows() {
    const State& state = about_.state;
    const auto range_label = [&](Range range) {
        if (range == Range::deck)
            return about_.whole.recording ? "The recording" : "The whole deck";
        if (range != Range::lesson) return range == Range::step ? "This step" : "Some steps";
        if (state.playing()) return "This match";
        return state.on_script() ? "This slide" : "This lesson";
    };
    const Format& format = formats.at(format_);
    std::vector<FormRow> rows{
        {"Format", labels(formats, [](const Format& each) { return each.name; }), &format_}};
    if (format.ranged) rows.push_back({"Range", labels(ranges_, range_label), &range_});
    if (range() == Range::typed) rows.push_back({.label = "Steps", .field = &steps_});
    if (extension() == ".pdf")
        rows.push_back({"Colours", {"As shown", "Light, for paper"}, &for_paper_});
    if (extension() == ".pdf" && range() == Range::deck)
        rows.push_back({"Pages", {"Every step", "One for each slide"}, &one_page_each_});
    if (!format.sized) return rows;

    const auto size_label = [](Size size) { return fmt::format("{}×{}", size.width, size.height); };
    rows.push_back({"Size", labels(sizes_, size_label), &size_});
    rows.back().choices.emplace_back("Other");
    if (size_ == sizes_.size()) rows.push_back({.label = "Pixels", .field = &other_size_});
    const auto rate_label = [](int rate) { return fmt::format("{} fps", rate); };
    if (format.ranged) rows.push_back({"Frame rate", labels(rates_, rate_label), &rate_});
    return rows;
}

Verdict ExportForm::show(const Style& style) {
    const std::size_t format_before = format_;
    const bool was_gif = extension() == ".gif";
    const std::string_view remark = error_.empty() ? formats.at(format_).use : error_;
    const Verdict verdict = form_.show(
        style, {"Export", "Choose a file…", form_height, remark, !error_.empty(), 860}, rows());
    if (format_ != format_before) error_.clear();
    if (was_gif != (extension() == ".gif")) suit_format();
    try {
        if (verdict == Verdict::accepted) answer();
        return verdict;
    } catch (const BadInput& error) {
        error_ = error.what();
        return Verdict::undecided;
    }
}

std::string_view ExportForm::extension() const { return formats.at(format_).extension; }

ExportForm::Range ExportForm::range() const {
    return formats.at(format_).ranged ? ranges_.at(range_) : Range::step;
}

session::action::Export ExportForm::answer() const {
    Document document = session::part_to_export(about_.state, about_.whole, range(), steps_.text());
    Deck& deck = document.deck;
    if (formats.at(format_).sized)
        deck.size = size_ < sizes_.size() ? sizes_[size_] : read_size(other_size_.text());
    deck.fps = rates_.at(rate_);
    if (extension() == ".pdf" && for_paper_ == 1)
        document.impose({.theme = scene::ThemeName::light});
    if (extension() == ".pdf" && range() == Range::deck && one_page_each_ == 1) {
        for (Slide& slide : deck.slides) slide.narrow({slide.main_step(), slide.main_step()});
    }
    return {std::move(document), std::string(extension())};
}

}  // namespace nimstep::ui
