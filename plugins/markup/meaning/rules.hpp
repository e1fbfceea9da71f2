// The rules of canonical text, as a layer over TextRules: they write what a reader would see in
// the position of some text, and leave out what a reader would pass over.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "markup/meaning/formula.hpp"
#include "markup/meaning/list_numbers.hpp"
#include "markup/meaning/looks.hpp"
#include "markup/meaning/table_grid.hpp"
#include "markup/text_rules.hpp"

namespace verbatim::markup {

// Why the text of an element is left out.
enum class Veil : std::uint8_t { decoration, hidden, struck };

// Who leaves out hidden text: these rules, by a tag's own attributes, or an adapter that knows
// more.
enum class Hiding : bool { within_lines, by_adapter };

// Most tags need none of these rules, so each function below first makes a test that they fail.
class MeaningRules {
 public:
  MeaningRules(std::string_view source, plugin::Runs& runs, Hiding hiding = Hiding::within_lines)
      : source_(source), runs_(runs), hiding_(hiding), breaks_(runs), pen_(source, runs) {}

  [[gnu::always_inline]] void open(Tag tag, TextEffect effect, const StartTag& start) {
    ++depth_;
    const bool is_usual = !has_rule[static_cast<std::size_t>(tag)] && !is_on_alert_;
    if (effect != TextEffect::none) {
      if (is_usual && breaks_usually(effect)) return mark_break(effect);
      return open_block(tag, effect, start.copy());
    }
    if (tag == "a"_tag) {
      link_ = {start.span.start, start.span.end};
      if (pen_.ends_in_number()) [[unlikely]] {
        open_link_after_number(start.copy());
      }
    }
    if (!is_usual || (length(start.span) > longest_bare_tag && may_matter(start))) {
      open_inline(tag, start.copy());
    }
    if (tag == "code"_tag) ++code_depth_;
  }

  // `element` is the whole of it.
  [[gnu::always_inline]] void close(Tag tag, TextEffect effect, Span element) {
    closed_ = element;
    if (tag == "code"_tag) --code_depth_;
    if (depth_-- == watched_depth_ || is_on_alert_) return close_with_rules(tag, effect);
    if (effect == TextEffect::none) {
      if (tag == "a"_tag) link_.end = 0;
    } else if (!has_rule[static_cast<std::size_t>(tag)] && breaks_usually(effect)) {
      mark_break(effect);
    } else {
      close_with_rules(tag, effect);
    }
  }

  // Follows the opening of an element that a style sheet gives such looks.
  void take_looks(Tag tag, Span start_tag, const Looks& looks);

  void stray_end_tag(Tag tag);

  [[nodiscard]] bool is_stripped() const { return breaks_.is_hidden(); }

  // These two take text that is not stripped.
  [[gnu::always_inline]] void verbatim(Span span) {
    if (starts_line()) {
      span.start = end_of_indentation(source_, span.start);
      if (span.start >= span.end) return;
    }
    if (link_.end != 0 && is_alphanumeric(source_[span.start])) link_.end = 0;
    if ((is_on_alert_ || link_.end != 0) && takes(span, slice(source_, span))) return;
    pen_.verbatim(span);
  }
  void replacement(Span span, std::string_view text) {
    if (!takes(span, text)) pen_.replacement(span, text);
  }

  // ---- For what is not written as HTML ----

  void mark(plugin::Mark mark) {
    pen_.mark(mark);
    has_broken_ = false;
  }
  // Something that is no text stands here, such as a picture.
  void leave_room() { pen_.keep_apart(Apart::digits); }
  // Follows a link to somewhere else, with nothing between.
  void part_links() { pen_.keep_apart(Apart::words); }
  [[nodiscard]] bool ends_in_number() const { return pen_.ends_in_number(); }
  void generated(Span cause, std::string_view text) {
    if (!is_veiled()) pen_.generated(cause, text);
  }
  void veil(Veil why);
  void unveil(Veil why);
  // Each of these follows the opening of its element.
  void start_list_at(std::int64_t number) { lists_.start_at(number); }
  void number_item(Span cause, const StartTag& tag = {});
  void check_item(Span cause, bool is_checked);

 private:
  // What is to be done at the end of an open element.
  struct Watch {
    enum class Then : std::uint8_t { unveil, end_script, end_line };

    std::size_t depth;
    Then then;
    Veil veil = {};
    Span tag = {};
    std::string_view closer = {};
  };

  struct Table {
    bool is_layout;
    TableGrid grid = {};
    std::size_t column = 0;  // Of the cell before, in the text.
    bool is_in_row = false;
  };

  static constexpr std::size_t longest_bare_tag = std::string_view("<strong>").size();

