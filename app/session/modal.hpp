#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "app/session/action.hpp"

namespace nimstep::session {

struct FileQuery {
    std::string title;
    std::string verb;
    std::filesystem::path folder;
    std::string name;
    std::string extension;  ///< Such as ".toml". Other files are listed, but dimmed.
    bool saving = true;
    std::string warning;

    /// Why a file that exists must not be replaced, or nothing.
    std::string (*objection)(const std::filesystem::path&) = nullptr;
};

namespace modal {

/// The list of keys. Unlike the dialogs, it leaves them working.
struct Help {};

/// The stage may play on behind the dialog, so this is as it was when it opened.
struct Export {
    playback::State state;
    playback::Document whole;
};

struct Practice {};
struct Record {};

struct Rule {
    deck::OpenLesson lesson;
};

struct ChooseCase {
    std::shared_ptr<const input::Cases> all;
    std::size_t chosen = 0;
};

struct ChooseFile {
    struct ToOpen {};
    struct ToSave {};

    FileQuery query;
    std::variant<ToOpen, ToSave, action::Export, action::Record> purpose;
};

/// Whether to lose the unsaved slides, for the sake of `then`.
struct Discard {
    std::variant<FileAction, action::OpenDeckFile> then;
};

}  // namespace modal

/// What stands in front of the stage. There is never more than one.
using Modal =
    std::variant<std::monostate, modal::Help, modal::Export, modal::Practice, modal::Record,
                 modal::Rule, modal::ChooseCase, modal::ChooseFile, modal::Discard>;

inline bool is_dialog(const Modal& modal) {
    return !std::holds_alternative<std::monostate>(modal) &&
           !std::holds_alternative<modal::Help>(modal);
}

}  // namespace nimstep::session
