#pragma once

#include <utility>

#include "app/gl/opengl.hpp"

namespace nimstep::gl {

/// Owns one OpenGL object.
class GlObject {
public:
    static GlObject buffer() {
        return {generate(glGenBuffers), [](GLuint id) { glDeleteBuffers(1, &id); }};
    }
    static GlObject vertex_array() {
        return {generate(glGenVertexArrays), [](GLuint id) { glDeleteVertexArrays(1, &id); }};
    }
    static GlObject texture() {
        return {generate(glGenTextures), [](GLuint id) { glDeleteTextures(1, &id); }};
    }
    static GlObject framebuffer() {
        return {generate(glGenFramebuffers), [](GLuint id) { glDeleteFramebuffers(1, &id); }};
    }
    static GlObject renderbuffer() {
        return {generate(glGenRenderbuffers), [](GLuint id) { glDeleteRenderbuffers(1, &id); }};
    }
    static GlObject shader(GLenum stage) {
        return {glCreateShader(stage), [](GLuint id) { glDeleteShader(id); }};
    }
    static GlObject program() {
        return {glCreateProgram(), [](GLuint id) { glDeleteProgram(id); }};
    }

    GlObject(GlObject&& other) noexcept
        : id_(std::exchange(other.id_, 0)), destroy_(other.destroy_) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(id_, other.id_);
        std::swap(destroy_, other.destroy_);
        return *this;
    }
    ~GlObject() {
        if (id_ != 0) destroy_(id_);
    }

    GLuint id() const { return id_; }

private:
    GlObject(GLuint id, void (*destroy)(GLuint)) : id_(id), destroy_(destroy) {}

    static GLuint generate(PFNGLGENBUFFERSPROC generator) {
        GLuint id = 0;
        generator(1, &id);
        return id;
    }

    GLuint id_;
    void (*destroy_)(GLuint);
};

}  // namespace nimstep::gl
