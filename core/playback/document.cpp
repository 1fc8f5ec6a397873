#include "core/playback/document.hpp"

#include "core/playback/cuts.hpp"

namespace nimstep::playback {
using namespace deck;
namespace {

/// A file names a lesson and a position, so it cannot hold a trace that stands in for the lesson's
/// own, such as the card that ends practice.
State on_the_lesson_itself(State state) {
    if (state.on_script()) return state;
    const OpenLesson whole(state.lesson(), state.open_lesson().game());
    state.source_step =
        whole.trace().find(state.source_trace()->id_at(state.source_step)).value_or(0);
    if (auto* const place = std::get_if<DeckPlace>(&state.source)) {
        place->detour = whole;
    } else {
        state.source = whole;
    }
    return state;
}

std::vector<Command> way_to(const State& state) {
    using namespace command;
    const Preferences& prefs = state.prefs;
    std::vector<Command> way;
    if (state.deck()) way.emplace_back(GoToSlide{state.slide_index()});
    if (state.deck() && !state.on_script()) way.emplace_back(Open{state.open_lesson()});
    way.insert(way.end(),
               {SetMode{Mode::watch}, SetView{state.view()}, SetSpeed{prefs.speed_percent},
                ReduceMotion{prefs.reduced_motion},
                SetOpponent{prefs.players.opponent, prefs.players.computer_first},
                ShowColumns{prefs.columns_shown}, GoTo{state.source_step}, SetMode{state.mode()}});
    if (const Playing* const playing = state.playing()) {
        for (std::size_t turn = 0; turn < playing->match.length(); ++turn)
            way.emplace_back(Play{playing->match.move(turn)});
    }
    way.emplace_back(GoTo{state.index()});
    if (state.spotlight) way.emplace_back(Spotlight{});
    if (state.is_asking())
        way.push_back(state.is_asking_the_room() ? Command(AskTheRoom{state.index()}) : Forward{});
    return way;
}

/// A slide of one step, which shows what is on the stage.
Slide still_of(const State& state) {
    if (const Playing* const playing = state.playing()) {
        Slide slide = lesson_slide({state.lesson(), state.game()});
        slide.steps = {0, 0};
        slide.match = {
            {playing->match.players().opponent, playing->match.is_computers(state.index())},
            state.prefs.columns_shown};
        return slide;
    }
    const Slide* const own = state.on_script();
    Slide slide = own && own->card() ? card_slide(*own->card()) : lesson_slide(state.open_lesson());
    const std::size_t step = std::min(state.spot().step, slide.steps.last);
    slide.steps = {step, step};
    return slide;
}

}  // namespace

void Document::impose(const Settings& imposed) {
    deck.impose(imposed);
    if (!recording) return;
    for (Cue& cue : recording->cues) {
        if (auto* const set = std::get_if<command::SetView>(&cue.command))
            set->view = imposed.over(set->view);
    }
}

void Document::hide(scene::StageParts more) {
    for (std::size_t i = 0; i < deck.slides.size(); ++i)
        deck.slides[i].settings.hidden = deck.view_of(i).hidden | more;
    if (!recording) return;
    for (Cue& cue : recording->cues) {
        if (auto* const set = std::get_if<command::SetView>(&cue.command))
            set->view.hidden = set->view.hidden | more;
    }
}

State opening_state(const Document& document) {
    State state;
    apply(state, command::OpenDeck{std::make_shared<const Deck>(document.deck)});
    if (!document.recording) return state;
    state.prefs.as_recorded_in_format_1 = document.deck.timing == TimingRules::format_1;
    state.prefs.draws_pointer = document.recording->show_pointer;

    for (const Cue& cue : document.recording->cues) {
        if (cue.time == Time{}) apply(state, cue.command);
    }
    return state;
}

Slide slide_of(const State& state) {
    Slide slide = state.on_script() ? *state.on_script() : lesson_slide(state.open_lesson());
    if (!slide.question || !state.playing()) slide.mode = state.mode();
    const Settings outer = state.deck() ? state.deck()->deck->settings : Settings();
    const Settings own = changes_between(outer.over(scene::View{}), state.view());
    slide.settings.hidden = own.hidden;
    slide.settings.only = own.only;
    return slide;
}

Slide recording_slide(const Document& recorded, std::string file) {
    Slide slide =
        still_of(opening_state({recorded.deck, with_cuts_made(recorded.recording.value())}));
    slide.recording = std::move(file);
    return slide;
}

Deck deck_of(const State& state) {
    if (state.deck()) return *state.deck()->deck;
    Settings chosen = changes_between({}, state.view());
    chosen.hidden.reset();
    chosen.only.reset();
    return {.settings = chosen, .slides = {slide_of(state)}};
}

Document start_of_recording(const State& state) {
    const State start = on_the_lesson_itself(state);
    Recording recording;
    for (Command& command : way_to(start)) recording.cues.push_back({{}, std::move(command)});
    Document document{deck_of(start), std::move(recording)};
    const scene::CanvasShape shape = document.deck.shape();
    document.deck.audio = {};
    document.deck.timing = TimingRules::format_2;
    if (document.deck.shape() != shape) document.deck.layout = shape;
    return document;
}

}  // namespace nimstep::playback
