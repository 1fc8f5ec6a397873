// The part of the workbench that serves a room: full screen, blanking and questions.

#include "app/session/session.hpp"
#include "core/scene/overlay.hpp"

namespace nimstep::session {

using namespace playback;

scene::Scene Session::frame() const {
    if (presenter_.blank) return {.ground = scene::Color::hex(0)};
    scene::Scene scene = player_.frame();
    if (presenter_.spotlight && state().mouse)
        scene::overlay_spotlight(scene, *state().mouse, state().view);
    return scene;
}

void Session::flip(Switch which) {
    help_ = false;
    presenter_.flip(which);
    if (which == Switch::full_screen) notice_.reset();
    if (presenter_.blank && state().autoplay) send(command::Autoplay{false});
    if (which == Switch::spotlight && presenter_.spotlight && !state().mouse)
        say("Point at the stage, and the spotlight follows");
}

void Session::ask_the_room() {
    if (presenter_.asking) return;
    if (state().mode != Mode::watch) return say("Questions are put to the room from Watch (W)");
    const std::vector<Command> commands = next_question(state());
    if (commands.empty()) return say("There is no question ahead in this lesson");
    for (const Command& command : commands) send(command);
    presenter_.asking = true;
}

/// Once the room's question has left the stage, the lesson goes on as it was being watched.
void Session::follow_the_question() {
    if (!presenter_.asking || state().quiz.asking) return;
    presenter_.asking = false;
    if (state().mode == Mode::predict) send(command::SetMode{Mode::watch});
}

/// In full screen they come over the stage for a key that needs them, or for the mouse at the top
/// or the bottom edge, and stay while they are in use.
bool Session::wants_bars() {
    const ImGuiIO& io = ImGui::GetIO();
    const bool at_edge =
        io.MouseDelta.y != 0 && (io.MousePos.y < 1 || io.MousePos.y >= io.DisplaySize.y - 1);
    peeking_ =
        presenter_.full_screen && !has_dialog() && (at_edge || (peeking_ && io.WantCaptureMouse));
    return !presenter_.full_screen || peeking_ || menus_.is_open() || menus_.is_wanted() ||
           field_.is_in_use();
}

}  // namespace nimstep::session
