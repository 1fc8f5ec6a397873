#include "app/session/files/deck_file_kinds.hpp"

#include <algorithm>
#include <span>

#include "app/session/common/file_kind.hpp"

namespace nimstep::session {

const DeckFileKind* deck_file_kind(FileAction action) {
    using enum action::UseInDeck::As;
    const auto opening = [](const char* title, std::span<const char* const> extensions) {
        return platform::FileRequest{
            .title = title,
            .verb = "Open",
            .extension = extensions.front(),
            .saving = false,
            .other_extensions = {extensions.begin() + 1, extensions.end()}};
    };
    constexpr std::array toml{".toml"};
    static const std::vector<DeckFileKind> kinds{
        {FileAction::choose_image,
         {},
         opening("Choose an image: a PNG or a JPEG", image_extensions)},
        {FileAction::choose_clip, clip, opening("Choose this step's voice", sound_extensions)},
        {FileAction::choose_music, music, opening("Choose the music", sound_extensions)},
        {FileAction::choose_theme, theme, opening("Choose a theme's file", toml)},
        {FileAction::choose_recording, recording, opening("Choose a recording", toml)}};
    const auto found = std::ranges::find(kinds, action, &DeckFileKind::action);
    return found == kinds.end() ? nullptr : &*found;
}

}  // namespace nimstep::session
