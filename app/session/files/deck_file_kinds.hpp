#pragma once

#include "app/platform/file_dialog.hpp"
#include "app/session/common/action.hpp"

namespace nimstep::session {

/// A kind of file that a deck can name.
struct DeckFileKind {
    FileAction action;
    std::optional<action::UseInDeck::As> as;  ///< None for an image.
    platform::FileRequest request;
};

/// Null if that action asks for none.
const DeckFileKind* deck_file_kind(FileAction action);

}  // namespace nimstep::session
