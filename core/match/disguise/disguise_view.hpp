#pragma once

#include "core/games/disguise/disguise.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match {

/// What the games that are Nim in disguise share: a track, with its Nim piles over it and their
/// columns beside it. Their lessons draw with it too.
class DisguiseView : public MatchView {
public:
    explicit DisguiseView(const games::Disguise& game) : disguise_(game) {}

    /// The numbers of the cells to show: all, or those round that Nim pile and that move.
    virtual Position cells_around(std::size_t nim_pile,
                                  const std::optional<games::Move>& move) const = 0;
    /// Those cells, with every Nim pile that lies among them.
    virtual trace::TrackPanel track(const Position& cells) const = 0;

    /// The cells at the move's two ends, which are the same if it touches just one.
    virtual trace::TrackMove ends_of(const games::Move& move) const = 0;
    /// "stair 3".
    virtual std::string name_of(std::size_t nim_pile) const = 0;
    /// It stays the same while others come and go.
    virtual Count key_of(std::size_t nim_pile) const { return nim_pile; }
    /// What on the track stands for that stone of the pile.
    virtual std::string source_of(const trace::HiddenPile& pile, Count stone) const = 0;

    trace::BitsPanel columns(std::size_t around, bool lit = false) const;
    std::string row_of(std::size_t nim_pile) const;

    /// Shows what the move is about to do, to the track and to any Nim pile on it.
    void propose(trace::TrackPanel& panel, const games::Move& move) const;
    /// The move on the track, then in its Nim pile, and then in any columns.
    void make(trace::Storyboard& board, const games::Move& move) const;

    trace::Prose hint(const games::Move& move, int stage) const override;
    std::vector<trace::Panel> panels(const Aids& aids) const override;
    bool fills_the_stage(const Aids& aids) const override;
    void play(trace::Storyboard& board, const games::Move& move,
              const std::vector<trace::Panel>& after) const override;
    trace::Prose grounds(const games::Solution& solution) const override;

protected:
    virtual void mark(trace::TrackPanel& panel, const games::Move& move) const = 0;
    /// Plays the marked move, and leaves the cells as it does.
    virtual void move_on_track(trace::Storyboard& board, const games::Move& move) const = 0;
    /// Whatever becomes of the Nim pile once it has its new size.
    virtual void settle(trace::Storyboard& /*board*/, const games::Move& /*move*/) const {}
    /// The Nim pile to show, to keep a move's place in view.
    virtual std::size_t pile_near(std::size_t place) const = 0;
    /// "the odd stairs".
    virtual std::string_view piles_phrase() const = 0;

    /// Of the cells up to `last`: all if they fit, and otherwise as many of `wanted` as do, in that
    /// order, and then their neighbours.
    static Position fitting_cells(trace::TrackPanel::Look look, Count last, Count longest_number,
                                  const Position& wanted);

private:
    const games::Disguise& disguise_;
};

}  // namespace nimstep::match
