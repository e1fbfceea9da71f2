#include "pages/write.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "layout/labels.hpp"
#include "markup/raised_text.hpp"

namespace verbatim::pages {
namespace {

using layout::Break;
using layout::Element;
using layout::Figure;
using layout::Line;
using layout::ListLabel;
using layout::Page;
using layout::Position;
using layout::Word;
using plugin::Block;
using plugin::Mark;

// As the engine rounds the boxes of words, to a hundredth of a point.
double rounded(float length) { return std::round(double{length} * 100) / 100; }

class PageWriter {
 public:
  PageWriter(const Page& page, const PageBytes& bytes, std::span<const Element> elements,
             plugin::Content& content)
      : page_(page), bytes_(bytes), elements_(elements), content_(content) {
    for (const Figure& figure : page.figures) figures_.emplace(figure.next_word, &figure);
  }

  void write() {
    for (const Line& line : page_.lines) {
      if (line.before == Break::paragraph) {
        start_block(line);
      } else {
        go_on_with(line);
      }
      write_words(line);
    }
    end_paragraph();
    enter(0);
    write_rest_of_images();
  }

 private:
  void end_paragraph() {
    follow_link(0);
    if (is_in_paragraph_) content_.close();
    is_in_paragraph_ = false;
  }

  void start_block(const Line& line) {
    end_paragraph();
    const bool is_elsewhere = open_.empty() || open_.back() != line.element;
    const bool is_own_block = line.element == 0 || line.heading_level != 0 || line.is_furniture;
    if (is_own_block) enter(0);
    if (line.is_furniture && &line != page_.lines.data()) write_rest_of_images();
    content_.set_main(!line.is_furniture);
    is_at_item_start_ = false;
    label_ = layout::list_label(page_.first_word_of(line));
    if (is_own_block) {
      write_images_before(line);
      is_in_paragraph_ = true;
      if (line.heading_level == 0) return content_.open(Block::paragraph);
      return content_.open(Block::heading, {}, {{"level", line.heading_level}});
    }
    // An image lies beside its caption, and not in it.
    const Element& element = elements_[line.element];
    if (element.type == Block::caption || element.parent == 0) {
      if (is_elsewhere) enter(element.parent);
      write_images_before(line);
    }
    enter(line.element);
    write_images_before(line);
    content_.mark(is_elsewhere && is_at_cell_start_ ? Mark::space : Mark::line);
  }

  void go_on_with(const Line& line) {
    if (line.is_page_reference) content_.set_main(false);
    if (line.before != Break::none) {
      separate(page_.words[line.first_word], line.before == Break::line ? Mark::line : Mark::space);
    }
    content_.set_main(!line.is_furniture && !line.is_page_reference);
  }

  void write_images_before(const Line& line) {
    const auto [first, end] = figures_.equal_range(line.first_word);
    for (auto at = first; at != end; ++at) write_image(*at->second);
    figures_.erase(first, end);
  }

  void write_rest_of_images() {
    if (figures_.empty()) return;
    content_.set_main(true);
    for (const auto& [word, figure] : figures_) write_image(*figure);
    figures_.clear();
  }

  void write_image(const Figure& figure) {
    content_.open(Block::image, {},
                  {{"src", ""},
                   {"alt", std::string_view(figure.caption)},
                   {"x0", rounded(figure.box.x0)},
                   {"y0", rounded(figure.box.y0)},
                   {"x1", rounded(figure.box.x1)},
                   {"y1", rounded(figure.box.y1)}});
    content_.close();
  }

  // Closes and opens blocks, so that what follows lies in this element.
  void enter(std::uint32_t element) {
    std::vector<std::uint32_t> path;
    for (; element != 0; element = elements_[element].parent) path.push_back(element);
    std::ranges::reverse(path);
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(open_, path).in1 - open_.begin());
    for (; open_.size() > shared; open_.pop_back()) content_.close();
    is_at_cell_start_ = false;
    while (open_.size() < path.size()) open(elements_[open_.emplace_back(path[open_.size()])]);
  }

  void open(const Element& element) {
    is_at_item_start_ = element.type == Block::item;
    is_at_cell_start_ = is_at_cell_start_ || element.type == Block::cell;
    if (element.type == Block::heading)
      return content_.open(element.type, {}, {{"level", element.level}});
    const bool is_numbered = label_ && label_->kind == ListLabel::Kind::number;
    if (element.type == Block::list)
      return content_.open(element.type, {}, {{"ordered", is_numbered}});
    if (element.type == Block::item && is_numbered) {
      return content_.open(element.type, {}, {{"number", label_->value}});
    }
    if (element.type != Block::cell) return content_.open(element.type);
    content_.open(element.type, {},
                  {{"header", element.is_header},
                   {"gridColumn", element.column},
                   {"rowSpan", element.row_span},
                   {"colSpan", element.column_span}});
  }

