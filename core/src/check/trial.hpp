#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "check/samples.hpp"
#include "isolate/worker.hpp"

namespace verbatim::check {

// A rule is broken. The message gives the sample, the call and the cause.
class Violation : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Question {
  std::string selector;
  std::optional<std::string> argument = {};

  [[nodiscard]] Request request() const { return {selector, argument}; }
  [[nodiscard]] std::string label() const {
    return "the selector " + selector + (argument ? '=' + *argument : "");
  }
};

// All that a user could see of the answer to one question.
struct Answer {
  CanonicalText text;
  ItemList items;
  std::optional<std::string> part;  // The bytes of the one that was asked for by name.
  std::vector<AdapterWarning> warnings;
  std::string refusal;  // The code of a decline or a bad argument, or empty.
  std::string limit;
  std::string message;

  // Whether it is a decline that holds for the whole document.
  [[nodiscard]] bool declines_document() const {
    return !refusal.empty() && refusal != "unsupported-selector" && refusal != "bad-argument";
  }
  friend bool operator==(const Answer&, const Answer&) = default;
};

// The plugin under test.
struct Subject {
  Subject(RemotePlugin loaded, const Isolation& bounds);

  // A new process, and one thread of it.
  [[nodiscard]] Worker start() const;
  // Whether the engine could ask it to open this.
  [[nodiscard]] bool accepts(const Sample& sample) const;

  RemotePlugin plugin;
  PluginInfo info;
  Isolation isolation;
  std::vector<Question> questions;  // Every selector, with a few arguments if it takes one.
};

// One sample before the plugin. Any fault or crash is thrown as a Violation.
class Trial {
 public:
  Trial(const Subject& subject, Worker& worker, const Sample& sample, const Limits& limits = {});

  // What the detectors and declared_encoding say, and whether one of the former claims it.
  struct Opinion {
    std::vector<std::string> words;
    bool claims = false;

    friend bool operator==(const Opinion&, const Opinion&) = default;
  };
  Opinion detect(bool as_truncated = false);

  // The first of these opens the document.
  Answer ask(const Question& question, const Pace& pace = {});
  std::vector<Answer> ask_all(const Pace& pace = {});
  // One pass. The answer for `text` has its warnings or its refusal. If there is no refusal, the
  // items for each question follow.
  std::vector<Answer> ask_with_text(std::span<const Question> questions);
  // Says stop at this push, counted from 1, of an answer that has at least as many.
  void interrupt(const Question& question, std::uint64_t push);
  void close();
  // Those that it has declared since it was opened.
  [[nodiscard]] const Parts& parts() const { return *parts_; }

  [[noreturn]] void fail(std::string_view call, std::string_view cause) const;

 private:
  template <class Step>
  auto attempt(std::string_view call, Step step);
  void open();

  const Subject& subject_;
  Worker& worker_;
  const Sample& sample_;
  Limits limits_;
  SourceView source_;
  std::optional<Parts> parts_;
  std::optional<Answer> opening_;  // Its warnings, or its decline.
};

}  // namespace verbatim::check
