#include "package/xml_tree.hpp"

#include <algorithm>
#include <charconv>
#include <unordered_set>

#include "markup/utf8.hpp"
#include "markup/xml_scanner.hpp"

namespace verbatim::package {
namespace {

using markup::slice;

struct QualifiedName {
  explicit QualifiedName(std::string_view name) : local(name) {
    const std::size_t colon = markup::portable::find_any<':'>(name, 0);
    if (colon == name.size()) return;
    prefix = name.substr(0, colon);
    local = name.substr(colon + 1);
  }

  std::string_view prefix;
  std::string_view local;
};

// The position of the first `&` in `span` that starts no reference, or the end of `span`.
std::size_t find_faulty_reference(std::string_view source, Span span) {
  const std::string_view text = source.substr(0, span.end);
  std::size_t at = markup::find_any<'&'>(text, span.start);
  while (at < span.end && xml::read_reference(text, at)) at = markup::find_any<'&'>(text, at + 1);
  return at;
}

constexpr const char* faulty_reference = "this reference is not defined";

std::vector<std::string_view> words_of(std::string_view list) {
  std::vector<std::string_view> words;
  for (std::size_t at = markup::skip_space(list, 0); at < list.size();) {
    words.push_back(list.substr(at, list.find_first_of(" \t\r\n", at) - at));
    at = markup::skip_space(list, at + words.back().size());
  }
  return words;
}

// How well a branch of an mc:AlternateContent serves. The first of the best stands for the whole.
enum class Support : std::uint8_t {
  none,
  in_office,  // Office shows it, so it is better than nothing.
  full,
};

Support support_of(std::string_view usual_prefix) {
  if (usual_prefix == unknown_namespace) return Support::none;
  return usual_prefix == unread_office_namespace ? Support::in_office : Support::full;
}

}  // namespace

// Checks as much of well-formedness as decides what the text is. A parser that checks it all would
// take longer than all the rest of reading a document.
class XmlTree::Builder : public xml::IgnoreEvents {
 public:
  Builder(XmlTree& tree, const Vocabulary& vocabulary)
      : tree_(tree), nodes_(tree.nodes_), xml_(tree.part_.content), vocabulary_(vocabulary) {
    constexpr std::size_t bytes_a_node = 12;  // In a sheet, the densest of usual parts.
    nodes_.reserve(xml_.size() / bytes_a_node);
    tree_.bindings_[""].push_back({0, ""});
    tree_.bindings_["xml"].push_back({0, "xml"});
  }

  void open(Span tag) {
    if (open_.empty() && !nodes_.empty()) tree_.refuse(tag.start, "it has a second root element");
    const std::string_view name = xml::name_in(xml_, tag);
    open_.push_back({name, nodes_.size(), shadowed_.size()});
    read_attributes({tag.start + 1 + name.size(), tag.end}, tag.start);
    const QualifiedName parts(name);
    const std::string_view prefix = usual_prefix_of(parts.prefix, tag.start);
    const bool is_root = open_.size() == 1;
    if (!is_root && open_.end()[-2].role == Role::alternatives) {
      open_branch(prefix == "mc" ? support_of_branch(parts.local, tag.start) : Support::none);
    } else if (!is_root && prefix == "mc" && parts.local == "AlternateContent") {
      open_.back().role = Role::alternatives;
    } else if (!is_root && prefix == unknown_namespace && ignorable_.contains(parts.prefix)) {
      const bool is_wrapper =
          processed_.contains(name) || processed_.contains(std::string(parts.prefix) + ":*");
      open_.back().role = is_wrapper ? Role::chosen : Role::passed_over;
    } else {
      add(vocabulary_.find(prefix, parts.local), tag);
    }
  }

  void close(Span tag) {
    const Open closed = open_.back();
    open_.pop_back();
    if (tag.start != tag.end && !is_end_tag_of(closed.name, slice(xml_, tag))) {
      tree_.refuse(tag.start, "this end tag does not match its start tag");
    }
    for (; shadowed_.size() > closed.shadowed; shadowed_.pop_back()) {
      bind(shadowed_.back().prefix, {tag.end, shadowed_.back().usual_prefix});
    }
    if (closed.role == Role::passed_over) nodes_.truncate(closed.index);
    if (closed.role != Role::element) return;
    const bool is_empty = closed.index + 1 == nodes_.size();
    if (is_empty && nodes_[closed.index].name == Name::other && !open_.empty()) {
      nodes_.truncate(closed.index);
    } else {
      nodes_.close(closed.index, static_cast<std::uint32_t>(tag.end));
    }
  }

