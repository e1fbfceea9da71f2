#include "archive/members.hpp"

#include <fmt/format.h>

#include "archive/compressed_file.hpp"
#include "records/faults.hpp"

namespace verbatim {

// What was there already is not inflated, so a plain tar file or mailbox may have any size.
UnpackBudget::UnpackBudget(const Source& outer, const Limits& limits)
    : limits_(limits), most_bytes_(most_inflated(outer.size(), limits)) {
  most_bytes_ += std::min(outer.size(), UINT64_MAX - most_bytes_);
}

void UnpackBudget::count_member() {
  if (++members_ <= limits_.parts) return;
  throw over_limit("parts", fmt::format("it holds more than {} files", limits_.parts));
}

void UnpackBudget::count_bytes(std::uint64_t bytes) {
  bytes_ += bytes;
  if (bytes_ <= most_bytes_) return;
  throw over_limit("inflated-bytes", fmt::format("it unpacks to more than {} bytes", most_bytes_));
}

}  // namespace verbatim
