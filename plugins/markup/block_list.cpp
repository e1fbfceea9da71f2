#include "markup/block_list.hpp"

#include "markup/meaning/glimpse.hpp"
#include "markup/meaning/note_links.hpp"
#include "markup/meaning/table_grid.hpp"

namespace verbatim::markup {
namespace {

using plugin::Block;

constexpr auto kinds_of_box = std::to_array<std::string_view>(
    {"note", "tip", "hint", "warning", "caution", "important", "danger", "attention", "admonition",
     "admonitionblock", "callout", "markdown-alert", "seealso", "see also"});

// The elements that are a block, and no more.
constexpr auto plain_blocks = [] {
  std::array<std::optional<Block>, element_table.size()> table{};
  for (const auto& [tag, block] : {std::pair{"p"_tag, Block::paragraph},
                                   {"blockquote"_tag, Block::quote},
                                   {"hr"_tag, Block::rule},
                                   {"figure"_tag, Block::figure},
                                   {"figcaption"_tag, Block::caption},
                                   {"caption"_tag, Block::caption},
                                   {"dt"_tag, Block::term},
                                   {"dd"_tag, Block::definition},
                                   {"em"_tag, Block::emphasis},
                                   {"i"_tag, Block::emphasis},
                                   {"strong"_tag, Block::strong},
                                   {"b"_tag, Block::strong},
                                   {"code"_tag, Block::inline_code},
                                   {"kbd"_tag, Block::inline_code},
                                   {"samp"_tag, Block::inline_code},
                                   {"tt"_tag, Block::inline_code}}) {
    table[static_cast<std::size_t>(tag)] = block;
  }
  return table;
}();

// As highlighters name it in a class: "language-sh", or "highlight-python3" around the code.
std::string_view language_in(std::string_view classes) {
  while (!classes.empty()) {
    const std::string_view word = take_word(classes);
    for (const std::string_view start : {"language-", "lang-", "highlight-source-", "highlight-"}) {
      if (!word.starts_with(start)) continue;
      const std::string_view name = word.substr(start.size());
      return name == "default" || name == "none" || name.size() > 32 ? "" : name;
    }
  }
  return {};
}

std::string_view language_of(const StartTag& code) {
  const std::string_view named = code["data-lang"];
  return named.empty() ? language_in(code["class"]) : named;
}

// A picture that a script loads late has a placeholder as its `src`.
std::string source_of(const StartTag& image) {
  const std::string_view given = image["src"];
  const bool is_late = (given.empty() || given.starts_with("data:")) && image.has("data-src");
  return image.decoded(is_late ? "data-src" : "src");
}

bool has_link_within_page(std::string_view source, Span start_tag) {
  const std::optional<StartTag> link = link_after(source, start_tag);
  return link && note_evidence(*link) != NoteEvidence::none;
}

// A note's number that is not raised, as in "2019<a href=#n4>4</a>".
bool is_marker_after_digit(const StartTag& link) {
  const std::string_view before = link.source.substr(0, link.span.start);
  const std::size_t digit =
      before.size() - (before.ends_with('.') || before.ends_with(',') ? 2 : 1);
  return digit < before.size() && is_digit(before[digit]) &&
         note_evidence(link) >= NoteEvidence::likely &&
         is_note_number(glimpse(link.source, link.span).text);
}

// Such as "[4]", "[a]" or "[note 2]".
bool is_bracketed_marker(const Glimpse& link) {
  const std::string text = collapse_space(link.text);
  const bool is_short =
      text.size() == 3 || (text.size() <= 12 && std::ranges::any_of(text, is_digit));
  return link.is_whole && is_short && text.starts_with('[') && text.ends_with(']');
}

}  // namespace

int heading_level(Tag tag, const StartTag& start) {
  if (const int level = heading_level(tag); level != 0) return level;
  if (!may_have_role(start) || !equals_ignoring_case(start["role"], "heading")) return 0;
  return std::clamp(start.integer("aria-level").value_or(2), 1, 6);
}

BlockList::BlockList(std::string_view source, const plugin::Items& request)
    : source_(source),
      wanted_(request.selector() == "image" ? "image" : request.argument()),
      wants_inlines_(wants(Block::link) || wants(Block::image) || wants(Block::label) ||
                     wants(Block::note_ref)),
      lists_(source) {
  constexpr std::size_t usual_bytes_to_a_block = 80;
  constexpr std::size_t most_reserved = 100'000;
  if (wants_inlines_) {
    entries_.reserve(std::min(source.size() / usual_bytes_to_a_block, most_reserved));
  }
}

bool BlockList::has_room_for(std::size_t bytes) const {
  return string_bytes_ + bytes <= 16 * source_.size() + (std::size_t{1} << 20U);
}

void BlockList::add_string(Entry& entry, std::string text) {
  entry.string = std::min(entry.string, strings_.size());
  string_bytes_ += strings_.emplace_back(std::move(text)).size();
}

BlockList::Entry& BlockList::begin(Block type, Span tag) {
  open_.push_back({depth_, entries_.size()});
  return add(type, tag);
}

void BlockList::open_element(Tag tag, TextEffect effect, const StartTag& start) {
  if (effect == TextEffect::hidden) ++stripped_;
  if (stripped_ != 0) return;
  if (effect == TextEffect::preformatted && code_depth_++ == 0) {
    note_layout();
    code_entry_ = entries_.size();
    const std::string_view own = language_of(start);
    return add_string(begin(Block::code, start.span), std::string(own.empty() ? language_ : own));
  }
  if (code_depth_ != 0) {
    const std::string_view inner = tag == "code"_tag ? language_of(start) : "";
    if (!inner.empty()) strings_[entries_[code_entry_].string] = inner;
  } else if (const int level = heading_level(tag, start)) {
    open_heading(level, start);
  } else if (const std::optional<Block> type = plain_blocks[static_cast<std::size_t>(tag)]) {
    if (wants(*type)) begin(*type, start.span);
  } else if (effect != TextEffect::none) {
    open_block(tag, effect, start);
  } else if (wants_inlines_) {
    open_inline(tag, start);
  }
}

void BlockList::close_block(Tag tag, TextEffect effect) {
  if (stripped_ != 0) {
    stripped_ -= effect == TextEffect::hidden ? 1 : 0;
  } else if (code_depth_ != 0) {
    code_depth_ -= effect == TextEffect::preformatted ? 1 : 0;
  } else {
    if (!tables_.empty() && effect == TextEffect::table) tables_.pop_back();
    if (tag == "nav"_tag && menu_depth_ != 0) --menu_depth_;
    if (is_list(tag) && lists_.is_open()) lists_.close_list();
  }
}

void BlockList::open_block(Tag tag, TextEffect effect, const StartTag& start) {
  if (effect >= TextEffect::table) return open_table_part(tag, effect, start);
  if (tag == "nav"_tag) ++menu_depth_;
  if (tag == "form"_tag) note_layout();
  if (tag == "div"_tag || tag == "aside"_tag || tag == "section"_tag) open_division(tag, start);
  if (!wants(Block::list) && !wants(Block::item) && !wants(Block::label)) return;
  if (is_list(tag)) {
    lists_.open_list(tag == "ol"_tag && menu_depth_ == 0, start);
    begin(Block::list, start.span).flag = lists_.is_numbered();
  } else if (tag == "li"_tag) {
    const auto number = lists_.next_item(start);
    Entry& item = begin(Block::item, start.span);
    if (!number) return;
    item.number = number->value;
    add(Block::label, start.span);
  }
}

void BlockList::open_division(Tag tag, const StartTag& start) {
  const std::string_view classes = start["class"];
  if (const std::string_view language = language_in(classes); !language.empty()) {
    language_ = language;
    language_depth_ = depth_;
  }
  if (tag == "aside"_tag || has_any_word(classes, kinds_of_box)) {
    begin(Block::note, start.span);
  } else if (tag == "div"_tag) {
    division_ = start.span;
  }
}

void BlockList::open_heading(int level, const StartTag& start) {
  note_layout();
  // A box is also known by its title.
  if (division_.end != 0 && skip_space(source_, division_.end) == start.span.start) {
    std::string title = to_lower(collapse_space(glimpse(source_, start.span).text));
    if (title.ends_with(':')) title.pop_back();
    if (std::ranges::count(kinds_of_box, title) != 0) {
      open_.push_back({depth_ - 1, entries_.size()});
      add(Block::note, division_);
    }
  }
  begin(Block::heading, start.span).number = level;
}

void BlockList::open_table_part(Tag tag, TextEffect effect, const StartTag& start) {
  if (effect == TextEffect::table) {
    // A header holds no table: mail sets its columns in `th`.
    if (!tables_.empty() && tables_.back().is_in_header_cell) tables_.back().has_header = false;
    note_layout();
    tables_.push_back({entries_.size()});
    begin(Block::table, start.span).flag = is_presentational(start);
    return;
  }
  if (tables_.empty()) return;
  Table& table = tables_.back();
  if (effect == TextEffect::row_group) table.is_in_head = tag == "thead"_tag;
  if (effect == TextEffect::row) begin(Block::row, start.span);
  if (effect != TextEffect::cell) return;
  const CellSpans spans = CellSpans::of(start);
  Entry& cell = begin(Block::cell, start.span);
  cell.number = spans.rows;
  cell.columns = spans.columns;
  cell.flag = tag == "th"_tag || table.is_in_head;
  table.is_in_header_cell = tag == "th"_tag && !table.is_in_head;
  table.has_header = table.has_header || *cell.flag;
}

// A table of data holds no other table, heading, form or listing, unless it says what its cells
// are.
void BlockList::note_layout() {
  if (!tables_.empty() && !tables_.back().has_header) entries_[tables_.back().entry].flag = true;
}

void BlockList::open_inline(Tag tag, const StartTag& start) {
  if (tag == "a"_tag) {
    open_link(start);
  } else if (tag == "img"_tag && wants(Block::image)) {
    Entry& image = add(Block::image, start.span);
    add_string(image, source_of(start));
    add_string(image, collapse_space(start.decoded("alt")));
  } else if (tag == "sup"_tag && has_link_within_page(source_, start.span)) {
    begin(Block::note_ref, start.span);
  } else if (tag == "input"_tag && is_task_box(start)) {
    const auto item =
        std::find_if(open_.rbegin(), open_.rbegin() + std::min<std::size_t>(open_.size(), 3),
                     [&](Open open) { return entries_[open.entry].type == Block::item; });
    if (item == open_.rend() || entries_[item->entry].type != Block::item) return;
    entries_[item->entry].flag = start.has("checked");
    add(Block::label, start.span);
  }
}

void BlockList::open_link(const StartTag& start) {
  const std::optional<Attribute> href = start.find("href");
  if (!href) return;
  if (leads_to_fragment(slice(start.source, href->value))) {
    const std::size_t next = skip_space(source_, start.span.end);
    const bool may_be_bracketed = has_word_at(source_, next, "[") ||
                                  has_word_at(source_, next, "&#") ||
                                  has_word_at(source_, next, "<span class=\"fn-bracket\"");
    if (has_word_at(source_, next, "<sup") || is_marker_after_digit(start) ||
        (may_be_bracketed && is_bracketed_marker(glimpse(source_, start.span)))) {
      begin(Block::note_ref, start.span);
    }
  }
  if (wants(Block::link))
    add_string(begin(Block::link, start.span), decoded_value(start.source, *href));
}

}  // namespace verbatim::markup
