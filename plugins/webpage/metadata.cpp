#include "webpage/metadata.hpp"

#include <set>
#include <utility>

#include "markup/references.hpp"
#include "webpage/charset.hpp"
#include "webpage/linked_data.hpp"

namespace verbatim::webpage {
namespace {

using namespace markup;

bool has_token(const std::string& list, const std::string& token) {
  return (" " + collapse_space(to_lower(list)) + " ").find(" " + token + " ") != std::string::npos;
}

// The fact that a `meta` of this name, or an element with this `itemprop`, states; or nothing.
std::string_view fact_named(std::string_view name) {
  constexpr auto facts = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"author", "author"},
      {"dc.creator", "author"},
      {"citation_author", "author"},
      {"published", "published"},
      {"article:published_time", "published"},
      {"datePublished", "published"},
      {"citation_publication_date", "published"},
      {"dcterms.issued", "published"},
      {"modified", "modified"},
      {"article:modified_time", "modified"},
      {"og:updated_time", "modified"},
      {"dateModified", "modified"},
      {"dcterms.modified", "modified"},
  });
  for (const auto& [known, fact] : facts) {
    if (equals_ignoring_case(name, known)) return fact;
  }
  return {};
}

class MetadataEvents : public IgnoreEvents {
 public:
  MetadataEvents(const Page& page, plugin::Items items)
      : html_(page.html), items_(std::move(items)) {}

  static bool hears_of(Tag tag) { return MetadataTags::matters(tag); }

  void open(const OpenElement& element, const Token& tag) {
    if (!hears_of(element.tag)) return;
    if (element.tag == "meta"_tag) meta(tag);
    if (element.tag == "link"_tag) link(tag);
    if (element.tag == "html"_tag) root(tag);
    if (element.tag == "title"_tag) title_start_ = tag.span.end;
    if (element.tag == "svg"_tag || element.tag == "template"_tag) ++aside_;
    if (element.tag == "base"_tag) push_fact(tag.span, "base", value_of(tag, "href"));
    if (element.tag == "meta"_tag || element.tag == "time"_tag) dated(tag);
    if (element.tag == "script"_tag) script_ = tag;
  }

  void close(const OpenElement& element, Span tag) {
    if (element.tag == "svg"_tag || element.tag == "template"_tag) --aside_;
    if (element.tag == "script"_tag) script({script_.span.end, tag.start});
    if (element.tag != "title"_tag || element.is_foreign || aside_ != 0 || has_title_) return;
    has_title_ = true;
    const std::string_view title = slice(html_, {title_start_, tag.start});
    push({element.start, tag.end}, "title",
         collapse_space(decode_references(title, ReferenceContext::text)));
  }

  void finish() {}

 private:
  void root(const Token& tag) {
    auto language = value_of(tag, "lang");
    if (!language) language = value_of(tag, "xml:lang");
    if (language) push(tag.span, "language", *language);
  }

  void meta(const Token& tag) {
    if (const auto charset = meta_charset(html_, tag.span.start); !charset.empty()) {
      return push(tag.span, "charset", charset);
    }
    auto name = value_of(tag, "name");
    if (!name) name = value_of(tag, "property");
    const auto content = value_of(tag, "content");
    if (!name || !content) return;
    // A `meta` must not pass for one of the page's own facts.
    const bool clashes = name == "title" || name == "language" || name == "charset" ||
                         name == "canonical" || name == "base";
    const std::string_view fact = fact_named(*name);
    if (fact.empty() || fact != name) push(tag.span, clashes ? "meta:" + *name : *name, *content);
    push_fact(tag.span, fact, content);
  }

  void dated(const Token& tag) {
    const std::string_view fact = fact_named(value_of(tag, "itemprop").value_or(""));
    if (fact.empty() || fact == "author") return;  // That may be of a review or a comment.
    const std::optional<std::string> content = value_of(tag, "content");
    push_fact(tag.span, fact, content ? content : value_of(tag, "datetime"));
  }

  void script(Span content) {
    if (!has_token(value_of(script_, "type").value_or(""), "application/ld+json")) return;
    for (const Fact& fact : read_linked_data(html_, content))
      push_fact(fact.span, fact.name, fact.value);
  }

  // A page states each in several ways. It has one of each, but may have several authors.
  void push_fact(Span span, std::string_view name, const std::optional<std::string>& value) {
    if (name.empty() || !value || value->empty()) return;
    if (facts_.emplace(name, name == "author" ? *value : "").second) push(span, name, *value);
  }

  void link(const Token& tag) {
    const auto relation = value_of(tag, "rel");
    if (!relation || !has_token(*relation, "canonical")) return;
    if (const auto target = value_of(tag, "href")) push(tag.span, "canonical", *target);
  }

  [[nodiscard]] std::optional<std::string> value_of(const Token& tag, std::string_view name) const {
    const auto attribute = find_attribute(html_, tag.span.start, name);
    if (!attribute) return std::nullopt;
    return decoded_value(html_, *attribute);
  }

  void push(Span span, std::string_view name, std::string_view value) {
    items_.push({"metadata", span}, {{"name", name}, {"value", value}});
  }

  std::string_view html_;
  plugin::Items items_;
  std::set<std::pair<std::string_view, std::string>> facts_;
  Token script_{};
  std::size_t title_start_ = 0;
  std::size_t aside_ = 0;  // How many open elements have titles of their own.
  bool has_title_ = false;
};

}  // namespace

void add_metadata(PagePass& pass, plugin::Items items) {
  pass.add<MetadataEvents>(pass.page(), std::move(items));
}

bool replay_metadata(const Page& page, plugin::Items items) {
  MetadataEvents events(page, std::move(items));
  return page.metadata_tags && page.metadata_tags->replay(events);
}

}  // namespace verbatim::webpage
