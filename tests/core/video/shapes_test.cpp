#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "core/scene/stage/layout.hpp"
#include "core/trace/keys.hpp"
#include "tests/core/lessons/scene_checks.hpp"
#include "tests/core/stage.hpp"
#include "tests/core/video/files.hpp"

namespace nimstep::test {
using scene::CanvasShape, scene::StagePart;

namespace {

Rect hull_of_ink(const scene::Scene& picture) {
    std::optional<Rect> all;
    for (const scene::Item& item : picture.items) {
        if (has_ink(item.shape)) all = bounds(item.shape).joined(all.value_or(bounds(item.shape)));
    }
    return all.value();
}

/// Through the questions and their review, or the hints.
void check_taking_part(const lessons::Lesson& lesson, deck::Mode mode, const scene::View& view) {
    using namespace playback::command;
    Stage stage(lesson.name, lesson.example);
    stage.run({SetView{view}, SetMode{mode}});
    for (int i = 0; i < (mode == deck::Mode::play ? 4 : 30); ++i) {
        const auto faults = faults_in(stage.picture(), stage.fonts);
        CHECK_MESSAGE(faults.empty(), i, ": ", fmt::format("{}", fmt::join(faults, "; ")));
        if (stage.state().playing()) {
            stage.run({Hint{}});
        } else {
            stage.run({stage.state().is_asking() ? playback::Command(Skip{}) : Forward{}});
        }
    }
}

std::string fault_of_theme(const std::string& theme) {
    return Files{{{"mine.toml", theme}}}.fault_of(
        "format = 2\ntheme = 'mine.toml'\n[[scene]]\ncard = 'A'");
}

}  // namespace

TEST_CASE("a deck takes the layout nearest to its size, unless it is of format 1") {
    const auto shape_of = [](std::string_view head) {
        return Files().read(fmt::format("{}\n[[scene]]\ncard = 'A'", head)).deck.shape();
    };
    CHECK(shape_of("format = 2") == CanvasShape::wide);
    CHECK(shape_of("format = 2\nsize = '1024x768'") == CanvasShape::wide);
    CHECK(shape_of("format = 2\nsize = '1080x1350'") == CanvasShape::square);
    CHECK(shape_of("format = 2\nsize = '1080x1920'") == CanvasShape::tall);
    CHECK(shape_of("format = 2\nsize = '1080x1920'\nlayout = 'square'") == CanvasShape::square);
    CHECK(shape_of("format = 1\nsize = '1080x1920'") == CanvasShape::wide);
}

TEST_CASE("in the tall layout every lesson fills four fifths of the frame") {
    const text::Fonts fonts;
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        const deck::OpenLesson opened(lesson);
        for (std::size_t i = 0; i < opened.trace().size(); ++i) {
            const Rect ink = hull_of_ink(
                scene::layout(opened.trace().at(i), {.shape = CanvasShape::tall}, fonts));
            CHECK_MESSAGE(ink.h > 0.8F * 1920, lesson.name, " ", i);
        }
    }
}

TEST_CASE("a panel that is shown alone is all there is, and is larger") {
    const text::Fonts fonts;
    const deck::OpenLesson nim;
    const trace::Step step = nim.trace().at(nim.trace().find("verdict").value());
    const scene::Scene alone = scene::layout(step, {.only = {StagePart::columns}}, fonts);
    for (const scene::Item& item : alone.items)
        CHECK_MESSAGE(item.key.starts_with("bits"), item.key);
    const auto size_in = [](const scene::Scene& picture) {
        return std::get<scene::Text>(find_item(picture, trace::keys::digit("pile/0", 0))->shape)
            .size;
    };
    CHECK(size_in(alone) > 1.4F * size_in(scene::layout(step, {}, fonts)));
}

TEST_CASE("what is hidden is gone, and the rest stays") {
    const text::Fonts fonts;
    const scene::Scene picture =
        scene::layout(deck::OpenLesson().trace().at(0),
                      {.hidden = {StagePart::heading, StagePart::notes, StagePart::piles}}, fonts);
    for (const char* const gone : {"title", "chapter", "bits/note", "pile/"})
        CHECK(words_in(picture, gone).empty());
    for (const char* const kept : {"narration", "bits/pile/0", "code/"})
        CHECK(!words_in(picture, kept).empty());
}

