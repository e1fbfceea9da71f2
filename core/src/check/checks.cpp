#include "check/checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "plugins/descriptor.hpp"

namespace verbatim::check {
namespace {

// A decline of the document is the same for every question that gets as far as the document.
void require_one_decline(const Subject& subject, const Trial& trial,
                         const std::vector<Answer>& answers, std::string_view when = "") {
  const bool is_container = find_selector(subject.info.selectors, "part") != nullptr;
  const auto is_exempt = [&](const Answer& answer) {
    const std::string& selector = subject.questions[&answer - answers.data()].selector;
    return is_container && is_about_container(selector);
  };
  const auto declined = std::find_if(answers.begin(), answers.end(), [&](const Answer& answer) {
    return answer.declines_document() && !is_exempt(answer);
  });
  if (declined == answers.end()) return;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].refusal == declined->refusal || is_exempt(answers[i])) continue;
    if (!answers[i].refusal.empty() && !answers[i].declines_document()) continue;
    trial.fail(
        subject.questions[i].label() + std::string(when),
        fmt::format("it does not decline the document as {}, as it does for {}", declined->refusal,
                    subject.questions[declined - answers.begin()].label()));
  }
}

std::string try_damaged(const Subject& subject, const Samples& samples,
                        std::vector<Sample> (*damage)(const Sample&), bool also_as_truncated) {
  Worker worker = subject.start();
  std::size_t copies = 0;
  for (const Sample& whole : samples.all) {
    for (const Sample& sample : damage(whole)) {
      ++copies;
      Trial trial(subject, worker, sample);
      if (also_as_truncated) trial.detect(true);
      trial.detect();
      if (subject.accepts(sample)) require_one_decline(subject, trial, trial.ask_all());
      trial.close();
    }
  }
  return fmt::format("{} copies get an answer or a decline", copies);
}

// Whether the plugin declines the sample when this limit is this low.
bool enforces(const Subject& subject, Worker& worker, const Sample& sample,
              const std::vector<Answer>& unlimited, std::string_view limit, std::uint64_t value) {
  Limits limits;
  limits.set(limit, value);
  Trial trial(subject, worker, sample, limits);
  const std::vector<Answer> answers = trial.ask_all();
  trial.close();
  const std::string when = fmt::format(" with the limit {}={}", limit, value);
  require_one_decline(subject, trial, answers, when);
  bool is_enforced = false;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].limit == limit) {
      is_enforced = true;
    } else if (answers[i] != unlimited[i]) {
      trial.fail(subject.questions[i].label() + when,
                 "the answer changes, and is not a decline that names this limit");
    }
  }
  return is_enforced;
}

}  // namespace

void require_same(const Subject& subject, const Trial& trial, const std::vector<Answer>& expected,
                  const std::vector<Answer>& answers, std::string_view when) {
  const auto other = std::mismatch(answers.begin(), answers.end(), expected.begin()).first;
  if (other == answers.end()) return;
  trial.fail(subject.questions[other - answers.begin()].label(),
             fmt::format("the answer is different {}", when));
}

std::string check_detection(const Subject& subject, const Samples& samples) {
  Worker worker = subject.start();
  std::size_t claimed = 0;
  for (std::size_t i = 0; i < samples.all.size(); ++i) {
    Trial trial(subject, worker, samples.all[i]);
    const Trial::Opinion opinion = trial.detect();
    if (trial.detect() != opinion)
      trial.fail("detection", "the verdict is different the second time");
    if (opinion.claims && i < samples.given) ++claimed;
  }
  if (samples.given == 0) return "no sample was given, so only generic sources are tried";
  return fmt::format("it claims {} of the {} given", claimed, samples.given);
}

std::string check_answers(const Subject& subject, const Samples& samples) {
  Worker worker = subject.start();
  std::size_t items = 0;
  std::size_t text = 0;
  for (const Sample& sample : samples.accepted) {
    Trial trial(subject, worker, sample);
    for (const Answer& answer : trial.ask_all()) {
      items += answer.items.items.size();
      text += answer.text.text.size();
    }
    trial.close();
  }
  return fmt::format("spans in bounds and in order, valid UTF-8: {} bytes of text, {} items", text,
                     items);
}

std::string check_declines(const Subject& subject, const Samples& samples) {
  Worker worker = subject.start();
  std::size_t declined = 0;
  for (const Sample& sample : samples.accepted) {
    Trial trial(subject, worker, sample);
    const std::vector<Answer> answers = trial.ask_all();
    trial.close();
    require_one_decline(subject, trial, answers);
    if (std::any_of(answers.begin(), answers.end(), std::mem_fn(&Answer::declines_document))) {
      ++declined;
    }
  }
  return fmt::format("typed, and the same for every selector: {} of {} sources declined", declined,
                     samples.accepted.size());
}

std::string check_determinism(const Subject& subject, const Samples& samples) {
  Worker worker = subject.start();
  for (const Sample& sample : samples.accepted) {
    Trial trial(subject, worker, sample);
    const std::vector<Answer> first = trial.ask_all();
    require_same(subject, trial, first, trial.ask_all(), "the second time");
    trial.close();

    std::vector<Answer> backwards(first.size());
    for (std::size_t i = first.size(); i-- > 0;) backwards[i] = trial.ask(subject.questions[i]);
    trial.close();
    require_same(subject, trial, first, backwards, "when the selectors come in another order");

    Worker fresh = subject.start();
    require_same(subject, trial, first, Trial(subject, fresh, sample).ask_all(),
                 "in another process");
  }
  return "the same answers again, in another order and in another process";
}

std::string check_early_stop(const Subject& subject, const Samples& samples) {
  constexpr std::uint64_t latest_stop = 500;
  Worker worker = subject.start();
  std::size_t stops = 0;
  for (const Sample& sample : samples.accepted) {
    Trial trial(subject, worker, sample);
    for (const Question& question : subject.questions) {
      const Answer whole = trial.ask(question);
      const std::uint64_t last = std::min(worker.pushes(), latest_stop);
      if (last == 0 || !whole.refusal.empty()) continue;
      for (const std::uint64_t push : std::set<std::uint64_t>{1, (last + 1) / 2, last}) {
        trial.interrupt(question, push);
        ++stops;
      }
      if (trial.ask(question) != whole) {
        trial.fail(question.label(), "the answer is different after a stop");
      }
    }
    trial.close();
  }
  return fmt::format("it stops when told to, {} times, and then answers as before", stops);
}

std::string check_limits(const Subject& subject, const Samples& samples) {
  Worker worker = subject.start();
  std::set<std::string_view> enforced;
  for (const Sample& sample : samples.accepted) {
    Trial trial(subject, worker, sample);
    const std::vector<Answer> unlimited = trial.ask_all();
    trial.close();
    for (const std::string_view limit :
         {"depth", "nodes", "attributes", "string-bytes", "inflated-bytes", "parts"}) {
      for (const std::uint64_t value : {0, 1, 8}) {
        if (enforces(subject, worker, sample, unlimited, limit, value)) enforced.insert(limit);
      }
    }
  }
  if (enforced.empty()) return "it enforces none, and none changes an answer";
  return fmt::format("it enforces {}", fmt::join(enforced, ", "));
}

std::string check_truncation(const Subject& subject, const Samples& samples) {
  return try_damaged(subject, samples, &truncations_of, true);
}

std::string check_mutation(const Subject& subject, const Samples& samples) {
  return try_damaged(subject, samples, &mutations_of, false);
}

}  // namespace verbatim::check
