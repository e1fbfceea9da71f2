// What office formats have in common: paragraphs of formatted runs, one after another. Flow makes
// text and nested blocks of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/plugin/content.hpp>

#include "markup/raised_text.hpp"
#include "office/flow/symbol_fonts.hpp"
#include "office/flow/table_plan.hpp"
#include "package/code_page.hpp"
#include "package/parts.hpp"

namespace verbatim::office {

using markup::Script;
using package::Element;
using package::Member;
using package::Name;
using plugin::Block;
using plugin::Mark;
using plugin::Span;

// How a run is shown.
struct Look {
  [[nodiscard]] bool is_left_out() const { return is_struck || is_hidden || is_invisible; }
  [[nodiscard]] Font font_of(char32_t code) const {
    const Font own = code < 0x80 ? font : font_beyond_ascii.value_or(font);
    return own == Font::usual && code >= first_private_symbol ? private_font : own;
  }

  bool is_bold = false;
  bool is_italic = false;
  bool is_code = false;
  bool is_struck = false;
  bool is_hidden = false;
  bool is_invisible = false;  // It takes room, but has the colour of what is behind it.
  bool is_label = false;
  Font font = Font::usual;
  std::optional<Font> font_beyond_ascii = {};  // If that is another.
  Font private_font = Font::usual;  // Serves only the characters from U+F000, if `font` is usual.
  std::optional<Script> script = {};
  std::uint32_t link = 0;      // From Flow::link, or 0.
  std::uint32_t note_ref = 0;  // From Flow::note_ref, or 0.
  Span cause = {};             // The markup that makes it a script.
};

// What a style says of a look. It leaves the rest as it is.
struct LookChange {
  void apply_to(Look& look) const {
    look.is_bold = is_bold.value_or(look.is_bold);
    look.is_italic = is_italic.value_or(look.is_italic);
    look.is_struck = is_struck.value_or(look.is_struck);
    look.is_hidden = is_hidden.value_or(look.is_hidden);
    look.font = font.value_or(look.font);
    look.script = script.value_or(look.script);
  }

  std::optional<bool> is_bold;
  std::optional<bool> is_italic;
  std::optional<bool> is_struck;
  std::optional<bool> is_hidden;
  std::optional<Font> font;
  std::optional<std::optional<Script>> script;
};

struct ListItem {
  int level = 0;
  std::optional<std::int64_t> number = {};  // None after a bullet.
  bool continues = false;                   // A later paragraph of the item before.
};

struct Paragraph {
  std::optional<Span> span = {};
  Block block = Block::paragraph;  // Or a heading, quote, code or caption.
  int heading_level = 0;
  std::optional<ListItem> item = {};
  std::string label = {};  // Its number as it is shown.
  Span label_cause = {};
};

class Flow {
 public:
  Flow(package::Parts& parts, plugin::Content& content) : parts_(parts), content_(content) {}

  [[nodiscard]] package::Parts& parts() const { return parts_; }

  // ---- Within a paragraph. All of it waits for the paragraph's end, which says what it is. ----

  void text(Element element, const Look& look = {});
  void attribute(Element element, std::string_view name, const Look& look = {});
  // `text` is the bytes of `span`, or else stands for them.
  void stretch(Span span, std::string_view text, bool is_verbatim, const Look& look = {});
  void replacement(Span span, std::string_view text, const Look& look = {});
  // Text in a binary part, whose `bytes` stand at `start`. Each character leads to its own bytes.
  void encoded(std::uint64_t start, std::string_view bytes, package::CodePage& code_page,
               const Look& look = {});
  void generated(Span cause, std::string_view text, const Look& look = {});
  void mark(Mark mark);
  // Two in a row end a paragraph, but not in a cell.
  void break_line();
  // Writes "[3]" where a text refers to a note, unless `look` leaves it out.
  void note_marker(Span cause, const std::string& label, const Look& look);
  // A space, if words or numbers would otherwise touch.
  void keep_apart();
  void image(Span span, std::string source, std::string_view description, const Look& look = {});

  // Each gives a number for a Look. Runs that follow each other with that number are one block.
  std::uint32_t link(Span span, std::string target, std::optional<Span> target_span);
  std::uint32_t note_ref() { return ++note_refs_; }

  // Makes the paragraph's label what it is in that look: other characters, or none.
  void format_label(Paragraph& paragraph, const Look& look);
  [[nodiscard]] bool has_text() const;
  void end_paragraph(const Paragraph& paragraph = {});
  // The same with no block of its own, as for the value of a cell.
  void end_bare();

