#pragma once

#include "app/session/background_task.hpp"
#include "app/session/modal.hpp"

namespace nimstep::session {

/// As `platform::ask_desktop_for_file`. It is called on another thread.
using DesktopDialog = std::function<std::optional<std::filesystem::path>(
    const platform::FileRequest&, const StopCheck&)>;

/// Gets a file's name from the user, by the desktop's dialog or else the window's own, and asks
/// again until it is one that may be used.
class FilePicker {
public:
    /// The modal must outlive it. There need be no desktop dialog.
    FilePicker(Modal& modal, DesktopDialog desktop)
        : modal_(&modal), desktop_(std::move(desktop)) {}

    /// It starts where the last file was chosen.
    void ask(FileQuery query);
    void start_in(std::filesystem::path folder) { folder_ = std::move(folder); }

    /// From here on.
    void use_own_chooser();

    /// What was named in the window's chooser.
    void take(const std::filesystem::path& named) { take(named, false); }

    /// Takes in what the desktop's dialog has answered. Throws what the query's `use` throws.
    void advance();
    bool is_waiting() const { return answer_.busy(); }

private:
    void take(const std::filesystem::path& named, bool confirmed);
    void confirm_replacing(const FileQuery& query, const std::filesystem::path& path);

    Modal* modal_;
    DesktopDialog desktop_;
    std::filesystem::path folder_ = ".";
    BackgroundTask<std::optional<std::filesystem::path>> answer_;
};

}  // namespace nimstep::session
