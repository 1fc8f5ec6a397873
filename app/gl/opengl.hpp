#pragma once

// OpenGL's functions, from either generation of glad.

#ifdef NIMSTEP_OLD_GLAD
#include <glad/glad.h>
#else
#include <glad/gl.h>
#endif

namespace nimstep::gl {

/// False if the current context gave no functions.
inline bool run_glad(void (*(*loader)(const char*))()) {
#ifdef NIMSTEP_OLD_GLAD
    return gladLoadGLLoader(reinterpret_cast<GLADloadproc>(loader)) != 0;
#else
    return gladLoadGL(loader) != 0;
#endif
}

}  // namespace nimstep::gl
