#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/files/export_task.hpp"
#include "app/session/modal.hpp"
#include "app/ui/dialogs/look_rows.hpp"

namespace nimstep::ui {

/// Asks for the format, the range, the picture and the sound, and remembers them.
class ExportForm {
public:
    /// Offers what this state has to export.
    void begin(const session::modal::Export& about);

    /// It is accepted only once the answers make sense.
    Verdict show(const Style& style);

    /// What was asked for.
    session::action::Export answer() const;

private:
    using Range = session::ExportRange;

    /// Right goes on from this to the first.
    static constexpr std::size_t no_preset = ~std::size_t{0};

    std::string_view extension() const;

    std::vector<FormRow> rows();
    Range range() const;

    void add_picture_rows(std::vector<FormRow>& rows);
    void suit_deck();
    void suit_format();
    void use_preset();
    scene::CanvasShape shape() const { return scene::layout_names.values().at(shape_); }
    void choose_look(playback::Document& document) const;

    Form form_;
    session::modal::Export about_;
    bool begun_ = false;
    std::vector<Range> ranges_;
    std::size_t format_ = 0;
    std::size_t range_ = 0;
    std::size_t size_ = 0;
    std::size_t rate_ = 0;
    std::size_t preset_ = no_preset;
    std::size_t shape_ = 0;
    std::size_t colours_ = 0;
    std::size_t transparent_ = 0;
    std::size_t spoken_ = 0;
    std::size_t draft_ = 0;
    LookRows look_;
    std::size_t one_page_each_ = 0;
    std::vector<Size> sizes_;
    std::vector<int> rates_;
    TextField steps_;
    TextField other_size_;
    std::string error_;
};

}  // namespace nimstep::ui
