#include "text/address_space.hpp"

#include <fmt/format.h>

#include "records/faults.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

[[noreturn, gnu::noinline]] void refuse_extent(std::string_view what, Extent extent,
                                               std::string_view problem) {
  const auto [start, end] = extent.within_part();
  const std::string part = extent.part() == 0 ? "" : fmt::format(" of part {}", extent.part());
  throw ContractFault(fmt::format("{} [{}, {}){} {}", what, start, end, part, problem));
}

}  // namespace

std::uint64_t AddressSpace::size() const {
  std::uint64_t size = source_.size;
  for (const auto& [number, part] : parts_) size += part.size;
  return size;
}

const Segment* AddressSpace::look_up(std::uint32_t number) const {
  if (number == 0) return last_found_ = &source_;
  const auto found = parts_.find(number);
  if (found == parts_.end()) return nullptr;
  return last_found_ = &found->second;
}

Extent AddressSpace::checked(verbatim_span span, std::string_view what) const {
  const Extent extent{span.start, span.end};
  const Segment* segment = find(extent.part());
  if (segment == nullptr)
    refuse_extent(what, extent, "is out of bounds: no such part has been declared");
  const auto [start, end] = extent.within_part();
  if (span.start > span.end || end > segment->size) refuse_extent(what, extent, "is out of bounds");
  if (segment->is_text &&
      !(is_boundary(segment->bytes, start) && is_boundary(segment->bytes, end))) {
    refuse_extent(what, extent, "splits a character");
  }
  return extent;
}

}  // namespace verbatim
