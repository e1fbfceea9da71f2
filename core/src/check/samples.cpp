#include "check/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

#include "text/utf8.hpp"

namespace verbatim::check {
namespace {

using namespace std::string_view_literals;

// Each damaged copy is asked every question, so a large sample gives only its start.
constexpr std::size_t longest_copy = 16U << 10U;
constexpr std::size_t largest_whole_copy = 1U << 20U;

// What parsers trip over: line ends, controls, wide characters, numbers that overflow, and bytes
// that are not text.
constexpr std::array intruders{"\n"sv,
                               "\r"sv,
                               "\n\n"sv,
                               "\f"sv,
                               " "sv,
                               "\t"sv,
                               "\u00E9"sv,
                               "\u0301"sv,
                               "\uFEFF"sv,
                               "\u2028"sv,
                               "\U0001F30A"sv,
                               "-1"sv,
                               "0"sv,
                               "\0"sv,
                               "\xFF"sv,
                               "\xE2\x82"sv,
                               "99999999999999999999"sv};

// Most damage should leave text as text, or an adapter would never be shown it.
std::size_t boundary_before(std::string_view bytes, std::size_t at) {
  at = std::min(at, bytes.size());
  for (int step = 0; step < 3 && at > 0 && !is_boundary(bytes, at); ++step) --at;
  return at;
}

std::string quoted(std::string_view bytes) {
  std::string text = "\"";
  for (const unsigned char byte : bytes) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    text += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02x}", byte);
  }
  return text + '"';
}

// Copies with one edit each, at `from` or later. One that keeps the length keeps offsets true.
void add_mutations(const Sample& sample, std::size_t from, std::size_t count, bool keeps_length,
                   std::vector<Sample>& samples) {
  const std::string_view bytes = sample.bytes;
  std::mt19937 random;  // The standard fixes its default seed and its numbers.
  const auto some_part = [&] {
    const std::size_t start = boundary_before(bytes, from + random() % (bytes.size() - from + 1));
    const std::size_t longest = std::size_t{2} << (random() % 5);
    return bytes.substr(start, boundary_before(bytes, start + random() % longest) - start);
  };
  for (std::size_t i = 0; i < std::min(count, 4 * bytes.size()); ++i) {
    std::string_view removed = some_part();
    std::string_view added = intruders[i / 2 % intruders.size()];
    if (i % 2 == 1) added = i % 4 == 1 ? some_part() : ""sv;
    const std::size_t start = removed.data() - bytes.data();
    if (keeps_length && !added.empty()) removed = bytes.substr(start, added.size());
    samples.push_back({std::string(bytes).replace(start, removed.size(), added), sample.name,
                       fmt::format("{} with [{}, {}) replaced by {}", sample.label, start,
                                   start + removed.size(), quoted(added))});
  }
}

}  // namespace

std::vector<Sample> generic_samples() {
  std::vector<Sample> samples;
  for (const std::string_view bytes :
       {""sv, "\n"sv, "\uFEFF"sv, "One line"sv, "Caf\u00E9 \U0001F30A\r\n\r\n\te\u0301\f1\n"sv,
        "\0\xFF\xFE\x80 binary"sv}) {
    samples.push_back({std::string(bytes), "", "the source " + quoted(bytes)});
  }
  return samples;
}

std::vector<Sample> truncations_of(const Sample& sample) {
  constexpr std::size_t every_cut_below = 96;
  constexpr std::size_t later_cuts = 48;
  const std::size_t size = std::min(sample.bytes.size(), longest_copy);
  std::vector<std::size_t> cuts;
  for (std::size_t cut = 1; cut < std::min(size, every_cut_below); ++cut) cuts.push_back(cut);
  for (std::size_t i = 1; i <= later_cuts && size > every_cut_below; ++i) {
    const std::size_t cut = every_cut_below + (size - 1 - every_cut_below) * i / later_cuts;
    cuts.push_back(boundary_before(sample.bytes, cut));
  }
  cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());

  std::vector<Sample> samples;
  samples.reserve(cuts.size());
  for (const std::size_t cut : cuts) {
    samples.push_back({sample.bytes.substr(0, cut), sample.name,
                       fmt::format("the first {} bytes of {}", cut, sample.label)});
  }
  return samples;
}

std::vector<Sample> mutations_of(const Sample& sample) {
  constexpr std::size_t directory_bytes = 512;
  const std::string_view whole = sample.bytes;
  std::vector<Sample> samples;
  // The start of a text is a text. Other formats may be nothing without their end.
  const bool can_be_whole = whole.size() <= largest_whole_copy;
  const std::size_t size =
      can_be_whole && !is_text(whole) ? whole.size() : boundary_before(whole, longest_copy);
  const Sample start{std::string(whole.substr(0, size)), sample.name,
                     size == whole.size()
                         ? sample.label
                         : fmt::format("the first {} bytes of {}", size, sample.label)};
  add_mutations(start, 0, 300, false, samples);
  if (can_be_whole) {
    add_mutations(sample, whole.size() - std::min(whole.size(), directory_bytes), 100, true,
                  samples);
  }
  return samples;
}

}  // namespace verbatim::check
