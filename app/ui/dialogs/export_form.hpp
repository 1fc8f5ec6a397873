#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "app/ui/dialogs/form.hpp"
#include "core/playback/state.hpp"

namespace nimstep::ui {

/// Asks for the format, the range, the size and the frame rate, and remembers them.
class ExportForm {
public:
    /// Offers what this state has to export.
    void begin(const playback::State& state);

    /// It is accepted only once the answers make sense.
    Verdict show(const Style& style);

    /// What was asked for.
    deck::Deck deck() const;
    std::string_view extension() const;

private:
    enum class Range { deck, lesson, step, typed };

    std::vector<FormRow> rows();
    Range range() const;
    deck::Slide scene() const;
    void suit_format();

    Form form_;
    std::optional<playback::State> state_;
    std::vector<Range> ranges_;
    std::size_t format_ = 0;
    std::size_t range_ = 0;
    std::size_t size_ = 0;
    std::size_t rate_ = 0;
    std::vector<Size> sizes_;
    std::vector<int> rates_;
    TextField steps_;
    TextField other_size_;
    std::string error_;
};

}  // namespace nimstep::ui
