#pragma once

#include <list>
#include <utility>

#include "app/gl/object.hpp"
#include "core/base/bitmap.hpp"

namespace nimstep::gl {

/// A texture for each of the images that were drawn last.
class ImageTextures {
public:
    void bind(const SharedBitmap& image);

private:
    std::list<std::pair<SharedBitmap, GlObject>> textures_;  ///< The latest first.
};

}  // namespace nimstep::gl
