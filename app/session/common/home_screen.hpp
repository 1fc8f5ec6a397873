#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "app/session/common/key_map.hpp"
#include "app/session/common/notices.hpp"
#include "core/scene/screens/home.hpp"
#include "core/storage/lesson_record.hpp"

namespace nimstep::session {

/// What a card does.
struct HomeChoice {
    Action action;
    trace::Prose caption;
};

/// One for each lesson, and then one for practice.
std::vector<scene::HomeCard> home_cards(const storage::LessonRecord& record,
                                        const practice::Record& practised);
HomeChoice choice_at(std::size_t card, const storage::LessonRecord& record);

/// Offers to go on with the card which the home screen opens on.
void welcome_back(const storage::LessonRecord& record, Notices& notices);

/// The lessons as a path, and then practice. It stands in place of the stage, which waits.
class HomeScreen {
public:
    /// The fonts must outlive it.
    HomeScreen(const storage::LessonRecord& record, const practice::Record& practised,
               const scene::View& view, const text::Fonts& fonts);

    const scene::Scene& picture() const { return picture_; }
    std::size_t selected() const { return selected_; }

    /// An index past the last card changes nothing.
    void select(std::size_t index);

    std::optional<Action> action_for(const Keystroke& stroke) const;

    std::optional<std::size_t> card_at(Point point) const;

    /// What a click there asks for.
    std::optional<Action> action_at(Point point) const;

private:
    scene::View view_;
    const text::Fonts* fonts_;
    std::vector<scene::HomeCard> cards_;
    std::vector<HomeChoice> choices_;  ///< One for each card.
    std::size_t selected_ = 0;
    scene::Scene picture_;
};

}  // namespace nimstep::session
