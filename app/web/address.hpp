#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/session/common/position_loader.hpp"
#include "core/playback/state.hpp"

// What follows the # in the page's address. The page's script does the percent-encoding.
namespace nimstep::web {

/// Each is a name and its value.
using Address = std::vector<std::pair<std::string, std::string>>;

/// What an address asks for: a lesson, or else practice.
struct Destination {
    std::optional<session::PositionRequest> request;
    practice::Syllabus syllabus;
    deck::Settings settings;
    match::Players players;
};

/// Throws BadInput for a name or a value that means nothing.
Destination read_address(const Address& address);

/// That which leads back to the stage. There is none for a deck, or for more piles than a link
/// can hold. `practised` is what any practice was limited to.
std::optional<Address> address_of(const playback::State& state,
                                  const practice::Syllabus& practised);

}  // namespace nimstep::web
