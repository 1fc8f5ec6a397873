#include "app/ui/editor/thumbnails.hpp"

#include <algorithm>

#include "core/deck/faults.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::ui {

Thumbnails::Thumbnail Thumbnails::of(const deck::Deck& deck, std::size_t index,
                                     const scene::View& view, Size size) {
    // Several times what the tallest window shows.
    constexpr std::size_t most_kept = 128;
    const deck::Slide& slide = deck.slides.at(index);
    const Context context{deck.title, deck.chapter_of(index), deck.view_of(index, view), size};
    const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.slide == slide && entry.context == context;
    });
    if (known != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, known);
    } else {
        if (entries_.size() == most_kept) entries_.pop_back();
        entries_.push_front({slide, context, !faults_of(deck, index, *fonts_).empty()});
        draw(scene::layout(deck.shown(index)->at(slide.main_step()), context.view, *fonts_),
             entries_.front());
    }
    return {entries_.front().texture.id(), entries_.front().has_faults};
}

void Thumbnails::draw(const scene::Scene& picture, const Entry& entry) const {
    const auto [width, height] = entry.context.size;
    glBindTexture(GL_TEXTURE_2D, entry.texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    const gl::GlObject framebuffer = gl::GlObject::framebuffer();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, entry.texture.id(),
                           0);
    renderer_->draw(picture, {0, 0, width, height}, height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace nimstep::ui
