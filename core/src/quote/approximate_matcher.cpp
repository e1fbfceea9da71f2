#include "quote/approximate_matcher.hpp"

#include <edlib.h>

#include <algorithm>
#include <span>

#include "quote/substrings.hpp"
#include "text/boundaries.hpp"
#include "text/offset_index.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Work counts steps of the bit-parallel algorithm: one character against 64 of the quote. It is
// charged for the worst case and never timed, so an answer does not depend on the machine.
constexpr std::uint64_t work_allowed = std::uint64_t{1} << 29U;
constexpr std::size_t symbol_count = 250;
constexpr std::size_t seed_count = 32;
constexpr std::size_t longest_seed = 32;
constexpr std::size_t most_ends = 8;

class Alignment {
 public:
  Alignment(std::string_view quote, std::string_view text, std::uint64_t max_errors,
            EdlibAlignMode mode, EdlibAlignTask task = EDLIB_TASK_DISTANCE)
      : result_(
            edlibAlign(quote.data(), static_cast<int>(quote.size()), text.data(),
                       static_cast<int>(text.size()),
                       edlibNewAlignConfig(static_cast<int>(max_errors), mode, task, nullptr, 0))),
        is_found_(result_.editDistance >= 0 && errors() <= max_errors) {}
  Alignment(const Alignment&) = delete;
  Alignment& operator=(const Alignment&) = delete;
  ~Alignment() { edlibFreeAlignResult(result_); }

  [[nodiscard]] bool is_found() const { return is_found_; }
  [[nodiscard]] std::size_t errors() const { return result_.editDistance; }
  // The last position of each best match, ascending.
  [[nodiscard]] std::span<const int> lasts() const {
    return {result_.endLocations, is_found_ ? static_cast<std::size_t>(result_.numLocations) : 0};
  }
  [[nodiscard]] std::span<const unsigned char> steps() const {
    return {result_.alignment, static_cast<std::size_t>(result_.alignmentLength)};
  }

 private:
  EdlibAlignResult result_;
  bool is_found_;
};

std::size_t difference(std::size_t a, std::size_t b) { return a > b ? a - b : b - a; }

}  // namespace

ApproximateMatcher::ApproximateMatcher(std::string_view quote, std::uint64_t max_errors)
    : quote_(quote), work_left_(work_allowed) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < quote.size();) {
    const auto [code, size] = character_at(quote, at);
    char& symbol = code < 0x80 ? ascii_symbols_.at(code) : other_symbols_[code];
    if (symbol == 0) symbol = static_cast<char>(1 + count++ % symbol_count);
    symbols_ += symbol;
    at += size;
  }
  shares_symbols_ = count > symbol_count;
  reversed_ = reversed(symbols_);
  max_errors_ = std::min<std::uint64_t>(max_errors, symbols_.size() - 1);
}

Error ApproximateMatcher::too_much_work() {
  // No flag raises this limit, so the message names none.
  return {ErrorKind::decline,
          "limit-exceeded",
          "looking for this quote with errors would take too long; try a shorter one",
          {{"limit", "approximate-work"}}};
}

std::string ApproximateMatcher::symbols_of(std::string_view text) const {
  std::string symbols;
  symbols.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = character_at(text, at);
    if (code < 0x80) {
      symbols += ascii_symbols_[code];
    } else {
      const auto known = other_symbols_.find(code);
      symbols += known == other_symbols_.end() ? '\0' : known->second;
    }
    at += size;
  }
  return symbols;
}

std::uint64_t ApproximateMatcher::cost_of_scanning(std::size_t length) const {
  return (length + symbol_count) * (symbols_.size() / 64 + 1);
}

bool ApproximateMatcher::spend(std::uint64_t work) {
  gave_up_ |= work > work_left_;
  if (work > work_left_) return false;
  work_left_ -= work;
  return true;
}

bool ApproximateMatcher::recount(std::string_view text, ApproximateMatch& match) const {
  if (!shares_symbols_) return true;
  const Alignment alignment(symbols_, symbols_of(match.slice.of(text)), match.errors, EDLIB_MODE_NW,
                            EDLIB_TASK_PATH);
  std::size_t in_quote = 0;
  std::size_t in_text = match.slice.start;
  for (const unsigned char step : alignment.steps()) {
    const Character ours = step == EDLIB_EDOP_DELETE ? Character{} : character_at(quote_, in_quote);
    const Character theirs = step == EDLIB_EDOP_INSERT ? Character{} : character_at(text, in_text);
    match.errors += step == EDLIB_EDOP_MATCH && ours.code != theirs.code ? 1 : 0;
    in_quote += ours.size;
    in_text += theirs.size;
  }
  return match.errors <= max_errors_;
}

// ---- At a known place ----

std::size_t ApproximateMatcher::errors_in(std::string_view text) const {
  const std::string symbols = symbols_of(text);
  if (symbols.empty()) return symbols_.size();
  return Alignment(symbols_, symbols, symbols_.size() + symbols.size(), EDLIB_MODE_NW).errors();
}

std::vector<ApproximateMatch> ApproximateMatcher::align_start(std::string_view quote,
                                                              std::string_view symbols) {
  std::vector<ApproximateMatch> found;
  // The cost grows with the errors allowed, so few are tried first.
  for (std::uint64_t errors = 32; found.empty(); errors *= 4) {
    errors = std::min(errors, max_errors_);
    const std::string_view reach = symbols.substr(0, quote.size() + errors);
    if (!spend((reach.size() + symbol_count) * (errors / 32 + 2))) break;
    const Alignment alignment(quote, reach, errors, EDLIB_MODE_SHW);
    for (const int last : alignment.lasts()) {
      found.push_back({{0, static_cast<std::size_t>(last + 1)}, alignment.errors()});
    }
    if (errors == max_errors_) break;
  }
  std::stable_sort(
      found.begin(), found.end(), [&](const ApproximateMatch& a, const ApproximateMatch& b) {
        return difference(a.slice.end, quote.size()) < difference(b.slice.end, quote.size());
      });
  found.resize(std::min(found.size(), most_ends));
  return found;
}

