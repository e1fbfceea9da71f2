#include "encoding/detector.hpp"

#include <unicode/ucsdet.h>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "system/loading.hpp"
#include "text/icu.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constinit SystemLibrary detector_library("libicui18n.so." U_ICU_VERSION_SHORT,
                                         "guessing its encoding");
#define ICU_DETECTOR(name) VERBATIM_FUNCTION_OF(detector_library, name)

struct Candidate {
  const Encoding* encoding;
  std::int32_t confidence;  // Up to 100.
};

// Those that can be decoded, the likeliest first.
std::vector<Candidate> candidates_for(std::string_view sample) {
  constexpr std::size_t most_bytes = std::size_t{64} << 10U;
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<UCharsetDetector, decltype(&ucsdet_close)> detector(
      ICU_DETECTOR(ucsdet_open)(&status), ICU_DETECTOR(ucsdet_close));
  check_icu(status);
  ICU_DETECTOR(ucsdet_enableInputFilter)(detector.get(), 1);  // It then passes over tags.
  const auto size = static_cast<std::int32_t>(std::min(sample.size(), most_bytes));
  ICU_DETECTOR(ucsdet_setText)(detector.get(), sample.data(), size, &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ICU_DETECTOR(ucsdet_detectAll)(detector.get(), &count, &status);
  check_icu_memory(status);
  if (U_FAILURE(status) != 0) return {};  // As it does if nothing matches.

  std::vector<Candidate> candidates;
  for (const UCharsetMatch* match : std::span(matches, count)) {
    if (const Encoding* encoding = find_encoding(ICU_DETECTOR(ucsdet_getName)(match, &status))) {
      candidates.push_back({encoding, ICU_DETECTOR(ucsdet_getConfidence)(match, &status)});
    }
  }
  return candidates;
}

}  // namespace

const Encoding* detect_legacy_encoding(std::string_view bytes) {
  // ICU reads only a few kilobytes, and a long start in ASCII would tell it nothing.
  constexpr std::size_t lead_in = 256;
  bytes.remove_prefix(std::max(find_invalid_utf8(bytes), lead_in) - lead_in);
  for (const Candidate& candidate : candidates_for(bytes)) {
    if (!candidate.encoding->is_utf8() && !candidate.encoding->is_wide()) return candidate.encoding;
  }
  return nullptr;
}

const Encoding* detect_wide_encoding(std::string_view bytes) {
  constexpr std::int32_t least_confidence = 50;  // It gives UTF-16 a 10 for any bytes at all.
  for (const auto& [encoding, confidence] : candidates_for(bytes)) {
    if (encoding->is_wide() && confidence >= least_confidence) return encoding;
  }
  return nullptr;
}

}  // namespace verbatim
