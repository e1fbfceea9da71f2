#include "plugins/parts.hpp"

#include <fmt/format.h>

#include <tuple>

#include "plugins/descriptor.hpp"
#include "plugins/item_collector.hpp"
#include "records/faults.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Null if the bytes are UTF-8 already.
const Encoding* encoding_of(Part& part, std::string_view bytes) {
  const Encoding* named = encoding_of_bom(bytes);
  if (named == nullptr) named = find_encoding(part.encoding);
  if (named != nullptr && !named->is_utf8()) return named;
  if (is_text(bytes)) return nullptr;
  const std::size_t first = find_invalid_utf8(bytes);
  if (named != nullptr || first == bytes.size()) return find_encoding("utf-8");
  part.warnings.push_back(
      {"encoding-guessed",
       "this is not UTF-8 and names no encoding that is known, so it is read as windows-1252",
       {first, first + 1}});
  return find_encoding("windows-1252");
}

std::string_view decode(Part& part, std::string_view bytes) {
  const Encoding* encoding = encoding_of(part, bytes);
  if (encoding == nullptr) return part.utf8 = bytes;
  return part.transcoding.emplace(bytes, *encoding, part.warnings, Transcoding::Nul::undecodable)
      .text();
}

}  // namespace

Parts::Parts(std::string_view source, bool is_text, const PluginInfo& plugin)
    : are_possible_(find_selector(plugin.selectors, "part") != nullptr), space_(source, is_text) {}

const Part& Parts::declare(const verbatim_part& declared) {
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
             std::string(checked_text(declared.encoding, "a part's encoding")),
             std::hash<std::string_view>()(bytes)};
  require(given.stored.part() == 0, "is not stored in the source itself");
  require(given.stored.start < given.stored.end || bytes.empty(), "is stored in no bytes");

  if (const auto found = parts_.find(declared.number); found != parts_.end()) {
    const Part& known = found->second;
    // Asked for by name, a part that is text may be handed over as plain bytes.
    require(
        std::tie(known.name, known.stored, known.size, known.digest) ==
                std::tie(given.name, given.stored, given.size, given.digest) &&
            (given.encoding.empty() || known.encoding.empty() || given.encoding == known.encoding),
        "differs from what was declared under its number before");
    if (given.encoding.empty() || !known.encoding.empty()) return known;
  } else {
    require(!names_.contains(name), "has two numbers");
    names_.insert(parts_.emplace(declared.number, given).first->second.name);
  }

  Part& part = parts_.at(declared.number);
  part.encoding = given.encoding;
  Segment segment{VERBATIM_PART_START(declared.number), bytes.size()};
  if (!part.encoding.empty()) {
    const std::string_view text = decode(part, bytes);
    segment = {segment.start, text.size(), text, true};
  }
  space_.set(declared.number, segment);
  if (!part.warnings.empty()) with_warnings_.push_back(&part);
  return part;
}

}  // namespace verbatim
