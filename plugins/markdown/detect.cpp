#include "markdown/detect.hpp"

#include <bitset>
#include <string>

#include "markdown/syntax/characters.hpp"
#include "markdown/walk.hpp"
#include "markup/ascii.hpp"
#include "markup/utf8.hpp"

namespace verbatim::markdown {
namespace {

using plugin::Verdict;

// Only the start of a source is read, so that a large log costs no more than a small one.
constexpr std::size_t sample_size = std::size_t{256} << 10U;

// Notes the kinds of mark that plain text seldom has by chance.
class Marks final : public Visitor {
 public:
  explicit Marks(std::string_view source) : source_(source) {}

  void enter(const Node& node) override {
    const Kind kind = node.kind == Kind::image ? Kind::link : node.kind;
    if (is_mark(node)) seen_.set(static_cast<std::size_t>(kind));
  }
  void leave(Kind /*kind*/, Span /*span*/) override {}
  void text(Span /*span*/) override {}
  void replacement(Span /*span*/, std::string_view /*text*/) override {}

  [[nodiscard]] std::size_t kinds() const { return seen_.count(); }

 private:
  [[nodiscard]] bool is_mark(const Node& node) const {
    switch (node.kind) {
      case Kind::heading:
      case Kind::list:
      case Kind::table:
      case Kind::front_matter:
      case Kind::image:
        return true;
      case Kind::code_block:
        return node.traits.is_fenced;
      case Kind::link:  // Any text can have an address in it.
        return source_[node.span.start] == '[';
      default:
        return false;
    }
  }

  std::string_view source_;
  std::bitset<static_cast<std::size_t>(Kind::escape)> seen_;
};

std::string_view sample_of(std::string_view source) {
  std::size_t end = std::min(source.size(), sample_size);
  while (is_continuation(peek(source, end))) --end;
  return source.substr(0, end);
}

// A site's llms.txt is Markdown by definition, and so are its kin, such as llms-full.txt.
bool is_named_llms(std::string_view name) {
  if (name.find("://") != std::string_view::npos) name = name.substr(0, name.find_first_of("?#"));
  name.remove_prefix(name.rfind('/') + 1);
  return markup::equals_ignoring_case(name, "llms.txt") ||
         markup::has_word_at(name, 0, "llms-full") || markup::has_word_at(name, 0, "llms-ctx");
}

}  // namespace

Verdict detect_name(const plugin::Source& source) {
  const std::string extension = source.extension();
  for (const std::string_view known :
       {".md", ".markdown", ".mdown", ".mkd", ".mdx", ".rmd", ".qmd"}) {
    if (extension == known) return Verdict::claim();
  }
  if (source.media_type == "text/markdown") return Verdict::claim();
  if (extension == ".txt" && is_named_llms(source.name)) return Verdict::claim();
  return Verdict::pass("it is not named .md, .markdown, .mdx, .Rmd, .qmd, llms.txt or the like");
}

Verdict detect_structure(const plugin::Source& source) {
  // Plain text has such marks too, and would lose characters if it were read as Markdown.
  if (!source.media_type.empty()) return Verdict::pass("it has the media type of another format");
  if (!source.extension().empty()) return Verdict::pass("it has the extension of another format");
  const std::string_view sample = sample_of(source.bytes);
  if (sample.substr(markup::bom_length(sample)).starts_with("#!")) {
    return Verdict::pass("it starts with #!, as a script does");
  }

  constexpr plugin::Limits none{sizeof none, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
  Marks marks(sample);
  walk(parse_blocks(sample, Dialect::github, none), none, marks);
  if (marks.kinds() >= 2) return Verdict::claim();
  return Verdict::pass(
      "it has fewer than two kinds of mark (heading, fence, link, list, table, front matter)");
}

}  // namespace verbatim::markdown
