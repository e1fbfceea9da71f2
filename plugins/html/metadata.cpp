#include "html/charset.hpp"
#include "html/page.hpp"
#include "markup/references.hpp"

namespace verbatim::html {
namespace {

using namespace markup;

bool has_token(const std::string& list, const std::string& token) {
  return (" " + collapse_space(to_lower(list)) + " ").find(" " + token + " ") != std::string::npos;
}

class MetadataEvents : public IgnoreEvents {
 public:
  MetadataEvents(std::string_view html, plugin::Items& items) : html_(html), items_(items) {}

  void open(const OpenElement& element, const Token& tag) {
    if (element.tag == "meta"_tag) meta(tag);
    if (element.tag == "link"_tag) link(tag);
    if (element.tag == "html"_tag) root(tag);
    if (element.tag == "title"_tag) title_start_ = tag.span.end;
    if (element.tag == "svg"_tag || element.tag == "template"_tag) ++aside_;
  }

  void close(const OpenElement& element, Span tag) {
    if (element.tag == "svg"_tag || element.tag == "template"_tag) --aside_;
    if (element.tag != "title"_tag || element.is_foreign || aside_ != 0 || has_title_) return;
    has_title_ = true;
    const std::string_view title = slice(html_, {title_start_, tag.start});
    push({element.start, tag.end}, "title",
         collapse_space(decode_references(title, ReferenceContext::text)));
  }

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
    const bool clashes =
        name == "title" || name == "language" || name == "charset" || name == "canonical";
    push(tag.span, clashes ? "meta:" + *name : *name, *content);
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
  plugin::Items& items_;
  std::size_t title_start_ = 0;
  std::size_t aside_ = 0;  // How many open elements have titles of their own.
  bool has_title_ = false;
};

}  // namespace

void push_metadata(const Page& page, plugin::Items& items) {
  MetadataEvents events(page.html, items);
  read_events(page, events);
}

}  // namespace verbatim::html
