#include "office/ppt/text_writer.hpp"

#include "markup/ascii.hpp"
#include "office/slide/auto_numbers.hpp"

namespace verbatim::office::ppt {
namespace {

// MS-PPT 2.13.28, by the names that they have in DrawingML.
std::string_view name_of_scheme(std::uint16_t scheme) {
  constexpr auto names = std::to_array<std::string_view>(
      {"alphaLcPeriod",         "alphaUcPeriod", "arabicParenR",     "arabicPeriod",
       "romanLcParenBoth",      "romanLcParenR", "romanLcPeriod",    "romanUcPeriod",
       "alphaLcParenBoth",      "alphaLcParenR", "alphaUcParenBoth", "alphaUcParenR",
       "arabicParenBoth",       "arabicPlain",   "romanUcParenBoth", "romanUcParenR",
       "ea1ChsPlain",           "ea1ChsPeriod",  "circleNumDbPlain", "circleNumWdWhitePlain",
       "circleNumWdBlackPlain", "ea1ChtPlain",   "ea1ChtPeriod",     "arabic1Minus",
       "arabic2Minus",          "hebrew2Minus",  "ea1JpnKorPlain",   "ea1JpnKorPeriod",
       "arabicDbPlain"});
  return scheme < names.size() ? names[scheme] : "arabicPeriod";
}

}  // namespace

// One text, from its first character to its last.
class TextWriter::Body {
 public:
  Body(TextWriter& writer, const Text& text, const TextSetting& setting)
      : writer_(writer),
        flow_(writer.flow_),
        setting_(setting),
        type_(text.type()),
        characters_(text.characters()),
        formats_(text.formats()),
        fields_(text.fields()),
        links_(text.links()) {}

  void write() {
    for (std::size_t start = 0, end = 0; start < characters_.size(); start = end + 1) {
      end = start;
      while (end < characters_.size() && characters_[end] != '\r') ++end;
      write_paragraph(start, end);
    }
    if (setting_.is_heading && !characters_.empty()) {
      flow_.end_paragraph({characters_.span(), Block::heading, 1});
    }
  }

 private:
  void write_paragraph(std::size_t start, std::size_t end) {
    const Format& own = formats_.paragraphs.at(start).format;
    const int level = std::min(own.level, slide::AutoNumbers::levels - 1);
    const Format& inherited = setting_.styles->of(type_, level);
    for (std::size_t at = start; at < end;) at = write_run(at, end, inherited);
    if (setting_.is_heading) return flow_.mark(Mark::space);

    Paragraph paragraph{characters_.slice(start, end).span()};
    if (flow_.has_text()) {
      const bool has_bullet = own.has_bullet.value_or(inherited.has_bullet == true);
      const Format& first = formats_.characters.at(start).format;
      if (has_bullet) paragraph.item = {.level = level};
      if (has_bullet && first.is_numbered.value_or(inherited.is_numbered == true)) {
        const auto [scheme, from] =
            first.auto_number.value_or(inherited.auto_number.value_or(AutoNumber()));
        numbers_.number(paragraph, level, {std::string(name_of_scheme(scheme)), from},
                        *paragraph.span);
      } else {
        numbers_.pass(level);
      }
    }
    flow_.end_paragraph(paragraph);
  }

  // Writes from `start` up to where the format or the link changes, or a field stands. Returns
  // that.
  std::size_t write_run(std::size_t start, std::size_t end, const Format& inherited) {
    const FormatRuns::Run& run = formats_.characters.at(start);
    end = std::min(end, run.end);
    Look look = look_of(run.format);

    while (next_link_ < links_.size() && links_[next_link_].end <= start) ++next_link_;
    const LinkedRange* link = next_link_ < links_.size() ? &links_[next_link_] : nullptr;
    if (link != nullptr && link->start <= start) {
      end = std::min(end, link->end);
      look.link = number_of(*link);
    } else {
      if (link != nullptr) end = std::min(end, link->start);
      // A link has a colour of its own, whatever that is.
      look.is_invisible = blends_in(run.format, inherited);
    }

    while (next_field_ < fields_.size() && fields_[next_field_].at < start) ++next_field_;
    if (next_field_ < fields_.size()) {
      const Field& field = fields_[next_field_];
      if (field.at == start) {
        write_field(field, look);
        return start + 1;
      }
      end = std::min(end, field.at);
    }
    writer_.write_characters(characters_.slice(start, end), look, line_break());
    return end;
  }

