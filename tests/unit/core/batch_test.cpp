#include <doctest/doctest.h>

#include <numeric>
#include <thread>
#include <verbatim/batch.hpp>

namespace verbatim::test {
namespace {

// Runs tasks 0 to 499, of which every seventh takes its turn early, and returns those that
// finished.
std::vector<int> finished_tasks(unsigned jobs, int failing) {
  std::vector<int> finished;
  int count = 0;
  const auto next = [&]() -> Task {
    if (count == 500) return nullptr;
    return [&, number = count++](const WaitForTurn& wait_for_turn) -> Finish {
      if (number % 3 == 0) std::this_thread::yield();
      if (number == failing) throw std::runtime_error("failed");
      if (number % 7 != 0) return [&, number] { finished.push_back(number); };
      wait_for_turn();
      finished.push_back(number);
      return nullptr;
    };
  };
  try {
    run_in_order(jobs, next);
  } catch (const std::runtime_error&) {
    finished.push_back(-1);
  }
  return finished;
}

std::vector<int> numbers_below(int end) {
  std::vector<int> numbers(end);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

TEST_CASE("tasks finish in order on any number of threads") {
  for (const unsigned jobs : {1U, 2U, 8U}) CHECK(finished_tasks(jobs, -1) == numbers_below(500));
}

TEST_CASE("an exception comes after the tasks before it, and no later one finishes") {
  std::vector<int> expected = numbers_below(200);
  expected.push_back(-1);
  for (const unsigned jobs : {1U, 2U, 8U}) CHECK(finished_tasks(jobs, 200) == expected);
}

}  // namespace
}  // namespace verbatim::test
