#include "app/ui/dialogs/modal_view.hpp"

#include <fmt/ranges.h>

#include "core/base/overloaded.hpp"

namespace nimstep::ui {
using namespace practice;
using namespace session;
namespace {

std::optional<Action> answer(Verdict verdict, const std::function<Action()>& accepted) {
    if (verdict == Verdict::undecided) return std::nullopt;
    return verdict == Verdict::accepted ? accepted() : action::Dismiss{};
}

std::string summary(const Syllabus& syllabus) {
    if (syllabus.topics.empty() && syllabus.levels.empty())
        return "From binary up to other games. It goes on from where you are, and what you miss "
               "comes back more often.";
    std::vector<std::string_view> titles;
    for (const Drill* const drill : syllabus.drills()) titles.push_back(drill->title);
    return fmt::format("{}", fmt::join(titles, " · "));
}

}  // namespace

void ModalView::show(const Style& style, const Session& session, Actions& actions) {
    const Modal& modal = session.modal();
    if (std::exchange(kind_, modal.index()) != modal.index()) begin(modal);
    status_.reset();
    Answer given = std::visit(
        Overloaded{[](std::monostate) { return Answer(); }, [](modal::Help) { return Answer(); },
                   [](const HomeScreen&) { return Answer(); },
                   [&](const modal::Export&) { return show_export(style); },
                   [&](modal::Practice) { return show_practice(style); },
                   [&](const modal::Sheet&) { return show_sheet(style, session.live().fonts()); },
                   [&](modal::Record) { return show_record(style); },
                   [&](const modal::Rule&) { return show_rule(style, session.now()); },
                   [&](const modal::ChooseCase&) { return show_cases(style); },
                   [&](const modal::ChooseFile& choose) { return show_chooser(style, choose); },
                   [&](const modal::Question& question) { return show_question(style, question); }},
        modal);
    if (!given) return;
    actions.push_back(std::move(*given));
    kind_.reset();
}

void ModalView::begin(const Modal& modal) {
    rule_editor_.reset();
    graph_editor_.reset();
    file_chooser_.reset();
    case_chooser_.reset();
    record_form_ = {};
    if (const auto* const cases = std::get_if<modal::ChooseCase>(&modal))
        case_chooser_.emplace(*cases);
    if (const auto* const about = std::get_if<modal::Export>(&modal)) export_form_.begin(*about);
    if (const auto* const sheet = std::get_if<modal::Sheet>(&modal)) sheet_form_.begin(*sheet);
    if (const auto* const rule = std::get_if<modal::Rule>(&modal)) {
        if (rule->lesson.lesson().takes == lessons::Takes::nodes) {
            graph_editor_.emplace(*rule, moves_draft_);
        } else {
            rule_editor_.emplace(*rule, options_draft_);
        }
    }
    current_answer_ = 0;
}

ModalView::Answer ModalView::show_export(const Style& style) {
    status_ = "Export";
    return answer(export_form_.show(style), [&] { return export_form_.answer(); });
}

ModalView::Answer ModalView::show_practice(const Style& style) {
    status_ = "Practice";
    FormRow topics{"Topic", {"All"}, &topic_};
    for (const lessons::Lesson& lesson : lessons::catalog())
        topics.choices.emplace_back(lesson.name);
    FormRow levels{"Level", {"All"}, &level_};
    for (int level = 1; level <= highest_level; ++level)
        levels.choices.push_back(std::to_string(level));

    DialogFrame frame{.title = "Practice", .accept = "Start", .width = 990};
    std::string remark;
    try {
        remark = summary(syllabus());
    } catch (const BadInput& error) {
        remark = error.what();
        frame.warning = true;
    }
    frame.remark = remark;
    const Verdict verdict = practice_form_.show(style, frame, {topics, levels});
    if (verdict == Verdict::accepted && frame.warning) return std::nullopt;
    return answer(verdict, [&] { return action::Practise{syllabus()}; });
}

Syllabus ModalView::syllabus() const {
    Syllabus chosen;
    if (topic_ > 0) chosen.topics.emplace_back(lessons::catalog()[topic_ - 1].name);
    if (level_ > 0) chosen.levels.push_back(static_cast<int>(level_));
    return chosen;
}

ModalView::Answer ModalView::show_sheet(const Style& style, const text::Fonts& fonts) {
    status_ = "Practice sheet";
    return answer(sheet_form_.show(style, fonts), [&] {
        return action::PrintSheet{sheet_form_.sheet(), sheet_form_.exercises()};
    });
}

ModalView::Answer ModalView::show_record(const Style& style) {
    status_ = "Record";
    const Verdict verdict =
        record_form_.show(style,
                          {.title = "Record",
                           .accept = "Choose a file…",
                           .remark = "What you do on the stage is kept as a deck, which exports at "
                                     "any size, and can be cut afterwards."},
                          {{"Pointer", {"Hidden", "Shown"}, &pointer_shown_},
                           {"Keys pressed", {"Hidden", "Shown"}, &keys_shown_},
                           {"Microphone", {"Off", "On"}, &microphone_on_}});
    return answer(verdict, [&] {
        return action::Record{pointer_shown_ == 1, keys_shown_ == 1, microphone_on_ == 1};
    });
}

ModalView::Answer ModalView::show_rule(const Style& style, Time now) {
    const auto show_editor = [&](auto& editor) {
        const Verdict verdict = editor.show(style, now);
        status_ = editor.status();
        return answer(verdict, [&] { return editor.request(); });
    };
    return graph_editor_ ? show_editor(*graph_editor_) : show_editor(rule_editor_.value());
}

ModalView::Answer ModalView::show_cases(const Style& style) {
    status_ = "Choose a case";
    CaseChooser& chooser = case_chooser_.value();
    return answer(chooser.show(style), [&] { return action::OpenCase{chooser.chosen()}; });
}

ModalView::Answer ModalView::show_chooser(const Style& style, const modal::ChooseFile& choose) {
    const FileQuery& query = choose.query;
    status_ = query.request.title;
    if (choose.on_desktop) {
        const std::string remark =
            query.warning.empty() ? "Your desktop's file dialog is open." : query.warning;
        constexpr std::array<std::string_view, 1> answers{"Choose here instead"};
        return answer(
            question_dialog(style, query.request.title, remark, answers, "Cancel", current_answer_),
            [] { return action::UseOwnChooser{}; });
    }
    if (!file_chooser_) file_chooser_.emplace(query.request, query.warning);
    return answer(file_chooser_->show(style),
                  [&] { return action::UseFile{file_chooser_->chosen()}; });
}

ModalView::Answer ModalView::show_question(const Style& style, const modal::Question& question) {
    status_ = question.title;
    const std::array<std::string_view, 2> answers{question.answers[0].label,
                                                  question.answers[1].label};
    return answer(question_dialog(style, question.title, question.remark, answers, question.cancel,
                                  current_answer_),
                  [&] { return action::Reply{current_answer_}; });
}

}  // namespace nimstep::ui
