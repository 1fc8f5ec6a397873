#include "app/export/handouts.hpp"

#include <system_error>

#include "core/render/handout.hpp"

namespace nimstep::exporting {

using namespace platform;
using namespace render;

void write_page(const ExportJob& job, const Progress& progress) {
    check_output(job.output, job.existing);
    write_file(job.output, page_html(handout(job.document, job.steps), progress), job.existing);
}

void write_notes(const ExportJob& job, const Progress& progress) {
    check_output(job.output, job.existing);
    const std::string name = job.output.stem().string() + "-pictures";
    const Notes made = notes(handout(job.document, job.steps), name, progress);

    const std::filesystem::path folder = job.output.parent_path() / name;
    std::error_code error;
    const bool is_new = std::filesystem::create_directory(folder, error);
    if (error) throw Failure("cannot make the folder {}: {}", folder.string(), error.message());
    for (const Notes::Picture& picture : made.pictures)
        check_output(folder / picture.name, job.existing);
    try {
        for (const Notes::Picture& picture : made.pictures)
            write_file(folder / picture.name, picture.svg, job.existing);
        write_file(job.output, made.markdown, job.existing);
    } catch (const Failure&) {
        if (is_new) std::filesystem::remove_all(folder, error);
        throw;
    }
}

}  // namespace nimstep::exporting
