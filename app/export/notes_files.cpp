#include "app/export/notes_files.hpp"

#include <deque>
#include <system_error>

#include "app/platform/signals.hpp"

namespace nimstep::exporting {

using namespace platform;

namespace {

namespace fs = std::filesystem;

void write_together(const render::Notes& notes, const fs::path& markdown, Existing existing) {
    std::deque<AtomicFile> files;
    const auto add = [&](const fs::path& path, std::string_view bytes) {
        files.emplace_back(path, existing).write(std::as_bytes(std::span(bytes)));
    };
    for (std::size_t index = 0; index < notes.pictures.size(); ++index)
        add(pictures_folder(markdown) / render::Notes::picture_name(index), notes.pictures[index]);
    add(markdown, notes.markdown);
    for (AtomicFile& file : files) file.seal();
    for (AtomicFile& file : files) file.publish();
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
