// The bytes that an adapter's positions count: the source as it was decoded, and its parts.
#pragma once

#include <verbatim/plugin.h>

#include <cstdint>
#include <string_view>
#include <unordered_map>

namespace verbatim {

// Bytes as an adapter counts them. Only Origins turns these into a Span or a PartSpan.
struct Extent {
  std::uint64_t start = 0;
  std::uint64_t end = 0;

  // The number of the part that it lies in, or 0 for the source.
  [[nodiscard]] std::uint32_t part() const {
    return static_cast<std::uint32_t>(start / VERBATIM_PART_START(1));
  }
  // The same, counted from the start of that part.
  [[nodiscard]] Extent within_part() const {
    return {start - VERBATIM_PART_START(part()), end - VERBATIM_PART_START(part())};
  }

  friend bool operator==(const Extent&, const Extent&) = default;
};

// Whether runs and items have to come in the order of their bytes.
enum class Sequence : bool { source, reading };

// The source, or one part.
struct Segment {
  std::uint64_t start = 0;
  std::uint64_t size = 0;
  std::string_view bytes =
      {};  // Empty for a part that is not text, which the engine does not keep.
  bool is_text = false;

  // Of some bytes that are counted from its start.
  [[nodiscard]] Extent in_space(Extent own) const { return {start + own.start, start + own.end}; }
};

class AddressSpace {
 public:
  AddressSpace(std::string_view source, bool is_text)
      : source_{0, source.size(), source, is_text} {}
  AddressSpace(const AddressSpace&) = delete;
  AddressSpace& operator=(const AddressSpace&) = delete;

  void set(std::uint32_t number, const Segment& part) { parts_[number] = part; }

  // Of the source and all its parts.
  [[nodiscard]] std::uint64_t size() const;

  [[nodiscard]] const Segment& source() const { return source_; }
  // Null if there is no such part.
  [[nodiscard]] const Segment* find(std::uint32_t number) const {
    return last_found_->start == VERBATIM_PART_START(number) ? last_found_ : look_up(number);
  }

  // Throws a ContractFault that says what is wrong with `what`.
  Extent checked(verbatim_span span, std::string_view what) const;

 private:
  [[nodiscard]] const Segment* look_up(std::uint32_t number) const;

  Segment source_;
  std::unordered_map<std::uint32_t, Segment> parts_;
  mutable const Segment* last_found_ = &source_;  // Most spans lie in the same part as the last.
};

}  // namespace verbatim
