#include "app/gl/programs.hpp"

#include <array>
#include <string>
#include <string_view>

#include "app/gl/context.hpp"

namespace nimstep::gl {

namespace embedded {
extern const std::string_view quad_vert, prelude_frag, flat_frag, box_frag, dashed_box_frag,
    curve_frag, wedge_frag, glyph_frag, image_frag;
}

namespace {

std::string_view fragment_source(Brush brush) {
    const std::array<std::string_view, brush_count> sources{
        embedded::flat_frag,  embedded::flat_frag,  embedded::box_frag,   embedded::dashed_box_frag,
        embedded::curve_frag, embedded::wedge_frag, embedded::glyph_frag, embedded::image_frag};
    return sources.at(static_cast<std::size_t>(brush));
}

/// Shaders and programs report in the same way, through different functions.
void check(GLuint id, GLenum status, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC get_log) {
    GLint succeeded = GL_FALSE;
    get(id, status, &succeeded);
    if (succeeded) return;
    std::array<char, 1024> log{};
    get_log(id, static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw platform::no_opengl(fmt::format("the driver refused a shader ({})", log.data()));
}

GlObject compile(GLenum stage, std::string_view prelude, std::string_view body) {
    const std::string source = fmt::format("#version 330 core\n{}{}", prelude, body);
    const char* const text = source.c_str();
    GlObject shader = GlObject::shader(stage);
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    check(shader.id(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    return shader;
}

GlObject link(const GlObject& vertex_shader, const GlObject& fragment_shader) {
    GlObject program = GlObject::program();
    glAttachShader(program.id(), vertex_shader.id());
    glAttachShader(program.id(), fragment_shader.id());
    glLinkProgram(program.id());
    check(program.id(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
    return program;
}

}  // namespace

Programs::Programs() : vertex_shader_(compile(GL_VERTEX_SHADER, "", embedded::quad_vert)) {}

GLuint Programs::of(Brush brush) {
    if (!linked_.contains(brush)) {
        const GlObject fragment_shader =
            compile(GL_FRAGMENT_SHADER, embedded::prelude_frag, fragment_source(brush));
        linked_.emplace(brush, link(vertex_shader_, fragment_shader));
    }
    return linked_.at(brush).id();
}

}  // namespace nimstep::gl
