#include "core/timeline/timeline.hpp"

#include <algorithm>
#include <utility>

#include "core/timeline/long_captions.hpp"
#include "core/timeline/notation.hpp"

namespace nimstep::timeline {
using namespace deck;
using namespace playback;
namespace {

void finish_texts(std::vector<TimedText>& texts, Time end) {
    if (!texts.empty()) texts.back().end = end;
    std::erase_if(
        texts, [](const TimedText& text) { return text.text.empty() || text.start == text.end; });
}

std::string title_of(const Deck& deck) {
    if (!deck.title.empty()) return deck.title;
    const Slide& first = deck.slides.at(0);
    return first.card() ? plain_text(first.card()->panel().heading) : first.whole().title();
}

}  // namespace

Timeline lay_out_in_time(Document document, const Media& media) {
    Deck& deck = document.deck;
    Timeline play{.title = title_of(deck), .music = deck.music};
    if (!deck.music.file.empty()) {
        play.music.file = (deck.folder / deck.music.file).string();
        if (media.measure({play.music.file}).is_silent)
            throw BadInput("{}: this music is silent; choose another file", play.music.file);
    }
    if (document.recording) {
        play.start = opening_state(document);
        add_recording(play, document, media);
    } else {
        // Nobody is there to answer a question or make a move.
        for (Slide& slide : deck.slides) slide.mode = Mode::watch;
        play.start = opening_state(document);
        add_steps(play, media);
    }
    if (play.length() == Time{})
        throw BadInput("that would last no time at all; give --move or --hold a length");
    finish_texts(play.captions, play.length());
    finish_texts(play.chapters, play.length());
    play.captions = with_long_ones_cut(play.captions);
    std::ranges::sort(play.cuts);
    return play;
}

}  // namespace nimstep::timeline
