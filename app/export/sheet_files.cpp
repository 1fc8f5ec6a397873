#include "app/export/sheet_files.hpp"

#include "app/export/pdf/pdf.hpp"
#include "app/platform/system_fonts.hpp"
#include "core/base/extension.hpp"
#include "core/render/worksheet.hpp"

namespace nimstep::exporting {
using namespace platform;
namespace {

std::filesystem::path write_sheet_and_key(const practice::Sheet& sheet,
                                          const std::filesystem::path& path, Existing existing) {
    std::filesystem::path key_path = path.parent_path() / (path.stem().string() + "-key.pdf");
    const text::Fonts fonts(system_fonts());
    const std::string exercises = pdf_file(render::printed_sheet(sheet, fonts), fonts);
    const std::string answers = pdf_file(render::printed_key(sheet, fonts), fonts);
    write_files({{path, exercises}, {key_path, answers}}, existing);
    return key_path;
}

}  // namespace

std::optional<std::filesystem::path> write_sheet(const practice::Sheet& sheet,
                                                 const std::filesystem::path& path,
                                                 Existing existing) {
    const std::string extension = extension_of(path);
    if (extension == ".pdf") return write_sheet_and_key(sheet, path, existing);
    if (extension != ".html" && extension != ".md") {
        throw BadInput("cannot write a sheet to {}; the name must end in .pdf, .html or .md",
                       in_quotes(path.filename().string()));
    }
    write_file(
        path,
        extension == ".md" ? render::worksheet_markdown(sheet) : render::worksheet_html(sheet),
        existing);
    return std::nullopt;
}

}  // namespace nimstep::exporting
