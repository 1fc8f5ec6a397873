#include "core/deck/edits.hpp"

#include <algorithm>
#include <utility>

#include "core/base/overloaded.hpp"
#include "core/deck/new_slides.hpp"
#include "core/deck/voice_edits.hpp"

namespace nimstep::deck {
using namespace trace;
namespace {

class Editor {
public:
    Editor(const Deck& deck, Spot spot) : result_{deck, spot} {}

    Edited finish() && {
        const Slide& now = slide();
        const std::size_t last = now.question ? now.question_steps()->last : now.whole().size() - 1;
        step() = now.mode == Mode::play ? now.runs().front().first : std::min(step(), last);
        return std::move(result_);
    }

    void operator()(const edit::Insert& insert) {
        if (slides().size() == most_slides)
            throw BadInput("A deck holds at most {} slides", most_slides);
        slides().insert(place_of(++result_.spot.slide), insert.slide);
        step() = insert.slide.steps.first;
    }

    void operator()(edit::Duplicate) {
        const std::size_t same_step = step();
        (*this)(edit::Insert{sequel()});
        step() = same_step;
    }

    void operator()(edit::Remove) {
        if (slides().size() == 1) throw BadInput("A deck needs one slide; add another first");
        const std::string chapter = slide().chapter;
        const auto next = slides().erase(place_of(result_.spot.slide));
        if (next != slides().end() && next->chapter.empty()) next->chapter = chapter;
        result_.spot.slide = std::min(result_.spot.slide, slides().size() - 1);
        step() = slide().steps.first;
    }

    void operator()(edit::Move move) {
        if (move.to >= slides().size()) return;
        Slide moved = std::move(slide());
        slides().erase(place_of(result_.spot.slide));
        slides().insert(place_of(move.to), std::move(moved));
        result_.spot.slide = move.to;
    }

    void operator()(edit::Split) {
        require_lesson_step();
        if (!slide().shows(step()) || step() == slide().runs().front().first)
            throw BadInput("Choose a step of this slide, after its first, to start the second");
        Slide second = sequel();
        second.steps.first = step();
        second.notes.clear();
        Slide& first = slide();
        first.steps.last = step() - 1;
        first.question.reset();
        std::erase_if(first.scripts, [&](const auto& each) { return each.first >= step(); });
        std::erase_if(second.scripts, [&](const auto& each) { return each.first < step(); });
        (*this)(edit::Insert{second});
    }

    void operator()(edit::StartHere) {
        require_lesson_step();
        set_range({step(),
                   step() > slide().steps.last ? slide().whole().size() - 1 : slide().steps.last});
    }

    void operator()(edit::EndHere) {
        require_lesson_step();
        set_range({step() < slide().steps.first ? 0 : slide().steps.first, step()});
    }

    void operator()(edit::KeepOnlyChapter) {
        require_lesson_step();
        for (const ChapterSpan& chapter : slide().whole().chapters()) {
            const StepRange range{chapter.first, chapter.first + chapter.length - 1};
            if (range.contains(step())) set_range(range);
        }
    }

    void operator()(edit::ToggleStep) {
        require_lesson_step();
        if (!slide().shows(step())) return put_back();
        if (slide().size() == 1 + (slide().question ? slide().question_steps()->size() : 0))
            throw BadInput("A slide needs one step; delete the slide instead");
        leave_out(step(), true);
        // A range says the same as steps that are left out at its ends.
        StepRange& range = slide().steps;
        while (!slide().shows(range.first)) leave_out(range.first++, false);
        while (!slide().shows(range.last)) leave_out(range.last--, false);
    }

    void operator()(const edit::SetLesson& set) {
        const OpenLesson* const old = slide().lesson();
        if (old && &old->lesson() == &set.lesson.lesson()) return transpose(set.lesson);
        if (!old || !slide().scripts.empty() || !slide().set_aside.empty() || slide().question)
            return (*this)(edit::Insert{lesson_slide(set.lesson)});
        if (slide().mode == Mode::play) set.lesson.lesson().require_position();
        slide().content = set.lesson;
        slide().steps = all_steps(slide().whole());
        step() = 0;
    }

    void operator()(edit::SetMode set) {
        if (!slide().lesson()) throw BadInput("A card is only watched");
        if (set.mode == slide().mode) return;
        if (set.mode == Mode::play) {
            slide().lesson()->lesson().require_position();
            require_lesson_step();
            if (slide().question) throw BadInput("A match has no question; remove that first");
            set_range({step(), std::max(step(), slide().steps.last)});
            result_.remark =
                "This slide is now a match, from this step. Watch makes it a lesson again.";
        }
        slide().mode = set.mode;
        slide().match = set.mode == Mode::play ? std::optional(MatchSettings{}) : std::nullopt;
        // A match shows its first step even if that is left out.
        if (slide().size() == 0) leave_out(slide().steps.first, false);
    }

