// The part of Flow that gathers the runs of a paragraph, and writes them.
#include "markup/ascii.hpp"
#include "markup/meaning/note_links.hpp"
#include "markup/utf8.hpp"
#include "office/flow/flow.hpp"

namespace verbatim::office {
namespace {

constexpr std::array inline_blocks{Block::label,  Block::note_ref, Block::link,
                                   Block::strong, Block::emphasis, Block::inline_code};

bool may_be_of_word(char byte) { return markup::is_alphanumeric(byte) || (byte & 0x80) != 0; }

[[noreturn]] void decline_repetition(std::uint64_t allowance) {
  throw plugin::Decline::over_limit(
      "inflated-bytes", "it repeats more than " + std::to_string(allowance) + " bytes of text");
}

}  // namespace

// ---- Gathering ----

void Flow::text(Element element, const Look& look) {
  element.for_each_stretch([&](Span span, std::string_view text, bool is_verbatim) {
    stretch(span, text, is_verbatim, look);
  });
}

void Flow::attribute(Element element, std::string_view name, const Look& look) {
  const std::optional<Span> span = element.attribute_span(name);
  if (!span) return;
  // A reference is always longer than what it stands for.
  const std::string value = *element.attribute(name);
  stretch(*span, value, value.size() == markup::length(*span), look);
}

void Flow::stretch(Span span, std::string_view text, bool is_verbatim, const Look& look) {
  if (!is_shown(span, text, look)) return;
  if (look.font != Font::usual || look.font_of(first_private_symbol) != Font::usual) {
    return add_symbols(span, text, is_verbatim, look);
  }
  if (!is_verbatim) return add(Kind::replacement, span, text, look);
  if (!look.script || markup::is_blank(text)) return add(Kind::verbatim, span, text, look);

  // The spaces around a script stay outside its marks.
  const std::array<std::size_t, 4> cuts{0, markup::skip_space(text, 0),
                                        text.find_last_not_of(" \t\r\n\f") + 1, text.size()};
  for (std::size_t next = 1; next < cuts.size(); ++next) {
    add(Kind::verbatim, {span.start + cuts[next - 1], span.start + cuts[next]},
        text.substr(cuts[next - 1], cuts[next] - cuts[next - 1]), look);
  }
}

void Flow::replacement(Span span, std::string_view text, const Look& look) {
  if (is_shown(span, text, look)) add(Kind::replacement, span, text, look);
}

void Flow::encoded(std::uint64_t start, std::string_view bytes, package::CodePage& code_page,
                   const Look& look) {
  if (look.is_left_out()) {
    is_shown({start, start + bytes.size()}, code_page.utf8_of(bytes), look);
    return;
  }
  const std::size_t size_before = line_.size();
  const bool has_symbols =
      look.font_of(0) != Font::usual || look.font_of(first_private_symbol) != Font::usual;
  using Character = package::CodePage::Character;
  const auto differ = [&](const Character& one, const Character& next) {
    // The spaces around a script stay outside its marks.
    return next.start != one.end || next.end - next.start != one.end - one.start ||
           (look.script && (one.code == ' ') != (next.code == ' '));
  };
  for (std::span<const Character> rest = code_page.characters_of(bytes); !rest.empty();) {
    const std::size_t before_last = std::ranges::adjacent_find(rest, differ) - rest.begin();
    const std::span<const Character> alike = rest.first(std::min(before_last + 1, rest.size()));
    const std::size_t first = line_.size();
    for (const Character& character : alike) {
      const char32_t code =
          has_symbols ? character_in(look.font_of(character.code), character.code) : character.code;
      if (code < 0x80) {
        line_ += static_cast<char>(code);
      } else {
        line_ += markup::Utf8Character(code).view();
      }
    }
    pieces_.push_back({Kind::recoded,
                       {},
                       first,
                       line_.size(),
                       {start + alike.front().start, start + alike.back().end},
                       look});
    rest = rest.subspan(alike.size());
  }
  spend(line_.size() - size_before);
}

void Flow::generated(Span cause, std::string_view text, const Look& look) {
  if (is_shown(cause, text, look)) add(Kind::generated, cause, text, look);
}

void Flow::mark(Mark mark) {
  add(Kind::mark, {}, " ", {});
  pieces_.back().mark = mark;
}

void Flow::break_line() { mark(open_cells_ > 0 ? Mark::line : Mark::hard_line); }

void Flow::note_marker(Span cause, const std::string& label, const Look& look) {
  const std::string marker = '[' + label + ']';
  if (is_shown(cause, marker, look)) add(Kind::generated, cause, marker, {.note_ref = note_ref()});
}

void Flow::keep_apart() {
  if (!line_.empty()) pieces_.push_back({Kind::gap, {}, line_.size(), line_.size(), {}, {}});
}

void Flow::image(Span span, std::string source, std::string_view description, const Look& look) {
  if (look.is_hidden) return;
  spend(source.size() + description.size());
  images_.push_back({std::move(source), markup::collapse_space(description)});
  pieces_.push_back({Kind::image, {}, line_.size(), line_.size(), span, {.link = look.link}});
}

std::uint32_t Flow::link(Span span, std::string target, std::optional<Span> target_span) {
  spend(target.size());
  links_.push_back({span, std::move(target), target_span});
  return static_cast<std::uint32_t>(links_.size());
}

bool Flow::has_text() const { return !images_.empty() || !markup::is_blank(line_); }

void Flow::add(Kind kind, Span span, std::string_view text, const Look& look) {
  if (text.empty()) return;
  spend(text.size());
  Piece& piece = pieces_.emplace_back();
  piece.kind = kind;
  piece.start = line_.size();
  piece.end = line_.size() + text.size();
  piece.span = span;
  piece.look = look;
  line_ += text;
}

void Flow::add_symbols(Span span, std::string_view text, bool is_verbatim, const Look& look) {
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = markup::first_character(text.substr(at));
    const Span own = is_verbatim ? Span{span.start + at, span.start + at + size} : span;
    const char32_t shown = character_in(look.font_of(code), code);
    add(is_verbatim && shown == code ? Kind::verbatim : Kind::replacement, own,
        markup::Utf8Character(shown).view(), look);
    at += size;
  }
}

