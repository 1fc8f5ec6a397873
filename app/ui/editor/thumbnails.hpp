#pragma once

#include <list>

#include "app/gl/object.hpp"
#include "app/gl/renderer.hpp"
#include "core/deck/deck.hpp"

namespace nimstep::ui {

/// Small pictures of slides. Each is drawn when it first comes into view, and again only once its
/// slide has changed, so the length of a deck costs nothing.
class Thumbnails {
public:
    struct Thumbnail {
        GLuint texture = 0;  ///< Upside down, as OpenGL has it.
        bool has_faults = false;
    };

    /// Both must outlive it.
    Thumbnails(gl::Renderer& renderer, const text::Fonts& fonts)
        : renderer_(&renderer), fonts_(&fonts) {}

    /// `view` is the user's, under what the deck sets. The result holds for this frame.
    Thumbnail of(const deck::Deck& deck, std::size_t index, const scene::View& view, Size size);

private:
    /// All but the slide that a picture depends on.
    struct Context {
        std::string deck_title;
        std::string chapter;
        scene::View view;
        Size size;

        bool operator==(const Context&) const = default;
    };

    struct Entry {
        deck::Slide slide;
        Context context;
        bool has_faults = false;
        gl::GlObject texture = gl::GlObject::texture();
    };

    void draw(const scene::Scene& picture, const Entry& entry) const;

    gl::Renderer* renderer_;
    const text::Fonts* fonts_;
    std::list<Entry> entries_;  ///< The latest to be used comes first.
};

}  // namespace nimstep::ui
