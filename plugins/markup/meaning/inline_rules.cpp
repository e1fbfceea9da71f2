// The rules for the elements within a line.
#include "markup/find_tag.hpp"
#include "markup/meaning/glimpse.hpp"
#include "markup/meaning/note_links.hpp"
#include "markup/meaning/rules.hpp"

namespace verbatim::markup {
namespace {

// What is raised after it is a power, even if that is a link, unless it is certainly a note.
bool ends_in_ten(std::string_view text) {
  return text.substr(text.find_last_not_of("0123456789.,") + 1) == "10";
}

}  // namespace

void MeaningRules::open_inline(Tag tag, const StartTag& start) {
  if (formula_.is_open()) return formula_.open(start);
  if (is_stripped() || length(start.span) == 0) return;
  if (code_depth_ == 0 && may_join(start)) keep_from_neighbour(tag, start);
  if (code_depth_ != 0 && may_number_lines(start) && is_line_number(start)) {
    return veil_element(Veil::decoration);
  }
  if (may_be_page_number(start) && is_page_number(start)) return open_page_number(start);
  if (may_have_looks(start)) open_by_looks(tag, start);
  open_by_name(tag, start);
}

void MeaningRules::open_by_name(Tag tag, const StartTag& start) {
  if (tag == "sup"_tag || tag == "sub"_tag) {
    open_script(tag == "sup"_tag ? Script::superscript : Script::subscript, start.span);
  } else if (tag == "del"_tag || tag == "s"_tag || tag == "strike"_tag) {
    if (has_end_tag_after(tag, start.span.end)) veil_element(Veil::struck);
  } else if (tag == "math"_tag && !is_veiled()) {
    formula_.open(start);
    update_alert();
  } else if (tag == "img"_tag || tag == "svg"_tag || tag == "input"_tag) {
    leave_room();
    // A task's box comes first in its item, where the line has no text yet.
    constexpr std::size_t near = 256;
    if (tag == "input"_tag && item_.end != 0 && start.span.start - item_.end < near &&
        is_blank(pen_.last()) && is_task_box(start)) {
      check_item(start.span, start.has("checked"));
    }
  }
}

void MeaningRules::open_by_looks(Tag tag, const StartTag& start) {
  constexpr std::size_t end_tags_between = 64;
  const bool follows_mathml =
      formula_end_ != 0 && start.span.start - formula_end_ < end_tags_between;
  if (is_drawn_formula(start, follows_mathml)) return veil_element(Veil::decoration);
  // Two of these hold a whole page, two hold no prose, and a custom element may be a block.
  if (tag == "html"_tag || tag == "body"_tag || tag == "svg"_tag ||
      rules_of(tag).has(trait::is_void) || tag == Tag::unknown) {
    return;
  }

  take_looks(tag, start.span, looks_of(start));
}

void MeaningRules::take_looks(Tag tag, Span start_tag, const Looks& looks) {
  if (is_stripped() || formula_.is_open()) return;
  if (looks.is_hidden && hiding_ == Hiding::within_lines) return veil_element(Veil::hidden);
  if (looks.is_struck) return veil_element(Veil::struck);
  if (looks.is_block && code_depth_ == 0 && !is_veiled()) {
    pen_.mark(plugin::Mark::line);
    watch({depth_, Watch::Then::end_line});
  }
  if (looks.script && tag != "sup"_tag && tag != "sub"_tag) {
    open_script(*looks.script, start_tag);
  }
}

// A page of the printed book may end within a word, but the numbers on its two sides are two.
void MeaningRules::open_page_number(const StartTag& start) {
  const bool has_space = std::ranges::any_of(glimpse(source_, start.span).text, is_space);
  if (has_space) pen_.mark(plugin::Mark::space);
  leave_room();
  veil_element(Veil::decoration);
}

void MeaningRules::open_script(Script script, Span tag) {
  if (is_veiled() || is_in_note_marker()) return;
  const Glimpse seen = glimpse(source_, tag);
  if (seen.text.empty()) return;
  if (script == Script::superscript && pen_.ends_in_number() && is_note_list(seen.text)) {
    const NoteEvidence evidence =
        std::max(note_evidence(StartTag{source_, tag}), note_evidence(link_in_or_around(tag)));
    const bool may_be_power = ends_in_ten(pen_.last()) && seen.pieces == 1;
    if (evidence >= (may_be_power ? NoteEvidence::certain : NoteEvidence::fragment)) {
      return open_note_marker(tag);
    }
  }
  const ScriptMarks marks = script_marks(script, seen.text, pen_.last(), seen.following);
  pen_.generated(tag, marks.before);
  if (!marks.after.empty()) watch({depth_, Watch::Then::end_script, {}, tag, marks.after});
}

// Bare, a note's number would be more digits of the number before it, and raised, its power.
void MeaningRules::open_note_marker(Span tag) {
  pen_.generated(tag, "[");
  watch({depth_, Watch::Then::end_script, {}, tag, "]"});
}

bool MeaningRules::is_in_note_marker() const {
  return !watches_.empty() && watches_.back().closer == "]";
}

// Any other link is kept from the digit before it, since a style sheet may raise it.
void MeaningRules::open_link_after_number(const StartTag& start) {
  if (is_on_alert_ || is_stripped() || code_depth_ != 0 || length(start.span) == 0) return;
  if (has_word_at(source_, start.span.end, "<sup")) return;
  if (!is_in_note_marker() && note_evidence(start) >= NoteEvidence::likely &&
      is_note_number(glimpse(source_, start.span).text)) {
    return open_note_marker(start.span);
  }
  pen_.keep_apart(Apart::digits);
}

// The link that a raised element starts with, or else the one that starts with that element.
StartTag MeaningRules::link_in_or_around(Span tag) const {
  if (const std::optional<StartTag> link = link_after(source_, tag)) return *link;
  return {source_, link_.end != 0 ? link_ : Span{}};
}

// Two elements with nothing between them are often set apart by a style sheet: the links of a menu,
// or the dollars and cents of a price.
void MeaningRules::keep_from_neighbour(Tag tag, const StartTag& start) {
  if (source_[closed_.start] != '<') return;
  const StartTag before{source_, closed_};
  // Other elements, such as `code` and `var`, are often parts of one word.
  const auto is_box = [](Tag own) {
    return own == "a"_tag || own == "span"_tag || own == "time"_tag || own == "label"_tag;
  };
  const Span name{closed_.start + 1, tag_name_end(source_, closed_.start)};
  if (!is_box(tag) || !is_box(find_tag(source_, name))) return;
  const auto differ_in = [&](std::string_view attribute) {
    const std::string_view own = start[attribute];
    const std::string_view other = own.empty() ? own : before[attribute];
    return !other.empty() && own != other;
  };
  if (tag == "a"_tag && differ_in("href")) {
    pen_.keep_apart(Apart::words);
  } else if (differ_in("class")) {
    pen_.keep_apart(Apart::names);
  }
}

// A stray <s> must not cost the rest of the page. Each search goes on from the last one's result.
bool MeaningRules::has_end_tag_after(Tag tag, std::size_t at) {
  std::size_t& found = end_tags_[static_cast<std::size_t>(tag)];
  if (found < at) {
    found = Tokenizer(source_, at).content(Content::raw_text, rules_of(tag).name).span.end;
  }
  return found < source_.size();
}

}  // namespace verbatim::markup