    void operator()(const edit::SetMatch& set) {
        (*this)(edit::SetMode{Mode::play});
        slide().match = set.match;
    }

    void operator()(const edit::SetLook& set) {
        const Settings& chosen = set.chosen;
        Settings& own = slide().settings;
        Settings& all = result_.deck.settings;
        // An author's theme has typefaces, which are the whole deck's.
        if (chosen.theme && chosen.theme->own) own.theme.reset();
        if (chosen.theme) (own.theme ? own : all).theme = chosen.theme;
        if (chosen.only)
            own.only =
                chosen.only == all.only.value_or(scene::StageParts{}) ? std::nullopt : chosen.only;
        if (chosen.language) (own.language ? own : all).language = chosen.language;
        if (!chosen.hidden) return;
        own.hidden = chosen.hidden == all.hidden.value_or(scene::StageParts{}) ? std::nullopt
                                                                               : chosen.hidden;
    }

    void operator()(const edit::Reword& change) {
        reword(result_.deck, result_.spot.slide, change.field, change.words);
        if (change.field.kind == Field::Kind::points) step() = slide().steps.last;
    }

    void operator()(edit::RestoreNarration) {
        if (!slide().lesson() || !slide().script(step()).say)
            throw BadInput("This step has no words of yours");
        slide().scripts[step()].say.reset();
        drop_empty_scripts();
    }

    void operator()(const edit::SetExercises& set) { result_.deck.exercises = set.exercises; }

    void operator()(const edit::SetImage& set) {
        CardPanel panel = card().panel();
        panel.image = set.image;
        slide().content = Card(std::move(panel), card().one_at_a_time());
        if (result_.deck.image_count() > most_images)
            throw BadInput("A deck holds at most {} different images", most_images);
    }

    void operator()(edit::ToggleOneAtATime) {
        if (slide().question) throw BadInput("A question has choices, and no points");
        slide().content = Card(card().panel(), !card().one_at_a_time());
        slide().steps = all_steps(slide().whole());
        step() = slide().steps.last;
    }

    void operator()(const edit::SetVoice& set) {
        const std::string_view why = obstacle_to_voice(result_.deck, result_.spot);
        if (!why.empty() && !set.clip.empty()) throw BadInput("{}", why);
        set_voice(result_.deck, result_.spot, set.clip);
    }

    void operator()(edit::SetSpeaking set) { result_.deck.speak = set.on; }

    void operator()(const edit::SetMusic& set) { result_.deck.music = set.music; }

    void operator()(edit::SetShape set) {
        Deck& deck = result_.deck;
        if (deck.size && deck.shape() != set.shape)
            deck.size =
                scene::size_of(set.shape, std::min({deck.size->width, deck.size->height, 2160}));
        deck.layout.reset();
        if (deck.shape() != set.shape) deck.layout = set.shape;
    }

    void operator()(edit::AddQuestion) {
        if (slide().card() || slide().mode == Mode::play)
            return (*this)(edit::Insert{question_card()});
        require_lesson_step();
        if (!slide().shows(step()))
            throw BadInput("This step is not in the slide; put it back first");
        if (step() < slide().steps.last) split_after_step();
        if (!slide().question) slide().question = blank_question();
        step() = slide().question_steps()->first;
    }

    void operator()(edit::RemoveQuestion) {
        poll();
        slide().question.reset();
        step() = slide().steps.last;
    }

    void operator()(edit::AddChoice) {
        if (poll().choices.size() == Poll::most_choices)
            throw BadInput("A question has at most {} choices", Poll::most_choices);
        poll().choices.emplace_back();
    }

    void operator()(edit::RemoveChoice remove) {
        if (poll().choices.size() == Poll::fewest_choices)
            throw BadInput("A question needs {} choices", Poll::fewest_choices);
        require_choice(remove.index);
        if (remove.index == poll().right)
            throw BadInput("That is the right answer; mark another first");
        poll().choices.erase(poll().choices.begin() + static_cast<std::ptrdiff_t>(remove.index));
        if (remove.index < poll().right) --poll().right;
    }

    void operator()(edit::MarkRight mark) {
        require_choice(mark.index);
        poll().right = mark.index;
    }

private:
    std::vector<Slide>& slides() { return result_.deck.slides; }
    Slide& slide() { return slides().at(result_.spot.slide); }
    std::size_t& step() { return result_.spot.step; }

    std::vector<Slide>::iterator place_of(std::size_t index) {
        return slides().begin() + static_cast<std::ptrdiff_t>(index);
    }

    const Card& card() {
        if (!slide().card()) throw BadInput("That is for a card; add one, or choose one");
        return *slide().card();
    }

    Poll& poll() {
        if (!slide().question) throw BadInput("This slide has no question");
        return slide().question->poll;
    }

    void require_choice(std::size_t index) {
        if (index >= poll().choices.size()) throw BadInput("There is no choice {}", index + 1);
    }

