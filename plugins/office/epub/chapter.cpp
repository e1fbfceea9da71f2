// Tags get the names that HTML has for them, padded with spaces, and what is not shown becomes a
// comment of the same length.
#include "office/epub/chapter.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

#include "markup/attributes.hpp"
#include "markup/find_tag.hpp"
#include "markup/tokenizer.hpp"

namespace verbatim::office::epub {
namespace {

using markup::slice;
using markup::Span;
using markup::Token;
using markup::TokenKind;

// Those whose elements HTML knows by their local names.
constexpr auto html_namespaces =
    std::to_array<std::string_view>({"http://www.w3.org/1999/xhtml", "http://www.w3.org/2000/svg",
                                     "http://www.w3.org/1998/Math/MathML"});

// EPUB 2 allows DTBook, which shares its other elements with HTML. No name may grow.
constexpr auto dtbook_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"doctitle", "h1"},  {"covertitle", "p"}, {"docauthor", "p"},    {"hd", "p"},
    {"bridgehead", "p"}, {"title", "p"},      {"author", "p"},       {"byline", "p"},
    {"dateline", "p"},   {"list", "ul"},      {"line", "div"},       {"linegroup", "div"},
    {"linenum", "text"}, {"lic", "div"},      {"poem", "div"},       {"epigraph", "div"},
    {"sidebar", "div"},  {"note", "div"},     {"annotation", "div"}, {"prodnote", "div"},
    {"imggroup", "div"}, {"pagenum", "text"}, {"noteref", "sup"},    {"annoref", "sup"},
});

constexpr std::string_view declaration_start = "xmlns:";

bool is_html_namespace(std::string_view name) {
  return std::ranges::count(html_namespaces, name) != 0;
}

// It spares most chapters a second pass.
bool may_need_copy(std::string_view chapter) {
  for (std::size_t at = chapter.find(declaration_start); at != std::string_view::npos;) {
    markup::AttributeReader reader(chapter, at);
    if (is_html_namespace(slice(chapter, reader.next()->value))) return true;
    at = chapter.find(declaration_start, reader.position());
  }
  return chapter.find("required-namespace") != std::string_view::npos;
}

class HtmlCopy {
 public:
  HtmlCopy(std::string_view chapter, bool is_html) : chapter_(chapter), copy_(chapter) {
    if (is_html) vocabulary_ = Vocabulary::html;
  }

  std::string take() && {
    for (markup::Tokenizer tokenizer(chapter_); !tokenizer.at_end();) {
      const Token token = tokenizer.next(true);
      if (token.kind == TokenKind::start_tag) start(token, tokenizer);
      if (token.kind == TokenKind::end_tag) end(token);
      const bool is_text = token.kind == TokenKind::text || token.kind == TokenKind::cdata;
      if (is_text && !open_.empty() && !markup::is_blank(slice(chapter_, token.inner))) {
        open_.back().has_text = true;
      }
    }
    return std::move(copy_);
  }

 private:
  enum class Vocabulary { html, dtbook, other };

  struct Open {
    std::string_view written;
    std::string_view name;  // In the copy.
    std::size_t start;
    bool is_shown = true;
    bool has_text = false;
    bool has_chosen = false;  // Of an epub:switch.
  };

  static std::string_view local_part(std::string_view name) {
    return name.substr(name.find(':') + 1);
  }

  void start(const Token& tag, markup::Tokenizer& tokenizer) {
    const std::string_view written = slice(chapter_, tag.inner);
    note_declarations(tag);
    if (!vocabulary_) vocabulary_ = vocabulary_with_root(local_part(written));
    const Open element{written, html_name(written), tag.span.start, is_shown(tag)};
    rename(tag, element.name);
    const markup::ElementRules& rules = markup::rules_of(markup::find_tag(chapter_, tag.inner));
    const bool is_plain_html = vocabulary_ == Vocabulary::html && !tag.is_self_closing;
    if (tag.is_self_closing || (is_plain_html && rules.has(markup::trait::is_void))) return;
    open_.push_back(element);
    if (!element.is_shown) ++unshown_;
    ++open_counts_[written];
    if (is_plain_html && rules.content != markup::Content::markup) {
      tokenizer.skip(tokenizer.content(rules.content, rules.name));
    }
  }

