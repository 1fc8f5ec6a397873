#include "core/deck/faults.hpp"

#include "core/base/unicode.hpp"
#include "core/scene/stage/layout.hpp"
#include "core/text/segments.hpp"

namespace nimstep::deck {
using namespace trace;
namespace {

class FaultFinder {
public:
    FaultFinder(const Deck& deck, std::size_t index, const text::Fonts& fonts)
        : deck_(deck), index_(index), slide_(deck.slides.at(index)), fonts_(fonts) {}

    std::vector<Fault> find(bool shows_narration) && {
        check_top_line();
        if (slide_.card()) check_card();
        if (slide_.question) check_question(*slide_.question);
        for (const auto& [step, script] : slide_.scripts) {
            if (script.say && shows_narration) check_narration(step, *script.say);
        }
        return std::move(faults_);
    }

private:
    using Kind = Field::Kind;

    void require(bool holds, Field field, std::string message) {
        if (!holds) faults_.push_back({field, std::move(message)});
    }

    void check_glyphs(Field field, std::string_view text) {
        const std::optional<char32_t> missing = fonts_.shape(text::Face::sans, text).missing;
        if (!missing) return;
        faults_.push_back(
            {field,
             fmt::format("no font here has {} (U+{:04X}); install one that does, or name its "
                         "file, as in font = \"my.ttf\"",
                         in_quotes(to_utf8({&*missing, 1})), static_cast<unsigned>(*missing)),
             true});
    }

    void check_top_line() {
        const bool in_chapter = !deck_.chapter_of(index_).empty();
        const std::string heading = plain_text(slide_.heading, '\n');
        check_glyphs({Kind::deck_title}, deck_.title);
        check_glyphs({Kind::chapter}, slide_.chapter);
        check_glyphs({Kind::heading}, heading);
        require(scene::title_fits(deck_.title, slide_.card() && in_chapter, fonts_),
                {Kind::deck_title}, "the title does not fit on one line; shorten it");
        require(scene::chapter_fits(slide_.chapter, fonts_), {Kind::chapter},
                "this chapter's name does not fit; shorten it");
        require(scene::title_fits(heading, true, fonts_), {Kind::heading},
                "this heading does not fit on one line; shorten it");
    }

    void check_card() {
        const CardPanel& card = slide_.card()->panel();
        check_glyphs({Kind::heading}, plain_text(card.heading));
        for (const Prose& point : card.points) check_glyphs({Kind::points}, plain_text(point));
        const auto poll = slide_.question ? std::optional(slide_.question->poll) : std::nullopt;
        require(scene::card_fits(card, poll, fonts_), {Kind::heading},
                "this card does not fit; shorten it, or make it two");
        if (card.image && !card.image->bitmap) faults_.push_back({{}, card.image->trouble});
    }

    void check_question(const OwnQuestion& question) {
        const Poll& poll = question.poll;
        if (!slide_.card()) {
            check_glyphs({Kind::ask}, plain_text(question.ask));
            require(!question.ask.empty(), {Kind::ask}, "the question has no words yet");
            require(scene::ask_fits(question.ask, fonts_), {Kind::ask},
                    "this question does not fit on one line; shorten it to about 90 letters");
            require(scene::choices_fit(poll, fonts_), {Kind::choice},
                    "these choices do not fit in one row; shorten them, or ask on a card");
        }
        for (std::size_t i = 0; i < poll.choices.size(); ++i) {
            check_glyphs({Kind::choice, i}, poll.choices[i].text);
            check_glyphs({Kind::reason, i}, poll.choices[i].reason);
            require(!poll.choices[i].text.empty(), {Kind::choice, i},
                    fmt::format("choice {} has no words yet", Poll::letter_of(i)));
            require(i == poll.right ? scene::narration_fits(answer_words(slide_), fonts_)
                                    : scene::remark_fits(objection_words(poll.choices[i]), fonts_),
                    {Kind::reason, i},
                    fmt::format("reason {} does not fit; shorten it to about 120 letters",
                                Poll::letter_of(i)));
        }
    }

    void check_narration(std::size_t step, const Prose& say) {
        const Field field{Kind::narration, step};
        check_glyphs(field, plain_text(say));
        if (slide_.match && step == slide_.steps.first) {
            return require(scene::ask_fits(say, fonts_), field,
                           "the words of a match do not fit on one line; shorten them to about 90 "
                           "letters");
        }
        require(scene::narration_fits(say, fonts_), field,
                "this narration does not fit in two lines; shorten it to about 180 letters, or "
                "hide the narration to have it only in the captions");
    }

    const Deck& deck_;
    std::size_t index_;
    const Slide& slide_;
    const text::Fonts& fonts_;
    std::vector<Fault> faults_;
};

}  // namespace

bool Fault::concerns(Field typed_in) const {
    using enum Field::Kind;
    const bool shares_room =
        typed_in.kind == points || typed_in.kind == choice || typed_in.kind == reason;
    return field == typed_in ||
           (shares_room && (field == Field{heading} || field == Field{choice}));
}

std::string Fault::sentence() const {
    std::string text = message + '.';
    if (field && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
    return text;
}

std::vector<Fault> faults_of(const Deck& deck, std::size_t slide, const text::Fonts& fonts,
                             std::optional<scene::StageParts> hidden) {
    const Settings settings =
        Settings{.hidden = hidden}.over(deck.slides.at(slide).settings).over(deck.settings);
    return FaultFinder(deck, slide, fonts)
        .find(!settings.over(scene::View{}).hides(scene::StagePart::narration));
}

bool has_backslash(std::string_view file_name) {
    return file_name.find_first_of("\\\b\t\n\f\r") != std::string_view::npos;
}

void check_plain(std::string_view text) {
    if (text.size() > longest_text)
        throw BadInput("this text passes the limit of {} KiB; shorten it", longest_text >> 10U);
    for (const char32_t point : code_points(text)) {
        if (point == '\t')
            throw BadInput("this text has a tab, which the stage cannot show; use a space");
        if (text::is_control(point) && point != '\n' && point != '\r')
            throw BadInput("this text has the control character U+{:04X}; remove it",
                           static_cast<unsigned>(point));
    }
}

}  // namespace nimstep::deck
