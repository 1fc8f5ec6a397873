#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimstep::session {

/// Where texts are kept between runs, each under a name: a folder, or a browser's storage.
class Store {
public:
    Store() = default;
    virtual ~Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    virtual bool has(const std::string& name) const = 0;
    /// Throws BadInput.
    virtual std::string read(const std::string& name) const = 0;
    /// Throws Failure.
    virtual void write(const std::string& name, const std::string& text) = 0;
    /// False if it could not.
    virtual bool rename(const std::string& name, const std::string& new_name) = 0;

    /// What a message calls that text.
    virtual std::string full_name(const std::string& name) const { return name; }
    /// No other nimstep writes here during the work.
    virtual void while_locked(const std::function<void()>& work) { work(); }
};

/// One text in a store. Trouble with it never stops the program: it becomes a message, and the
/// text is left alone from then on if it cannot be kept safely.
class KeptText {
public:
    using Reader = std::function<void(std::string_view text, const std::string& file_name)>;

    KeptText(std::shared_ptr<Store> store, std::string name)
        : store_(std::move(store)), name_(std::move(name)) {}

    /// Calls the reader if there is a text. One that it refuses is set aside under another name.
    void read(const Reader& reader);

    /// Reads it, and writes whatever `edit` then gives. No other nimstep comes in between.
    void update(const Reader& reader, const std::function<std::optional<std::string>()>& edit);

    /// Each is told once.
    std::vector<std::string> take_messages();

private:
    void set_aside(std::string_view why);
    void write(const std::string& text);

    std::shared_ptr<Store> store_;
    std::string name_;
    bool writable_ = true;
    std::vector<std::string> messages_;
};

}  // namespace nimstep::session
