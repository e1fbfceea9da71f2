// The rules for blocks, and for what is left out. inline_rules.cpp has the others.
#include "markup/meaning/rules.hpp"

namespace verbatim::markup {

using plugin::Mark;

void MeaningRules::open_block(Tag tag, TextEffect effect, const StartTag& start) {
  if (formula_.is_open()) formula_.open(start);
  if (is_stripped() || effect == TextEffect::hidden) return breaks_.open(effect);
  if (effect == TextEffect::hard_line && is_veiled()) return;
  if (effect == TextEffect::space && may_have_looks(start)) open_by_looks(tag, start);
  // What hides a whole block folds it away, for the reader to open.
  if (effect != TextEffect::space && is_on_alert_) {
    veils_[static_cast<std::size_t>(Veil::hidden)] = 0;
    update_alert();
  }

  if (effect == TextEffect::preformatted || effect == TextEffect::table) pen_.write_label();
  if (effect == TextEffect::preformatted) pen_.end_layout_row();
  if (breaks_usually(effect)) {
    mark_break(effect);
  } else {
    if (effect >= TextEffect::table) {
      open_in_table(effect, start);
    } else {
      breaks_.open(effect);
    }
    pen_.note_break();
    has_broken_ = false;
  }

  if (effect == TextEffect::preformatted) ++code_depth_;
  if (code_depth_ != 0 && may_number_lines(start) && is_line_number(start)) {
    veil_element(Veil::decoration);
  }
  if (tag == "nav"_tag) ++menu_depth_;
  if (is_list(tag)) lists_.open_list(tag == "ol"_tag && code_depth_ + menu_depth_ == 0, start);
  if (tag == "li"_tag && length(start.span) != 0) {
    item_ = start.span;
    number_item(start.span, start);
  }
}

void MeaningRules::open_in_table(TextEffect effect, const StartTag& start) {
  constexpr std::size_t widest_gap = 64;
  if (effect == TextEffect::table) tables_.push_back({is_presentational(start)});
  if (tables_.empty()) return breaks_.open(effect);
  Table& table = tables_.back();
  if (effect == TextEffect::row_group) table.grid.start_group();
  if (effect != TextEffect::cell) {
    table.is_in_row = false;
    pen_.end_layout_row();
    return breaks_.open(effect);
  }

  const bool has_attributes = length(start.span) > std::string_view("<td>").size();
  if (has_attributes && is_line_number(start)) return veil_element(Veil::decoration);
  const bool is_first = !std::exchange(table.is_in_row, true);
  if (table.is_layout) {
    if (is_first) breaks_.open(effect);
    return pen_.start_layout_cell();
  }
  if (is_first) table.grid.start_row();
  const std::size_t column = table.grid.place(has_attributes ? CellSpans::of(start) : CellSpans{});
  const std::size_t skipped = is_first ? column : column - table.column - 1;
  table.column = column;
  breaks_.open(effect);
  for (std::size_t left = std::min(skipped, widest_gap); left > 0; --left) runs_.mark(Mark::cell);
}

void MeaningRules::close_with_rules(Tag tag, TextEffect effect) {
  if (formula_.is_open()) {
    formula_.close(closed_.end);
    formula_end_ = closed_.end;
    update_alert();
  }
  while (!watches_.empty() && watches_.back().depth > depth_) {
    end_watch(watches_.back());
    watches_.pop_back();
    watched_depth_ = watches_.empty() ? 0 : watches_.back().depth;
  }
  if (tag == "a"_tag) link_ = {};
  if (effect == TextEffect::none) return;
  if (is_stripped()) return breaks_.close(effect);

  if (breaks_usually(effect)) {
    mark_break(effect);
  } else {
    breaks_.close(effect);
    pen_.note_break();
    has_broken_ = false;
  }
  if (effect == TextEffect::preformatted) --code_depth_;
  if (effect == TextEffect::table) tables_.pop_back();
  if (effect == TextEffect::table || effect == TextEffect::row) pen_.end_layout_row();
  if (effect == TextEffect::row && !tables_.empty()) tables_.back().is_in_row = false;
  if (tag == "nav"_tag) --menu_depth_;
  if (is_list(tag)) lists_.close_list();
  if (tag == "li"_tag) pen_.drop_label();
}

void MeaningRules::stray_end_tag(Tag tag) {
  breaks_.stray_end_tag(tag);
  if (tag == "tr"_tag && !tables_.empty() && !is_stripped()) tables_.back().is_in_row = false;
}

void MeaningRules::number_item(Span cause, const StartTag& tag) {
  if (is_stripped()) return;
  const auto number = lists_.next_item(tag);
  if (number && code_depth_ == 0) pen_.set_label(cause, number->label());
}

void MeaningRules::check_item(Span cause, bool is_checked) {
  if (!is_stripped() && code_depth_ == 0) pen_.set_label(cause, is_checked ? "[x]" : "[ ]");
}

void MeaningRules::watch(Watch watch) {
  watches_.push_back(watch);
  watched_depth_ = watch.depth;
}

void MeaningRules::end_watch(const Watch& watch) {
  switch (watch.then) {
    case Watch::Then::unveil:
      return unveil(watch.veil);
    case Watch::Then::end_script: {
      // Its last byte causes a closing bracket, so that the text keeps to the order of the source.
      const bool has_end_tag = closed_.end > watch.tag.end && source_[closed_.end - 1] == '>';
      return pen_.generated(has_end_tag ? Span{closed_.end - 1, closed_.end} : watch.tag,
                            watch.closer);
    }
    case Watch::Then::end_line:
      return pen_.mark(Mark::line);
  }
}

// ---- What is left out ----

void MeaningRules::veil(Veil why) {
  ++veils_[static_cast<std::size_t>(why)];
  is_on_alert_ = true;
}

void MeaningRules::unveil(Veil why) {
  std::size_t& count = veils_[static_cast<std::size_t>(why)];
  if (count > 0) --count;
  update_alert();
}

void MeaningRules::veil_element(Veil why) {
  veil(why);
  watch({depth_, Watch::Then::unveil, why});
}

bool MeaningRules::takes(Span span, std::string_view text) {
  if (link_.end != 0 && !is_blank(text)) {
    const StartTag link{source_, std::exchange(link_, {})};
    const char first = text[skip_space(text, 0)];
    const bool may_be_sign = text.size() <= 64 && (first == '#' || (first & 0x80) != 0);
    if (may_be_sign && is_permalink_sign(collapse_space(text)) && is_permalink(link, span))
      return true;
  }
  if (!is_veiled()) return formula_.is_open() && formula_.takes(text);

  constexpr auto hidden = static_cast<std::size_t>(Veil::hidden);
  constexpr auto struck = static_cast<std::size_t>(Veil::struck);
  if (veils_[static_cast<std::size_t>(Veil::decoration)] != 0) return true;
  // What is struck out still takes room, so a space in it keeps the words on its two sides apart.
  if (veils_[hidden] == 0 && std::ranges::any_of(text, is_space)) pen_.keep_apart(Apart::words);
  if (is_blank(text)) return true;
  if (veils_[hidden] != 0 && !std::exchange(has_warned_[hidden], true)) {
    runs_.warn("hidden-text", "text that is hidden within its line is left out, first here", span);
  } else if (veils_[hidden] == 0 && !std::exchange(has_warned_[struck], true)) {
    runs_.warn("struck-text", "text that is struck out is left out, first here", span);
  }
  return true;
}

}  // namespace verbatim::markup