TEST_CASE("a quiz and a match have room for their controls in every layout") {
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        for (const CanvasShape shape : {CanvasShape::square, CanvasShape::tall}) {
            INFO(lesson.name, " ", scene::layout_names[shape]);
            check_taking_part(lesson, deck::Mode::predict, {.shape = shape});
            check_taking_part(lesson, deck::Mode::play, {.shape = shape});
            check_taking_part(lesson, deck::Mode::play,
                              {.hidden = {scene::StagePart::buttons}, .shape = shape});
        }
    }
}

TEST_CASE("an author's longest words fit every layout") {
    const std::string words =
        "Each of these words is here to fill the room that a wide slide has for it, ";
    const std::string deck = fmt::format(
        "format = 2\n[[scene]]\nlesson = 'nim'\nsteps = 1\nheading = '{0}'\nchapter = 'A chapter "
        "whose name is rather long'\n"
        "step.1.say = '{0}{0}and then just a little more.'\n"
        "ask = '{0}?'\nchoice = [{{text = 'The first player', right = true}}, {{text = 'The second "
        "player'}}, {{text = 'Neither'}}, {{text = 'Both'}}]\n"
        "[[scene]]\ncard = '{0}'\npoints = ['{0}', '{0}', '{0}', '{0}', '{0}', '{0}']\n"
        "[[scene]]\ncard = '{0}'\nchoice = [{{text = '{0}', reason = '{0}', right = true}}, {{text "
        "= '{0}'}}, {{text = '{0}'}}, {{text = 'No'}}]\n",
        words.substr(0, 66));
    const deck::Deck read = Files().read(deck).deck;
    const text::Fonts fonts;
    for (std::size_t slide = 0; slide < read.slides.size(); ++slide) {
        for (std::size_t step = 0; step < read.slides[slide].size(); ++step) {
            for (const CanvasShape shape : scene::layout_names.values()) {
                const auto faults = faults_in(
                    scene::layout(read.shown(slide)->at(step), {.shape = shape}, fonts), fonts);
                CHECK_MESSAGE(faults.empty(), scene::layout_names[shape], " ", slide, " ", step,
                              ": ", fmt::format("{}", fmt::join(faults, "; ")));
            }
        }
    }
}

TEST_CASE("a theme's file changes only what it names, and is saved by its name") {
    const Files files{{{"mine.toml", "base = 'light'\nground = '#FFF8E7'\nodd = '#a00'"}}};
    playback::Document document =
        files.read("format = 2\ntheme = 'mine.toml'\n[[scene]]\ncard = 'A'");
    const scene::Theme colors = scene::theme(document.deck.view_of(0).theme);
    CHECK(colors.ground == scene::Color::hex(0xFFF8E7));
    CHECK(colors.odd == scene::Color::hex(0xAA0000));
    CHECK(colors.ink == scene::theme(scene::ThemeName::light).ink);
    document.deck.title = "Changed";
    CHECK(storage::deck_text(document).find("theme = \"mine.toml\"") != std::string::npos);
}

TEST_CASE("a theme that cannot be read, or read from, is refused with its line") {
    CHECK(fault_of_theme("\nink = 'white'") ==
          "talk.toml:2: mine.toml:2: \"white\" is no colour; write one as in \"#1a202b\"");
    CHECK(fault_of_theme("").find("this theme is empty") != std::string::npos);
    CHECK(fault_of_theme("inc = '#fff'").find("ink") != std::string::npos);
    CHECK(fault_of_theme("sans = 'gone.ttf'") ==
          "talk.toml:2: mine.toml:1: there is no file gone.ttf");
    CHECK(fault_of_theme("sans = 'mine.toml'").starts_with("talk.toml:2: mine.toml:1: "));
    // By WCAG's formula, #777 on white is 4.48 and #aaa on white is 2.32.
    CHECK(fault_of_theme("base = 'light'\nground = '#fff'\nmuted = '#777'") == "none");
    CHECK(fault_of_theme("base = 'light'\nground = '#fff'\nmuted = '#aaa'")
              .find("mine.toml:3: words in \"muted\" could not be read on \"ground\": their "
                    "contrast is 2.3") != std::string::npos);
}

}  // namespace nimstep::test