  [[nodiscard]] Mark line_break() const { return setting_.is_heading ? Mark::space : Mark::line; }

  [[nodiscard]] Look look_of(const Format& format) const {
    Look look{.is_bold = format.is_bold,
              .is_italic = format.is_italic,
              .font = writer_.deck_.font(format.font),
              .private_font = writer_.deck_.font(format.symbol_font)};
    if (format.raised_by != 0) {
      look.script = format.raised_by > 0 ? Script::superscript : Script::subscript;
    }
    return look;
  }

  [[nodiscard]] bool blends_in(const Format& own, const Format& inherited) const {
    if (own.has_relief || inherited.has_relief) return false;
    const Paint ink = setting_.scheme.of_text(own.colour ? own.colour : inherited.colour);
    return ink.blends_with(setting_.ground);
  }

  // The same for all the runs of a link, and for ranges of it that follow each other.
  std::uint32_t number_of(const LinkedRange& range) {
    const Hyperlink* link = writer_.deck_.hyperlink(range.hyperlink_id);
    if (link == linked_) return link_number_;
    linked_ = link;
    link_number_ = 0;
    if (link == nullptr) return 0;
    flow_.spend(link->location.size());
    std::string target = writer_.utf8_of(link->target);
    const std::string location = writer_.utf8_of(link->location);
    // A slide is named by its id, its number and its title, which is no address.
    const bool is_slide = target.empty() && !location.empty() && markup::is_digit(location.front());
    if (!location.empty() && !is_slide) target += '#' + location;
    if (target.empty()) return 0;
    const Span span =
        characters_.slice(range.start, std::min(range.end, characters_.size())).span();
    link_number_ = flow_.link(span, std::move(target),
                              (link->target.empty() ? link->location : link->target).span());
    return link_number_;
  }

  void write_field(const Field& field, const Look& look) {
    const Span span = characters_.slice(field.at, field.at + 1).span();
    if (field.type == Type::slide_number_field) {
      if (setting_.slide_number)
        flow_.generated(span, std::to_string(*setting_.slide_number), look);
    } else if (const std::optional<Characters> text =
                   setting_.headers_footers.text_of(field.type)) {
      flow_.spend(text->size());
      writer_.write_characters(*text, look, line_break());
    } else if (!setting_.is_running) {
      flow_.warn_once("unread-field",
                      "a date that is filled in when the slide is shown is left out, first here",
                      span);
    }
  }

  TextWriter& writer_;
  Flow& flow_;
  const TextSetting& setting_;
  TextType type_;
  Characters characters_;
  TextFormats formats_;
  std::vector<Field> fields_;
  std::vector<LinkedRange> links_;
  std::size_t next_field_ = 0;
  std::size_t next_link_ = 0;
  const Hyperlink* linked_ = nullptr;
  std::uint32_t link_number_ = 0;
  slide::AutoNumbers numbers_;
};

void TextWriter::write(const Text& text, const TextSetting& setting) {
  Body(*this, text, setting).write();
}

void TextWriter::write_characters(const Characters& characters, const Look& look, Mark line_break) {
  const auto is_control = [](char16_t unit) { return unit < ' ' && unit != '\t'; };
  for (std::size_t start = 0, end = 0; start < characters.size(); start = end + 1) {
    end = start;
    while (end < characters.size() && !is_control(characters[end])) ++end;
    const Characters stretch = characters.slice(start, end);
    if (!stretch.empty()) flow_.encoded(stretch.start, stretch.bytes, code_page_of(stretch), look);
    if (end == characters.size()) break;
    const char16_t control = characters[end];
    if (control == '\v' || control == '\n' || control == '\r') flow_.mark(line_break);
  }
}

std::string TextWriter::utf8_of(const Characters& characters) {
  return code_page_of(characters).utf8_of(characters.bytes);
}

package::CodePage& TextWriter::code_page_of(const Characters& characters) {
  return characters.width == 1 ? western_ : utf16_;
}

}  // namespace verbatim::office::ppt
