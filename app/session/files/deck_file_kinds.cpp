#include "app/session/files/deck_file_kinds.hpp"

#include <algorithm>

namespace nimstep::session {

const DeckFileKind* deck_file_kind(FileAction action) {
    using enum action::UseInDeck::As;
    const auto opening = [](const char* title, const char* extension,
                            std::vector<std::string> others = {}) {
        return platform::FileRequest{.title = title,
                                     .verb = "Open",
                                     .extension = extension,
                                     .saving = false,
                                     .other_extensions = std::move(others)};
    };
    static const std::vector<std::string> sounds{".mp3", ".flac", ".ogg", ".opus", ".m4a"};
    static const std::vector<DeckFileKind> kinds{
        {FileAction::choose_image,
         {},
         opening("Choose an image: a PNG or a JPEG", ".png", {".jpg", ".jpeg"})},
        {FileAction::choose_clip, clip, opening("Choose this step's voice", ".wav", sounds)},
        {FileAction::choose_music, music, opening("Choose the music", ".wav", sounds)},
        {FileAction::choose_theme, theme, opening("Choose a theme's file", ".toml")},
        {FileAction::choose_recording, recording, opening("Choose a recording", ".toml")}};
    const auto found = std::ranges::find(kinds, action, &DeckFileKind::action);
    return found == kinds.end() ? nullptr : &*found;
}

}  // namespace nimstep::session
