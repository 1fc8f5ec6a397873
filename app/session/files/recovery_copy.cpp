#include "app/session/files/recovery_copy.hpp"

#include <random>
#include <system_error>

#include "app/session/files/named_files.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

RecoveryCopy RecoveryCopy::create(const fs::path& all) {
    const fs::path folder = all / fmt::format("{:08x}", std::random_device()());
    platform::make_private_folder(folder);
    return {folder, platform::FolderLock(folder)};
}

std::optional<RecoveryCopy> RecoveryCopy::find_abandoned(const fs::path& all) {
    std::optional<RecoveryCopy> latest;
    fs::file_time_type latest_time = fs::file_time_type::min();
    std::error_code error;
    for (fs::directory_iterator at(all, error); at != fs::directory_iterator();
         at.increment(error)) {
        auto lock = platform::FolderLock::attempt(at->path());
        if (!lock) continue;
        RecoveryCopy copy(at->path(), std::move(*lock));
        const fs::file_time_type time = fs::last_write_time(copy.deck_path(), error);
        if (error || time < latest_time) continue;
        latest = std::move(copy);
        latest_time = time;
    }
    return latest;
}

void RecoveryCopy::write(const playback::Document& document,
                         const storage::DeckOrigin& origin) const {
    const std::string deck = deck_text_in(document.deck.folder, document);
    platform::write_file(origin_path(), storage::origin_text(origin), platform::Existing::replace);
    platform::write_file(deck_path(), deck, platform::Existing::replace);
}

void RecoveryCopy::remove() const {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

storage::DeckOrigin RecoveryCopy::origin() const {
    try {
        return storage::read_origin(platform::read_file(origin_path(), 1), origin_path().string());
    } catch (const BadInput&) {
        return {};
    }
}

}  // namespace nimstep::session
