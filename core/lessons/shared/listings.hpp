#pragma once

#include <memory>
#include <string_view>

#include "core/trace/listing.hpp"

namespace nimstep::lessons {

/// From the three embedded files of one algorithm in listings/, for its steps to share.
inline std::shared_ptr<const trace::Listings> listings_of(std::string_view python,
                                                          std::string_view cpp,
                                                          std::string_view javascript) {
    return std::make_shared<const trace::Listings>(
        trace::Listings{{trace::Listing(python), trace::Listing(cpp), trace::Listing(javascript)}});
}

}  // namespace nimstep::lessons
