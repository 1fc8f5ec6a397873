#include "app/session/files/file_picker.hpp"

#include "app/platform/files.hpp"
#include "core/base/extension.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

namespace {

fs::path with_extension(fs::path path, const platform::FileRequest& request) {
    std::error_code unknown;
    // The end of "Lesson 1.2" is no extension.
    const bool has_one =
        path.extension().string().find_first_not_of(".0123456789") != std::string::npos;
    if (!has_one && path.has_filename() && (request.saving || !fs::exists(path, unknown)))
        path += request.extension;
    return path;
}

/// Why the file cannot serve; empty if it can.
std::string fault_of(const fs::path& path, const FileQuery& query) {
    const platform::FileRequest& request = query.request;
    try {
        if (!request.saving)
            return fs::exists(path)
                       ? ""
                       : "There is no file named " + in_quotes(path.filename().string());
        platform::check_output(path, platform::Existing::replace);
        if (extension_of(path) != request.extension)
            return "The name must end in " + request.extension;
        return query.objection ? query.objection(path) : "";
    } catch (const std::exception& refusal) {
        return refusal.what();
    }
}

}  // namespace

void FilePicker::ask(FileQuery query) {
    query.request.folder = folder_;
    platform::FileRequest request = query.request;
    // The desktop's dialog has no other place for it.
    if (!query.warning.empty()) request.title = query.warning;
    *modal_ = modal::ChooseFile{std::move(query), desktop_ != nullptr};
    if (desktop_)
        answer_.start([request, desktop = desktop_](const Progress& progress) {
            return desktop(request, progress.stop);
        });
}

void FilePicker::use_own_chooser() {
    desktop_ = nullptr;
    answer_.cancel();
    if (auto* const chooser = std::get_if<modal::ChooseFile>(modal_)) chooser->on_desktop = false;
}

void FilePicker::advance() {
    if (!std::holds_alternative<modal::ChooseFile>(*modal_)) answer_.cancel();
    std::optional<std::optional<fs::path>> answer;
    try {
        answer = answer_.finish(Time::zero());
    } catch (const Failure&) {
        use_own_chooser();
    }
    if (answer && *answer) take(**answer, true);
    if (answer && !*answer) *modal_ = {};
}

void FilePicker::take(const fs::path& named, bool confirmed) {
    auto chooser = close_as<modal::ChooseFile>(*modal_);
    if (!chooser) return;
    FileQuery& query = chooser->query;
    const fs::path path = with_extension(named, query.request);
    std::error_code unknown;
    if (fs::is_directory(path.parent_path(), unknown)) folder_ = path.parent_path();
    query.request.name = path.lexically_proximate(folder_).string();
    query.warning = fault_of(path, query);
    if (!query.warning.empty()) return ask(std::move(query));
    // The desktop's dialog asked only about the name as it was typed.
    const bool may_replace = confirmed && path == named;
    if (query.request.saving && fs::exists(path, unknown) && !may_replace)
        return confirm_replacing(query, path);
    query.use(path);
}

void FilePicker::confirm_replacing(const FileQuery& query, const fs::path& path) {
    *modal_ = modal::Question{"Replace the file?",
                              fmt::format("{} is already there. Its contents would be lost.",
                                          in_quotes(path.filename().string())),
                              {{{"Another name…", [this, query] { ask(query); }},
                                {"Replace", [query, path] { query.use(path); }}}}};
}

}  // namespace nimstep::session