bool Flow::is_shown(Span span, std::string_view text, const Look& look) {
  if (!look.is_left_out()) return true;
  if (!look.is_hidden && !look.is_struck) {
    mark(Mark::space);
  } else if (!look.is_hidden) {
    // What is struck out still takes room, so the words on its two sides do not touch.
    const bool follows_digit = !line_.empty() && markup::is_digit(line_.back());
    if (follows_digit || text.find(' ') != std::string_view::npos) keep_apart();
  }
  if (!markup::is_blank(text)) warn_of(look, span);
  return false;
}

void Flow::warn_of(const Look& left_out, Span span) {
  if (left_out.is_hidden) {
    warn_of_hidden_text(span);
  } else if (left_out.is_struck) {
    warn_once("struck-text", "text that is struck out is left out, first here", span);
  } else {
    warn_once("hidden-text", "text in the colour of its background is left out, first here", span);
  }
}

void Flow::format_label(Paragraph& paragraph, const Look& look) {
  if (paragraph.label.empty()) return;
  if (look.is_left_out()) {
    warn_of(look, paragraph.label_cause);
    paragraph.label.clear();
    return paragraph.item.reset();
  }
  std::string shown;
  for (std::string_view rest = paragraph.label; !rest.empty();) {
    const auto [code, size] = markup::first_character(rest);
    shown += symbol_text(look.font_of(code), code);
    rest.remove_prefix(size);
  }
  paragraph.label = std::move(shown);
}

// A few bytes can ask for a long string again. What is repeated so counts against what the members
// have left of the limit, and fourfold, since it is held in several forms on its way out.
void Flow::spend(std::size_t bytes) {
  const std::uint64_t allowance = (parts_.limits().inflated_bytes - parts_.bytes_read()) / 4;
  spent_ += bytes;
  if (spent_ > parts_.bytes_read() + allowance) decline_repetition(allowance);
}

// ---- Writing ----

std::string_view Flow::text_of(const Piece& piece) const {
  return std::string_view(line_).substr(piece.start, piece.end - piece.start);
}

void Flow::write_line() {
  for (std::size_t next = 0; next < pieces_.size();) {
    if (const std::size_t end = end_of_typed_marker(next); end != next) {
      write_marker(next, end);
      next = end;
    } else if (pieces_[next].look.script && !markup::is_blank(text_of(pieces_[next]))) {
      next = write_script(next);
    } else {
      write_piece(pieces_[next++]);
    }
  }
  if (layers_ != Layers{}) set_layers({});
  line_.clear();
  pieces_.clear();
  images_.clear();
  images_written_ = 0;
}

// A note's marker may be typed text: a mark of the author's own, a cross-reference or a link. If
// one starts at the piece `first`, and would read as part of a number or as a power, gives its end.
std::size_t Flow::end_of_typed_marker(std::size_t first) const {
  const Piece& piece = pieces_[first];
  const Look& look = piece.look;
  const bool is_link = look.link != 0 && links_[look.link - 1].target.starts_with('#');
  const auto is_of_marker = [&](const Piece& other) {
    return other.look.note_ref == look.note_ref && other.look.link == look.link;
  };
  if (look.note_ref == 0 && !is_link) return first;
  if (first > 0 && is_of_marker(pieces_[first - 1])) return first;

  const std::string_view line = line_;
  const auto text_to = [&](std::size_t end) {
    return line.substr(piece.start, pieces_[end - 1].end - piece.start);
  };
  const bool follows_digit = piece.start > 0 && markup::is_digit(line[piece.start - 1]);
  std::size_t end = first;
  while (end < pieces_.size() && is_of_marker(pieces_[end])) ++end;
  if (look.note_ref != 0) {
    const std::string_view text = text_to(end);
    const bool is_word = !text.empty() && std::ranges::all_of(text, markup::is_alphanumeric);
    return is_word && (follows_digit || look.script) ? end : first;
  }
  if (!follows_digit || text_to(end).empty() || !markup::is_digit(line[piece.start])) return first;
  // On the line, the digits of any other link are what they seem to be: more of the number.
  if (look.script != Script::superscript) {
    const bool is_note =
        markup::note_evidence(links_[look.link - 1].target) >= markup::NoteEvidence::likely;
    return is_note && markup::is_note_number(text_to(end)) ? end : first;
  }
  end = end_of_raised_notes(first, end);
  return markup::is_note_list(text_to(end)) ? end : first;
}