  // Many books are not well-formed, so this also ends what was left open.
  void end(const Token& tag) {
    const std::string_view written = slice(chapter_, tag.inner);
    while (open_counts_[written] != 0) {
      const Open closed = open_.back();
      open_.pop_back();
      --open_counts_[closed.written];
      const bool is_own = closed.written == written;
      if (is_own) rename(tag, closed.name);
      if (!closed.is_shown && --unshown_ == 0) {
        blank({closed.start, is_own ? tag.span.end : tag.span.start});
      }
      if (is_own) return;
    }
  }

  static Vocabulary vocabulary_with_root(std::string_view name) {
    if (name == "dtbook") return Vocabulary::dtbook;
    return name == "svg" || markup::equals_ignoring_case(name, "html") ? Vocabulary::html
                                                                       : Vocabulary::other;
  }

  // A prefix keeps its meaning until it is declared again.
  void note_declarations(const Token& tag) {
    markup::AttributeReader reader(chapter_, tag.inner.end);
    while (const auto attribute = reader.next()) {
      const std::string_view name = slice(chapter_, attribute->name);
      if (!name.starts_with(declaration_start)) continue;
      is_html_prefix_[local_part(name)] = is_html_namespace(slice(chapter_, attribute->value));
    }
  }

  std::string_view html_name(std::string_view written) {
    const std::string_view local = local_part(written);
    if (local.empty()) return written;
    if (local != written && is_html_prefix_[written.substr(0, written.find(':'))]) return local;
    if (vocabulary_ == Vocabulary::html) return written;
    if (vocabulary_ == Vocabulary::dtbook) {
      const auto* found =
          std::ranges::find(dtbook_names, local, [](const auto& pair) { return pair.first; });
      return found != dtbook_names.end() ? found->second : local;
    }
    // Nothing is known of it, so it is a paragraph unless it stands amid text. HTML has no "x".
    return !open_.empty() && (open_.back().has_text || open_.back().name == "x") ? "x" : "p";
  }

  // EPUB 3.0: an epub:switch shows its first case that is supported, or else its default.
  bool is_shown(const Token& tag) {
    if (open_.empty() || local_part(open_.back().written) != "switch") return true;
    const std::string_view name = local_part(slice(chapter_, tag.inner));
    if (name != "case" && name != "default") return true;
    const auto required = markup::find_attribute(chapter_, tag.span.start, "required-namespace");
    const bool is_supported = !required || is_html_namespace(slice(chapter_, required->value));
    if (!is_supported || open_.back().has_chosen) return false;
    open_.back().has_chosen = true;
    return true;
  }

  void rename(const Token& tag, std::string_view name) {
    std::fill(copy_.begin() + tag.inner.start, copy_.begin() + tag.inner.end, ' ');
    name.copy(&copy_[tag.inner.start], name.size());
  }

  void blank(Span element) {
    std::fill(copy_.begin() + element.start + 1, copy_.begin() + element.end - 1, '?');
    copy_[element.end - 1] = '>';
  }

  std::string_view chapter_;
  std::string copy_;
  std::optional<Vocabulary> vocabulary_;
  std::vector<Open> open_;
  std::size_t unshown_ = 0;  // How many of them are not shown.
  std::unordered_map<std::string_view, std::size_t> open_counts_;  // By their written names.
  std::unordered_map<std::string_view, bool> is_html_prefix_;
};

}  // namespace

std::optional<std::string> as_html(std::string_view chapter, bool is_html) {
  if (is_html && !may_need_copy(chapter)) return std::nullopt;
  return HtmlCopy(chapter, is_html).take();
}

}  // namespace verbatim::office::epub
