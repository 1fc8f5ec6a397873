#pragma once

#include "app/gl/renderer.hpp"
#include "app/session/stage_mouse.hpp"
#include "app/ui/bars/bars.hpp"
#include "app/ui/dialogs/modal_view.hpp"
#include "app/ui/editor/cutter_bar.hpp"
#include "app/ui/editor/editor_view.hpp"

namespace nimstep::ui {

/// Everything in the window but the stage. It reads the session, and gives it actions.
class Controls {
public:
    /// Lays them out for one frame, and has done what they ask. Returns the place of the stage.
    Rect show(const Style& style, const Rect& window, session::Session& session,
              Thumbnails& thumbnails);

    /// Has done what the mouse asks of the stage, which is at `stage`.
    void use_mouse(const Style& style, const gl::Viewport& stage, session::Session& session);

    bool takes_every_key(const session::Session& session) const {
        return menus_.is_open() || session::is_dialog(session.modal());
    }

    /// When they will next have something to show, with no input.
    std::optional<Time> next_change(Time now) const;

    std::string title(const session::Session& session) const;

private:
    void follow(session::Session& session);
    bool wants_bars(const session::Session& session);
    float show_bars(const Bar& in, Rect& window, Thumbnails& thumbnails);

    PositionField field_;
    Menus menus_;
    ModalView modal_;
    EditorView editor_;
    CutterBar cutter_;
    session::StageMouse mouse_;
    std::string table_column_;  ///< What has been typed in a notice that asks for one.
    bool peeking_ = false;      ///< The mouse has called up the bars in full screen.
};

}  // namespace nimstep::ui
