#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "app/session/common/kept_text.hpp"

namespace nimstep::web {

/// A copy of what the browser keeps for the page. Only the page's script can reach the real thing,
/// so it says what is there, and is told what to write.
class BrowserStorage : public session::Store {
public:
    using Texts = std::map<std::string, std::string>;
    /// One with no text is to be removed.
    using Changes = std::map<std::string, std::optional<std::string>>;

    void follow(Texts texts) { texts_ = std::move(texts); }
    Changes take_changes() { return std::exchange(changes_, {}); }

    bool has(const std::string& name) const override { return texts_.contains(name); }
    std::string read(const std::string& name) const override { return texts_.at(name); }

    void write(const std::string& name, const std::string& text) override {
        changes_[name] = texts_[name] = text;
    }

    bool rename(const std::string& name, const std::string& new_name) override {
        write(new_name, read(name));
        texts_.erase(name);
        changes_[name].reset();
        return true;
    }

    std::string full_name(const std::string& name) const override {
        return "this browser's " + name;
    }

private:
    Texts texts_;
    Changes changes_;
};

}  // namespace nimstep::web
