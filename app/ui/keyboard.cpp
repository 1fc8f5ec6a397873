#include "app/ui/keyboard.hpp"
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <map>

#include "core/base/unicode.hpp"

namespace nimstep::ui {

namespace {

bool is_printing(int code) {
    return (code >= GLFW_KEY_APOSTROPHE && code <= GLFW_KEY_GRAVE_ACCENT) ||
           code == GLFW_KEY_WORLD_1 || code == GLFW_KEY_WORLD_2;
}

bool is_letter_code(int code) { return code >= GLFW_KEY_A && code <= GLFW_KEY_Z; }

/// GLFW numbers the printing keys as ASCII numbers their capitals.
int code_of(char32_t character) {
    return static_cast<int>(character >= U'a' && character <= U'z' ? character - U'a' + U'A'
                                                                   : character);
}

int code_on_cap(int place) {
    const char* const name = glfwGetKeyName(place, 0);
    return name && *name != 0 ? code_of(code_points(name).front()) : 0;
}

bool layout_has(int code) {
    for (int place = GLFW_KEY_APOSTROPHE; place <= GLFW_KEY_WORLD_2; ++place) {
        if (is_printing(place) && code_on_cap(place) == code) return true;
    }
    return false;
}

/// Whether a key goes by its place. That of the full stop is what a clicker's blank button sends.
bool stands_in(int place) {
    return is_letter_code(place) ? !layout_has(place)
                                 : place == GLFW_KEY_PERIOD && !layout_has(GLFW_KEY_A);
}

}  // namespace

int key_code(int place, int modifiers) {
    static const std::map<int, int> under_digits{
        {GLFW_KEY_KP_0, GLFW_KEY_INSERT},  {GLFW_KEY_KP_1, GLFW_KEY_END},
        {GLFW_KEY_KP_2, GLFW_KEY_DOWN},    {GLFW_KEY_KP_3, GLFW_KEY_PAGE_DOWN},
        {GLFW_KEY_KP_4, GLFW_KEY_LEFT},    {GLFW_KEY_KP_6, GLFW_KEY_RIGHT},
        {GLFW_KEY_KP_7, GLFW_KEY_HOME},    {GLFW_KEY_KP_8, GLFW_KEY_UP},
        {GLFW_KEY_KP_9, GLFW_KEY_PAGE_UP}, {GLFW_KEY_KP_DECIMAL, GLFW_KEY_DELETE}};
    if (under_digits.contains(place))
        return (modifiers & GLFW_MOD_NUM_LOCK) != 0 ? 0 : under_digits.at(place);
    if (!is_printing(place)) return place;
    if (const int cap = code_on_cap(place); is_letter_code(cap)) return cap;
    return stands_in(place) ? place : 0;
}

void add_character(event::Key& press, char32_t typed) {
    press.typed = typed;
    if (code_of(typed) != press.code && !stands_in(press.code)) press.code = 0;
}

std::optional<session::Keystroke> keystroke_of(const Event& event) {
    static const std::map<int, std::string> names{
        {GLFW_KEY_SPACE, "Space"},   {GLFW_KEY_ESCAPE, "Esc"},
        {GLFW_KEY_ENTER, "Enter"},   {GLFW_KEY_KP_ENTER, "KpEnter"},
        {GLFW_KEY_TAB, "Tab"},       {GLFW_KEY_BACKSPACE, "Backspace"},
        {GLFW_KEY_INSERT, "Insert"}, {GLFW_KEY_DELETE, "Delete"},
        {GLFW_KEY_RIGHT, "Right"},   {GLFW_KEY_LEFT, "Left"},
        {GLFW_KEY_DOWN, "Down"},     {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_PAGE_UP, "PgUp"},  {GLFW_KEY_PAGE_DOWN, "PgDn"},
        {GLFW_KEY_HOME, "Home"},     {GLFW_KEY_END, "End"}};

    const auto* const key = std::get_if<event::Key>(&event);
    if (!key || !key->down) return std::nullopt;

    session::Keystroke stroke{
        .control = key->control, .shift = key->shift, .character = key->typed};
    if (names.contains(key->code)) {
        stroke.key = names.at(key->code);
    } else if (key->code >= GLFW_KEY_F1 && key->code <= GLFW_KEY_F25) {
        stroke.key = fmt::format("F{}", key->code - GLFW_KEY_F1 + 1);
    } else if (is_printing(key->code)) {
        stroke.key = static_cast<char>(key->code);
    } else if (key->typed == 0) {
        return std::nullopt;
    }
    return stroke;
}

}  // namespace nimstep::ui
