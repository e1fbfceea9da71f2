// Builds an XmlTree.
#include "package/xml_tree.hpp"

#include <algorithm>
#include <unordered_set>

#include "markup/utf8.hpp"
#include "markup/xml_scanner.hpp"
#include "package/xml_names.hpp"

namespace verbatim::package {
namespace {

using markup::slice;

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
    constexpr std::size_t usual_depth = 16;
    open_.reserve(usual_depth);
    tree_.bindings_[""].push_back({0, ""});
    tree_.bindings_["xml"].push_back({0, "xml"});
  }

  // The short way, for a name whose meaning is settled.
  bool take_plain(Span tag, bool is_empty) {
    if (open_.empty() || open_.back().role == Role::alternatives) return false;
    const WrittenName written(xml::name_in(xml_, tag), xml_);
    const Name* name = names_.find(written);
    if (name == nullptr) name = learn(written, tag.start);
    if (name == nullptr) return false;
    if (!is_empty) open_.emplace_back(written, nodes_.size());
    if (!is_empty || *name != Name::other) add(*name, tag);
    return true;
  }

  [[gnu::noinline]] void open(Span tag) {
    if (open_.empty() && !nodes_.empty()) tree_.refuse(tag.start, "it has a second root element");
    const std::string_view name = xml::name_in(xml_, tag);
    open_.emplace_back(WrittenName(name, xml_), nodes_.size());
    read_attributes({tag.start + 1 + name.size(), tag.end}, tag.start);
    const QualifiedName parts(name);
    const std::string_view prefix = usual_prefix_of(parts.prefix, tag.start);
    const bool is_root = open_.size() == 1;
    if (is_root && prefix == parts.prefix) tree_.steady_prefix_ = prefix;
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
    const Open& closed = open_.back();
    if (tag.start != tag.end && !is_end_tag_of(closed.name, tag)) {
      tree_.refuse(tag.start, "this end tag does not match its start tag");
    }
    const bool is_root = open_.size() == 1;
    if (closed.declarations != 0 && !is_root) undeclare(closed.declarations, tag.end);
    if (closed.role == Role::passed_over) nodes_.truncate(closed.index);
    if (closed.role == Role::element) {
      const bool is_empty = closed.index + 1 == nodes_.size();
      if (is_empty && nodes_[closed.index].name == Name::other && !is_root) {
        nodes_.truncate(closed.index);
      } else {
        nodes_.close(closed.index, static_cast<std::uint32_t>(tag.end));
      }
    }
    open_.pop_back();
  }

  void text(Span span) {
    if (open_.empty()) return check_outer_text(span);
    if (tree_.has_reference(span)) tree_.check_references(span);
    if (open_.back().role != Role::alternatives) add(Name::text, span);
  }

  [[gnu::noinline]] void other(xml::NodeKind kind, Span /*span*/, Span content) {
    const bool is_cdata = kind == xml::NodeKind::text && content.start < content.end;
    if (is_cdata && !open_.empty() && open_.back().role != Role::alternatives) {
      add(Name::cdata, content);
    }
  }

  // One loop without calls, but for what is rare. Returns the number of nodes.
  [[gnu::flatten]] std::uint64_t scan(const plugin::Limits& limits) {
    return xml::Scanner(xml_, limits, *this).run();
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
    Open(const WrittenName& own_name, std::uint32_t own_index) : name(own_name), index(own_index) {}

    WrittenName name;
    std::uint32_t index;
    std::uint32_t declarations = 0;  // Of prefixes. What they shadow is at the end of `shadowed_`.
    Role role = Role::element;
    Support best = Support::none;  // Of the branches so far.
  };

  struct Prefix {
    std::string_view prefix;
    std::optional<std::string_view> usual_prefix;
  };

  [[nodiscard]] bool is_end_tag_of(const WrittenName& name, Span tag) const {
    const Span own{tag.start + 2, tag.start + 2 + name.text().size()};
    return own.end < tag.end && WrittenName(slice(xml_, own), xml_) == name &&
           xml_[tag.end - 1] == '>' &&
           (own.end == tag.end - 1 || markup::skip_space(xml_, own.end) == tag.end - 1);
  }

  [[gnu::noinline]] void check_outer_text(Span span) const {
    if (span.start == 0) span.start = markup::bom_length(xml_);
    if (!markup::is_blank(slice(xml_, span))) {
      tree_.refuse(span.start, "it has text outside its root element");
    }
  }

