#include "check/trial.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/common_items.hpp"
#include "plugins/descriptor.hpp"
#include "plugins/observation.hpp"

namespace verbatim::check {
namespace {

std::vector<Question> questions_for(const PluginInfo& plugin) {
  std::vector<Question> questions;
  for (const auto& [name, help, argument, argument_name, comes_with_text] : plugin.selectors) {
    if (argument != SelectorInfo::Argument::required) questions.push_back({name});
    if (name == "page") {
      for (const char* page : {"1", "2", "4294967297"}) questions.push_back({name, page});
    } else if (argument != SelectorInfo::Argument::none) {
      for (const char* guess : {"1", "a", ""}) questions.push_back({name, guess});
    }
  }
  return questions;
}

// Concludes a call. A decline or a bad argument is an answer, and not a fault.
Answer answer_of(Call& call, verbatim_status status) {
  Answer answer;
  try {
    call.conclude(status, answer.warnings);
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::plugin) throw;
    const Value* limit = error.details().find("limit");
    return {.refusal = error.code(),
            .limit = limit != nullptr ? limit->string() : "",
            .message = error.what()};
  }
  return answer;
}

}  // namespace

Subject::Subject(RemotePlugin loaded, const Isolation& bounds)
    : plugin(std::move(loaded)),
      info(checked_info(plugin.declaration, plugin.file.path)),
      isolation(bounds),
      questions(questions_for(info)) {}

Worker Subject::start() const {
  return Worker(std::make_shared<Process>(isolation), 0, Worker::Fence::yes);
}

bool Subject::accepts(const Sample& sample) const {
  return is_text(sample.bytes) || std::any_of(info.detectors.begin(), info.detectors.end(),
                                              std::mem_fn(&DetectorInfo::accepts_binary));
}

Trial::Trial(const Subject& subject, Worker& worker, const Sample& sample, const Limits& limits)
    : subject_(subject),
      worker_(worker),
      sample_(sample),
      limits_(limits),
      source_{.bytes = sample.bytes,
              .name = sample.name,
              .byte_length = sample.bytes.size(),
              .is_text = is_text(sample.bytes)} {}

void Trial::fail(std::string_view call, std::string_view cause) const {
  throw Violation(fmt::format("{}, {}: {}", sample_.label, call, cause));
}

template <class Step>
auto Trial::attempt(std::string_view call, Step step) {
  try {
    return step();
  } catch (const WorkerLost& lost) {
    fail(call, plugin_error(subject_.info.id, lost.code(), lost.what()).what());
  } catch (const Error& error) {
    fail(call, error.what());
  } catch (const ContractFault& fault) {
    fail(call, fault.what());
  }
}

Trial::Opinion Trial::detect(bool as_truncated) {
  SourceView source = source_;
  if (as_truncated) {
    source.identity = SourceView().identity;
    source.is_truncated = true;
    source.byte_length = Limits().document_bytes + 1;
  }
  Opinion opinion;
  opinion.words.push_back(attempt(
      "declared_encoding", [&] { return worker_.declared_encoding(subject_.plugin, source); }));
  for (std::size_t i = 0; i < subject_.info.detectors.size(); ++i) {
    const DetectorInfo& detector = subject_.info.detectors[i];
    if (!source.is_text && !detector.accepts_binary) continue;
    const DetectorVerdict verdict = attempt("the detector " + detector.name, [&] {
      Parts none(source.bytes, source.is_text, subject_.info);
      Call call(subject_.info, none);
      DetectorVerdict given =
          call.conclude_detection(worker_.detect(subject_.plugin, i, source, call.sink()));
      if (given.kind != DetectorVerdict::Kind::claim && given.reason.empty()) {
        throw ContractFault("it does not claim the source, and does not say why");
      }
      return given;
    });
    opinion.claims |= verdict.kind == DetectorVerdict::Kind::claim;
    opinion.words.push_back(fmt::format("{} {}", static_cast<int>(verdict.kind), verdict.reason));
  }
  return opinion;
}

void Trial::open() {
  if (opening_) return;
  opening_ = attempt("open", [&] {
    Call call(subject_.info, parts_.emplace(source_.bytes, source_.is_text, subject_.info));
    return answer_of(call, worker_.open(subject_.plugin, source_, limits_, call.sink()));
  });
}

Answer Trial::ask(const Question& question, const Pace& pace) {
  open();
  if (!opening_->refusal.empty()) return *opening_;
  return attempt(question.label(), [&] {
    Observation seen(subject_.info, *parts_, question.request());
    Call& call = seen.call();
    if (question.selector == "part" && question.argument) call.catch_part(*question.argument);
    Answer answer = answer_of(call, worker_.observe(seen.request(), call.sink(), pace));
    if (!answer.refusal.empty()) return answer;
    answer.part = std::move(call).caught_part();
    answer.text = seen.take_text();
    for (ItemList& list : seen.take_items()) answer.items = std::move(list);
    answer.warnings.insert(answer.warnings.end(), opening_->warnings.begin(),
                           opening_->warnings.end());
    check_common_items(question.selector, question.argument, answer.items);
    return answer;
  });
}

std::vector<Answer> Trial::ask_all(const Pace& pace) {
  open();
  std::vector<Answer> answers;
  answers.reserve(subject_.questions.size());
  for (const Question& question : subject_.questions) answers.push_back(ask(question, pace));
  return answers;
}

std::vector<Answer> Trial::ask_with_text(std::span<const Question> questions) {
  open();
  if (!opening_->refusal.empty()) return {*opening_};
  return attempt("the selector text, with others", [&] {
    std::vector<Request> also(questions.size());
    std::ranges::transform(questions, also.begin(), &Question::request);
    Observation seen(subject_.info, *parts_, {"text"}, also);
    std::vector<Answer> answers;
    Answer& first = answers.emplace_back(
        answer_of(seen.call(), worker_.observe(seen.request(), seen.call().sink())));
    if (!first.refusal.empty()) return answers;
    first.text = seen.take_text();
    first.warnings.insert(first.warnings.end(), opening_->warnings.begin(),
                          opening_->warnings.end());
    for (ItemList& list : seen.take_items()) answers.push_back({.items = std::move(list)});
    return answers;
  });
}

void Trial::interrupt(const Question& question, std::uint64_t push) {
  open();
  attempt(fmt::format("{} told to stop at push {}", question.label(), push), [&] {
    std::uint64_t reached = 0;
    const Pace pace{push, [&] { return ++reached == push ? VERBATIM_STOPPED : VERBATIM_OK; }};
    Observation seen(subject_.info, *parts_, question.request());
    const verbatim_status status = worker_.observe(seen.request(), seen.call().sink(), pace);
    if (worker_.pushes() > push) throw ContractFault("it went on pushing");
    // It is free to batch its runs differently this time, and so to finish first.
    if (reached == push && status != VERBATIM_STOPPED) {
      throw ContractFault(fmt::format("it returned the status {}, not VERBATIM_STOPPED", status));
    }
    answer_of(seen.call(), reached == push ? verbatim_status{VERBATIM_OK} : status);
  });
}

void Trial::close() {
  opening_.reset();
  if (worker_.has_document()) attempt("close", [&] { worker_.close(); });
}

}  // namespace verbatim::check
