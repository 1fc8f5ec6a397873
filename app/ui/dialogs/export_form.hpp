#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/files/export_task.hpp"
#include "app/session/modal.hpp"
#include "app/ui/dialogs/dialog.hpp"

namespace nimstep::ui {

/// Asks for the format, the range, the size and the frame rate, and remembers them.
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

    std::string_view extension() const;

    std::vector<FormRow> rows();
    Range range() const;

    void suit_format();

    Form form_;
    session::modal::Export about_;
    bool begun_ = false;
    std::vector<Range> ranges_;
    std::size_t format_ = 0;
    std::size_t range_ = 0;
    std::size_t size_ = 0;
    std::size_t rate_ = 0;
    std::size_t for_paper_ = 0;
    std::size_t one_page_each_ = 0;
    std::vector<Size> sizes_;
    std::vector<int> rates_;
    TextField steps_;
    TextField other_size_;
    std::string error_;
};

}  // namespace nimstep::ui