std::vector<ApproximateMatch> ApproximateMatcher::starting_at(std::string_view text,
                                                              std::size_t start) {
  const Slice reach{start, skip_forward(text, start, symbols_.size() + max_errors_)};
  std::vector<ApproximateMatch> found;
  for (ApproximateMatch match : align_start(symbols_, symbols_of(reach.of(text)))) {
    match.slice = {start, skip_forward(text, start, match.slice.end)};
    if (recount(text, match)) found.push_back(match);
  }
  return found;
}

std::vector<ApproximateMatch> ApproximateMatcher::ending_at(std::string_view text,
                                                            std::size_t end) {
  const Slice reach{skip_backward(text, end, symbols_.size() + max_errors_), end};
  std::vector<ApproximateMatch> found;
  for (ApproximateMatch match : align_start(reversed_, reversed(symbols_of(reach.of(text))))) {
    match.slice = {skip_backward(text, end, match.slice.end), end};
    if (recount(text, match)) found.push_back(match);
  }
  return found;
}

// ---- Anywhere ----

// The whole text, if that is affordable. Otherwise the surroundings of each place where one of 32
// parts of the quote stands intact, as one must in a match with fewer errors than that.
std::vector<Slice> ApproximateMatcher::windows_in(std::string_view text) const {
  if (cost_of_scanning(text.size()) <= work_left_ / 4 || symbols_.size() < 4 * seed_count) {
    return {{0, text.size()}};
  }
  const std::size_t step = symbols_.size() / seed_count;
  const std::size_t slack = 4 * max_errors_;  // In bytes.
  std::vector<Slice> windows;
  const auto add = [](std::vector<Slice>& list, Slice window) {
    if (list.empty() || list.back().end < window.start) return list.push_back(window);
    list.back().end = std::max(list.back().end, window.end);
  };
  for (std::size_t seed = 0, at = 0; seed < seed_count;
       ++seed, at = skip_forward(quote_, at, step)) {
    const Slice part{at, skip_forward(quote_, at, std::min(step, longest_seed))};
    std::vector<Slice> own;
    for (const Slice hit : occurrences_of(part.of(quote_), text)) {
      add(own, {hit.start - std::min(hit.start, at + slack),
                std::min(text.size(), hit.start + quote_.size() - at + slack)});
    }
    windows.insert(windows.end(), own.begin(), own.end());
  }
  std::sort(windows.begin(), windows.end(), [](Slice a, Slice b) { return a.start < b.start; });
  std::vector<Slice> merged;
  for (Slice window : windows) {
    while (!is_boundary(text, window.start)) --window.start;
    while (!is_boundary(text, window.end)) ++window.end;
    add(merged, window);
  }
  return merged;
}

// edlib gives the best matches only, so the others are looked for in the gaps between those.
void ApproximateMatcher::find_in_window(std::string_view text, Slice window, Take take,
                                        std::vector<ApproximateMatch>& found) {
  const std::string symbols = symbols_of(window.of(text));
  const OffsetIndex index(window.of(text), OffsetUnit::codepoint);
  const auto byte_at = [&](std::size_t symbol) { return window.start + *index.byte_at(symbol); };
  for (std::vector<Slice> gaps{{0, symbols.size()}}; !gaps.empty() && !gave_up_;) {
    const Slice gap = gaps.back();
    gaps.pop_back();
    if (gap.size() + max_errors_ < symbols_.size()) continue;
    if (!spend(cost_of_scanning(gap.size()))) return;
    const Alignment scan(symbols_, gap.of(symbols), max_errors_, EDLIB_MODE_HW);
    const std::size_t longest = symbols_.size() + scan.errors();

    std::size_t free = gap.start;
    for (const int last : scan.lasts()) {
      const std::size_t end = gap.start + last + 1;
      if (end + scan.errors() < free + symbols_.size() || gave_up_) continue;
      const Slice before{std::max(free, end - std::min(end, longest)), end};
      const auto starts = align_start(reversed_, reversed(before.of(symbols)));
      if (starts.empty() || starts.front().errors > scan.errors()) continue;
      // Of the ends that are equally good, the one that replaces a last character is wanted.
      const std::size_t start = end - starts.front().slice.end;
      const auto ends = align_start(symbols_, Slice{start, gap.end}.of(symbols));
      if (ends.empty()) continue;
      if (take == Take::all) gaps.push_back({free, start});
      free = start + ends.front().slice.end;
      ApproximateMatch match{{byte_at(start), byte_at(free)}, scan.errors()};
      if (recount(text, match)) found.push_back(match);
    }
    if (take == Take::all && free > gap.start) gaps.push_back({free, gap.end});
  }
}

std::vector<ApproximateMatch> ApproximateMatcher::find_in(std::string_view text, Take take) {
  std::vector<ApproximateMatch> found;
  for (const Slice window : windows_in(text)) find_in_window(text, window, take, found);
  std::sort(found.begin(), found.end(), [](const ApproximateMatch& a, const ApproximateMatch& b) {
    return a.slice.start < b.slice.start;
  });
  return found;
}

std::size_t distance_to_start(std::string_view start, std::string_view text) {
  if (start.empty() || text.empty()) return start.size();
  const Alignment alignment(start, text.substr(0, 2 * start.size()), start.size(), EDLIB_MODE_SHW);
  return alignment.is_found() ? alignment.errors() : start.size();
}

}  // namespace verbatim