  void text(Span span) {
    if (open_.empty()) {
      if (span.start == 0) span.start = markup::bom_length(xml_);
      if (markup::is_blank(slice(xml_, span))) return;
      tree_.refuse(span.start, "it has text outside its root element");
    }
    const std::size_t fault = find_faulty_reference(xml_, span);
    if (fault < span.end) tree_.refuse(fault, faulty_reference);
    if (open_.back().role != Role::alternatives) add(Name::text, span);
  }

  void other(xml::NodeKind kind, Span /*span*/, Span content) {
    const bool is_cdata = kind == xml::NodeKind::text && content.start < content.end;
    if (is_cdata && !open_.empty() && open_.back().role != Role::alternatives)
      add(Name::cdata, content);
  }

  void finish() const {
    if (nodes_.empty() || !open_.empty()) {
      tree_.refuse(xml_.size(), "it ends before its root element does");
    }
  }

 private:
  // Only an `element` has a node. The nodes within a `chosen` branch join the element around.
  enum class Role : std::uint8_t { element, alternatives, chosen, passed_over };

  struct Open {
    std::string_view name;
    std::uint32_t index;
    std::size_t shadowed;  // How many bindings were shadowed outside it.
    Role role = Role::element;
    Support best = Support::none;  // Of the branches so far.
  };

  struct Prefix {
    std::string_view prefix;
    std::optional<std::string_view> usual_prefix;
  };

  static bool is_end_tag_of(std::string_view name, std::string_view tag) {
    return tag.substr(2).starts_with(name) && tag.ends_with('>') &&
           markup::skip_space(tag, name.size() + 2) == tag.size() - 1;
  }

  // ECMA-376 part 3: a choice serves if all the namespaces that it requires are understood.
  [[nodiscard]] Support support_of_branch(std::string_view name, std::size_t tag_start) const {
    if (name != "Choice") return name == "Fallback" ? Support::full : Support::none;
    const auto required = markup::find_attribute(xml_, tag_start, "Requires");
    Support least = Support::full;
    for (const std::string_view prefix : words_of(required ? slice(xml_, required->value) : "")) {
      const std::optional<std::string_view> usual = tree_.resolve(prefix, tag_start);
      least = std::min(least, support_of(usual.value_or(unknown_namespace)));
    }
    return least;
  }

  // Writers say this on the root, so it is taken to hold for the rest of the part.
  void note_ignorable(Span rest, std::size_t tag_start) {
    markup::AttributeReader reader(xml_.substr(0, rest.end), rest.start);
    while (const auto attribute = reader.next()) {
      const QualifiedName name(slice(xml_, attribute->name));
      if (name.local != "Ignorable" && name.local != "ProcessContent") continue;
      if (tree_.resolve(name.prefix, tag_start) != "mc") continue;
      for (const std::string_view word : words_of(slice(xml_, attribute->value))) {
        (name.local == "Ignorable" ? ignorable_ : processed_).insert(word);
      }
    }
  }

  void open_branch(Support support) {
    Open& alternatives = open_.end()[-2];
    if (support <= alternatives.best) {
      open_.back().role = Role::passed_over;
      return;
    }
    open_.back().role = Role::chosen;
    alternatives.best = support;
    nodes_.truncate(alternatives.index);
  }

  void add(Name name, Span span) {
    if (nodes_.is_full()) make_room(span.start);
    nodes_.add(name, static_cast<std::uint32_t>(span.start), static_cast<std::uint32_t>(span.end));
  }

  // Doubling would take three times the memory that a dense part needs.
  void make_room(std::size_t at) {
    const std::size_t tags = std::count(xml_.begin() + at, xml_.end(), '<');
    nodes_.reserve(nodes_.size() + std::max<std::size_t>(tags, nodes_.size() / 4));
  }

  // Most tags declare no prefix, and are not taken apart until an attribute is asked for.
  void read_attributes(Span rest, std::size_t tag_start) {
    const std::string_view tag = xml_.substr(0, rest.end);
    bool may_declare = false;
    for (std::size_t at = markup::find_any<'<', 'x'>(xml_, rest.start); at < rest.end;
         at = markup::find_any<'<', 'x'>(xml_, at + 1)) {
      if (xml_[at] == '<') tree_.refuse(tag_start, "this tag is not closed");
      may_declare = may_declare || tag.substr(at).starts_with("xmlns");
    }
    if (!may_declare) return;

    markup::AttributeReader reader(tag, rest.start);
    while (const auto attribute = reader.next()) {
      const QualifiedName name(slice(xml_, attribute->name));
      if ((name.prefix.empty() ? name.local : name.prefix) != "xmlns") continue;
      const std::string_view prefix = name.prefix.empty() ? "" : name.local;
      shadowed_.push_back({prefix, tree_.resolve(prefix, tag_start)});
      bind(prefix, {tag_start, usual_prefix(slice(xml_, attribute->value))});
    }
    note_ignorable(rest, tag_start);
  }