// Several notes may be raised together, as in "4,5" and "4-6". The first of them ends at `end`.
std::size_t Flow::end_of_raised_notes(std::size_t first, std::size_t end) const {
  const std::size_t start = pieces_[first].start;
  for (std::size_t next = end; next < pieces_.size(); ++next) {
    const Look& look = pieces_[next].look;
    const std::string_view text = std::string_view(line_).substr(start, pieces_[next].end - start);
    if (look.script != Script::superscript || look.note_ref != 0) break;
    if (text.size() > markup::longest_script) break;
    if (look.link != 0 && markup::is_note_list(text)) end = next + 1;
  }
  return end;
}

void Flow::write_marker(std::size_t first, std::size_t end) {
  const std::uint32_t marker = note_ref();
  for (std::size_t next = first; next < end; ++next) pieces_[next].look.note_ref = marker;
  write_script_mark("[", pieces_[first]);
  for (std::size_t next = first; next < end; ++next) write_piece(pieces_[next]);
  write_script_mark("]", pieces_[end - 1]);
}

// Writes the script that starts at the piece `first`, and returns the piece after it.
std::size_t Flow::write_script(std::size_t first) {
  const Look& look = pieces_[first].look;
  std::size_t last = first;
  for (std::size_t next = first; next < pieces_.size(); ++next) {
    const Look& other = pieces_[next].look;
    if (other.script != look.script || other.note_ref != look.note_ref) break;
    if (!markup::is_blank(text_of(pieces_[next]))) last = next;
  }
  const std::string_view line = line_;
  const std::size_t start = pieces_[first].start;
  const std::size_t end = pieces_[last].end;
  // A line that is raised as a whole is raised above nothing.
  const markup::ScriptMarks marks =
      end - start == line.size()
          ? markup::ScriptMarks{}
          : markup::script_marks(*look.script, line.substr(start, end - start),
                                 line.substr(0, start), end < line.size() ? line.substr(end) : " ");
  write_script_mark(marks.before, pieces_[first]);
  for (std::size_t next = first; next <= last; ++next) write_piece(pieces_[next]);
  write_script_mark(marks.after, pieces_[last]);
  return last + 1;
}

void Flow::write_script_mark(std::string_view mark, const Piece& piece) {
  if (mark.empty()) return;
  set_layers(piece.look);
  content_.generated(markup::length(piece.look.cause) != 0 ? piece.look.cause : piece.span, mark);
}

void Flow::write_piece(const Piece& piece) {
  if (piece.kind == Kind::mark) return content_.mark(piece.mark);
  if (piece.kind == Kind::gap) {
    const char before = line_[piece.start - 1];
    const char after = line_[piece.start];
    if ((may_be_of_word(before) || before == ')') && (may_be_of_word(after) || after == '(')) {
      content_.mark(Mark::space);
    }
    return;
  }
  set_layers(piece.look);
  if (piece.kind == Kind::verbatim) return content_.verbatim(piece.span);
  if (piece.kind == Kind::replacement) return content_.replacement(piece.span, text_of(piece));
  if (piece.kind == Kind::recoded) return content_.recoded(piece.span, text_of(piece));
  if (piece.kind == Kind::generated) return content_.generated(piece.span, text_of(piece));
  const Image& image = images_[images_written_++];
  content_.open(Block::image, piece.span, {{"src", image.source}, {"alt", image.description}});
  content_.close();
}

void Flow::set_layers(const Look& look) {
  // A raised link within the document is the marker of a note, too.
  const bool is_raised_link = look.link != 0 && look.script == Script::superscript &&
                              links_[look.link - 1].target.starts_with('#');
  const Layers wanted{look.is_label,  is_raised_link ? ~look.link : look.note_ref,
                      look.link,      look.is_bold,
                      look.is_italic, look.is_code};
  std::size_t kept = 0;
  while (kept < wanted.size() && wanted[kept] == layers_[kept]) ++kept;
  if (kept == wanted.size()) return;
  for (std::size_t layer = kept; layer < layers_.size(); ++layer) {
    if (layers_[layer] != 0) content_.close();
  }
  for (std::size_t layer = kept; layer < layers_.size(); ++layer) {
    if (wanted[layer] == 0) continue;
    if (inline_blocks[layer] != Block::link) {
      content_.open(inline_blocks[layer]);
      continue;
    }
    const Link& link = links_[look.link - 1];
    spend(link.target.size());
    content_.open(Block::link, link.span, {{"href", link.target}, {"hrefSpan", link.target_span}});
  }
  layers_ = wanted;
}

}  // namespace verbatim::office
