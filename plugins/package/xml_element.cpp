// What an Element answers: its relatives, attributes and text.
#include <charconv>

#include "markup/attributes.hpp"
#include "package/xml_names.hpp"
#include "package/xml_tree.hpp"

namespace verbatim::package {
namespace {

// A sheet has millions of cells such as <c r="B7" s="1" t="s">, whose names need no search.
constexpr std::string_view lettered_start = " r=\"";

[[gnu::always_inline]] inline bool is_lettered_attribute(std::string_view xml, std::size_t at) {
  return at + lettered_start.size() < xml.size() && xml[at] == ' ' && xml[at + 2] == '=' &&
         xml[at + 3] == '"' && markup::is_alpha(xml[at + 1]);
}

}  // namespace

std::vector<Element> Element::children_named(Name name) const {
  std::vector<Element> found;
  for (const Element candidate : children()) {
    if (candidate.name() == name) found.push_back(candidate);
  }
  return found;
}

std::vector<Element> Element::descendants_named(Name name) const {
  std::vector<Element> found;
  for (Range rest = descendants(); !rest.empty();) {
    const Element candidate = rest.take();
    if (candidate.name() != name) continue;
    found.push_back(candidate);
    rest.skip(candidate);
  }
  return found;
}

std::size_t Element::count_descendants(Name name) const {
  std::size_t count = 0;
  for (const Element candidate : descendants()) count += candidate.node().name == name ? 1 : 0;
  return count;
}

// Whether an attribute that is `written` so is the one that has `name` with its usual prefix.
bool Element::means(std::string_view written, std::string_view name) const {
  const QualifiedName wanted(name);
  if (written == name && (wanted.prefix.empty() || wanted.prefix == tree_->steady_prefix_))
    return true;
  const QualifiedName found(written);
  if (found.local != wanted.local || found.prefix.empty() != wanted.prefix.empty()) return false;
  return wanted.prefix.empty() || tree_->resolve(found.prefix, node().start) == wanted.prefix;
}

[[gnu::always_inline]] inline std::optional<Span> Element::find_value(std::string_view name) const {
  if (!*this || node().name == Name::text || node().name == Name::cdata) return std::nullopt;
  const std::string_view xml = tree_->part_.content;
  const std::size_t after_letter = node().start + 2;
  std::size_t at =
      xml[after_letter] == ' ' ? after_letter : markup::tag_name_end(xml, node().start);
  for (; is_lettered_attribute(xml, at); ++at) {
    const char letter = xml[at + 1];
    const std::size_t start = at + lettered_start.size();
    at = markup::find_any<'"'>(xml, start);
    if (name.size() == 1 && name[0] == letter) return Span{start, at};
  }
  markup::AttributeReader reader(xml, std::min(at, xml.size()));
  while (const auto attribute = reader.next()) {
    const std::string_view written = markup::slice(xml, attribute->name);
    // The last byte tells most names apart.
    if (written.back() == name.back() && means(written, name)) return attribute->value;
  }
  return std::nullopt;
}

std::string Element::decoded(Span value) const {
  tree_->check_references(value);
  return markup::with_references_decoded(markup::slice(tree_->part_.content, value),
                                         &xml::read_reference);
}

std::optional<std::string> Element::attribute(std::string_view name) const {
  const std::optional<Span> value = find_value(name);
  if (!value) return std::nullopt;
  if (tree_->has_reference(*value)) return decoded(*value);
  return std::optional<std::string>(std::in_place, markup::slice(tree_->part_.content, *value));
}

std::optional<std::string_view> Element::attribute_view(std::string_view name) const {
  const std::optional<Span> value = find_value(name);
  if (!value) return std::nullopt;
  if (!tree_->has_reference(*value)) return markup::slice(tree_->part_.content, *value);
  return tree_->decoded_.emplace(value->start, decoded(*value)).first->second;
}

std::optional<Span> Element::attribute_span(std::string_view name) const {
  const std::optional<Span> value = find_value(name);
  return value ? std::optional(tree_->part_.span(*value)) : std::nullopt;
}

std::optional<std::int32_t> Element::integer(std::string_view name) const {
  const std::optional<std::string_view> value = attribute_view(name);
  if (!value) return std::nullopt;
  const char* const end = value->data() + value->size();
  std::int32_t number = 0;
  const auto read = std::from_chars(value->data(), end, number);
  return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

std::optional<bool> Element::flag(std::string_view name) const {
  const std::optional<std::string_view> value = attribute_view(name);
  if (!value) return std::nullopt;
  return *value == "1" || *value == "true" || *value == "on";
}

Span Element::text_span() const {
  std::optional<Span> whole;
  for_each_stretch([&](Span stretch, std::string_view, bool) {
    whole = {whole.value_or(stretch).start, stretch.end};
  });
  return whole.value_or(span());
}

std::string Element::text() const {
  std::string joined;
  for_each_stretch([&](Span, std::string_view stretch, bool) { joined += stretch; });
  return joined;
}

}  // namespace verbatim::package
