#include "plugins/parts.hpp"

#include <fmt/format.h>

#include <tuple>

#include "encoding/decoding.hpp"
#include "plugins/descriptor.hpp"
#include "plugins/item_collector.hpp"
#include "records/faults.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

std::size_t digest_of(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

std::string_view decode_part(Part& part, std::string_view bytes, const std::string& encoding,
                             const Lender& lender) {
  Decoding decoding = *decode(bytes, is_text(bytes), {.given = encoding, .is_surely_text = true});
  part.warnings = std::move(decoding.warnings);
  part.transcoding = std::move(decoding.transcoding);
  if (part.transcoding) return part.transcoding->text();
  part.lender = lender;
  if (lender) return bytes;
  part.utf8 = bytes;
  return part.utf8;
}

}  // namespace

Parts::Parts(std::string_view source, bool is_text, const PluginInfo& plugin)
    : are_possible_(find_selector(plugin.selectors, "part") != nullptr), space_(source, is_text) {}

bool Parts::has_bytes(std::uint32_t number, std::string_view bytes) const {
  const Part& part = parts_.at(number);
  if (part.digest) return *part.digest == digest_of(bytes);
  const Segment* kept = space_.find(number);  // Null if memory ran out as it was declared.
  return kept == nullptr || kept->bytes.data() == bytes.data() || kept->bytes == bytes;
}

const Part& Parts::declare(const verbatim_part& declared, const Lender& lender) {
  if (!are_possible_) throw ContractFault("it declared a part, and lacks the selector 'part'");
  if (declared.size < sizeof declared) throw ContractFault("a part's size is too small");
  const std::string_view name = checked_text(declared.name, "a part's name");
  if (name.empty()) throw ContractFault("a part has no name");
  const auto require = [&](bool holds, std::string_view otherwise) {
    if (!holds) throw ContractFault(fmt::format("the part '{}' {}", name, otherwise));
  };
  require(declared.number != 0 && declared.number <= VERBATIM_LAST_PART, "has a bad number");
  require(declared.bytes.data != nullptr || declared.bytes.size == 0, "is null");
  const std::string_view bytes(declared.bytes.data, declared.bytes.size);
  Part given{std::string(name), space_.checked(declared.stored, "the span of a part"), bytes.size(),
             std::string(checked_text(declared.encoding, "a part's encoding"))};
  require(given.stored.part() == 0, "is not stored in the source itself");
  require(given.stored.start < given.stored.end || bytes.empty(), "is stored in no bytes");

  if (const auto found = parts_.find(declared.number); found != parts_.end()) {
    const Part& known = found->second;
    // Asked for by name, a part that is text may be handed over as plain bytes.
    require(
        std::tie(known.name, known.stored, known.size) ==
                std::tie(given.name, given.stored, given.size) &&
            has_bytes(declared.number, bytes) &&
            (given.encoding.empty() || known.encoding.empty() || given.encoding == known.encoding),
        "differs from what was declared under its number before");
    if (given.encoding.empty() || !known.encoding.empty()) return known;
  } else {
    require(!names_.contains(name), "has two numbers");
    names_.insert(parts_.emplace(declared.number, given).first->second.name);
  }

  Part& part = parts_.at(declared.number);
  part.encoding.clear();  // Until it has its text, since memory may run out.
  Segment segment{VERBATIM_PART_START(declared.number), bytes.size()};
  if (!given.encoding.empty()) {
    const bool is_lent = (declared.flags & VERBATIM_PART_LENT) != 0;
    const std::string_view text =
        decode_part(part, bytes, given.encoding, is_lent ? lender : nullptr);
    segment = {segment.start, text.size(), text, true};
  }
  if (given.encoding.empty() || part.transcoding) part.digest = digest_of(bytes);
  space_.set(declared.number, segment);
  part.encoding = std::move(given.encoding);
  if (!part.warnings.empty()) with_warnings_.push_back(&part);
  return part;
}

}  // namespace verbatim
