#include "package/parts.hpp"

#include <algorithm>

#include "markup/xml_declaration.hpp"

namespace verbatim::package {
namespace {

using namespace std::string_view_literals;
using plugin::Decline;

// It goes by the bytes alone, since a part must be declared alike whatever it is read for.
std::string_view encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE<\0"sv) || bytes.starts_with("<\0?\0"sv)) return "utf-16le";
  if (bytes.starts_with("\xFE\xFF\0<"sv) || bytes.starts_with("\0<\0?"sv)) return "utf-16be";
  if (!bytes.substr(markup::skip_space(bytes, markup::bom_length(bytes))).starts_with('<')) {
    return {};
  }
  // A declaration of UTF-16 that can be read as ASCII is wrong.
  const std::string_view declared = markup::xml_declared_encoding(bytes.substr(0, 1024));
  const bool is_label = std::ranges::all_of(declared, [](char c) { return c > ' ' && c < '\x7F'; });
  return declared.empty() || !is_label || markup::has_word_at(declared, 0, "utf") ? "utf-8"
                                                                                  : declared;
}

void push_part(std::string_view name, Span stored, std::uint64_t size, plugin::Items& items) {
  items.push({.kind = "part", .span = stored, .is_container = true},
             {{"name", name}, {"byteLength", std::min<std::uint64_t>(size, INT64_MAX)}});
}

}  // namespace

// The declared size is judged before any memory is taken, and inflating holds a member to it.
void Parts::allow(const std::string& name, std::uint64_t size) {
  if (size > limits_.inflated_bytes - bytes_) {
    throw Decline::over_limit("inflated-bytes", "with " + name + " it inflates to more than " +
                                                    std::to_string(limits_.inflated_bytes) +
                                                    " bytes");
  }
  bytes_ += size;
}

plugin::PartSource Parts::load(const Member& member) {
  // A member that has no place in the source takes no memory: inflating says what is wrong with it.
  if (member.stored.end != 0) allow(member.name, member.size);
  read_.insert(member.number);
  const auto lent = lent_.find(member.number);
  const std::string_view bytes = lent != lent_.end()
                                     ? lent->second.view
                                     : members_.emplace_back(archive_.inflate(member)).view;
  return {member.number, member.name, member.stored, bytes,
          member.may_be_markup ? encoding_of(bytes) : ""};
}

plugin::PartSource Parts::load(const DerivedPart& part) {
  read_.insert(part.number);
  const std::string_view bytes =
      members_.emplace_back(part.make(limits_.inflated_bytes - bytes_)).view;
  allow(part.name, bytes.size());
  return {part.number, derived_names_.emplace_back(part.name), part.stored, bytes};
}

Parts::Declared Parts::declare(const Member& member) {
  plugin::PartSource loaded = load(member);
  if (loaded.encoding.empty()) return {output_.declare(loaded), false};

  const bool is_new = !lent_.contains(member.number);
  if (is_new) {
    lent_.emplace(member.number, std::move(members_.back()));
    members_.pop_back();
  }
  loaded.is_lent = true;
  const plugin::Part part = output_.declare(loaded);
  const bool has_engine_copied = part.content.data() != loaded.bytes.data();
  if (is_new && has_engine_copied) lent_.erase(member.number);
  return {part, true};
}

std::optional<plugin::Part> Parts::read_markup(const Member& member) {
  const auto [part, is_text] = declare(member);
  return is_text ? std::optional(part) : std::nullopt;
}

Element Parts::read_xml(const Member* member, const Vocabulary& vocabulary) {
  if (member == nullptr) return {};
  const std::optional<plugin::Part> part = read_markup(*member);
  if (!part) throw Decline("malformed", "its member " + member->name + " is not XML");
  const XmlTree& tree = trees_.emplace_back(member->name, *part, vocabulary, limits_);
  count_nodes(tree.nodes_read());
  return tree.root();
}

void Parts::warn_of_missing(const std::string& message, Span reference) {
  if (warnings_.insert(message).second) output_.warn("missing-part", message, reference);
}

void Parts::count_nodes(std::uint64_t nodes) {
  nodes_ += nodes;
  if (nodes_ > limits_.nodes) {
    throw Decline::over_limit(
        "nodes", "the document has more than " + std::to_string(limits_.nodes) + " nodes");
  }
}

void answer_part(Parts& parts, plugin::Items& items,
                 std::vector<DerivedPart> (*derived_parts)(Parts&)) {
  const std::optional<std::string_view> wanted = items.argument();
  if (!wanted) {
    for (const Member& member : parts.archive().members()) {
      push_part(member.name, member.stored, member.size, items);
    }
  } else if (const Member* member = parts.archive().named(*wanted)) {
    parts.read(*member);
    return push_part(member->name, member->stored, member->size, items);
  }
  if (derived_parts == nullptr) return;
  for (const DerivedPart& part : derived_parts(parts)) {
    if (wanted && part.name != *wanted) continue;
    try {
      const plugin::PartSource loaded = parts.load(part);
      if (wanted) items.declare(loaded);
      push_part(part.name, part.stored, loaded.bytes.size(), items);
    } catch (const DamagedMember&) {
      if (wanted) throw;
    }
  }
}

}  // namespace verbatim::package
