#include "core/storage/toml_table.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"

namespace nimstep::storage {

struct TomlTable::Node {
    struct Parsed {
        toml::table root;
        std::string file_name;
    };

    std::shared_ptr<const Parsed> parsed;
    const toml::table* table;
};

namespace {

std::optional<std::string> as_text(const toml::node& node) {
    if (const auto* const string = node.as_string()) return string->get();
    if (const auto* const integer = node.as_integer()) return std::to_string(integer->get());
    if (const auto* const flag = node.as_boolean()) return flag->get() ? "true" : "false";
    // Past 2^53 a float may already have been rounded.
    const auto* const real = node.as_floating_point();
    if (real && std::abs(real->get()) < 0x1p53) return fmt::format("{}", real->get());
    return std::nullopt;
}

}  // namespace

TomlTable TomlTable::parse(std::string_view text, std::string file_name) {
    check_before_parsing(text, file_name);
    auto parsed = std::make_shared<Node::Parsed>();
    try {
        parsed->root = toml::parse(text);
    } catch (const toml::parse_error& error) {
        const auto line = error.source().begin.line;
        throw BadInput("{}:{}: {}", file_name, line,
                       printable(explain_syntax(text, line, error.description())));
    }
    parsed->file_name = std::move(file_name);
    return TomlTable(std::make_shared<const Node>(Node{parsed, &parsed->root}));
}

void TomlTable::fail(std::string_view key, std::string_view message) const {
    const toml::node* const node = node_->table->get(key);
    const auto line = (node ? node->source() : node_->table->source()).begin.line;
    throw BadLine(node_->parsed->file_name, std::max<toml::source_index>(line, 1),
                  printable(message));
}

void TomlTable::fail_missing(std::string_view key) const {
    for (const std::string& other : keys()) {
        if (lower_case(other) == key)
            fail(other, fmt::format("write the key {} in small letters", in_quotes(other)));
    }
    fail(key, fmt::format("the key {} is missing", in_quotes(key)));
}

bool TomlTable::has(std::string_view key) const { return node_->table->contains(key); }

bool TomlTable::is_list(std::string_view key) const { return (*node_->table)[key].is_array(); }

std::vector<std::string> TomlTable::keys() const {
    std::vector<std::string> names;
    for (const auto& [key, value] : *node_->table) names.emplace_back(key.str());
    return names;
}

void TomlTable::allow(const std::vector<std::string_view>& keys) const {
    for (const std::string& key : this->keys()) {
        if (std::ranges::find(keys, key) != keys.end()) continue;
        fail(key, unknown_name("key", key, std::vector<std::string>(keys.begin(), keys.end())));
    }
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
    const toml::node* const node = node_->table->get(key);
    if (!node) return std::nullopt;
    if (auto value = as_text(*node)) return value;
    fail(key, fmt::format("{} takes one exact number, or text in quotes", in_quotes(key)));
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
    if (!has(key)) return {};
    if (!is_list(key)) return {*text(key)};
    std::vector<std::string> values;
    for (const toml::node& element : *(*node_->table)[key].as_array()) {
        auto value = as_text(element);
        if (!value)
            fail(key, fmt::format("{} takes a list of exact numbers or texts", in_quotes(key)));
        values.push_back(std::move(*value));
    }
    return values;
}

std::optional<TomlTable> TomlTable::table(std::string_view key) const {
    if (!has(key)) return std::nullopt;
    const toml::table* const table = (*node_->table)[key].as_table();
    if (!table)
        fail(key, fmt::format("{} must be a table, under a heading in brackets", in_quotes(key)));
    return TomlTable(std::make_shared<const Node>(Node{node_->parsed, table}));
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
    if (!has(key)) return {};
    if (!(*node_->table)[key].is_array_of_tables())
        fail(key, fmt::format("each {0} starts with [[{0}]], in double brackets", key));
    std::vector<TomlTable> all;
    for (const toml::node& element : *(*node_->table)[key].as_array()) {
        all.push_back(
            TomlTable(std::make_shared<const Node>(Node{node_->parsed, element.as_table()})));
    }
    return all;
}

bool is_toml(std::string_view text) {
    try {
        std::ignore = toml::parse(text);
        return true;
    } catch (const toml::parse_error&) {
        return false;
    }
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text),
                                toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace nimstep::storage
