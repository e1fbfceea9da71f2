#include "markup/meaning/list_numbers.hpp"

#include "markup/find_tag.hpp"
#include "markup/meaning/looks.hpp"
#include "markup/numerals.hpp"

namespace verbatim::markup {
namespace {

// A `type` as a style names it, and as a class does in the pages that Docutils and Asciidoctor
// make.
constexpr auto named_types = std::to_array<std::pair<std::string_view, char>>({
    {"none", '\0'},
    {"disc", '\0'},
    {"lower-alpha", 'a'},
    {"lower-latin", 'a'},
    {"loweralpha", 'a'},
    {"upper-alpha", 'A'},
    {"upper-latin", 'A'},
    {"upperalpha", 'A'},
    {"lower-roman", 'i'},
    {"lowerroman", 'i'},
    {"upper-roman", 'I'},
    {"upperroman", 'I'},
});

// An `ol` is the usual element for these, and their style sheets take the numbers off.
bool is_never_numbered(std::string_view classes) {
  const std::string lower = to_lower(classes);
  return std::ranges::any_of(std::array{"breadcrumb", "carousel", "pagination", "unstyled",
                                        "list-none", "list-inline", "commentlist", "comment-list"},
                             [&](const char* word) { return lower.find(word) != lower.npos; });
}

char type_of(const StartTag& tag, char inherited) {
  if (length(tag.span) <= std::string_view("<ol>").size()) return inherited;
  const std::string_view style = tag["style"];
  const std::string names = style_value(style, "list-style-type") + ' ' +
                            style_value(style, "list-style") + ' ' + std::string(tag["class"]);
  for (const auto& [name, type] : named_types) {
    if (has_any_word(names, {&name, 1})) return type;
  }
  const std::string_view type = tag["type"];
  return type.size() == 1 && type.find_first_of("1aAiI") == 0 ? type.front() : inherited;
}

}  // namespace

std::string ListNumbers::Number::label() const {
  std::string text = std::to_string(value);
  if (to_lower(type) == 'a' && value > 0) text = lettered(value);
  if (to_lower(type) == 'i' && value > 0 && value <= largest_roman) text = roman(value);
  return (type == to_lower(type) ? to_lower(text) : text) + '.';
}

void ListNumbers::open_list(bool may_be_numbered, const StartTag& tag) {
  List& list = lists_.emplace_back();
  if (!may_be_numbered || is_never_numbered(tag["class"])) return;
  list.type = type_of(tag, '1');
  list.step = tag.has("reversed") ? -1 : 1;
  const std::optional<std::int32_t> start = tag.integer("start");
  list.next = start ? *start : list.step < 0 ? count_items(tag.span.start) : 1;
}

std::optional<ListNumbers::Number> ListNumbers::next_item(const StartTag& tag) {
  if (!is_numbered()) return std::nullopt;
  List& list = lists_.back();
  const std::optional<std::int32_t> given = tag.integer("value");
  const Number number{given ? *given : list.next, type_of(tag, list.type)};
  list.next = number.value + list.step;
  return number.type != '\0' ? std::optional(number) : std::nullopt;
}

// One pass serves all later lists, so that nesting them costs nothing more.
std::int64_t ListNumbers::count_items(std::size_t list_start) {
  if (!item_counts_.empty()) return item_counts_[list_start];
  std::vector<std::size_t> open;
  for (Tokenizer tokenizer(source_, list_start); !tokenizer.at_end();) {
    const Token token = tokenizer.next();
    const bool starts = token.kind == TokenKind::start_tag;
    if (!starts && token.kind != TokenKind::end_tag) continue;
    const Tag tag = find_tag(source_, token.inner);
    if (is_list(tag) && starts) open.push_back(token.span.start);
    if (is_list(tag) && !starts && !open.empty()) open.pop_back();
    if (tag == "li"_tag && starts && !open.empty()) ++item_counts_[open.back()];
    if (tag == "script"_tag && starts) tokenizer.skip(tokenizer.content(Content::script, "script"));
  }
  return item_counts_[list_start];
}

}  // namespace verbatim::markup
