#include "app/gl/image_textures.hpp"

#include <algorithm>

namespace nimstep::gl {

void ImageTextures::bind(const SharedBitmap& image) {
    // More than a strip of thumbnails and a transition show at once.
    constexpr std::size_t most_kept = 12;
    const auto known = std::ranges::find(textures_, image, &decltype(textures_)::value_type::first);
    if (known != textures_.end()) {
        textures_.splice(textures_.begin(), textures_, known);
        return glBindTexture(GL_TEXTURE_2D, known->second.id());
    }
    if (textures_.size() == most_kept) textures_.pop_back();
    glBindTexture(GL_TEXTURE_2D, textures_.emplace_front(image, GlObject::texture()).second.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->size.width, image->size.height, 0, GL_BGRA,
                 GL_UNSIGNED_INT_8_8_8_8_REV, image->pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace nimstep::gl
