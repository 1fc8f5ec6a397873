#include "app/ui/dialogs/file_chooser.hpp"

#include <algorithm>
#include <utility>

#include "app/platform/environment.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/base/extension.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::ui {
namespace {

namespace fs = std::filesystem;

bool is_asked_for(const fs::path& path, const platform::FileRequest& request) {
    const std::string extension = extension_of(path);
    return extension == request.extension ||
           std::ranges::count(request.other_extensions, extension) > 0;
}

fs::path with_home(const std::string& typed) {
    const std::string home = platform::environment(platform::home_variable());
    const bool from_home = typed == "~" || typed.starts_with("~/");
    return from_home && !home.empty() ? home + typed.substr(1) : typed;
}

/// The end of a path says more than its start.
std::string tail_of(const ControlFont& font, const fs::path& path, float width) {
    std::string text = path.string();
    for (std::size_t cut = 0; text_width(font, text) > width;) {
        cut = path.string().find('/', cut + 1);
        if (cut == std::string::npos) break;
        text = "…" + path.string().substr(cut);
    }
    return fitted(font, text, width);
}

}  // namespace

FileChooser::FileChooser(platform::FileRequest request, std::string warning)
    : request_(std::move(request)) {
    enter(request_.folder);
    if (!warning.empty()) warning_ = std::move(warning);
}

void FileChooser::enter(const fs::path& folder) {
    try {
        const fs::path place = fs::canonical(folder);
        std::vector<Entry> entries;
        for (const fs::directory_entry& entry : fs::directory_iterator(place)) {
            std::error_code unknown;
            std::string name = entry.path().filename().string();
            if (!name.starts_with('.')) entries.push_back({name, entry.is_directory(unknown)});
        }
        std::ranges::sort(entries, {}, [](const Entry& entry) {
            return std::pair(!entry.folder, lower_case(entry.name));
        });
        if (place.has_relative_path()) entries.insert(entries.begin(), {"..", true});
        entries_ = std::move(entries);
        request_.folder = place;
        warning_.clear();
        list_ = {};
    } catch (const fs::filesystem_error& error) {
        warning_ = "That folder cannot be read: " + error.code().message();
    }
    name_.set(request_.name);
}

Verdict FileChooser::show(const Style& style) {
    bool picked = false;
    const bool warned = !warning_.empty();
    const std::string remark = warned ? warning_ : "Type a name or a path, or use Up and Down";
    const DialogFrame frame{request_.title, request_.verb, ScrollList::height + 72, remark, warned};
    const Verdict verdict = dialog(style, frame, [&](Rect area) {
        const Rect place = area.cut_top(style.px(28));
        draw_text(style.fonts.body, {place.x, place.y + style.px(10)}, style.theme.muted,
                  tail_of(style.fonts.body, request_.folder, place.w));
        picked = show_list(style, area.cut_top(style.px(ScrollList::height)));
        if (name_.show(style, style.fonts.body, area.cut_bottom(style.px(32)), "File name", true))
            list_.unselect();
    });
    if (!picked && verdict != Verdict::accepted) return verdict;
    return submit() ? Verdict::accepted : Verdict::undecided;
}

/// True if a folder was clicked, or a file that was already selected.
bool FileChooser::show_list(const Style& style, Rect area) {
    using enum ScrollList::Use;
    const ScrollList::Use use = list_.show(
        style, area,
        {entries_.size(), [&](std::size_t index) { return "file/" + entries_[index].name; },
         [&](std::size_t index, const Rect& row) { draw_entry(style, index, row); }});
    if (use == none) return false;
    const Entry& entry = entries_[list_.selected().value()];
    name_.set(entry.name + (entry.folder ? "/" : ""));
    return use == clicked_again || (use == clicked && entry.folder);
}

void FileChooser::draw_entry(const Style& style, std::size_t index, const Rect& row) const {
    const Entry& entry = entries_[index];
    const Point left{row.x + style.px(34), row.centre().y};
    if (entry.folder)
        draw_icon(style, Icon::folder, left - Point{style.px(18), 0}, style.theme.focus);
    const bool wanted = entry.folder || is_asked_for(entry.name, request_);
    draw_text(style.fonts.body, left, wanted ? style.theme.ink : style.theme.muted.faded(0.7F),
              fitted(style.fonts.body, entry.name, row.w - style.px(44)));
}

/// True if the name settles the matter.
bool FileChooser::submit() {
    if (name_.text().empty()) return false;
    chosen_ = request_.folder / with_home(name_.text());
    std::error_code error;
    if (!fs::is_directory(chosen_, error)) return true;
    enter(chosen_);
    return false;
}

}  // namespace nimstep::ui