  // ---- Between paragraphs. Each ends the paragraph and the lists that are open. ----

  void open(Block block, const std::optional<Span>& span = {}, plugin::Content::Fields fields = {});
  void open_cell(const TableCell& cell);
  // Does no more than that.
  void settle();
  // Opens a note whose place is, say, "footnote 3"; and starts its first paragraph with "[3]".
  void open_note(const std::string& kind, const std::string& label, Span span);
  void label_note(const std::string& label, Span cause);
  // Opens a note that is labelled as a comment.
  void open_comment(Span span, std::string_view author);
  void close();
  void page(Span span);
  void place(std::string_view name);
  void set_main(bool is_main);
  // For code that writes to Content itself.
  plugin::Content& content();

  // ---- Anywhere ----

  // Counts bytes of text, or of what takes as much room, against the limits.
  void spend(std::size_t bytes);
  void warn(std::string_view code, std::string_view message, Span span) {
    content_.warn(code, message, span);
  }
  // For a fault that may be met very often. `code` is a literal.
  void warn_once(std::string_view code, std::string_view message, Span span);
  // Of text that is left out because of its look.
  void warn_of(const Look& left_out, Span span);
  void warn_of_hidden_text(Span span);
  // Each has the engine read a file within this one, once. Its text follows the open paragraph.
  // `member` is null if the file is only linked.
  void embed(const Member* member, Span reference);
  void embed(const package::DerivedPart& part);
  // Of one that cannot be embedded so, such as an equation of the old kind.
  void warn_of_embedded_object(Span reference);
  // The root of a member that should be given once: none if it has been read, and none with a
  // warning if it is missing or damaged. `what` names it in the warning, and `reference` refers to
  // it.
  Element read_once(const Member* member, const package::Vocabulary& vocabulary,
                    std::string_view what, Span reference);

 private:
  enum class Kind : std::uint8_t { verbatim, replacement, recoded, generated, mark, gap, image };

  struct Piece {
    Kind kind;
    Mark mark;
    std::size_t start;  // Of its text in `line_`. For an image, `end` is the same.
    std::size_t end;
    Span span;
    Look look;
  };

  struct Link {
    Span span;
    std::string target;
    std::optional<Span> target_span;
  };

  struct Image {
    std::string source;
    std::string description;
  };

  // An open block. Lists, items, quotes and code are implied by their paragraphs.
  struct Frame {
    Block block;
    bool is_implied;
    ListItem item = {};
  };

  // For each kind of inline block, outermost first: which one is open, or 0.
  using Layers = std::array<std::uint32_t, 6>;

  void add(Kind kind, Span span, std::string_view text, const Look& look);
  void add_symbols(Span span, std::string_view text, bool is_verbatim, const Look& look);
  bool is_shown(Span span, std::string_view text, const Look& look);

  void push_frame(const Frame& frame, const std::optional<Span>& span,
                  plugin::Content::Fields fields);
  void pop_frame();
  void close_implied();
  [[nodiscard]] bool is_in_implied(Block block) const;
  bool enter_item(const ListItem& item, std::optional<Span> span);

  void add_embedded(const plugin::PartSource& part);
  void write_embedded();

  void write_paragraph(const Paragraph& paragraph);
  void write_label(const Paragraph& paragraph);
  void write_line();
  [[nodiscard]] std::size_t end_of_typed_marker(std::size_t first) const;
  [[nodiscard]] std::size_t end_of_raised_notes(std::size_t first, std::size_t end) const;
  void write_marker(std::size_t first, std::size_t end);
  std::size_t write_script(std::size_t first);
  void write_piece(const Piece& piece);
  void write_script_mark(std::string_view mark, const Piece& piece);
  void set_layers(const Look& look);
  [[nodiscard]] std::string_view text_of(const Piece& piece) const;

  package::Parts& parts_;
  plugin::Content& content_;
  std::string line_;
  std::vector<Piece> pieces_;
  std::vector<Image> images_;
  std::size_t images_written_ = 0;
  std::vector<plugin::PartSource> embedded_;
  std::vector<Link> links_;
  std::vector<Frame> frames_;
  std::size_t open_cells_ = 0;
  Layers layers_{};
  std::uint32_t note_refs_ = 0;
  std::uint64_t spent_ = 0;
  std::vector<std::string_view> warned_of_;
};

}  // namespace verbatim::office
