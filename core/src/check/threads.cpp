// Two threads of one worker take turns in the middle of their answers, so that state which they
// wrongly share shows on every run and on one core.
#include <condition_variable>
#include <future>

#include "check/checks.hpp"

namespace verbatim::check {
namespace {

class Turns {
 public:
  // Lets the other thread go on to its next push.
  void yield() {
    constexpr std::chrono::milliseconds patience(200);
    std::unique_lock lock(mutex_);
    const std::uint64_t mine = ++yields_;
    changed_.notify_all();
    // A plugin may hold a lock through a whole call. Then there are no turns to take.
    if (!changed_.wait_for(lock, patience, [&] { return is_over_ || yields_ != mine; })) {
      is_over_ = true;
    }
  }

  void end() {
    const std::lock_guard lock(mutex_);
    is_over_ = true;
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::uint64_t yields_ = 0;
  bool is_over_ = false;
};

struct Reference {
  const Sample* sample;
  Trial::Opinion opinion;
  std::vector<Answer> answers;
};

void repeat(const Subject& subject, Worker& worker, const Reference& alone, Turns& turns) {
  constexpr std::uint64_t turns_in_an_answer = 32;
  const Pace in_turns{turns_in_an_answer, [&] {
                        turns.yield();
                        return VERBATIM_OK;
                      }};
  const auto compare = [&](const Pace& pace) {
    Trial trial(subject, worker, *alone.sample);
    if (trial.detect() != alone.opinion) trial.fail("detection", "the verdict is different");
    require_same(subject, trial, alone.answers, trial.ask_all(pace), "from that of one thread");
    trial.close();
  };
  try {
    compare(in_turns);
    turns.end();
    compare({});  // And at full speed, for the races between two pushes.
  } catch (const Violation& violation) {
    turns.end();
    throw Violation(std::string("while another thread is at work: ") + violation.what());
  }
}

}  // namespace

std::string check_threads(const Subject& subject, const Samples& samples) {
  const auto process = std::make_shared<Process>(subject.isolation, 2);
  Worker one(process, 0, Worker::Fence::yes);
  Worker other(process, 1, Worker::Fence::yes);

  std::vector<Reference> references;
  for (const Sample& sample : samples.accepted) {
    Trial trial(subject, one, sample);
    references.push_back({&sample, trial.detect(), trial.ask_all()});
    trial.close();
  }
  for (std::size_t i = 0; i < references.size(); ++i) {
    for (const std::size_t partner : {i, (i + 1) % references.size()}) {
      Turns turns;
      std::future<void> second = std::async(
          std::launch::async, [&] { repeat(subject, other, references[partner], turns); });
      repeat(subject, one, references[i], turns);
      second.get();
    }
  }
  return "the same answers from two threads at once";
}

}  // namespace verbatim::check
