#include "core/storage/deck_keys.hpp"
#include "core/storage/events.hpp"

namespace nimstep::storage {
namespace {

using namespace command;

struct Event {
    std::string_view name;
    std::string keys;
};

std::string flag_key(std::string_view key, bool on) { return fmt::format("{} = {}\n", key, on); }

[[noreturn]] void refuse_practice() { throw Failure("practice cannot be recorded"); }

struct Describe {
    /// Where the playhead ended up, which holds even if a later version adds steps on the way.
    std::string step;

    Event operator()(Forward) const { return {"forward", step}; }
    Event operator()(Back) const { return {"back", step}; }
    Event operator()(First) const { return {"first"}; }
    Event operator()(Last) const { return {"last"}; }
    Event operator()(GoTo) const { return {"go-to", step}; }
    Event operator()(Autoplay play) const { return {"autoplay", flag_key("on", play.on)}; }
    Event operator()(SetSpeed speed) const {
        return {"speed", count_key("percent", speed.percent)};
    }
    Event operator()(const SetView& set) const {
        return {"view", settings_keys(deck::settings_of(set.view))};
    }
    Event operator()(const Open& open) const { return {"open", lesson_keys(open.study)}; }
    Event operator()(PointAt at) const {
        return {"point", at.point ? fmt::format("x = {}\ny = {}\n", at.point->x, at.point->y) : ""};
    }
    Event operator()(SetMode set) const {
        return {"mode", text_key("mode", playback::mode_names[set.mode])};
    }
    Event operator()(Resize resize) const {
        return {"resize", count_key("pile", resize.pile) + count_key("stones", resize.stones)};
    }
    Event operator()(AddPile) const { return {"add-pile"}; }
    Event operator()(RemovePile remove) const {
        return {"remove-pile", count_key("pile", remove.pile)};
    }
    Event operator()(Undo) const { return {"undo"}; }
    Event operator()(Redo) const { return {"redo"}; }
    Event operator()(const Type& type) const { return {"type", text_key("text", type.draft)}; }
    Event operator()(Submit) const { return {"submit"}; }
    Event operator()(Answer answer) const { return {"answer", count_key("value", answer.value)}; }
    Event operator()(Skip) const { return {"skip"}; }
    Event operator()(Retry) const { return {"retry"}; }
    Event operator()(const Play& play) const {
        const auto [pile, leaves, split_off] = play.move.only();
        return {"play", count_key("pile", pile) + count_key("leaves", leaves) +
                            (split_off > 0 ? count_key("split", split_off) : "")};
    }
    Event operator()(SetOpponent set) const {
        return {"opponent", text_key("opponent", games::opponent_names[set.opponent]) +
                                flag_key("first", set.computer_first)};
    }
    Event operator()(Hint) const { return {"hint"}; }
    Event operator()(ShowColumns show) const { return {"columns", flag_key("on", show.on)}; }
    Event operator()(GoToSlide go) const { return {"scene", count_key("scene", go.scene + 1)}; }
    Event operator()(const ShowKey& key) const { return {"key", text_key("text", key.name)}; }
    Event operator()(ReduceMotion reduce) const {
        return {"reduce-motion", flag_key("on", reduce.on)};
    }
    Event operator()(const OpenDeck&) const { throw Failure("a recording cannot change decks"); }
    Event operator()(const StartPractice&) const { refuse_practice(); }
    Event operator()(NextExercise) const { refuse_practice(); }
    Event operator()(ShowMe) const { refuse_practice(); }
    Event operator()(EndPractice) const { refuse_practice(); }
};

std::string table_text(Time time, const Event& event) {
    return fmt::format("\n[[event]]\ntime = {}\n{}{}", time / std::chrono::milliseconds(1),
                       event.keys, text_key("do", event.name));
}

}  // namespace

std::string event_text(const deck::Cue& cue, const playback::State& after) {
    return table_text(
        cue.time,
        std::visit(Describe{text_key("step", after.trace().id_at(after.index))}, cue.command));
}

std::string end_event_text(Time time) { return table_text(time, {"end"}); }

}  // namespace nimstep::storage
