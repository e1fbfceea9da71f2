#include "citation/text_fragment.hpp"

#include <algorithm>
#include <utility>
#include <verbatim/percent_encoding.hpp>

#include "quote/substrings.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// In bytes.
constexpr std::size_t longest_whole_quote = 120;
constexpr std::size_t shortest_term = 32;
constexpr std::size_t longest_term = 512;

// A term cannot reach from one block into the next.
constexpr std::string_view block_ends = "\t\n";

std::string encoded(std::string_view term) { return percent_encoded(term, "_"); }

// Cuts terms from a text: whole words of one block, of at most `length` bytes.
class Terms {
 public:
  explicit Terms(std::string_view text) : text_(text), words_(Boundaries::Of::words, text) {}

  Slice widened(Slice slice) { return words_.widened(slice); }

  Slice from(std::size_t at, std::size_t length) {
    const Slice room = trimmed(text_, {at, std::min(at + length, text_.size())});
    std::size_t end = room.start + std::min(room.of(text_).find_first_of(block_ends), room.size());
    end = std::max(words_.at_or_before(end), room.start);
    return end == room.start ? Slice{at, at} : trimmed(text_, {room.start, end});
  }

  Slice up_to(std::size_t at, std::size_t length) {
    const Slice room = trimmed(text_, {at - std::min(at, length), at});
    std::size_t start = room.start + (room.of(text_).find_last_of(block_ends) + 1);
    start = std::min(words_.at_or_after(start), room.end);
    return start == room.end ? Slice{at, at} : trimmed(text_, {start, room.end});
  }

 private:
  std::string_view text_;
  Boundaries words_;
};

// How many bytes two texts have in common, outwards and inwards from the ends of a quote.
struct Agreement {
  Agreement(std::string_view one, Slice in_one, std::string_view other, Slice in_other) {
    const auto lead = [](std::string_view text, std::size_t at) {
      return Slice{at - std::min(at, longest_term), at}.of(text);
    };
    before = common_end(lead(one, in_one.start), lead(other, in_other.start));
    head = common_start(in_one.of(one), in_other.of(other));
    tail = common_end(in_one.of(one), in_other.of(other));
    after = common_start(one.substr(in_one.end, longest_term), other.substr(in_other.end));
  }

  std::size_t before;
  std::size_t head;
  std::size_t tail;
  std::size_t after;
};

}  // namespace

TextFragments::TextFragments(Reading& reading)
    : reading_(reading), text_(reading.browser_text().text) {
  SearchCollation general;
  SearchCollation local(reading.metadata().language.value_or(""));
  const bool is_tailored = local.locale() != general.locale();
  compared_.emplace_back(text_, std::move(general));
  if (is_tailored) compared_.emplace_back(text_, std::move(local));
}

bool TextFragments::is_first(Slice slice, std::size_t from) {
  return std::ranges::all_of(compared_,
                             [&](PrimaryText& text) { return text.is_first(slice, from); });
}

std::string TextFragments::directive(Slice slice) {
  const std::vector<Extent> pieces = reading_.render().map.pieces_of(slice);
  if (pieces.empty()) return {};
  const Extent bytes{pieces.front().start, std::max(pieces.front().end, pieces.back().end)};
  const Slice found = trimmed(text_, reading_.browser_text().slice_within(bytes).value_or(Slice()));
  if (found.size() == 0) return {};
  const Agreement same(text_, found, reading_.text(), slice);
  Terms terms(text_);
  const Slice quote = terms.widened(found);
  const bool is_whole = same.head == found.size() && quote.size() <= longest_whole_quote &&
                        quote.of(text_).find_first_of(block_ends) == std::string_view::npos;

  // A browser takes the first match, so the terms grow until that is the right one.
  Slice prefix;
  Slice start = quote;
  Slice end{quote.end, quote.end};
  Slice suffix;
  for (std::size_t length = shortest_term; length <= longest_term; length *= 2) {
    if (!is_whole) {
      start = terms.from(quote.start, std::min({length, same.head, quote.size() - 1}));
      if (start.size() == 0) start = terms.widened({quote.start, quote.start + 1});
      end = terms.up_to(quote.end, std::min({length, same.tail, quote.end - start.end}));
      if (end.size() == 0 && start.end < quote.end) end = terms.widened({quote.end - 1, quote.end});
    }
    const bool has_context = length > shortest_term;
    prefix = terms.up_to(quote.start, has_context ? std::min(length / 2, same.before) : 0);
    suffix = terms.from(quote.end, has_context ? std::min(length / 2, same.after) : 0);
    if (!can_find(prefix)) prefix = {quote.start, quote.start};
    if (!can_find(suffix)) suffix = {quote.end, quote.end};
    if (end.size() == 0 ? is_first({prefix.start, suffix.end}, 0)
                        : is_first({prefix.start, start.end}, 0) &&
                              is_first({end.start, suffix.end}, start.end)) {
      break;
    }
  }

  std::string directive = ":~:text=";
  if (prefix.size() > 0) directive += encoded(prefix.of(text_)) + "-,";
  directive += encoded(start.of(text_));
  if (end.size() > 0) directive += ',' + encoded(end.of(text_));
  if (suffix.size() > 0) directive += ",-" + encoded(suffix.of(text_));
  return directive;
}

}  // namespace verbatim
