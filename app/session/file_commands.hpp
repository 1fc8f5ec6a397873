#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "app/session/deck_file.hpp"
#include "app/session/export_task.hpp"
#include "app/session/keeper.hpp"
#include "app/session/live_playback.hpp"
#include "app/ui/dialogs/export_form.hpp"
#include "app/ui/dialogs/file_chooser.hpp"
#include "app/ui/dialogs/practice_form.hpp"
#include "app/ui/widgets/menus.hpp"

namespace nimstep::session {

/// Carries out the File menu: it asks what it must, one dialog after another, and hands the work
/// to the document, the player or an exporter.
class FileCommands {
public:
    /// The player and the keeper must outlive it.
    FileCommands(LivePlayback& player, Keeper& keeper, const std::filesystem::path& deck_file);
    FileCommands(const FileCommands&) = delete;
    FileCommands& operator=(const FileCommands&) = delete;

    ui::MenuItems menu() const;
    void perform(FileAction action);
    void open_deck(const std::filesystem::path& path);

    void advance(Time now);
    void show(const ui::Style& style, const Rect& stage, Actions& actions);

    /// Has any change remembered, and gives what there is to say, once.
    std::optional<ui::Notice> take_notice();

    bool is_asking() const { return question_.has_value(); }
    bool is_working() const { return exporter_ || document_.busy(); }
    bool is_reading() const { return document_.busy(); }
    void cancel_reading() { document_.cancel(); }
    bool has_quit() const { return quit_; }

    /// Whether there is a file to watch, and whether `advance` would now reload it.
    bool is_watching() const { return !document_.path().empty() && !player_->recorded(); }
    bool should_reload() const { return is_watching() && !question_ && document_.is_stale(); }

    /// The deck's file name, marked if there is more to save.
    std::string deck_name() const;

    /// That name and what is under way, for the window's title.
    std::string status() const;

private:
    using Task = std::function<void()>;
    using FileTask = std::function<void(const std::filesystem::path&)>;

    struct Question {
        std::string title;
        std::function<ui::Verdict(const ui::Style&)> show;
        Task then;
    };

    std::string_view obstacle(FileAction action) const;
    void carry_out(FileAction action);
    void attempt(const Task& task);
    void choose_file(ui::FileQuery query, FileTask then);
    void unless_unsaved(Task task);
    std::string stem() const;

    void accept(DeckFile::Reading reading);
    void close_deck();
    void save();
    void save_as(std::string warning);
    void write(const std::filesystem::path& path);
    void ask_to_export();
    void ask_to_practise();
    void ask_to_record();
    void start_recording(const std::filesystem::path& path);
    void stop_recording();
    void say(std::string message);

    LivePlayback* player_;
    Keeper* keeper_;
    DeckFile document_;
    std::filesystem::path folder_;  ///< Where the last file was chosen.
    Time now_{};
    std::optional<Question> question_;
    std::optional<ui::Notice> notice_;
    ui::ExportForm export_form_;
    ui::PracticeForm practice_form_;
    std::optional<ExportTask> exporter_;
    std::size_t pointer_choice_ = 1;  ///< Hidden or shown.
    std::size_t keys_choice_ = 0;
    bool quit_ = false;
};

}  // namespace nimstep::session