    void require_lesson_step() {
        if (!slide().lesson() || slide().mode == Mode::play || step() >= slide().whole().size())
            throw BadInput("That is for the steps of a lesson");
    }

    /// A copy to follow this slide. It starts no chapter, and the file's comments stay behind.
    Slide sequel() {
        Slide copy = slide();
        copy.chapter.clear();
        copy.written.reset();
        return copy;
    }

    void drop_empty_scripts() {
        std::erase_if(slide().scripts,
                      [](const auto& each) { return each.second == StepScript{}; });
    }

    void leave_out(std::size_t index, bool out) {
        slide().scripts[index].left_out = out;
        drop_empty_scripts();
    }

    void set_range(StepRange range) {
        slide().steps = range;
        leave_out(range.first, false);
        leave_out(range.last, false);
    }

    /// The range grows to reach a step outside it, and those between stay out.
    void put_back() {
        constexpr std::size_t most_between = 1000;
        const StepRange old = slide().steps;
        const StepRange range{std::min(old.first, step()), std::max(old.last, step())};
        if (range.size() - old.size() > most_between)
            throw BadInput("That step is over {} from the others; give it a slide of its own",
                           most_between);
        for (std::size_t i = range.first; i < old.first; ++i) slide().scripts[i].left_out = true;
        for (std::size_t i = range.last; i > old.last; --i) slide().scripts[i].left_out = true;
        slide().steps = range;
        leave_out(step(), false);
    }

    void split_after_step() {
        const Spot here = result_.spot;
        ++step();
        while (step() < slide().steps.last && !slide().shows(step())) ++step();
        if (slide().shows(step())) {
            (*this)(edit::Split{});
            result_.remark =
                "A question ends its slide, so the steps after it are now the next slide.";
        }
        result_.spot = here;
        slide().steps.last = step();
    }

    void transpose(const OpenLesson& other) {
        const std::string id = step() < slide().whole().size() ? slide().whole().id_at(step()) : "";
        Transposed moved = transposed(slide(), other);
        slide() = std::move(moved.slide);
        step() = slide().whole().find(id).value_or(slide().steps.first);
        for (const std::string& end : moved.ends_moved)
            result_.remark +=
                fmt::format("These numbers have no step {}, so that end of the slide has moved. ",
                            in_quotes(end));
        if (moved.newly_set_aside > 0) {
            result_.remark += fmt::format(
                "Your words for {} have no place with these numbers. They are kept, in case you "
                "change back. ",
                counted(moved.newly_set_aside, "step"));
        }
        std::vector<std::string> reworded;
        for (const auto& [index, script] : slide().scripts) {
            if (script.say || !script.audio.empty())
                reworded.push_back(fmt::format("step {}", index + 1));
        }
        if (slide().question) reworded.emplace_back("the question");
        if (!reworded.empty())
            result_.remark += fmt::format("Check that your words still fit the numbers{}. ",
                                          reworded.size() > 6 ? "" : ", at " + listed(reworded));
        if (!result_.remark.empty()) result_.remark.pop_back();
    }

    Edited result_;
};

/// A recording shows what it showed, so its slide takes only what stands round it.
bool suits_a_recording(const Edit& change) {
    using namespace edit;
    if (const auto* const words = std::get_if<Reword>(&change)) {
        const Field::Kind kind = words->field.kind;
        return kind == Field::Kind::notes || kind == Field::Kind::chapter ||
               kind == Field::Kind::deck_title;
    }
    return is_one_of<Insert, Duplicate, Remove, Move, SetLook, SetExercises, SetSpeaking, SetMusic,
                     SetShape>(change);
}

}  // namespace

Edited edited(const Deck& deck, Spot spot, const Edit& change) {
    if (!deck.slides.at(spot.slide).recording.empty() && !suits_a_recording(change))
        throw BadInput("This slide is a recording; open that file to cut it");
    Editor editor(deck, spot);
    std::visit(editor, change);
    return std::move(editor).finish();
}

std::vector<std::size_t> parts_of_same_example(const Deck& deck, std::size_t slide) {
    const auto goes_on = [&](std::size_t next) {
        const Slide& a = deck.slides[next - 1];
        const Slide& b = deck.slides[next];
        return a.lesson() && b.lesson() && &a.lesson()->lesson() == &b.lesson()->lesson() &&
               a.lesson()->piles() == b.lesson()->piles() && a.steps.last < b.steps.first;
    };
    std::vector<std::size_t> others;
    for (std::size_t i = slide; i > 0 && goes_on(i); --i) others.insert(others.begin(), i - 1);
    for (std::size_t i = slide + 1; i < deck.slides.size() && goes_on(i); ++i) others.push_back(i);
    return others;
}

}  // namespace nimstep::deck

template struct nimstep::CompiledOnce<nimstep::deck::Edit::variant>;
