#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/error.hpp"

namespace nimstep::storage {

/// What is wrong at a line of a file.
class BadLine : public BadInput {
public:
    BadLine(std::string_view file_name, std::size_t number, std::string why)
        : BadInput("{}:{}: {}", file_name, number, why), line(number), cause(std::move(why)) {}

    std::size_t line;
    std::string cause;
};

/// A table of a TOML file. Every BadInput that it throws gives the file and the line.
class TomlTable {
public:
    static TomlTable parse(std::string_view text, std::string file_name);

    /// Refuses any other key, offering the nearest.
    void allow(const std::vector<std::string_view>& keys) const;

    bool has(std::string_view key) const;
    std::vector<std::string> keys() const;

    /// A string, number or boolean as text, so that it goes through the same reader as it would
    /// on the command line.
    std::optional<std::string> text(std::string_view key) const;

    /// The elements of a list as text; one value is a list of one.
    std::vector<std::string> texts(std::string_view key) const;
    bool is_list(std::string_view key) const;

    std::optional<TomlTable> table(std::string_view key) const;
    std::vector<TomlTable> tables(std::string_view key) const;

    /// `reader(text)` if the key is there.
    template <typename Reader>
    auto read(std::string_view key, const Reader& reader) const {
        const std::optional<std::string> value = text(key);
        return value ? std::optional(blaming(key, [&] { return reader(*value); })) : std::nullopt;
    }

    template <typename Reader>
    auto require(std::string_view key, const Reader& reader) const {
        if (!has(key)) fail_missing(key);
        return *read(key, reader);
    }

    /// Runs the work, and lays any BadInput at the key's line.
    template <typename Work>
    auto blaming(std::string_view key, const Work& work) const {
        try {
            return work();
        } catch (const BadInput& error) {
            fail(key, error.what());
        }
    }

    /// At the key's line, or the table's if it is not there.
    [[noreturn]] void fail(std::string_view key, std::string_view message) const;

private:
    struct Node;
    explicit TomlTable(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

    [[noreturn]] void fail_missing(std::string_view key) const;

    std::shared_ptr<const Node> node_;
};

bool is_toml(std::string_view text);

/// The text as a TOML string on one line.
std::string toml_string(std::string_view text);

// What the TOML library leaves to its caller: bounds on its work, and errors in an author's terms.

/// Just past the string that opens at `at`, or where it should have closed.
std::size_t end_of_string(std::string_view text, std::size_t at);

/// Throws BadInput unless the text is UTF-8, and its tree would be shallow and small enough to
/// build. The library recurses once for each part of a key, and takes some 100 bytes a value.
void check_before_parsing(std::string_view text, std::string_view file_name);

/// Quotes a line (from 1) that does not parse, with its likely cause, or else with `description`.
std::string explain_syntax(std::string_view text, std::size_t line, std::string_view description);

}  // namespace nimstep::storage
