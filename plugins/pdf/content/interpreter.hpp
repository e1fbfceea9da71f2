// Runs content streams, for the text, rules and images that they draw.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "pdf/content/path.hpp"
#include "pdf/content/pen.hpp"
#include "pdf/content/resources.hpp"
#include "pdf/file/pages.hpp"

namespace verbatim::pdf {

// Serves one page. Like a viewer, it passes over whatever it does not understand, but it notes in
// the file what may have cost text.
class Interpreter {
 public:
  Interpreter(const PageObject& page, Resources& resources, const Tags& tags, Drawing& drawing);

  void draw_page();
  // Draws the appearance of an annotation, fitted to its rectangle.
  void draw_appearance(const Object& form, const Rect& rectangle, Tag tag);

 private:
  struct Operand {
    Token token;
    Origin origin;
  };

  // The page, or a form that is being drawn on it.
  struct Frame {
    std::uint32_t owner;
    Object resources;
    std::size_t first_state;  // Those before it, and the same of marks, are not its own to end.
    std::size_t first_mark;
    std::unordered_map<std::string_view, Font*> fonts = {};
    std::uint32_t part = 0;
    const char* start = nullptr;
    Tokenizer tokens{{}};
  };

  struct Mark {
    Marking marking;
    std::optional<std::u32string> actual_text;
    std::size_t first_glyph = 0;
  };

  void reset();
  void open(const Object& stream);
  void run(std::size_t depth);
  void enter_form(const Object& form);
  void leave_form();
  void lose_track();
  void check_end();
  void note_broken(const char* what);
  void note_missing(const std::string& what, const Object& object);
  void execute(std::string_view name);
  void execute_text(std::uint32_t code);
  void execute_path(std::uint32_t code);

  // Operands are counted from the last, which is 0.
  [[nodiscard]] const Token& operand(std::size_t index) const;
  [[nodiscard]] double number(std::size_t index) const { return operand(index).number; }
  [[nodiscard]] Matrix matrix() const;
  [[nodiscard]] Point point(std::size_t index) const;
  [[nodiscard]] const Token* value_of(std::string_view key) const;
  [[nodiscard]] Object resource(std::string_view kind, const Token& name) const;

  void save();
  void restore();
  void set_font();
  Font& font_of(const Object& dictionary);
  void set_parameters();
  void show(std::size_t count);
  void draw_object();
  void draw_image();
  void skip_inline_image();
  void start_mark();
  void end_mark();

  const PageObject& page_;
  Resources& resources_;
  const Tags& tags_;
  Drawing& drawing_;
  Pen pen_;
  Path path_;
  GraphicsState state_;
  std::vector<GraphicsState> saved_;
  std::vector<Mark> marks_;
  std::vector<Frame> frames_;
  std::vector<Operand> operands_;
  bool is_adrift_ = false;       // Since a loss, nothing has said where on the page the text is.
  std::set<std::string> noted_;  // So that a fault that repeats costs little.
};

}  // namespace verbatim::pdf
