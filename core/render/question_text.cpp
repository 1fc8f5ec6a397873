#include "core/render/question_text.hpp"

#include <fmt/format.h>

#include <cstddef>

namespace nimstep::render {

using namespace trace;

std::string question_text(const Question& question) {
    std::string text = plain_text(question.ask);
    for (std::size_t i = 0; i < question.choices.size(); ++i) {
        text += fmt::format(" ({}) {}", i + 1, question.choices[i]);
    }
    return text;
}

std::string_view how_to_type(const Question& question) {
    switch (question.form) {
        case AnswerForm::pile: return "Its place, counted from 0";
        case AnswerForm::column: return "What the column is worth";
        case AnswerForm::bits: return "In decimal, or in binary as 0b101";
        default: return "Your answer";
    }
}

}  // namespace nimstep::render
