#include "app/ui/dialogs/export_form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace nimstep::ui {
using namespace deck;
using namespace playback;
namespace {

enum class Kind { movie, animation, picture, times, page, paper };

struct Format {
    const char* name;
    std::string_view extension;
    Kind kind;
    std::string_view use;

    bool is_sized() const { return kind <= Kind::picture; }
    bool is_timed() const { return kind <= Kind::animation || kind == Kind::times; }
};

constexpr auto formats = std::to_array<Format>({
    {"MP4", ".mp4", Kind::movie, "A video that plays anywhere, with chapters"},
    {"WebM", ".webm", Kind::movie, "A video in an open format"},
    {"GIF", ".gif", Kind::animation, "A silent animation that loops"},
    {"PNG", ".png", Kind::picture, "A picture of the step that is showing"},
    {"SVG", ".svg", Kind::picture, "A drawing of the step that is showing, sharp at any size"},
    {"SRT", ".srt", Kind::times, "The narration as captions, in time with the video"},
    {"VTT", ".vtt", Kind::times, "The narration as captions for the web, in time with the video"},
    {"Chapters", ".txt", Kind::times,
     "The video's chapters, to paste into its description on YouTube"},
    {"MOV", ".mov", Kind::movie, "ProRes, to cut into another video. It is large."},
    {"HTML", ".html", Kind::page,
     "A page to hand out: it works offline, asks the questions, and prints"},
    {"MD", ".md", Kind::page, "Notes in Markdown, with a folder of pictures"},
    {"PDF", ".pdf", Kind::paper, "Slides with real text, a step to a page"},
});

struct Preset {
    const char* name;
    std::string_view extension;
    scene::CanvasShape shape;
    int fps = 0;
};

constexpr auto presets = std::to_array<Preset>({
    {"A video", ".mp4", scene::CanvasShape::wide, 60},
    {"A short", ".mp4", scene::CanvasShape::tall, 30},
    {"A blog's GIF", ".gif", scene::CanvasShape::wide, 25},
});

/// Room for every row, so that the dialog keeps still as they come and go.
constexpr float form_height = 572;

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
    form_ = Form(/*first_row=*/1);
    error_.clear();
    ranges_ = {Range::lesson, Range::step, Range::typed};
    if (state.deck()) ranges_.insert(ranges_.begin(), Range::deck);
    range_ = state.deck() && !state.on_script() && !about.whole.recording ? 1 : 0;
    steps_.set(fmt::format("{}..{}", state.index() + 1, state.trace().size()));
    if (!same_deck) suit_deck();
}

void ExportForm::suit_deck() {
    const Deck& deck = about_.whole.deck;
    shape_ = static_cast<std::size_t>(deck.shape());
    spoken_ = deck.speak ? 1 : 0;
    preset_ = no_preset;
    transparent_ = 0;
    look_.reset();
    suit_format();
}

void ExportForm::suit_format() {
    const bool gif = extension() == ".gif";
    const exporting::Usual usual = gif ? exporting::usual_gif : exporting::usual_video;
    const Deck& deck = about_.whole.deck;
    sizes_.clear();
    for (const int side : {540, 720, 1080, 2160}) sizes_.push_back(size_of(shape(), side));
    rates_ = gif ? std::vector{10, 25, 50} : std::vector{24, 25, 30, 60};
    size_ =
        offer(sizes_, deck.size && deck.shape() == shape() ? *deck.size
                                                           : size_of(shape(), usual.shorter_side));
    rate_ = offer(rates_, gif ? usual.fps : deck.fps.value_or(usual.fps));
    if (other_size_.text().empty()) other_size_.set("853x480");
}

void ExportForm::use_preset() {
    const Preset& preset = presets.at(preset_);
    format_ = static_cast<std::size_t>(
        std::ranges::find(formats, preset.extension, &Format::extension) - formats.begin());
    shape_ = static_cast<std::size_t>(preset.shape);
    suit_format();
    const bool is_gif = extension() == ".gif";
    size_ = offer(
        sizes_,
        size_of(shape(), (is_gif ? exporting::usual_gif : exporting::usual_video).shorter_side));
    rate_ = offer(rates_, preset.fps);
    transparent_ = draft_ = 0;
    look_.reset();
    look_.hide(scene::StagePart::buttons);
    // A post has a heading of its own.
    if (is_gif) look_.hide(scene::StagePart::heading);
}