  static constexpr auto has_rule = [] {
    std::array<bool, element_table.size()> table{};
    for (const Tag tag :
         {"sup"_tag, "sub"_tag, "del"_tag, "s"_tag, "strike"_tag, "math"_tag, "img"_tag,
          "input"_tag, "svg"_tag, "nav"_tag, "li"_tag, "ol"_tag, "ul"_tag, "menu"_tag, "dir"_tag}) {
      table[static_cast<std::size_t>(tag)] = true;
    }
    return table;
  }();

  // Each class that names the number of a line has an "ln", or an "in" as "line" has.
  [[gnu::always_inline]] static bool may_number_lines(const StartTag& tag) {
    return has_letter_pair<'l', 'n', 'i', 'n'>(tag.source, tag.span.start, tag.span.end);
  }

  [[nodiscard]] bool may_join(const StartTag& tag) const {
    if (tag.span.start != closed_.end || pen_.last().empty() || tag.span.end == source_.size())
      return false;
    const char next = source_[tag.span.end];
    return is_alphanumeric(pen_.last().back()) && (is_alphanumeric(next) || next == '<');
  }

  [[nodiscard, gnu::always_inline]] bool may_matter(const StartTag& tag) const {
    // Highlighted code is mostly tags such as <span class="k">, with no room for anything else.
    constexpr std::string_view usual = "<span class=\"";
    if (code_depth_ == 0) return may_have_looks(tag) || may_join(tag) || may_be_page_number(tag);
    if (length(tag.span) <= usual.size() + 5 && slice(source_, tag.span).starts_with(usual)) {
      return source_[tag.span.start + usual.size()] == 'l';
    }
    return may_have_looks(tag) || may_number_lines(tag);
  }

  [[nodiscard]] bool breaks_usually(TextEffect effect) const {
    return (effect == TextEffect::line || effect == TextEffect::paragraph) && code_depth_ == 0 &&
           !is_stripped();
  }

  // Much of a page is line breaks and white space at the start of a line, which change nothing.
  [[nodiscard]] bool starts_line() const { return has_broken_ && pen_.last().empty(); }
  [[gnu::always_inline]] void mark_break(TextEffect effect) {
    if (effect == TextEffect::line && starts_line()) return;
    pen_.mark(effect == TextEffect::line ? plugin::Mark::line : plugin::Mark::paragraph);
    has_broken_ = true;
  }

  void open_block(Tag tag, TextEffect effect, const StartTag& start);
  void open_in_table(TextEffect effect, const StartTag& start);
  void open_inline(Tag tag, const StartTag& start);
  void open_by_name(Tag tag, const StartTag& start);
  void open_by_looks(Tag tag, const StartTag& start);
  void open_page_number(const StartTag& start);
  void open_script(Script script, Span tag);
  void open_link_after_number(const StartTag& start);
  void open_note_marker(Span tag);
  [[nodiscard]] bool is_in_note_marker() const;
  [[nodiscard]] StartTag link_in_or_around(Span tag) const;
  void keep_from_neighbour(Tag tag, const StartTag& start);
  void close_with_rules(Tag tag, TextEffect effect);
  void end_watch(const Watch& watch);

  void watch(Watch watch);
  void veil_element(Veil why);
  [[nodiscard]] bool is_veiled() const { return (veils_[0] | veils_[1] | veils_[2]) != 0; }
  void update_alert() { is_on_alert_ = is_veiled() || formula_.is_open(); }
  bool takes(Span span, std::string_view text);
  bool has_end_tag_after(Tag tag, std::size_t at);

  std::string_view source_;
  plugin::Runs& runs_;
  Hiding hiding_;
  TextRules breaks_;
  Pen pen_;
  Formula formula_{source_, pen_};
  ListNumbers lists_{source_};
  std::vector<Table> tables_;

  std::size_t depth_ = 0;
  std::vector<Watch> watches_;
  std::size_t watched_depth_ = 0;  // Of the last of them.
  bool is_on_alert_ = false;       // Every event needs a look.
  bool has_broken_ = false;        // The last mark was at least a line break, outside code.
  Span closed_{};                  // The element that ended last.
  Span link_{};                    // The start tag of a link that has had no text yet.
  Span item_{};                    // That of the last list item.
  std::size_t code_depth_ = 0;
  std::size_t menu_depth_ = 0;
  std::size_t formula_end_ = 0;
  std::array<std::size_t, 3> veils_{};  // How many of each Veil are open.
  std::array<bool, 3> has_warned_{};
  std::array<std::size_t, element_table.size()> end_tags_{};  // The next of each that is known.
};

}  // namespace verbatim::markup
