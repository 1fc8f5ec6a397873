#include "app/ui/gui.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <utility>

#include "core/base/overloaded.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::ui {
using namespace text;
namespace {

static_assert(IMGUI_VERSION_NUM >= 18600, "nimstep needs Dear ImGui 1.86 or later");

constexpr const char* glsl_version = "#version 330 core";

struct KeyName {
    int glfw;
    ImGuiKey imgui;
};

/// The keys that a text field or a menu listens to.
constexpr auto editing_keys = std::to_array<KeyName>({
    {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
    {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
    {GLFW_KEY_UP, ImGuiKey_UpArrow},
    {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
    {GLFW_KEY_HOME, ImGuiKey_Home},
    {GLFW_KEY_END, ImGuiKey_End},
    {GLFW_KEY_INSERT, ImGuiKey_Insert},
    {GLFW_KEY_DELETE, ImGuiKey_Delete},
    {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
    {GLFW_KEY_ENTER, ImGuiKey_Enter},
    {GLFW_KEY_KP_ENTER, ImGuiKey_Enter},
    {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
    {GLFW_KEY_A, ImGuiKey_A},
    {GLFW_KEY_C, ImGuiKey_C},
    {GLFW_KEY_V, ImGuiKey_V},
    {GLFW_KEY_X, ImGuiKey_X},
    {GLFW_KEY_Y, ImGuiKey_Y},
    {GLFW_KEY_Z, ImGuiKey_Z},
});

const char* get_clipboard(auto*) { return glfwGetClipboardString(nullptr); }
void set_clipboard(auto*, const char* text) { glfwSetClipboardString(nullptr, text); }

// Input is a queue of events from 1.87 on.
#if IMGUI_VERSION_NUM < 18700

void connect_keys(ImGuiIO& io) {
    // With each key as its own index, IsKeyPressed(ImGuiKey_X) means the same in every version.
    for (const KeyName& key : editing_keys) io.KeyMap[key.imgui] = key.imgui;
}

void set_modifiers(ImGuiIO& io, const event::Key& key) {
    io.KeyCtrl = key.control;
    io.KeyShift = key.shift;
}

void set_key(ImGuiIO& io, ImGuiKey key, bool down) { io.KeysDown[key] = down; }
void set_mouse(ImGuiIO& io, Point pixel) { io.MousePos = {pixel.x, pixel.y}; }
void set_button(ImGuiIO& io, event::MouseButton button) {
    io.MouseDown[button.right ? 1 : 0] = button.down;
}
void turn_wheel(ImGuiIO& io, float lines) { io.MouseWheel += lines; }

#else

#if IMGUI_VERSION_NUM < 18900
constexpr ImGuiKey control_key = ImGuiKey_ModCtrl;
constexpr ImGuiKey shift_key = ImGuiKey_ModShift;
#else
constexpr ImGuiKey control_key = ImGuiMod_Ctrl;
constexpr ImGuiKey shift_key = ImGuiMod_Shift;
#endif

void connect_keys(ImGuiIO& io) { io.ConfigInputTrickleEventQueue = false; }

void set_modifiers(ImGuiIO& io, const event::Key& key) {
    io.AddKeyEvent(control_key, key.control);
    io.AddKeyEvent(shift_key, key.shift);
}

void set_key(ImGuiIO& io, ImGuiKey key, bool down) { io.AddKeyEvent(key, down); }
void set_mouse(ImGuiIO& io, Point pixel) { io.AddMousePosEvent(pixel.x, pixel.y); }
void set_button(ImGuiIO& io, event::MouseButton button) {
    io.AddMouseButtonEvent(button.right ? 1 : 0, button.down);
}
void turn_wheel(ImGuiIO& io, float lines) { io.AddMouseWheelEvent(0, lines); }

#endif

void connect_clipboard() {
#if IMGUI_VERSION_NUM < 19110
    ImGui::GetIO().GetClipboardTextFn = get_clipboard;
    ImGui::GetIO().SetClipboardTextFn = set_clipboard;
#else
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get_clipboard;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set_clipboard;
#endif
}

void adopt_fonts() {
#if IMGUI_VERSION_NUM < 19200
    // The backend starts afresh. If only its device objects did, it would go on believing in the
    // sizes of its old buffers, and draw nothing.
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(glsl_version);
#else
    // The backend uploads glyphs as they are first used, but the style remembers the old size.
    ImGui::GetStyle().FontSizeBase = ImGui::GetIO().Fonts->Fonts[0]->LegacySize;
#endif
}

void feed_key(ImGuiIO& io, const event::Key& key) {
    // X11 reports the modifiers as they were before the event, so a released one is still in them.
    set_modifiers(io, key.down ? key : event::Key{});
    const auto* const name = std::ranges::find(editing_keys, key.code, &KeyName::glfw);
    if (name != editing_keys.end()) set_key(io, name->imgui, key.down);
    // Tab moves between a form's rows as the arrows do, and never as Dear ImGui would have it.
    if (key.code == GLFW_KEY_TAB) {
        set_key(io, ImGuiKey_UpArrow, key.down && key.shift);
        set_key(io, ImGuiKey_DownArrow, key.down && !key.shift);
    }
    if (key.typed != 0) io.AddInputCharacter(key.typed);
}

ImFont* add_font(Face face, float size) {
    static constexpr auto ranges = std::to_array<ImWchar>({0x20, 0x7E, 0});
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    const std::string_view file = font_file(face);
    // ImGui only reads a font that it does not own.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                                      static_cast<int>(file.size()), size, &config,
                                                      ranges.data());
}

}  // namespace

Gui::Gui(const Fonts& fonts) : lettering_(fonts) {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigMacOSXBehaviors = false;
    // Both would need frames while nothing happens.
    io.ConfigInputTextCursorBlink = false;
    io.KeyRepeatDelay = FLT_MAX;
    connect_keys(io);
    connect_clipboard();
    ImGui_ImplOpenGL3_Init(glsl_version);
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Gui::feed(const Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    constexpr Point nowhere{-FLT_MAX, -FLT_MAX};
    std::visit(Overloaded{
                   [&](const event::Key& key) { feed_key(io, key); },

                   [&](const event::MouseMove& to) { set_mouse(io, to.pixel.value_or(nowhere)); },
                   [&](const event::MouseButton& button) { set_button(io, button); },
                   [&](const event::Wheel& wheel) { turn_wheel(io, wheel.lines); },
                   [](const auto&) {},
               },
               event);
}

Style Gui::begin_frame(const Rect& area, float scale, const scene::ThemeChoice& theme, Time now) {
    if (scale != scale_) load_fonts(scale);
    lettering_.begin_frame();
    const Style style{scene::theme(theme), scene::control_colors(theme), fonts_, scale_};
    style.apply();

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {area.w, area.h};
    const Time elapsed = std::max(now - std::exchange(last_frame_, now), Time(1));
    io.DeltaTime = std::chrono::duration<float>(elapsed).count();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    return style;
}

void Gui::end_frame() { ImGui::Render(); }

void Gui::draw() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

void Gui::load_fonts(float scale) {
    scale_ = scale;
    ImGui::GetIO().Fonts->Clear();
    const auto font = [&](Face face, float height) {
        return ControlFont{&lettering_, face, std::round(height * scale)};
    };
    fonts_ = {.body = font(Face::sans, 18),
              .small = font(Face::sans, 16),
              .heading = font(Face::sans_bold, 22),
              .mono = font(Face::mono, 20),
              .code = font(Face::mono, 18)};
    for (ControlFont* const typed : {&fonts_.body, &fonts_.mono, &fonts_.code})
        typed->typing = add_font(typed->face, typed->height);
    adopt_fonts();
}

}  // namespace nimstep::ui
