#include "app/export/notes_files.hpp"

#include <system_error>

#include "app/platform/signals.hpp"

namespace nimstep::exporting {

using namespace platform;

namespace {

namespace fs = std::filesystem;

void write_together(const render::Notes& notes, const fs::path& markdown, Existing existing) {
    std::vector<FileContent> files;
    for (const std::string& picture : notes.pictures)
        files.push_back(
            {pictures_folder(markdown) / render::Notes::picture_name(files.size()), picture});
    files.push_back({markdown, notes.markdown});
    write_files(files, existing);
}

/// Empty if there are none, or they are none that could have been exported.
std::string old_notes(const fs::path& markdown) {
    try {
        return read_file(markdown, 64);
    } catch (const BadInput&) {
        return "";
    }
}

}  // namespace

fs::path pictures_folder(const fs::path& markdown) {
    return markdown.parent_path() / (markdown.stem().string() + "-pictures");
}

void write_notes_files(const render::Notes& notes, const fs::path& markdown, Existing existing) {
    const InterruptsHeld held;
    const fs::path folder = pictures_folder(markdown);
    const std::string before = old_notes(markdown);
    std::error_code error;
    const bool is_new = fs::create_directory(folder, error);
    if (error) throw Failure("cannot make the folder {}: {}", folder.string(), error.message());
    remove_abandoned(folder / ".");
    try {
        write_together(notes, markdown, existing);
    } catch (const std::exception&) {
        if (is_new) fs::remove_all(folder, error);
        throw;
    }
    for (std::size_t index = notes.pictures.size(); index < render::Handout::most_steps; ++index) {
        const std::string name = render::Notes::picture_name(index);
        if (before.find(fmt::format("-pictures/{})", name)) != std::string::npos)
            fs::remove(folder / name, error);
    }
}

}  // namespace nimstep::exporting
