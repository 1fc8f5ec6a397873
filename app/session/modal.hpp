#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <string>
#include <variant>

#include "app/platform/file_dialog.hpp"
#include "app/session/common/action.hpp"
#include "app/session/common/home_screen.hpp"
#include "core/base/compiled_once.hpp"

namespace nimstep::session {

struct FileQuery {
    platform::FileRequest request;
    std::string warning;

    /// Why a file that exists must not be replaced, or nothing.
    std::function<std::string(const std::filesystem::path&)> objection;

    std::function<void(const std::filesystem::path&)> use;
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

struct Sheet {
    // Those of the open deck, if any.
    std::string title;
    std::vector<std::string> exercises;
};

struct Rule {
    deck::OpenLesson lesson;
    std::optional<std::string> script;  ///< From a file, in place of the lesson's rule.
};

struct ChooseCase {
    std::shared_ptr<const input::Cases> all;
    std::size_t chosen = 0;
};

struct ChooseFile {
    FileQuery query;
    bool on_desktop = false;  ///< The desktop's own dialog is asking, and the window waits.
};

/// Enter gives the first answer, which never loses anything.
struct Question {
    struct Answer {
        std::string label;
        std::function<void()> act;
    };

    std::string title;
    std::string remark;
    std::array<Answer, 2> answers;
    std::string_view cancel = "Cancel";
};

}  // namespace modal

/// What stands in front of the stage. There is never more than one.
using Modal = CompiledOnce<std::variant<std::monostate, modal::Help, HomeScreen, modal::Export,
                                        modal::Practice, modal::Record, modal::Sheet, modal::Rule,
                                        modal::ChooseCase, modal::ChooseFile, modal::Question>>;

inline bool is_dialog(const Modal& modal) {
    return !std::holds_alternative<std::monostate>(modal) &&
           !std::holds_alternative<modal::Help>(modal) &&
           !std::holds_alternative<HomeScreen>(modal);
}

/// Closes the dialog, and gives it if it was of that kind.
template <typename Kind>
std::optional<Kind> close_as(Modal& modal) {
    Modal closed = std::exchange(modal, {});
    auto* const dialog = std::get_if<Kind>(&closed);
    return dialog ? std::optional(std::move(*dialog)) : std::nullopt;
}

}  // namespace nimstep::session

extern template struct nimstep::CompiledOnce<nimstep::session::Modal::variant>;
