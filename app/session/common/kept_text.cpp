#include "app/session/common/kept_text.hpp"

#include <utility>

#include "core/base/error.hpp"

namespace nimstep::session {

void KeptText::read(const Reader& reader) {
    if (!writable_ || !store_->has(name_)) return;
    try {
        reader(store_->read(name_), store_->full_name(name_));
    } catch (const BadInput& error) {
        set_aside(error.what());
    }
}

void KeptText::set_aside(std::string_view why) {
    std::string aside;
    for (int number = 1; aside.empty() || store_->has(aside); ++number)
        aside = fmt::format("{}.set-aside-{}", name_, number);
    writable_ = store_->rename(name_, aside);
    messages_.emplace_back(why);
    messages_.push_back(
        writable_ ? fmt::format("It has been set aside as {}, and a new one begins.", aside)
                  : "It is left as it is, and nothing will be saved over it.");
}

void KeptText::update(const Reader& reader,
                      const std::function<std::optional<std::string>()>& edit) {
    store_->while_locked([&] {
        read(reader);
        if (const auto text = edit(); text && writable_) write(*text);
    });
}

void KeptText::write(const std::string& text) {
    try {
        store_->write(name_, text);
    } catch (const std::runtime_error& error) {
        writable_ = false;
        messages_.push_back(fmt::format("{}; this will not be remembered next time", error.what()));
    }
}

std::vector<std::string> KeptText::take_messages() { return std::exchange(messages_, {}); }

}  // namespace nimstep::session