  void follow_link(std::uint16_t link) {
    if (link == link_) return;
    if (link_ != 0) content_.close();
    if (link != 0)
      content_.open(Block::link, {}, {{"href", std::string_view(page_.links[link - 1])}});
    link_ = link;
  }

  void separate(const Word& next, Mark mark) {
    if (next.link != link_) follow_link(0);
    content_.mark(mark);
  }

  void write_words(const Line& line) {
    const std::span<const Word> words = page_.words_of(line);
    for (std::size_t at = 0; at < words.size(); ++at) {
      const Word& word = words[at];
      if (at > 0 && !word.is_joined) separate(word, Mark::space);
      const bool is_label = is_at_item_start_ && word.link == 0 && label_;
      is_at_item_start_ = false;
      follow_link(word.link);
      // A raised number that leads somewhere is a footnote's marker.
      const bool is_note = word.position == Position::raised && word.link != 0;
      if (is_label || is_note) content_.open(is_label ? Block::label : Block::note_ref);
      write_box(word, line, at == 0);
      write_letters(word, marks_of(words, at), line.drops_hyphen && at + 1 == words.size());
      if (is_label || is_note) content_.close();
    }
  }

  void write_box(const Word& word, const Line& line, bool starts_line) {
    const std::size_t index = &word - page_.words.data();
    const layout::Rect& box = bytes_.boxes.empty() ? word.box : bytes_.boxes[index];
    const WordBytes& bytes = bytes_.words[index];
    content_.box({box.x0, box.y0, box.x1, box.y1, starts_line,
                  static_cast<std::uint32_t>(line.style.angle + bytes_.turn) % 360,
                  bytes.is_recognized, bytes.confidence});
  }

  // So that 10⁶ does not become 106.
  [[nodiscard]] markup::ScriptMarks marks_of(std::span<const Word> words, std::size_t at) const {
    const Word& word = words[at];
    if (word.position == Position::level) return {};
    const bool goes_on = at + 1 < words.size() && words[at + 1].is_joined;
    return markup::script_marks(
        word.position == Position::raised ? markup::Script::superscript : markup::Script::subscript,
        page_.text_of(word), word.is_joined && at > 0 ? page_.text_of(words[at - 1]) : " ",
        goes_on ? page_.text_of(words[at + 1]) : " ");
  }

  void write_letters(const Word& word, markup::ScriptMarks marks, bool drops_last) {
    const WordBytes& bytes = bytes_.words[&word - page_.words.data()];
    const auto letters =
        std::span(bytes_.letters)
            .subspan(bytes.first_letter, bytes.letter_count - (drops_last ? 1 : 0));
    const auto span_of = [&](const Letter& letter) {
      const std::uint64_t start = VERBATIM_PART_START(bytes.part) + letter.offset;
      return plugin::Span{start, start + letter.length};
    };
    if (!marks.before.empty()) content_.generated(span_of(letters.front()), marks.before);
    const char* text = page_.text_of(word).data();
    for (const Letter& letter : letters) {
      content_.replacement(span_of(letter), {text, letter.text_size});
      text += letter.text_size;
    }
    if (!marks.after.empty()) content_.generated(span_of(letters.back()), marks.after);
  }

  const Page& page_;
  const PageBytes& bytes_;
  std::span<const Element> elements_;
  plugin::Content& content_;
  std::vector<std::uint32_t> open_;                      // Elements, the outermost first.
  std::multimap<std::uint32_t, const Figure*> figures_;  // Still to come, by their next words.
  std::optional<ListLabel> label_;                       // That the block starts with.
  std::uint16_t link_ = 0;
  bool is_in_paragraph_ = false;  // One that no element stands for.
  bool is_at_item_start_ = false;
  bool is_at_cell_start_ = false;
};

}  // namespace

void write_document(const Document& document, plugin::Content& content) {
  if (document.decline) throw plugin::Decline(*document.decline);
  document.warnings.repeat(content);
  for (std::size_t at = 0; at < document.bytes.size(); ++at) {
    const Page& page = document.laid_out.pages[at];
    const PageBytes& bytes = document.bytes[at];
    const plugin::Field width("width", rounded(document.scans[at].width));
    const plugin::Field height("height", rounded(document.scans[at].height));
    if (page.label.empty()) {
      content.page(bytes.start, {width, height});
    } else {
      content.page(bytes.start, {{"label", std::string_view(page.label)}, width, height});
    }
    PageWriter(page, bytes, document.laid_out.elements, content).write();
  }
}

}  // namespace verbatim::pages
