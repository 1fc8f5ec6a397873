#include <vector>

#include "core/deck/open_lesson.hpp"
#include "core/trace/trace.hpp"
#include "tests/fuzz/target.hpp"

using namespace nimstep::deck;
using namespace nimstep::lessons;
using namespace nimstep::trace;

void nimstep::test::fuzz(std::string_view text) {
    static const std::vector<OpenLesson> all_opened(catalog().begin(), catalog().end());
    const Trace& trace = all_opened[text.size() % all_opened.size()].trace();
    const StepRange steps = find_steps(trace, text);
    require(steps.first <= steps.last && steps.last < trace.size());
    require(trace.find(trace.at(steps.last).place.id) == steps.last);
}