  void bind(std::string_view prefix, Binding binding) {
    tree_.bindings_[prefix].push_back(binding);
    latest_ = {};
  }

  std::string_view usual_prefix_of(std::string_view prefix, std::size_t at) {
    if (!latest_.usual_prefix || prefix != latest_.prefix) {
      latest_ = {prefix, tree_.resolve(prefix, at)};
      if (!latest_.usual_prefix) tree_.refuse(at, "the prefix of this element is not declared");
    }
    return *latest_.usual_prefix;
  }

  XmlTree& tree_;
  XmlNodes& nodes_;
  std::string_view xml_;
  const Vocabulary& vocabulary_;
  std::vector<Open> open_;
  std::vector<Prefix> shadowed_;
  Prefix latest_;
  std::unordered_set<std::string_view> ignorable_;  // Prefixes whose elements may be passed over.
  std::unordered_set<std::string_view> processed_;  // Such elements whose content still counts.
};

XmlTree::XmlTree(std::string_view member_name, const plugin::Part& part,
                 const Vocabulary& vocabulary, const plugin::Limits& limits)
    : member_name_(member_name), part_(part) {
  if (part.content.size() > UINT32_MAX) {
    throw plugin::Decline::over_limit(
        "member-bytes", std::string(member_name) + " has more than 4 GiB, which no option allows");
  }
  Builder builder(*this, vocabulary);
  nodes_read_ = xml::Scanner(part.content, limits, builder).run();
  builder.finish();
}

std::optional<std::string_view> XmlTree::resolve(std::string_view prefix, std::size_t at) const {
  const auto found = bindings_.find(prefix);
  if (found == bindings_.end()) return std::nullopt;
  const auto later = std::partition_point(found->second.begin(), found->second.end(),
                                          [&](const Binding& entry) { return entry.from <= at; });
  return later == found->second.begin() ? std::nullopt : std::prev(later)->usual_prefix;
}

void XmlTree::refuse(std::size_t at, const std::string& cause) const {
  throw plugin::Decline("malformed", "its member " + std::string(member_name_) +
                                         " is not well-formed XML at byte " + std::to_string(at) +
                                         ": " + cause);
}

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

std::optional<Span> Element::find_value(std::string_view name) const {
  if (!*this || node().name == Name::text || node().name == Name::cdata) return std::nullopt;
  const QualifiedName wanted(name);
  const std::string_view xml = tree_->part_.content;
  auto reader = markup::AttributeReader::of_tag(xml, node().start);
  while (const auto attribute = reader.next()) {
    if (!name.ends_with(xml[attribute->name.end - 1])) continue;  // Tells most names apart.
    const QualifiedName found(slice(xml, attribute->name));
    if (found.local != wanted.local || found.prefix.empty() != wanted.prefix.empty()) continue;
    if (wanted.prefix.empty() || tree_->resolve(found.prefix, node().start) == wanted.prefix) {
      return attribute->value;
    }
  }
  return std::nullopt;
}

std::optional<std::string> Element::attribute(std::string_view name) const {
  const std::optional<Span> value = find_value(name);
  if (!value) return std::nullopt;
  const std::string_view xml = tree_->part_.content;
  const std::string_view written = slice(xml, *value);
  if (written.find('&') == std::string_view::npos) return std::string(written);
  const std::size_t fault = find_faulty_reference(xml, *value);
  if (fault < value->end) tree_->refuse(fault, faulty_reference);
  return markup::with_references_decoded(written, &xml::read_reference);
}

std::optional<Span> Element::attribute_span(std::string_view name) const {
  const std::optional<Span> value = find_value(name);
  return value ? std::optional(tree_->part_.span(*value)) : std::nullopt;
}

std::optional<std::int32_t> Element::integer(std::string_view name) const {
  const std::optional<std::string> value = attribute(name);
  if (!value) return std::nullopt;
  const char* const end = value->data() + value->size();
  std::int32_t number = 0;
  const auto read = std::from_chars(value->data(), end, number);
  return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

std::optional<bool> Element::flag(std::string_view name) const {
  const std::optional<std::string> value = attribute(name);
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
