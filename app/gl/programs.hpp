#pragma once

#include <map>

#include "app/gl/draw_list.hpp"
#include "app/gl/object.hpp"

namespace nimstep::gl {

/// The shader programs. Each is linked on first use, so the first picture waits only for its own.
class Programs {
public:
    Programs();

    GLuint of(Brush brush);

private:
    GlObject vertex_shader_;
    std::map<Brush, GlObject> linked_;
};

}  // namespace nimstep::gl
