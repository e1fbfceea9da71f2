// Whether the selectors that come with the text get the answers that they get alone.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "check/checks.hpp"

namespace verbatim::check {
namespace {

// For each of those selectors, the first of its questions that is not refused on its own account.
std::vector<Question> joinable_questions(const Subject& subject, Trial& trial) {
  std::vector<Question> questions;
  for (const SelectorInfo& selector : subject.info.selectors) {
    if (!selector.comes_with_text) continue;
    const auto found = std::ranges::find_if(subject.questions, [&](const Question& question) {
      if (question.selector != selector.name) return false;
      const Answer answer = trial.ask(question);
      return answer.refusal.empty() || answer.declines_document();
    });
    if (found != subject.questions.end()) questions.push_back(*found);
  }
  return questions;
}

void require_as_alone(Trial& trial, std::span<const Question> questions) {
  const std::vector<Answer> together = trial.ask_with_text(questions);
  const Answer& pass = together.front();
  const Answer text = trial.ask({"text"});
  if (pass.text != text.text || pass.refusal != text.refusal) {
    trial.fail("the selector text", "the answer is different when other selectors come with it");
  }
  if (!pass.refusal.empty()) return;

  const auto require_warnings = [&](const Question& question, const Answer& alone) {
    for (const AdapterWarning& warning : alone.warnings) {
      if (std::ranges::count(pass.warnings, warning) != 0) continue;
      trial.fail(question.label(),
                 fmt::format("the warning '{}' is lost in one pass", warning.code));
    }
  };
  require_warnings({"text"}, text);
  // The engine lists only so many, and those of the text may have taken up the room.
  const bool lists_all =
      std::ranges::count(pass.warnings, "more-warnings", &AdapterWarning::code) == 0;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    const Answer alone = trial.ask(questions[i]);
    if (!alone.refusal.empty() || alone.items != together[i + 1].items) {
      trial.fail(questions[i].label(), "the answer is different when it comes with the text");
    }
    if (lists_all) require_warnings(questions[i], alone);
  }
}

}  // namespace

std::string check_one_pass(const Subject& subject, const Samples& samples) {
  std::vector<std::string_view> names;
  for (const SelectorInfo& selector : subject.info.selectors) {
    if (selector.comes_with_text) names.push_back(selector.name);
  }
  if (names.empty()) return "no selector comes with the text";

  Worker worker = subject.start();
  for (const Sample& sample : samples.accepted) {
    Trial trial(subject, worker, sample);
    const std::vector<Question> questions = joinable_questions(subject, trial);
    require_as_alone(trial, questions);
    for (const Question& question : questions) require_as_alone(trial, {&question, 1});
    trial.close();
  }
  return fmt::format("the same answers with the text as alone: {}", fmt::join(names, ", "));
}

}  // namespace verbatim::check
