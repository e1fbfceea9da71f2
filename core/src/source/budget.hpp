// Each source has one budget for all that is nested in it or made from it, so that a small file
// cannot ask for much, however its layers multiply. It is 200 times the source's size, and a
// quarter of the limit `inflated-bytes`. That lets a file of 100 kB, such as a log or a sheet that
// has shrunk a thousandfold, be read; and keeps what it adds to a store under 50 MB.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string_view>
#include <verbatim/error.hpp>
#include <verbatim/source.hpp>

namespace verbatim {

// In bytes of a budget. A byte that is unpacked costs one, as does one of memory for an answer. The
// records of a PackedList count as if they were not packed, since unlike ones hardly shrink.
namespace price {
constexpr std::uint64_t text_byte = 2;  // Beyond the size of the document itself.
constexpr std::uint64_t node = 48;      // Or glyph: about what an adapter takes to keep one.
constexpr std::uint64_t stored_byte =
    8;  // Which leaves room for what the index frees as it merges.
constexpr std::uint64_t member = 1024 * stored_byte;  // Its rows in a store, but for its name.
// A page for OCR, which takes time and no room. One of A4 comes to what 3 kB of a file pay for.
constexpr std::uint64_t scan(std::uint64_t pixels) {
  return (std::uint64_t{64} << 10U) + std::min<std::uint64_t>(pixels, 40'000'000) / 16;
}
}  // namespace price

struct Cost {
  std::uint64_t bytes = 0;
  bool was_cut_short = false;  // Whether something was declined for want of more.

  Cost& operator+=(const Cost& other) {
    bytes += other.bytes;
    was_cut_short = was_cut_short || other.was_cut_short;
    return *this;
  }
};

// That of one document, which one thread reads.
class Budget {
 public:
  // Gives back what was paid while it lived, so that no answer depends on those before it.
  class Pass {
   public:
    explicit Pass(Budget& budget)
        : budget_(budget), spent_(budget.spent_), inflated_(budget.inflated_) {}
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass() {
      budget_.spent_ = spent_;
      budget_.inflated_ = inflated_;
    }

   private:
    Budget& budget_;
    std::uint64_t spent_;
    std::uint64_t inflated_;
  };

  // `allowance` is what the file that the source lies in can spare.
  Budget(std::uint64_t source_size, const Limits& limits, std::uint64_t allowance = UINT64_MAX);

  [[nodiscard]] std::uint64_t left() const { return total_ - spent_; }
  // That of the dearest pass, and of all that was paid outside of passes.
  [[nodiscard]] Cost cost() const { return cost_; }
  // The size of the parts so far.
  [[nodiscard]] std::uint64_t inflated() const { return inflated_; }

  // These throw the decline if less is left. `what` is such as "its text".
  void pay(std::uint64_t bytes, std::string_view what) {
    if (bytes > left()) [[unlikely]]
      refuse(what);
    spent_ += bytes;
    cost_.bytes = std::max(cost_.bytes, spent_);
  }
  void pay_for_part(std::uint64_t bytes);
  // For what is made from the answers of the passes so far.
  void pay_after_passes(std::uint64_t bytes, std::string_view what);

  // The decline, for a `cause` such as "it has more than 9 nodes". The budget then counts as spent.
  Error exceeded(std::string_view cause);

  // An adapter knows of no budget. It is given limits that hold it to what is left.
  [[nodiscard]] Limits adapter_limits() const;
  // Whether the limit of this name is lower in those than the user has it.
  [[nodiscard]] bool lowers(std::string_view limit) const;

  // The budget of an embedded document, and the payment of what that has cost.
  [[nodiscard]] Budget share() const;
  void settle(const Budget& share);

 private:
  [[noreturn]] void refuse(std::string_view what);

  Limits limits_;
  std::uint64_t total_;
  bool is_shared_;  // Whether the total is what another can spare.
  std::uint64_t spent_ = 0;
  std::uint64_t inflated_ = 0;
  Cost cost_;
};

// The most that one document may be decompressed to: the lowest of two limits and its budget.
class Ceiling {
 public:
  Ceiling(const Limits& limits, Budget& budget)
      : limits_(limits),
        budget_(budget),
        bytes_(std::min({limits.document_bytes, limits.inflated_bytes, budget.left()})) {}

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  // The decline that names it.
  [[nodiscard]] Error exceeded(std::string_view cause) const;

 private:
  const Limits& limits_;
  Budget& budget_;
  std::uint64_t bytes_;
};

// That of a file that is unpacked, which all its members draw on from any thread.
class SharedBudget {
 public:
  SharedBudget(std::uint64_t source_size, const Limits& limits);

  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] std::uint64_t left() const;
  // For a source whose size is learnt as it is read.
  void grow_to(std::uint64_t source_size);

  // These throw the decline if less is left. What may yet turn out too large is only required, and
  // paid for once it is whole, so that it takes nothing from the members that are being read.
  void require(std::uint64_t bytes) const;
  void pay(std::uint64_t bytes);
  // The same for a file, which also counts against the limit `parts`. For one thread only.
  void pay_for_member();

  // Has a member read, and pays for that. `attempt` is given an allowance, and says what it took.
  //
  // The first has a small one, as others run beside it. If that is too little, the second waits for
  // the members before it. So a bomb costs those nothing, and is in memory alone. If the budget
  // cannot bear the second, a third has no allowance. Says whether the last could be paid for.
  bool fund(const std::function<Cost(std::uint64_t allowance)>& attempt,
            const std::function<void()>& wait_for_turn);

 private:
  bool try_to_pay(std::uint64_t bytes);

  Limits limits_;
  std::uint64_t members_ = 0;
  mutable std::mutex mutex_;  // Guards the rest.
  std::uint64_t total_;
  std::uint64_t spent_ = 0;
};

// The decline of a member for which `SharedBudget::fund` could not pay.
Error too_dear_to_store(const Limits& limits);

}  // namespace verbatim