  // Null for a name to which ECMA-376 part 3 may apply.
  [[gnu::noinline]] const Name* learn(const WrittenName& written, std::size_t at) {
    const QualifiedName parts(written.text());
    const std::string_view prefix = usual_prefix_of(parts.prefix, at);
    if (prefix == "mc" || prefix == unknown_namespace) return nullptr;
    names_.add(written, vocabulary_.find(prefix, parts.local));
    return names_.find(written);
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
  void note_ignorable(const markup::Attribute& attribute, std::size_t tag_start) {
    const QualifiedName name(slice(xml_, attribute.name));
    if (tree_.resolve(name.prefix, tag_start) != "mc") return;
    for (const std::string_view word : words_of(slice(xml_, attribute.value))) {
      (name.local == "Ignorable" ? ignorable_ : processed_).insert(word);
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
  [[gnu::noinline]] void make_room(std::size_t at) {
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

    std::vector<markup::Attribute> ignorable;  // Their own prefix may be declared after them.
    markup::AttributeReader reader(tag, rest.start);
    while (const auto attribute = reader.next()) {
      const QualifiedName name(slice(xml_, attribute->name));
      if (name.local == "Ignorable" || name.local == "ProcessContent")
        ignorable.push_back(*attribute);
      if ((name.prefix.empty() ? name.local : name.prefix) != "xmlns") continue;
      const std::string_view prefix = name.prefix.empty() ? "" : name.local;
      shadowed_.push_back(bind(prefix, {tag_start, usual_prefix(slice(xml_, attribute->value))}));
      ++open_.back().declarations;
    }
    for (const markup::Attribute& attribute : ignorable) note_ignorable(attribute, tag_start);
  }

  [[gnu::noinline]] void undeclare(std::size_t count, std::size_t from) {
    for (; count > 0; --count) {
      bind(shadowed_.back().prefix, {from, shadowed_.back().usual_prefix});
      shadowed_.pop_back();
    }
  }

  // Returns what it shadows.
  Prefix bind(std::string_view prefix, Binding binding) {
    std::pmr::vector<Binding>& all = tree_.bindings_[prefix];
    const Prefix before{prefix, all.empty() ? std::nullopt : all.back().usual_prefix};
    if (binding.usual_prefix == before.usual_prefix) return before;
    all.push_back(binding);
    latest_ = {};
    names_.forget(prefix);
    if (prefix == tree_.steady_prefix_) tree_.steady_prefix_ = {};
    return before;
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
  NameCache names_;
  // The prefixes whose elements may be passed over, and such elements whose content still counts.
  std::pmr::unordered_set<std::string_view> ignorable_{&tree_.arena_};
  std::pmr::unordered_set<std::string_view> processed_{&tree_.arena_};
};

XmlTree::XmlTree(std::string_view member_name, const plugin::Part& part,
                 const Vocabulary& vocabulary, const plugin::Limits& limits)
    : member_name_(member_name), part_(part) {
  if (part.content.size() > UINT32_MAX) {
    throw plugin::Decline::over_limit(
        "member-bytes", std::string(member_name) + " has more than 4 GiB, which no option allows");
  }
  Builder builder(*this, vocabulary);
  nodes_read_ = builder.scan(limits);
  builder.finish();
}

std::optional<std::string_view> XmlTree::resolve(std::string_view prefix, std::size_t at) const {
  const auto found = bindings_.find(prefix);
  if (found == bindings_.end()) return std::nullopt;
  const auto later = std::partition_point(found->second.begin(), found->second.end(),
                                          [&](const Binding& entry) { return entry.from <= at; });
  return later == found->second.begin() ? std::nullopt : std::prev(later)->usual_prefix;
}

[[gnu::noinline]] void XmlTree::check_references(Span span) const {
  const std::string_view text = part_.content.substr(0, span.end);
  for (std::size_t at = markup::find_any<'&'>(text, span.start); at < span.end;
       at = markup::find_any<'&'>(text, at + 1)) {
    if (!xml::read_reference(text, at)) refuse(at, "this reference is not defined");
  }
}

[[gnu::noinline]] void XmlTree::refuse(std::size_t at, const char* cause) const {
  throw plugin::Decline("malformed", "its member " + std::string(member_name_) +
                                         " is not well-formed XML at byte " + std::to_string(at) +
                                         ": " + cause);
}

}  // namespace verbatim::package
