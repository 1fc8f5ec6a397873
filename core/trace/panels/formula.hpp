#pragma once

#include <string>
#include <vector>

#include "core/trace/prose.hpp"

namespace nimstep::trace {

/// A part of a formula that acts can name.
struct Term {
    enum class Look {
        plain,
        boxed,
        coin,
        unwritten,  ///< Its place is kept.
        falling,    ///< When it goes, it drops off the line.
    };

    std::string key;  ///< Its identity from picture to picture. A sign needs none.
    std::string text;
    Role role = Role::plain;
    std::string caption;  ///< Under it: what it is, or what it comes to.
    Look look = Look::plain;

    bool operator==(const Term&) const = default;
};

/// One line of arithmetic or code, which stands under the panel before it.
struct FormulaPanel {
    Prose heading;
    std::vector<Term> terms;

    bool operator==(const FormulaPanel&) const = default;
};

}  // namespace nimstep::trace
