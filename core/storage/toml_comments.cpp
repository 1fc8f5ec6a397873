#include "core/storage/toml_comments.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/storage/toml_table.hpp"

namespace nimstep::storage {
namespace {

std::size_t end_of_line(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size());
}

bool is_quote(char c) { return c == '"' || c == '\''; }

std::size_t start_of_code(std::string_view text) {
    std::size_t at = text.find_first_not_of(" \t\r\n");
    while (at < text.size() && text[at] == '#')
        at = text.find_first_not_of(" \t\r\n", end_of_line(text, at));
    return std::min(at, text.size());
}

/// A list may run over many lines, with comments among them.
std::size_t end_of_code(std::string_view text, std::size_t at) {
    std::size_t end = at;
    for (int depth = 0; at < text.size();) {
        const char c = text[at];
        if (depth <= 0 && (c == '#' || c == '\n')) break;
        depth += (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0);
        if (c == '#') {
            at = end_of_line(text, at);
        } else {
            at = is_quote(c) ? std::min(end_of_string(text, at), text.size()) : at + 1;
        }
        if (c != ' ' && c != '\t' && c != '\r') end = at;
    }
    return end;
}

/// Each under its heading, of which some come many times.
std::vector<std::pair<std::string, Statement>> by_address(std::string_view text) {
    std::vector<std::pair<std::string, Statement>> all;
    std::map<std::string, int> times_seen;
    std::string table;
    for_each_statement(text, [&](const Statement& statement) {
        const std::string name = statement.name();
        if (statement.is_heading()) table = name + std::to_string(times_seen[name]++);
        const bool is_key = !statement.is_heading() && !name.empty();
        all.emplace_back(name.empty() ? "" : table + (is_key ? "/" + name : ""), statement);
    });
    return all;
}

bool has_comment(std::string_view between_code) {
    return between_code.find('#') != std::string_view::npos;
}

std::string commented_like(const Statement& old, const Statement& next) {
    std::string text(has_comment(old.lead) ? old.lead : next.lead);
    text.erase(text.find_last_not_of(" \t") + 1);
    if (old.code.empty() && !text.empty() && !text.ends_with('\n')) text += '\n';
    text += comment_lines(old.code).append(next.code).append(has_comment(old.tail) ? old.tail
                                                                                   : next.tail);
    return next.code.empty() || text.ends_with('\n') ? text : text + '\n';
}

}  // namespace

std::string Statement::name() const {
    std::string bare(is_heading() ? code : code.substr(0, code.find('=')));
    std::erase_if(bare, [](char c) { return c == ' ' || c == '\t' || is_quote(c); });
    return bare;
}

void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& visit) {
    while (true) {
        const std::size_t start = start_of_code(text);
        const std::size_t end = end_of_code(text, start);
        const std::size_t next = std::min(end_of_line(text, end) + 1, text.size());
        visit(
            {text.substr(0, start), text.substr(start, end - start), text.substr(end, next - end)});
        if (start == text.size()) return;
        text.remove_prefix(next);
    }
}

std::vector<std::string> comments_in(std::string_view text) {
    std::vector<std::string> comments;
    for (std::size_t at = text.find_first_of("#\"'"); at < text.size();
         at = text.find_first_of("#\"'", at)) {
        const std::size_t start = at;
        at = is_quote(text[at]) ? end_of_string(text, at) : end_of_line(text, at);
        if (text[start] != '#') continue;
        const std::string_view comment = text.substr(start, at - start);
        comments.emplace_back(comment.substr(0, comment.find_last_not_of(" \t\r") + 1));
    }
    return comments;
}

std::string comment_lines(std::string_view text) {
    std::string lines;
    for (const std::string& comment : comments_in(text)) lines += comment + '\n';
    return lines;
}

std::string with_comments_of(std::string_view old_text, std::string_view text) {
    const auto olds = by_address(old_text);
    std::map<std::string, const Statement*> unplaced;
    std::string homeless;
    for (const auto& [address, old] : olds) {
        if (!unplaced.emplace(address, &old).second) homeless += comment_lines(old.text());
    }
    std::vector<std::string> lines;
    for (const auto& [address, next] : by_address(text)) {
        const auto old = unplaced.extract(address);
        lines.push_back(old ? commented_like(*old.mapped(), next) : next.text());
    }
    for (const auto& [address, old] : olds) {
        if (unplaced.erase(address) > 0) homeless += comment_lines(old.text());
    }
    std::string result = lines.front() + homeless;
    for (std::size_t i = 1; i < lines.size(); ++i) result += lines[i];
    return result;
}

}  // namespace nimstep::storage
