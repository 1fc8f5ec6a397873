#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/names.hpp"

namespace nimstep::trace {

enum class Language { python, cpp, javascript };

inline constexpr Names<Language, 3> language_names{"language", {"python", "cpp", "javascript"}};

struct CodeLine {
    std::string text;
    std::string tag;  ///< What steps call this line, in every language; empty if none stops here.
};

/// A real source file, and the part of it that the stage shows.
///
/// In the file, a comment `@tag` at the end of a line names that line, and everything down to a
/// comment `@show` (includes, aliases) stays off the stage.
class Listing {
public:
    explicit Listing(std::string_view file);

    const std::vector<CodeLine>& lines() const { return lines_; }

    /// Counted from 1.
    std::optional<std::size_t> line_number(std::string_view tag) const;

    /// The whole file without its tags, ready to paste and run.
    const std::string& source() const { return source_; }

private:
    std::vector<CodeLine> lines_;
    std::string source_;
};

/// One algorithm in each language.
struct Listings {
    std::array<Listing, 3> by_language;

    const Listing& in(Language language) const {
        return by_language.at(static_cast<std::size_t>(language));
    }
};

}  // namespace nimstep::trace
