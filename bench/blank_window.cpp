// The floor for the window's figures: a window of the same kind that is only cleared. It sleeps
// between events, and redraws without pause once the right arrow has been pressed.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "app/gl/context.hpp"
#include "app/gl/opengl.hpp"

int main() {
    if (!glfwInit()) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    GLFWwindow* const window = glfwCreateWindow(1280, 720, "nimstep floor", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    nimstep::gl::load_opengl(glfwGetProcAddress);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);

    bool moving = false;
    while (!glfwWindowShouldClose(window)) {
        glClearColor(0.1F, 0.1F, 0.1F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glfwSwapBuffers(window);
        moving ? glfwPollEvents() : glfwWaitEvents();
        moving = moving || glfwGetKey(window, GLFW_KEY_RIGHT) == GLFW_PRESS;
    }
    glfwTerminate();
}
