#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <verbatim/batch.hpp>

#include "batch/cores.hpp"

namespace verbatim {
namespace {

// Ends a task whose turn will never come.
struct Abandoned {};

// Every thread takes tasks. One that completes the oldest task also runs the Finishes that are due.
class OrderedRun {
 public:
  OrderedRun(unsigned jobs, const std::function<Task()>& next) : jobs_(jobs), next_(next) {}

  void run() {
    work();
    std::unique_lock taking(taking_);  // No thread starts another once the tasks have run out.
    std::vector<std::thread> threads = std::move(threads_);
    taking.unlock();
    for (std::thread& thread : threads) thread.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void work() {
    while (auto taken = take()) {
      auto& [number, task] = *taken;
      Finish finish;
      try {
        finish = task([this, turn = number] { wait_for(turn); });
      } catch (...) {
        finish = [failure = std::current_exception()] { std::rethrow_exception(failure); };
      }
      task = nullptr;  // Frees what it holds before the wait for room.
      complete(number, std::move(finish));
    }
  }

  std::optional<std::pair<std::uint64_t, Task>> take() {
    const std::lock_guard taking(taking_);
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return failure_ || under_way_.size() < 16 * std::size_t{jobs_}; });
    if (failure_ || has_run_out_) return std::nullopt;
    lock.unlock();

    Task task;
    try {
      task = next_();
      has_run_out_ = !task;
      if (has_run_out_) return std::nullopt;
    } catch (...) {
      has_run_out_ = true;
      task = [failure = std::current_exception()](const WaitForTurn&) -> Finish {
        std::rethrow_exception(failure);
      };
    }
    add_thread();
    lock.lock();
    under_way_.emplace_back();
    return std::pair(finished_ + under_way_.size() - 1, std::move(task));
  }

  void add_thread() {
    try {
      if (threads_.size() + 1 < jobs_) threads_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      // The threads that are there do the work.
    }
  }

  void wait_for(std::uint64_t number) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return failure_ || finished_ == number; });
    if (failure_) throw Abandoned{};
  }

  void complete(std::uint64_t number, Finish finish) {
    std::unique_lock lock(mutex_);
    under_way_[number - finished_] = std::move(finish);
    if (number != finished_) return;
    while (!failure_ && !under_way_.empty() && under_way_.front()) {
      finish = std::move(*under_way_.front());
      lock.unlock();
      std::exception_ptr failure;
      try {
        if (finish) std::exchange(finish, nullptr)();
      } catch (...) {
        failure = std::current_exception();
      }
      lock.lock();
      failure_ = failure;
      under_way_.pop_front();
      ++finished_;
      changed_.notify_all();
    }
  }

  unsigned jobs_;
  const std::function<Task()>& next_;

  std::mutex taking_;  // Guards the next two, and calls of `next_`.
  bool has_run_out_ = false;
  std::vector<std::thread> threads_;

  std::mutex mutex_;  // Guards the rest.
  std::condition_variable changed_;
  std::deque<std::optional<Finish>> under_way_;  // Oldest first; filled once the task is done.
  std::uint64_t finished_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_in_order(unsigned jobs, const std::function<Task()>& next) {
  OrderedRun(jobs != 0 ? jobs : usable_cores(), next).run();
}

}  // namespace verbatim