void ExportForm::add_picture_rows(std::vector<FormRow>& rows) {
    const Format& format = formats.at(format_);
    if (format.is_sized()) {
        const auto size_label = [](Size size) {
            return fmt::format("{}×{}", size.width, size.height);
        };
        rows.push_back({"Size", labels(sizes_, size_label), &size_});
        rows.back().choices.emplace_back("Other");
        if (size_ == sizes_.size()) rows.push_back({.label = "Pixels", .field = &other_size_});
    }
    const auto rate_label = [](int rate) { return fmt::format("{} fps", rate); };
    if (format.is_sized() && format.is_timed())
        rows.push_back({"Frame rate", labels(rates_, rate_label), &rate_});
    rows.push_back({"Colours", {"As shown", "Light, for paper", "Your own theme…"}, &colours_});
    if (format.kind == Kind::paper && range() == Range::deck)
        rows.push_back({"Pages", {"Every step", "One for each slide"}, &one_page_each_});
    if (extension() != ".html") rows.push_back({"Shape", {"Wide", "Square", "Tall"}, &shape_});
    look_.add_to(rows);
    if (format.is_sized()) rows.push_back({"Ground", {"Solid", "Transparent"}, &transparent_});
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
        {"Presets", labels(presets, [](const Preset& each) { return each.name; }), &preset_},
        {"Format", labels(formats, [](const Format& each) { return each.name; }), &format_}};
    if (format.kind != Kind::picture)
        rows.push_back({"Range", labels(ranges_, range_label), &range_});
    if (range() == Range::typed) rows.push_back({.label = "Steps", .field = &steps_});
    if (format.kind != Kind::times) add_picture_rows(rows);
    if (format.kind == Kind::movie || format.kind == Kind::times)
        rows.push_back({"Voice", {"Only your own", "The computer's for the rest"}, &spoken_});
    if (format.kind == Kind::movie)
        rows.push_back({"Make", {"The final video", "A quick draft"}, &draft_});

    return rows;
}

Verdict ExportForm::show(const Style& style) {
    const auto choices = [&] { return std::tuple(format_, shape_, size_, rate_); };
    const auto before = choices();
    const std::size_t preset_before = preset_;
    const bool was_gif = extension() == ".gif";
    const std::string_view remark = error_.empty() ? formats.at(format_).use : error_;
    const Verdict verdict = form_.show(
        style, {"Export", "Choose a file…", form_height, remark, !error_.empty(), 1000}, rows());
    if (choices() != before) {
        error_.clear();
        preset_ = no_preset;
    }
    if (was_gif != (extension() == ".gif") || shape_ != std::get<1>(before)) suit_format();
    if (preset_ != preset_before && preset_ < presets.size()) use_preset();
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
    return formats.at(format_).kind == Kind::picture ? Range::step : ranges_.at(range_);
}

void ExportForm::choose_look(Document& document) const {
    document.deck.layout = shape();
    if (colours_ == 1) document.impose({.theme = scene::ThemeName::light});
    if (!look_.only().empty()) document.impose({.only = look_.only()});
    document.hide(look_.hidden());
}

session::action::Export ExportForm::answer() const {
    const Format& format = formats.at(format_);
    Document document = session::part_to_export(about_.state, about_.whole, range(), steps_.text());
    Deck& deck = document.deck;
    const bool transparent = transparent_ == 1 && format.is_sized();
    if (transparent && !exporting::can_be_transparent(extension()))
        throw BadInput("{} cannot be transparent; choose MOV, WebM, PNG or SVG", format.name);
    if (format.is_sized())
        deck.size = size_ < sizes_.size() ? sizes_[size_] : read_size(other_size_.text());
    deck.fps = rates_.at(rate_);
    if (format.kind != Kind::times) choose_look(document);
    if (format.kind == Kind::movie || format.kind == Kind::times) deck.speak = spoken_ == 1;
    if (format.kind == Kind::paper && range() == Range::deck && one_page_each_ == 1) {
        for (Slide& slide : deck.slides) slide.narrow({slide.main_step(), slide.main_step()});
    }
    return {.document = std::move(document),
            .extension = std::string(extension()),
            .transparent = transparent,
            .draft = draft_ == 1,
            .asks_for_theme = colours_ == 2 && format.kind != Kind::times};
}

}  // namespace nimstep::ui
