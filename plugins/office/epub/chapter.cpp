// Tags get the names that HTML has for them, padded with spaces, and what is not shown becomes a
// comment of the same length.
#include "office/epub/chapter.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

#include "markup/attributes.hpp"
#include "markup/find_tag.hpp"
#include "markup/meaning/looks.hpp"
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
  return std::ranges::any_of(std::array{"required-namespace", "hidden", "display"}, [&](auto word) {
    return chapter.find(word) != std::string_view::npos;
  });
}

// The rules of HTML keep a hidden block, since a script may unfold it.
bool is_hidden_block(const markup::StartTag& tag, markup::TextEffect effect) {
  using enum markup::TextEffect;
  if (effect != line && effect != paragraph && effect != preformatted && effect != table)
    return false;
  return (tag.has("hidden") && tag["hidden"] != "until-found") ||
         markup::style_value(tag["style"], "display") == "none";
}

// A reading system shows a note when its marker is touched, however hidden it is.
bool is_note(const markup::StartTag& tag) {
  return tag["epub:type"].find("note") != std::string_view::npos ||
         tag["role"].find("note") != std::string_view::npos;
}

class HtmlCopy {
 public:
  HtmlCopy(std::string_view chapter, bool is_html)
      : chapter_(chapter),
        copy_(chapter),
        has_script_(chapter.find("script>") != std::string_view::npos ||
                    chapter.find("<script") != std::string_view::npos) {
    if (is_html) vocabulary_ = Vocabulary::html;
  }

  std::string take(plugin::Runs& runs) && {
    for (markup::Tokenizer tokenizer(chapter_); !tokenizer.at_end();) {
      const Token token = tokenizer.next(true);
      if (token.kind == TokenKind::start_tag) start(token, tokenizer);
      if (token.kind == TokenKind::end_tag) end(token);
      const bool is_text = token.kind == TokenKind::text || token.kind == TokenKind::cdata;
      if (is_text && !open_.empty() && !markup::is_blank(slice(chapter_, token.inner))) {
        open_.back().has_text = true;
        last_text_ = token.span.start;
      }
    }
    for (const Span element : unshown_) blank(element);
    if (first_hidden_) {
      runs.warn("hidden-text", "a hidden block is left out, first here", *first_hidden_);
    }
    return std::move(copy_);
  }

 private:
  enum class Vocabulary { html, dtbook, other };

  struct Open {
    std::string_view written;
    std::string_view name;  // In the copy.
    std::size_t start;
    bool is_chosen = true;  // Unless it is a branch of an epub:switch that gives way to another.
    bool is_hidden = false;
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
    const std::string_view name = html_name(written);
    rename(tag, name);
    const markup::ElementRules& rules =
        markup::rules_of(markup::find_tag(copy_, {tag.inner.start, tag.inner.start + name.size()}));
    const markup::StartTag start{chapter_, tag.span};
    if (is_note(start)) last_note_ = tag.span.end;
    const Open element{written, name, tag.span.start, is_chosen(tag),
                       !has_script_ && is_hidden_block(start, rules.effect)};
    const bool is_plain_html = vocabulary_ == Vocabulary::html && name == written;
    if (tag.is_self_closing || (is_plain_html && rules.has(markup::trait::is_void))) return;
    open_.push_back(element);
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
      if (closed.written != written) continue;
      rename(tag, closed.name);
      const Span whole{closed.start, tag.span.end};
      const bool hides_text =
          closed.is_hidden && last_text_ > whole.start && last_note_ <= whole.start;
      if (hides_text && !first_hidden_) first_hidden_ = whole;
      if (hides_text || !closed.is_chosen) leave_out(whole);
      return;
    }
  }

  void leave_out(Span element) {
    while (!unshown_.empty() && unshown_.back().start > element.start) unshown_.pop_back();
    unshown_.push_back(element);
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
  bool is_chosen(const Token& tag) {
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
  }

  std::string_view chapter_;
  std::string copy_;
  bool has_script_;
  std::optional<Vocabulary> vocabulary_;
  std::vector<Open> open_;
  std::vector<Span> unshown_;  // None lies within another.
  std::optional<Span> first_hidden_;
  std::size_t last_text_ = 0;
  std::size_t last_note_ = 0;
  std::unordered_map<std::string_view, std::size_t> open_counts_;  // By their written names.
  std::unordered_map<std::string_view, bool> is_html_prefix_;
};

}  // namespace

std::optional<std::string> as_html(std::string_view chapter, bool is_html, plugin::Runs& runs) {
  if (is_html && !may_need_copy(chapter)) return std::nullopt;
  return HtmlCopy(chapter, is_html).take(runs);
}

}  // namespace verbatim::office::epub
